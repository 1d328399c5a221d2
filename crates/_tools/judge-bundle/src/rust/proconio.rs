//! Only a crate of its own can define an attribute. So with the stub, `#[fastout] fn main() {}`
//! becomes `fastout! { fn main() {} }`, and `#[derive_readable]` likewise.

use itertools::Itertools;

use super::code::{RustCode, TextEdit};
use super::items::Attribute;
use super::tokens::{RustToken, Tokens};

/// One attribute of those that a `#[...]` stands for. A `cfg_attr` may hold several.
struct PlainAttribute<'a> {
    condition: Option<String>,
    /// Such as `proconio::fastout`.
    path: &'a str,
    /// The last word of that.
    name: &'a str,
    text: &'a str,
}

/// The names of proconio's attributes, with those that a `use` in any of these crates gives them.
pub fn attribute_names(crates: &[Tokens]) -> Vec<String> {
    let imports = crates.iter().flat_map(Tokens::imports);
    let mut renames =
        imports.filter_map(|import| Some((import.name.word(), import.alias?.word()))).collect_vec();
    let mut names = vec!["fastout", "derive_readable"];
    while let Some(index) = renames.iter().position(|(old, _)| names.contains(old)) {
        names.push(renames.remove(index).1);
    }
    names.into_iter().map(String::from).collect()
}

/// Turns each attribute that has one of these names into a call round its item.
pub fn as_calls(code: &RustCode, names: &[String]) -> RustCode {
    let tokens = code.tokens();
    code.edited(tokens.attributes().flat_map(|attribute| as_call(attribute, names)))
}

fn as_call(attribute: Attribute, names: &[String]) -> Vec<TextEdit> {
    let mut others = metas(&attribute.brackets.inside().collect_vec(), None);
    let is_ours = |meta: &PlainAttribute| names.iter().any(|name| name == meta.name);
    let Some(index) = others.iter().position(is_ours) else { return Vec::new() };
    let Some(item) = attribute.hash.item() else { return Vec::new() };
    let ours = others.remove(index);
    let guard = ours.condition.map(|condition| format!(" if {condition};")).unwrap_or_default();
    let others = others.iter().map(|meta| match &meta.condition {
        Some(condition) => format!("#[cfg_attr({condition}, {})]", meta.text),
        None => format!("#[{}]", meta.text),
    });
    vec![
        TextEdit::insert(item.first.start(), format!("{}! {{{guard}", ours.path)),
        TextEdit::replace(attribute.bytes(), others.collect_vec().join(" ")),
        TextEdit::insert(item.last.end(), "\n}"),
    ]
}

fn metas<'a>(tokens: &[RustToken<'a>], outer: Option<&str>) -> Vec<PlainAttribute<'a>> {
    let text = |tokens: &[RustToken<'a>]| tokens[0].text_to(tokens[tokens.len() - 1]);
    if let [name, arguments] = tokens
        && name.word() == "cfg_attr"
        && let [condition, attributes @ ..] = &arguments.entries()[..]
    {
        let own = text(condition);
        let both = outer.map_or(own.into(), |outer| format!("all({outer}, {own})"));
        return attributes.iter().flat_map(|attribute| metas(attribute, Some(&both))).collect();
    }
    let path = tokens.iter().take_while(|token| !matches!(token.word(), "(" | "="));
    let meta = path.last().map(|&name| PlainAttribute {
        condition: outer.map(String::from),
        path: tokens[0].text_to(name),
        name: name.word(),
        text: text(tokens),
    });
    meta.into_iter().collect()
}
