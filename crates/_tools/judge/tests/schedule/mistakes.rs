//! One small program for each kind of mistake, and right ones that an illegal input would break.

use std::collections::HashSet;
use std::time::Duration;

use itertools::Itertools;
use judge_inputs::{Clues, Explorer};
use judge_notation::Format;

use crate::schedule::{InputKind, Schedule};

/// A description and a sample. A `;` ends a line.
type Exercise = [&'static str; 2];

const NUMBER: Exercise = ["N;;1 <= N <= 10^18", "10"];
const PAIR: Exercise = ["A B;;-10^9 <= A, B <= 10^9", "7 3"];
const SIDES: Exercise = ["A B C;;1 <= A, B, C <= 10^9", "3 4 5"];
const ROW: Exercise = ["N;A_1 ... A_N;;1 <= N <= 5000;1 <= A_i <= 10^9", "4;3 1 4 2"];
const SIGNED: Exercise = ["N;A_1 ... A_N;;1 <= N <= 99;-10^9 <= A_i <= 10^9", "3;3 -1 4"];
const TWINS: Exercise = [
    "N;A_1 ... A_N;B_1 ... B_N;;8 <= N <= 99;1 <= A_i, B_i <= 10^9;A_i are distinct",
    "8;1 2 3 4 5 6 7 8;9 9 9 9 9 9 9 9",
];
const WORD: Exercise = ["S;;S consists of a-z;1 <= |S| <= 5000", "banana"];
const BRACKETS: Exercise = ["S;;S consists of '()';1 <= |S| <= 99", "(())"];
const TREE: Exercise =
    ["N;u_1 v_1;:;u_{N-1} v_{N-1};;2 <= N <= 2000;(u_i, v_i) is a tree on 1..N", "3;1 2;2 3"];
const EDGES: Exercise =
    ["N M;u_1 v_1;:;u_M v_M;;1 <= N <= 99;0 <= M <= 99;1 <= u_i, v_i <= N", "3 2;1 2;2 3"];
const BOARD: Exercise = [
    "H W;S_1;:;S_H;;1 <= H, W <= 99;|S_i| = W;S_i consists of '.#G';count(S, 'G') = 1",
    "2 2;G.;#.",
];
const CASES: Exercise = [
    "T;case_1;:;case_T;;case:;N K;A_1 ... A_N;;1 <= T <= 5000;1 <= K <= N <= 5000;1 <= A_i <= 10^6;sum(N) <= 5000",
    "1;2 1;5 4",
];
const QUERIES: Exercise =
    ["Q;q_1;:;q_Q;;q: 1 x;q: 2;q: 3;;1 <= Q <= 3000;1 <= x <= 10^9", "3;1 5;2;3"];
const PERMUTATION: Exercise =
    ["N;P_1 ... P_N;;1 <= N <= 999;P_i is a permutation of 1..N", "3;2 3 1"];
const RISING: Exercise = ["N;A_1 ... A_N;;2 <= N <= 999;1 <= A_1 < ... < A_N <= 10^9", "2;1 5"];

/// An input's numbers, and its lines.
struct Given<'a> {
    v: Vec<i128>,
    lines: Vec<&'a str>,
}

impl Given<'_> {
    fn row(&self) -> impl DoubleEndedIterator<Item = i128> + Clone {
        self.v[1..].iter().copied()
    }

    fn word(&self) -> &str {
        self.lines[0]
    }

    fn edges(&self) -> impl Iterator<Item = (i128, i128)> + Clone {
        self.v[self.lines[0].split(' ').count()..].iter().copied().tuples()
    }

    /// How far each vertex of a tree is from the first.
    fn depths(&self) -> Vec<usize> {
        let next = self.edges().flat_map(|(u, v)| [(u, v), (v, u)]).into_group_map();
        let (mut stack, mut depths) = (vec![(1, 0, 0)], Vec::new());
        while let Some((vertex, parent, depth)) = stack.pop() {
            depths.push(depth);
            let children = next[&vertex].iter().filter(|&&child| child != parent);
            stack.extend(children.map(|&child| (child, vertex, depth + 1)));
        }
        depths
    }

    /// The open cells of a board, by their row and column as seen from the goal.
    fn cells(&self) -> Vec<(i128, i128)> {
        let rows = (0..).zip(&self.lines[1..]);
        let all = rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, c)| (y, x, c)));
        let (top, left, _) = all.clone().find(|cell| cell.2 == 'G').unwrap();
        all.filter(|cell| cell.2 != '#').map(|(y, x, _)| (y - top, x - left)).collect()
    }

    /// The length of a queue at each query, with the query's kind.
    fn queue(&self) -> impl Iterator<Item = (char, usize)> {
        self.lines[1..].iter().scan(0_usize, |length, line| {
            let kind = line.chars().next()?;
            *length = (*length + usize::from(kind == '1')).saturating_sub(usize::from(kind == '2'));
            Some((kind, *length))
        })
    }

    /// The height after each bracket.
    fn heights(&self) -> impl Iterator<Item = i32> {
        self.word().chars().scan(0, |height, bracket| {
            *height += if bracket == '(' { 1 } else { -1 };
            Some(*height)
        })
    }
}

/// After how many inputs the two programs first differ. Each input takes 5 ms, as in Python.
fn first_difference(task: Exercise, source: &str, differ: fn(&Given) -> bool) -> Option<usize> {
    let [description, sample] = task.map(|text| text.replace(';', "\n") + "\n");
    let format = Format::parse(&description).unwrap();
    let differ = |text: &str| {
        let v = text.split_whitespace().flat_map(str::parse).collect();
        differ(&Given { v, lines: text.lines().collect() })
    };
    assert!(format.check(&sample).is_ok() && !differ(&sample), "the sample must pass");
    let mut explorer =
        Explorer::new(&format, &Clues { samples: vec![sample], texts: vec![source.into()] });
    let (mut schedule, mut count, mut large) =
        (Schedule::new(Duration::from_secs(10), false), 0, 0..);
    while let Some(turn) = schedule.next(Duration::from_millis(5 * count as u64)) {
        let input = match turn.kind {
            InputKind::Small => explorer.next(),
            InputKind::Large => explorer.large(large.next()?),
            _ => None,
        };
        count += 1;
        match input {
            Some(input) if differ(&input.text) => return Some(count),
            Some(_) => {}
            None => schedule.use_up(turn.kind),
        }
    }
    None
}

/// Each row has a task, the reference, the program, and the most inputs that it may survive.
macro_rules! programs {
    ($($name:ident: $task:expr, |$input:ident| $reference:expr, $program:expr, $most:expr;)*) => {$(
        #[test]
        fn $name() {
            let source = stringify!($reference, $program);
            let found = first_difference($task, source, |$input| ($reference) != ($program));
            let most: Option<usize> = $most.into();
            assert!(found.is_some() == most.is_some() && found <= most, "found after {found:?}");
        }
    )*};
}

/// For a mistake that a short input shows, one that it rarely shows, and one that needs a large one.
const SOON: usize = 100;
const LATER: usize = 600;
const AT_THE_LIMITS: usize = 624;
const NEVER: Option<usize> = None;
/// For a program that says whether it ends in time and with no crash.
const ENDS: bool = true;

programs! {
    least_input: NUMBER, |i| (i.v[0] - 1).max(1), i.v[0] - 1, SOON;
    greatest_input: NUMBER, |i| i.v[0].ilog10(), i.v[0].ilog10().min(17), SOON;
    threshold: NUMBER, |i| i.v[0] >= 3980, i.v[0] > 3980, SOON;
    float_root: NUMBER, |i| i.v[0].isqrt(), (i.v[0] as f64).sqrt() as i128, LATER;
    float_logarithm: NUMBER, |i| i.v[0].ilog2(), (i.v[0] as f64).log2() as u32, LATER;
    multiple_of_the_modulus: NUMBER, |i| (-i.v[0]).rem_euclid(998244353), 998244353 - i.v[0] % 998244353, LATER;
    negative_division: PAIR, |i| i.v[0].div_euclid(2), i.v[0] / 2, SOON;
    zero_is_forgotten: PAIR, |i| i.v[0] * i.v[1] > 0, (i.v[0] > 0) == (i.v[1] > 0), SOON;
    equal_values: PAIR, |i| i.v[0] >= i.v[1], i.v[0] > i.v[1], SOON;
    product_in_32_bits: PAIR, |i| i.v[0] * i.v[1], i128::from((i.v[0] * i.v[1]) as i32), SOON;
    flat_triangle: SIDES, |i| i.v[0] + i.v[1] > i.v[2], i.v[0] + i.v[1] >= i.v[2], SOON;
    product_in_64_bits: SIDES, |i| i.v[0] * i.v[1] * i.v[2] % 7, i128::from((i.v[0] * i.v[1] * i.v[2]) as u64 % 7), SOON;
    last_is_skipped: ROW, |i| i.row().max(), i.row().rev().skip(1).max(), SOON;
    duplicates: ROW, |i| i.row().sorted().nth(1), i.row().sorted().dedup().nth(1), SOON;
    sorted_as_text: ROW, |i| i.row().max(), i.row().max_by_key(i128::to_string), SOON;
    infinity_is_a_value: ROW, |i| i.row().position_min().is_some(), i.row().any(|a| a < 1_000_000_000), LATER;
    sum_in_32_bits: ROW, |i| i.row().sum::<i128>(), i128::from(i.row().sum::<i128>() as i32), SOON;
    array_is_one_short: ROW, |i| i.row().count(), i.row().take(4999).count(), AT_THE_LIMITS;
    long_falling_row: ROW, |i| ENDS, i.row().tuple_windows().filter(|(a, b)| a > b).count() < 4500, AT_THE_LIMITS;
    only_the_last_of_many_differs: ROW, |i| i.row().all_equal(), i.row().take(4096).all_equal(), AT_THE_LIMITS;
    order_of_the_same_values: TWINS, |i| i.lines[1].split(' ').sorted().eq(i.lines[2].split(' ').sorted()), i.lines[1] == i.lines[2], LATER;
    close_values_lose_digits: ROW, |i| ENDS, !i.row().all_unique() || i.v[0] < 4 || !i.row().map(|a| a as f32).all_equal(), LATER;
    all_negative: SIGNED, |i| i.row().max(), i.row().chain([0]).max(), SOON;
    match_at_the_start: WORD, |i| i.word().contains("melon"), i.word().find("melon") > Some(0), LATER;
    matches_overlap: WORD, |i| i.word().as_bytes().windows(2).filter(|pair| pair == b"aa").count(), i.word().matches("aa").count(), SOON;
    last_letter: WORD, |i| i.word().len(), i.word().bytes().filter(|&letter| letter - b'a' < 25).count(), SOON;
    long_run_of_a_letter: WORD, |i| ENDS, i.word().chars().dedup_with_count().all(|run| run.0 < 4000), AT_THE_LIMITS;
    brackets_are_only_counted: BRACKETS, |i| i.heights().all(|h| h >= 0) && i.heights().last() == Some(0), i.heights().last() == Some(0), SOON;
    parent_comes_first: TREE, |i| ENDS, i.edges().all(|(u, v)| u < v), SOON;
    deep_recursion: TREE, |i| ENDS, i.depths().iter().all(|&depth| depth < 990), AT_THE_LIMITS;
    high_degree: TREE, |i| ENDS, i.edges().flat_map(|(u, v)| [u, v]).counts().values().all(|&degree| degree < 1500), AT_THE_LIMITS;
    no_edges: EDGES, |i| ENDS, i.edges().next().is_some(), SOON;
    self_loop: EDGES, |i| i.edges().count() * 2, i.edges().map(|(u, v)| HashSet::from([u, v]).len()).sum::<usize>(), SOON;
    double_edge: EDGES, |i| i.edges().count(), i.edges().unique().count(), SOON;
    height_for_width: BOARD, |i| i.lines[1].len(), i.lines.len() - 1, SOON;
    wide_frontier: BOARD, |i| ENDS, i.cells().iter().counts_by(|(y, x)| y.abs() + x.abs()).values().all(|&width| width < 195), AT_THE_LIMITS;
    state_is_not_reset: CASES, |i| i.lines.last().map(|row| row.split(' ').count()), Some(i.lines[2..].iter().step_by(2).flat_map(|row| row.split(' ')).count()), SOON;
    infinity_is_too_small: CASES, |i| ENDS, i.v[2] * i.v[3..3 + i.v[1] as usize].iter().sum::<i128>() < 24 * 10_i128.pow(12), AT_THE_LIMITS;
    slow_removal: QUERIES, |i| ENDS, i.queue().filter(|query| query.0 == '2').map(|query| query.1).sum::<usize>() < 1_200_000, AT_THE_LIMITS;
    slow_question: QUERIES, |i| ENDS, i.queue().filter(|query| query.0 == '3').map(|query| query.1).sum::<usize>() < 1_500_000, AT_THE_LIMITS;

    right_within_the_bounds: PAIR, |i| i.v[0] * i.v[1], i128::from((i.v[0] as i32 as i64).wrapping_mul(i.v[1] as i64)), NEVER;
    right_for_positive_values: ROW, |i| i.row().max(), Some(i.row().fold(0, i128::max)), NEVER;
    right_for_a_permutation: PERMUTATION, |i| i.row().map(|p| p * p).sum::<i128>(), i.v[0] * (i.v[0] + 1) * (2 * i.v[0] + 1) / 6, NEVER;
    right_for_a_rising_row: RISING, |i| i.row().sorted().dedup().nth(1), i.row().nth(1), NEVER;
    right_for_small_letters: WORD, |i| i.word().chars().unique().count(), ('a'..='z').filter(|&letter| i.word().contains(letter)).count(), NEVER;
    right_for_a_tree: TREE, |i| i.depths().len(), i.v[0] as usize, NEVER;
    right_for_one_goal: BOARD, |i| i.lines.concat().matches('.').count(), i.cells().len() - 1, NEVER;
    right_for_a_bounded_sum: CASES, |i| i.v.len(), i.v.len().min(1 + 2 * i.v[0] as usize + 5000), NEVER;
}
