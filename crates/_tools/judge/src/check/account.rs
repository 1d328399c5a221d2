//! What a search that found nothing has shown.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context, Result, bail};
use judge_inputs::Coverage;
use judge_inputs::SMALL;
use judge_lang::tr;
use judge_runner::Role;

use super::examiner::Examiner;

/// Whether an input of the stream went by with no comparison.
#[derive(Default)]
pub struct Gaps {
    small: AtomicBool,
    other: AtomicBool,
}

impl Gaps {
    pub fn note(&self, size: u32) {
        if size > SMALL { &self.other } else { &self.small }.store(true, Relaxed);
    }
}

/// Notes it for the report, or fails if that is nothing at all.
pub fn account(
    examiner: &Examiner<'_>,
    coverage: Coverage,
    gaps: &Gaps,
    is_early: bool,
) -> Result<()> {
    let Examiner { tally, problem, has_answered, .. } = examiner;
    if let Some(account) = tally.only_refusal().filter(|_| !has_answered) {
        bail!(tr!("no answer to compare with: {account}", "比べる答えがありません: {account}"));
    }
    if let Some(objection) = tally.only_objection() {
        bail!(tr!(
            "every generated input was rejected as not legal: {objection}",
            "生成した入力がすべて制約違反と判定されました: {objection}"
        ));
    }
    if let Some(format) =
        problem.format.as_ref().filter(|_| tally.made_up() == 0 && !problem.has(Role::Gen))
    {
        // The plain generator names the constraint that cannot be met.
        judge_inputs::generate(&format, 0, 1).context("input.txt")?;
    }
    let [small_gaps, other_gaps] = [&gaps.small, &gaps.other].map(|gap| gap.load(Relaxed));
    match coverage {
        Coverage::All { count } if !small_gaps && !other_gaps => {
            tally.note(tr!(
                "Every legal input was tried: there are {count}.",
                "制約を満たす入力 {count} 通りをすべて試しました。"
            ));
            return Ok(());
        }
        Coverage::Small { count, meaning } if !small_gaps => {
            tally.note(tr!(
                "Every small input was tried: there are {count} in which {meaning}.",
                "小さい入力 {count} 通りをすべて試しました（{meaning}）。"
            ));
        }
        _ => {}
    }
    if is_early && problem.settings.search.is_none() && examiner.knows_answers() {
        tally.note(tr!(
            "To look further, add SEARCH=60, in seconds.",
            "さらに探すには、SEARCH=60 のように秒数を指定してください。"
        ));
    }
    Ok(())
}
