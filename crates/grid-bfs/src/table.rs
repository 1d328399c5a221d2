//! The best way found so far to each state, by the state's number.
//!
//! A search spends most of its time waiting for memory, so an entry is kept to 8 bytes. The rare
//! distance that needs more than 32 bits goes in a second table.

const UNSEEN: u32 = u32::MAX;
/// Stands for every distance this large or larger.
const FAR: u32 = UNSEEN - 1;

#[derive(Clone, Copy)]
struct Entry {
    distance: u32,
    /// A start is its own parent.
    parent: u32,
}

pub(crate) struct Table {
    entries: Vec<Entry>,
    /// The true distances of the entries that say `FAR`.
    far: Vec<u64>,
}

impl Table {
    pub(crate) fn new(count: usize) -> Self {
        let mut table = Table { entries: Vec::new(), far: Vec::new() };
        table.grow(count);
        table
    }

    #[inline]
    pub(crate) fn grow(&mut self, count: usize) {
        assert!(count < FAR as usize, "too many states: if few are reached, use Search::hashed");
        self.entries.resize(count, Entry { distance: UNSEEN, parent: 0 });
    }

    #[inline]
    pub(crate) fn distance(&self, number: u32) -> Option<u64> {
        match self.entries[number as usize].distance {
            UNSEEN => None,
            FAR => Some(self.far[number as usize]),
            distance => Some(distance.into()),
        }
    }

    pub(crate) fn parent(&self, number: u32) -> u32 {
        self.entries[number as usize].parent
    }

    /// Whether a shorter way has turned up since the state was queued at `distance`.
    #[inline]
    pub(crate) fn beats(&self, number: u32, distance: u64) -> bool {
        self.distance(number) != Some(distance)
    }

    /// A quick test: if it is false, `improve` would be false too.
    #[inline]
    pub(crate) fn may_improve(&self, number: u32, distance: u64) -> bool {
        distance.min(u64::from(FAR - 1)) < u64::from(self.entries[number as usize].distance)
    }

    /// Records a way to a state if it is the shortest so far, and says whether it was.
    #[inline]
    pub(crate) fn improve(&mut self, number: u32, distance: u64, parent: u32) -> bool {
        if distance < u64::from(FAR) {
            return self.improve_near(number, distance as u32, parent);
        }
        let better = !matches!(self.distance(number), Some(known) if known <= distance);
        if better {
            self.entries[number as usize] = Entry { distance: FAR, parent };
            self.far.resize(self.entries.len(), 0);
            self.far[number as usize] = distance;
        }
        better
    }

    /// `improve`, for a distance below `FAR`. A count of moves always is, as the states are fewer.
    #[inline]
    pub(crate) fn improve_near(&mut self, number: u32, distance: u32, parent: u32) -> bool {
        let entry = &mut self.entries[number as usize];
        let better = distance < entry.distance;
        if better {
            *entry = Entry { distance, parent };
        }
        better
    }
}
