use std::collections::HashSet;
use std::ops::ControlFlow;

use crate::examples::brute::{BruteForce, all_differ, rows, sum, words};
use crate::examples::forms::TIGHT_CASES;
use crate::examples::validators::{ALL, accepts};
use crate::examples::{lines, numbers};
use judge_inputs::{Clues, Explorer, generate, shrink};
use judge_notation::{Format, Reading};

use crate::{format, named};

#[test]
fn what_is_generated_is_legal() {
    for (name, validator) in ALL {
        let format = named(name);
        let sizes = [1, 2, 3, 5, 10, 11, 40]
            .into_iter()
            .flat_map(|size| (0..36).map(move |seed| (seed, size)));
        for (seed, size) in sizes.chain([(3, 300), (0, 1000), (5, 1000)]) {
            let input =
                generate(&format, seed, size).unwrap_or_else(|error| panic!("{name}: {error}"));
            assert!(accepts(validator, &input), "{name}, seed {seed}, size {size}");
            if size < 1000 {
                assert_eq!(format.tidy(input.lines(), Reading::default()).unwrap(), input);
                assert_eq!(generate(&format, seed, size).unwrap(), input);
            }
        }
    }
}

#[test]
fn small_sizes_have_few_and_small_values() {
    for (name, _) in ALL {
        let format = named(name);
        for seed in 0..60 {
            let (least, small) =
                (generate(&format, seed, 1).unwrap(), generate(&format, seed, 10).unwrap());
            assert!(least.len() <= 32, "{name}: {least}");
            let is_small = |token: &str| {
                token.parse().is_ok_and(|n: i128| n.abs() <= 100) || token.parse::<i128>().is_err()
            };
            assert!(small.len() < 500 && small.split_whitespace().all(is_small), "{name}: {small}");
        }
    }
}

#[test]
fn most_seeds_reach_the_limits_in_different_shapes() {
    let format = format("H W;S_1;...;S_H;;1 <= H, W <= 200;|S_i| = W;S_i consists of '.#'");
    for start in [0, 7, 100] {
        let boards: Vec<_> =
            (start..start + 12).map(|seed| generate(&format, seed, 1000).unwrap()).collect();
        let full = boards.iter().filter(|board| board.starts_with("200 200\n"));
        let walls: HashSet<_> =
            full.clone().map(|board| board.matches('#').count() / 2000).collect();
        assert!(full.count() >= 8 && walls.len() >= 4, "{walls:?}");
    }
}

#[test]
fn trees_include_paths_and_stars() {
    let format = format("N;u_1 v_1;...;u_{N-1} v_{N-1};;2 <= N <= 50;(u_i, v_i) is a tree on 1..N");
    let top_degree = |seed| {
        let ends = numbers(&generate(&format, seed, 1000).unwrap());
        (1..=50)
            .map(|vertex| ends[1..].iter().filter(|&&end| end == vertex).count())
            .max()
            .filter(|_| ends[0] == 50)
    };
    let degrees: Vec<_> = (0..24).filter_map(top_degree).collect();
    assert!(degrees.contains(&2) && degrees.contains(&49), "{degrees:?}");
}

#[test]
fn values_seek_bugs() {
    let format = named("two-piles");
    let pairs: Vec<_> =
        (0..400).map(|seed| numbers(&generate(&format, seed, 100).unwrap())).collect();
    let top = 10_i128.pow(18);
    let explored = Explorer::new(&format, &Clues::default()).take(1500);
    let near: Vec<_> = explored.map(|input| numbers(&input.text)).collect();
    for gap in 0..=2 {
        assert!(near.iter().any(|pair| pair[0] > top / 10 && (pair[0] - pair[1]).abs() == gap));
    }
    let values = pairs.concat();
    for wanted in [0, top, 1 << 32, 998_244_353, 1_000_000_007] {
        assert!(values.contains(&wanted), "{wanted}");
    }
}

#[test]
fn special_cells_go_anywhere() {
    let format = format("S_1;...;S_4;;|S_i| = 4;S_i consists of '.#G';count(S, 'G') = 1");
    let spots: HashSet<_> =
        (0..300).map(|seed| generate(&format, seed, 5).unwrap().find('G')).collect();
    assert_eq!(spots.len(), 16);
}

#[test]
fn tight_constraints_are_met() {
    #[rustfmt::skip]
    let cases: &[(&str, BruteForce)] = &[
        ("N M;u_1 v_1;...;u_M v_M;;2 <= N <= 60;M = N(N-1)/2;1 <= u_i < v_i <= N;(u_i, v_i) are distinct",
            |input| rows(input, |r| r.len() as i64 - 1 == r[0][0] * (r[0][0] - 1) / 2 && all_differ(&r[1..]) && r[1..].iter().all(|e| e[0] < e[1]))),
        ("A B C D;;1 <= A < B < C < D <= 4",
            |input| rows(input, |r| r[0] == [1, 2, 3, 4])),
        ("S T;U;V;;S, T, U, V consist of a-z;0 <= |S|, |T|, |V| <= 2;|U| <= 2",
            |input| words(input, |w| w.len() == 3 && !w[0].is_empty() && w.concat().iter().all(|word| word.len() <= 2))),
        ("N;t_1 a_1 b_1;:;t_N a_N b_N;;1 <= N <= 99;t_i in {1, 2};1 <= a_i < b_i <= 2N if t_i = 1;a_i = b_i = 0 if t_i = 2",
            |input| rows(input, |r| r[1..].iter().all(|q| if q[0] == 1 { 0 < q[1] && q[1] < q[2] && q[2] <= 2 * r[0][0] } else { q[..] == [2, 0, 0] }))),
        ("N;D_{1,1} ... D_{1,N};:;D_{N,1} ... D_{N,N};;1 <= N <= 20;1 <= D_{i,j} = D_{j,i} <= 9 if i != j;D_{i,i} = 0",
            |input| rows(input, |r| (1..r.len()).all(|i| (1..r.len()).all(|j| r[i][j - 1] == r[j][i - 1] && (r[i][j - 1] == 0) == (i == j))))),
        ("A B C;;1 <= A, B, C <= 10^9;A + B + C = 1000000007;|A - B| <= 1",
            |input| rows(input, |r| sum(&r[0]) == 1_000_000_007 && (r[0][0] - r[0][1]).abs() <= 1)),
        ("N;A_1 ... A_N;K;;1 <= N <= 99;1 <= A_i <= K <= 10^9",
            |input| rows(input, |r| r[1].iter().all(|&a| a <= r[2][0]))),
        ("N;A_1 ... A_N;;1 <= N <= 99;1 <= A_i <= 99;sum(A_i) = 100",
            |input| rows(input, |r| sum(&r[1]) == 100)),
        ("N L;A_0 ... A_N;;1 <= N <= 50;1 <= L <= 60;0 = A_0 < A_1 < ... < A_N = L",
            |input| rows(input, |r| r[1][0] == 0 && r[1].is_sorted_by(|a, b| a < b) && r[1].last() == Some(&r[0][1]))),
        ("S;;1 <= |S| <= 500;S consists of '01';S_1 = '1';S_i != S_{i+1}",
            |input| words(input, |w| "10".repeat(250).starts_with(w[0][0]))),
        ("S;T;;1 <= |T| <= |S| <= 26;S, T consist of a-z;S_i are distinct;S != T",
            |input| rows(input, |r| r[1].len() <= r[0].len() && all_differ(&r[0]) && r[0] != r[1])),
        ("N;t_1 x_1;...;t_N x_N;;1 <= N <= 99;t_i in {1, 500};x_i = 0 if t_i = 1;7 <= x_i <= 9 if t_i = 500",
            |input| rows(input, |r| r[1..].iter().all(|q| matches!(q[..], [1, 0] | [500, 7..=9])))),
        ("H W;A_{1,1} ... A_{1,W};:;A_{H,1} ... A_{H,W};;1 <= H, W <= 30;A_{i,j} is a permutation of 1..H*W",
            |input| rows(input, |r| (1..=r[0][0] * r[0][1]).all(|value| r[1..].iter().any(|row| row.contains(&value))))),
        ("T;case_1;:;case_T;;case:;N;S_1;:;S_N;;1 <= T, N <= 99;S consists of a-z;1 <= |S_i|;total(|S_i|) <= 500",
            |input| words(input, |w| w.concat().concat().bytes().filter(u8::is_ascii_lowercase).count() <= 500)),
        ("T;case_1;:;case_T;;case:;N;A_1 ... A_N;;1 <= T, N <= 10^9;0 <= A_i <= 1;T*N <= 999",
            |input| rows(input, |r| r[1..].chunks(2).all(|case| r[0][0] * case[0][0] <= 999))),
    ];
    for (text, holds) in cases {
        let format = format(text);
        for (seed, size) in (0..12).flat_map(|seed| [1, 6, 50, 1000].map(|size| (seed, size))) {
            let input =
                generate(&format, seed, size).unwrap_or_else(|error| panic!("{text}: {error}"));
            assert!(holds(&input), "{text}:\n{input}");
        }
    }
}

#[test]
fn what_cannot_be_met_gets_a_message() {
    for (text, message) in [
        ("A B;;1 <= A, B <= 9;A < B;B < A", "found no legal input"),
        ("A_1 ... A_9;;1 <= A_i <= 8;A_i are distinct", "`A_i are distinct`"),
        ("N;;24 <= N <= 28;N is prime", "line 4, `N is prime`"),
        ("N;A_1 ... A_N;;N = 10^12;A_i = 0", "too large"),
        ("N;;1 <= N <= 9;all(i + N >= 1 for i in 1..10^18)", "too large to check"),
        ("N;;1 <= N <= 9;any(i = N for i in 1..10^18)", "too large to check"),
    ] {
        let error = generate(&format(text), 0, 1000).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
    assert!(generate(&named("two-piles"), 0, 0).is_err());
}

fn assumed(format: &Format, samples: &[String]) -> Vec<String> {
    Explorer::new(format, &Clues { samples: samples.to_vec(), texts: Vec::new() }).assumed_bounds()
}

#[test]
fn a_missing_bound_is_assumed_and_named() {
    let format = format("N K;A_1 ... A_N;S;;1 <= N;1 <= K <= N;A_i <= 9;S consists of a-z");
    assert_eq!(assumed(&format, &[]), ["N <= 100", "1 <= A_i", "|S| <= 100"]);
    assert!(generate(&format, 0, 1000).unwrap().starts_with("100 "));
    let sample = format!("1 1;-20;{};", "a".repeat(101));
    assert_eq!(assumed(&format, &[lines(&sample)]), ["N <= 100", "-100 <= A_i", "|S| <= 1000"]);
    assert!(assumed(&named("tree"), &[]).is_empty());
}

#[test]
fn primes_may_be_many_and_large() {
    let format = format("N;P_1 ... P_N;;N = 2000;10^8 <= P_i <= 10^9;P_i is prime");
    let is_prime = |n: &i128| (2..=n.isqrt()).all(|factor| n % factor != 0);
    assert!(numbers(&generate(&format, 3, 1000).unwrap())[1..30].iter().all(is_prime));
    let huge = crate::format("P;;10^20 <= P <= 10^30;P is prime");
    assert!((0..6).all(|seed| generate(&huge, seed, 100).is_ok()));
    let any = crate::format("P;;P is prime");
    // Composite numbers that pass the test for the first 4 and the first 9 primes.
    assert!(any.check("3215031751").is_err() && any.check("3825123056546413051").is_err());
    assert!(any.check(&((1_i128 << 61) - 1).to_string()).is_ok());
    // 2^89 - 1 is a Mersenne prime, and 2^67 - 1 is not.
    assert!(huge.check(&((1_i128 << 89) - 1).to_string()).is_ok());
    assert!(huge.check(&((1_i128 << 67) - 1).to_string()).is_err());
}

#[test]
fn each_tight_form_is_generated_small_and_large() {
    for &(text, legal, illegal, holds) in TIGHT_CASES {
        assert!(holds(&lines(legal)) && !holds(&lines(illegal)), "{text}");
        let format = format(text);
        let made = |(seed, size)| {
            generate(&format, seed, size).unwrap_or_else(|error| panic!("{text}: {error}"))
        };
        let inputs =
            [(0, 1), (1, 4), (2, 10), (3, 1000), (6, 1000), (7, 1000), (9, 1000)].map(made);
        for input in &inputs {
            assert!(holds(input), "{text}:\n{input}");
            assert_eq!(
                format.tidy(input.lines(), Reading::default()).as_ref(),
                Ok(input),
                "{text}"
            );
        }
        assert!(inputs.iter().any(|input| input.len() > 200) || !text.contains("300"), "{text}");
    }
}

#[test]
fn a_counted_element_goes_anywhere() {
    let format = format("X;C_1 ... C_5;;100 <= X <= 999;1 <= C_i <= 999;count(C, X) = 1");
    let place = |all: Vec<i128>| all[1..].iter().position(|&one| one == all[0]);
    let places: HashSet<_> =
        (0..60).map(|seed| place(numbers(&generate(&format, seed, 50).unwrap()))).collect();
    assert_eq!(places, (0..5).map(Some).collect());
}

#[test]
fn a_count_with_a_huge_limit_gets_a_usual_size() {
    let format = format("N;A_1 ... A_N;;1 <= N <= 10^18;1 <= A_i <= 9");
    assert!((1000..=200_000).contains(&numbers(&generate(&format, 0, 1000).unwrap())[0]));
}

#[test]
fn a_sum_is_shared_out_under_an_assumed_bound() {
    let format = format("N;A_1 ... A_N;;1 <= N <= 500;sum(A_i) <= 600");
    let all = numbers(&generate(&format, 0, 1000).unwrap());
    assert!(all[0] == 500 && all[1..].iter().sum::<i128>() <= 600, "{all:?}");
}

#[test]
fn inputs_keep_the_bounds_that_are_called_assumed() {
    let queries = format("Q;q_1;:;q_Q;;q: 1 x;q: 2 k;;1 <= Q <= 9;x = 7;? k is in the queue");
    assert_eq!(assumed(&queries, &[]), ["1 <= k <= 100"]);
    let shrunk = |format, input| {
        shrink(format, input, |all| {
            ControlFlow::Continue(all.iter().position(|it| it.contains("\n2 ")))
        })
    };
    assert_eq!(shrunk(&queries, "2\n1 7\n2 55\n").unwrap(), "1\n2 1\n");

    for (text, bounds, most) in [
        ("N;A_1 ... A_N;;1 <= N <= 500;A_i < A_{i+1}", "1 <= A_i <= 1000", 1000),
        ("A_1 ... A_3;;sum(A_i) = 10^6", "1 <= A_i <= 1000000", 999_998),
        ("A B;;A < B", "1 <= A <= 100, B <= 1000", 1000),
        ("t x;;1 <= t <= 3;1 <= x <= 5000 if t = 1", "1 <= x <= 5000", 5000),
    ] {
        let format = format(text);
        let explorer = Explorer::new(&format, &Clues::default());
        assert_eq!(explorer.assumed_bounds().join(", "), bounds);
        let large: Vec<_> = (0..8).filter_map(|index| explorer.large(index)).collect();
        let inputs = explorer.take(200).chain(large);
        let values: Vec<i128> = inputs.flat_map(|input| numbers(&input.text)).collect();
        assert_eq!((values.iter().min(), values.iter().max()), (Some(&1), Some(&most)), "{text}");
    }
}
