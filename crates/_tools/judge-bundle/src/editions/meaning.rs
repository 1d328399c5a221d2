//! Code that compiles in two editions, and does something else in each.

use anyhow::Result;
use judge_lang::pick;

use crate::remark::{Remark, Topic};
use crate::source::Source;

/// Refuses the first such code that these remarks report.
pub fn refuse_other_meanings(source: &Source, remarks: &[Remark]) -> Result<()> {
    let matters = |remark: &&Remark| match remark.topic {
        Topic::OtherIterator => true,
        Topic::OtherDropTime => can_see_drops(source),
        _ => false,
    };
    let cause = pick("its meaning depends on the edition", "エディションによって意味が変わります");
    remarks.iter().find(matters).map_or(Ok(()), |remark| Err(remark.refusal(source, cause)))
}

/// Without one of these, a program cannot tell when a value is dropped.
fn can_see_drops(source: &Source) -> bool {
    source.tokens().iter().any(|token| {
        matches!(
            token.ahead(),
            ["Drop" | "RefCell" | "RwLock", ..] | ["Mutex", "::", "new" | "default", ..]
        )
    })
}
