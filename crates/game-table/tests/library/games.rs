use std::collections::HashMap;

use fastrand::Rng;
use game_table::{Cycle, grundy, outcomes_in_order, wins};

/// The definition, with no table.
fn grundy_by_recursion(moves: &[Vec<usize>], position: usize) -> usize {
    let options: Vec<usize> =
        moves[position].iter().map(|&next| grundy_by_recursion(moves, next)).collect();
    (0..).find(|value| !options.contains(value)).unwrap()
}

fn leads_back(moves: &[Vec<usize>], position: usize) -> bool {
    let mut reached = vec![position];
    (0..moves.len()).any(|_| {
        reached = (0..moves.len())
            .filter(|next| reached.iter().any(|&from| moves[from].contains(next)))
            .collect();
        reached.contains(&position)
    })
}

#[test]
fn random_games_follow_the_definition_or_name_a_cycle() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..5000 {
        let size = rng.usize(1..10);
        let odds = |from: usize, to: usize| if to < from { 40 } else { 3 };
        let moves: Vec<Vec<usize>> = (0..size)
            .map(|from| (0..size).filter(|&to| rng.u8(..100) < odds(from, to)).collect())
            .collect();
        let won = wins((0..size).rev(), |&from| moves[from].clone());
        match grundy((0..size).rev(), |&from| moves[from].clone()) {
            Ok(values) => {
                assert!((0..size).all(|position| !leads_back(&moves, position)));
                let won = won.unwrap();
                for position in 0..size {
                    let expected = grundy_by_recursion(&moves, position);
                    assert_eq!((values[&position], won[&position]), (expected, expected != 0));
                }
            }
            Err(Cycle(position)) => assert!(leads_back(&moves, position) && won.is_err()),
        }
    }
}

#[test]
fn a_very_long_game_needs_no_call_stack() {
    let table: HashMap<u32, bool> = wins([500_001], |&pile: &u32| pile.checked_sub(1)).unwrap();
    assert!(table[&500_001] && !table[&500_000]);
    assert_eq!(table.len(), 500_002);
    assert!(table.iter().all(|(pile, &won)| won == (pile % 2 == 1)));
}

/// The hash treats the last three numbers of a position apart from the rest.
#[test]
fn positions_of_many_numbers_are_kept_apart() {
    let moves = |&(a, b, c, d): &(u8, u64, u16, usize)| {
        let mut nexts: Vec<_> = (0..a).map(|a| (a, b, c, d)).collect();
        nexts.extend((0..b >> 60).map(|b| (a, b << 60, c, d)));
        nexts.extend((0..c).map(|c| (a, b, c, d)));
        nexts.extend((0..d).map(|d| (a, b, c, d)));
        nexts
    };
    let nim = grundy([(9, 10 << 60, 11, 12)], moves).unwrap();
    assert_eq!(nim.len(), 10 * 11 * 12 * 13);
    for ((a, b, c, d), value) in nim {
        assert_eq!(value, usize::from(a) ^ (b >> 60) as usize ^ usize::from(c) ^ d);
    }
}

#[test]
#[should_panic(expected = "a move leads to 2, but there are 2 positions")]
fn a_move_past_the_last_position_is_refused() {
    outcomes_in_order(2, |&from| [from + 1]);
}
