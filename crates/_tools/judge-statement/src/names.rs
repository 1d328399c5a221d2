//! The variables of a format, and how a statement spells them.

/// One name of the format.
#[derive(Clone, Debug, Default)]
pub(crate) struct Variable {
    /// As the statement spells it. A single value keeps its subscript: `x_1`.
    pub spelling: String,
    /// As `input.txt` spells it.
    pub name: String,
    /// The first and the last value of each subscript.
    pub ranges: Vec<(String, String)>,
    /// Whether the last subscript counts the characters of a word.
    pub glued: bool,
    pub value: Value,
    /// The block and the line where it first stands.
    pub place: (usize, usize),
    /// Whether nothing else stands on that line.
    pub alone: bool,
    /// The first token of each kind of query that has it.
    pub kinds: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Value {
    #[default]
    Integer,
    /// With at most this many places.
    Decimal(u32),
    Letter,
    Word,
    /// A whole line, with spaces in it.
    Line,
}

impl Variable {
    pub fn is_text(&self) -> bool {
        matches!(self.value, Value::Letter | Value::Word | Value::Line)
    }

    /// How many subscripts pick one number or word.
    pub fn rank(&self) -> usize {
        self.ranges.len() - usize::from(self.glued)
    }

    /// Whether it is read again for each test case or query.
    pub fn is_repeated(&self) -> bool {
        self.place.0 > 0
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Names(pub Vec<Variable>);

impl Names {
    /// The variable with this spelling, or with it in the other case.
    pub fn find(&self, spelling: &str) -> Option<&Variable> {
        let loosely = |it: &&Variable| it.spelling.eq_ignore_ascii_case(spelling);
        self.exactly(spelling).or_else(|| self.0.iter().find(loosely))
    }

    pub fn exactly(&self, spelling: &str) -> Option<&Variable> {
        self.0.iter().find(|variable| variable.spelling == spelling)
    }

    /// The letter for a subscript: the `nth` of `i`, `j`, `k` and so on that is not a name.
    pub fn index(&self, nth: usize) -> char {
        let free = |letter: &char| self.0.iter().all(|it| !it.name.chars().eq([*letter]));
        ('i'..='z').chain('a'..'i').filter(free).nth(nth).unwrap_or('i')
    }

    /// `N`, `A_i` or `A_{i,j}`: every number or word of the variable.
    pub fn every(&self, variable: &Variable) -> String {
        let letters: Vec<_> = (0..variable.rank()).map(|nth| self.index(nth).to_string()).collect();
        subscripted(&variable.name, &letters)
    }
}

pub(crate) fn subscripted(name: &str, subscripts: &[String]) -> String {
    match subscripts {
        [] => name.to_owned(),
        [one] if one.len() == 1 || one.bytes().all(|c| c.is_ascii_digit()) => {
            format!("{name}_{one}")
        }
        _ => format!("{name}_{{{}}}", subscripts.join(",")),
    }
}

/// Reads a name with its subscripts, such as `A_{i,j}`, `A_i_j`, `S_(H-1)` or `P'_1`.
pub(crate) fn split_name(text: &str) -> Option<(&str, Vec<String>, &str)> {
    let run = |text: &str, test: fn(&u8) -> bool| text.bytes().take_while(test).count();
    let mut end = run(text, u8::is_ascii_alphabetic);
    if end == 0 {
        return None;
    }
    end += run(&text[end..], u8::is_ascii_digit);
    end += run(&text[end..], |c| *c == b'\'');
    let (name, mut rest) = text.split_at(end);
    let mut subscripts = Vec::new();
    while let Some(script) = rest.strip_prefix('_') {
        let inside;
        (inside, rest) = if script.starts_with(['{', '(']) {
            let close = closing(script)?;
            (&script[1..close], &script[close + 1..])
        } else {
            let letters = run(script, u8::is_ascii_alphabetic);
            // In `c_ic_j`, the second `c` starts the next name.
            let letters = letters - usize::from(letters > 1 && script[letters..].starts_with('_'));
            script.split_at(letters.max(run(script, u8::is_ascii_digit)))
        };
        subscripts.extend(split_commas(inside).iter().map(|it| it.replace(' ', "")));
    }
    subscripts.iter().all(|it| !it.is_empty()).then_some((name, subscripts, rest))
}

/// Each character outside backticks, with its place and the number of brackets open after it.
fn nesting(text: &str) -> impl Iterator<Item = (usize, char, i32)> {
    let (mut depth, mut quoted) = (0, false);
    text.char_indices().filter_map(move |(at, c)| {
        quoted ^= c == '`';
        depth += i32::from(!quoted && "({[".contains(c)) - i32::from(!quoted && ")}]".contains(c));
        (!quoted).then_some((at, c, depth))
    })
}

/// The place of the bracket that closes the one at the start.
pub(crate) fn closing(text: &str) -> Option<usize> {
    nesting(text)
        .find(|&(_, _, depth)| depth == 0)
        .filter(|(_, c, _)| ")}]".contains(*c))
        .map(|it| it.0)
}

/// The parts between the commas that are outside all brackets.
pub(crate) fn split_commas(text: &str) -> Vec<&str> {
    let commas = nesting(text).filter(|&(_, c, depth)| c == ',' && depth == 0).map(|it| it.0);
    let mut start = 0;
    let part = |end| text[std::mem::replace(&mut start, end + 1)..end].trim();
    commas.chain([text.len()]).map(part).collect()
}

/// What is inside the brackets, if the whole text is in one pair of them.
pub(crate) fn inside(text: &str, open: char) -> Option<&str> {
    (text.starts_with(open) && closing(text)? == text.len() - 1)
        .then(|| text[1..text.len() - 1].trim())
}
