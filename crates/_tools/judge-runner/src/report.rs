//! The report of a failure.

use std::fmt;

use judge_lang::{pick, tr};

use crate::checker::Word;
use crate::compare::{Comparison, Spot};
use crate::excerpt::{Title, cut, excerpt, marked};
use crate::process::Ending;
use crate::trial::{Trial, Verdict};

/// A slow program's input is shown only if it is this short, as in an endless loop.
const SMALL_INPUT: usize = 300;
/// A longer token is marked from the character that differs.
const SHORT_TOKEN: usize = 24;
/// Decimals this close are more likely rounded than wrong.
const NEARLY: Comparison = Comparison { tolerance: Some(1e-4), ignore_case: false };

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verdict, name) = (self.verdict, &self.case.name);
        if self.outcome.never_started() {
            let cause = pick(
                "the command was not found, or cannot be run",
                "コマンドが見つからないか、実行できません",
            );
            return write!(f, "RE: {cause}\n{}", excerpt(Title::Stderr, &self.outcome.stderr));
        }
        f.write_str(&tr!("{verdict} on {name}", "{verdict}: {name}"))?;
        let conduct = self.conduct().map(|conduct| format!("{}{conduct}", pick(": ", "\n")));
        write!(f, "{}\n{}", conduct.unwrap_or_default(), self.evidence())
    }
}

impl Trial {
    /// What went wrong, unless it is the answer.
    pub fn conduct(&self) -> Option<String> {
        let Trial { outcome, limits, .. } = self;
        let [limit, time] = [limits.time, outcome.time].map(|time| time.as_secs_f64());
        let (ending, cpu) = (outcome.ending, outcome.cpu.as_secs_f64());
        Some(match (self.verdict, ending) {
            (Verdict::MemoryLimit, _) => {
                let (limit, used) = (limits.memory >> 20, outcome.memory.div_ceil(1 << 20));
                tr!(
                    "the limit is {limit} MiB (MEMORY), and the program reached {used} MiB",
                    "メモリ制限（MEMORY）は {limit} MiB ですが、{used} MiB に達しました。"
                )
            }
            (Verdict::TimeLimit, _) if self.is_deadlock() && self.dialogue.is_some() => tr!(
                "after {limit} s (TIMEOUT), the program is waiting for the judge.\nThe judge is probably waiting too: flush the output after each line.",
                "{limit} 秒（TIMEOUT）たっても、ジャッジからの入力を待っています。\nジャッジも出力を待っているようです。1 行出力するたびに flush してください。"
            ),
            (Verdict::TimeLimit, Ending::Exited(_)) => tr!(
                "the limit is {limit} s (TIMEOUT), and the program needs about {time:.1} s (CPU {cpu:.1} s)",
                "実行時間制限（TIMEOUT）は {limit} 秒ですが、約 {time:.1} 秒かかります（CPU 時間 {cpu:.1} 秒）。"
            ),
            (Verdict::TimeLimit, _) => tr!(
                "the limit is {limit} s (TIMEOUT), and the program was still running after {time:.1} s (CPU {cpu:.1} s)",
                "実行時間制限（TIMEOUT）は {limit} 秒ですが、{time:.1} 秒たっても終わりません（CPU 時間 {cpu:.1} 秒）。"
            ),
            _ if outcome.code() != Some(0) => tr!("the program {ending}", "プログラムが{ending}。"),
            _ if self.ruling.as_ref()?.1.word == Word::PartlyRight => {
                tr!("a partial score is no AC", "部分点は AC ではありません。")
            }
            _ => return None,
        })
    }

    /// The input, the answers, and all else that was said. It names no verdict.
    pub fn evidence(&self) -> String {
        let Trial { case, outcome, .. } = self;
        let is_excess = matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        let mut text = if is_excess && case.input.len() > SMALL_INPUT {
            let (lines, bytes) = (case.input.lines().count(), case.input.len());
            let start = cut(case.input.lines().next().unwrap_or_default(), 0, 40);
            tr!(
                "\ninput: {lines} lines and {bytes} bytes, starting with \"{start}\"\n",
                "\n入力: {lines} 行、{bytes} バイト（1 行目は \"{start}\"）\n"
            )
        } else {
            excerpt(Title::Input, &case.input)
        };
        if let Some(dialogue) = &self.dialogue {
            text += &excerpt(Title::Dialogue, dialogue);
        }
        if let Some(difference) = self.difference() {
            text += &difference;
        } else if !is_excess && self.dialogue.is_none() {
            let expected = case.expected.as_deref().unwrap_or(pick("(unknown)", "（不明）"));
            text +=
                &(excerpt(Title::Expected, expected) + &excerpt(Title::Actual, &outcome.stdout));
        }
        if let Some((who, ruling)) = &self.ruling {
            text += &excerpt(*who, &ruling.message);
        }
        if !outcome.stderr.is_empty() {
            text += &excerpt(Title::Stderr, &outcome.stderr);
        }
        text
    }

    fn difference(&self) -> Option<String> {
        let [expected, actual] = self.answers()?;
        let [wanted, found] = self.comparison.first_difference(expected, actual)?;
        let [one, other] = [wanted, found].map(|spot| spot.token.unwrap_or_default());
        let shared = one.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
        let from = if one.len().max(other.len()) > SHORT_TOKEN { shared } else { 0 };
        let mut text = marked(Title::Expected, expected, wanted, from)
            + &marked(Title::Actual, actual, found, from);

        let (line, right, wrong) = (wanted.line + 1, describe(wanted, from), describe(found, from));
        text += &if wanted.token == found.token {
            tr!(
                "\nThe answers first differ in line {line}: the spaces are not the same.\n",
                "\n最初の違いは {line} 行目です。空白の入れ方が違います。\n"
            )
        } else {
            tr!(
                "\nThe answers first differ in line {line}: expected {right}, found {wrong}.\n",
                "\n最初の違いは {line} 行目です。正しくは{right}ですが、実際は{wrong}でした。\n"
            )
        };
        let is_near = one != other && one.contains('.') && NEARLY.is_match(one, other);
        if is_near && self.comparison.tolerance.is_none() {
            text += pick(
                "If the statement allows an error, set TOLERANCE, as in TOLERANCE=1e-6.\n",
                "誤差が許される問題なら、TOLERANCE=1e-6 のように指定してください。\n",
            );
        }
        if self.several_answers {
            text += pick(
                "The statement allows several answers, and there is no checker, so this answer may be right too.\nTo judge it, set CHECKER: see docs/settings.md.\n",
                "正解が複数ある問題ですが、チェッカーがないため、この出力も正解かもしれません。\n正しく判定するには CHECKER を指定してください（docs/check.ja.md）。\n",
            );
        }
        Some(text)
    }
}

fn describe(spot: Spot<'_>, from: usize) -> String {
    match spot.token {
        None => tr!("the end of the output", "出力の終わり"),
        Some("") => tr!("the end of the line", "行の終わり"),
        Some(token) => tr!("\"{}\"", "「{}」", cut(token, from, SHORT_TOKEN)),
    }
}
