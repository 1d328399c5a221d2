//! A failure, and how much it may claim.

use std::fmt;

use judge_lang::tr;
use judge_problem::Problem;
use judge_problem::files::name_of;
use judge_problem::terminal::setting;
use judge_runner::{Title, Trial, Verdict, doubtful, excerpt};

use crate::why::Hint;

const RULES: &str = "all(|A_i - A_j| >= 3 for i < j)
    count(query = 1 so far) > count(query = 2 so far) if query = 2";

/// What went wrong. All but the first need no right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The trial has failed.
    Verdict,
    /// The checked build stops with this.
    Undefined(String),
    /// A number wraps round in Rust, as the program may mean it to.
    Overflow(Hint),
    /// Another run gave this other answer.
    TwoAnswers(String),
}

/// Why a generated input may show no fault of the program. A trial may have a doubt of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reservation {
    /// The input may break a `?` line.
    Unenforced { advice: String, is_like_a_sample: bool },
    /// The reference is wrong on this sample, so it may be wrong here too.
    WrongReference(String),
    /// The reference prints nothing, or `nan`, as one does that gives up.
    NoAnswer,
    /// The reference crashes on the input as well.
    BothCrash,
}

#[derive(Clone)]
pub struct Finding {
    pub trial: Trial,
    pub fault: Fault,
    pub doubt: Option<Reservation>,
    /// Whether another run of the same input has passed.
    pub is_unsteady: bool,
    /// The seed and the size, if a generator made the input.
    pub origin: Option<(u64, u32)>,
}

/// How much a finding is worth to the user. The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Sure,
    /// A fault for sure, but a small wrong answer would be of more use.
    Slow,
    /// The input may break a `?` line, but no other is likelier to keep it.
    LikeASample,
    /// The same with a crash, which is what an illegal input most often gives.
    CrashLikeASample,
    /// The input is legal, and the answer may be right.
    MaybeRight,
    /// Two programs that both end are less likely to have met an illegal input.
    DoubtfulAnswer,
    Doubtful,
}

impl Finding {
    pub fn new(trial: Trial, fault: Fault) -> Self {
        Finding { trial, fault, doubt: None, is_unsteady: false, origin: None }
    }

    pub fn rank(&self) -> Rank {
        let is_certain = self.trial.doubt.is_none() && !matches!(self.fault, Fault::Overflow(_));
        let is_an_answer = self.trial.verdict == Verdict::WrongAnswer;
        let is_like_a_sample = is_certain
            && matches!(self.doubt, Some(Reservation::Unenforced { is_like_a_sample: true, .. }));
        match &self.doubt {
            None if is_certain && self.is_slow() => Rank::Slow,
            None if is_certain => Rank::Sure,
            Some(Reservation::NoAnswer | Reservation::BothCrash) => Rank::Doubtful,
            _ if self.is_slow() => Rank::Doubtful,
            None => Rank::MaybeRight,
            Some(_) if is_like_a_sample && is_an_answer => Rank::LikeASample,
            Some(_) if is_like_a_sample => Rank::CrashLikeASample,
            Some(_) if is_an_answer => Rank::DoubtfulAnswer,
            Some(_) => Rank::Doubtful,
        }
    }

    pub fn is_sure(&self) -> bool {
        self.rank() <= Rank::Slow
    }

    pub fn is_slow(&self) -> bool {
        self.trial.verdict == Verdict::TimeLimit
    }

    /// Too much time or memory comes with size, and each try would cost the whole limit.
    pub fn can_shrink(&self) -> bool {
        !matches!(self.trial.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
    }

    /// What a sure finding is called.
    pub fn title(&self) -> String {
        match self.fault {
            Fault::Verdict => self.trial.verdict.to_string(),
            Fault::TwoAnswers(_) => Verdict::WrongAnswer.to_string(),
            _ => tr!("Undefined behaviour", "未定義動作"),
        }
    }
}

/// Only what is sure stands under a verdict.
impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Finding { trial, fault, doubt, .. } = self;
        let (name, input) = (&trial.case.name, excerpt(Title::Input, &trial.case.input));
        let (event, evidence) = match fault {
            Fault::Verdict if doubt.is_none() => return trial.fmt(f),
            Fault::Verdict => {
                let differ = || tr!("the answers differ.", "答えが一致しません。");
                (trial.conduct().unwrap_or_else(differ), trial.evidence())
            }
            Fault::Undefined(what) | Fault::Overflow(Hint { text: what, .. }) => {
                (what.clone(), input)
            }
            Fault::TwoAnswers(other) => (
                tr!(
                    "two runs give different answers, so one of them is wrong.",
                    "同じ入力なのに、実行するたびに答えが変わります。少なくとも一方は誤りです。"
                ),
                input
                    + &excerpt(Title::Actual, &trial.outcome.stdout)
                    + &excerpt(Title::Actual, other),
            ),
        };
        if self.is_sure() {
            let title = self.title();
            return f.write_str(&tr!(
                "{title} on {name}: {event}\n{evidence}",
                "{title}: {name}\n{event}\n{evidence}"
            ));
        }
        let doubt = doubt.as_ref().map_or_else(
            || tr!(
                "A number overflows. The judge lets it wrap, so the answer is wrong unless you mean that.\nIf you do, say so with wrapping_add or its like.",
                "数がオーバーフローします。ジャッジでは値が一周して計算が続くため、意図したものでなければ不正解になります。\n意図したものなら、wrapping_add などで書いてください。"
            ),
            Reservation::to_string,
        );
        let event = tr!("With {name}, {event}", "{name}: {event}");
        write!(f, "{}: {doubt}\n\n{event}\n{evidence}", doubtful())
    }
}

impl Reservation {
    pub fn unenforced(problem: &Problem, is_like_a_sample: bool) -> Reservation {
        let lines = problem.unenforced().join("\n? ");
        let (file, validator) = (name_of(&problem.format_file), setting("validator"));
        let advice = tr!(
            "{file} does not enforce these constraints, so this input may break them:\n? {lines}\nCheck the input against them. For a sure verdict, give {validator}, or write them as rules like these (docs/input.md):\n    {RULES}",
            "{file} は次の制約を検査しないので、この入力は制約に違反しているかもしれません。\n? {lines}\n入力が制約を満たすか確かめてください。{validator} を指定するか、次の例のような式に書き直すと、確実に判定できます（docs/input.ja.md）。\n    {RULES}"
        );
        Reservation::Unenforced { advice, is_like_a_sample }
    }
}

impl fmt::Display for Reservation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Reservation::Unenforced { advice, .. } => advice.clone(),
            Reservation::WrongReference(sample) => tr!(
                "The reference gives a wrong answer to {sample}, so it may be the one at fault.",
                "比較用の解が {sample} で不正解なので、誤っているのは比較用の解かもしれません。"
            ),
            Reservation::NoAnswer => tr!(
                "The reference prints nothing or nan here, unlike any sample. It may have given up.\nTo have such inputs skipped, let it exit with status 1.",
                "比較用の解の出力が空か nan です。サンプルにはない形なので、計算をあきらめた可能性があります。\n終了ステータス 1 で終えるようにすると、その入力は飛ばされます。"
            ),
            Reservation::BothCrash => tr!(
                "The reference crashes with this input too. Check that the statement allows it.",
                "この入力では比較用の解も異常終了します。問題文の制約を満たす入力か確かめてください。"
            ),
        })
    }
}
