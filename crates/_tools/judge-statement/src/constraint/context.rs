//! What every rule may consult beside its sentence.

use super::known::Known;
use crate::names::Names;

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub names: &'a Names,
    /// The claims of an earlier reading of the page.
    pub known: &'a Known,
    /// The story and the prose about the input.
    pub story: &'a str,
}
