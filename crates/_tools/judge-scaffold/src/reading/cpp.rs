//! The steps as a `main.cpp` that reads with `cin`.

use super::code::{Code, handle_here, read_here, solve_here};
use super::steps::{Arm, List, Rounds, Step, Type, Variable, any_step, are_numbered, fits, labels};

/// Contestants include all of the library at once. Apple's compiler has no header for that.
const HEADERS: &str = if cfg!(target_os = "macos") {
    "algorithm cmath iostream map numeric queue set string vector"
} else {
    "bits/stdc++.h"
};
/// A larger number is a `long long` even if it fits an `int`, because a sum of a few would not.
const MOST_IN_AN_INT: i128 = 1_000_000;

pub(super) fn program(editorial: &[String], steps: &[Step]) -> String {
    let mut writer = Writer::default();
    let code = &mut writer.code;
    editorial.iter().for_each(|line| code.line(&format!("// {line}")));
    code.line("");
    HEADERS.split(' ').for_each(|header| code.line(&format!("#include <{header}>")));
    code.open("using namespace std;\n\nint main() {");
    if steps.is_empty() {
        // The problem may be interactive, and then `cin` should flush `cout`.
        code.line(&format!("// {}", read_here("int N; cin >> N;")));
    } else {
        code.line("ios::sync_with_stdio(false);");
        code.line("cin.tie(nullptr);");
        code.line("");
    }
    writer.steps(steps);
    let code = &mut writer.code;
    code.line("");
    code.line(&format!("// {}", solve_here()));
    code.line("cerr << \"not yet implemented\\n\";");
    code.line("return 1;");
    code.close("}");
    writer.code.text
}

#[derive(Default)]
struct Writer {
    code: Code,
    /// `[i][j]` inside two lists. The arrays of a list are declared before it.
    subscripts: String,
    /// Whether the rows of those arrays differ in length, and so are sized as they come.
    is_ragged: bool,
}

impl Writer {
    fn steps(&mut self, steps: &[Step]) {
        let are_values = |a: &Step, b: &Step| word_of(a).is_some() && word_of(b).is_some();
        for run in steps.chunk_by(are_values) {
            match &run[0] {
                Step::Value(text @ Variable { name, holds: Type::Text }) => {
                    self.declare(&[text]);
                    self.code.line(&format!("getline(cin >> ws, {name}{});", self.subscripts));
                }
                Step::Value(_) => {
                    let words: Vec<_> = run.iter().filter_map(word_of).collect();
                    self.declare(&words);
                    self.code.line(&self.reading(&words));
                }
                Step::Fixed(text) => {
                    self.code.line(&format!("(cin >> ws).ignore({});", text.len()))
                }
                Step::Line(items) => self.steps(items),
                Step::List(list) => self.list(list),
                Step::Loop(count, body) => {
                    self.code.open(&format!("for (int nth = 0; nth < {}; nth++) {{", count.code));
                    self.steps(body);
                    self.code.close("}");
                }
                Step::Choice(arms) => self.choice(arms),
                Step::Handle(block) => self.code.line(&format!("// {}", handle_here(block))),
            }
        }
    }

    fn declare(&mut self, variables: &[&Variable]) {
        if self.subscripts.is_empty() {
            let typed =
                |variable: &&Variable| (type_of(&variable.holds).into(), variable.name.clone());
            self.declarations(&variables.iter().map(typed).collect::<Vec<_>>());
        }
    }

    /// Takes types and declarators. Neighbours of one type share a line.
    fn declarations(&mut self, typed: &[(String, String)]) {
        for alike in typed.chunk_by(|a, b| a.0 == b.0) {
            let names: Vec<&str> = alike.iter().map(|(_, name)| name.as_str()).collect();
            self.code.line(&format!("{} {};", alike[0].0, names.join(", ")));
        }
    }

    fn reading(&self, words: &[&Variable]) -> String {
        let targets = words.iter().map(|word| format!(" >> {}{}", word.name, self.subscripts));
        format!("cin{};", targets.collect::<String>())
    }

    fn list(&mut self, list: &List) {
        let (index, count) = (&list.index, &list.count.code);
        let arrays = arrays(&list.body, &[count]);
        if self.subscripts.is_empty() {
            let varies = |list: &List| list.rounds != Rounds::Alike;
            self.is_ragged = varies(list)
                || any_step(&list.body, &|step| matches!(step, Step::List(inner) if varies(inner)));
            let typed = arrays.iter().map(|(variable, sizes)| self.array(variable, sizes));
            self.declarations(&typed.collect::<Vec<_>>());
        } else if self.is_ragged {
            for (Variable { name, .. }, _) in arrays {
                self.code.line(&format!("{name}{}.resize({count});", self.subscripts));
            }
        }

        let outer = self.subscripts.len();
        self.subscripts.push_str(&format!("[{index}]"));
        let head = format!("for (int {index} = 0; {index} < {count}; {index}++)");
        let items = if let [Step::Line(items)] = &list.body[..] { items } else { &list.body };
        if let Some(words) = items.iter().map(word_of).collect::<Option<Vec<_>>>() {
            self.code.line(&format!("{head} {}", self.reading(&words)));
        } else {
            self.code.open(&format!("{head} {{"));
            self.steps(&list.body);
            self.code.close("}");
        }
        self.subscripts.truncate(outer);
    }

    /// The type and the declarator of an array with these sizes, the outermost first.
    fn array(&self, variable: &Variable, sizes: &[&str]) -> (String, String) {
        let (mut holds, mut arguments) = (type_of(&variable.holds).to_owned(), String::new());
        for size in sizes.iter().rev() {
            arguments = if arguments.is_empty() || self.is_ragged {
                (*size).to_owned()
            } else {
                format!("{size}, {holds}({arguments})")
            };
            holds = format!("vector<{holds}>");
        }
        (holds, format!("{}({arguments})", variable.name))
    }

    fn choice(&mut self, arms: &[Arm]) {
        self.code.line(if are_numbered(arms) { "int kind;" } else { "string kind;" });
        self.code.line("cin >> kind;");
        for (nth, (label, arm)) in labels(arms).iter().zip(arms).enumerate() {
            self.code.depth -= usize::from(nth > 0);
            let start = if nth == 0 { "if" } else { "} else if" };
            self.code.open(&format!("{start} (kind == {label}) {{"));
            self.steps(&arm.rest_of_line);
            self.steps(&arm.then);
        }
        self.code.close("}");
    }
}

/// The variable, if `>>` can read this step.
fn word_of(step: &Step) -> Option<&Variable> {
    match step {
        Step::Value(variable) if variable.holds != Type::Text => Some(variable),
        _ => None,
    }
}

/// Each value in the steps, with the counts of the lists round it.
fn arrays<'a>(steps: &'a [Step], sizes: &[&'a str]) -> Vec<(&'a Variable, Vec<&'a str>)> {
    let found = steps.iter().flat_map(|step| match step {
        Step::Value(variable) => vec![(variable, sizes.to_vec())],
        Step::Line(items) => arrays(items, sizes),
        Step::List(list) => arrays(&list.body, &[sizes, &[&list.count.code]].concat()),
        _ => Vec::new(),
    });
    found.collect()
}

fn type_of(holds: &Type) -> &'static str {
    let is_small = |end: &i128| end.abs() <= MOST_IN_AN_INT;
    match holds {
        Type::Count | Type::RowLength => "int",
        Type::Integer(range) if is_small(range.start()) && is_small(range.end()) => "int",
        Type::Integer(range) if fits::<i64>(range) => "long long",
        Type::Integer(range) if fits::<u64>(range) => "unsigned long long",
        Type::Decimal => "double",
        Type::Character => "char",
        // `cin` reads no wider number.
        Type::Integer(_) | Type::Word | Type::Keyword | Type::Text => "string",
    }
}
