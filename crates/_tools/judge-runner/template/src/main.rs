//! PROBLEM: link to the statement here, then give the idea and why it is right.

use proconio::input;

fn main() {
    solver_cli::start!();
    input! { n: usize }
    todo!("solve it for n = {}", n);
}
