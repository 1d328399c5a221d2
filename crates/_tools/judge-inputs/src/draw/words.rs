//! Words and boards: random, empty, full and periodic.

use fastrand::Rng;

use judge_notation::model::Word;

/// How the words of one list, or the rows of one board, are filled.
#[derive(Clone, Default)]
pub struct Texture {
    arrangement: Arrangement,
    /// The characters to use. On a board, the floor comes first and the wall second.
    letters: Vec<u8>,
    spaced: bool,
}

#[derive(Clone, Copy, Default)]
enum Arrangement {
    #[default]
    Random,
    /// The first letter, but for this many cells in 256.
    Scattered(u8),
    Periodic(usize),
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
            (true, 2 | 3 | 7) => Arrangement::Scattered(rng.u8(48..112)),
            (true, 5) => Arrangement::Scattered([255, 200][rng.usize(..2)]),
            (true, 4 | 9) => Arrangement::Scattered(rng.u8(16..80)),
            (_, 6) => Arrangement::Periodic(rng.usize(2..4)),
            _ => Arrangement::Random,
        };
        Texture { arrangement, letters, spaced: word.spaced && turn % 3 > 0 }
    }

    /// Word number `row` of its list.
    pub fn word(&self, rng: &mut Rng, row: usize, len: usize) -> Vec<u8> {
        let letters = &self.letters[..];
        let others = &letters[usize::from(letters.len() > 1)..];
        let any = |rng: &mut Rng, from: &[u8]| from[rng.usize(..from.len())];
        let cell = |column: usize| match self.arrangement {
            Arrangement::Scattered(255) => others[0],
            Arrangement::Scattered(share) if rng.u8(..) < share => any(rng, others),
            Arrangement::Periodic(period) => letters[(row + column) % period % letters.len()],
            Arrangement::Scattered(_) => letters[0],
            _ => any(rng, letters),
        };
        let mut word: Vec<u8> = (0..len).map(cell).collect();
        if self.spaced && len > 2 {
            word[1..len - 1].iter_mut().filter(|_| rng.u8(..5) == 0).for_each(|cell| *cell = b' ');
        }
        word
    }
}
