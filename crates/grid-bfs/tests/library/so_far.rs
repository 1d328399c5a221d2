//! Searches whose moves see the distance so far, each against a brute force with no queue.

use fastrand::Rng;
use grid_bfs::{FOUR_WAYS, Grid, Pos, Search};

/// It leaves `from` at each multiple of `every`.
struct Train {
    from: usize,
    to: usize,
    every: u64,
    ride: u64,
}

/// Lets the clock run, and sends someone on every train from a town that has been reached.
fn arrivals_by_the_clock(towns: usize, trains: &[Train], start: u64) -> Vec<Option<u64>> {
    let mut arrivals = vec![None; towns];
    arrivals[0] = Some(start);
    for now in start..start + 12 * towns as u64 {
        for train in trains.iter().filter(|train| now % train.every == 0) {
            if arrivals[train.from].is_some_and(|time| time <= now) {
                let known = arrivals[train.to].unwrap_or(u64::MAX);
                arrivals[train.to] = Some(known.min(now + train.ride));
            }
        }
    }
    arrivals
}

#[test]
fn a_timetable_gives_the_earliest_arrivals() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..3000 {
        let (towns, start, count) = (rng.usize(1..8), rng.u64(..9), rng.usize(..14));
        let train = |_| {
            let (from, to) = (rng.usize(..towns), rng.usize(..towns));
            Train { from, to, every: rng.u64(1..7), ride: rng.u64(1..7) }
        };
        let trains: Vec<Train> = (0..count).map(train).collect();
        let arrival = |train: &Train, now: u64| now.next_multiple_of(train.every) + train.ride;
        let paths = Search::hashed([0, 0]).dijkstra_from(start, |&town, now| {
            let leaving = trains.iter().filter(move |train| train.from == town);
            leaving.map(move |train| (train.to, arrival(train, now)))
        });
        let expected = arrivals_by_the_clock(towns, &trains, start);
        for town in 0..towns {
            assert_eq!(paths.distance(town), expected[town]);
            assert_eq!(paths.parent(town).is_some(), town != 0 && expected[town].is_some());
            let Some(before) = paths.parent(town) else { continue };
            let mut rides = trains.iter().filter(|train| (train.from, train.to) == (before, town));
            let now = expected[before].unwrap();
            assert!(rides.any(|train| Some(arrival(train, now)) == expected[town]));
        }
    }
}

#[test]
fn decimals_and_pairs_compare_in_order_and_stop_at_the_goal() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..3000 {
        let (size, count) = (rng.usize(1..8), rng.usize(..16));
        // Quarters add up exactly, so there are true ties for the second part to break.
        let road = |_| (rng.usize(..size), rng.usize(..size), f64::from(rng.u8(..5)) / 4.0);
        let roads: Vec<_> = (0..count).map(road).collect();
        let mut best = vec![(f64::INFINITY, 0); size];
        best[0] = (0.0, 0);
        for &(from, to, length) in roads.iter().cycle().take(size * count) {
            let through = (best[from].0 + length, best[from].1 + 1);
            best[to] = if through < best[to] { through } else { best[to] };
        }

        let goal = rng.usize(..size);
        let search = Search::new(size, [0]).until(|&town| town == goal);
        let paths = search.dijkstra_from((0.0, 0), |&town, (km, used)| {
            let leaving = roads.iter().filter(move |road| road.0 == town);
            leaving.map(move |&(_, to, length)| (to, (km + length, used + 1)))
        });
        assert_eq!(paths.goal(), best[goal].0.is_finite().then_some((goal, best[goal])));
        for (town, total) in paths.iter() {
            assert!(total == best[town] && total <= best[goal]);
            assert_eq!(paths.path(town).unwrap().len(), total.1 + 1);
        }
        assert!((0..size).all(|town| best[town] >= best[goal] || paths.distance(town).is_some()));
    }
}

fn line(step: f64) {
    Search::new(2, [0]).dijkstra_from(1.0, |_, so_far| [(1, so_far + step)]);
}

#[test]
#[should_panic(expected = "from 1.0 to 0.5, but it must not go down")]
fn a_total_may_not_go_down() {
    line(-0.5);
}

#[test]
#[should_panic(expected = "from 1.0 to NaN")]
fn a_total_may_not_be_nan() {
    line(f64::NAN);
}

/// A stroke goes up to `reach` cells in a line, over water. Tries every stroke until none helps.
fn strokes_by_relaxing(water: &Grid<bool>, reach: usize) -> Grid<Option<u64>> {
    let is_stroke = |a: Pos, b: Pos| {
        let (rows, cols) = (a.0.min(b.0)..=a.0.max(b.0), a.1.min(b.1)..=a.1.max(b.1));
        (a.0 == b.0 || a.1 == b.1)
            && a.0.abs_diff(b.0) + a.1.abs_diff(b.1) <= reach
            && rows.into_iter().all(|row| cols.clone().all(|col| water[(row, col)]))
    };
    let cells: Vec<Pos> = water.positions().collect();
    let (mut best, mut before) = (water.map(|_| None), water.map(|_| None));
    best[(0, 0)] = Some(0);
    while best != before {
        before = best.clone();
        for &from in &cells {
            let Some(strokes) = before[from] else { continue };
            for &to in cells.iter().filter(|&&to| is_stroke(from, to)) {
                best[to].get_or_insert(strokes + 1);
            }
        }
    }
    best
}

/// Gives the strokes to each cell, and how many moves were listed.
fn strokes_by_pruning(water: &Grid<bool>, reach: usize) -> (Grid<Option<u64>>, usize) {
    let mut listed = 0;
    let paths = Search::new(water.size(), [(0, 0)]).bfs_with(|&pos, so_far, found| {
        assert_eq!(found.distance(pos), Some(so_far));
        let is_open = |&next: &Pos| water[next] && found.distance(next).is_none_or(|d| d > so_far);
        let mut stops = Vec::new();
        for step in FOUR_WAYS {
            stops.extend(water.ray(pos, step).take(reach).take_while(is_open));
        }
        listed += stops.len();
        stops
    });
    (Grid::from_fn(water.height(), water.width(), |pos| paths.distance(pos)), listed)
}

#[test]
fn a_skater_takes_the_fewest_strokes_by_pruning_and_by_pairs() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..2000 {
        let (height, width, reach) = (rng.usize(1..7), rng.usize(1..7), rng.usize(1..5));
        let water = Grid::from_fn(height, width, |pos| pos == (0, 0) || rng.u8(..4) > 0);
        let expected = strokes_by_relaxing(&water, reach);
        assert_eq!(strokes_by_pruning(&water, reach).0, expected);

        // A state is a cell and a direction. A total is the strokes, and the cells of the last.
        let search = Search::new((water.size(), 4), [((0, 0), 0)]);
        let paths = search.dijkstra_from((0, reach), |&(pos, facing), (strokes, gone)| {
            let water = &water;
            (0..4).filter_map(move |way| {
                let next = water.ray(pos, FOUR_WAYS[way]).next().filter(|&next| water[next])?;
                let glides = way == facing && gone < reach;
                Some(((next, way), if glides { (strokes, gone + 1) } else { (strokes + 1, 1) }))
            })
        });
        for pos in water.positions() {
            let best = (0..4).filter_map(|way| paths.distance((pos, way))).min();
            assert_eq!(best.map(|(strokes, _)| strokes), expected[pos]);
        }
    }
}

#[test]
fn pruning_lists_each_cell_at_most_once_from_each_side() {
    let (strokes, listed) = strokes_by_pruning(&Grid::filled(200, 200, true), 1000);
    assert_eq!(strokes[(199, 199)], Some(2));
    assert!(listed <= 4 * 200 * 200, "{listed} moves");
}
