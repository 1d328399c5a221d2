//! Every search against repeated relaxation, which uses no queue.

use fastrand::Rng;
use grid_bfs::{
    BitGrid, FOUR_WAYS, Frontier, Grid, Pos, Search, distances, maze_paths, nearest_sources,
};

fn random_grid(rng: &mut Rng, max_side: usize) -> Grid<u8> {
    let walls = rng.u8(..50);
    let size = Grid::filled(rng.usize(1..=max_side), rng.usize(1..=max_side), ());
    size.map(|()| if rng.u8(..100) < walls { b'#' } else { b'.' })
}

fn random_pos(rng: &mut Rng, grid: &Grid<u8>) -> Pos {
    (rng.usize(..grid.height()), rng.usize(..grid.width()))
}

fn relax(grid: &Grid<u8>, source: Pos) -> Grid<Option<usize>> {
    let mut best = grid.map(|_| None::<usize>);
    best[source] = Some(0);
    loop {
        let before = best.clone();
        for ((r, c), _) in grid.iter().filter(|&(_, &cell)| cell == b'.') {
            let around = [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))];
            let through = around.iter().filter_map(|&pos| *before.get(pos)?).map(|d| d + 1);
            best[(r, c)] = through.chain(before[(r, c)]).min();
        }
        if best == before {
            return best;
        }
    }
}

#[test]
fn the_nearest_source_is_found_and_the_earlier_wins_ties() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..2000 {
        let grid = random_grid(&mut rng, 7);
        let sources: Vec<Pos> = (0..rng.usize(..5)).map(|_| random_pos(&mut rng, &grid)).collect();
        let alone: Vec<_> = sources.iter().map(|&source| relax(&grid, source)).collect();
        let nearest = nearest_sources(&grid, sources.clone(), |&cell| cell == b'.');
        let steps = distances(&grid, sources, |&cell| cell == b'.');
        for (pos, _) in grid.iter() {
            let best = alone.iter().enumerate().filter_map(|(i, d)| Some((d[pos]?, i))).min();
            assert_eq!(nearest[pos].map(|n| (n.distance, n.source)), best);
            assert_eq!(steps[pos], best.map(|(distance, _)| distance));
        }
    }
}

#[test]
fn a_frontier_takes_one_distance_a_step() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..200 {
        let grid = random_grid(&mut rng, 34);
        let start = random_pos(&mut rng, &grid);
        let expected = relax(&grid, start);
        let mut free = BitGrid::new(grid.height(), grid.width());
        grid.rows().enumerate().for_each(|(row, cells)| free.set_row(row, cells, b'.'));
        let start = free.cell(start);
        let mut frontier = Frontier::new(&mut free, start);
        for step in 1.. {
            let moved = frontier.advance(&mut free);
            let taken = |pos: Pos| expected[pos].is_some_and(|distance| distance <= step);
            assert_eq!(moved, expected.find(&Some(step)).is_some());
            assert_eq!(frontier.cells(), grid.iter().filter(|&(pos, _)| taken(pos)).count());
            for (pos, &cell) in grid.iter() {
                assert_eq!(free.contains(pos), cell == b'.' && !taken(pos));
            }
            if !moved {
                break;
            }
        }
    }
}

#[test]
fn a_row_of_bits_tells_every_byte_apart() {
    let bytes: Vec<u8> = (0..=255).chain([0, 255, 128]).collect();
    let mut set = BitGrid::new(1, bytes.len());
    for member in 0..=255 {
        set.set_row(0, &bytes, member);
        for col in 0..bytes.len() + 9 {
            assert_eq!(set.contains((0, col)), bytes.get(col) == Some(&member));
        }
    }
}

#[test]
fn a_cell_takes_its_four_neighbours_across_tile_edges() {
    let grid = Grid::filled(17, 24, b'.');
    let mut all = BitGrid::new(17, 24);
    grid.rows().enumerate().for_each(|(row, cells)| all.set_row(row, cells, b'.'));
    for (pos, _) in grid.iter() {
        let (mut free, mut taken) = (all.clone(), Vec::new());
        free.take_neighbours(all.cell(pos), |cell| taken.push(all.pos(cell)));
        taken.sort();
        assert!(grid.neighbours(pos).eq(taken.iter().copied()));
        assert!(grid.iter().all(|(other, _)| free.contains(other) != taken.contains(&other)));
    }
}

#[test]
fn distances_asks_only_about_cells_that_it_comes_to() {
    let mut asked = String::new();
    distances(&Grid::from_rows(["Sab#c".chars()]).unwrap(), [(0, 0)], |&cell| {
        asked.push(cell);
        cell != '#'
    });
    assert_eq!(asked, "ab#");
}

#[test]
fn wide_layers_outgrow_the_first_queue() {
    let grid = Grid::filled(300, 200, ());
    let steps = distances(&grid, [(140, 90)], |_| true);
    let paths = maze_paths(&grid, [(140, 90)], &FOUR_WAYS, |_| true);
    let costs = Search::new(grid.size(), [(140, 90)])
        .dijkstra(|&pos| grid.neighbours(pos).map(|next| (next, 70)));
    for pos in grid.positions() {
        let straight = pos.0.abs_diff(140) + pos.1.abs_diff(90);
        assert_eq!(steps[pos], Some(straight));
        assert_eq!(paths.distance(pos), Some(straight as u64));
        assert_eq!(costs.distance(pos), Some(straight as u64 * 70));
    }
}

#[test]
fn the_searches_agree_among_walls_on_a_board_that_refills_their_queues() {
    let mut rng = Rng::with_seed(3);
    let grid = Grid::from_fn(120, 130, |_| if rng.u8(..4) == 0 { b'#' } else { b'.' });
    let expected = relax(&grid, (60, 60));
    assert!(expected.iter().filter(|(_, steps)| steps.is_some()).count() > 10_000);
    let paths = maze_paths(&grid, [(60, 60)], &FOUR_WAYS, |&cell| cell == b'.');
    let search = Search::new(grid.size(), [(60, 60)])
        .bfs(|&pos| grid.neighbours(pos).filter(|&next| grid[next] == b'.'));
    assert_eq!(distances(&grid, [(60, 60)], |&cell| cell == b'.'), expected);
    for (pos, steps) in expected.iter() {
        assert_eq!([paths.distance(pos), search.distance(pos)], [steps.map(|n| n as u64); 2]);
    }
}
