//! What the compiler says about a bundle.

use std::iter::successors;
use std::ops::Range;

use anyhow::anyhow;
use judge_runner::cargo::{Diagnostic, Span};

use crate::source::{Edit, Source};

/// The name under which the compiler sees a bundle.
pub const FILE: &str = "main.rs";

/// Lints for code that compiles in two editions, and iterates over something else in each.
pub const OTHER_ITERATOR: [&str; 2] = ["array_into_iter", "boxed_slice_into_iter"];
/// The same for code that drops a value at another time.
pub const OTHER_DROP_TIME: [&str; 3] =
    ["if_let_rescope", "tail_expr_drop_order", "rust_2021_incompatible_closure_captures"];

/// One error or warning.
pub struct Remark {
    pub topic: Topic,
    pub is_error: bool,
    pub message: String,
    /// The bytes that it is about.
    pub about: Vec<Range<usize>>,
    /// Those, and the others that it points to.
    pub related: Vec<Range<usize>>,
    /// What the compiler is sure would mend it.
    pub fix: Vec<Edit>,
    /// Where it is, or within a macro, where that macro was called.
    byte: usize,
    rendered: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    /// A path starts with no known crate or module, or an import leads nowhere.
    UnresolvedPath,
    /// No type, trait or value has this name.
    UnknownName,
    /// An impl has an item that its trait has not.
    NotInTrait,
    /// Something that is no function is called.
    NotCallable,
    /// An `impl Trait` borrows something, and does not say so.
    HiddenBorrow,
    UnusedItem,
    UnusedImport,
    OtherIterator,
    OtherDropTime,
    Other,
}

impl Topic {
    fn of(code: &str) -> Topic {
        match code {
            "E0432" | "E0433" | "E0463" => Topic::UnresolvedPath,
            "E0405" | "E0412" | "E0425" => Topic::UnknownName,
            "E0407" => Topic::NotInTrait,
            "E0618" => Topic::NotCallable,
            "E0700" => Topic::HiddenBorrow,
            "dead_code" | "unused_macros" => Topic::UnusedItem,
            "unused_imports" => Topic::UnusedImport,
            _ if OTHER_ITERATOR.contains(&code) => Topic::OtherIterator,
            _ if OTHER_DROP_TIME.contains(&code) => Topic::OtherDropTime,
            _ => Topic::Other,
        }
    }
}

impl From<Diagnostic> for Remark {
    fn from(diagnostic: Diagnostic) -> Self {
        let Diagnostic { is_error, code, message, rendered, spans, children, .. } = diagnostic;
        let bytes = |span: &Span| (span.file == FILE).then(|| span.bytes.clone());
        let edit = |span: &Span| Some(Edit::replace(bytes(span)?, span.replacement.as_ref()?));
        let mut fixes =
            children.iter().map(|help| Vec::from_iter(help.spans.iter().flat_map(edit)));
        let primary = || spans.iter().filter(|span| span.is_primary);
        let calls = successors(primary().next(), |span| span.called_from.as_deref());
        Remark {
            topic: Topic::of(&code),
            // The closing "aborting due to 2 errors" has no place.
            is_error: is_error && !spans.is_empty(),
            about: primary().filter_map(bytes).collect(),
            related: spans.iter().filter_map(bytes).collect(),
            fix: fixes.find(|edits| !edits.is_empty()).unwrap_or_default(),
            byte: calls.filter_map(bytes).last().map_or(0, |call| call.start),
            message,
            rendered,
        }
    }
}

impl Remark {
    /// What its message has between backticks.
    pub fn quoted(&self) -> impl Iterator<Item = &str> {
        self.message.split('`').skip(1).step_by(2)
    }

    /// An error that names the user's line and this cause, and then shows the compiler's words.
    pub fn refusal(&self, source: &Source, cause: &str) -> anyhow::Error {
        anyhow!("{}:\n\n{}", source.refusal(self.byte, cause), self.rendered)
    }
}
