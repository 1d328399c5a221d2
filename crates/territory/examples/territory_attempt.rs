//! A learner's solution, with one common mistake of your choice or none, to try `make check` on:
//!
//! ```text
//! make check P=territory CMD='cargo run -q --example territory_attempt scan-order'
//! ```
//!
//! The mistakes are `swapped`, `scan-order`, `turn-limit`, `short-queue` and `rescan`. Like the
//! judge, it knows no draws.

use grid_bfs::{Grid, Pos};

fn main() {
    let mistake = std::env::args().nth(1).unwrap_or_default();
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let (mut height, mut width): (usize, usize) =
        (words[0].parse().unwrap(), words[1].parse().unwrap());
    if mistake == "swapped" {
        (height, width) = (width, height);
    }
    let rows = (0..height).map(|row| words[3 + row][..width].chars());
    let mut grid = Grid::from_rows(rows).unwrap();

    let order = if words[2] == "A" { ['A', 'B'] } else { ['B', 'A'] };
    let mut starts = order.map(|player| grid.find(&player).unwrap());
    if mistake == "scan-order" {
        starts.sort();
    }
    if mistake == "rescan" {
        rescan(&mut grid, order)
    } else {
        // A snake takes half of the cells, so this looks like plenty.
        let rounds = if mistake == "turn-limit" { 600_000 } else { usize::MAX };
        // From a corner, a frontier is at most as wide as the board.
        search(&mut grid, starts, rounds, if mistake == "short-queue" { 1500 } else { usize::MAX })
    }

    let [a, b] = ['A', 'B'].map(|player| cells_of(&grid, player).len());
    println!("{a} {b}\n{}", if a > b { 'A' } else { 'B' });
}

/// Each player's queue has room for `widest` cells, and loses any more.
fn search(grid: &mut Grid<char>, starts: [Pos; 2], rounds: usize, widest: usize) {
    let mut frontiers = starts.map(|start| vec![start]);
    for _ in 0..rounds {
        for frontier in &mut frontiers {
            *frontier = frontier.iter().flat_map(|&pos| spread(grid, pos)).collect();
            frontier.truncate(widest);
        }
        if frontiers.iter().all(Vec::is_empty) {
            break;
        }
    }
}

/// Right, but each turn looks at the whole board, and a corridor has very many turns.
fn rescan(grid: &mut Grid<char>, order: [char; 2]) {
    let mut turn = |player| -> usize {
        cells_of(grid, player).into_iter().map(|pos| spread(grid, pos).len()).sum()
    };
    while turn(order[0]) + turn(order[1]) > 0 {}
}

fn spread(grid: &mut Grid<char>, from: Pos) -> Vec<Pos> {
    let taken: Vec<Pos> = grid.neighbours(from).filter(|&pos| grid[pos] == '.').collect();
    taken.iter().for_each(|&pos| grid[pos] = grid[from]);
    taken
}

fn cells_of(grid: &Grid<char>, player: char) -> Vec<Pos> {
    grid.iter().filter(|&(_, &cell)| cell == player).map(|(pos, _)| pos).collect()
}
