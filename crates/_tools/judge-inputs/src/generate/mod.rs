//! Makes legal inputs that are likely to find bugs.
//!
//! Values are chosen in the order of reading, each from the range that the rules leave it. When
//! that is empty, its line is chosen again, and then the whole input.

mod chooser;
mod columns;
mod early_check;
mod generator;
mod mend;

use fastrand::Rng;
use judge_lang::tr;
use judge_notation::walk::walk;
use judge_notation::{Error, Result};

pub use self::early_check::EarlyCheck;
pub use self::generator::ValueGenerator;
use crate::draw::counts::{FULL, LargeShape, SMALL, Scale};
use crate::draw::numbers::Style;
use crate::space::InputSpace;
use crate::write::legal_text;

const MOST_ATTEMPTS: u32 = 800;
/// In values tried, over all the attempts.
const MOST_WORK: usize = 6_000_000;

/// With a `style`, every row has that one.
pub fn input(
    space: &InputSpace,
    seed: u64,
    size: u32,
    style: Option<Style>,
    shape: Option<LargeShape>,
) -> Result<String> {
    if !(1..=FULL).contains(&size) {
        return Err(Error::new(tr!(
            "the size must be from 1 to {FULL}",
            "サイズは 1 から {FULL} までにしてください"
        )));
    }
    let mut rng = Rng::with_seed(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ u64::from(size));
    let most_work = if size <= SMALL { MOST_WORK / 10 } else { MOST_WORK };
    let (mut work, mut setbacks, mut attempt) = (0, 0, 0);
    loop {
        // What fails when it is tiny may have to be larger, and what fails when it is large, smaller.
        let size = match (0..setbacks / 24)
            .try_fold(size, |size, _| (size > SMALL).then_some(size * 2 / 3))
        {
            Some(size) if size > SMALL => size,
            _ if attempt < MOST_ATTEMPTS * 3 / 4 => size.min(SMALL).max((attempt / 20).min(SMALL)),
            _ => rng.u32(1..=4 * SMALL),
        };
        let scale = Scale::new(seed, size, attempt, style, shape);
        let mut generator = ValueGenerator::new(space, rng.fork(), scale);
        let made = walk(space.model(), &mut generator, None);
        let error = match made.and_then(|data| legal_text(space, &data)) {
            Ok(text) => return Ok(text),
            Err(error) => error,
        };
        work += generator.work().min(MOST_WORK / 4);
        setbacks += (generator.work() / 10_000).clamp(1, 24);
        attempt += 1;
        if attempt == MOST_ATTEMPTS || work > most_work {
            return Err(Error::new(tr!(
                "found no legal input; check that the constraints can be met, or start the hard one \
                 with ?. The last try: {error}",
                "制約を満たす入力が見つかりません。制約に矛盾がないか確かめるか、\
                 難しい制約の行を ? で始めてください。最後の試行: {error}"
            )));
        }
    }
}
