//! Where a constraint holds: for which subscripts, and in which kinds of query.

use super::list::{counting, split};
use super::phrase::mark;
use super::relation::{clauses, is_relation};
use crate::formula::{Token, subscript_tokens, tokens, translate, write};
use crate::names::{Names, Variable, closing};
use crate::pattern::pattern;

/// What a sentence says about where it holds.
#[derive(Default, Clone)]
pub(super) struct Scope {
    /// Formulas such as `1 <= i <= N`, `i != j` or `t_i = 1`.
    pub conditions: Vec<String>,
    /// The kinds of query that it is about, if it names any.
    kinds: Vec<String>,
}

impl Scope {
    /// Takes the words about scope out of a sentence.
    pub fn take(&mut self, sentence: &str, names: &Names) -> String {
        let mut text = sentence.to_owned();
        let mut from = 0;
        while let Some(open) = text[from..].find('(').map(|at| from + at) {
            let close = closing(&text[open..]).map(|at| open + at);
            let inner = close.map_or("", |close| text[open + 1..close].trim());
            let worded =
                pattern!(r"^(?:if |when |where )(.*)|(.*)(?:のとき|の場合)$").captures(inner);
            let bare = worded.as_ref().and_then(|it| it.get(1).or(it.get(2))).map(|it| it.as_str());
            let bare =
                bare.unwrap_or(inner.trim_start_matches("ただし").trim_start_matches([',', ' ']));
            match close.filter(|_| {
                is_about_subscripts(bare, names)
                    || worded.is_some() && tokens(bare, names).is_some()
            }) {
                Some(close) => {
                    self.conditions.push(bare.to_owned());
                    text.replace_range(open..=close, " ");
                }
                None => from = open + 1,
            }
        }
        let every = pattern!(
            r"^(?:(?:すべての|全ての|任意の|各)(?:整数)?([ -~]+)|([ -~]+)(?:を満たす|なる)(?:すべての|全ての|任意の|各)?(?:整数)?[ a-z,]+|([ -~]+))(?:について|に対して?|において) ?,?",
            r"|^For (?:all|every|each|any) (?:integers? )?([a-z](?:(?:, ?| and )[a-z])* ?|[^,]*[<=][^,]*),",
            r"|,? for (?:all |every |each |any )?([^,]*[<=].*|[a-z](?:(?:, ?| and )[a-z])*) *$"
        );
        if let Some(found) = every.captures(text.trim()) {
            let formula = found.iter().skip(1).flatten().next().map_or("", |it| it.as_str().trim());
            let is_letters = pattern!(r"^\(?[a-z](?:(?:, ?| and )[a-z])*\)?$").is_match(formula);
            if is_letters || is_about_subscripts(formula, names) {
                self.conditions.extend((!is_letters).then(|| formula.to_owned()));
                text = text.trim().replacen(&found[0], "", 1);
            }
        }
        self.take_kinds(text.trim())
    }

    fn take_kinds(&mut self, text: &str) -> String {
        if !["クエリ", "操作", "イベント", "ケース", "quer", "case"]
            .iter()
            .any(|word| text.contains(word))
        {
            return text.to_owned();
        }
        let kinds = pattern!(
            r"^(?:(?:各|全ての|すべての)|(?:タイプ|種類|形式)? ?(\d(?:(?:, ?| ?と ?)\d)*) ?(?:種類目|番目|つ目|つめ)?の(?:形式の|種類の)?|`(\d)[^`]*` ?の(?:形式の)?)",
            r"(?:クエリ|操作|イベント)(?:において|について|に関して|に対して?|では|で与えられる) ?[,:]?|^クエリ ?(\d) ?(?:において|について|では) ?,?",
            r"|^(?:For|In) (?:a |each |every |all |the )?(?:[Tt]ype[- ](\d) )?quer(?:y|ies)(?: of type (\d)| of the (first|second|third) (?:kind|type|format))?[,:]",
            r"|,? (?:for|in) (?:each|every|all) quer(?:y|ies)$"
        );
        let Some(found) = kinds.captures(text) else { return text.to_owned() };
        for list in found.iter().skip(1).flatten() {
            let list =
                list.as_str().replace("first", "1").replace("second", "2").replace("third", "3");
            self.kinds.extend(list.matches(|c: char| c.is_ascii_digit()).map(str::to_owned));
        }
        text.replacen(&found[0], "", 1)
    }

    /// Limits the `lines` of a sentence to this scope, or gives `None` if `input.txt` cannot.
    pub fn apply(&self, lines: Vec<String>, sentence: &str, names: &Names) -> Option<Vec<String>> {
        let marked = mark(sentence, names);
        let formulas = marked.split(['‹', '›']).skip(1).step_by(2);
        let used: Vec<_> =
            formulas.filter_map(|formula| tokens(formula, names)).flatten().collect();
        if !self.kinds.is_empty() && !self.owns(&used) {
            return None;
        }
        let (mut conditions, mut differ) = (Vec::new(), Vec::new());
        for condition in &self.conditions {
            for clause in clauses(&subscript_tokens(condition, names)?) {
                let text = write(clause);
                let pairs = pattern!(
                    r"^(?:[a-z] (?:!=|<) [a-z]|\([a-z], [a-z]\) != \([a-z], [a-z]\))$|^[01] <= ([a-z] < [a-z]) <=? [^ ]+$"
                );
                match (range(clause), pairs.captures(&text)) {
                    (_, Some(pair))
                        if clause.iter().filter(|it| matches!(it, Token::Index(_))).count() > 1 =>
                    {
                        differ.push(pair.get(1).map_or(&*text, |it| it.as_str()).to_owned());
                    }
                    (Some((letters, low, high)), _) => {
                        let partial = letters
                            .iter()
                            .filter(|letter| !covers(**letter, &low, &high, &used, names));
                        conditions
                            .extend(partial.map(|letter| format!("{low} <= {letter} <= {high}")));
                    }
                    _ => conditions.push(text),
                }
            }
        }
        let limit = |line: String| {
            let differ = differ.iter().filter(|_| !line.contains(" are distinct"));
            let all: Vec<_> = conditions.iter().chain(differ).map(String::as_str).collect();
            if all.is_empty() { line } else { format!("{line} if {}", all.join(" and ")) }
        };
        Some(lines.into_iter().map(limit).collect())
    }

    /// A line holds in every kind of query that has its names. Are those all in this scope?
    fn owns(&self, used: &[Token]) -> bool {
        let mut variables = variables(used).map(|it| it.0).filter(|it| !it.kinds.is_empty());
        let Some(first) = variables.next() else { return false };
        let others: Vec<_> = variables.collect();
        let mut shared =
            first.kinds.iter().filter(|kind| others.iter().all(|it| it.kinds.contains(kind)));
        shared.all(|kind| self.kinds.contains(kind))
    }
}

fn variables<'t>(tokens: &'t [Token]) -> impl Iterator<Item = (&'t Variable, &'t [String])> {
    tokens.iter().filter_map(|token| match token {
        Token::Name(variable, subscripts) => Some((*variable, &subscripts[..])),
        _ => None,
    })
}

pub(super) fn is_about_subscripts(formula: &str, names: &Names) -> bool {
    subscript_tokens(formula, names).is_some_and(|tokens| {
        let is_one = |clause: &&[Token]| {
            clause.iter().any(is_relation) && clause.iter().any(|it| matches!(it, Token::Index(_)))
        };
        clauses(&tokens).iter().all(is_one)
    })
}

/// The letters and the two ends of `1 <= i, j <= N`, `0 <= i < N` or `i = 1, 2, ..., N`.
fn range(clause: &[Token]) -> Option<(Vec<char>, String, String)> {
    let letters = |side: &[Token]| {
        let letter =
            |part: &&[Token]| if let [Token::Index(letter)] = part { Some(*letter) } else { None };
        split(side, |token| token.is(",")).iter().map(letter).collect::<Option<Vec<_>>>()
    };
    match split(clause, is_relation)[..] {
        [left, right] if clause[left.len()].is("=") || clause[left.len()].is("∈") => {
            counting(right).and_then(|(low, high)| Some((letters(left)?, low, high)))
        }
        [low, middle, high] if clause[low.len()].is("<=") => {
            match &clause[low.len() + 1 + middle.len()] {
                Token::Relation("<=") => Some((letters(middle)?, write(low), write(high))),
                Token::Relation("<") => Some((letters(middle)?, write(low), write(high) + "-1")),
                _ => None,
            }
        }
        _ => None,
    }
}

/// Whether `low..=high` is every value that the letter can take as a subscript.
fn covers(letter: char, low: &str, high: &str, used: &[Token], names: &Names) -> bool {
    let mut is_used = false;
    for (variable, subscripts) in variables(used) {
        for (nth, subscript) in subscripts.iter().enumerate() {
            let shift = subscript.strip_prefix(letter);
            let Some(shift) = shift.filter(|shift| ["", "+1", "-1"].contains(shift)) else {
                continue;
            };
            is_used = true;
            let Some((first, last)) = variable.ranges.get(nth) else {
                // It counts the characters of a word.
                return ["0", "1"].contains(&low) && high.parse::<u32>().is_err();
            };
            let [first, last] = [first, last].map(|end| translate(end, names).unwrap_or_default());
            let starts = low == first || shift == "-1" && low == "2";
            let ends = high.replace(['(', ')'], "") == last.replace(['(', ')'], "")
                || last.contains('_') && high.contains('_')
                || shift == "+1" && high == format!("{last}-1");
            // Statements often count from 0 in one place and from 1 in another.
            let shifted = (low, &*first) == ("0", "1") && high == format!("{last}-1")
                || (low, &*first) == ("1", "0") && last == format!("{high}-1");
            if starts && ends || shifted {
                return true;
            }
        }
    }
    !is_used
}
