//! old: the largest of the numbers.

use proconio::input;

fn main() {
    solver_cli::start!();
    input! { n: usize, a: [usize; n] }
    println!("{}", a.iter().max().unwrap());
}
