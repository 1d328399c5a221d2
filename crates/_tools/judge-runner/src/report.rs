//! The report of a failure.

use std::fmt;

use judge_lang::{pick, tr};
use judge_problem::Spacing;
use judge_problem::terminal::{setting, setting_to};

use crate::checker::Word;
use crate::compare::{Comparison, Spot};
use crate::excerpt::{Title, cut, excerpt, marked};
use crate::process::Ending;
use crate::trial::{Trial, Verdict, doubtful};

/// A slow program's input is shown only if it is this short, as in an endless loop.
const SMALL_INPUT: usize = 300;
/// A longer token is marked from the character that differs.
const SHORT_TOKEN: usize = 24;
/// Decimals this close are more likely rounded than wrong.
const NEARLY: Comparison =
    Comparison { tolerance: Some(1e-4), ignore_case: false, spacing: Spacing::Any };

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verdict, name) = (self.verdict, &self.case.name);
        if let Some(doubt) = &self.doubt {
            let conduct =
                self.conduct().unwrap_or(tr!("the answers differ.", "答えが一致しません。"));
            let event = tr!("With {name}, {conduct}", "{name}: {conduct}");
            return write!(f, "{}: {doubt}\n\n{event}\n{}", doubtful(), self.evidence());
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
        let [timeout, memory] = ["timeout", "memory"].map(setting);
        Some(match (self.verdict, ending) {
            (Verdict::MemoryLimit, _) => {
                let (limit, used) = (limits.memory >> 20, outcome.memory.div_ceil(1 << 20));
                tr!(
                    "the limit is {limit} MiB ({memory}), and the program reached {used} MiB",
                    "メモリ制限（{memory}）は {limit} MiB ですが、{used} MiB に達しました。"
                )
            }
            (Verdict::TimeLimit, _) if self.is_deadlock() && self.dialogue.is_some() => tr!(
                "after {limit} s ({timeout}), the program is waiting for the judge.\nThe judge is probably waiting too: flush the output after each line.",
                "{limit} 秒（{timeout}）たっても、ジャッジからの入力を待っています。\nジャッジも出力を待っているようです。1 行出力するたびに flush してください。"
            ),
            (Verdict::TimeLimit, Ending::Exited(_)) => tr!(
                "the limit is {limit} s ({timeout}), and the program needs about {time:.1} s (CPU {cpu:.1} s)",
                "実行時間制限（{timeout}）は {limit} 秒ですが、約 {time:.1} 秒かかります（CPU 時間 {cpu:.1} 秒）。"
            ),
            (Verdict::TimeLimit, _) => tr!(
                "the limit is {limit} s ({timeout}), and the program was still running after {time:.1} s (CPU {cpu:.1} s)",
                "実行時間制限（{timeout}）は {limit} 秒ですが、{time:.1} 秒たっても終わりません（CPU 時間 {cpu:.1} 秒）。"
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
            text += &(excerpt(self.expected_title(), expected)
                + &excerpt(Title::Actual, &outcome.stdout));
        }
        if let Some((who, ruling)) = &self.ruling {
            text += &excerpt(*who, &ruling.message);
        }
        if self.is_in_pypy {
            text += pick(
                "\nIt is too slow in CPython, so this run was in PyPy.\n",
                "\nCPython では間に合わないため、PyPy で実行した結果です。\n",
            );
        }
        if !outcome.stderr.is_empty() {
            text += &excerpt(Title::Stderr, &outcome.stderr);
        }
        text
    }

    fn expected_title(&self) -> Title {
        if self.is_held_to_a_reference { Title::Reference } else { Title::Expected }
    }

    fn difference(&self) -> Option<String> {
        let [expected, actual] = self.answers()?;
        let Some([wanted, found]) = self.comparison.first_difference(expected, actual) else {
            let (index, spare) = self.comparison.spare_end(expected, actual)?;
            let (line, shown) = (index + 1, excerpt(Title::Actual, actual));
            return Some(
                shown
                    + &if spare.is_empty() {
                        tr!(
                            "\nLine {line} is a spare blank line, which this judge does not allow.\n",
                            "\n{line} 行目は余分な空行です。このジャッジでは不正解になります。\n"
                        )
                    } else {
                        tr!(
                            "\nLine {line} ends with a space, which this judge does not allow.\n",
                            "\n{line} 行目の末尾に余分な空白があります。このジャッジでは不正解になります。\n"
                        )
                    },
            );
        };
        let [one, other] = [wanted, found].map(|spot| spot.token.unwrap_or_default());
        let shared = one.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
        let from = if one.len().max(other.len()) > SHORT_TOKEN { shared } else { 0 };
        let mut text = marked(self.expected_title(), expected, wanted, from)
            + &marked(Title::Actual, actual, found, from);

        let (line, right, wrong) = (found.line + 1, describe(wanted, from), describe(found, from));
        text += &if wanted.token == found.token {
            tr!(
                "\nThe answers first differ in line {line}: the spaces are not the same.\n",
                "\n最初の違いは {line} 行目です。空白の入れ方が違います。\n"
            )
        } else if self.is_held_to_a_reference {
            tr!(
                "\nThe answers first differ in line {line}: the reference has {right}, and you have {wrong}.\n",
                "\n最初の違いは {line} 行目です。比較用の解は{right}、あなたの解答は{wrong}です。\n"
            )
        } else {
            tr!(
                "\nThe answers first differ in line {line}: expected {right}, found {wrong}.\n",
                "\n最初の違いは {line} 行目です。正しくは{right}ですが、実際は{wrong}でした。\n"
            )
        };
        let is_near = one != other && one.contains('.') && NEARLY.is_match(one, other);
        if is_near && self.comparison.tolerance.is_none() && self.doubt.is_none() {
            text += &tr!(
                "If the statement allows an error, give it, as in {}.\n",
                "誤差が許される問題なら、{} のように指定してください。\n",
                setting_to("tolerance", "1e-6")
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
