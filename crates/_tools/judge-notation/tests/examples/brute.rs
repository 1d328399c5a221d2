//! What the brute forces are made of.

use std::collections::{HashMap, HashSet};

/// Whether an input of the right shape meets some rules.
pub type BruteForce = fn(&str) -> bool;

/// The lines of an input, as numbers. A word is its characters' codes.
pub type Rows = [Vec<i64>];

pub fn rows(input: &str, holds: fn(&Rows) -> bool) -> bool {
    let token = |token: &str| match token.parse() {
        Ok(number) => vec![number],
        Err(_) => token.bytes().map(i64::from).collect(),
    };
    let row = |line: &str| line.split_whitespace().flat_map(token).collect();
    holds(&input.lines().map(row).collect::<Vec<_>>())
}

pub fn words(input: &str, holds: fn(&[Vec<&str>]) -> bool) -> bool {
    holds(&input.lines().map(|line| line.split_whitespace().collect()).collect::<Vec<_>>())
}

pub fn sum(row: &[i64]) -> i64 {
    row.iter().sum()
}

pub fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

pub fn is_balanced(word: &str) -> bool {
    let mut brackets = word.replace(|c| !"()".contains(c), "");
    while brackets.contains("()") {
        brackets = brackets.replace("()", "");
    }
    brackets.is_empty()
}

pub fn never_negative(mut changes: impl Iterator<Item = i64>) -> bool {
    changes.try_fold(0, |sum, change| Some(sum + change).filter(|&sum| sum >= 0)).is_some()
}

pub fn are_apart(row: &[i64], gap: i64) -> bool {
    let mut taken = HashSet::new();
    row.iter().all(|&a| (a..a + gap).all(|place| taken.insert(place)))
}

pub fn all_differ<T: std::hash::Hash + Eq>(items: &[T]) -> bool {
    items.iter().collect::<HashSet<_>>().len() == items.len()
}

pub fn count(cells: &[i64], wanted: i64) -> i64 {
    cells.iter().filter(|&&cell| cell == wanted).count() as i64
}

/// Takes away the vertices that no edge enters, until no edge is left.
pub fn has_an_order(edges: &Rows) -> bool {
    let (mut next, mut entering) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, usize>::new());
    for edge in edges {
        next.entry(edge[0]).or_default().push(edge[1]);
        *entering.entry(edge[1]).or_default() += 1;
    }
    let mut free: Vec<i64> = next.keys().copied().filter(|it| !entering.contains_key(it)).collect();
    while let Some(vertex) = free.pop() {
        for other in next.remove(&vertex).unwrap_or_default() {
            entering.entry(other).and_modify(|count| *count -= 1);
            free.extend((entering[&other] == 0).then_some(other));
        }
    }
    next.is_empty()
}

/// A forest has as many edges as vertices, less one for each of its parts.
pub fn is_a_forest(edges: &Rows) -> bool {
    let mut next = HashMap::<_, Vec<_>>::new();
    for edge in edges {
        next.entry(edge[0]).or_default().push(edge[1]);
        next.entry(edge[1]).or_default().push(edge[0]);
    }
    let (vertices, mut parts) = (next.len(), 0);
    for edge in edges {
        parts += usize::from(next.contains_key(&edge[0]));
        let mut open = vec![edge[0]];
        while let Some(vertex) = open.pop() {
            open.extend(next.remove(&vertex).unwrap_or_default());
        }
    }
    edges.len() == vertices - parts
}
