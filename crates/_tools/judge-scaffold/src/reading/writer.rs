//! Writes the steps out, in any language's spelling.

use itertools::Itertools;
use judge_lang::tr;

use super::counts::bracketed;
use super::spelling::{Array, Assignment, LineSpelling, Lists, Spelling, Tuples, fill, filled};
use super::steps::{Arm, List, ReadValue, Rounds, Step, Type, kept};

impl Spelling {
    /// The statements, with no line feed after the last.
    pub fn statements(&self, steps: &[Step]) -> String {
        let (mut code, mut run) = (Vec::new(), Vec::new());
        for step in steps {
            if let Some(assignment) = self.assignment(step) {
                run.push(assignment);
                continue;
            }
            code.extend((!run.is_empty()).then(|| (self.store)(&std::mem::take(&mut run))));
            code.push(self.statement(step));
        }
        code.extend((!run.is_empty()).then(|| (self.store)(&run)));
        code.join("\n")
    }

    /// The step, if it only gives one name the value of one expression.
    fn assignment(&self, step: &Step) -> Option<Assignment> {
        let (target, declared) = match step {
            Step::Value(ReadValue { name, subscripts, holds, .. }) => {
                let declared = subscripts.is_empty().then(|| (self.value)(holds).0);
                (format!("{name}{subscripts}"), declared)
            }
            Step::List(list) => (list.name.clone(), None),
            Step::Line(items) if items.len() == 1 => (self.assignment(&items[0])?.target, None),
            _ => return None,
        };
        Some(Assignment { target, declared, value: self.expression(step)? })
    }

    /// A step that is no assignment.
    fn statement(&self, step: &Step) -> String {
        match (step, self.lines, self.lists) {
            (Step::Line(items), Some(lines), _) if items.is_empty() => lines.read.to_owned(),
            (Step::Line(items), Some(lines), _) => self.line(&lines, items, lines.split),
            (Step::Fixed(text), ..) => {
                let (word, length) = (self.word, text.len().to_string());
                fill!(self.skip, word, length)
            }
            (Step::List(list), _, Lists::Tuples(tuples)) => self.list_of_tuples(&tuples, list),
            (Step::List(list), _, Lists::Arrays(make)) => self.arrays(make, list),
            (Step::Loop(list), ..) => self.repeated(list, &self.statements(&list.body)),
            (Step::Choice(kind, arms), ..) => self.choice(kind, arms),
            (Step::Handle(block), ..) => {
                let note = tr!("Handle this {block}.", "ここで、この {block} を処理します。");
                format!("{} {note}", self.comment)
            }
            (Step::Value(_) | Step::Line(_), ..) => unreachable!("the plan suits the spelling"),
        }
    }

    fn parsed(&self, holds: &Type, word: &str) -> String {
        let (name, code) = (self.value)(holds);
        fill!(filled(code, "{type}", name), word)
    }

    /// One expression that reads all that is kept of the step.
    fn expression(&self, step: &Step) -> Option<String> {
        match (step, self.lists) {
            (Step::Value(variable), _) => Some(self.parsed(&variable.holds, self.word)),
            (Step::Line(items), _) => self.whole_line(&self.lines?, items),
            (Step::List(list), Lists::Tuples(tuples)) => {
                let (round, count) = (self.round(&tuples, list)?, &list.count);
                Some(fill!(tuples.collect, count, round))
            }
            _ => None,
        }
    }

    fn round(&self, tuples: &Tuples, list: &List) -> Option<String> {
        let in_a_tuple = |step: &Step| match step {
            Step::Value(ReadValue { holds: Type::Letters, .. }) => {
                Some(self.parsed(&Type::Word, self.word))
            }
            _ => self.expression(step),
        };
        match &list.body[..] {
            // A line needs no count, so its length may vary.
            [line @ Step::Line(_)] => self.expression(line),
            _ if list.rounds != Rounds::Alike => None,
            [only] => self.expression(only),
            steps => Some(tuple(tuples, steps.iter().map(in_a_tuple).collect::<Option<_>>()?)),
        }
    }

    fn list_of_tuples(&self, tuples: &Tuples, list: &List) -> String {
        let name = &list.name;
        let round = tuple(tuples, kept(&list.body).into_iter().map(String::from).collect());
        let body = format!("{}\n{}", self.statements(&list.body), fill!(tuples.push, name, round));
        format!("{}\n{}", fill!(tuples.empty, name), self.repeated(list, &body))
    }

    fn arrays(&self, make: fn(&Array) -> String, list: &List) -> String {
        let List { subscripts, count, index, body, .. } = list;
        let made =
            elements(body, 1).into_iter().map(|(ReadValue { name, holds, .. }, dimensions)| {
                make(&Array { name, subscripts, element: (self.value)(holds).0, dimensions, count })
            });
        let body = self.statements(body);
        // One statement needs no braces.
        let filling = match self.indexed_loop.split_once("{\n") {
            Some((head, _)) if !body.contains('\n') => fill!(head, index, count) + &body,
            _ => self.repeated(list, &body),
        };
        made.chain([filling]).join("\n")
    }

    fn repeated(&self, List { count, index, rounds, .. }: &List, body: &str) -> String {
        let code =
            self.plain_loop.filter(|_| *rounds != Rounds::ByIndex).unwrap_or(self.indexed_loop);
        let factor = bracketed(count);
        fill!(code, index, count, factor, body)
    }

    fn choice(&self, kind: &str, arms: &[Arm]) -> String {
        let is_number =
            |arm: &Arm| arm.label.parse::<u8>().is_ok_and(|n| n.to_string() == arm.label);
        let are_numbers = self.lines.is_none() && arms.iter().all(is_number);
        let start = match self.lines {
            Some(lines) => format!("{kind}, *words = {}", lines.split),
            None => self.statements(&[Step::Value(ReadValue {
                name: kind.to_owned(),
                subscripts: String::new(),
                holds: if are_numbers { Type::Count } else { Type::Word },
                is_row_length: false,
            })]),
        };
        let kind = if are_numbers { kind.to_owned() } else { fill!(self.choice.as_text, kind) };
        let arm = |Arm { label, rest_of_line, then }: &Arm| {
            let label = if are_numbers { label.clone() } else { format!("{label:?}") };
            let rest = match self.lines {
                Some(lines) if !rest_of_line.is_empty() => self.line(&lines, rest_of_line, "words"),
                _ if then.len() == 1 => self.choice.nothing.to_owned(),
                _ => String::new(),
            };
            let body = format!("{rest}\n{}", self.statements(then));
            let body = body.trim_start();
            fill!(self.choice.arm, kind, label, body)
        };
        let arms = arms.iter().map(arm).join(self.choice.between_arms);
        format!("{start}\n{}", fill!(self.choice.whole, kind, arms))
    }

    /// Reads the items from `words`, which is code for a list of strings.
    fn line(&self, lines: &LineSpelling, items: &[Step], words: &str) -> String {
        let Some(holds) = self.shared_type(items) else {
            let start = fill!(lines.iterate, words);
            let rest = self.statements(items);
            return if start == "words = words" { rest } else { format!("{start}\n{rest}") };
        };
        let target = |item: &Step| match item {
            Step::Value(variable) => variable.name.clone(),
            Step::List(row) if items.len() == 1 => row.name.clone(),
            Step::List(row) => format!("*{}", row.name),
            _ => "_".to_owned(),
        };
        let values = match items {
            [Step::List(_)] => self.row(lines, &holds, words),
            [_] => self.parsed(&holds, &format!("{words}[0]")),
            _ => self.parsed_each(lines, &holds, words),
        };
        format!("{} = {values}", items.iter().map(target).join(", "))
    }

    fn whole_line(&self, lines: &LineSpelling, items: &[Step]) -> Option<String> {
        let (holds, line) = (self.shared_type(items)?, lines.read);
        match items {
            [Step::Value(_)] if (self.value)(&holds).0.is_empty() => Some(fill!(lines.trim, line)),
            [Step::Value(_)] => Some(self.parsed(&holds, line)),
            [Step::List(_)] => Some(self.row(lines, &holds, lines.split)),
            _ if items.iter().all(|item| matches!(item, Step::Value(_))) => {
                let values = self.parsed_each(lines, &holds, lines.split);
                Some(fill!(lines.to_tuple, values))
            }
            _ => None,
        }
    }

    /// A type that is parsed as every word of the line is, if the line has at most one row.
    fn shared_type(&self, items: &[Step]) -> Option<Type> {
        let type_of = |item: &Step| match item {
            Step::Value(variable) => Some(variable.holds.clone()),
            Step::Fixed(text) => Some(text.parse::<i64>().map_or(Type::Word, |_| Type::Count)),
            Step::List(List { body, .. }) => match &body[..] {
                [Step::Value(variable)] => Some(variable.holds.clone()),
                _ => None,
            },
            _ => None,
        };
        let types: Vec<Type> = items.iter().map(type_of).collect::<Option<_>>()?;
        let rows = items.iter().filter(|item| matches!(item, Step::List(_))).count();
        (rows <= 1 && types.iter().map(self.value).all_equal()).then(|| types.first().cloned())?
    }

    fn parsed_each(&self, lines: &LineSpelling, holds: &Type, words: &str) -> String {
        match (self.value)(holds).0 {
            "" => words.to_owned(),
            parser => fill!(lines.parse_each, parser, words),
        }
    }

    fn row(&self, lines: &LineSpelling, holds: &Type, words: &str) -> String {
        let values = self.parsed_each(lines, holds, words);
        if values == words { values } else { fill!(lines.to_list, values) }
    }
}

/// One value as it is, or several as a tuple.
fn tuple(tuples: &Tuples, values: Vec<String>) -> String {
    let (count, values) = (values.len(), values.join(", "));
    if count == 1 { values } else { fill!(tuples.tuple, values) }
}

/// Each value in the steps, with the number of lists round it.
fn elements(steps: &[Step], depth: usize) -> Vec<(&ReadValue, usize)> {
    let found = steps.iter().flat_map(|step| match step {
        Step::Value(variable) => vec![(variable, depth)],
        Step::List(list) => elements(&list.body, depth + 1),
        _ => Vec::new(),
    });
    found.collect()
}
