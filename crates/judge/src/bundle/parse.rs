//! Reads a crate's files, and marks their tests and the parts that may be left out.

use std::cell::Cell;
use std::fs;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use proc_macro2::TokenStream;
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Attribute, Ident, ImplItem, Item, ItemMod};

use super::file::{File, Macro, Part};
use super::items::{
    has_attribute, is_for_one_of, is_test, is_test_attribute, range, re_exports_from,
};
use super::words::Words;
use super::workspace::Workspace;

#[derive(Clone, Copy)]
pub struct Parser<'a> {
    pub workspace: &'a Workspace,
    /// A shared crate also loses its manual, and the functions that nothing calls.
    pub is_shared: bool,
}

/// How a module can matter to code that never mentions it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Never,
    /// It has a trait, whose methods a glob import may bring along.
    IfReExported,
    /// It has a macro, or an impl for other modules' types.
    Always,
}

impl Parser<'_> {
    pub fn root(self, path: &Path) -> Result<File> {
        Ok(self.read(path, path.parent().unwrap_or(path))?.0)
    }

    /// A file that is not on disk.
    pub fn text(self, name: &str, text: &str) -> Result<File> {
        Ok(self.parse(Path::new(name), text, Path::new(""))?.0)
    }

    fn read(self, path: &Path, folder: &Path) -> Result<(File, Reach)> {
        let shown = self.workspace.relative(path);
        let text = fs::read_to_string(path);
        self.parse(
            shown,
            &text.with_context(|| format!("cannot read {}", shown.display()))?,
            folder,
        )
    }

    /// `folder` holds the files of its modules.
    fn parse(self, path: &Path, text: &str, folder: &Path) -> Result<(File, Reach)> {
        // As the compiler does, pass over a BOM and a `#!` line, and read CRLF as LF.
        let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n") + "\n";
        if text.starts_with("#!/") {
            text.drain(..text.find('\n').unwrap_or(0));
        }
        let at = |error: syn::Error| {
            anyhow!("{}:{}: {error}", path.display(), error.span().start().line)
        };
        let tokens = text.parse::<TokenStream>().map_err(|error| at(error.into()))?;
        let syntax: syn::File = syn::parse2(tokens.clone()).map_err(at)?;

        let mut file =
            File { path: path.into(), text, words: Words::of(tokens), ..File::default() };
        let whole = 0..file.text.len();
        if syntax.attrs.iter().any(is_test_attribute) {
            file.cuts.push(whole);
            return Ok((file, Reach::Never));
        }
        if self.is_shared {
            cut_manual(&mut file, &syntax.attrs);
            file.is_compact = !file.words.has_multiline_string;
        }
        let reach = self.scope(&mut file, &syntax.items, whole, folder)?;
        Ok((file, reach))
    }

    fn scope(
        self,
        file: &mut File,
        items: &[Item],
        inside: Range<usize>,
        folder: &Path,
    ) -> Result<Reach> {
        file.scopes.push(inside);
        let (tests, items): (Vec<&Item>, Vec<&Item>) = items.iter().partition(is_test);
        file.cuts.extend(tests.iter().map(range));
        let mut reach = Reach::Never;
        for &item in &items {
            match item {
                Item::Mod(module) => reach = reach.max(self.module(file, module, &items, folder)?),
                Item::Fn(function) => self.optional(file, item, &function.sig.ident),
                Item::Trait(_) => reach = reach.max(Reach::IfReExported),
                Item::Impl(block) => {
                    if !is_for_one_of(block, &items) {
                        reach = Reach::Always;
                    }
                    for member in &block.items {
                        match member {
                            _ if is_test(member) => file.cuts.push(range(member)),
                            ImplItem::Fn(method) if block.trait_.is_none() => {
                                self.optional(file, member, &method.sig.ident);
                            }
                            _ => {}
                        }
                    }
                }
                Item::Macro(definition) => {
                    reach = Reach::Always;
                    let Some(name) = &definition.ident else { continue };
                    self.optional(file, item, name);
                    file.macros.push(Macro {
                        name: name.to_string(),
                        name_range: range(name),
                        start: range(item).start,
                        is_exported: has_attribute(&definition.attrs, "macro_export"),
                    });
                }
                Item::ExternCrate(external)
                    if !["std", "core", "alloc"].iter().any(|name| external.ident == name) =>
                {
                    let cause = format!(
                        "cannot bundle `extern crate {}`: import with `use`",
                        external.ident
                    );
                    return Err(file.error_at(range(&external.ident).start, cause));
                }
                _ => {}
            }
        }
        Ok(reach)
    }

    fn module(
        self,
        file: &mut File,
        module: &ItemMod,
        beside: &[&Item],
        folder: &Path,
    ) -> Result<Reach> {
        let name = module.ident.unraw().to_string();
        if has_attribute(&module.attrs, "path") {
            return Err(file.error_at(range(module).start, "cannot bundle a module with #[path]"));
        }
        let below = folder.join(&name);
        let (child, reach) = if let Some((braces, items)) = &module.content {
            let inside =
                braces.span.open().byte_range().end..braces.span.close().byte_range().start;
            (None, self.scope(file, items, inside, &below)?)
        } else {
            let paths = [below.with_extension("rs"), below.join("mod.rs")];
            let path = paths.iter().find(|path| path.is_file()).ok_or_else(|| {
                file.error_at(
                    range(&module.ident).start,
                    format!("found no {name}.rs or {name}/mod.rs"),
                )
            })?;
            let (child, reach) = self.read(path, &below)?;
            (Some(child), reach)
        };

        let (mut ranges, mut names) = (vec![range(module)], vec![name]);
        for export in beside.iter().filter(|item| re_exports_from(item, &module.ident)).map(range) {
            let words = file.words.all.iter().filter(|word| export.contains(&word.range.start));
            names.extend(words.filter_map(|word| word.binds.clone()));
            ranges.push(export);
        }
        let enough = if ranges.len() > 1 { Reach::IfReExported } else { Reach::Always };
        let is_kept = Cell::new(reach >= enough || names.iter().any(|name| name == "*"));
        file.parts.push(Part { ranges, names, is_module: true, file: child, is_kept });
        Ok(reach)
    }

    fn optional(self, file: &mut File, item: &impl Spanned, name: &Ident) {
        if self.is_shared {
            let (ranges, names) = (vec![range(item)], vec![name.unraw().to_string()]);
            file.parts.push(Part {
                ranges,
                names,
                is_module: false,
                file: None,
                is_kept: Cell::new(false),
            });
        }
    }
}

/// Cuts what only a crate's manual needs. The first paragraph of a file's header stays.
fn cut_manual(file: &mut File, attributes: &[Attribute]) {
    let is_summary = |doc: &&Range<usize>| file.text[doc.start..].starts_with("//! ");
    file.cuts.extend(file.words.docs.iter().skip_while(is_summary).cloned());
    file.cuts.extend(attributes.iter().filter(|lint| lint.path().is_ident("warn")).map(range));
}
