//! The hash table that a search works in. Only its final entries go into a `HashMap`, which is
//! several times slower.
//!
//! The entries lie in a `Vec`, in the order of their arrival, so the recent ones stay in the cache.
//! Those whose hashes end in the same bits form a chain.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, Hasher};

use super::hash::hash_of;
use super::search::Memo;

/// Ends a chain.
const END: u32 = u32::MAX;

struct ChainLink {
    hash: u32,
    next: u32,
}

pub(crate) struct Indexed<P, V> {
    pub(crate) entries: Vec<(P, V)>,
    /// One for each entry.
    links: Vec<ChainLink>,
    /// The newest entry of each chain. Their count is a power of two, and no less than the entries'.
    chains: Vec<u32>,
}

impl<P: Eq + Hash, V> Indexed<P, V> {
    pub(crate) fn new() -> Self {
        Indexed { entries: Vec::new(), links: Vec::new(), chains: vec![END; 16] }
    }

    /// The place of `position` in `entries`.
    #[inline]
    pub(crate) fn number(&self, position: &P) -> Option<usize> {
        let hash = hash_of(position);
        let mut number = self.chains[hash as usize & (self.chains.len() - 1)] as usize;
        loop {
            let link = self.links.get(number)?;
            if link.hash == hash && self.entries[number].0 == *position {
                return Some(number);
            }
            number = link.next as usize;
        }
    }

    /// Adds a position that is not here yet, and gives its number.
    #[inline]
    pub(crate) fn push(&mut self, position: P, value: V) -> usize {
        let number = self.entries.len();
        if number == self.chains.len() {
            self.chains = chains_for(&mut self.links);
        }
        let mut link = ChainLink { hash: hash_of(&position), next: END };
        join(&mut self.chains, &mut link, number);
        self.links.push(link);
        self.entries.push((position, value));
        number
    }

    /// A `HashMap` picks a place by the low bits of a hash. Filling a large one in any order misses
    /// the cache at every entry, so the entries are first sorted into parts that go close together.
    pub(crate) fn into_map(self) -> HashMap<P, V> {
        const PLACES_A_PART: usize = 1 << 15;
        drop((self.links, self.chains));
        let mut map = HashMap::with_capacity(self.entries.len());
        let count = map.capacity().next_power_of_two() / PLACES_A_PART;
        if count < 8 {
            map.extend(self.entries);
            return map;
        }
        let room = self.entries.len() / count + PLACES_A_PART / 32;
        let mut parts: Vec<_> = (0..count).map(|_| Vec::with_capacity(room)).collect();
        for entry in self.entries {
            #[allow(clippy::manual_hash_one)] // rustc 1.70 has no `hash_one`.
            let hash = {
                let mut hasher = map.hasher().build_hasher();
                entry.0.hash(&mut hasher);
                hasher.finish()
            };
            parts[(hash as usize / PLACES_A_PART) & (count - 1)].push(entry);
        }
        // From the end, so that each part's memory is given back while the map's is taken.
        for (position, value) in parts.into_iter().rev().flatten() {
            map.insert(position, value);
        }
        map
    }
}

impl<P: Eq + Hash, V> Memo<P, V> for Indexed<P, V> {
    #[inline]
    fn get(&self, position: &P) -> Option<&V> {
        self.number(position).map(|number| &self.entries[number].1)
    }

    #[inline]
    fn set(&mut self, position: P, value: V) {
        self.push(position, value);
    }
}

/// Puts an entry at the front of its chain.
#[inline]
fn join(chains: &mut [u32], link: &mut ChainLink, number: usize) {
    let chain = &mut chains[link.hash as usize & (chains.len() - 1)];
    link.next = std::mem::replace(chain, number as u32);
}

/// Links the entries again, into twice as many chains.
#[inline]
fn chains_for(links: &mut [ChainLink]) -> Vec<u32> {
    assert!(links.len() <= END as usize / 2, "the game has too many positions");
    let mut chains = vec![END; 2 * links.len()];
    for (number, link) in links.iter_mut().enumerate() {
        join(&mut chains, link, number);
    }
    chains
}
