//! A failure, and how much it may claim.

use std::fmt;

use judge_lang::{pick, tr};
use judge_runner::{Trial, Verdict};

/// Why a failure may be no fault of the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The input may break these `?` lines.
    Unenforced(Vec<String>),
    /// The reference is wrong on this sample, so it may be wrong here too.
    WrongReference(String),
    /// The reference prints nothing, or `nan`, as one does that gives up.
    NoAnswer,
    /// The reference crashes on the input as well.
    BothCrash,
    /// It is too slow, but not by far, in an interpreter that may be slower than the judge's.
    SlowInterpreter,
}

#[derive(Clone)]
pub struct Finding {
    pub trial: Trial,
    pub doubt: Option<Doubt>,
    /// The seed and the size, if a generator made the input.
    pub origin: Option<(u64, u32)>,
    /// The right answer and the wrong one, before the input was shrunk.
    pub uncut_answers: Option<[String; 2]>,
}

/// How much a finding is worth to the user. The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Sure,
    /// A fault for sure, but a small wrong answer would be of more use.
    Slow,
    MaybeAnotherAnswer,
    /// Two programs that both end are less likely to have met an illegal input.
    DoubtfulAnswer,
    Doubtful,
}

impl Finding {
    pub fn sure(trial: Trial) -> Self {
        Finding { trial, doubt: None, origin: None, uncut_answers: None }
    }

    pub fn rank(&self) -> Rank {
        match (&self.doubt, self.trial.verdict) {
            (Some(Doubt::NoAnswer), _) => Rank::Doubtful,
            (Some(_), Verdict::WrongAnswer) => Rank::DoubtfulAnswer,
            (Some(_), _) => Rank::Doubtful,
            (None, Verdict::TimeLimit) => Rank::Slow,
            (None, _) if self.trial.may_be_another_answer() => Rank::MaybeAnotherAnswer,
            (None, _) => Rank::Sure,
        }
    }

    pub fn is_slow(&self) -> bool {
        self.trial.verdict == Verdict::TimeLimit
    }
}

/// Only what is sure stands under a verdict.
impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Finding { trial, doubt: Some(doubt), .. } = self else { return self.trial.fmt(f) };
        let opening = pick(
            "Doubtful: nothing sure was found, and this may be no fault of the program.",
            "要確認: 確実な反例は見つかりませんでした。次の結果は、プログラムの誤りではないかもしれません。",
        );
        let conduct = trial.conduct().unwrap_or(tr!("the answers differ.", "答えが一致しません。"));
        let name = &trial.case.name;
        let event = tr!("With {name}, {conduct}", "{name}: {conduct}");
        write!(f, "{opening}\n{doubt}\n\n{event}\n{}", trial.evidence())
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Doubt::Unenforced(lines) => tr!(
                "input.txt does not enforce these constraints, so this input may break them:\n? {}\nCheck the input against them. To enforce them, rewrite them in input.txt, or give a VALIDATOR.",
                "input.txt は次の制約を検査しないので、この入力は制約に違反しているかもしれません。\n? {}\n入力が制約を満たすか確かめてください。input.txt の記法で書き直すか VALIDATOR を指定すると、検査されます。",
                lines.join("\n? ")
            ),
            Doubt::WrongReference(sample) => tr!(
                "The reference gives a wrong answer to {sample}, so it may be the one at fault.",
                "比較用の解が {sample} で不正解なので、誤っているのは比較用の解かもしれません。"
            ),
            Doubt::NoAnswer => tr!(
                "The reference prints nothing or nan here, unlike any sample. It may have given up.\nTo have such inputs skipped, let it exit with status 1.",
                "比較用の解の出力が空か nan です。サンプルにはない形なので、計算をあきらめた可能性があります。\n終了ステータス 1 で終えるようにすると、その入力は飛ばされます。"
            ),
            Doubt::BothCrash => tr!(
                "The reference crashes with this input too. Check that the statement allows it.",
                "この入力では比較用の解も異常終了します。問題文の制約を満たす入力か確かめてください。"
            ),
            Doubt::SlowInterpreter => tr!(
                "It is over the limit here, but the judge's Python may be faster by as much.\nTo hold it to a limit on this machine, give TIMEOUT.",
                "このマシンでは制限を超えますが、この程度の差なら、ジャッジの Python では間に合うかもしれません。\nこのマシンでの制限時間を決めるには、TIMEOUT を指定してください。"
            ),
        })
    }
}
