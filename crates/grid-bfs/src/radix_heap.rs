//! A priority queue for Dijkstra's algorithm, in which no key is less than the last one taken.
//!
//! Write keys in base 64. An entry's level is the highest digit in which its key differs from the
//! last key taken, and its bucket in that level is its own digit there. In base 10 it would be:
//!
//! ```text
//!   last key 352     level 0: 352, 357     level 1: 360 and 368, 391     level 2: 704
//! ```
//!
//! The least key is in the first bucket of the first level that has any. When it is taken, the rest
//! of that bucket moves to lower levels. So an entry moves at most once for each digit.
//!
//! In a corridor, only a few entries wait at a time. A plain list is faster for those.

const DIGIT_BITS: usize = 6;
const BASE: usize = 1 << DIGIT_BITS;
const LEVELS: usize = 64 / DIGIT_BITS + 1;
const FEW: usize = 4;

/// A key, and the number of a state.
type Entry = (u64, u32);

pub(crate) struct RadixHeap {
    /// Holds the entries while the buckets are empty.
    list: Vec<Entry>,
    buckets: Vec<Vec<Entry>>,
    in_buckets: usize,
    /// For each level, one bit for each bucket that has entries.
    filled: [u64; LEVELS],
    /// The last key taken from the buckets.
    last: u64,
}

impl RadixHeap {
    pub(crate) fn new() -> Self {
        let buckets = vec![Vec::new(); LEVELS * BASE];
        RadixHeap { list: Vec::new(), buckets, in_buckets: 0, filled: [0; LEVELS], last: 0 }
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, key: u64, number: u32) {
        if self.in_buckets == 0 {
            self.list.push((key, number));
        } else {
            self.in_buckets += 1;
            self.place((key, number));
        }
    }

    /// Takes an entry with the least key.
    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<Entry> {
        if self.list.len() > FEW {
            self.in_buckets = self.list.len();
            while let Some(entry) = self.list.pop() {
                self.place(entry);
            }
        } else if self.in_buckets == 0 {
            let least = (0..self.list.len()).min_by_key(|&index| self.list[index].0)?;
            return Some(self.list.swap_remove(least));
        }
        self.in_buckets -= 1;
        loop {
            let level = self.filled.iter().position(|&buckets| buckets != 0)?;
            let index = level * BASE + self.filled[level].trailing_zeros() as usize;
            let bucket = &mut self.buckets[index];
            // `bits & (bits - 1)` clears the lowest bit, which is this bucket's.
            if level == 0 || bucket.len() == 1 {
                let entry = bucket.pop()?;
                self.filled[level] &= self.filled[level] - u64::from(bucket.is_empty());
                self.last = entry.0;
                return Some(entry);
            }
            self.filled[level] &= self.filled[level] - 1;
            self.move_down(index);
        }
    }

    /// Whether the buckets hold another entry with the key that was just taken.
    #[inline]
    pub(crate) fn has_tie(&self) -> bool {
        self.filled[0] >> (self.last as usize % BASE) & 1 == 1
    }

    #[inline(always)]
    fn place(&mut self, entry: Entry) {
        let level = ((entry.0 ^ self.last) | 1).ilog2() as usize / DIGIT_BITS;
        let digit = (entry.0 >> (level * DIGIT_BITS)) as usize % BASE;
        self.filled[level] |= 1 << digit;
        self.buckets[level * BASE + digit].push(entry);
    }

    fn move_down(&mut self, index: usize) {
        let mut bucket = std::mem::take(&mut self.buckets[index]);
        self.last = bucket.iter().fold(u64::MAX, |least, entry| least.min(entry.0));
        bucket.drain(..).for_each(|entry| self.place(entry));
        bucket.shrink_to(BASE);
        self.buckets[index] = bucket;
    }
}
