//! Who wins a two-player game in which the one who cannot move loses, worked out from its moves.
//!
//! A position is won if some move leads to a lost one. Its Grundy value is the least number that
//! no move leads to, which is 0 exactly where it is lost.
//!
//! # Which to use
//!
//! [`wins`] and [`grundy`] take any position that can be hashed. [`fill_wins`] and [`fill_grundy`]
//! write into your own `Vec` or grid, which is several times faster. None of them recurses, so a
//! game may be as long as memory allows.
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

mod dense;
mod search;
mod sparse;

pub use self::dense::{fill_grundy, fill_wins};
pub use self::search::Cycle;
pub use self::sparse::{grundy, wins};
