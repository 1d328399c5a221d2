//! Finds what `...` stands for, in a line or between lines.
//!
//! The parts on the two sides of the dots are compared. What differs between them becomes the
//! index of a loop: `K_1 A_{1,1} ... A_{1,K_1}` and `K_N A_{N,1} ... A_{N,K_N}` differ by 1 and N.

use judge_lang::{pick, tr};

use super::parser::Parser;
use super::syntax::{Ast, Direction, Tag};
use super::tokens::{DOTS, Parsed};
use crate::number::Op;

/// The longest part that dots can repeat.
const MOST_PERIOD: usize = 64;
const JOINTS: [&str; 5] = ["/", ":", "-", ".", ","];

/// A value or a line, and whether it touches the one before it.
pub type Unit = (Ast, bool);

/// One line of the format block.
pub fn line(text: &str, number: usize) -> Parsed<Ast> {
    if text.chars().all(|c| ".: ".contains(c)) {
        return Ok(Tag::Dots.alone());
    }
    let (mut parser, mut units) = (Parser::new(text)?, Vec::new());
    while !parser.is_done() {
        let touches = parser.touches();
        let follows_a_name =
            touches && units.last().is_some_and(|unit: &Unit| unit.0.name().is_some());
        if let Some(joint) = JOINTS.into_iter().find(|joint| follows_a_name && parser.eat(joint)) {
            let next =
                Some(parser.touches()).filter(|&touches| touches).and_then(|_| parser.atom().ok());
            let next = next.filter(|next| next.name().is_some()).ok_or_else(not_a_format)?;
            units.extend([(Tag::Joint(joint.as_bytes()[0]).alone(), false), (next, false)]);
            continue;
        }
        let sign = if parser.eat("-") { -1 } else { 1 };
        let mut unit =
            if sign == 1 && parser.eat(DOTS) { Tag::Dots.alone() } else { parser.atom()? };
        match unit.tag {
            Tag::Number(value, 0) => unit.tag = Tag::Text((sign * value).to_string()),
            Tag::Name(_) | Tag::Text(_) | Tag::Dots if sign == 1 => {}
            _ => return Err(not_a_format()),
        }
        units.push((unit, touches));
    }
    Ok(Tag::Line(number).of(fold(units)?))
}

fn not_a_format() -> String {
    tr!(
        "the format has only names, such as N or A_{{N-1}}, and fixed text",
        "入力形式に書けるのは N や A_{{N-1}} のような変数と、固定の文字列だけです"
    )
}

/// Turns each `...`, with the parts round it, into a `Repeat`.
pub fn fold(mut units: Vec<Unit>) -> Parsed<Vec<Ast>> {
    let is_dots = |unit: &Unit| unit.0.tag == Tag::Dots;
    units.dedup_by(|a, b| is_dots(a) && is_dots(b));
    while units.iter().any(is_dots) {
        let dots = || (0..units.len()).filter(|&at| is_dots(&units[at]));
        let first_loop = |direction| dots().find_map(|at| around(&units, at, direction));
        let (span, repeat) =
            first_loop(Direction::Up).or_else(|| first_loop(Direction::Down)).ok_or_else(|| {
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
        _ => Pattern::between(&row[..1], &row[row.len() - 1..], Direction::Up)
            .filter(|pattern| pattern.steps() == row.len() as i128 - 1)
            .map(|pattern| pattern.repeat(true)),
    });
    Ok(rows.collect::<Option<_>>().ok_or(pick(
        "put a space between two different names",
        "別々の変数の間には空白を入れてください",
    ))?)
}

/// The units that the dots at `at` belong with, and the loop that they make.
fn around(
    units: &[Unit],
    at: usize,
    direction: Direction,
) -> Option<(std::ops::Range<usize>, Ast)> {
    let group = |start: usize, len| units.get(start..start + len);
    let (len, mut pattern) = (1..=at.min(MOST_PERIOD)).find_map(|len| {
        Some((len, Pattern::between(&units[at - len..at], group(at + 1, len)?, direction)?))
    })?;
    let (mut start, mut end) = (at - len, at + 1 + len);
    while let Some(wider) = start.checked_sub(len).and_then(|earlier| {
        let wider = pattern.stretched(group(earlier, len)?, group(at + 1, len)?)?;
        (wider.steps() == pattern.steps().wrapping_add(direction as i128)).then_some(wider)
    }) {
        (pattern, start) = (wider, start - len);
    }
    loop {
        // More dots may follow, as in `A_1 ... A_i ... A_N`.
        let gap = usize::from(units.get(end).is_some_and(|unit| unit.0.tag == Tag::Dots));
        let later = group(end + gap, len);
        match later.and_then(|later| pattern.stretched(&units[start..start + len], later)) {
            Some(wider)
                if gap == 1 || wider.steps() == pattern.steps().wrapping_add(direction as i128) =>
            {
                (pattern, end) = (wider, end + gap + len)
            }
            _ => break,
        }
    }
    let glued = units[start + 1..end].iter().any(|unit| unit.1);
    Some((start..end, pattern.repeat(glued)))
}

struct Pattern {
    first: Ast,
    last: Ast,
    index: Ast,
    direction: Direction,
    body: Vec<Ast>,
}

impl Pattern {
    fn between(before: &[Unit], after: &[Unit], direction: Direction) -> Option<Pattern> {
        let pairs = before.iter().zip(after);
        let pairs = pairs.map(|((a, _), (b, _))| (with_rows_of(a, b), with_rows_of(b, a)));
        Pattern::of(&pairs.collect::<Vec<_>>(), direction)
    }

    /// The same loop with other ends, if these units fit it.
    fn stretched(&self, before: &[Unit], after: &[Unit]) -> Option<Pattern> {
        let pairs = before.iter().zip(after).zip(&self.body);
        let pairs =
            pairs.map(|((a, b), like)| (with_rows_of(&a.0, like), with_rows_of(&b.0, like)));
        let wider = Pattern::of(&pairs.collect::<Vec<_>>(), self.direction)?;
        wider.body.iter().map(Ast::probe).eq(self.body.iter().map(Ast::probe)).then_some(wider)
    }

    fn of(pairs: &[(Ast, Ast)], direction: Direction) -> Option<Pattern> {
        let (first, last) = pairs.iter().find_map(|(a, b)| difference(a, b))?;
        let index = Tag::Index(pairs.iter().map(|(a, _)| height(a)).max()?).alone();
        let mut pattern =
            Pattern { first: first.clone(), last: last.clone(), index, direction, body: vec![] };
        pattern.body = pairs.iter().map(|(a, b)| pattern.part(a, b)).collect::<Option<_>>()?;
        let counts_down = is_small(last.probe()) && !(1..1 << 60).contains(&pattern.steps());
        (counts_down == (direction == Direction::Down)).then_some(pattern)
    }

    fn steps(&self) -> i128 {
        self.last.probe().wrapping_sub(self.first.probe())
    }

    fn repeat(self, glued: bool) -> Ast {
        Tag::Repeat { glued, direction: self.direction }.of([
            vec![self.first, self.last],
            self.body,
        ]
        .concat())
    }

    /// The part that is `a` in the first round and `b` in the last.
    fn part(&self, a: &Ast, b: &Ast) -> Option<Ast> {
        let (tag, formulas) = match (&a.tag, &b.tag) {
            (Tag::Line(_), Tag::Line(_)) => (a.tag.clone(), 0),
            (&Tag::Repeat { glued: x, direction }, &Tag::Repeat { glued: y, direction: other })
                if direction == other =>
            {
                (Tag::Repeat { glued: x | y, direction }, 2)
            }
            (Tag::Name(_) | Tag::Text(_) | Tag::Joint(_), _) if a.tag == b.tag => {
                (a.tag.clone(), a.args.len())
            }
            _ => return None,
        };
        let args = a.args.iter().zip(&b.args).enumerate();
        let args = args
            .map(|(at, (a, b))| if at < formulas { self.formula(a, b) } else { self.part(a, b) });
        (a.args.len() == b.args.len()).then(|| Some(tag.of(args.collect::<Option<_>>()?)))?
    }

    fn formula(&self, a: &Ast, b: &Ast) -> Option<Ast> {
        let (shift, moved) =
            (a.probe().wrapping_sub(self.first.probe()), b.probe().wrapping_sub(a.probe()));
        if moved == 0 {
            Some(a.clone())
        } else if moved == self.steps() && shift == 0 {
            Some(self.index.clone())
        } else if moved == self.steps() && is_small(shift) {
            Some(self.index.with(Op::Add, &Ast::number(shift)))
        } else if moved == self.steps().wrapping_neg() {
            Some(a.with(Op::Add, &self.first).with(Op::Sub, &self.index))
        } else if a.tag == b.tag && a.args.len() == b.args.len() {
            let args = a.args.iter().zip(&b.args).map(|(a, b)| self.formula(a, b));
            Some(a.tag.clone().of(args.collect::<Option<_>>()?))
        } else {
            None
        }
    }
}

fn is_small(probe: i128) -> bool {
    i64::try_from(probe).is_ok()
}

/// The first subscript that differs.
fn difference<'a>(a: &'a Ast, b: &'a Ast) -> Option<(&'a Ast, &'a Ast)> {
    let mut pairs = a.args.iter().zip(&b.args);
    match a.tag {
        Tag::Name(_) => pairs.find(|(a, b)| a.probe() != b.probe()),
        Tag::Repeat { .. } => pairs.skip(2).find_map(|(a, b)| difference(a, b)),
        _ => pairs.find_map(|(a, b)| difference(a, b)),
    }
}

/// How many levels of `Repeat` it has.
pub fn height(part: &Ast) -> usize {
    let inside = part.args.iter().map(height).max().unwrap_or(0);
    inside + usize::from(matches!(part.tag, Tag::Repeat { .. }))
}

/// The short rows of a triangle have no dots. This gives `line` a `Repeat` wherever `like` has one.
fn with_rows_of(line: &Ast, like: &Ast) -> Ast {
    let mut line = line.clone();
    if !matches!(line.tag, Tag::Line(_)) {
        return line;
    }
    for (at, row) in like.args.iter().enumerate() {
        let (Tag::Repeat { .. }, [_, _, element]) = (&row.tag, &row.args[..]) else { continue };
        let Some(place) = element.args.iter().position(|arg| arg.tag == Tag::Index(0)) else {
            continue;
        };
        let fits = |item: &&Ast| item.tag == element.tag && item.args.len() == element.args.len();
        let items: Vec<Ast> = line.args.iter().skip(at).take_while(fits).cloned().collect();
        if let (Some(first), Some(last)) = (items.first(), items.last()) {
            let mut body = first.clone();
            let first = std::mem::replace(&mut body.args[place], Tag::Index(0).alone());
            let repeat = row.tag.clone().of(vec![first, last.args[place].clone(), body]);
            line.args.splice(at..at + items.len(), [repeat]);
        }
    }
    line
}
