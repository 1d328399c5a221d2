//! The closing lines. They count as AC only what was compared.

use itertools::{Itertools, chain};
use judge_lang::{pick, tr};
use judge_problem::terminal::setting_to;
use judge_problem::{Problem, Role};

use crate::check::record::{Counts, Record};

pub struct Summary<'a> {
    pub problem: &'a Problem,
    pub record: &'a Record,
    /// The programs that were asked for right answers.
    pub references: Vec<&'a str>,
}

impl Summary<'_> {
    /// After a finding.
    pub fn of_failure(&self) -> String {
        let counts = &*self.record.counts();
        let lines = chain![[ran(counts)], counts.warnings.clone(), crashes(counts)];
        lines.chain(self.details(counts)).join("\n")
    }

    /// After a run in which nothing failed.
    pub fn of_success(&self) -> String {
        let counts = &*self.record.counts();
        let Counts { given, generated, refused, .. } = counts;
        let files = given.iter().filter(|&&is_compared| is_compared).count();
        let compared = files + generated.values().filter(|&&is_compared| is_compared).count();
        let gaps = chain(crashes(counts), counts.gaps.clone()).collect_vec();
        let (cases, mut lines) = (cases(counts, compared), counts.warnings.clone());
        if counts.was_interrupted {
            lines.push(tr!(
                "Interrupted. Nothing has failed so far.",
                "中断しました。ここまでに失敗はありません。"
            ));
            lines.push(ran(counts));
        } else if compared == 0
            || compared == files && !(generated.is_empty() && refused.0.is_empty())
        {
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
            lines = chain![[opening], self.how_to_get_a_reference(), lines, gaps, [ran(counts)]]
                .collect();
        } else if !gaps.is_empty() {
            lines.push(tr!(
                "Too little was compared to be sure. It passed {cases}",
                "比較が足りないため、正しいとはまだ言えません。通ったのは {cases}"
            ));
            lines.extend(gaps);
        } else if counts.compared_only_small {
            lines.push(tr!("AC on small inputs only: {cases}", "小さい入力に限って AC: {cases}"));
        } else {
            lines.push(format!("AC: {cases}"));
        }
        let uncompared = given.len() + generated.len() - compared;
        if uncompared > 0 {
            lines.push(tr!(
                "{uncompared} had no answer to compare with, so they show only RE and TLE.",
                "{uncompared} 件は比べる答えがないため、RE と TLE だけを調べました。"
            ));
        }
        lines.into_iter().chain(self.details(counts)).join("\n")
    }

    fn how_to_get_a_reference(&self) -> Option<String> {
        let problem = self.problem;
        let source = problem.source_of(Role::Cmd);
        let extension = source.as_ref().map_or("py", |source| &source.language.extensions[0]);
        let brute = match extension {
            "rs" if problem.is_solved_in_rust() => problem.folder.join("examples/brute.rs"),
            _ => problem.brute_force.with_extension(extension),
        };
        let (accepted, brute) = (setting_to("ref", "accepted.py"), problem.shown(&brute));
        self.references.is_empty().then(|| {
            tr!(
                "To compare more, give a reference: anyone's accepted program, as in {accepted},\nor a brute force in {brute}.",
                "ほかの入力でも比較するには、比較用の解が必要です。AC した提出を {accepted} のように指定するか、\n愚直解を {brute} に書いてください。"
            )
        })
    }

    fn details(&self, counts: &Counts) -> impl Iterator<Item = String> {
        let Counts { refused, illegal, notes, .. } = counts;
        let (refused, count) = (refused.0.len(), illegal.len());
        let refused = (refused > 0).then(|| {
            tr!(
                "Generated inputs skipped, as the reference crashed: {refused}.",
                "比較用の解が異常終了したため、比較しなかった入力: {refused} 件。"
            )
        });
        let illegal = illegal.first().map(|objection| {
            tr!(
                "Generated inputs skipped, as not legal: {count}.\nOne of them: {objection}",
                "制約違反のため飛ばした入力: {count} 件。\nその一例: {objection}"
            )
        });
        [refused, illegal].into_iter().flatten().chain(notes.clone()).chain(self.files(counts))
    }

    /// Names the source files that were run. A command is in plain sight already.
    fn files(&self, counts: &Counts) -> Option<String> {
        let reference = pick("reference", "比較用の解");
        let helpers = [
            (Role::Gen, pick("generator", "ジェネレーター")),
            (Role::Validator, pick("validator", "バリデーター")),
            (Role::Checker, pick("checker", "チェッカー")),
            (Role::Interactor, pick("interactor", "インタラクター")),
        ];
        let used = helpers.into_iter().skip(if counts.generated.is_empty() { 2 } else { 0 });
        let name_of = |(role, word)| Some((self.problem.name_of(role)?, word));
        let references = self.references.iter().map(|name| (name.to_string(), reference));
        let program = name_of((Role::Cmd, pick("program", "解答")));
        let named = chain![program, references, used.filter_map(name_of)]
            .filter(|(name, _)| self.problem.languages.of(name.as_ref()).is_some())
            .map(|(file, role)| tr!("{file} ({role})", "{file}（{role}）"));
        let files = named.collect_vec().join(pick(", ", "、"));
        (!files.is_empty()).then(|| tr!("Files: {files}", "使ったファイル: {files}"))
    }
}

fn ran(counts: &Counts) -> String {
    let cases = cases(counts, counts.given.len() + counts.generated.len());
    tr!("Ran {cases}", "実行したのは {cases}")
}

fn cases(Counts { slowest: (time, name), .. }: &Counts, count: usize) -> String {
    let cases = format!("{count} {}", pick(if count == 1 { "case" } else { "cases" }, "ケース"));
    if name.is_empty() {
        return tr!("{cases}.", "{cases}です。");
    }
    let time = time.as_secs_f64();
    tr!(
        "{cases}; the slowest took {time:.3} s ({name}).",
        "{cases}、最も遅いケースは {time:.3} 秒（{name}）です。"
    )
}

fn crashes(Counts { generated, refused: (refused, first), .. }: &Counts) -> Option<String> {
    let answered = generated.keys().filter(|input| !refused.contains(input)).count();
    let (crashes, all) = (refused.len(), refused.len() + answered);
    (crashes > answered).then(|| {
        tr!(
            "The reference crashed for most generated inputs ({crashes} of {all}). It is broken, or the format allows too much.\n{first}",
            "生成した入力の大半（{all} 件中 {crashes} 件）で比較用の解が異常終了しました。その解が誤っているか、入力形式の制約が足りません。\n{first}"
        )
    })
}
