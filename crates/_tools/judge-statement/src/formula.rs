//! A formula of a statement as tokens, with every name tied to a variable of the format.

use crate::names::{Names, Variable, closing, split_name, subscripted};
use crate::pattern::pattern;

const MAX_DEPTH: usize = 8;
const RELATIONS: [&str; 7] = ["<=", ">=", "!=", "<", ">", "=", "∈"];
const SIGNS: [&str; 16] =
    ["...", "+", "-", "*", "/", "%", "^", "(", ")", "{", "}", "|", ",", "⌊", "⌋", "Σ"];

#[derive(Clone, Debug)]
pub(crate) enum Token<'a> {
    Number(String),
    /// A variable and its subscripts, as `input.txt` writes them.
    Name(&'a Variable, Vec<String>),
    /// A letter that runs over subscripts.
    Index(char),
    Quoted(String),
    Relation(&'static str),
    Sign(&'static str),
}

impl Token<'_> {
    pub fn is(&self, text: &str) -> bool {
        matches!(self, Self::Relation(sign) | Self::Sign(sign) if *sign == text)
    }
}

/// `None` if the text has a sign or a name that we do not know.
pub(crate) fn tokens<'a>(text: &str, names: &'a Names) -> Option<Vec<Token<'a>>> {
    read(text, names, 0)
}

/// Like [`tokens`], for a formula about subscripts: there `i` is never a query's value.
pub(crate) fn subscript_tokens<'a>(text: &str, names: &'a Names) -> Option<Vec<Token<'a>>> {
    read(text, names, 1)
}

/// The formula as `input.txt` writes it.
pub(crate) fn translate(text: &str, names: &Names) -> Option<String> {
    Some(write(&tokens(text, names)?))
}

fn read<'a>(text: &str, names: &'a Names, depth: usize) -> Option<Vec<Token<'a>>> {
    let mut found = Vec::new();
    let mut rest = Some(text.trim()).filter(|_| depth < MAX_DEPTH)?;
    while !rest.is_empty() {
        let starts = |sign: &&&str| rest.starts_with(**sign);
        let function = ["min", "max", "sum"].into_iter().find(|name| {
            rest.strip_prefix(name).is_some_and(|after| after.trim_start().starts_with(['(', '{']))
        });
        let length;
        if let Some(quoted) = rest.strip_prefix('`') {
            length = quoted.find('`')? + 2;
            found.push(Token::Quoted(quoted[..length - 2].to_owned()));
        } else if matches!(rest, "#" | ".") {
            // Copied text loses the quotes round a character.
            length = 1;
            found.push(Token::Quoted(rest.to_owned()));
        } else if let Some(number) = pattern!(r"^\d+(\.\d+)?").find(rest) {
            length = number.end();
            found.push(Token::Number(number.as_str().to_owned()));
        } else if let Some(name) = function.or(rest.starts_with("^{").then_some("^")) {
            // The braces of `min{a, b}` and `10^{18}` are only brackets.
            let after = rest[name.len()..].trim_start();
            let close = closing(after)?;
            let inner = read(&after[1..close], names, depth + 1)?;
            let bare = name == "^" && inner.len() == 1;
            found.push(Token::Sign(name));
            found.extend((!bare).then_some(Token::Sign("(")));
            found.extend(inner);
            found.extend((!bare).then_some(Token::Sign(")")));
            length = rest.len() - after.len() + close + 1;
        } else if let Some(relation) = RELATIONS.iter().find(starts) {
            length = relation.len();
            found.push(Token::Relation(relation));
        } else if let Some(sign) = SIGNS.iter().find(starts) {
            length = sign.len();
            found.push(Token::Sign(sign));
        } else {
            let (name, subscripts, after) = split_name(rest)?;
            length = rest.len() - after.len();
            if let Some(token) = resolve(name, &subscripts, names, depth) {
                // `|A|` is the length of a row, which `|A_i|` is not.
                let is_row = matches!(token, Token::Name(it, _) if it.rank() > 0 && !it.is_text());
                if is_row && subscripts.is_empty() && after.starts_with('|') {
                    return None;
                }
                found.push(token);
            } else {
                // `HW` is a product.
                let (factors, last) = name.split_at(name.len() - 1);
                for letter in factors.split_inclusive(|_| true) {
                    found.push(Token::Name(
                        names.exactly(letter).filter(|it| it.rank() == 0)?,
                        Vec::new(),
                    ));
                }
                names.exactly(last)?;
                found.push(resolve(last, &subscripts, names, depth)?);
            }
        }
        rest = rest[length..].trim_start();
    }
    Some(found)
}

fn resolve<'a>(
    name: &str,
    subscripts: &[String],
    names: &'a Names,
    depth: usize,
) -> Option<Token<'a>> {
    let single = names.find(&format!("{name}_{}", subscripts.join(",")));
    if let Some(variable) = single {
        return Some(Token::Name(variable, Vec::new()));
    }
    let is_letter = subscripts.is_empty() && name.len() == 1 && name >= "a";
    // In a subscript, `i` is the running letter even if a query has a value of that name.
    let runs = |it: &Variable| {
        depth > 0 && it.is_repeated() && !it.kinds.is_empty() && "ijk".contains(name)
    };
    // A query may use the name of a row again for a single value.
    let twins = names.0.iter().filter(|it| it.spelling == name);
    let exact = twins.min_by_key(|it| it.ranges.is_empty() != subscripts.is_empty());
    let loose = names
        .find(name)
        .filter(|it| depth == 0 && !"ijk".contains(name) || it.rank() == 0 && "nm".contains(name));
    let Some(variable) =
        exact.or(loose).filter(|it| !(is_letter && (runs(it) || depth > 0 && it.rank() > 0)))
    else {
        let letter = name.chars().next().filter(|_| is_letter)?;
        return Some(Token::Index("ijk".find(letter).map_or(letter, |nth| names.index(nth))));
    };
    let mut subscripts = subscripts.to_vec();
    if let [both] = &subscripts[..] {
        let has_two =
            variable.ranges.len() + usize::from(variable.is_text() && !variable.glued) == 2;
        let pair = pattern!(r"^(?:([a-z])([a-z])|([1-9])([1-9])|([A-Z](?:_\w)?)([A-Z](?:_\w)?))$")
            .captures(both);
        if let Some(pair) = pair.filter(|_| has_two && names.find(both).is_none()) {
            subscripts = pair.iter().skip(1).flatten().map(|it| it.as_str().to_owned()).collect();
        }
    }
    // `x_i` is the `x` of the i-th query.
    let is_running = |text: &String| text.len() == 1 && text.as_str() >= "a";
    if variable.is_repeated() && variable.ranges.is_empty() && subscripts.len() == 1 {
        subscripts.retain(|it| !is_running(it) || variable.value == crate::names::Value::Word);
    }
    let translated = subscripts.iter().map(|it| Some(write(&read(it, names, depth + 1)?)));
    let mut subscripts: Vec<_> = translated.collect::<Option<_>>()?;
    if subscripts.is_empty() {
        subscripts = (0..variable.rank()).map(|nth| names.index(nth).to_string()).collect();
    }
    Some(Token::Name(variable, subscripts))
}

pub(crate) fn write(tokens: &[Token]) -> String {
    let mut text = String::new();
    let mut after_value = false;
    for token in tokens {
        let is_value = matches!(token, Token::Number(_) | Token::Name(..) | Token::Index(_));
        let is_factor = is_value && !matches!(token, Token::Number(_))
            || ["(", "min", "max"].iter().any(|sign| token.is(sign));
        if after_value && (is_factor || is_value) {
            text.push(if is_factor { '*' } else { ' ' });
        }
        after_value = is_value || token.is(")");
        text.push_str(&match token {
            Token::Number(number) => number.clone(),
            Token::Name(variable, subscripts) => subscripted(&variable.name, subscripts),
            Token::Index(letter) => letter.to_string(),
            Token::Quoted(word) => quote(word),
            Token::Relation("∈") => " in ".to_owned(),
            Token::Relation(relation) => format!(" {relation} "),
            Token::Sign(",") => ", ".to_owned(),
            Token::Sign("⌊") => "(".to_owned(),
            Token::Sign("⌋") => ")".to_owned(),
            Token::Sign(sign) => (*sign).to_owned(),
        });
    }
    text
}

pub(crate) fn quote(word: &str) -> String {
    if word.contains('\'') { format!("\"{word}\"") } else { format!("'{word}'") }
}
