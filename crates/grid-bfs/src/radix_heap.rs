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

const DIGIT_BITS: usize = 6;
const BASE: usize = 1 << DIGIT_BITS;
const LEVELS: usize = 64 / DIGIT_BITS + 1;

pub(crate) struct RadixHeap<T> {
    last: u64,
    buckets: Vec<Vec<(u64, T)>>,
    /// For each level, one bit for each bucket that has entries.
    filled: [u64; LEVELS],
}

impl<T> RadixHeap<T> {
    pub(crate) fn new() -> Self {
        let buckets = (0..LEVELS * BASE).map(|_| Vec::new()).collect();
        RadixHeap { last: 0, buckets, filled: [0; LEVELS] }
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, key: u64, value: T) {
        let level = ((key ^ self.last) | 1).ilog2() as usize / DIGIT_BITS;
        let digit = (key >> (level * DIGIT_BITS)) as usize % BASE;
        self.filled[level] |= 1 << digit;
        self.buckets[level * BASE + digit].push((key, value));
    }

    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<(u64, T)> {
        loop {
            let level = self.filled.iter().position(|&buckets| buckets != 0)?;
            let index = level * BASE + self.filled[level].trailing_zeros() as usize;
            let bucket = &mut self.buckets[index];
            if level == 0 || bucket.len() == 1 {
                let entry = bucket.pop()?;
                self.filled[level] &= self.filled[level] - u64::from(bucket.is_empty());
                self.last = entry.0;
                return Some(entry);
            }
            self.filled[level] &= self.filled[level] - 1;
            self.spread(index);
        }
    }

    fn spread(&mut self, index: usize) {
        let mut bucket = std::mem::take(&mut self.buckets[index]);
        self.last = bucket.iter().fold(u64::MAX, |least, entry| least.min(entry.0));
        bucket.drain(..).for_each(|(key, value)| self.push(key, value));
        self.buckets[index] = bucket;
    }
}
