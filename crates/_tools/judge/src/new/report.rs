//! Tells the user what was understood of a page, and what is left for them to do.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use judge_lang::{pick, tr};
use judge_problem::files::{entries, last_edit, shown};
use judge_problem::terminal::{command, setting_to};
use judge_problem::{Role, role_of, say, tell, warn};
use judge_scaffold::Home;
use judge_statement::{Description, Tolerance};

use super::addition::{Addition, SourceFile};

/// The most unread things that are named, and the most characters of each.
const MOST_NAMED: usize = 10;
const MOST_QUOTED_CHARACTERS: usize = 60;

impl Addition<'_> {
    pub fn report(&self) {
        if self.is_new {
            self.tell_of_settings();
        }
        self.tell_of_samples();
        let (file, paste) = (shown(&self.problem.format_file), setting_to("from", "-"));
        let is_news = self.is_new || matches!(self.source, Some((_, SourceFile::Plain)));
        let lacks_a_statement =
            is_news && self.problem.format.is_none() && !self.problem.sample_list.is_empty();
        match &self.format {
            Some(Ok(description)) => tell_of_format(description, &file),
            Some(Err(reason)) if self.page.is_statement => tell!(
                "No format was written: {reason}. To write one in {file}, see docs/input.md.",
                "入力形式は作れませんでした: {reason}。{file} への書き方は docs/input.ja.md にあります。"
            ),
            _ if lacks_a_statement => tell!(
                "No format, as no statement came with the samples. To get one, paste it: {} {paste}",
                "問題文がないため、入力形式は作っていません。{} {paste} に問題文を貼り付けると作れます。",
                command("new", &self.name())
            ),
            _ => {}
        }
        self.advise_on_settings();
        if let Some((path, file)) = &self.source {
            self.tell_of_source(path, *file);
        }
        self.problem.warnings.iter().for_each(|warning| warn!("{warning}"));
    }

    /// What the user types for the problem: its crate, or its solution.
    fn name(&self) -> String {
        let place = match &self.home {
            Home::Crate(_, name) => return name.clone(),
            Home::Folder(place) => place,
        };
        let is_solution = |path: &PathBuf| {
            role_of(path).is_none() && self.problem.languages.of(path).is_some() && place.has(path)
        };
        let own = self.source.iter().map(|(path, _)| path.clone()).find(is_solution);
        let others = entries(&place.folder).into_iter().filter(is_solution);
        let solution = own.or_else(|| others.max_by_key(|it| last_edit(it)));
        shown(solution.as_ref().unwrap_or(&place.folder))
    }

    fn tell_of_settings(&self) {
        let settings = &self.problem.settings;
        let time = settings.timeout.map(|time| tr!("{} s", "{} 秒", time.as_secs_f64()));
        let facts = [
            Some(settings.site.to_string()),
            time.or_else(|| Some(tr!("no time limit found", "実行時間制限は不明"))),
            settings.memory.map(|bytes| format!("{} MiB", bytes >> 20)),
            settings.tolerance.map(|error| tr!("tolerance {error:e}", "許容誤差 {error:e}")),
            settings.ignore_case.then(|| tr!("any letter case", "大文字と小文字を区別しない")),
        ];
        let facts = facts.into_iter().flatten().join(pick(", ", "、"));
        let made = match self.home {
            Home::Crate(..) => shown(&self.problem.folder),
            Home::Folder(_) => shown(&self.home.settings_file()),
        };
        tell!("Made {made}: {facts}", "{made} を作りました: {facts}");
    }

    fn tell_of_samples(&self) {
        let (folder, all) = (shown(&self.problem.sample_folder), self.samples.len());
        let added = self.page.samples.iter().zip(&self.samples);
        let added = added.filter_map(|(sample, path)| Some((sample, path.as_ref()?))).collect_vec();
        let (new, old) = (added.len(), self.problem.sample_list.len().saturating_sub(added.len()));
        match (new, old) {
            (0, 0) => tell!(
                "No samples yet. Put sample-1.in and sample-1.out in {folder}.",
                "サンプルはまだありません。{folder} に sample-1.in と sample-1.out を置いてください。"
            ),
            (0, _) if all == 0 && !self.is_new => {}
            (_, 0) => tell!("Samples: {new} in {folder}", "サンプル: {folder} に {new} 個"),
            _ => tell!(
                "Samples: {old} there already, and {new} added in {folder}",
                "サンプル: すでに {old} 個あり、{folder} に {new} 個を追加しました"
            ),
        }
        for (sample, path) in added {
            let path = shown(path);
            if let Some(Err(error)) = self.problem.format.as_ref().map(|it| it.check(&sample.input))
            {
                tell!(
                    "{path} does not fit the format, so it may be another task's: {error}",
                    "{path} は入力形式に合わないため、別の問題のサンプルかもしれません: {error}"
                );
            }
            if sample.unsure {
                tell!(
                    "Compare {path} and its answer with the page: in the copied text, it is not clear where the data ends.",
                    "{path} とその答えをページと見比べてください。コピーした文章では、データの終わりがはっきりしません。"
                );
            }
        }
        if let Some(unread) = quoted(&self.page.unread_samples) {
            tell!(
                "Not read as a sample: {unread}. Add what is missing to {folder}.",
                "サンプルとして読めませんでした: {unread}。足りないものは {folder} に追加してください。"
            );
        }
    }

    /// Stored settings are the user's, and are left alone. But without these, a right program fails.
    fn advise_on_settings(&self) {
        let (stored, judging) = (&self.problem.settings, &self.page.judging);
        let file = shown(&self.home.settings_file());
        let table = match self.home {
            Home::Crate(..) => {
                tr!("[package.metadata.judge] in {file}", "{file} の [package.metadata.judge]")
            }
            Home::Folder(_) => file,
        };
        let tolerance = judging.tolerance.size().filter(|_| stored.tolerance.is_none());
        let lacking = [
            tolerance.map(|error| format!("`tolerance = {error:e}`")),
            (judging.ignore_case && !stored.ignore_case).then(|| "`ignore-case = true`".into()),
            (judging.spacing.filter(|_| stored.spacing.is_none()))
                .map(|spacing| format!("`spacing = \"{spacing}\"`")),
            (judging.several_answers && !stored.several_answers)
                .then(|| "`several-answers = true`".into()),
        ];
        let lacking = lacking.into_iter().flatten().join(", ");
        if !lacking.is_empty() {
            tell!(
                "To judge as the statement says, add {lacking} to {table}.",
                "問題文のとおりに判定するには、{table} に {lacking} を追加してください。"
            );
        }
        if !self.is_new {
            return;
        }
        if let Some(unread) = quoted(&self.page.limits.unread) {
            tell!(
                "Not read as a limit: {unread}. Add `timeout` or `memory` to {table}.",
                "制限として読めませんでした: {unread}。{table} に `timeout` や `memory` を追加してください。"
            );
        }
        let is_decimal = |word: &str| word.contains('.') && word.parse::<f64>().is_ok();
        let mut answers = self.page.samples.iter().flat_map(|it| it.output.split_whitespace());
        match judging.tolerance {
            Tolerance::OneKind(_) => tell!(
                "The statement may allow only an absolute or only a relative error, but `tolerance` \
                 allows both. For the exact rule, add a `checker` to {table}.",
                "問題文は絶対誤差と相対誤差の片方しか認めていないようですが、`tolerance` は両方を認めます。\
                 厳密に判定するには、{table} に `checker` を追加してください。"
            ),
            Tolerance::Unread => tell!(
                "The statement allows an error. Add `tolerance` to {table}.",
                "この問題は誤差を認めています。{table} に `tolerance` を追加してください。"
            ),
            Tolerance::None if stored.tolerance.is_none() && answers.any(is_decimal) => tell!(
                "The answers have decimals. If the statement allows an error, add `tolerance` to {table}.",
                "答えに小数があります。誤差が認められる問題なら、{table} に `tolerance` を追加してください。"
            ),
            Tolerance::None | Tolerance::Either(_) => {}
        }
        if judging.interactive {
            tell!(
                "The problem is interactive. Add an `interactor` to {table}.",
                "インタラクティブな問題です。{table} に `interactor` を追加してください。"
            );
        } else if judging.several_answers {
            tell!(
                "The statement allows several answers. To judge one that differs, add a `checker` to {table}.",
                "正解が複数ある問題です。サンプルと違う答えも判定するには、{table} に `checker` を追加してください。"
            );
        }
        if let Some(files) = quoted(&judging.files) {
            tell!(
                "On the judge, this task uses files: {files}. Here a program is run on standard input \
                 and output, so switch to those files when you submit.",
                "この問題は、ジャッジ上ではファイルで入出力します: {files}。\
                 ここでは標準入出力で実行するので、提出するときにファイル入出力へ切り替えてください。"
            );
        }
    }

    fn tell_of_source(&self, path: &Path, file: SourceFile) {
        let (problem, name) = (&self.problem, shown(path));
        let mut check = command("check", &self.name());
        let is_judged = problem.source_of(Role::Cmd).is_some_and(|source| source.path == path);
        if matches!(self.home, Home::Crate(..)) && !is_judged && role_of(path).is_none() {
            check = format!("{check} {}", setting_to("cmd", &name));
        }
        match file {
            SourceFile::Kept => tell!(
                "{name} exists already, and is left as it is. Run: {check}",
                "{name} はすでにあるので、変更していません。次を実行してください: {check}"
            ),
            SourceFile::Plain if problem.format.is_some() => tell!(
                "{name} has no code to read this format. Write the solution in it, and run: {check}",
                "{name} には、この入力形式を読むコードは入っていません。解答を書いて、次を実行してください: {check}"
            ),
            _ if problem.source_of(Role::Ref).is_some_and(|source| source.path == path) => tell!(
                "Write a solution that is plainly right, however slow, in {name}, and run: {check}",
                "遅くてもよいので、明らかに正しい愚直解を {name} に書いて、次を実行してください: {check}"
            ),
            _ => tell!(
                "Write the solution in {name}, and run: {check}",
                "{name} に解答を書いて、次を実行してください: {check}"
            ),
        }
    }
}

fn tell_of_format(Description { text, format, .. }: &Description, file: &str) {
    tell!(
        "This format, in {file}, accepts every sample:\n",
        "次の入力形式を {file} に書きました。すべてのサンプルに合っています:\n"
    );
    text.lines().for_each(|line| say!("{}", format!("    {line}").trim_end()));
    say!();
    let count = format.unenforced().len();
    if count > 0 {
        tell!(
            "Not understood, so not enforced: the lines that start with ? ({count}).",
            "? で始まる {count} 行は読み取れなかったため、入力の生成や検査には使われません。"
        );
    }
    if let Err(error) = judge_inputs::generate(format, 0, 3) {
        tell!(
            "To generate inputs, the format needs more: {error}",
            "入力を生成するには、入力形式に書き足す必要があります: {error}"
        );
    }
}

/// Text from a page, as a short list on one line. `None` if there is none.
pub fn quoted(texts: &[String]) -> Option<String> {
    let quote = |text: &String| {
        let start: String = text.chars().take(MOST_QUOTED_CHARACTERS).collect();
        format!("\"{}\"", start.replace(char::is_whitespace, " "))
    };
    let rest = (texts.len() > MOST_NAMED).then(|| "...".to_owned());
    (!texts.is_empty()).then(|| texts.iter().take(MOST_NAMED).map(quote).chain(rest).join(", "))
}
