//! What HTML and copied text both come down to: headings, prose and preformatted blocks.

use super::heading::Heading;

/// Stands in a text where copying may have lost something, so that no rule understands it.
pub(crate) const DOUBT: char = '\u{fffd}';

pub(super) enum Block {
    Heading(Heading),
    /// A paragraph or an item of a list, in plain text.
    Prose(String),
    /// A format in plain text, or a sample exactly as it is printed.
    Pre(String),
    /// The block before this one may have gained or lost lines.
    Unsure,
    /// The address that the page gives for itself.
    Link(String),
}
