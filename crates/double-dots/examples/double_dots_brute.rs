//! The Bellman-Ford algorithm: improves the signs until no passage gives a shorter route.

use proconio::input;

fn main() {
    input! { n: usize, m: usize, passages: [(usize, usize); m] }
    let (mut distance, mut sign) = (vec![n; n + 1], vec![0; n + 1]);
    distance[1] = 0;
    for _ in 0..n {
        for (from, to) in passages.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
            if distance[to] + 1 < distance[from] {
                (distance[from], sign[from]) = (distance[to] + 1, to);
            }
        }
    }
    println!("Yes");
    sign[2..].iter().for_each(|room| println!("{room}"));
}
