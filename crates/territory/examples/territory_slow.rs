//! Right, but too slow: each turn looks at the whole board.
//!
//! A corridor makes the game last O(HW) turns, so this takes O(H²W²). The solver looks only round
//! the cells from a player's last turn.

use grid_bfs::Grid;
use proconio::input;
use proconio::marker::Chars;

/// Says whether `player` took a cell.
fn take_turn(board: &mut Grid<char>, player: char) -> bool {
    let is_beside = |pos| board.neighbours(pos).any(|next| board[next] == player);
    let taken: Vec<_> =
        board.positions().filter(|&pos| board[pos] == '.' && is_beside(pos)).collect();
    taken.iter().for_each(|&pos| board[pos] = player);
    !taken.is_empty()
}

fn main() {
    input! { height: usize, _width: usize, first: char, rows: [Chars; height] }
    let mut board = Grid::from_rows(rows).unwrap();
    let second = if first == 'A' { 'B' } else { 'A' };
    while take_turn(&mut board, first) | take_turn(&mut board, second) {}

    let [a, b] = ['A', 'B'].map(|player| board.iter().filter(|(_, cell)| **cell == player).count());
    println!("{a} {b}\n{}", if a > b { 'A' } else { 'B' });
}
