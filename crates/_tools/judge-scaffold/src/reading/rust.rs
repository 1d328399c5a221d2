//! The steps as a `main.rs` with proconio's `input!`.

use super::code::{Code, handle_here, tuple};
use super::steps::{
    Arm, List, Rounds, Step, Type, Variable, any_step, are_numbered, fits, labels, without_lines,
};
use std::collections::BTreeSet;

const WIDTH: usize = 100;
const NEXT_LINE: &str = "lines.next().unwrap()";

/// `None` for kinds of query in an input that also has lines of text.
pub(super) fn program(editorial: &[String], steps: &[Step]) -> Option<String> {
    let mut writer = Writer::default();
    writer.code.open("fn main() {");
    writer.line("solver_cli::start!();");
    if any_step(steps, &|step| text_of(step).is_some()) {
        writer.reading = Reading::ByLine;
        writer.line("let mut lines = std::io::stdin().lines().map(Result::unwrap);");
    }
    writer.steps(steps)?;
    writer.line("todo!()");
    writer.close();

    let mut head = Code::default();
    editorial.iter().for_each(|line| head.line(&format!("//! {line}")));
    head.line("");
    writer.imports.iter().for_each(|path| head.line(&format!("use proconio::{path};")));
    if !writer.imports.is_empty() {
        head.line("");
    }
    Some(head.text + &writer.code.text)
}

#[derive(Default, PartialEq)]
enum Reading {
    #[default]
    ByWord,
    /// proconio would cut a line of text at its spaces, so it gets the other lines one by one.
    ByLine,
}

#[derive(Default)]
struct Writer {
    code: Code,
    reading: Reading,
    /// What the next `input!` reads.
    fields: Vec<String>,
    imports: BTreeSet<&'static str>,
}

impl Writer {
    fn steps(&mut self, steps: &[Step]) -> Option<()> {
        steps.iter().try_for_each(|step| self.step(step))
    }

    fn step(&mut self, step: &Step) -> Option<()> {
        if let Some(Variable { name, .. }) = text_of(step) {
            self.line(&format!("let {name} = {NEXT_LINE};"));
            return Some(());
        }
        match step {
            Step::Value(Variable { name, holds }) => {
                let field = format!("{name}: {}", self.type_alone(holds));
                self.fields.push(field);
            }
            Step::Fixed(_) => self.fields.push("_: String".to_owned()),
            Step::Line(items) if self.reading == Reading::ByWord => self.steps(items)?,
            Step::Line(items) => {
                self.line(&format!("let line = {NEXT_LINE};"));
                self.imports.insert("source::once::OnceSource");
                self.fields.push("from OnceSource::from(line.as_str())".to_owned());
                let in_one_go = |item: &Step| !matches!(item, Step::List(list) if varies(list));
                items.iter().all(in_one_go).then(|| self.steps(items))??;
            }
            Step::List(list) => self.list(list)?,
            Step::Loop(count, body) => {
                self.open(&format!("for _ in 0..{} {{", count.code));
                self.steps(body)?;
                self.close();
            }
            Step::Choice(arms) if self.reading == Reading::ByWord => self.choice(arms)?,
            Step::Choice(_) => return None,
            Step::Handle(block) => self.line(&format!("// {}", handle_here(block))),
        }
        Some(())
    }

    fn list(&mut self, list: &List) -> Option<()> {
        let List { name, count, body, .. } = list;
        let count = &count.code;
        let has_lines = any_step(body, &|step| matches!(step, Step::Line(_)));
        if matches!(&body[..], [only] if text_of(only).is_some()) {
            self.line(&format!(
                "let {name}: Vec<String> = lines.by_ref().take({count}).collect();"
            ));
        } else if !(has_lines && self.reading == Reading::ByLine)
            && let Some(element) = self.element(list)
        {
            self.fields.push(format!("{name}: [{element}; {count}]"));
        } else {
            self.line(&format!("let mut {name} = Vec::new();"));
            self.open(&format!("for {} in 0..{count} {{", list.needed_index()));
            self.steps(body)?;
            self.line(&format!("{name}.push({});", tuple(&list.kept())));
            self.close();
        }
        Some(())
    }

    /// The type of one round, if proconio can read the list with no loop of ours.
    fn element(&mut self, list: &List) -> Option<String> {
        if varies(list) {
            return None;
        }
        let steps = without_lines(&list.body);
        let (mut types, mut after_length) = (Vec::new(), false);
        for step in &steps {
            match step {
                Step::Value(Variable { holds: Type::RowLength, .. }) => after_length = true,
                Step::Value(value) if steps.len() == 1 => {
                    types.push(self.type_alone(&value.holds).to_owned());
                }
                Step::Value(value) => types.push(type_of(&value.holds).to_owned()),
                Step::List(row) if std::mem::take(&mut after_length) => {
                    types.push(format!("[{}]", self.element(row)?));
                }
                Step::List(row) => {
                    types.push(format!("[{}; {}]", self.element(row)?, row.count.code));
                }
                _ => return None,
            }
        }
        Some(tuple(&types))
    }

    fn choice(&mut self, arms: &[Arm]) -> Option<()> {
        let (holds, matched) =
            if are_numbered(arms) { ("u8", "kind") } else { ("String", "kind.as_str()") };
        self.fields.push(format!("kind: {holds}"));
        self.open(&format!("match {matched} {{"));
        for (label, arm) in labels(arms).iter().zip(arms) {
            self.open(&format!("{label} => {{"));
            self.steps(&arm.rest_of_line)?;
            self.steps(&arm.then)?;
            self.close();
        }
        self.line("_ => unreachable!(),");
        self.close();
        Some(())
    }

    /// A word that is in no tuple is likely to be indexed, so it is read as characters.
    fn type_alone(&mut self, holds: &Type) -> &'static str {
        if *holds != Type::Word {
            return type_of(holds);
        }
        self.imports.insert("marker::Chars");
        "Chars"
    }

    fn open(&mut self, line: &str) {
        self.flush();
        self.code.open(line);
    }

    fn close(&mut self) {
        self.flush();
        self.code.close("}");
    }

    fn line(&mut self, line: &str) {
        self.flush();
        self.code.line(line);
    }

    /// Writes the `input!` for the fields that wait.
    fn flush(&mut self) {
        let fields = std::mem::take(&mut self.fields);
        if fields.is_empty() {
            return;
        }
        self.imports.insert("input");
        let short = format!("input! {{ {} }}", fields.join(", "));
        let is_simple = fields.len() == 1 || !short.contains('[');
        if is_simple && 4 * self.code.depth + short.len() <= WIDTH {
            self.code.line(&short);
        } else {
            self.code.open("input! {");
            fields.iter().for_each(|field| self.code.line(&format!("{field},")));
            self.code.close("}");
        }
    }
}

fn varies(list: &List) -> bool {
    list.rounds != Rounds::Alike
}

/// The variable, if this step is one whole line of text.
fn text_of(step: &Step) -> Option<&Variable> {
    let Step::Line(items) = step else { return None };
    match &items[..] {
        [Step::Value(variable)] if variable.holds == Type::Text => Some(variable),
        _ => None,
    }
}

fn type_of(holds: &Type) -> &'static str {
    match holds {
        Type::Count | Type::RowLength => "usize",
        Type::Integer(range) if fits::<u32>(range) => "usize",
        Type::Integer(range) if fits::<u64>(range) => "u64",
        Type::Integer(range) if fits::<i64>(range) => "i64",
        Type::Integer(_) => "i128",
        Type::Decimal => "f64",
        Type::Character => "char",
        Type::Word | Type::Keyword | Type::Text => "String",
    }
}
