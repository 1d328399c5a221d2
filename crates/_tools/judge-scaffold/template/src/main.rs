//! PROBLEM: EDITORIAL

use proconio::input;

fn main() {
    solver_cli::start!();
    input! { n: usize }
    todo!("solve it for n = {}", n);
}
