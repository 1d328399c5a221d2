//! The solver and its explanation, against playing every line out.

use fastrand::Rng;
use itertools::{Itertools, iproduct};

use crate::GRID_PIECE;
use crate::solution::lost_cells;

/// Whoever is left on a wall or off the board has won, since the last move was not legal.
fn mover_wins(rows: &[String], y: usize, x: usize) -> bool {
    rows.get(y).and_then(|row| row.get(x..=x)) != Some(".")
        || [(1, 0), (0, 1), (1, 1)].iter().any(|(dy, dx)| !mover_wins(rows, y + dy, x + dx))
}

/// Bit `i` of `walls` stands for the cell `i` places after the start.
fn board(height: usize, width: usize, walls: u64) -> (Vec<String>, String) {
    let cell =
        |y: usize, x: usize| if (walls << 1) >> (y * width + x) & 1 == 1 { '#' } else { '.' };
    let rows: Vec<String> = (0..height).map(|y| (0..width).map(|x| cell(y, x)).collect()).collect();
    let input = format!("{height} {width}\n{}\n", rows.join("\n"));
    (rows, input)
}

fn winner(rows: &[String]) -> &'static str {
    if mover_wins(rows, 0, 0) { "First" } else { "Second" }
}

#[test]
fn all_boards_of_up_to_twelve_cells() {
    for (height, width) in iproduct!(1..=12, 1..=12).filter(|(h, w)| h * w <= 12) {
        for walls in 0..1 << (height * width - 1) {
            let (rows, input) = board(height, width, walls);
            let cells = rows.iter().map(|row| row.clone().into_bytes()).collect_vec();
            assert_eq!(lost_cells(&cells)[0][0], !mover_wins(&rows, 0, 0), "{input}");
        }
    }
}

#[test]
fn the_explanation_marks_each_cell_and_gives_a_winning_move() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let (height, width) = (rng.usize(1..=6), rng.usize(1..=10));
        let (rows, input) = board(height, width, rng.u64(..) & rng.u64(..));
        let mark = |y: usize, x: usize| match &rows[y][x..=x] {
            "#" => '#',
            _ if mover_wins(&rows, y, x) => 'W',
            _ => 'L',
        };
        let marks = (0..height).map(|y| (0..width).map(|x| mark(y, x)).join("")).join("\n");
        let text = GRID_PIECE.run(&["--explain"], &input).success();
        assert!(text.contains(&format!("\n\n{marks}\n\n")), "{input}{text}");
        assert_eq!(text.lines().last(), Some(winner(&rows)));
        assert_eq!(GRID_PIECE.run(&[], &input).success().trim(), winner(&rows));

        let target = text.lines().find_map(|line| line.strip_prefix("move: 1 1 -> "));
        assert_eq!(target.is_some(), mover_wins(&rows, 0, 0), "{input}{text}");
        if let Some(target) = target {
            let (y, x) = [(1, 0), (0, 1), (1, 1)]
                [["2 1", "1 2", "2 2"].iter().position(|&cell| cell == target).unwrap()];
            assert!(!mover_wins(&rows, y, x), "{input}{text}");
        }
    }
}

#[test]
fn the_longest_game_overflows_no_stack() {
    // 19,999 forced moves: an odd number, so First makes the last.
    let input = format!("20000 1\n{}", ".\n".repeat(20_000));
    assert_eq!(GRID_PIECE.run(&[], input).success(), "First\n");
}
