//! Who wins a two-player game, and by how much, worked out from its moves.
//!
//! Every value is for the player to move. In normal play, the player who cannot move loses. So a
//! position is won if some move leads to a lost one. Its Grundy value is the least number that no
//! move leads to, which is 0 exactly where it is lost.
//!
//! # Which to use
//!
//! | You want | For any position that can be hashed | In a `Vec` or a grid: several times faster |
//! |---|---|---|
//! | Who wins | [`wins`] | [`fill_wins`] |
//! | Who wins, if the last move loses | [`misere_wins`] | [`fill_misere_wins`] |
//! | Grundy values | [`grundy`] | [`fill_grundy`], [`grundy_in_order`] |
//! | The lead in points | [`scores`] | [`fill_scores`] |
//! | A rule of your own | [`values`] | [`fill_values`] |
//! | Win, lose or draw, if play can repeat | [`outcomes`] | [`outcomes_in_order`] |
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
//! let table = game_table::wins(0..10, |&pile: &u32| pile.saturating_sub(3)..pile).unwrap();
//! let lost: Vec<u32> = (0..10).filter(|pile| !table[pile]).collect();
//! assert_eq!(lost, [0, 4, 8]);
//! ```
#![warn(missing_docs)]

mod best_move;
mod dense;
mod experiment;
mod retrograde;
mod search;
mod sparse;

pub use self::best_move::{best_move, best_scoring_move, winning_move_in_sum};
pub use self::dense::{fill_grundy, fill_misere_wins, fill_scores, fill_wins};
pub use self::experiment::{PeriodGuess, grundy_in_order, guess_period};
pub use self::retrograde::{Outcome, outcomes, outcomes_in_order};
pub use self::search::{Cycle, fill_values};
pub use self::sparse::{grundy, misere_wins, scores, values, wins};
