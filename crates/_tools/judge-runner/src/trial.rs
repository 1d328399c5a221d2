//! One program on one case, and its verdict.

use std::fmt;

use judge_lang::{pick, tr};

use crate::checker::Ruling;
use crate::compare::Comparison;
use crate::excerpt::{Title, cut};
use crate::process::{Ending, Limits, Outcome};
use crate::samples::Case;

/// What a judge would say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// AC, if the trial [is compared](Trial::is_compared). Otherwise the program only ran to its end.
    Accepted,
    /// WA
    WrongAnswer,
    /// RE
    RuntimeError,
    /// TLE
    TimeLimit,
    /// MLE
    MemoryLimit,
}

/// One program on one case. It prints as the report of a failure.
#[derive(Clone, Debug)]
pub struct Trial {
    /// The input and its answer.
    pub case: Case,
    /// The judge's word.
    pub verdict: Verdict,
    /// What the program did.
    pub outcome: Outcome,
    /// Whether anything has judged the output. Without that, nobody may call it AC.
    pub is_compared: bool,
    /// The judge's stack is unknown: it crashed with the usual one, and this run had AtCoder's.
    pub needs_large_stack: bool,
    /// What the program and the interactor said to each other.
    pub dialogue: Option<String>,
    pub(crate) limits: Limits,
    pub(crate) comparison: Comparison,
    /// The statement allows several answers, and there is no checker.
    pub(crate) several_answers: bool,
    /// The checker or the interactor that ruled.
    pub(crate) ruling: Option<(Title, Ruling)>,
}

impl Trial {
    /// Whether nothing failed.
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// For a WA that came from comparing text: the expected answer, and the program's.
    pub fn answers(&self) -> Option<[&str; 2]> {
        let is_by_text =
            self.verdict == Verdict::WrongAnswer && self.is_compared && self.ruling.is_none();
        Some([self.case.expected.as_deref().filter(|_| is_by_text)?, &self.outcome.stdout])
    }

    /// Whether this is a WA that may be another of several right answers.
    pub fn may_be_another_answer(&self) -> bool {
        self.several_answers && self.answers().is_some()
    }

    /// What belongs beside the verdict, in one line.
    pub fn message(&self) -> Option<String> {
        if self.may_be_another_answer() {
            return Some(
                pick(
                    "the statement allows several answers, and there is no checker",
                    "正解が複数ある問題ですが、チェッカーがありません",
                )
                .into(),
            );
        }
        Some(cut(self.ruling.as_ref()?.1.message.trim().lines().next()?, 0, 60))
    }

    /// Set where a case passed, but may not pass on the judge.
    pub fn warning(&self) -> Option<String> {
        let name = &self.case.name;
        let is_unread = self.dialogue.is_some()
            && !self.outcome.stdout.trim().is_empty()
            && self.case.expected.is_none()
            && matches!(self.ruling, Some((Title::Interactor, _)));
        if is_unread && self.passed() {
            return Some(tr!(
                "warning: nothing read what the interactor wrote for {name}. If that is the program's answer, give a CHECKER.",
                "警告: {name} でインタラクタが書き出した内容は、判定に使われていません。それが解答の答えなら、CHECKER を指定してください。"
            ));
        }
        (self.needs_large_stack && self.passed()).then(|| {
            tr!(
                "warning: {name} passes only with a 1 GiB stack, and overflows the usual 8 MiB. The size of this judge's stack is unknown.",
                "警告: {name} は通常の 8 MiB のスタックではあふれ、1 GiB のときだけ通ります。このジャッジのスタックの大きさは不明です。"
            )
        })
    }

    /// Whether the time ran out while the program slept or waited for input.
    pub fn is_deadlock(&self) -> bool {
        matches!(self.outcome.ending, Ending::TimedOut { was_waiting: true })
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::RuntimeError => "RE",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
        })
    }
}
