//! Tells the user what was understood of a page, and what is left for them to do.

use super::advice;
use super::maker::solver;
use super::tell::{quoted, tell};
use judge_lang::{pick, tr};
use judge_runner::{Language, Problem, Role, Site, read_text, say};
use judge_scaffold::package::Draft;
use judge_statement::{Description, Page};
use std::path::PathBuf;

/// What became of the file for the language that was asked for.
pub(crate) enum File {
    /// It was there already.
    Kept,
    /// It was written with no code to read the input.
    Plain,
    /// It was written, and reads the format.
    Reading,
}

pub(crate) fn made(
    name: &str,
    page: &Page,
    draft: &Draft,
    description: &Result<Description, String>,
) {
    let (settings, count) = (settings(draft), page.samples.len());
    tell!("Made crates/{name}: {settings}", "crates/{name} を作りました: {settings}");
    tell!("Samples: {count} in samples/{name}", "サンプル: samples/{name} に {count} 個");
    doubts(page, (1..=count).map(|number| (number - 1, format!("sample-{number}"))));
    unread_samples(name, page);
    match description {
        Ok(description) => {
            input_txt(description);
            if solver(&description.format, draft.language, "").is_none() {
                tell!(
                    "No code could be written to read this format, so the solver is the plain template.",
                    "この形式を読むコードは作れなかったため、解答は素のテンプレートです。"
                );
            }
        }
        Err(_) if !page.is_statement => tell!(
            "No input.txt, as no statement came with the samples. To get one, paste it: make new P={name} FROM=-",
            "問題文がないため、input.txt は作っていません。make new P={name} FROM=- に問題文を貼り付けると作れます。"
        ),
        Err(reason) => tell!(
            "No input.txt, and the plain template: {reason}. See docs/input.md.",
            "input.txt は作れず、解答は素のテンプレートです: {reason}。書き方は docs/input.md にあります。"
        ),
    }
    advice::for_a_new_problem(name, page);
    if draft.site == Site::Other && draft.language == Language::Rust {
        let rustc = draft.site.habits().rustc;
        tell!(
            "This judge's set-up is not known, so Rust is bundled for rustc {rustc} with no crates.",
            "このジャッジの環境は分からないため、Rust の提出ファイルは rustc {rustc}、クレートなしを想定します。"
        );
    }
    next_step(name, draft.language, "");
}

pub(crate) fn added_samples(problem: &Problem, page: &Page, added: &[PathBuf]) {
    let (name, lacked, all) = (&problem.name, added.len(), page.samples.len());
    tell!(
        "{name} exists already. It lacked {lacked} of the {all} samples.",
        "{name} はすでにあります。サンプル {all} 個のうち、足りなかったのは {lacked} 個です。"
    );
    let mut stored = Vec::new();
    for path in added {
        let (shown, input) = (problem.shown(path), read_text(path).unwrap_or_default());
        tell!("Added {shown}", "{shown} を追加しました");
        if let Some(Err(error)) = problem.format.as_ref().map(|format| format.check(&input)) {
            tell!(
                "It does not fit input.txt, so it may be another task's: {error}",
                "input.txt に合わないため、別の問題のサンプルかもしれません: {error}"
            );
        }
        let place = page.samples.iter().position(|sample| sample.input == input);
        stored.extend(place.zip(path.file_stem().map(|stem| stem.display().to_string())));
    }
    doubts(page, stored.into_iter());
    unread_samples(name, page);
    advice::for_a_stored_problem(problem, &page.judging);
}

pub(crate) fn added_input_txt(problem: &Problem, description: &Description) {
    let shown = problem.shown(&problem.folder.join("input.txt"));
    tell!("Added {shown}", "{shown} を追加しました");
    input_txt(description);
}

pub(crate) fn added_language(problem: &Problem, language: Language, file: File) {
    let (name, path) = (&problem.name, problem.folder.join(language.main_file()));
    let shown = problem.shown(&path);
    match file {
        File::Kept => tell!(
            "{shown} exists already, and is left as it is.",
            "{shown} はすでにあるので、変更していません。"
        ),
        File::Plain => tell!(
            "Added {shown}. No code to read the input could be written from input.txt.",
            "{shown} を追加しました。入力を読むコードは、input.txt からは作れませんでした。"
        ),
        File::Reading => tell!(
            "Added {shown}, with code that reads the format in input.txt.",
            "{shown} を追加しました。input.txt の形式を読むコードが入っています。"
        ),
    }
    // A stored command comes first, and then a Rust solver that has been written.
    let is_judged =
        !problem.stores(Role::Cmd) && (language == Language::Rust || problem.is_template());
    next_step(name, language, &if is_judged { String::new() } else { format!(" CMD={shown}") });
}

fn settings(draft: &Draft) -> String {
    let no_time = || pick("no time limit found", "実行時間制限は不明").to_owned();
    let settings = [
        Some(draft.site.to_string()),
        Some(draft.timeout.map_or_else(no_time, |seconds| tr!("{seconds} s", "{seconds} 秒"))),
        draft.memory.map(|mebibytes| format!("{mebibytes} MiB")),
        draft.tolerance.map(|error| tr!("tolerance {error:e}", "許容誤差 {error:e}")),
        draft.ignore_case.then(|| tr!("any letter case", "大文字と小文字を区別しない")),
    ];
    settings.into_iter().flatten().collect::<Vec<_>>().join(pick(", ", "、"))
}

/// Names the samples that the user should compare with the page. Takes each one's place on the
/// page, and the name that it was stored under.
fn doubts(page: &Page, stored: impl Iterator<Item = (usize, String)>) {
    let unsure = stored.filter(|(place, _)| page.samples[*place].unsure).map(|(_, name)| name);
    let names = unsure.collect::<Vec<_>>().join(", ");
    if !names.is_empty() {
        tell!(
            "Compare {names} with the page: in the copied text, it is not clear where the data ends.",
            "{names} をページと見比べてください。コピーした文章では、データの終わりがはっきりしません。"
        );
    }
}

fn unread_samples(name: &str, page: &Page) {
    if let Some(unread) = quoted(&page.unread_samples) {
        tell!(
            "Not read as a sample: {unread}. Add what is missing to samples/{name}.",
            "サンプルとして読めませんでした: {unread}。足りないものは samples/{name} に追加してください。"
        );
    }
}

fn input_txt(description: &Description) {
    tell!(
        "input.txt accepts every sample:\n",
        "次の input.txt は、すべてのサンプルに合っています:\n"
    );
    description.text.lines().for_each(|line| say!("{}", format!("    {line}").trim_end()));
    say!();
    let count = description.format.unenforced().len();
    if count > 0 {
        tell!(
            "Not understood, so not enforced: the lines that start with ? ({count}).",
            "? で始まる {count} 行は読み取れなかったため、入力の生成や検査には使われません。"
        );
    }
    if let Err(error) = judge_inputs::generate(&description.format, 0, 3) {
        tell!(
            "To generate inputs, input.txt needs more: {error}",
            "入力を生成するには、input.txt に書き足す必要があります: {error}"
        );
    }
}

fn next_step(name: &str, language: Language, settings: &str) {
    let file = language.main_file();
    tell!(
        "Write the solver in crates/{name}/{file}, and run: make check P={name}{settings}",
        "crates/{name}/{file} に解答を書いて、次を実行してください: make check P={name}{settings}"
    );
}
