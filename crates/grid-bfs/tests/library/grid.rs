use grid_bfs::{Grid, RaggedRow};

fn letters() -> Grid<char> {
    Grid::from_rows(["abc", "dbf"].map(str::chars)).unwrap()
}

#[test]
fn positions_are_row_then_column() {
    let grid = letters();
    assert_eq!((grid.height(), grid.width()), (2, 3));
    assert_eq!(grid[(1, 0)], 'd');
    assert_eq!(grid.iter().nth(2), Some(((0, 2), &'c')));
    assert_eq!(grid.find(&'b'), Some((0, 1)));
    assert_eq!(grid.find(&'z'), None);
}

#[test]
fn access_off_the_grid_gives_none() {
    let mut grid = letters();
    for pos in [(0, 3), (2, 0), (usize::MAX, usize::MAX)] {
        assert_eq!(grid.get(pos), None);
        assert_eq!(grid.get_mut(pos), None);
    }
}

#[test]
#[should_panic(expected = "(0, 3) is off a grid of 2 x 3")]
fn an_index_does_not_run_into_the_next_row() {
    let _ = letters()[(0, 3)];
}

#[test]
fn a_ragged_row_is_named() {
    let error = Grid::from_rows(["ab", "cd", "e"].map(str::chars)).unwrap_err();
    assert_eq!(error, RaggedRow { row: 2, expected: 2, found: 1 });
}

#[test]
fn neighbours_stop_at_the_edges() {
    assert!(letters().neighbours((0, 0)).eq([(0, 1), (1, 0)]));
    assert!(letters().neighbours((1, 1)).eq([(0, 1), (1, 0), (1, 2)]));
}

#[test]
fn display_pads_each_cell() {
    let grid = Grid::from_rows([[1, 20], [3, 4]]).unwrap();
    assert_eq!(format!("{:3}", grid.map(|n| n * 2)), "  2 40\n  6  8");
}

#[test]
fn a_grid_may_have_no_cells() {
    let grid = Grid::filled(2, 0, 'x');
    assert_eq!((grid.rows().count(), grid.iter().count()), (2, 0));
}

#[test]
fn no_step_wraps_onto_the_grid() {
    for pos in [(usize::MAX, 0), (0, usize::MAX)] {
        assert_eq!(letters().neighbours(pos).next(), None);
        assert_eq!(letters().neighbours(pos).count(), 0);
    }
    assert_eq!(letters().ray((0, usize::MAX), (0, 1)).next(), None);
}
