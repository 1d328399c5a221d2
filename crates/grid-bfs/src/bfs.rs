//! Breadth-first search and 0-1 search, which need only plain queues.

use std::collections::VecDeque;
use std::mem;

use super::inlining::beside_map;
use super::space::Space;
use super::table::{Compact, Way};
use super::{Paths, Search};

/// The queue always has room for this many more states.
const FEW_MOVES: usize = 32;

impl<S: Space, G: FnMut(&S::State) -> bool> Search<S, G> {
    /// Breadth-first search: `moves` lists the next states, and every move costs 1.
    ///
    /// # Panics
    ///
    /// If a move is outside the search's size.
    ///
    /// # Complexity
    ///
    /// O(states + moves).
    ///
    /// # Examples
    ///
    /// ```
    /// let paths = grid_bfs::Search::new(10, [0]).bfs(|&n| [(n + 1) % 10, (n + 4) % 10]);
    /// assert_eq!(paths.distance(9), Some(3));
    /// ```
    pub fn bfs<M>(self, mut moves: impl FnMut(&S::State) -> M) -> Paths<S>
    where
        M: IntoIterator<Item = S::State>,
    {
        self.bfs_with(move |state, _, _| moves(state))
    }

    /// Like [`bfs`](Search::bfs), but `moves` also gets the distance so far, and the paths found so
    /// far. Those hold every state at that distance or nearer, and some that are one move farther.
    ///
    /// What `moves` returns cannot borrow the paths. If it needs them, collect it into a `Vec`.
    ///
    /// # Constraints
    ///
    /// A state is expanded once, at its least distance. So arriving later must never help: a door
    /// may close with time, but if it opens, you need [`dijkstra_from`](Search::dijkstra_from).
    ///
    /// # Panics
    ///
    /// If a move is outside the search's size.
    ///
    /// # Complexity
    ///
    /// O(states + moves).
    ///
    /// # Examples
    ///
    /// A rook's move goes any distance. It may stop looking at a cell that is as near as its own,
    /// because that cell sees the rest of the line. Then the whole search takes O(cells).
    ///
    /// ```
    /// use grid_bfs::{FOUR_WAYS, Grid, Search};
    ///
    /// let board = Grid::from_rows(["...#", "#..."].map(str::chars)).unwrap();
    /// let paths = Search::new(board.size(), [(0, 0)]).bfs_with(|&pos, so_far, found| {
    ///     let is_near = |next| found.distance(next).is_some_and(|known| known <= so_far);
    ///     let is_open = |&next: &_| board[next] == '.' && !is_near(next);
    ///     let lines = FOUR_WAYS.iter().map(|&step| board.ray(pos, step).take_while(is_open));
    ///     lines.flatten().collect::<Vec<_>>()
    /// });
    /// assert_eq!(paths.distance((1, 3)), Some(3));
    /// ```
    pub fn bfs_with<M>(self, moves: impl FnMut(&S::State, u64, &Paths<S>) -> M) -> Paths<S>
    where
        M: IntoIterator<Item = S::State>,
    {
        beside_map(self, moves, |Search { space, starts, mut is_goal }, mut moves| {
            // One byte a state stays in the cache, where the table does not.
            let mut is_new = vec![true; space.count()];
            let mut paths = Paths::new(Compact::untouched(space.count()), space);
            let mut queue: Vec<Waiting<S>> = Vec::new();
            for (start, number) in starts {
                if mem::take(&mut is_new[number as usize]) {
                    paths.table.set(number, Way::new(0, number));
                    queue.push((start, Way::new(1, number)));
                }
            }
            while !queue.is_empty() {
                queue.reserve(3 * queue.len() + paths.space.count().min(1024) + 2 * FEW_MOVES);
                let (mut head, half) = (0, queue.capacity() / 2);
                while queue.len() <= half {
                    let Some(&(ref state, way)) = queue.get(head) else { return paths };
                    if paths.stops_at(&mut is_goal, (state, way.parent())) {
                        return paths;
                    }
                    let so_far = u64::from(way.distance()) - 1;
                    let moves = moves(state, so_far, &paths).into_iter();
                    let has_room = moves.size_hint().1.is_some_and(|most| most <= FEW_MOVES);
                    moves.for_each(|next| {
                        let number = paths.number(&next);
                        if S::GROWS {
                            is_new.resize(paths.space.count(), true);
                        }
                        if is_new[number as usize] {
                            paths.table.set(number, way);
                            // This tells the compiler that `push` need not grow the queue. With no
                            // call in it, the loop is a tenth faster.
                            assert!(!has_room || queue.len() != queue.capacity());
                            queue.push((next, way.then(number)));
                            is_new[number as usize] = false;
                        }
                    });
                    head += 1;
                }
                queue.drain(..head);
            }
            paths
        })
    }

    /// 0-1 breadth-first search: `moves` lists `(next, cost)`.
    ///
    /// # Constraints
    ///
    /// Every cost is 0 or 1.
    ///
    /// # Panics
    ///
    /// If a cost is greater, or a move is outside the search's size.
    ///
    /// # Complexity
    ///
    /// O(states + moves).
    ///
    /// # Examples
    ///
    /// ```
    /// // Doubling is free, and adding one is not.
    /// let moves = |&n: &usize| [(n * 2 % 16, 0), ((n + 1) % 16, 1)];
    /// assert_eq!(grid_bfs::Search::new(16, [0]).zero_one(moves).distance(10), Some(2));
    /// ```
    pub fn zero_one<M>(self, moves: impl FnMut(&S::State) -> M) -> Paths<S>
    where
        M: IntoIterator<Item = (S::State, u64)>,
    {
        beside_map(self, moves, |Search { space, mut starts, mut is_goal }, mut moves| {
            let mut paths = Paths::new(Compact::filled(space.count()), space);
            starts.retain(|&(_, number)| paths.table.improve_near(number, 0, number));
            // A free move adds to the queue of this distance, and any other to that of the next.
            let (mut queues, mut distance) = ([starts.into(), VecDeque::new()], 0);
            while !queues[0].is_empty() {
                while let Some((state, from)) = queues[0].pop_front() {
                    if paths.table.beats(from, u64::from(distance)) {
                        continue;
                    }
                    if paths.stops_at(&mut is_goal, (&state, from)) {
                        return paths;
                    }
                    moves(&state).into_iter().for_each(|(next, cost)| {
                        assert!(cost <= 1, "a move of a 0-1 search costs {}: use dijkstra", cost);
                        let number = paths.number(&next);
                        if paths.table.improve_near(number, distance + cost as u32, from) {
                            queues[cost as usize].push_back((next, number));
                        }
                    });
                }
                queues.swap(0, 1);
                distance += 1;
            }
            paths
        })
    }
}

/// A state, and the way that its moves will give.
type Waiting<S> = (<S as Space>::State, Way);
