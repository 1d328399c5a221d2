//! Drops what rustc reports as unused. Names never decide that something goes, only that it stays.

mod round;

use anyhow::Result;

use self::round::{Names, Round};
use crate::cfg;
use crate::rustc::Rustc;
use crate::source::{Part, Source};

/// A few rounds are usual. Pruning may stop at any time, as it only makes the bundle shorter.
const MAX_ROUNDS: usize = 50;

/// Cuts and compiles in turn, and gives the last version that compiled.
pub fn prune(whole: &Source, rustc: &Rustc) -> Result<Source> {
    let mut needed = named_under_cfg(whole);
    let (mut compiled, mut attempt) = (whole.clone(), whole.clone());
    for _ in 0..MAX_ROUNDS {
        let tokens = attempt.tokens();
        let round = Round::of(&attempt, &tokens, &needed, rustc)?;
        let cuts = if round.compiles() {
            compiled = attempt.clone();
            round.unused()
        } else {
            round.loose_ends()
        };
        if !cuts.is_empty() {
            attempt = attempt.without(cuts);
            continue;
        }
        // What the errors miss is needed after all. Go back, and try again with it.
        let missed = Vec::from_iter(round.missed().filter(|name| compiled.tokens().has(name)));
        if missed.is_empty() {
            break;
        }
        needed.extend(missed);
        attempt = compiled.clone();
    }
    Ok(compiled)
}

/// The judge may compile code that our rustc leaves out, so all that such code names must stay.
fn named_under_cfg(source: &Source) -> Names {
    let tokens = source.tokens();
    let mut names = Names::new();
    for attribute in tokens.attributes().filter(|&attribute| cfg::depends_on_the_judge(attribute)) {
        let start = attribute.hash.start();
        // The stub's `cfg` stands before code that its caller gives it.
        if !attribute.is_inner() && source.origin(start).part != Part::Stub {
            let end = attribute.hash.item().last.end();
            let words = tokens.between(start..end).map(|token| token.word());
            names.extend(words.filter(|word| word.contains(char::is_alphabetic)).map(String::from));
        }
    }
    names
}
