//! Each solver against exhaustive play, which keeps no table.

use fastrand::Rng;
use game_table::{
    Outcome, PeriodGuess, best_move, best_scoring_move, grundy_in_order, guess_period, misere_wins,
    outcomes, outcomes_in_order, scores, values, winning_move_in_sum,
};

/// For each position, its moves as `(next, points)`.
struct RandomGame(Vec<Vec<(usize, i64)>>);

impl RandomGame {
    /// Without `cycles`, every move leads to a smaller position.
    fn random(rng: &mut Rng, cycles: bool) -> Self {
        let size = rng.usize(1..8);
        let moves = |from| {
            let targets = if cycles { size } else { from };
            let count = rng.usize(..=targets.min(3));
            (0..count).map(|_| (rng.usize(..targets), rng.i64(-3..=3))).collect()
        };
        RandomGame((0..size).map(moves).collect())
    }

    fn moves(&self, from: usize) -> impl Iterator<Item = usize> {
        self.0[from].iter().map(|&(next, _)| next)
    }

    /// The first player's points minus the second's. `sign` is 1 when the first is to move.
    fn minimax(&self, from: usize, sign: i64) -> i64 {
        let ends =
            self.0[from].iter().map(|&(next, points)| sign * points + self.minimax(next, -sign));
        if sign == 1 { ends.max() } else { ends.min() }.unwrap_or(0)
    }

    fn wins_misere(&self, from: usize) -> bool {
        self.0[from].is_empty() || self.moves(from).any(|next| !self.wins_misere(next))
    }

    fn wins_within(&self, from: usize, turns: usize) -> bool {
        turns > 0 && self.moves(from).any(|next| self.loses_within(next, turns - 1))
    }

    fn loses_within(&self, from: usize, turns: usize) -> bool {
        self.moves(from).all(|next| turns > 0 && self.wins_within(next, turns - 1))
    }

    /// A forced win never needs to visit a position twice.
    fn outcome(&self, from: usize) -> Outcome {
        let win = (0..self.0.len()).find(|&turns| self.wins_within(from, turns));
        let loss = (0..self.0.len()).find(|&turns| self.loses_within(from, turns));
        win.map(Outcome::Win).or(loss.map(Outcome::Lose)).unwrap_or(Outcome::Draw)
    }

    fn wins_sum(&self, parts: [usize; 3]) -> bool {
        (0..3).any(|i| self.moves(parts[i]).any(|next| !self.wins_sum(with(parts, i, next))))
    }
}

fn with(mut parts: [usize; 3], index: usize, next: usize) -> [usize; 3] {
    parts[index] = next;
    parts
}

fn games(cycles: bool) -> impl Iterator<Item = (RandomGame, usize)> {
    let mut rng = Rng::with_seed(1);
    (0..20_000).map(move |_| RandomGame::random(&mut rng, cycles)).map(|game| {
        let last = game.0.len() - 1;
        (game, last)
    })
}

#[test]
fn scores_and_their_best_moves_follow_minimax() {
    for (game, start) in games(false) {
        for (&from, &score) in &scores([start], |&from| game.0[from].clone()).unwrap() {
            assert_eq!(score, game.minimax(from, 1));
            let best = best_scoring_move(game.0[from].clone(), |&next| game.minimax(next, 1));
            let keeps = |&&(next, points): &&(usize, i64)| points + game.minimax(next, -1) == score;
            assert_eq!(best, game.0[from].iter().find(keeps).map(|best| best.0));
        }
    }
}

#[test]
#[should_panic(expected = "too large for an i64")]
fn a_score_does_not_wrap() {
    let _ = scores([0], |&at: &usize| [i64::MAX, -1].get(at).map(|&points| (at + 1, points)));
}

#[test]
fn misere_play_is_won_by_the_player_who_cannot_move() {
    for (game, start) in games(false) {
        let table = misere_wins([start], |&from| game.moves(from)).unwrap();
        assert!(table.contains_key(&start));
        assert!(table.iter().all(|(&from, &won)| won == game.wins_misere(from)));
    }
}

#[test]
fn a_rule_sees_each_position_once_with_its_moves_in_order() {
    for (game, start) in games(false) {
        let mut calls = 0;
        let rule = |&from: &usize, options: &[(usize, i64)]| {
            assert_eq!(options, game.0[from]);
            calls += 1;
            from
        };
        assert_eq!(
            values([start, start], |&from| game.0[from].clone(), rule).unwrap().len(),
            calls
        );
    }
}

#[test]
fn games_with_cycles_are_won_lost_or_drawn_in_the_right_number_of_moves() {
    for (game, last) in games(true) {
        let expected: Vec<Outcome> = (0..=last).map(|from| game.outcome(from)).collect();
        assert_eq!(outcomes_in_order(last + 1, |&from| game.moves(from)), expected);
        let table = outcomes([last, 0, last], |&from| game.moves(from));
        assert!(table.contains_key(&0) && table.contains_key(&last));
        for (&from, &outcome) in &table {
            assert_eq!(outcome, expected[from]);
            let after = best_move(game.moves(from), |next| table[next]).map(|next| expected[next]);
            match outcome {
                Outcome::Lose(0) => assert_eq!(after, None),
                Outcome::Lose(moves) => assert_eq!(after, Some(Outcome::Win(moves - 1))),
                Outcome::Win(moves) => assert_eq!(after, Some(Outcome::Lose(moves - 1))),
                Outcome::Draw => assert_eq!(after, Some(Outcome::Draw)),
            }
        }
    }
}

#[test]
fn a_winning_move_in_a_sum_leaves_it_lost() {
    let mut rng = Rng::with_seed(2);
    for (game, last) in games(false) {
        let parts = [(); 3].map(|()| rng.usize(..=last));
        let grundy = grundy_in_order(last + 1, |&from| game.moves(from)).unwrap();
        match winning_move_in_sum(&parts, |&from| game.moves(from), |&part| grundy[part]) {
            Some((index, next)) => {
                assert!(game.moves(parts[index]).any(|legal| legal == next));
                assert!(!game.wins_sum(with(parts, index, next)));
            }
            None => assert!(!game.wins_sum(parts)),
        }
    }
}

#[test]
fn the_period_of_every_short_table_is_the_simplest_that_fits() {
    for len in 0..15 {
        for bits in 0..1 << len {
            let table: Vec<u32> = (0..len).map(|index| bits >> index & 1).collect();
            let fits = |&PeriodGuess { start, period }: &PeriodGuess| {
                let tail = &table[start..];
                2 * tail.len() > len
                    && tail.len() >= 2 * period
                    && tail.starts_with(&tail[period..])
            };
            let ending_at =
                |end| (0..end).map(move |start| PeriodGuess { start, period: end - start });
            assert_eq!(guess_period(&table), (1..=len).flat_map(ending_at).find(fits));
        }
    }
}
