//! Words and boards: random, empty, full, periodic and maze-like.

use fastrand::Rng;

use judge_notation::model::Word;

/// How the words of one list, or the rows of one board, are filled.
#[derive(Clone, Default)]
pub struct Texture {
    arrangement: Arrangement,
    /// The characters to use. On a board, the floor comes first and the wall second.
    letters: Vec<u8>,
    salt: u64,
    spaced: bool,
}

#[derive(Clone, Copy, Default)]
enum Arrangement {
    #[default]
    Random,
    /// The first letter, but for this many cells in 256.
    Scattered(u8),
    Periodic(usize),
    Palindrome,
    /// Like the word before, but perhaps for one character.
    Echo,
    Maze,
    /// One corridor that winds through the whole board.
    Snake,
}

impl Texture {
    pub fn random(word: &Word, common: &[u8]) -> Texture {
        Texture { letters: common.to_vec(), spaced: word.spaced, ..Texture::default() }
    }

    /// `turn` picks the arrangement.
    pub fn pick(rng: &mut Rng, word: &Word, common: &[u8], is_board: bool, turn: u64) -> Texture {
        let mut letters = common.to_vec();
        let is_board = is_board && letters.len() <= 6;
        if is_board && letters.contains(&b'.') {
            letters.sort_by_key(|&c| (c != b'.', c != b'#'));
        } else {
            // With few letters, words repeat and match each other.
            match rng.u8(..4) {
                0 => letters.truncate(rng.usize(2..4)),
                few => {
                    rng.shuffle(&mut letters);
                    letters.truncate(if few == 1 { rng.usize(2..5) } else { letters.len() });
                }
            }
        }
        let arrangement = match (is_board, turn % 11) {
            (_, 0) => Arrangement::Scattered(0),
            (_, 1) => Arrangement::Scattered(rng.u8(4..48)),
            (true, 2 | 7) => Arrangement::Scattered(rng.u8(48..112)),
            (true, 3) => Arrangement::Maze,
            (true, 4) => Arrangement::Snake,
            (true, 5) => Arrangement::Scattered([255, 200][rng.usize(..2)]),
            (true, 9) => Arrangement::Scattered(rng.u8(16..80)),
            (_, 6) => Arrangement::Periodic(rng.usize(2..4)),
            (false, 3) => Arrangement::Palindrome,
            (false, 4 | 9) => Arrangement::Echo,
            _ => Arrangement::Random,
        };
        Texture { arrangement, letters, salt: rng.u64(..), spaced: word.spaced && turn % 3 > 0 }
    }

    /// Word number `row` of its list. `before` is the latest word with the same alphabet.
    pub fn word(&self, rng: &mut Rng, row: usize, len: usize, before: &[u8]) -> Vec<u8> {
        let letters = &self.letters[..];
        let others = &letters[usize::from(letters.len() > 1)..];
        let any = |rng: &mut Rng, from: &[u8]| from[rng.usize(..from.len())];
        let cell = |column: usize| match self.arrangement {
            Arrangement::Scattered(255) => others[0],
            Arrangement::Scattered(share) if rng.u8(..) < share => any(rng, others),
            Arrangement::Periodic(period) => letters[(row + column) % period % letters.len()],
            Arrangement::Echo if before.get(column).is_some_and(|c| letters.contains(c)) => {
                before[column]
            }
            Arrangement::Maze | Arrangement::Snake if self.is_wall(row, column, len) => others[0],
            Arrangement::Scattered(_) | Arrangement::Maze | Arrangement::Snake => letters[0],
            _ => any(rng, letters),
        };
        let mut word: Vec<u8> = (0..len).map(cell).collect();
        if self.spaced && len > 2 {
            word[1..len - 1].iter_mut().filter(|_| rng.u8(..5) == 0).for_each(|cell| *cell = b' ');
        }
        match self.arrangement {
            Arrangement::Palindrome => (0..len / 2).for_each(|at| word[len - 1 - at] = word[at]),
            Arrangement::Echo if len > 0 && rng.bool() => {
                word[rng.usize(..len)] = any(rng, letters)
            }
            _ => {}
        }
        word
    }

    /// Rooms are at even rows and columns. In a maze, each one opens either up or to the left.
    fn is_wall(&self, row: usize, column: usize, width: usize) -> bool {
        if let Arrangement::Snake = self.arrangement {
            return row % 2 == 1 && column != if row % 4 == 1 { width - 1 } else { 0 };
        }
        let opens_up = |row: usize, column: usize| {
            column == 0
                || row > 0
                    && Rng::with_seed(self.salt ^ ((row as u64) << 32 | column as u64)).bool()
        };
        match (row % 2, column % 2) {
            (0, 0) => false,
            (1, 0) => !opens_up(row + 1, column),
            (0, _) => opens_up(row, column + 1),
            _ => true,
        }
    }
}
