//! Each variant gives the same answer, in time linear in the cells.

pub mod distance;
pub mod layers;
pub mod parity;
pub mod tiles;
