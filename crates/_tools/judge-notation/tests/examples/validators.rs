//! A validator for each file in `inputs/`, written from its description.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::brute::all_differ;

pub type Validator = fn(&mut Scanner) -> Option<()>;

pub const ALL: [(&str, Validator); 17] = [
    ("chords", chords),
    ("two-piles", |s| s.row(2, 0..=10_i64.pow(18)).map(drop)),
    ("board-with-players", board_with_players),
    ("board-with-places", board_with_places),
    ("table", table),
    ("sorted", sorted),
    ("words", words),
    ("tree", tree),
    ("graph", graph),
    ("cells", cells),
    ("cases", cases),
    ("queries", queries),
    ("ragged", ragged),
    ("triangle", triangle),
    ("symmetric", symmetric),
    ("parents", parents),
    ("singles", singles),
];

pub fn accepts(validator: Validator, input: &str) -> bool {
    let mut scanner = Scanner(input.split_terminator('\n'));
    validator(&mut scanner).is_some() && scanner.0.next().is_none()
}

pub struct Scanner<'a>(std::str::SplitTerminator<'a, char>);

impl Scanner<'_> {
    fn any_row(&mut self) -> Option<Vec<i64>> {
        let line = self.0.next()?;
        let number = |token: &str| token.parse().ok().filter(|n: &i64| n.to_string() == token);
        if line.is_empty() { Some(Vec::new()) } else { line.split(' ').map(number).collect() }
    }

    fn row(&mut self, len: i64, range: RangeInclusive<i64>) -> Option<Vec<i64>> {
        self.any_row()
            .filter(|row| row.len() as i64 == len && row.iter().all(|x| range.contains(x)))
    }

    fn fixed<const N: usize>(&mut self, range: RangeInclusive<i64>) -> Option<[i64; N]> {
        self.row(N as i64, range)?.try_into().ok()
    }

    fn board(&mut self, [h, w]: [i64; 2], alphabet: &str) -> Option<String> {
        let fits = |row: &&str| row.len() as i64 == w && row.chars().all(|c| alphabet.contains(c));
        (0..h).map(|_| self.0.next().filter(fits)).collect()
    }
}

fn need(holds: bool) -> Option<()> {
    holds.then_some(())
}

fn is_connected(n: i64, edges: &[[i64; 2]]) -> bool {
    let mut next = vec![Vec::new(); n as usize + 1];
    for &[u, v] in edges {
        next[u as usize].push(v);
        next[v as usize].push(u);
    }
    let (mut seen, mut stack) = (HashSet::from([1]), vec![1]);
    while let Some(u) = stack.pop() {
        stack.extend(next[u as usize].iter().filter(|&&v| seen.insert(v)));
    }
    seen.len() as i64 == n
}

fn board_with_players(s: &mut Scanner) -> Option<()> {
    let sides = s.fixed(1..=1000)?;
    s.board([1, 1], "AB")?;
    let cells = s.board(sides, ".#AB")?;
    need(cells.matches('A').count() == 1 && cells.matches('B').count() == 1)
}

fn board_with_places(s: &mut Scanner) -> Option<()> {
    let ([h, w], from, to) = (s.fixed(1..=1000)?, s.fixed(1..=1000)?, s.fixed(1..=1000)?);
    let cells = s.board([h, w], ".#")?.into_bytes();
    let is_free =
        |[y, x]: [i64; 2]| y <= h && x <= w && cells[((y - 1) * w + x - 1) as usize] == b'.';
    need(from != to && [from, to, [1, 1]].into_iter().all(is_free))
}

fn table(s: &mut Scanner) -> Option<()> {
    let [h, w] = s.fixed(1..=200_000)?;
    (0..h).try_for_each(|_| s.row(w, -100..=100).map(drop))?;
    need(h * w <= 200_000)
}

fn sorted(s: &mut Scanner) -> Option<()> {
    let [n, k] = s.fixed(1..=100_000)?;
    need(n <= 100 && s.row(n, 1..=k)?.is_sorted_by(|a, b| a < b))
}

fn words(s: &mut Scanner) -> Option<()> {
    let [n] = s.fixed(1..=200_000)?;
    let fits = |word: &&str| {
        (3..=8).contains(&word.len()) && word.chars().all(|c| c.is_ascii_alphabetic())
    };
    need(all_differ(&(0..n).map(|_| s.0.next().filter(fits)).collect::<Option<Vec<_>>>()?))
}

fn tree(s: &mut Scanner) -> Option<()> {
    let [n] = s.fixed(1..=200_000)?;
    s.row(n, 1..=1_000_000_000)?;
    let edges: Vec<[i64; 2]> = (1..n).map(|_| s.fixed(1..=n)).collect::<Option<_>>()?;
    need(edges.iter().all(|[u, v]| u < v) && is_connected(n, &edges))
}

fn graph(s: &mut Scanner) -> Option<()> {
    let [n, m] = s.fixed(1..=200_000)?;
    let edge = |[u, v, _]: [i64; 3]| (u != v && u.max(v) <= n).then_some([u.min(v), u.max(v)]);
    let edges: Vec<_> = (0..m).map(|_| edge(s.fixed(1..=1_000_000_000)?)).collect::<Option<_>>()?;
    need((2..=100_000).contains(&n) && all_differ(&edges) && is_connected(n, &edges))
}

fn chords(s: &mut Scanner) -> Option<()> {
    let [n] = s.fixed(1..=100_000)?;
    let ends: Vec<[i64; 2]> = (0..n).map(|_| s.fixed(1..=2 * n)).collect::<Option<_>>()?;
    let rows = [s.row(n, 1..=1_000_000_000)?, s.row(n + 1, 1..=1_000_000_000)?];
    need(all_differ(&ends.concat()) && all_differ(&rows.concat()))
}

fn cells(s: &mut Scanner) -> Option<()> {
    let [h, w, n] = s.fixed(0..=100_000)?;
    let cells: Vec<[i64; 2]> = (0..n).map(|_| s.fixed(1..=400)).collect::<Option<_>>()?;
    need([h, w].iter().all(|side| (1..=400).contains(side)) && all_differ(&cells))?;
    need(cells.iter().all(|&[x, y]| x <= h && y <= w && x + y > 2))
}

fn cases(s: &mut Scanner) -> Option<()> {
    let ([t], mut sum) = (s.fixed(1..=100_000)?, 0);
    for _ in 0..t {
        let [n] = s.fixed(1..=200_000)?;
        need(all_differ(&s.row(n, 1..=n)?))?;
        sum += n;
    }
    need(sum <= 200_000)
}

fn queries(s: &mut Scanner) -> Option<()> {
    let [n, q] = s.fixed(1..=100_000)?;
    s.board([1, n], &('a'..='z').collect::<String>())?;
    let index = |token: &str| {
        token.parse().ok().filter(|at| (1..=n).contains(at) && at.to_string() == token)
    };
    (0..q).try_for_each(|_| match s.0.next()?.split(' ').collect::<Vec<_>>()[..] {
        ["1", p, c] => need(index(p).is_some() && matches!(c.as_bytes(), [b'a'..=b'z'])),
        ["2", l, r] => need(index(l)? <= index(r)?),
        _ => None,
    })
}

fn ragged(s: &mut Scanner) -> Option<()> {
    let ([n], mut sum) = (s.fixed(1..=100_000)?, 0);
    for _ in 0..n {
        let row = s.any_row()?;
        let (&k, items) = row.split_first()?;
        need(
            k == items.len() as i64
                && all_differ(items)
                && items.iter().all(|a| (1..=n).contains(a)),
        )?;
        sum += k;
    }
    need(sum <= 200_000)
}

fn triangle(s: &mut Scanner) -> Option<()> {
    let [n] = s.fixed(2..=16)?;
    (1..n).try_for_each(|row| s.row(n - row, 1..=1_000_000_000).map(drop))?;
    need(n % 2 == 0)
}

fn symmetric(s: &mut Scanner) -> Option<()> {
    let [n] = s.fixed(1..=300)?;
    let a: Vec<_> = (0..n).map(|_| s.row(n, 0..=99)).collect::<Option<_>>()?;
    need(
        (0..a.len())
            .all(|i| (0..a.len()).all(|j| a[i][j] == a[j][i] && (a[i][j] == 0) == (i == j))),
    )
}

fn parents(s: &mut Scanner) -> Option<()> {
    let [n, k] = s.fixed(1..=1_000_000_000)?;
    need((2..=200_000).contains(&n) && s.row(n - 1, 1..=n)?.iter().zip(2..).all(|(&p, i)| p < i))?;
    need(s.row(n, 0..=k)?.iter().sum::<i64>() == k)
}

fn singles(s: &mut Scanner) -> Option<()> {
    let (p, x) = s.0.next()?.split_once(' ')?;
    let (places, p, x) = (
        x.split_once('.').map_or(0, |x| x.1.len()),
        p.parse::<i64>().ok()?,
        x.parse::<f64>().ok()?,
    );
    need((2..=1_000_000_000).contains(&p) && (2..=p.isqrt()).all(|d| p % d != 0))?;
    let row = s.row(3, 1..=1000)?;
    need(places <= 3 && 0.0 < x && x <= 99.5 && all_differ(&row) && row.iter().all(|x| x % 10 == 0))
}
