//! One test program, so that the crate is linked once.

#[path = "../../../judge-format/tests/format/common.rs"]
mod common;
mod damaged;
mod exploring;
#[path = "../../../judge-format/tests/format/forms.rs"]
mod forms;
mod nearby;
mod shrinking;
#[path = "../../../judge-format/tests/format/validators.rs"]
mod validators;
