//! A priority queue for Dijkstra's algorithm, in which no key is less than the last one taken.
//!
//! Write keys in base 512. An entry's level is the highest digit in which its key differs from the
//! last key taken, and its bucket in that level is its own digit there. In base 10 it would be:
//!
//! ```text
//!   last key 352     level 0: 352, 357     level 1: 360 and 368, 391     level 2: 704
//! ```
//!
//! The least key is in the first bucket of the first level that has any. When it is taken, the rest
//! of that bucket moves to lower levels. So an entry moves at most once for each digit, and with
//! small costs most never move.

use std::mem;

const DIGIT_BITS: usize = 9;
const BASE: usize = 1 << DIGIT_BITS;
/// Eight levels, in 64 groups of 64 buckets.
const BUCKETS: usize = 64 * 64;
/// Ends a list. No entry has this place.
const END: u32 = 0;

#[derive(Clone, Copy)]
struct HeapEntry {
    key: u64,
    state: u32,
    /// The place of the next entry in the same list.
    next: u32,
}

pub(crate) struct RadixHeap {
    /// The keys and states that are not in a bucket yet.
    newest: Vec<(u64, u32)>,
    entries: Vec<HeapEntry>,
    /// The list of the places in `entries` that can be used again.
    unused: u32,
    /// Each bucket is a list.
    buckets: Box<[u32; BUCKETS]>,
    /// One bit for each bucket that has entries, and one for each group that has such buckets.
    filled: [u64; 64],
    filled_groups: u64,
    /// The last key taken from the buckets.
    last: u64,
}

impl RadixHeap {
    #[inline]
    pub(crate) fn new() -> Self {
        RadixHeap {
            newest: Vec::new(),
            entries: vec![HeapEntry { key: 0, state: 0, next: END }],
            unused: END,
            buckets: Box::new([END; BUCKETS]),
            filled: [0; 64],
            filled_groups: 0,
            last: 0,
        }
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, key: u64, state: u32) {
        self.newest.push((key, state));
    }

    /// Takes an entry with the least key.
    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<(u64, u32)> {
        // In a corridor, one or two entries wait at a time. They need no bucket.
        if self.filled_groups == 0 && self.newest.len() <= 2 {
            let last = self.newest.pop()?;
            return match self.newest.first_mut() {
                Some(other) if other.0 < last.0 => Some(mem::replace(other, last)),
                _ => Some(last),
            };
        }
        while let Some((key, state)) = self.newest.pop() {
            self.store(key, state);
        }
        Some(self.take_least())
    }

    /// Puts a new entry into its bucket.
    #[inline(always)]
    fn store(&mut self, key: u64, state: u32) {
        if self.unused == END {
            self.unused = self.entries.len() as u32;
            self.entries.push(self.entries[END as usize]);
        }
        let place = self.unused;
        let entry = &mut self.entries[place as usize];
        (self.unused, entry.key, entry.state) = (entry.next, key, state);
        self.link(place);
    }

    #[inline(always)]
    fn take_least(&mut self) -> (u64, u32) {
        let mut bucket = self.first_bucket();
        if bucket >= BASE && self.entries[self.buckets[bucket] as usize].next != END {
            self.move_down(bucket);
            bucket = self.first_bucket();
        }
        let place = self.buckets[bucket];
        let entry = &mut self.entries[place as usize];
        let HeapEntry { key, state, next } = *entry;
        (entry.next, self.unused, self.last) = (self.unused, place, key);
        self.shorten_first(bucket, next);
        (key, state)
    }

    #[inline(always)]
    fn first_bucket(&self) -> usize {
        let group = self.filled_groups.trailing_zeros() as usize % 64;
        group * 64 + self.filled[group].trailing_zeros() as usize % 64
    }

    /// Leaves only the list `rest` in the first bucket.
    #[inline(always)]
    fn shorten_first(&mut self, bucket: usize, rest: u32) {
        self.buckets[bucket] = rest;
        // `bits & (bits - 1)` clears the lowest bit, which is this bucket's.
        let group = &mut self.filled[bucket / 64];
        *group &= group.wrapping_sub(u64::from(rest == END));
        self.filled_groups &= self.filled_groups.wrapping_sub(u64::from(*group == 0));
    }

    /// Puts the entry at `place` into its bucket.
    #[inline(always)]
    fn link(&mut self, place: u32) {
        let entry = &mut self.entries[place as usize];
        let level = ((entry.key ^ self.last) | 1).ilog2() as usize / DIGIT_BITS;
        let bucket = level * BASE + (entry.key >> (level * DIGIT_BITS)) as usize % BASE;
        entry.next = mem::replace(&mut self.buckets[bucket], place);
        self.filled[bucket / 64] |= 1 << (bucket % 64);
        self.filled_groups |= 1 << (bucket / 64);
    }

    /// Shares out the first bucket among the lower levels, so that its least key is in level 0.
    fn move_down(&mut self, bucket: usize) {
        let first = self.buckets[bucket];
        self.shorten_first(bucket, END);
        let mut place = first;
        self.last = u64::MAX;
        while place != END {
            let entry = self.entries[place as usize];
            (self.last, place) = (self.last.min(entry.key), entry.next);
        }
        place = first;
        while place != END {
            let next = self.entries[place as usize].next;
            self.link(place);
            place = next;
        }
    }
}
