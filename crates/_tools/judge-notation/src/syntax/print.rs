//! Writes a tree as text that parses to the same tree.

use std::fmt;

use super::spelling::{
    DOTS, FOLDS, FREQUENCIES, FUNCTIONS, PRODUCT_SIGNS, PROPERTIES, RELATIONS, SUM_SIGNS, TIMES,
    adjectives, spelling,
};
use super::tree::{Property, Tag, Tree};
use crate::number::{self, Op};

/// The text of a whole format.
pub fn print(lines: &[Tree]) -> String {
    joined(lines, Binding::Loose, "\n") + "\n"
}

impl fmt::Display for Tree {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&text(self))
    }
}

/// How tightly a tree holds together, the loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Loose,
    Or,
    And,
    Relation,
    Sum,
    Product,
    Sign,
    Power,
    Atom,
}

fn binding(tree: &Tree) -> Binding {
    match tree.tag {
        Tag::If => Binding::Loose,
        Tag::Or => Binding::Or,
        Tag::And => Binding::And,
        Tag::Chain(_) | Tag::In | Tag::Is(_) | Tag::Not => Binding::Relation,
        Tag::Op(Op::Add | Op::Sub) => Binding::Sum,
        Tag::Op(Op::Mul | Op::Div | Op::Rem) => Binding::Product,
        Tag::Negate => Binding::Sign,
        Tag::Op(Op::Pow) => Binding::Power,
        _ => Binding::Atom,
    }
}

/// In brackets, unless it binds at least this tightly.
fn operand(tree: &Tree, least: Binding) -> String {
    if binding(tree) < least { format!("({tree})") } else { text(tree) }
}

fn joined(trees: &[Tree], least: Binding, separator: &str) -> String {
    trees.iter().map(|tree| operand(tree, least)).collect::<Vec<_>>().join(separator)
}

fn text(tree: &Tree) -> String {
    let args = &tree.args[..];
    let value = |at: usize| operand(&args[at], Binding::Sum);
    let values = |separator| joined(args, Binding::Sum, separator);
    match &tree.tag {
        &Tag::Number(digits, places) => number::text(digits, places),
        Tag::Text(text) if text.contains('\'') => format!("\"{text}\""),
        Tag::Text(text) => format!("'{text}'"),
        Tag::Name(name) => match (args, values(",")) {
            ([], _) => name.clone(),
            ([only], one) if one.len() == 1 || matches!(only.tag, Tag::Number(_, 0)) => {
                format!("{name}_{one}")
            }
            (_, subscripts) => format!("{name}_{{{subscripts}}}"),
        },
        Tag::Dots | Tag::Repeat { .. } | Tag::Index(_) => DOTS.into(),
        &Tag::Op(op) => operation(op, tree),
        Tag::Negate => format!("-{}", operand(&args[0], Binding::Power)),
        Tag::Bars => format!("|{}|", value(0)),
        Tag::List => values(", "),
        Tag::Tuple => format!("({})", values(", ")),
        Tag::Set => format!("{{{}}}", values(", ")),
        Tag::Span => values(".."),
        Tag::Fold(fold) => {
            format!("{}({})", spelling(FOLDS, fold).unwrap_or(""), joined(args, Binding::Or, " "))
        }
        Tag::For => format!("for {}", operand(&args[0], Binding::Or)),
        Tag::Where => format!("if {}", operand(&args[0], Binding::Or)),
        Tag::SoFar => "so far".into(),
        Tag::Chain(relations) => (1..).zip(relations).fold(value(0), |chain, (at, relation)| {
            format!("{chain} {} {}", spelling(RELATIONS, relation).unwrap_or(""), value(at))
        }),
        Tag::In => values(" in "),
        Tag::Is(property) => format!("{} {}", value(0), predicate(property, args)),
        Tag::Appears(relation) => {
            let word = TIMES.iter().find(|times| args[1] == Tree::number(times.1));
            let times = word.map_or(format!("{} times", value(1)), |word| word.0.into());
            let how = spelling(FREQUENCIES, relation).unwrap_or("");
            format!("each of {} appears {how} {times} in {}", value(0), value(2))
        }
        Tag::And => joined(args, Binding::Relation, " and "),
        Tag::Or => joined(args, Binding::And, " or "),
        Tag::Not => format!("not {}", operand(&args[0], Binding::Atom)),
        Tag::If => joined(args, Binding::Or, " if "),
        Tag::InEachRow => format!("{} in each row", args[0]),
        Tag::Row | Tag::Line(_) => values(" "),
        Tag::Glued => values(""),
        &Tag::Joint(sign) => char::from(sign).into(),
        Tag::Heading(name) => format!("{name}: {}", values("")).trim_end().into(),
        Tag::Blank => String::new(),
        Tag::Comment(text) => format!("# {text}"),
        Tag::Unenforced(text) => format!("? {text}"),
        Tag::Try => format!("try {}", values(", ")),
    }
}

fn operation(op: Op, tree: &Tree) -> String {
    let (sign, right) = match (spelling(SUM_SIGNS, &op), spelling(PRODUCT_SIGNS, &op)) {
        (Some(sign), _) => (sign, Binding::Product),
        (_, Some(sign)) => (sign, Binding::Power),
        _ if op == Op::Pow => return joined(&tree.args, Binding::Atom, "^"),
        _ => {
            let name = spelling(FUNCTIONS, &op).unwrap_or("");
            return format!("{name}({})", joined(&tree.args, Binding::Sum, ", "));
        }
    };
    let (left, right) = (operand(&tree.args[0], binding(tree)), operand(&tree.args[1], right));
    let is_wordy = op == Op::Rem || left.contains(" so far") || right.contains(" so far");
    if is_wordy { format!("{left} {sign} {right}") } else { format!("{left}{sign}{right}") }
}

/// What follows the subject.
fn predicate(property: &Property, args: &[Tree]) -> String {
    let is_plural = args[0].tag == Tag::List;
    let (is, s) = if is_plural { ("are", "") } else { ("is", "s") };
    let noun = |noun| if is_plural { format!("are {noun}s") } else { format!("is a {noun}") };
    let word = spelling(PROPERTIES, property).unwrap_or("");
    match *property {
        Property::Word | Property::Line => noun(word),
        Property::Distinct | Property::AllDistinct => format!("are {word}"),
        Property::Permutation => format!("is a {word} {}", args[1]),
        Property::Graph(mut shape) => {
            let mut words = vec![if shape.tree { "tree" } else { "graph" }];
            words.splice(..0, adjectives(&mut shape).iter().filter(|it| *it.1).map(|it| it.0));
            let article = if words[0].starts_with('a') { "an" } else { "a" };
            format!("is {article} {} on {}", words.join(" "), args[1])
        }
        Property::ConsistsOf => {
            args[1..].iter().fold(format!("consist{s} of"), |text, part| match &part.args[..] {
                [low, high] => format!("{text} {}", format!("{low}-{high}").replace('\'', "")),
                _ => format!("{text} {part}"),
            })
        }
        Property::Matches(ref pattern) if is_plural => format!("match {pattern}"),
        Property::Matches(ref pattern) => format!("matches {pattern}"),
        Property::Decimal { places, exactly } => {
            let how = if exactly { "exactly" } else { "at most" };
            format!("{} with {how} {places} places", noun("decimal"))
        }
        Property::Padded { digits } => format!("{is} padded to {digits} digits"),
        _ => format!("{is} {word}"),
    }
}
