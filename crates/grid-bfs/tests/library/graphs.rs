//! `Search` against Bellman-Ford, on tiny graphs with zero costs, self-loops and repeated starts.

use fastrand::Rng;
use grid_bfs::{Paths, Search};

struct RandomGraph {
    edges: Vec<Vec<(usize, u64)>>,
    starts: Vec<usize>,
    goals: Vec<usize>,
}

impl RandomGraph {
    fn random(rng: &mut Rng, size: usize, cost: impl Fn(&mut Rng) -> u64) -> Self {
        let some = |rng: &mut Rng, most| -> Vec<usize> {
            (0..rng.usize(..=most)).map(|_| rng.usize(..size)).collect()
        };
        let edges = (0..size).map(|_| some(rng, 4).iter().map(|&to| (to, cost(rng))).collect());
        RandomGraph { edges: edges.collect(), starts: some(rng, 3), goals: some(rng, 2) }
    }

    fn bellman_ford(&self) -> Vec<Option<u64>> {
        let size = self.edges.len();
        let mut best: Vec<_> = (0..size).map(|v| self.starts.contains(&v).then_some(0)).collect();
        for from in (0..size).cycle().take(size * size) {
            for &(to, cost) in &self.edges[from] {
                best[to] = best[from].map(|here| here + cost).into_iter().chain(best[to]).min();
            }
        }
        best
    }

    fn cost_of(&self, path: &[usize]) -> u64 {
        let cheapest = |pair: &[usize]| {
            let parallel = self.edges[pair[0]].iter().filter(|edge| edge.0 == pair[1]);
            parallel.map(|edge| edge.1).min().expect("a path follows edges")
        };
        path.windows(2).map(cheapest).sum()
    }

    fn check(&self, found: FoundPaths) {
        let best = self.bellman_ford();
        let horizon = self.goals.iter().filter_map(|&goal| best[goal]).min();
        assert_eq!(found.goal.map(|goal| goal.1), horizon);
        assert!(found.goal.is_none_or(|(v, d)| self.goals.contains(&v) && best[v] == Some(d)));
        for (vertex, (distance, parent, path)) in found.vertices.into_iter().enumerate() {
            let may_be_missed = best[vertex] == horizon && found.goal.unzip().0 != Some(vertex);
            let expected = best[vertex].filter(|&d| horizon.is_none_or(|most| d <= most));
            assert!(distance == expected || may_be_missed && distance.is_none());
            assert_eq!(path.as_deref().map(|path| self.cost_of(path)), distance);
            assert_eq!(parent, path.iter().flatten().rev().nth(1).copied());
            assert!(path.is_none_or(|p| self.starts.contains(&p[0]) && p.ends_with(&[vertex])));
            let listed = found.reached.iter().filter(|entry| entry.0 == vertex);
            assert!(listed.map(|entry| entry.1).eq(distance));
        }
    }
}

/// A vertex's distance, parent and path.
type Answers = (Option<u64>, Option<usize>, Option<Vec<usize>>);

struct FoundPaths {
    vertices: Vec<Answers>,
    reached: Vec<(usize, u64)>,
    goal: Option<(usize, u64)>,
}

/// Runs one search with a table and with hashing. Their results differ in type, hence a macro.
macro_rules! check_both {
    ($graph:ident, $method:ident, $moves:expr) => {
        check_both!(
            $graph,
            $method,
            $moves,
            Search::new($graph.edges.len(), $graph.starts.clone())
        );
        check_both!($graph, $method, $moves, Search::hashed($graph.starts.clone()));
    };
    ($graph:ident, $method:ident, $moves:expr, $search:expr) => {
        let paths = $search.until(|vertex| $graph.goals.contains(vertex)).$method($moves);
        let answers = |vertex| (paths.distance(vertex), paths.parent(vertex), paths.path(vertex));
        let vertices = (0..$graph.edges.len()).map(answers).collect();
        $graph.check(FoundPaths { vertices, reached: paths.iter().collect(), goal: paths.goal() });
    };
}

fn graphs(cost: impl Fn(&mut Rng) -> u64) -> impl Iterator<Item = RandomGraph> {
    let mut rng = Rng::with_seed(1);
    // A few larger ones fill the queues.
    (0..20_000).map(move |n| {
        RandomGraph::random(&mut rng, if n % 200 == 0 { 150 } else { 1 + n % 9 }, &cost)
    })
}

#[test]
fn breadth_first_search_finds_shortest_paths() {
    for graph in graphs(|_| 1) {
        check_both!(graph, bfs, |&from| graph.edges[from].iter().map(|edge| edge.0));
    }
}

#[test]
fn zero_one_search_finds_shortest_paths() {
    for graph in graphs(|rng| rng.u64(0..=1)) {
        check_both!(graph, zero_one, |&from| graph.edges[from].clone());
    }
}

#[test]
fn dijkstra_finds_shortest_paths_with_costs_of_every_size() {
    for most in [3, 200, 10_000] {
        for graph in graphs(|rng| rng.u64(..most)) {
            check_both!(graph, dijkstra, |&from| graph.edges[from].clone());
        }
    }
    // Sums on both sides of 2³², where the table changes how it stores them.
    for graph in graphs(|rng| rng.u64(..3) + rng.u64(..2) * ((1 << 32) - 4)) {
        check_both!(graph, dijkstra, |&from| graph.edges[from].clone());
    }
    for graph in graphs(|rng| rng.u64(..) >> rng.u32(6..64)) {
        check_both!(graph, dijkstra, |&from| graph.edges[from].clone());
    }
}

fn line(costs: &[u64]) -> Paths<usize> {
    Search::new(costs.len() + 1, [0]).dijkstra(|&at| costs.get(at).map(|&cost| (at + 1, cost)))
}

#[test]
fn a_distance_may_use_all_64_bits() {
    assert_eq!(line(&[1 << 63, (1 << 63) - 1, 0]).distance(3), Some(u64::MAX));
}

#[test]
#[should_panic(expected = "too large for a u64")]
fn a_sum_of_costs_does_not_wrap() {
    line(&[1 << 63, 1 << 63]);
}

#[test]
fn a_very_long_path_needs_no_call_stack() {
    assert_eq!(line(&vec![2; 500_000]).path(500_000), Some((0..=500_000).collect()));
}

#[test]
#[should_panic(expected = "costs 2: use dijkstra")]
fn zero_one_search_refuses_other_costs() {
    Search::new(2, [0]).zero_one(|_| [(1, 2)]);
}

#[test]
fn every_part_of_a_state_is_kept_apart() {
    let states: Vec<_> = (0..24).map(|n| ((n % 2, n / 2 % 3), n / 6)).collect();
    let after = |state: &_| states.iter().skip_while(|&other| other != state).nth(1).copied();
    let paths = Search::new(((2, 3), 4), [((0, 0), 0)]).bfs(after);
    assert_eq!(paths.path(((1, 2), 3)), Some(states));
    assert_eq!(paths.distance(((0, 3), 0)), None);
}

#[test]
#[should_panic(expected = "the state (0, 3) is outside a search of size (2, 3)")]
fn a_move_does_not_run_into_the_next_row() {
    Search::new((2, 3), [(0, 0)]).bfs(|&(row, col)| [(row, col + 1)]);
}

#[test]
#[should_panic(expected = "use Search::hashed")]
fn too_large_a_table_is_refused() {
    let _ = Search::new((usize::MAX, 2), []);
}

/// This fails to compile if a cost can be anything but a `u64`.
#[test]
fn a_cost_needs_no_type() {
    let small = Search::new(2, [0]).dijkstra(|_| [(1, 7_u8.into())]);
    let large = Search::new(2, [0]).dijkstra(|_| [(1, 1 << 40)]);
    assert_eq!((small.distance(1).unwrap().pow(2), large.distance(1)), (49, Some(1 << 40)));
}

/// 0 leads to 1..=5000, more than the queue has room for, and each of those leads 5000 further.
#[test]
fn the_move_that_is_listed_first_is_followed_first() {
    for goal in [10, 5000] {
        let moves = |&from: &usize| match from {
            0 => (1..goal).rev().collect(),
            1..=3 => vec![goal],
            _ => vec![],
        };
        assert_eq!(Search::new(goal + 1, [0]).bfs(moves).path(goal), Some(vec![0, 3, goal]));
        assert_eq!(Search::hashed([0]).bfs(moves).path(goal), Some(vec![0, 3, goal]));
    }
}

#[test]
fn a_state_may_have_very_many_moves() {
    let moves = |&from: &usize| match from {
        0 => (1..=5000).rev().chain(1..=5000).collect(),
        1..=5000 => vec![from + 5000, 0],
        _ => vec![],
    };
    let (table, hashed) = (Search::new(10_002, [0]).bfs(moves), Search::hashed([0]).bfs(moves));
    for middle in 1..=5000 {
        let path = Some(vec![0, middle, middle + 5000]);
        assert_eq!([table.path(middle + 5000), hashed.path(middle + 5000)], [path.clone(), path]);
        assert_eq!([table.distance(middle + 5000), hashed.distance(middle + 5000)], [Some(2); 2]);
    }
    assert_eq!(table.distance(10_001), None);
}
