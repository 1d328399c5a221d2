//! The steps as a `main.py` that reads a line at a time.

use super::code::{Code, handle_here, read_here, solve_here, tuple};
use super::steps::{Arm, List, Step, Type, Variable, any_step, are_numbered, labels};

/// From about this many lines on, the built-in `input` takes a real share of the time limit.
const MANY_LINES: i128 = 50_000;
const SPLIT_LINE: &str = "input().split()";

pub(super) fn program(editorial: &[String], steps: &[Step]) -> String {
    let mut writer = Writer { code: Code::default(), whole_line: "input()" };
    writer.code.line(&format!("\"\"\"{}\n\"\"\"", editorial.join("\n")));
    writer.code.line("");
    if needs_readline(steps) {
        writer.whole_line = "input().rstrip()";
        writer.code.line("import sys\n\ninput = sys.stdin.readline");
        writer.code.line("");
    }
    if steps.is_empty() {
        writer.code.line(&format!("# {}", read_here("N = int(input())")));
    }
    writer.steps(steps);
    writer.code.line(&format!("\n# {}\nraise NotImplementedError", solve_here()));
    writer.code.text
}

/// `readline` is faster, and does not fail where an empty last line is missing.
fn needs_readline(steps: &[Step]) -> bool {
    any_step(steps, &|step| match step {
        Step::Line(items) => {
            matches!(&items[..], [Step::List(row)] if row.count.range.contains(&0))
        }
        Step::Loop(count, body) | Step::List(List { count, body, .. }) => {
            let has_lines = any_step(body, &|step| matches!(step, Step::Line(_) | Step::Choice(_)));
            has_lines && *count.range.end() >= MANY_LINES
        }
        _ => false,
    })
}

/// The function that turns a word into a value. A string needs none.
#[derive(Clone, Copy, PartialEq)]
struct Parser(Option<&'static str>);

impl Parser {
    const INT: Parser = Parser(Some("int"));

    fn of(holds: &Type) -> Self {
        match holds {
            Type::Count | Type::RowLength | Type::Integer(_) => Parser::INT,
            Type::Decimal => Parser(Some("float")),
            Type::Character | Type::Word | Type::Keyword | Type::Text => Parser(None),
        }
    }

    /// For a value, fixed text, or a row of single values.
    fn of_item(item: &Step) -> Option<Self> {
        match item {
            Step::Value(variable) => Some(Parser::of(&variable.holds)),
            Step::Fixed(text) => Some(Parser(text.parse::<i64>().ok().and(Some("int")))),
            Step::List(List { body, .. }) => match &body[..] {
                [Step::Value(variable)] => Some(Parser::of(&variable.holds)),
                _ => None,
            },
            _ => None,
        }
    }

    /// The one parser that suits a whole line, if the line has at most one row.
    fn of_line(items: &[Step]) -> Option<Self> {
        let first = Parser::of_item(items.first()?)?;
        let rows = items.iter().filter(|item| matches!(item, Step::List(_))).count();
        (rows <= 1 && items.iter().all(|item| Parser::of_item(item) == Some(first)))
            .then_some(first)
    }

    fn one(self, word: &str) -> String {
        self.0.map_or(word.to_owned(), |parse| format!("{parse}({word})"))
    }

    fn each(self, words: &str) -> String {
        self.0.map_or(words.to_owned(), |parse| format!("map({parse}, {words})"))
    }

    fn list(self, words: &str) -> String {
        self.0.map_or(words.to_owned(), |parse| format!("list(map({parse}, {words}))"))
    }
}

struct Writer {
    code: Code,
    /// The code for the next line, without its line feed.
    whole_line: &'static str,
}

impl Writer {
    fn steps(&mut self, steps: &[Step]) {
        steps.iter().for_each(|step| self.step(step));
    }

    /// A step inside a line comes here only if that line is an iterator called `words`.
    fn step(&mut self, step: &Step) {
        match step {
            Step::Value(Variable { name, holds }) => {
                self.code.line(&format!("{name} = {}", Parser::of(holds).one("next(words)")));
            }
            Step::Fixed(_) => self.code.line("next(words)"),
            Step::Line(items) => match &items[..] {
                [] | [Step::Fixed(_)] => self.code.line("input()"),
                [Step::Value(alone)] => {
                    self.code.line(&format!("{} = {}", alone.name, self.alone(alone)));
                }
                _ => self.line(items, SPLIT_LINE),
            },
            Step::List(list) => self.list(list),
            Step::Loop(count, body) => {
                self.code.open(&format!("for _ in range({}):", count.code));
                self.steps(body);
                self.code.depth -= 1;
            }
            Step::Choice(arms) => self.choice(arms),
            Step::Handle(block) => self.code.line(&format!("# {}", handle_here(block))),
        }
    }

    /// Reads the items from `words`, which is code for a list of strings.
    fn line(&mut self, items: &[Step], words: &str) {
        if let Some(parser) = Parser::of_line(items) {
            self.unpack(items, parser, words);
        } else if let Some((names, values)) = by_position(items) {
            if words != "words" {
                self.code.line(&format!("words = {words}"));
            }
            self.code.line(&format!("{} = {}", names.join(", "), values.join(", ")));
        } else {
            self.code.line(&format!("words = iter({words})"));
            self.steps(items);
        }
    }

    fn unpack(&mut self, items: &[Step], parser: Parser, words: &str) {
        let target = |item: &Step| match item {
            Step::Value(variable) => variable.name.clone(),
            Step::List(row) => format!("*{}", row.name),
            _ => "_".to_owned(),
        };
        let targets = items.iter().map(target).collect::<Vec<_>>().join(", ");
        self.code.line(&match items {
            [Step::List(row)] => format!("{} = {}", row.name, parser.list(words)),
            [_] => format!("{targets} = {}", parser.one(&format!("{words}[0]"))),
            _ => format!("{targets} = {}", parser.each(words)),
        });
    }

    fn list(&mut self, list: &List) {
        let name = &list.name;
        if let Some(comprehension) = self.comprehension(list) {
            return self.code.line(&format!("{name} = {comprehension}"));
        }
        self.code.line(&format!("{name} = []"));
        self.code.open(&format!("for {} in range({}):", list.needed_index(), list.count.code));
        self.steps(&list.body);
        self.code.line(&format!("{name}.append({})", tuple(&list.kept())));
        self.code.depth -= 1;
    }

    fn comprehension(&self, list: &List) -> Option<String> {
        let (round, index) = match &list.body[..] {
            [Step::Line(items)] => (self.whole(items)?, "_"),
            [Step::Value(variable)] => (Parser::of(&variable.holds).one("next(words)"), "_"),
            [Step::List(inner)] => (self.comprehension(inner)?, list.needed_index()),
            _ => return None,
        };
        Some(format!("[{round} for {index} in range({})]", list.count.code))
    }

    /// One expression for all that is kept of a line.
    fn whole(&self, items: &[Step]) -> Option<String> {
        let parser = Parser::of_line(items)?;
        match items {
            [Step::Value(alone)] => Some(self.alone(alone)),
            [Step::List(_)] => Some(parser.list(SPLIT_LINE)),
            _ if items.iter().all(|item| matches!(item, Step::Value(_))) => {
                Some(format!("tuple({})", parser.each(SPLIT_LINE)))
            }
            _ => None,
        }
    }

    /// Reads a value that has a line to itself.
    fn alone(&self, variable: &Variable) -> String {
        match Parser::of(&variable.holds) {
            Parser(None) => self.whole_line.to_owned(),
            parser => parser.one("input()"),
        }
    }

    fn choice(&mut self, arms: &[Arm]) {
        let is_numbers = |items| Parser::of_line(items) == Some(Parser::INT);
        let all_numbers = are_numbered(arms)
            && arms.iter().all(|arm| arm.rest_of_line.is_empty() || is_numbers(&arm.rest_of_line));
        let (parser, labels) = if all_numbers {
            (Parser::INT, labels(arms))
        } else {
            (Parser(None), arms.iter().map(|arm| format!("{:?}", arm.label)).collect())
        };
        self.code.line(&format!("kind, *words = {}", parser.each(SPLIT_LINE)));
        for (nth, (label, arm)) in labels.iter().zip(arms).enumerate() {
            self.code.open(&format!("{} kind == {label}:", if nth == 0 { "if" } else { "elif" }));
            match &arm.rest_of_line[..] {
                [] if arm.then.len() > 1 => {}
                [] => self.code.line("pass"),
                items if all_numbers => self.unpack(items, Parser(None), "words"),
                items => self.line(items, "words"),
            }
            self.steps(&arm.then);
            self.code.depth -= 1;
        }
    }
}

/// The names and values of a line of mixed types, from a list called `words`. Only the last item
/// may be a row.
fn by_position(items: &[Step]) -> Option<(Vec<&str>, Vec<String>)> {
    let (mut names, mut values) = (Vec::new(), Vec::new());
    for (nth, item) in items.iter().enumerate() {
        let parser = Parser::of_item(item)?;
        let (name, value) = match item {
            Step::Value(variable) => (&variable.name, parser.one(&format!("words[{nth}]"))),
            Step::List(row) if nth + 1 == items.len() => {
                (&row.name, parser.list(&format!("words[{nth}:]")))
            }
            Step::Fixed(_) => continue,
            _ => return None,
        };
        names.push(name.as_str());
        values.push(value);
    }
    (!names.is_empty()).then_some((names, values))
}
