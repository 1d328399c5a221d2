//! The closing lines. They count as AC only what was compared.

use itertools::Itertools;
use judge_lang::{pick, tr};
use judge_runner::{Language, Problem, Role};

use super::tally::Counts;

pub struct Summary<'a> {
    pub problem: &'a Problem,
    pub counts: Counts,
    /// The programs that were asked for right answers.
    pub references: Vec<String>,
}

impl Summary<'_> {
    /// After a finding.
    pub fn of_failure(&self) -> String {
        let Counts { given, made_up, .. } = &self.counts;
        let cases = self.cases(given.len() + made_up.len());
        let lines = [tr!("Ran {cases}", "実行したのは {cases}")].into_iter().chain(self.warnings());
        lines.chain(self.details()).join("\n")
    }

    /// After a run in which nothing failed.
    pub fn of_success(&self) -> String {
        let Counts { given, made_up, refused, .. } = &self.counts;
        let files = given.iter().filter(|&&is_compared| is_compared).count();
        let generated = made_up.values().filter(|&&is_compared| is_compared).count();
        let mut lines = self.warnings();
        let is_unchecked = generated == 0 && !(made_up.is_empty() && refused.0.is_empty());
        if is_unchecked || files + generated == 0 {
            let opening = match files {
                0 => tr!(
                    "Nothing was compared: the program did not crash, and no more is known.",
                    "答えは 1 件も比較していません。異常終了しなかったことだけを確認しました。"
                ),
                _ => tr!(
                    "Only the samples were compared ({files}), so the program may still be wrong.",
                    "答えを比較したのはサンプル {files} 件だけです。まだ誤りがあるかもしれません。"
                ),
            };
            lines.splice(0..0, [opening].into_iter().chain(self.how_to_get_a_reference()));
            let cases = self.cases(given.len() + made_up.len());
            lines.push(tr!("Ran {cases}", "実行したのは {cases}"));
        } else {
            lines.push(format!("AC: {}", self.cases(files + generated)));
        }
        let uncompared = given.len() + made_up.len() - files - generated;
        if uncompared > 0 {
            lines.push(tr!(
                "{uncompared} had no answer to compare with, so they show only RE and TLE.",
                "{uncompared} 件は比べる答えがないため、RE と TLE だけを調べました。"
            ));
        }
        lines.into_iter().chain(self.details()).join("\n")
    }

    fn how_to_get_a_reference(&self) -> Option<String> {
        let folder = self.problem.shown(&self.problem.folder);
        let language =
            self.problem.source_of(Role::Cmd).map_or(Language::Rust, |source| source.language);
        let brute = match language {
            Language::Rust => "examples/brute.rs",
            Language::Python => "brute.py",
            Language::Cpp => "brute.cpp",
        };
        self.references.is_empty().then(|| {
            tr!(
                "To compare more, give a reference: anyone's accepted program, as in REF=accepted.py,\nor a brute force in {folder}/{brute}.",
                "ほかの入力でも比較するには、比較用の解が必要です。AC した提出を REF=accepted.py のように指定するか、\n愚直解を {folder}/{brute} に書いてください。"
            )
        })
    }

    fn cases(&self, count: usize) -> String {
        let (time, name) = (self.counts.slowest.0.as_secs_f64(), &self.counts.slowest.1);
        let cases =
            format!("{count} {}", pick(if count == 1 { "case" } else { "cases" }, "ケース"));
        if name.is_empty() {
            return tr!("{cases}.", "{cases}です。");
        }
        tr!(
            "{cases}; the slowest took {time:.3} s ({name}).",
            "{cases}、最も遅いケースは {time:.3} 秒（{name}）です。"
        )
    }

    fn warnings(&self) -> Vec<String> {
        let Counts { made_up, refused: (refused, first), warnings, .. } = &self.counts;
        let answered = made_up.keys().filter(|input| !refused.contains(input)).count();
        let (crashes, all) = (refused.len(), refused.len() + answered);
        let crashes_mostly = (crashes > answered).then(|| {
            tr!(
                "The reference crashed for most generated inputs ({crashes} of {all}). It is broken, or input.txt allows too much.\n{first}",
                "生成した入力の大半（{all} 件中 {crashes} 件）で比較用の解が異常終了しました。その解が誤っているか、input.txt の制約が足りません。\n{first}"
            )
        });
        warnings.iter().cloned().chain(crashes_mostly).collect()
    }

    fn details(&self) -> impl Iterator<Item = String> {
        let Counts { refused, illegal: (illegal, objection), notes, .. } = &self.counts;
        let refused = refused.0.len();
        let refused = (refused > 0).then(|| {
            tr!(
                "Generated inputs skipped, as the reference crashed: {refused}.",
                "比較用の解が異常終了したため、比較しなかった入力: {refused} 件。"
            )
        });
        let illegal = (*illegal > 0).then(|| {
            tr!(
                "Generated inputs skipped, as not legal: {illegal}.\nOne of them: {objection}",
                "制約違反のため飛ばした入力: {illegal} 件。\nその一例: {objection}"
            )
        });
        [refused, illegal].into_iter().flatten().chain(notes.iter().cloned()).chain(self.files())
    }

    /// Names the source files that were run. A command is in plain sight already.
    fn files(&self) -> Option<String> {
        let name_of = |role| Vec::from_iter(self.problem.name_of(role));
        let has_searched = !self.counts.made_up.is_empty();
        let roles = [
            (pick("program", "解答"), name_of(Role::Cmd)),
            (pick("reference", "比較用の解"), self.references.clone()),
            (
                pick("generator", "ジェネレーター"),
                if has_searched { name_of(Role::Gen) } else { Vec::new() },
            ),
            (
                pick("validator", "バリデーター"),
                if has_searched { name_of(Role::Validator) } else { Vec::new() },
            ),
            (pick("checker", "チェッカー"), name_of(Role::Checker)),
            (pick("interactor", "インタラクター"), name_of(Role::Interactor)),
        ];
        let named = roles.iter().flat_map(|(role, names)| {
            let files = names.iter().filter(|name| Language::of(name.as_ref()).is_some());
            files.map(move |file| tr!("{file} ({role})", "{file}（{role}）"))
        });
        let files = named.collect_vec().join(pick(", ", "、"));
        (!files.is_empty()).then(|| tr!("Files: {files}", "使ったファイル: {files}"))
    }
}
