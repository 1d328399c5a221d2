//! old: link to the statement here, then give the idea and why it is right.

use proconio::input;

fn main() {
    input! { n: usize }
    println!("{n}");
}
