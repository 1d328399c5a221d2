//! Lets the compiler inline the user's moves into a search, without link-time optimisation.
//!
//! Judges build with no LTO, and rustc then optimises a program in several units. Most closures
//! that list moves end in `.map(…)`, and std's `Map::fold` is not `#[inline]`. So it stays in the
//! unit of the type `Map`, and a search elsewhere pays for a call at every state, with a loop that
//! is not unrolled. That takes up to twice the instructions.
//!
//! A method goes into the unit of its `Self` type. So each search runs inside a method of `Map`.
//! Only speed depends on this.

use std::iter::Map;

trait Host {
    #[inline(never)]
    fn run<S, M, R>(search: S, moves: M, body: impl FnOnce(S, M) -> R) -> R {
        body(search, moves)
    }
}

impl Host for Map<(), ()> {}

/// Calls `body(search, moves)`.
#[inline]
pub(crate) fn beside_map<S, M, R>(search: S, moves: M, body: impl FnOnce(S, M) -> R) -> R {
    <Map<(), ()>>::run(search, moves, body)
}
