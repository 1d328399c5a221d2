//! Questions about an item's syntax.

use std::ops::Range;

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::spanned::Spanned;
use syn::{Attribute, Ident, Item, ItemImpl, Path, Type, UseTree, Visibility};

pub fn range(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}

pub fn has_attribute(attributes: &[Attribute], name: &str) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident(name))
}

pub fn is_test(item: &impl ToTokens) -> bool {
    let attributes = |input: ParseStream<'_>| {
        let attributes = input.call(Attribute::parse_outer)?;
        input.parse::<TokenStream>().map(|_| attributes)
    };
    attributes.parse2(item.to_token_stream()).is_ok_and(|all| all.iter().any(is_test_attribute))
}

pub fn is_test_attribute(attribute: &Attribute) -> bool {
    let text = attribute.meta.to_token_stream().to_string().replace(' ', "");
    text == "test" || text == "cfg(test)" || text.starts_with("cfg(all(test,")
}

/// Whether `block` is for a type or trait that `items` declare.
pub fn is_for_one_of(block: &ItemImpl, items: &[&Item]) -> bool {
    let is = |path: &Path, name: &Ident| path.segments.iter().map(|it| &it.ident).eq([name]);
    let is_target = |name| matches!(&*block.self_ty, Type::Path(target) if is(&target.path, name));
    items.iter().any(|item| match item {
        Item::Struct(declared) => is_target(&declared.ident),
        Item::Enum(declared) => is_target(&declared.ident),
        Item::Trait(declared) => block.trait_.iter().any(|(path, _)| is(path, &declared.ident)),
        _ => false,
    })
}

/// Whether `item` is `pub use module::...` or `pub use self::module::...`.
pub fn re_exports_from(item: &Item, module: &Ident) -> bool {
    let Item::Use(import) = item else { return false };
    let mut tree = &import.tree;
    if let UseTree::Path(path) = tree
        && path.ident == "self"
    {
        tree = &path.tree;
    }
    !matches!(import.vis, Visibility::Inherited)
        && matches!(tree, UseTree::Path(path) if path.ident == *module)
}
