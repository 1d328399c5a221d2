//! One program on one case, and its verdict.

use std::fmt;

use judge_lang::{pick, tr};
use judge_problem::Case;
use judge_problem::terminal::{setting, setting_to};

use crate::checker::Ruling;
use crate::compare::Comparison;
use crate::excerpt::{Title, cut};
use crate::process::{Ending, Limits, Outcome};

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

/// The exit status of a result that is doubtful.
pub const DOUBTFUL: u8 = 3;

/// The word for such a result.
pub fn doubtful() -> &'static str {
    pick("Doubtful", "要確認")
}

/// Why a failed trial may be no fault of the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The statement allows several answers, and there is no checker.
    AnotherAnswer,
    /// The reference's answer to this sample differs too, so there may be several.
    ReferenceDiffers(String),
    /// The numbers are very close, and no statement has said whether an error is allowed.
    Rounding,
    /// It is too slow in CPython, but PyPy may make up for that, and could not be tried.
    SlowInterpreter,
    /// It ended soon after the usual time limit, and the task's own is not known.
    UnknownLimit,
    /// It filled the stack of this many bytes that this system allows, and the judge's is larger.
    SmallStack(u64),
}

/// One program on one case. It prints as the report of a failure.
#[derive(Clone, Debug)]
pub struct Trial {
    /// The input and its answer.
    pub case: Case,
    /// The judge's word.
    pub verdict: Verdict,
    /// Set if the failure may be no fault. The verdict must then not be shown.
    pub doubt: Option<Doubt>,
    /// What Rust said when it stopped at an overflow. This is the second run, in which that wraps.
    pub overflow: Option<String>,
    /// It was too slow in CPython, and this is its run in PyPy.
    pub is_in_pypy: bool,
    /// What the program did.
    pub outcome: Outcome,
    /// Whether anything has judged the output. Without that, nobody may call it AC.
    pub is_compared: bool,
    /// The expected answer is only a reference's, and the report calls it so.
    pub is_held_to_a_reference: bool,
    /// The judge's stack is unknown: it crashed with the usual one, and this run had AtCoder's.
    pub needs_large_stack: bool,
    /// What the program and the interactor said to each other.
    pub dialogue: Option<String>,
    pub(crate) limits: Limits,
    pub(crate) comparison: Comparison,
    /// The checker or the interactor that ruled.
    pub(crate) ruling: Option<(Title, Ruling)>,
}

impl Trial {
    pub(crate) fn compared(self, is_right: bool) -> Self {
        let verdict = if is_right { Verdict::Accepted } else { Verdict::WrongAnswer };
        Trial { verdict, is_compared: true, ..self }
    }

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
        matches!(self.doubt, Some(Doubt::AnotherAnswer | Doubt::ReferenceDiffers(_)))
    }

    /// Whether its two answers differ, though both may be within the tolerance of a third.
    pub fn may_both_be_rounded(&self) -> bool {
        let tolerance = self.comparison.tolerance.map(|error| 2.0 * error);
        let twice = Comparison { tolerance, ..self.comparison };
        self.answers().is_some_and(|[one, other]| twice.is_same(one, other))
    }

    /// The first line of what the checker or the interactor said.
    pub fn message(&self) -> Option<String> {
        Some(cut(self.ruling.as_ref()?.1.message.trim().lines().next()?, 0, 60))
    }

    /// What the user should know of a case that passed.
    pub fn notes(&self) -> Vec<String> {
        let checker = setting("checker");
        let is_unread =
            !self.is_compared && self.dialogue.is_some() && !self.outcome.stdout.trim().is_empty();
        let place = self
            .overflow
            .as_ref()
            .and_then(|said| said.split(" panicked at ").nth(1)?.split_once(":\n"));
        let notes = [
            is_unread.then(|| tr!(
                "note: nothing read what the interactor wrote. If that is the program's answer, give {checker}.",
                "注: インタラクターが書き出した内容は、判定に使われていません。それが解答の答えなら、{checker} を指定してください。"
            )),
            self.needs_large_stack.then(|| tr!(
                "warning: it passes only with a 1 GiB stack, and overflows the usual one. The size of this judge's stack is unknown.",
                "警告: 通常のスタックではあふれ、1 GiB のときだけ通ります。このジャッジのスタックの大きさは不明です。"
            )),
            place.map(|(place, _)| tr!(
                "note: a number overflows at {place}. The judge lets it wrap.",
                "注: {place} で数がオーバーフローします。ジャッジでは止まらず、値が一周して計算が続きます。"
            )),
            self.is_in_pypy.then(|| tr!(
                "note: it is too slow in CPython, so it was run in PyPy. Submit it to PyPy.",
                "注: CPython では間に合わないため、PyPy で実行しました。PyPy で提出してください。"
            )),
        ];
        notes.into_iter().flatten().filter(|_| self.passed()).collect()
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

/// The one thing to look at.
impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [checker, timeout] = ["checker", "timeout"].map(setting);
        f.write_str(&match self {
            Doubt::AnotherAnswer => tr!(
                "The statement allows several answers, and there is no checker, so this answer may be right too.\nTo judge it, give {checker}.",
                "正解が複数ある問題ですが、チェッカーがないため、この出力も正解かもしれません。\n正しく判定するには {checker} を指定してください。"
            ),
            Doubt::ReferenceDiffers(sample) => tr!(
                "The reference gives another answer to {sample}. Either it is wrong, or several answers are right.\nIf several are, give {checker}.",
                "{sample} では、比較用の解の答えもサンプルと違います。比較用の解が誤っているか、正解が複数ある問題です。\n正解が複数あるなら {checker} を指定してください。"
            ),
            Doubt::Rounding => tr!(
                "The numbers are very close. If the statement allows an error, give it, as in {}.",
                "値はごく近いです。誤差が許される問題なら、{} のように指定してください。",
                setting_to("tolerance", "1e-6")
            ),
            Doubt::SmallStack(bytes) => tr!(
                "This system allows a stack of only {} MiB, which is less than the judge's, and the program may have filled it.",
                "このシステムのスタックは最大 {} MiB でジャッジより小さく、それを使い切った可能性があります。",
                bytes >> 20
            ),
            Doubt::UnknownLimit => tr!(
                "The statement had no time limit, and the task may allow more than the usual one.\nGive its limit with {timeout}.",
                "問題文に実行時間制限がありませんでした。実際の制限はもっと長いかもしれません。\n{timeout} で指定してください。"
            ),
            Doubt::SlowInterpreter => tr!(
                "It is too slow in CPython, but PyPy may be fast enough, and could not be tried.\nInstall pypy3 to find out, or give {timeout} to hold CPython to that limit.",
                "CPython では間に合いませんが、PyPy なら間に合うかもしれません。PyPy では試せませんでした。\npypy3 を入れると確かめられます。CPython のまま判定するには {timeout} を指定してください。"
            ),
        })
    }
}
