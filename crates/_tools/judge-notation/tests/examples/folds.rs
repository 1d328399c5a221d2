//! Formats with folds, `so far` and the other rules that chance would seldom meet. Each has a
//! brute force that says whether an input of the right shape meets its last lines.

use super::brute::{
    Rows, all_differ, are_apart, count, has_an_order, is_a_forest, never_negative, rows,
};

pub struct Example {
    /// The format block and plain bounds. `#` stands for the largest count.
    pub base: &'static str,
    pub rules: &'static str,
    /// The largest count that generating must reach.
    pub reach: usize,
    pub holds: fn(&Rows) -> bool,
}

impl Example {
    /// The format without its rules, and with them.
    pub fn formats(&self, most: usize) -> [String; 2] {
        let base = self.base.replace('#', &most.to_string());
        [base.clone(), format!("{base};{}", self.rules)]
    }

    pub fn accepts(&self, input: &str) -> bool {
        rows(input, self.holds)
    }
}

const ROW: &str = "N;A_1 ... A_N;;1 <= N <= #;1 <= A_i <= 10^9";
const SIGNED: &str = "N;A_1 ... A_N;;1 <= N <= #;-10^9 <= A_i <= 10^9";
const STEPS: &str = "N;A_1 ... A_N;;1 <= N <= #;-1 <= A_i <= 1";
const CROWDED: &str = "N;A_1 ... A_N;;1 <= N <= #;1 <= A_i <= 3*#";
const TWO_ROWS: &str = "N M;A_1 ... A_N;B_1 ... B_M;;1 <= N, M <= #;1 <= A_i, B_i <= 10^9";
const QUEUE: &str =
    "Q;query_1;...;query_Q;;query: 1 x;query: 2;query: 3 k;;1 <= Q <= #;1 <= x <= 10^9";
const TYPED: &str = "Q;t_1 x_1;...;t_Q x_Q;;1 <= Q <= #;1 <= t_i <= 2;1 <= x_i <= 10^9";
const EDGES: &str = "N M;u_1 v_1;...;u_M v_M;;2 <= N <= #;1 <= M <= #;1 <= u_i, v_i <= N";
const CASES: &str =
    "T;case_1;...;case_T;;case:;N;A_1 ... A_N;;1 <= T, N <= #;sum(N) <= #;-9 <= A_i <= 9";
const TABLE: &str =
    "H W;A_{1,1} ... A_{1,W};...;A_{H,1} ... A_{H,W};;1 <= H, W <= #;0 <= A_{i,j} <= 9";
const BOARD: &str = "H W;S_1;...;S_H;;1 <= H, W <= #;|S_i| = W;S_i consists of '.ox'";
const WORD: &str = "N;S;;1 <= N <= #;|S| = N;S consists of 'abc'";
const POINTS: &str =
    "N M;x_1 y_1;...;x_N y_N;p_1 q_1;...;p_M q_M;;1 <= N, M <= #;0 <= x_i, y_i, p_i, q_i <= 700";

const LONG: usize = 200_000;
/// Where every pair has to be looked at.
const PAIRED: usize = 1000;
/// Where only chance meets the rule, so that the inputs may stay small.
const BY_CHANCE: usize = 0;

const fn example(
    base: &'static str,
    rules: &'static str,
    reach: usize,
    holds: fn(&Rows) -> bool,
) -> Example {
    Example { base, rules, reach, holds }
}

pub const EXAMPLES: &[Example] = &[
    example(
        QUEUE,
        "count(query = 1 so far) > count(query = 2 so far) if query = 2",
        LONG,
        |rows| with_lengths(rows).all(|(query, len)| query[0] != 2 || len > 0),
    ),
    example(QUEUE, "1 <= k <= count(query = 1 so far) - count(query = 2 so far)", LONG, |rows| {
        with_lengths(rows).all(|(query, len)| query[0] != 3 || (1..=len).contains(&query[1]))
    }),
    example(
        QUEUE,
        "count(query = 1 so far) > count(query = 2 so far) if query = 2;\
         1 <= k <= count(query = 1 so far) - count(query = 2 so far);any(query = 3)",
        LONG,
        |rows| {
            let fits = |(query, len): (&Vec<i64>, i64)| match query[..] {
                [2] => len > 0,
                [3, k] => (1..=len).contains(&k),
                _ => true,
            };
            with_lengths(rows).all(fits) && rows[1..].iter().any(|query| query[0] == 3)
        },
    ),
    example(QUEUE, "1 <= k <= sum(x so far) - sum(k so far)", LONG, |rows| {
        let change = |query: &Vec<i64>| query.get(1).map_or(0, |amount| amount * (2 - query[0]));
        rows[1..].iter().all(|query| query.get(1).is_none_or(|&amount| amount > 0))
            && never_negative(rows[1..].iter().map(change))
    }),
    example(
        QUEUE,
        "count(query = 2) >= 1;count(query = 3) <= 2;x <= 2 if query = 1",
        LONG,
        |rows| {
            let count = |kind| rows[1..].iter().filter(|query| query[0] == kind).count();
            count(2) >= 1 && count(3) <= 2 && rows[1..].iter().all(|it| it[0] != 1 || it[1] <= 2)
        },
    ),
    example(QUEUE, "query_1 = 1;query_Q != 2", LONG, |rows| {
        rows[1][0] == 1 && rows[rows.len() - 1][0] != 2
    }),
    example(TYPED, "count(t_i = 1 so far) > count(t_i = 2 so far) if t_i = 2", LONG, |rows| {
        with_lengths(rows).all(|(query, len)| query[0] != 2 || len > 0)
    }),
    example(TYPED, "sum(x_i if t_i = 1) <= 3*Q;any(t_i = 2)", LONG, |rows| {
        let first: Vec<i64> =
            rows[1..].iter().filter(|row| row[0] == 1).map(|row| row[1]).collect();
        first.iter().sum::<i64>() <= 3 * rows[0][0] && first.len() < rows.len() - 1
    }),
    example(SIGNED, "sum(A_j for j in 1..i) >= 0", LONG, |rows| {
        never_negative(rows[1].iter().copied())
    }),
    example(STEPS, "sum(A_j for j in 1..i) >= 0;sum(A_i) = 0", LONG, |rows| {
        never_negative(rows[1].iter().copied()) && rows[1].iter().sum::<i64>() == 0
    }),
    example(CASES, "sum(A_j for j in 1..i) >= 0;any(A_i > 0)", LONG, |rows| {
        let fits =
            |row: &Vec<i64>| never_negative(row.iter().copied()) && row.iter().any(|&a| a > 0);
        rows.iter().skip(2).step_by(2).all(fits)
    }),
    example(ROW, "all(|A_i - A_j| >= 3 for i < j)", LONG, |rows| are_apart(&rows[1], 3)),
    example(CROWDED, "all(|A_i - A_j| >= 3 for i < j)", LONG, |rows| are_apart(&rows[1], 3)),
    example(ROW, "any(A_i = i for i in 1..N)", LONG, |rows| {
        rows[1].iter().zip(1..).any(|(&a, i)| a == i)
    }),
    example(ROW, "not any(A_i = i)", LONG, |rows| rows[1].iter().zip(1..).all(|(&a, i)| a != i)),
    example(ROW, "xor(A_i) != 0", LONG, |rows| rows[1].iter().fold(0, |all, a| all ^ a) != 0),
    example(ROW, "xor(A_i) = 0", LONG, |rows| rows[1].iter().fold(0, |all, a| all ^ a) == 0),
    example(ROW, "product(A_i) <= 12", LONG, |rows| {
        rows[1].iter().fold(1, |all, a| (all * a).min(13)) <= 12
    }),
    example(ROW, "count(A_i % 2 = 0 for i in 1..N if A_i > 2) <= 1", LONG, |rows| {
        rows[1].iter().filter(|&&a| a % 2 == 0 && a > 2).count() <= 1
    }),
    example(ROW, "count(A_i < A_{i+1}) >= 1", BY_CHANCE, |rows| {
        rows[1].windows(2).any(|pair| pair[0] < pair[1])
    }),
    example(ROW, "sum(A_j for j in 1..N/2) <= N", BY_CHANCE, |rows| {
        rows[1][..rows[1].len() / 2].iter().sum::<i64>() <= rows[0][0]
    }),
    example(ROW, "any(A_i + A_j = 7 for i < j)", BY_CHANCE, |rows| {
        (0..rows[1].len()).any(|j| rows[1][..j].contains(&(7 - rows[1][j])))
    }),
    example(TWO_ROWS, "all(A_i != B_j)", PAIRED, |rows| {
        rows[1].iter().all(|a| !rows[2].contains(a))
    }),
    example(TWO_ROWS, "all(A_i < B_j)", PAIRED, |rows| rows[1].iter().max() < rows[2].iter().min()),
    example(TWO_ROWS, "any(A_i = B_j)", BY_CHANCE, |rows| {
        rows[1].iter().any(|a| rows[2].contains(a))
    }),
    example("N A B;;N = #;0 <= A, B <= 10^9", "not (A = 0 and B = 0)", LONG, |rows| {
        rows[0][1..] != [0, 0]
    }),
    example(EDGES, "(u_i, v_i) is an acyclic directed graph on 1..N", LONG, |rows| {
        has_an_order(&rows[1..])
    }),
    example(EDGES, "(u_i, v_i) is a simple acyclic directed graph on 1..N", LONG, |rows| {
        has_an_order(&rows[1..]) && all_differ(&rows[1..])
    }),
    example(EDGES, "(u_i, v_i) is an acyclic graph on 1..N", LONG, |rows| is_a_forest(&rows[1..])),
    example(
        "N M;P_1 ... P_N;u_1 v_1;...;u_M v_M;;2 <= N <= #;1 <= M <= #;1 <= u_i, v_i, P_i <= N",
        "P_i are distinct;P_{u_i} < P_{v_i}",
        LONG,
        |rows| {
            let place = |vertex: i64| rows[1][vertex as usize - 1];
            all_differ(&rows[1]) && rows[2..].iter().all(|edge| place(edge[0]) < place(edge[1]))
        },
    ),
    example(POINTS, "(x_i, y_i), (p_i, q_i) are all distinct", LONG, |rows| all_differ(&rows[1..])),
    example(TABLE, "sum(A_{i,j} for i in 1..H) <= 3", BY_CHANCE, |rows| {
        (0..rows[1].len()).all(|j| rows[1..].iter().map(|row| row[j]).sum::<i64>() <= 3)
    }),
    example(TABLE, "any(A_{i,j} = 0);xor(A_{i,j}) = 0", 400, |rows| {
        let cells = rows[1..].concat();
        cells.contains(&0) && cells.iter().fold(0, |all, a| all ^ a) == 0
    }),
    example(
        BOARD,
        "all(S_{1,j} = '.' for j in 1..W);any(S_{i,j} = 'o');count(S, 'x') = H",
        400,
        |rows| {
            let count = |cell| count(&rows[1..].concat(), i64::from(cell));
            rows[1].iter().all(|&cell| cell == b'.'.into())
                && count(b'o') > 0
                && count(b'x') == rows[0][0]
        },
    ),
    example(
        BOARD,
        "any(S_{i,j} = 'o' for j in 1..W);count(S_{i,j} != '.') <= 2*H",
        BY_CHANCE,
        |rows| {
            let cells = rows[1..].concat();
            rows[1..].iter().all(|row| count(row, b'o'.into()) > 0)
                && cells.len() as i64 - count(&cells, b'.'.into()) <= 2 * rows[0][0]
        },
    ),
    example(
        WORD,
        "count(S, 'a') = N/2;count(S, 'b') = N/3;count(S, 'c') = N - N/2 - N/3",
        LONG,
        |rows| {
            (count(&rows[1], b'a'.into()), count(&rows[1], b'b'.into()))
                == (rows[0][0] / 2, rows[0][0] / 3)
        },
    ),
    example(BOARD, "count(S_{i,j} = 'x' for i in 1..H) = 1", BY_CHANCE, |rows| {
        (0..rows[1].len())
            .all(|j| rows[1..].iter().filter(|row| row[j] == b'x'.into()).count() == 1)
    }),
    example(
        "N;L_1 R_1;...;L_N R_N;;1 <= N <= #;0 <= L_i < R_i <= 10^9",
        "R_i < L_{i+1}",
        LONG,
        |rows| rows[1..].concat().is_sorted_by(|a, b| a < b),
    ),
    example(WORD, "S_1 = 'b';S_N = 'b';count(S, 'b') <= 2", LONG, |rows| {
        let ends = [rows[1][0], rows[1][rows[1].len() - 1]];
        count(&ends, b'b'.into()) == 2 && count(&rows[1], b'b'.into()) <= 2
    }),
    example(
        WORD,
        "count(S_j = 'a' for j in 1..i) >= count(S_j = 'b' for j in 1..i) if S_i = 'b'",
        LONG,
        |rows| {
            never_negative(
                rows[1]
                    .iter()
                    .map(|&cell| count(&[cell], b'a'.into()) - count(&[cell], b'b'.into())),
            )
        },
    ),
];

/// Each query, and how long the queue is before it.
fn with_lengths(rows: &Rows) -> impl Iterator<Item = (&Vec<i64>, i64)> {
    rows[1..].iter().scan(0, |len, query| {
        let before = *len;
        *len += i64::from(query[0] == 1) - i64::from(query[0] == 2);
        Some((query, before))
    })
}
