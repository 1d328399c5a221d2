fn main() {
    proconio::input! { n: usize, mut a: [usize; n] }
    a.sort();
    println!("{}", a[n - 1]);
}
