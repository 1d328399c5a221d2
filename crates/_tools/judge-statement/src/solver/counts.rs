//! The counts of a format as Rust expressions.

use judge_format::view::{Formula, Part};
use std::collections::HashMap;

/// How the code that is written so far reaches each value and each subscript.
#[derive(Default)]
pub(super) struct Places {
    /// By id: a variable, or an element of one with `[]` where its index goes.
    pub values: HashMap<usize, String>,
    /// For each loop round the code: its variable, which starts at 0, and its first subscript.
    pub loops: Vec<(String, i128)>,
}

impl Places {
    /// `None` for a formula that no statement is likely to have.
    pub fn expression(&self, formula: &Formula) -> Option<String> {
        let mut sum = Sum::default();
        self.add(formula, 1, &mut sum)?;
        // What is added comes first, so that no step goes below zero.
        let (mut plus, mut minus) = (sum.plus, sum.minus);
        if sum.constant != 0 || plus.is_empty() {
            if sum.constant < 0 { &mut minus } else { &mut plus }
                .push(sum.constant.unsigned_abs().to_string());
        }
        u32::try_from(sum.constant.unsigned_abs()).ok().filter(|_| !plus.is_empty())?;
        Some([vec![plus.join(" + ")], minus].concat().join(" - "))
    }

    fn add(&self, formula: &Formula, sign: i128, sum: &mut Sum) -> Option<()> {
        let factor = |formula| {
            self.expression(formula).map(|it| if it.contains(' ') { format!("({it})") } else { it })
        };
        let term = match formula {
            Formula::Number(number) => {
                return sum.constant.checked_add(sign * number).map(|it| sum.constant = it);
            }
            Formula::Index(depth) => {
                let (letter, first) = self.loops.get(*depth)?;
                self.add(&Formula::Number(*first), sign, sum)?;
                letter.clone()
            }
            Formula::Value(id, subscripts) => match (self.values.get(id)?, &subscripts[..]) {
                (place, _) if !place.contains("[]") => place.clone(),
                (place, [Formula::Index(depth)]) => {
                    place.replace("[]", &format!("[{}]", self.loops.get(*depth)?.0))
                }
                _ => return None,
            },
            Formula::Call(call, arguments) => match (*call, &arguments[..]) {
                ("+" | "-", [a, b]) => {
                    self.add(a, sign, sum)?;
                    return self.add(b, if *call == "+" { sign } else { -sign }, sum);
                }
                ("*" | "/" | "%", [a @ Formula::Call("*", _), b]) => {
                    format!("{} {call} {}", self.expression(a)?, factor(b)?)
                }
                ("*" | "/" | "%", [a, b]) => format!("{} {call} {}", factor(a)?, factor(b)?),
                ("^", [Formula::Number(2), b]) => format!("(1 << {})", factor(b)?),
                ("^", [a, Formula::Number(2)]) => format!("{0} * {0}", factor(a)?),
                ("^", [a, b]) => {
                    format!("usize::pow({}, {} as u32)", self.expression(a)?, factor(b)?)
                }
                ("min" | "max", [a, b]) => {
                    format!("usize::{call}({}, {})", self.expression(a)?, self.expression(b)?)
                }
                ("len", [word]) => format!("{}.len()", self.expression(word)?),
                _ => return None,
            },
        };
        if sign > 0 { &mut sum.plus } else { &mut sum.minus }.push(term);
        Some(())
    }
}

#[derive(Default)]
struct Sum {
    plus: Vec<String>,
    minus: Vec<String>,
    constant: i128,
}

/// How many counts in these parts have a piece that passes the test.
pub(super) fn counts_with(parts: &[Part], test: &impl Fn(&Formula) -> bool) -> usize {
    fn has(formula: &Formula, test: &impl Fn(&Formula) -> bool) -> bool {
        test(formula)
            || matches!(formula, Formula::Value(_, inner) | Formula::Call(_, inner) if inner.iter().any(|it| has(it, test)))
    }
    let within = |part: &Part| match part {
        Part::Repeat { count, body, .. } => usize::from(has(count, test)) + counts_with(body, test),
        Part::Line(items) => counts_with(items, test),
        Part::Block { kinds, .. } => kinds.iter().map(|kind| counts_with(kind, test)).sum(),
        Part::Value(_) | Part::Literal(_) => 0,
    };
    parts.iter().map(within).sum()
}
