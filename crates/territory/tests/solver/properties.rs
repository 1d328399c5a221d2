//! Every variant against the literal simulation.

use fastrand::Rng;
use itertools::{Itertools, iproduct};
use territory::variants::{distance, layers, parity, tiles};

use crate::game::Game;

fn assert_variants_follow_the_rules(game: &Game) {
    let (input, expected) = (game.input(), game.answer());
    let board = territory::read(input.as_bytes()).unwrap();
    let answers = [distance::solve, layers::solve, parity::solve, tiles::solve]
        .map(|solve| solve(board.clone()).to_string());
    assert_eq!(answers, [expected.as_str(); 4], "distance, layers, parity and tiles on\n{input}");
}

#[test]
fn all_two_player_boards_of_up_to_nine_cells() {
    for (height, width) in iproduct!(1..=9, 1..=9).filter(|(h, w)| (2..=9).contains(&(h * w))) {
        let size = height * width;
        for (starts, walls, first) in iproduct!((0..size).permutations(2), 0..1 << size, 0..2) {
            if starts.iter().any(|start| walls >> start & 1 == 1) {
                continue;
            }
            let mut cells = (0..size).map(|cell| b".#"[walls >> cell & 1]).collect_vec();
            (cells[starts[0]], cells[starts[1]]) = (b'A', b'B');
            let rows = cells.chunks(width).map(<[u8]>::to_vec).collect();
            assert_variants_follow_the_rules(&Game { rows, players: 2, first });
        }
    }
}

#[test]
fn random_oblong_boards() {
    let mut rng = Rng::with_seed(1);
    for max_players in [2, 3, 5, 26].repeat(750) {
        let (height, width) = (rng.usize(1..=12), rng.usize(2..=14));
        assert_variants_follow_the_rules(&Game::random(&mut rng, height, width, max_players));
    }
}

#[test]
fn sides_around_multiples_of_the_tile() {
    let mut rng = Rng::with_seed(2);
    let sides = [1, 7, 8, 9, 15, 16, 17, 24, 31, 33, 64, 65];
    for (height, width, max_players) in iproduct!(sides, sides, [2, 26]) {
        if height * width > 1 {
            assert_variants_follow_the_rules(&Game::random(&mut rng, height, width, max_players));
        }
    }
}

/// Too large to simulate, but wide enough that `tiles` sorts its frontier and its hints collide.
#[test]
fn tiles_agrees_with_a_plain_search_on_a_wide_frontier() {
    let mut rng = Rng::with_seed(3);
    for (height, width) in [(1500, 1600), (130, 16_368)] {
        let game = Game::random(&mut rng, height, width, 3);
        let grid = grid_bfs::Grid::from_rows(game.rows.clone()).unwrap();
        let order = (0..game.players).map(|seat| (game.first + seat) % game.players).collect_vec();
        let starts = order.iter().map(|player| grid.find(&(b'A' + player)).unwrap());
        let mut cells = vec![0; order.len()];
        let nearest = grid_bfs::nearest_sources(&grid, starts, |&cell| cell == b'.');
        for nearest in nearest.rows().flatten().flatten() {
            cells[usize::from(order[nearest.source])] += 1;
        }
        assert!(cells.iter().sum::<usize>() > 1_000_000, "the players should not be walled in");
        let board = territory::read(game.input().as_bytes()).unwrap();
        assert_eq!(tiles::solve(board), territory::Score::new(cells));
    }
}
