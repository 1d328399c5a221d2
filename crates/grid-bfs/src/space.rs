//! Numbers for the states of a search, so that its tables can be plain `Vec`s.
//!
//! The traits are not exported: users only choose between `Search::new` and `Search::hashed`.

use std::collections::HashMap;
use std::hash::Hash;

/// A set of states, numbered from 0.
pub trait Space {
    type State: Clone;
    /// Whether new states get their numbers during the search.
    const GROWS: bool;
    /// How many states have a number.
    fn count(&self) -> usize;
    /// The number of `state`, if it has one.
    fn find(&self, state: &Self::State) -> Option<usize>;
    /// The number of `state`. A new state gets the next free one.
    fn number(&mut self, state: &Self::State) -> usize;
    /// The state that has this number.
    fn state(&self, number: usize) -> Self::State;
}

/// `n` stands for the states `0..n`, and a pair of sizes for all pairs of their states.
pub trait Size: Copy + std::fmt::Debug {
    fn product(self) -> usize;
    fn encode(self, state: Self) -> Option<usize>;
    fn decode(self, number: usize) -> Self;
}

impl Size for usize {
    #[inline]
    fn product(self) -> usize {
        self
    }

    #[inline]
    fn encode(self, state: usize) -> Option<usize> {
        (state < self).then_some(state)
    }

    #[inline]
    fn decode(self, number: usize) -> usize {
        number
    }
}

impl<A: Size, B: Size> Size for (A, B) {
    #[inline]
    fn product(self) -> usize {
        self.0.product().saturating_mul(self.1.product())
    }

    #[inline]
    fn encode(self, state: Self) -> Option<usize> {
        Some(self.0.encode(state.0)? * self.1.product() + self.1.encode(state.1)?)
    }

    #[inline]
    fn decode(self, number: usize) -> Self {
        (self.0.decode(number / self.1.product()), self.1.decode(number % self.1.product()))
    }
}

impl<S: Size> Space for S {
    type State = S;
    const GROWS: bool = false;

    fn count(&self) -> usize {
        self.product()
    }

    fn find(&self, state: &S) -> Option<usize> {
        self.encode(*state)
    }

    #[inline]
    fn number(&mut self, state: &S) -> usize {
        self.encode(*state).unwrap_or_else(|| outside(*state, *self))
    }

    fn state(&self, number: usize) -> S {
        self.decode(number)
    }
}

#[cold]
#[inline(never)]
fn outside<S: Size>(state: S, size: S) -> ! {
    panic!("the state {:?} is outside a search of size {:?}", state, size)
}

/// The states of [`Search::hashed`](crate::Search::hashed). Finding one takes O(1), expected.
///
/// You need this name only to write the type of a result:
///
/// ```
/// use grid_bfs::{Hashed, Paths, Search};
///
/// let paths: Paths<Hashed<i32>> = Search::hashed([-8]).bfs(|&n| [n / 2]);
/// assert_eq!(paths.distance(0), Some(4));
/// ```
pub struct Hashed<T> {
    pub(crate) numbers: HashMap<T, usize>,
    pub(crate) states: Vec<T>,
}

impl<T: Clone + Eq + Hash> Space for Hashed<T> {
    type State = T;
    const GROWS: bool = true;

    fn count(&self) -> usize {
        self.states.len()
    }

    fn find(&self, state: &T) -> Option<usize> {
        self.numbers.get(state).copied()
    }

    fn number(&mut self, state: &T) -> usize {
        self.find(state).unwrap_or_else(|| {
            self.numbers.insert(state.clone(), self.states.len());
            self.states.push(state.clone());
            self.states.len() - 1
        })
    }

    fn state(&self, number: usize) -> T {
        self.states[number].clone()
    }
}
