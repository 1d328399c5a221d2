//! `--explain` against the literal simulation.

use std::process::Command;

use fastrand::Rng;
use itertools::Itertools;
use rstest::rstest;
use test_kit::Run;

use crate::TERRITORY;
use crate::game::{Game, text};

#[test]
fn each_turn_is_the_simulations() {
    let mut rng = Rng::with_seed(1);
    for max_players in [2, 4].repeat(100) {
        let (height, width) = (rng.usize(1..=6), rng.usize(2..=7));
        let game = Game::random(&mut rng, height, width, max_players);
        let history = game.history();
        let mut expected = Vec::new();
        let mut distances = [0; 4];
        for (index, (before, after)) in history.iter().tuple_windows().enumerate() {
            let player = (usize::from(game.first) + index) % usize::from(game.players);
            let gained = game.counts(after)[player] - game.counts(before)[player];
            distances[player] += usize::from(gained > 0);
            let (name, distance) = (char::from(b'A' + player as u8), distances[player]);
            let event = match gained {
                0 => format!("passes at distance {distance}"),
                1 => format!("reaches distance {distance} and gains 1 cell"),
                _ => format!("reaches distance {distance} and gains {gained} cells"),
            };
            let score = ('A'..)
                .zip(game.counts(after))
                .map(|(name, cells)| format!("{name} {cells}"))
                .join(", ");
            let lower_if_new = |(old, new): (char, char)| {
                if old == new { new } else { new.to_ascii_lowercase() }
            };
            let board: String =
                text(before).chars().zip(text(after).chars()).map(lower_if_new).collect();
            expected.push(format!("Turn {}: {name} {event}. Score: {score}\n{board}", index + 1));
        }
        let last = text(&history[history.len() - 1]);
        expected.push(format!("Nobody can move. The final board:\n{last}"));
        expected.push(format!("{}\n", game.answer()));

        let replay = TERRITORY.run(&["--explain"], game.input()).success();
        assert_eq!(replay.split("\n\n").skip(1).collect_vec(), expected, "{}", game.input());
    }
}

#[rstest]
fn a_large_game_is_summarised(
    #[values("distance", "layers", "parity", "tiles")] variant: &str,
    #[values((1, 300), (60, 60), (90, 70))] size: (usize, usize),
) {
    let game = Game::random(&mut Rng::with_seed(2), size.0, size.1, 3);
    let summary = TERRITORY.run(&["--explain", "--variant", variant], game.input()).success();
    assert!(summary.lines().count() <= 200 && summary.contains("--picture"), "{summary}");
    assert!(summary.contains(&format!("Turn {}: ", game.history().len() - 1)), "{summary}");
    assert!(summary.ends_with(&format!("\n\n{}\n", game.answer())), "{summary}");
}

#[rstest]
#[case::pipe(&[], false)]
#[case::forced(&["CLICOLOR_FORCE"], true)]
#[case::no_color(&["CLICOLOR_FORCE", "NO_COLOR"], false)]
fn colour_is_only_where_it_is_wanted(#[case] variables: &[&str], #[case] coloured: bool) {
    let mut command = Command::new(TERRITORY.0);
    command.arg("--explain").env_clear().envs(variables.iter().map(|name| (name, "1")));
    assert_eq!(Run::of(&mut command, "1 3\nA\nA.B\n").success().contains('\x1b'), coloured);
}

#[test]
fn no_two_players_share_a_terminal_colour() {
    let mut command = Command::new(TERRITORY.0);
    command.arg("--explain").env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR");
    let board = format!("1 26\nA\n{}\n", ('A'..='Z').join(""));
    let replay = Run::of(&mut command, board).success();
    let colours = replay.split("\x1b[38;5;").skip(1).filter_map(|rest| rest.split('m').next());
    assert_eq!(colours.unique().count(), 26, "{replay:?}");
}
