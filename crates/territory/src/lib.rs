//! paiza's territory game (陣取りゲーム):
//! <https://paiza.jp/works/mondai/a_rank_level_up_problems/a_rank_camp_boss>
//!
//! Each player starts with one cell of a walled board. In a turn, a player takes every free cell
//! beside their territory, or passes if there is none. When nobody can move, most cells wins.
//!
//! ```text
//!   A..     Aa.     AA.     AAa     AAA     AAA
//!   ...  A  a..  B  A.b  A  AaB  B  AAB  =  AAB     6 to 3
//!   ..B     ..B     .bB     aBB     ABB     ABB
//! ```
//!
//! A player's older cells have no free neighbours left, so a turn need only look round the cells
//! taken in that player's last one. That is a breadth-first search for each player, and it visits
//! each cell once. The variants differ in how they know where a turn ends.
//!
//! The judge has two players, sides up to 1,000 and no draws. We take up to 26 players and sides
//! up to 20,000.

pub mod variants;

mod board;
mod score;

pub use self::board::{Board, read};
pub use self::score::{Score, letter};
