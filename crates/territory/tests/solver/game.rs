//! The rules taken literally, sharing no code with the solvers, and random boards to play them on.

use fastrand::Rng;

pub type BoardRows = Vec<Vec<u8>>;

#[derive(Clone, Debug)]
pub struct Game {
    pub rows: BoardRows,
    pub players: u8,
    pub first: u8,
}

impl Game {
    /// Up to half walls, and up to `max_players` as room allows. It needs two cells at least.
    pub fn random(rng: &mut Rng, height: usize, width: usize, max_players: u8) -> Game {
        let walls = rng.u8(..50).saturating_sub(10);
        let mut cells: Vec<u8> =
            (0..height * width).map(|_| if rng.u8(..100) < walls { b'#' } else { b'.' }).collect();
        let players = rng.usize(2..=cells.len().min(max_players.into())) as u8;
        (0..players).for_each(|player| cells[usize::from(player)] = b'A' + player);
        rng.shuffle(&mut cells);
        let rows = cells.chunks(width).map(<[u8]>::to_vec).collect();
        Game { rows, players, first: rng.u8(..players) }
    }

    pub fn input(&self) -> String {
        let (height, width) = (self.rows.len(), self.rows[0].len());
        format!("{height} {width}\n{}\n{}\n", char::from(b'A' + self.first), text(&self.rows))
    }

    /// The board at the start, and after each turn up to the last that takes a cell.
    pub fn history(&self) -> Vec<BoardRows> {
        let mut history = vec![self.rows.clone()];
        let mut passes = 0;
        for player in (b'A'..b'A' + self.players).cycle().skip(self.first.into()) {
            let before = &history[history.len() - 1];
            let owns =
                |y: usize, x: usize| before.get(y).and_then(|row| row.get(x)) == Some(&player);
            let mut after = before.clone();
            for (y, row) in after.iter_mut().enumerate() {
                for (x, cell) in row.iter_mut().enumerate() {
                    let (up, left) = (y.wrapping_sub(1), x.wrapping_sub(1));
                    let is_beside =
                        || owns(up, x) || owns(y + 1, x) || owns(y, left) || owns(y, x + 1);
                    if *cell == b'.' && is_beside() {
                        *cell = player;
                    }
                }
            }
            passes = if after == *before { passes + 1 } else { 0 };
            history.push(after);
            if passes == self.players {
                break;
            }
        }
        history.truncate(history.len() - usize::from(passes));
        history
    }

    pub fn counts(&self, rows: &BoardRows) -> Vec<usize> {
        let count = |player| rows.iter().flatten().filter(|&&cell| cell == b'A' + player).count();
        (0..self.players).map(count).collect()
    }

    pub fn answer(&self) -> String {
        let counts = self.counts(&self.history().pop().unwrap());
        let top = counts.iter().max().unwrap();
        let leaders: String =
            ('A'..).zip(&counts).filter(|(_, cells)| *cells == top).map(|(name, _)| name).collect();
        let counts: Vec<String> = counts.iter().map(usize::to_string).collect();
        format!("{}\n{}", counts.join(" "), if leaders.len() == 1 { &leaders } else { "Draw" })
    }
}

pub fn text(rows: &BoardRows) -> String {
    String::from_utf8(rows.join(&b'\n')).unwrap()
}
