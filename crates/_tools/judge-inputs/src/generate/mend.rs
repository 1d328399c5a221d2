//! Makes finished words meet the rules about their characters: a cell with a fixed value, or a
//! character that appears a given number of times. So special cells do not depend on the pattern.

use fastrand::Rng;

use super::counts::Scale;
use judge_notation::brackets::{is_balanced, step};
use judge_notation::data::Data;
use judge_notation::expr::{Expr, Head, Letters};
use judge_notation::model::{LoopId, When, Word};
use judge_notation::narrow::Narrower;
use judge_notation::pattern::{Pattern, Set, meeting, members};
use judge_notation::range::Range;

pub fn is_about_characters(holds: &Expr) -> bool {
    holds.has(|head| matches!(head, Head::Cell(_) | Head::Count(_)))
}

/// Makes one word match its patterns and its brackets. False if its length does not allow that.
pub fn shape(text: &mut [u8], word: &Word, rng: &mut Rng) -> bool {
    if word.balanced.is_some() {
        balance(text, rng);
    }
    word.patterns.iter().all(|pattern| match_pattern(pattern, text, &word.alphabet, rng).is_some())
        && word.balanced.is_none_or(|_| is_balanced(text))
}

pub fn scope(data: &mut Data, rng: &mut Rng, scope: LoopId, scale: Scale) {
    let mut mender = Mender { rng, scale, last_placed: None };
    // One mend may undo another, so there is a second pass.
    for pass in 0..2 {
        for rule in &data.model.rules {
            if rule.scope != scope || rule.when == When::Never || !is_about_characters(&rule.holds)
            {
                continue;
            }
            let mut targets = rule.holds.nodes();
            targets.retain(|node| matches!(node.head, Head::Cell(_) | Head::Count(_)));
            let mut bindings = Vec::new();
            data.each_binding(&rule.holds, &mut |letters| {
                bindings.push(*letters);
                true
            });
            for letters in &bindings {
                // A count with room to spare is chosen afresh, or it would always be the least.
                let mut is_fresh = pass == 0 && targets.len() == 1;
                for target in targets.iter().rev() {
                    let is_count = matches!(target.head, Head::Count(_));
                    if std::mem::take(&mut is_fresh) && is_count
                        || data.eval(&rule.holds, letters) == Some(0)
                    {
                        let mend = if is_count { Mender::count } else { Mender::cell };
                        mend(&mut mender, data, &rule.holds, target, letters);
                    }
                }
            }
        }
    }
}

struct Mender<'a> {
    rng: &'a mut Rng,
    scale: Scale,
    last_placed: Option<usize>,
}

impl Mender<'_> {
    fn cell(
        &mut self,
        data: &mut Data,
        holds: &Expr,
        cell: &Expr,
        letters: &Letters,
    ) -> Option<()> {
        let (id, at) = (cell.var()?, data.locate_cell(cell, letters)?);
        let (var, before) = (&data.model.vars[id], data.columns[id].bytes[at]);
        let mut choices = var.word()?.common(&var.facts.rare);
        self.rng.shuffle(&mut choices);
        for &choice in choices.iter().chain(&var.facts.rare).chain([&before]) {
            data.columns[id].bytes[at] = choice;
            if data.eval(holds, letters) != Some(0) {
                break;
            }
        }
        Some(())
    }

    fn count(
        &mut self,
        data: &mut Data,
        holds: &Expr,
        count: &Expr,
        letters: &Letters,
    ) -> Option<()> {
        let (id, now) = (count.var()?, data.eval(count, letters)?);
        let character = u8::try_from(data.eval(count.args.last()?, letters)?).ok()?;
        let (var, words) = (&data.model.vars[id], data.counted_words(count, letters)?);
        let (span, width) = (
            data.columns[id].bytes_of(words.clone()),
            data.columns[id].word_span(words.clone().next()?).len(),
        );
        let narrower = Narrower {
            letters: *letters,
            branch: Some(self.rng.usize(..64)),
            ..Narrower::new(data.model, Some(data), count)
        };
        let room = narrower
            .narrow(holds, Range::new(0, span.len() as i128))
            .filter(|room| !room.is_empty())?;
        let is_rare = var.facts.rare.contains(&character) && now < room.low.max(1);
        let wanted = if is_rare { self.rng.i128(room.low..=room.high) } else { room.nearest(now) };
        let mut others = var.word()?.common(&var.facts.rare);
        others.retain(|&other| other != character);
        let cells = &mut data.columns[id].bytes[span];
        let may_change = |cell: u8| {
            if wanted < now {
                cell == character
            } else {
                others.contains(&cell) || others.is_empty() && cell != character
            }
        };
        let mut spots = Vec::new();
        if wanted == now + 1 {
            spots.extend(
                (0..8).map(|_| self.spot(cells.len(), width)).find(|&at| may_change(cells[at])),
            );
        }
        if spots.is_empty() && wanted != now {
            spots.extend((0..cells.len()).filter(|&at| may_change(cells[at])));
            self.rng.shuffle(&mut spots);
        }
        let spare = if others.is_empty() { &var.word()?.alphabet } else { &others };
        for &at in spots.iter().take(wanted.abs_diff(now) as usize) {
            cells[at] = if wanted > now { character } else { *self.rng.choice(spare)? };
            self.last_placed = Some(at);
        }
        Some(())
    }

    /// A corner, a cell beside the one placed before, or any cell.
    fn spot(&mut self, cells: usize, width: usize) -> usize {
        let odd = self.scale.odd_place(cells / width.max(1)).zip(self.scale.odd_place(width));
        if let (Some((row, column)), None) = (odd, self.last_placed) {
            return row * width + column;
        }
        let spot = match (self.rng.u8(..8), self.last_placed) {
            (0 | 1, None) => 0,
            (0 | 1, Some(_)) => cells - 1,
            (2, _) => [width.saturating_sub(1), cells - width][self.rng.usize(..2)],
            (3, Some(last)) => last + [1, width][self.rng.usize(..2)],
            _ => self.rng.usize(..cells),
        };
        spot % cells
    }
}

/// Turns round as few brackets as it can. Of an odd number, one gives way to another character of
/// the word, if it has any.
pub fn balance(word: &mut [u8], rng: &mut Rng) {
    let (mut places, others): (Vec<_>, Vec<_>) =
        (0..word.len()).partition(|&at| step(word[at]) != 0);
    if let (1, Some(other)) = (places.len() % 2, rng.choice(others)) {
        word[places.remove(rng.usize(..places.len()))] = word[other];
    }
    let mut depth = 0;
    for (left, at) in (1..=places.len() as i64).rev().zip(places) {
        if depth == 0 || depth >= left {
            word[at] = if depth == 0 { b'(' } else { b')' };
        }
        depth += step(word[at]);
    }
}

/// Keeps each character that can stay, and takes the others from `alphabet`. `None` if no word
/// of this length matches.
fn match_pattern(pattern: &Pattern, word: &mut [u8], alphabet: &[u8], rng: &mut Rng) -> Option<()> {
    if pattern.matches(word) {
        return Some(());
    }
    let alphabet = alphabet.iter().fold(0, |all: Set, &letter| all | 1 << letter);
    // The states from which the word can end in time, for its last character first.
    let mut in_time = vec![pattern.whole.last];
    while in_time.len() < word.len() {
        in_time.push(meeting(&pattern.next, *in_time.last()?));
    }
    let mut open = pattern.whole.first;
    let any = |set, rng: &mut Rng| rng.choice(members(set).collect::<Vec<_>>());
    for character in word {
        let states = open & in_time.pop()?;
        let keeping = states & meeting(&pattern.letters, 1 << *character);
        let state = any(if keeping == 0 { states } else { keeping }, rng)?;
        if keeping == 0 {
            let letters = pattern.letters[state];
            *character = any(letters & alphabet, rng).or(members(letters).next())? as u8;
        }
        open = pattern.next[state];
    }
    in_time.is_empty().then_some(())
}
