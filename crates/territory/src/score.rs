//! The output, and the only rule for who wins.

use std::fmt;

/// How many cells each player ends with. It prints as the judge's two lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    cells: Vec<usize>,
}

impl Score {
    /// A score from A's, B's and the other players' cell counts.
    pub fn new(cells: Vec<usize>) -> Self {
        Score { cells }
    }

    /// The player with the most cells, unless that count is shared.
    pub fn winner(&self) -> Option<usize> {
        let most = self.cells.iter().max()?;
        let mut leaders = (0..self.cells.len()).filter(|&player| self.cells[player] == *most);
        leaders.next().filter(|_| leaders.next().is_none())
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts: Vec<String> = self.cells.iter().map(usize::to_string).collect();
        writeln!(f, "{}", counts.join(" "))?;
        match self.winner() {
            Some(player) => write!(f, "{}", letter(player)),
            None => write!(f, "Draw"),
        }
    }
}

/// A player's name: `A` for player 0, up to `Z` for player 25.
pub fn letter(player: usize) -> char {
    ('A'..='Z').nth(player).unwrap_or('?')
}
