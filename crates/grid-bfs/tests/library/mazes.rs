//! `maze_paths` and `components` against Bellman-Ford, with all kinds of steps.

use fastrand::Rng;
use grid_bfs::{EIGHT_WAYS, FOUR_WAYS, Grid, Pos, components, maze_paths};

type Offset = (isize, isize);

fn random_maze(rng: &mut Rng) -> (Grid<bool>, Vec<Offset>) {
    let walls = rng.u8(..70);
    let free = Grid::from_fn(rng.usize(..6), rng.usize(..6), |_| rng.u8(..100) >= walls);
    let part =
        |rng: &mut Rng| rng.choice([-5, -2, -1, 0, 0, 1, 2, 3, isize::MIN, isize::MAX]).unwrap();
    let steps = match rng.u8(..4) {
        0 => FOUR_WAYS.to_vec(),
        1 => EIGHT_WAYS.to_vec(),
        _ => (0..rng.u8(..12)).map(|_| (part(rng), part(rng))).collect(),
    };
    (free, steps)
}

/// Every step onto a free cell, found by trying all pairs of cells.
fn arrows(free: &Grid<bool>, steps: &[Offset]) -> Vec<(Pos, Pos)> {
    let pairs = free.positions().flat_map(|from| free.positions().map(move |to| (from, to)));
    let gap = |from: usize, to: usize| to as isize - from as isize;
    pairs.filter(|&(a, b)| free[b] && steps.contains(&(gap(a.0, b.0), gap(a.1, b.1)))).collect()
}

/// Lowers the end of each arrow to its beginning plus `cost`, until nothing can change.
fn bellman_ford(best: &mut Grid<Option<u64>>, arrows: &[(Pos, Pos)], cost: u64) {
    for _ in best.positions() {
        for &(from, to) in arrows {
            best[to] = best[from].map(|here| here + cost).into_iter().chain(best[to]).min();
        }
    }
}

#[test]
fn a_maze_has_shortest_paths_by_any_steps() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..20_000 {
        let (free, steps) = random_maze(&mut rng);
        let cells: Vec<Pos> = free.positions().collect();
        let starts: Vec<Pos> =
            (0..rng.u8(..4)).filter_map(|_| rng.choice(&cells).copied()).collect();
        let arrows = arrows(&free, &steps);
        let mut best =
            Grid::from_fn(free.height(), free.width(), |pos| starts.contains(&pos).then_some(0));
        bellman_ford(&mut best, &arrows, 1);

        let paths = maze_paths(&free, starts.clone(), &steps, |&free| free);
        assert!(paths.iter().eq(best.iter().filter_map(|(pos, &d)| Some((pos, d?)))));
        assert_eq!(paths.distance((0, free.width())), None);
        for pos in cells {
            let path = paths.path(pos);
            assert_eq!(paths.distance(pos), best[pos]);
            assert_eq!(path.as_ref().map(|path| path.len() as u64 - 1), best[pos]);
            assert_eq!(paths.parent(pos), path.iter().flatten().rev().nth(1).copied());
            let Some(path) = path else { continue };
            assert!(starts.contains(&path[0]) && path.ends_with(&[pos]));
            assert!(path.windows(2).all(|pair| arrows.contains(&(pair[0], pair[1]))));
        }
    }
}

#[test]
fn components_are_labelled_in_reading_order() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..20_000 {
        let (free, steps) = random_maze(&mut rng);
        let inside = arrows(&free, &steps).into_iter().filter(|&(from, _)| free[from]);
        let links: Vec<_> = inside.flat_map(|(a, b)| [(a, b), (b, a)]).collect();
        // Each member gets the least number in its component.
        let mut numbers = 0..;
        let mut least = free.map(|&free| numbers.next().filter(|_| free));
        bellman_ford(&mut least, &links, 0);
        let members: Vec<u64> = least.iter().filter_map(|(_, &number)| number).collect();
        let firsts: Vec<u64> = (0..numbers.start).filter(|n| members.contains(n)).collect();

        let found = components(&free, &steps, |&free| free);
        let sizes = firsts.iter().map(|first| members.iter().filter(|&n| n == first).count());
        assert_eq!((found.count(), found.sizes()), (firsts.len(), &sizes.collect::<Vec<_>>()[..]));
        for (pos, &first) in least.iter() {
            assert_eq!(found.label(pos).map(|label| firsts[label]), first);
        }
    }
}

#[test]
#[should_panic(expected = "(0, 2) is off the grid")]
fn a_start_must_be_on_the_grid() {
    maze_paths(&Grid::filled(2, 2, ()), [(0, 2)], &FOUR_WAYS, |_| true);
}
