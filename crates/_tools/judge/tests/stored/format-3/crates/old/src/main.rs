//! old
//!
//! Give the idea here, and why it is right.

use proconio::input;
use proconio::marker::Chars;

fn main() {
    solver_cli::start!();
    input! { s: Chars, q: usize }
    for _ in 0..q {
        input! { kind: u8 }
        match kind {
            1 => {
                input! { x: usize }
                // Handle this query.
            }
            2 => {
                // Handle this query.
            }
            _ => unreachable!(),
        }
    }
    todo!()
}
