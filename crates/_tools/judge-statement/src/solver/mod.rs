//! Writes a `main.rs` whose `input!` reads a format.

mod counts;
mod lines;
mod types;

use counts::{Places, counts_with};
use judge_format::Format;
use judge_format::view::{Formula, Part, Value};

const WIDTH: usize = 100;

/// A solver that reads the input and stops at `todo!()`. `title` heads its editorial.
///
/// Gives `None` for the rare format whose counts it cannot write in Rust.
pub fn solver(format: &Format, title: &str) -> Option<String> {
    let all = format.parts();
    let mut writer = Writer {
        all: &all,
        places: Places::default(),
        taken: Vec::new(),
        fields: Vec::new(),
        code: String::new(),
        depth: 1,
    };
    if lines::has_text(&all) {
        writer.line_by_line()?;
    } else {
        writer.parts(&all, "")?;
    }
    writer.flush();
    let (title, code) =
        (title.replace(|c: char| !c.is_ascii_graphic() && c != ' ', "?"), writer.code);
    let imports = [
        ("input!", "input"),
        ("Chars", "marker::Chars"),
        ("OnceSource", "source::once::OnceSource"),
    ];
    let used = imports.iter().filter(|(name, _)| code.contains(name));
    let mut imports: String = used.flat_map(|(_, path)| ["use proconio::", path, ";\n"]).collect();
    imports.extend((!imports.is_empty()).then_some('\n'));
    Some(format!(
        "//! {title}\n//!\n//! Give the idea here, and why it is right.\n\n{imports}\
         fn main() {{\n    solver_cli::start!();\n{code}    todo!()\n}}\n"
    ))
}

struct Writer<'a> {
    all: &'a [Part],
    places: Places,
    /// The variables that are in scope.
    taken: Vec<String>,
    /// What the next `input!` reads.
    fields: Vec<String>,
    code: String,
    depth: usize,
}

/// proconio does not see line breaks.
fn without_lines(parts: &[Part]) -> Vec<&Part> {
    parts
        .iter()
        .flat_map(
            |part| if let Part::Line(items) = part { without_lines(items) } else { vec![part] },
        )
        .collect()
}

fn values(parts: &[Part]) -> Vec<&Value> {
    let found = parts.iter().flat_map(|part| match part {
        Part::Value(value) => vec![value],
        Part::Line(body) | Part::Repeat { body, .. } => values(body),
        _ => Vec::new(),
    });
    found.collect()
}

impl Writer<'_> {
    /// Reads the parts into variables, with `suffix` on their names. Gives those names.
    fn parts(&mut self, parts: &[Part], suffix: &str) -> Option<Vec<String>> {
        let mut names = Vec::new();
        for part in without_lines(parts) {
            match part {
                Part::Value(value) => {
                    let name = self.variable(&format!("{}{suffix}", value.name));
                    self.fields
                        .push(format!("{name}: {}", types::of(value, self.uses(value) > 0, true)));
                    self.places.values.insert(value.id, name.clone());
                    names.push(name);
                }
                Part::Repeat { first, count, body } => {
                    names.extend(self.repeat(first, count, body, suffix)?)
                }
                Part::Block { name, kinds } => self.block(name, kinds)?,
                Part::Literal(_) | Part::Line(_) => self.fields.push("_: String".to_owned()),
            }
        }
        Some(names)
    }

    /// Gives the name of the vector, unless the body is a test case or a query.
    fn repeat(
        &mut self,
        first: &Formula,
        count: &Formula,
        body: &[Part],
        suffix: &str,
    ) -> Option<Option<String>> {
        let count = self.places.expression(count)?;
        let kept: Vec<_> =
            values(body).into_iter().filter(|value| !self.is_row_length(value, body)).collect();
        let joint = if kept.iter().all(|value| value.name.len() == 1) { "" } else { "_" };
        let columns: Vec<_> = kept.iter().map(|value| value.name.as_str()).collect();
        let name = if columns.len() > 4 { "rows".to_owned() } else { columns.join(joint) };
        let name = (!kept.is_empty()).then(|| self.variable(&format!("{name}{suffix}")));
        if let (Some(name), Some(element)) = (&name, self.element(body)) {
            self.fields.push(format!("{name}: [{element}; {}]", without_brackets(&count)));
            for (nth, value) in kept.iter().enumerate() {
                let column = if kept.len() > 1 { format!(".{nth}") } else { String::new() };
                self.places.values.insert(value.id, format!("{name}[]{column}"));
            }
            return Some(Some(name.clone()));
        }

        name.iter().for_each(|name| self.line(&format!("let mut {name} = Vec::new();")));
        let (scope, depth) = (self.taken.len(), self.places.loops.len());
        let letter =
            if name.is_some() { self.variable(["i", "j", "k"].get(depth)?) } else { String::new() };
        let first = if let Formula::Number(first) = first {
            *first
        } else {
            name.is_none().then_some(0)?
        };
        let start = self.code.len();
        self.open(&format!("for _ in 0..{count} {{"));
        self.places.loops.push((letter.clone(), first));
        let read = self.parts(body, &format!("_{letter}"))?;
        if let Some(name) = &name {
            self.line(&format!("{name}.push({});", tuple(&read)));
        }
        self.places.loops.pop();
        self.close(scope);
        if self.code[start..]
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .any(|word| !word.is_empty() && word == letter)
        {
            let named = self.code.split_off(start).replacen("for _", &format!("for {letter}"), 1);
            self.code.push_str(&named);
        }
        values(body).iter().for_each(|value| _ = self.places.values.remove(&value.id));
        Some(name)
    }

    /// The type of one round of a repeat, if proconio can read it with no loop of ours.
    fn element(&self, body: &[Part]) -> Option<String> {
        let parts = without_lines(body);
        let mut types = Vec::new();
        let mut after_length = false;
        for part in &parts {
            match part {
                Part::Value(value) if self.is_row_length(value, body) => after_length = true,
                Part::Value(value) => {
                    types.push(types::of(value, self.uses(value) > 0, parts.len() == 1).to_owned())
                }
                Part::Repeat { body, .. } if std::mem::take(&mut after_length) => {
                    types.push(format!("[{}]", self.element(body)?))
                }
                Part::Repeat { count, body, .. } => types.push(format!(
                    "[{}; {}]",
                    self.element(body)?,
                    self.places.expression(count)?
                )),
                _ => return None,
            }
        }
        Some(tuple(&types))
    }

    /// Whether the value is only the length of the row after it, which `[T]` reads by itself.
    fn is_row_length(&self, value: &Value, body: &[Part]) -> bool {
        let leads = |pair: &[&Part]| matches!(pair, [Part::Value(it), Part::Repeat { count: Formula::Value(id, _), .. }] if it.id == value.id && *id == it.id);
        self.uses(value) == 1 && without_lines(body).windows(2).any(leads)
    }

    fn block(&mut self, name: &str, kinds: &[Vec<Part>]) -> Option<()> {
        let remark = format!("// Handle this {}.", types::identifier(name, &[]));
        let outer = std::mem::take(&mut self.places.loops);
        if let [only] = kinds {
            self.parts(only, "")?;
            self.line(&remark);
        } else {
            let kinds: Vec<Vec<Part>> = kinds
                .iter()
                .map(|kind| without_lines(kind).into_iter().cloned().collect())
                .collect();
            let labels = kinds.iter().map(|kind| {
                if let Part::Literal(label) = kind.first()? { Some(label) } else { None }
            });
            let labels: Vec<_> = labels.collect::<Option<_>>()?;
            let numbered = labels
                .iter()
                .all(|label| label.parse::<u8>().is_ok_and(|number| number.to_string() == **label));
            let kind = self.variable("kind");
            self.fields.push(format!("{kind}: {}", if numbered { "u8" } else { "String" }));
            self.open(&format!("match {kind}{} {{", if numbered { "" } else { ".as_str()" }));
            let scope = self.taken.len();
            for (label, parts) in labels.into_iter().zip(&kinds) {
                self.open(&if numbered {
                    format!("{label} => {{")
                } else {
                    format!("{label:?} => {{")
                });
                self.parts(&parts[1..], "")?;
                self.line(&remark);
                self.close(scope);
            }
            self.line("_ => unreachable!(),");
            self.close(scope);
        }
        self.places.loops = outer;
        Some(())
    }

    /// How many counts have this value in them.
    fn uses(&self, value: &Value) -> usize {
        counts_with(
            self.all,
            &|formula| matches!(formula, Formula::Value(id, _) if *id == value.id),
        )
    }

    fn variable(&mut self, name: &str) -> String {
        let name = types::identifier(name, &self.taken);
        self.taken.push(name.clone());
        name
    }

    fn open(&mut self, line: &str) {
        self.line(line);
        self.depth += 1;
    }

    fn close(&mut self, scope: usize) {
        self.flush();
        self.depth -= 1;
        self.line("}");
        self.taken.truncate(scope);
    }

    fn line(&mut self, text: &str) {
        self.flush();
        self.code.extend([&"    ".repeat(self.depth), text, "\n"]);
    }

    /// Writes the `input!` for the fields that wait.
    fn flush(&mut self) {
        let fields = std::mem::take(&mut self.fields);
        let short = format!("input! {{ {} }}", fields.join(", "));
        match fields.len() {
            0 => {}
            count
                if (count == 1 || !short.contains('['))
                    && 4 * self.depth + short.len() <= WIDTH =>
            {
                self.line(&short)
            }
            _ => {
                self.open("input! {");
                fields.iter().for_each(|field| self.line(&format!("{field},")));
                self.close(self.taken.len());
            }
        }
    }
}

fn tuple(items: &[String]) -> String {
    if let [one] = items { one.clone() } else { format!("({})", items.join(", ")) }
}

fn without_brackets(count: &str) -> &str {
    crate::names::inside(count, '(').unwrap_or(count)
}
