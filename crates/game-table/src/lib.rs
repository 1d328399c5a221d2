//! Who wins a two-player game, and by how much, worked out from its moves.
//!
//! Every value is for the player to move. In normal play, the player who cannot move loses. So a
//! position is won if some move leads to a lost one. Its Grundy value is the least number that no
//! move leads to, which is 0 exactly where it is lost.
//!
//! # Which to use
//!
//! Can a position index a `Vec` or a grid, as a pile, a cell or a range `(left, right)` can? Then
//! use the first column. It is several times faster, in less memory. The second column takes any
//! position that can be hashed, and is good for a few million of them in two seconds.
//!
//! | You want | In a `Vec` or a grid | In a `HashMap` |
//! |---|---|---|
//! | Who wins | [`fill_wins`] | [`wins`] |
//! | Who wins, if the last move loses | [`fill_misere_wins`] | [`misere_wins`] |
//! | Grundy values | [`fill_grundy`], [`grundy_in_order`] | [`grundy`] |
//! | The lead in points | [`fill_scores`] | [`scores`] |
//! | A rule of your own | [`fill_values`] | [`values`] |
//! | Win, lose or draw, if play can repeat | [`outcomes_in_order`] | [`outcomes`] |
//!
//! From a table, [`best_move()`], [`best_scoring_move`] and [`winning_move_in_sum`] pick a move.
//! [`guess_period`] looks for a pattern.
//!
//! Nothing recurses, so a game may be as long as memory allows.
//!
//! # Examples
//!
//! Take one, two or three stones from a pile:
//!
//! ```
//! let mut won = vec![None; 10];
//! game_table::fill_wins(&mut won, 0..10, |&pile: &usize| pile.saturating_sub(3)..pile).unwrap();
//! let lost: Vec<usize> = (0..10).filter(|&pile| won[pile] == Some(false)).collect();
//! assert_eq!(lost, [0, 4, 8]);
//! ```
#![warn(missing_docs)]

// `#[inline]` on a large function leaves it to be compiled only by the solvers that call it.
mod best_move;
mod dense;
mod experiment;
mod hash;
mod index;
mod retrograde;
mod rules;
mod search;
mod sparse;

pub use self::best_move::{best_move, best_scoring_move, winning_move_in_sum};
pub use self::dense::{fill_grundy, fill_misere_wins, fill_scores, fill_values, fill_wins};
pub use self::experiment::{PeriodGuess, grundy_in_order, guess_period};
pub use self::retrograde::{Outcome, outcomes, outcomes_in_order};
pub use self::search::Cycle;
pub use self::sparse::{grundy, misere_wins, scores, values, wins};
