//! The best way found so far to each state, by the state's number.

pub(crate) const UNSEEN: u32 = u32::MAX;
/// Stands for every distance this large or larger.
const FAR: u32 = UNSEEN - 1;

/// What [`Paths`](crate::Paths) reads. It is not exported: users only choose a search.
pub trait Table {
    type Distance: Copy + PartialOrd;
    /// Makes room for `count` states in all.
    fn grow(&mut self, count: usize);
    fn distance(&self, number: u32) -> Option<Self::Distance>;
    /// A start is its own parent.
    fn parent(&self, number: u32) -> u32;
}

#[inline]
pub(crate) fn check_count(count: usize) {
    assert!(count < FAR as usize, "too many states: if few are reached, use Search::hashed");
}

/// A distance and a parent, in one word. The distance is inverted, so that `UNSEEN` is zero.
#[derive(Clone, Copy)]
pub(crate) struct Way(u64);

impl Way {
    #[inline]
    pub(crate) fn new(distance: u32, parent: u32) -> Self {
        Way(u64::from(!distance) << 32 | u64::from(parent))
    }

    #[inline]
    pub(crate) fn distance(self) -> u32 {
        !(self.0 >> 32) as u32
    }

    #[inline]
    pub(crate) fn parent(self) -> u32 {
        self.0 as u32
    }

    /// One move longer, through `parent`.
    #[inline]
    pub(crate) fn then(self, parent: u32) -> Self {
        Way(((self.0 >> 32) - 1) << 32 | u64::from(parent))
    }
}

/// Distances that are `u64`s. A search spends much of its time waiting for memory, so a state gets
/// only 8 bytes. The rare distance that needs more than 32 bits goes in a second table.
pub struct Compact {
    ways: Vec<u64>,
    /// The true distances of the ways that say `FAR`.
    far: Vec<u64>,
}

impl Table for Compact {
    type Distance = u64;

    #[inline]
    fn grow(&mut self, count: usize) {
        check_count(count);
        self.ways.resize(count, 0);
    }

    #[inline]
    fn distance(&self, number: u32) -> Option<u64> {
        match self.way(number).distance() {
            UNSEEN => None,
            FAR => Some(self.far[number as usize]),
            distance => Some(distance.into()),
        }
    }

    #[inline]
    fn parent(&self, number: u32) -> u32 {
        self.way(number).parent()
    }
}

impl Compact {
    /// For a search that reads before it writes. New memory would then be mapped twice, so it is
    /// written here.
    #[inline]
    pub(crate) fn filled(count: usize) -> Self {
        let mut table = Compact::untouched(0);
        table.grow(count);
        table
    }

    /// For a search that only writes. The memory of states that it never reaches costs nothing.
    #[inline]
    pub(crate) fn untouched(count: usize) -> Self {
        Compact { ways: vec![0; count], far: Vec::new() }
    }

    #[inline]
    pub(crate) fn way(&self, number: u32) -> Way {
        Way(self.ways[number as usize])
    }

    #[inline]
    pub(crate) fn set(&mut self, number: u32, way: Way) {
        self.ways[number as usize] = way.0;
    }

    /// Whether a shorter way has turned up since the state was queued at `distance`.
    #[inline]
    pub(crate) fn beats(&self, number: u32, distance: u64) -> bool {
        let known = self.way(number).distance();
        u64::from(known) < distance && (known < FAR || self.far[number as usize] < distance)
    }

    /// Records a way to a state if it is the shortest so far, and says whether it was.
    #[inline]
    pub(crate) fn improve(&mut self, number: u32, distance: u64, parent: u32) -> bool {
        if distance < u64::from(FAR) {
            self.improve_near(number, distance as u32, parent)
        } else {
            self.improve_far(number, distance, parent)
        }
    }

    /// `improve`, for a distance below `FAR`. A count of moves always is, as the states are fewer.
    #[inline]
    pub(crate) fn improve_near(&mut self, number: u32, distance: u32, parent: u32) -> bool {
        let is_better = distance < self.way(number).distance();
        if is_better {
            self.set(number, Way::new(distance, parent));
        }
        is_better
    }

    #[cold]
    #[inline(never)]
    fn improve_far(&mut self, number: u32, distance: u64, parent: u32) -> bool {
        let is_better = !matches!(self.distance(number), Some(known) if known <= distance);
        if is_better {
            self.set(number, Way::new(FAR, parent));
            self.far.resize(self.ways.len(), 0);
            self.far[number as usize] = distance;
        }
        is_better
    }
}
