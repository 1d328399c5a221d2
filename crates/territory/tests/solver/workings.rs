//! The values that `--explain` shows from inside each variant, on games small enough to follow.

use rstest::rstest;

use crate::TERRITORY;

/// B moves first and gains 1, 1 and 0 cells. A gains 1, and is then shut in.
const GAME: &str = "1 5\nB\nA...B\n";

#[rstest]
#[case("distance", "count = ", &[
    "count = 1: expand n = 0; the front now has n = 1, and 1 / 2 < 1, so the turn ends",
    "count = 2: expand n = 1; the front now has n = 2, and 2 / 2 < 2, so the turn ends",
    "count = 3: expand n = 1; the front now has n = 2, and 3 / 2 < 2, so the turn ends",
])]
#[case("layers", "Queue", &[
    "Queue length 1: expand that many. Queue lengths now: A 1, B 1",
    "Queue length 1: expand that many. Queue lengths now: A 1, B 1",
    "Queue length 1: expand that many. Queue lengths now: A 1, B 1",
])]
#[case("parity", "1 ", &["1 . . . 0", "1 . . 2 0", "1 3 . 2 0", "1 3 4 2 0"])]
fn a_short_game(#[case] variant: &str, #[case] start: &str, #[case] expected: &[&str]) {
    assert_eq!(lines(variant, GAME, start), expected);
}

/// A is walled in from the start. B gains 2 cells, and then 2 more.
const WALLED_IN: &str = "2 4\nA\nA#B.\n#...\n";

#[rstest]
#[case("distance", "count = ", &[
    "count = 0: expand n = 0, which empties the queue, so the turn ends",
    "count = 1: expand n = 0; the front now has n = 1, and 1 / 2 < 1, so the turn ends",
    "count = 2: the queue is empty, so the turn ends",
    "count = 3: expand n = 1; the front now has n = 2, and 3 / 2 < 2, so the turn ends",
])]
#[case("layers", "Queue", &[
    "Queue length 1: expand that many. Queue lengths now: A 0, B 1",
    "Queue length 1: expand that many. Queue lengths now: A 0, B 2",
    "Queue length 0: expand that many. Queue lengths now: A 0, B 2",
    "Queue length 2: expand that many. Queue lengths now: A 0, B 2",
])]
#[case("parity", "# ", &["# . . .", "# . . .", "# . 3 .", "# . 3 .", "# 5 3 5"])]
fn a_game_with_passes(#[case] variant: &str, #[case] start: &str, #[case] expected: &[&str]) {
    assert_eq!(lines(variant, WALLED_IN, start), expected);
}

fn lines(variant: &str, game: &str, start: &str) -> Vec<String> {
    let replay = TERRITORY.run(&["--explain", "--variant", variant], game).success();
    let (turns, _) = replay.split_once("Nobody can move").unwrap();
    turns.lines().filter(|line| line.starts_with(start)).map(String::from).collect()
}
