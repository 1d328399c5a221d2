//! Finds what `...` stands for, in a line or between lines.
//!
//! The parts on the two sides of the dots are compared. What differs between them becomes the
//! index of a loop: `K_1 A_{1,1} ... A_{1,K_1}` and `K_N A_{N,1} ... A_{N,K_N}` differ by 1 and N.

use judge_lang::{pick, tr};

use super::probe::probe;
use crate::error::Parsed;
use crate::number::Op;
use crate::syntax::tree::{Tag, Tree};

/// The longest part that dots can repeat.
const MOST_PERIOD: usize = 64;

/// A value or a line, and whether it touches the one before it.
pub type Unit = (Tree, bool);

/// A `Row` as the `Line` with this number, or as `Dots` if that is all that it has.
pub fn line(row: &Tree, number: usize) -> Parsed<Tree> {
    if row.args.iter().all(|item| item.tag == Tag::Dots) {
        return Ok(Tag::Dots.alone());
    }
    let (mut units, is_joint) = (Vec::new(), |item: &Tree| matches!(item.tag, Tag::Joint(_)));
    for group in row.args.iter().map(|group| group.split(&Tag::Glued)) {
        for (at, item) in group.iter().enumerate() {
            let is_number = matches!(item.tag, Tag::Number(..) | Tag::Negate);
            let unit = if is_number { Tree::text(probe(item).to_string()) } else { item.clone() };
            units.push((unit, at > 0 && !is_joint(item) && !is_joint(&group[at - 1])));
        }
    }
    Ok(Tag::Line(number).of(fold(units)?))
}

/// Turns each `...`, with the parts round it, into a `Repeat`.
pub fn fold(mut units: Vec<Unit>) -> Parsed<Vec<Tree>> {
    let is_dots = |unit: &Unit| unit.0.tag == Tag::Dots;
    units.dedup_by(|a, b| is_dots(a) && is_dots(b));
    while units.iter().any(is_dots) {
        let dots = || (0..units.len()).filter(|&at| is_dots(&units[at]));
        let first_loop = |step| dots().find_map(|at| around(&units, at, step));
        let (span, repeat) = first_loop(1).or_else(|| first_loop(-1)).ok_or_else(|| {
            tr!(
                "the parts before and after the dots must match, as in A_1 ... A_N",
                "... の前後は A_1 ... A_N のように対応させてください"
            )
        })?;
        let touches = units[span.start].1;
        units.splice(span, [(repeat, touches)]);
    }
    // What still touches is a row of characters written out in full.
    let rows = units.chunk_by(|_, next| next.1).map(|row| match row {
        [(only, _)] => Some(only.clone()),
        _ => Repetition::between(&row[..1], &row[row.len() - 1..], 1)
            .filter(|found| found.steps() == row.len() as i128 - 1)
            .map(|found| found.repeat(true)),
    });
    Ok(rows.collect::<Option<_>>().ok_or(pick(
        "put a space between two different names",
        "別々の変数の間には空白を入れてください",
    ))?)
}

/// The units that the dots at `at` belong with, and the loop that they make.
fn around(units: &[Unit], at: usize, step: i128) -> Option<(std::ops::Range<usize>, Tree)> {
    let group = |start: usize, len| units.get(start..start + len);
    let (len, mut found) = (1..=at.min(MOST_PERIOD)).find_map(|len| {
        Some((len, Repetition::between(&units[at - len..at], group(at + 1, len)?, step)?))
    })?;
    let (mut start, mut end) = (at - len, at + 1 + len);
    while let Some(wider) = start.checked_sub(len).and_then(|earlier| {
        let wider = found.stretched(group(earlier, len)?, group(at + 1, len)?)?;
        (wider.steps() == found.steps().wrapping_add(step)).then_some(wider)
    }) {
        (found, start) = (wider, start - len);
    }
    loop {
        // More dots may follow, as in `A_1 ... A_i ... A_N`.
        let gap = usize::from(units.get(end).is_some_and(|unit| unit.0.tag == Tag::Dots));
        let later = group(end + gap, len);
        match later.and_then(|later| found.stretched(&units[start..start + len], later)) {
            Some(wider) if gap == 1 || wider.steps() == found.steps().wrapping_add(step) => {
                (found, end) = (wider, end + gap + len)
            }
            _ => break,
        }
    }
    let glued = units[start + 1..end].iter().any(|unit| unit.1);
    Some((start..end, found.repeat(glued)))
}

struct Repetition {
    first: Tree,
    last: Tree,
    index: Tree,
    step: i128,
    body: Vec<Tree>,
}

impl Repetition {
    fn between(before: &[Unit], after: &[Unit], step: i128) -> Option<Repetition> {
        let pairs = before.iter().zip(after);
        let pairs = pairs.map(|((a, _), (b, _))| (with_rows_of(a, b), with_rows_of(b, a)));
        Repetition::of(&pairs.collect::<Vec<_>>(), step)
    }

    /// The same loop with other ends, if these units fit it.
    fn stretched(&self, before: &[Unit], after: &[Unit]) -> Option<Repetition> {
        let pairs = before.iter().zip(after).zip(&self.body);
        let pairs =
            pairs.map(|((a, b), like)| (with_rows_of(&a.0, like), with_rows_of(&b.0, like)));
        let wider = Repetition::of(&pairs.collect::<Vec<_>>(), self.step)?;
        wider.body.iter().map(probe).eq(self.body.iter().map(probe)).then_some(wider)
    }

    fn of(pairs: &[(Tree, Tree)], step: i128) -> Option<Repetition> {
        let (first, last) = pairs.iter().find_map(|(a, b)| difference(a, b))?;
        let index = Tag::Index(pairs.iter().map(|(a, _)| height(a)).max()?).alone();
        let mut found =
            Repetition { first: first.clone(), last: last.clone(), index, step, body: vec![] };
        found.body = pairs.iter().map(|(a, b)| found.part(a, b)).collect::<Option<_>>()?;
        let counts_down = is_small(probe(last)) && !(1..1 << 60).contains(&found.steps());
        (counts_down == (step == -1)).then_some(found)
    }

    fn steps(&self) -> i128 {
        probe(&self.last).wrapping_sub(probe(&self.first))
    }

    fn repeat(self, glued: bool) -> Tree {
        Tag::Repeat { glued, step: self.step }.of([vec![self.first, self.last], self.body].concat())
    }

    /// The part that is `a` in the first round and `b` in the last.
    fn part(&self, a: &Tree, b: &Tree) -> Option<Tree> {
        let (tag, formulas) = match (&a.tag, &b.tag) {
            (Tag::Line(_), Tag::Line(_)) => (a.tag.clone(), 0),
            (&Tag::Repeat { glued: x, step }, &Tag::Repeat { glued: y, step: other })
                if step == other =>
            {
                (Tag::Repeat { glued: x | y, step }, 2)
            }
            (Tag::Name(_) | Tag::Text(_) | Tag::Joint(_), _) if a.tag == b.tag => {
                (a.tag.clone(), a.args.len())
            }
            _ => return None,
        };
        let args = a.args.iter().zip(&b.args).enumerate();
        let args = args
            .map(|(at, (a, b))| if at < formulas { self.formula(a, b) } else { self.part(a, b) });
        (a.args.len() == b.args.len()).then(|| Some(tag.of(args.collect::<Option<Vec<_>>>()?)))?
    }

    fn formula(&self, a: &Tree, b: &Tree) -> Option<Tree> {
        let (shift, moved) =
            (probe(a).wrapping_sub(probe(&self.first)), probe(b).wrapping_sub(probe(a)));
        if moved == 0 {
            Some(a.clone())
        } else if moved == self.steps() && shift == 0 {
            Some(self.index.clone())
        } else if moved == self.steps() && is_small(shift) {
            Some(self.index.with(Op::Add, &Tree::number(shift)))
        } else if moved == self.steps().wrapping_neg() {
            Some(a.with(Op::Add, &self.first).with(Op::Sub, &self.index))
        } else if a.tag == b.tag && a.args.len() == b.args.len() {
            let args = a.args.iter().zip(&b.args).map(|(a, b)| self.formula(a, b));
            Some(a.tag.clone().of(args.collect::<Option<Vec<_>>>()?))
        } else {
            None
        }
    }
}

fn is_small(probe: i128) -> bool {
    i64::try_from(probe).is_ok()
}

/// The first subscript that differs.
fn difference<'a>(a: &'a Tree, b: &'a Tree) -> Option<(&'a Tree, &'a Tree)> {
    let mut pairs = a.args.iter().zip(&b.args);
    match a.tag {
        Tag::Name(_) => pairs.find(|(a, b)| probe(a) != probe(b)),
        Tag::Repeat { .. } => pairs.skip(2).find_map(|(a, b)| difference(a, b)),
        _ => pairs.find_map(|(a, b)| difference(a, b)),
    }
}

/// How many levels of `Repeat` it has.
pub fn height(part: &Tree) -> usize {
    let inside = part.args.iter().map(height).max().unwrap_or(0);
    inside + usize::from(matches!(part.tag, Tag::Repeat { .. }))
}

/// The short rows of a triangle have no dots. This gives `line` a `Repeat` wherever `like` has one.
fn with_rows_of(line: &Tree, like: &Tree) -> Tree {
    let mut line = line.clone();
    if !matches!(line.tag, Tag::Line(_)) {
        return line;
    }
    for (at, row) in like.args.iter().enumerate() {
        let (Tag::Repeat { .. }, [_, _, element]) = (&row.tag, &row.args[..]) else { continue };
        let Some(place) = element.args.iter().position(|arg| arg.tag == Tag::Index(0)) else {
            continue;
        };
        let fits = |item: &&Tree| item.tag == element.tag && item.args.len() == element.args.len();
        let items: Vec<Tree> = line.args.iter().skip(at).take_while(fits).cloned().collect();
        if let (Some(first), Some(last)) = (items.first(), items.last()) {
            let mut body = first.clone();
            let first = std::mem::replace(&mut body.args[place], Tag::Index(0).alone());
            let repeat = row.tag.clone().of(vec![first, last.args[place].clone(), body]);
            line.args.splice(at..at + items.len(), [repeat]);
        }
    }
    line
}
