//! What the plan and the writer need to know of a language.
//!
//! Most fields are code with holes, such as `{name}`, which [`fill!`] fills.

use super::steps::Type;

#[derive(Clone, Copy)]
pub(super) struct Spelling {
    /// A whole program, with the holes `{read}` and `{solve}`. It fails until it is written.
    pub program: &'static str,
    pub comment: &'static str,
    /// What starts a line of the comment at the top of the file, if that is no plain comment.
    pub heading: Option<&'static str>,
    /// For each import: a text that shows that the code needs it, and its line.
    pub imports: &'static [(&'static str, &'static str)],
    /// What comes before the first value is read.
    pub setup: &'static str,

    /// Whether a name of the statement is written in lower case.
    pub is_lowered: fn(&str) -> bool,
    /// Keywords, names that a solution needs, and those that the code here has for itself.
    pub reserved: &'static str,
    /// Divides `{a}` by `{b}`, and rounds down.
    pub divide: &'static str,

    /// The next word of the input.
    pub word: &'static str,
    /// The name of a type, and the code that makes a value of it from `{word}`.
    pub value: fn(&Type) -> (&'static str, &'static str),
    /// Stores values that follow one another.
    pub store: fn(&[Assignment]) -> String,
    /// Reads fixed text of `{length}` bytes, and drops it.
    pub skip: &'static str,
    /// Only for a language that reads a line at a time.
    pub lines: Option<LineSpelling>,
    pub lists: Lists,

    /// Runs `{body}` `{count}` times, with `{index}` from 0.
    pub indexed_loop: &'static str,
    /// The same where the body needs no index, if that is shorter.
    pub plain_loop: Option<&'static str>,
    pub choice: ChoiceSpelling,
}

/// A line is split into a list of strings, `{words}`. `{parser}` names what parses one.
#[derive(Clone, Copy)]
pub(super) struct LineSpelling {
    pub read: &'static str,
    /// Takes the line feed off `{line}`.
    pub trim: &'static str,
    pub split: &'static str,
    pub parse_each: &'static str,
    /// These two collect the `{values}` of `parse_each`.
    pub to_list: &'static str,
    pub to_tuple: &'static str,
    /// Makes `{words}` into the variable that [`Spelling::word`] takes words from.
    pub iterate: &'static str,
}

/// How the rounds of a list are kept.
#[derive(Clone, Copy)]
pub(super) enum Lists {
    /// As one tuple each, so `u_i v_i` becomes `uv`.
    Tuples(Tuples),
    /// In an array for each name. The function makes one.
    Arrays(fn(&Array) -> String),
}

#[derive(Clone, Copy)]
pub(super) struct Tuples {
    pub tuple: &'static str,
    /// Takes the `{nth}` value of a tuple.
    pub column: &'static str,
    /// A list of `{count}` rounds, each of which is the expression `{round}`.
    pub collect: &'static str,
    /// These two build a list whose round is no single expression.
    pub empty: &'static str,
    pub push: &'static str,
}

/// Picks one kind of query by the variable `{kind}`.
#[derive(Clone, Copy)]
pub(super) struct ChoiceSpelling {
    pub whole: &'static str,
    pub arm: &'static str,
    pub between_arms: &'static str,
    /// `{kind}` as a string literal can be matched with it.
    pub as_text: &'static str,
    /// The statement for an arm that reads nothing, if the language needs one.
    pub nothing: &'static str,
}

/// A variable or an element of an array, and what is read into it.
pub(super) struct Assignment {
    pub target: String,
    /// The type of a new variable. An element has been declared with its array.
    pub declared: Option<&'static str>,
    pub value: String,
}

/// A new array, or a row of one that exists.
pub(super) struct Array<'a> {
    pub name: &'a str,
    /// Those of the row. A new array has none.
    pub subscripts: &'a str,
    pub element: &'static str,
    pub dimensions: usize,
    pub count: &'a str,
}

/// Fills each hole with the variable of its name. A value's later lines keep the hole's indent.
macro_rules! fill {
    ($code:expr, $($hole:ident),+) => {{
        let code = $code.to_owned();
        $(let code = $crate::reading::spelling::filled(&code, concat!("{", stringify!($hole), "}"), &$hole);)+
        code
    }};
}
pub(super) use fill;

pub(super) fn filled(code: &str, hole: &str, value: &str) -> String {
    let line = |line: &str| {
        let indent = &line[..line.len() - line.trim_start().len()];
        let indented = value.split('\n').enumerate().map(|(nth, part)| match part {
            _ if nth == 0 => part.to_owned(),
            "" => "\n".to_owned(),
            _ => format!("\n{indent}{part}"),
        });
        line.replace(hole, &indented.collect::<String>())
    };
    code.split('\n').map(line).collect::<Vec<_>>().join("\n")
}
