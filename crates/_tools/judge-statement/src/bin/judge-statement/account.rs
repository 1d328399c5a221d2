//! Tells the user what was understood of a page, and what is left for them to do.

use judge_lang::{pick, tr};
use judge_runner::new::Draft;
use judge_runner::{Language, Problem, Site, read_text, say};
use judge_statement::{Description, Page, Tolerance, solver};
use std::path::PathBuf;

/// The most unread things that are named, and the most characters of each.
const MOST_NAMED: usize = 10;
const MOST_QUOTED_CHARACTERS: usize = 60;

/// Says one line in the user's language.
macro_rules! tell {
    ($($message:tt)*) => { say!("{}", tr!($($message)*)) };
}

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
        Ok(description) => input_txt(description, draft.language),
        Err(reason) => tell!(
            "No input.txt, and the plain template: {reason}. See docs/input.md.",
            "input.txt は作れず、解答は素のテンプレートです: {reason}。書き方は docs/input.md にあります。"
        ),
    }
    what_to_set(name, page);
    if draft.site == Site::Other {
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
    let is_judged = problem.is_template();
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

/// Text from a page, as a short list that cannot drive the terminal. `None` if there is none.
pub(crate) fn quoted(texts: &[String]) -> Option<String> {
    let quote = |text: &String| {
        let start: String = text.chars().take(MOST_QUOTED_CHARACTERS).collect();
        format!("\"{}\"", start.replace(|c: char| c.is_control() || c.is_whitespace(), " "))
    };
    let rest = (texts.len() > MOST_NAMED).then(|| "...".to_owned());
    let named: Vec<_> = texts.iter().take(MOST_NAMED).map(quote).chain(rest).collect();
    (!named.is_empty()).then(|| named.join(", "))
}

fn input_txt(description: &Description, language: Language) {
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
    if let Err(error) = description.format.generate(0, 3) {
        tell!(
            "To generate inputs, input.txt needs more: {error}",
            "入力を生成するには、input.txt に書き足す必要があります: {error}"
        );
    }
    if solver(&description.format, language, "").is_none() {
        tell!(
            "No code could be written to read this format, so the solver is the plain template.",
            "この形式を読むコードは作れなかったため、解答は素のテンプレートです。"
        );
    }
}

fn what_to_set(name: &str, page: &Page) {
    let table = tr!(
        "[package.metadata.judge] in crates/{name}/Cargo.toml",
        "crates/{name}/Cargo.toml の [package.metadata.judge]"
    );
    if let Some(unread) = quoted(&page.limits.unread) {
        tell!(
            "Not read as a limit: {unread}. Set `timeout` or `memory` under {table}.",
            "制限として読めませんでした: {unread}。{table} に `timeout` や `memory` を設定してください。"
        );
    }
    match page.judging.tolerance {
        Tolerance::OneKind(_) => tell!(
            "The statement may allow only an absolute or only a relative error, but `tolerance` \
             allows both. For the exact rule, set `checker` under {table}.",
            "問題文は絶対誤差と相対誤差の片方しか認めていないようですが、`tolerance` は両方を認めます。\
             厳密に判定するには、{table} に `checker` を設定してください。"
        ),
        Tolerance::Unread => tell!(
            "The statement allows an error. Set `tolerance` under {table}.",
            "この問題は誤差を認めています。{table} に `tolerance` を設定してください。"
        ),
        Tolerance::None if page.samples.iter().any(|sample| has_a_decimal(&sample.output)) => {
            tell!(
                "The answers have decimals. If the statement allows an error, set `tolerance` under \
             {table}.",
                "答えに小数があります。誤差が認められる問題なら、{table} に `tolerance` を設定してください。"
            )
        }
        Tolerance::None | Tolerance::Either(_) => {}
    }
    if page.judging.interactive {
        tell!(
            "The problem is interactive. Set `interactor` under {table}.",
            "インタラクティブな問題です。{table} に `interactor` を設定してください。"
        );
    } else if page.judging.several_answers {
        tell!(
            "The statement allows several answers. Set `checker` under {table}.",
            "正解が複数ある問題です。{table} に `checker` を設定してください。"
        );
    }
    if let Some(files) = quoted(&page.judging.files) {
        tell!(
            "On the judge, this task uses files: {files}. Here a program is run on standard input \
             and output, so switch to those files when you submit.",
            "この問題は、ジャッジ上ではファイルで入出力します: {files}。\
             ここでは標準入出力で実行するので、提出するときにファイル入出力へ切り替えてください。"
        );
    }
}

fn has_a_decimal(output: &str) -> bool {
    output.split_whitespace().any(|word| word.contains('.') && word.parse::<f64>().is_ok())
}

fn next_step(name: &str, language: Language, settings: &str) {
    let file = language.main_file();
    tell!(
        "Write the solver in crates/{name}/{file}, and run: make check P={name}{settings}",
        "crates/{name}/{file} に解答を書いて、次を実行してください: make check P={name}{settings}"
    );
}
