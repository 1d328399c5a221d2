//! The commands in the manual, and the output that is shown for them.
//!
//! Each `sh` block is run. A `text` block after it must appear in what it printed, where `[...]`
//! stands for any lines. A comment `write: PATH` above a block makes it a file, and one that starts
//! `run by` leaves it to someone else. `judge` runs in a user's folder, and make and cargo in a clone.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

use itertools::Itertools;
use rstest::rstest;
use test_kit::Run;

use crate::scratch::Scratch;

struct FencedBlock<'a> {
    comment: &'a str,
    language: &'a str,
    text: &'a str,
}

fn blocks(page: &str) -> Vec<FencedBlock<'_>> {
    let block = |(before, fenced): (_, _)| {
        let (language, text) = str::split_once(fenced, '\n').unwrap();
        let comment =
            str::strip_suffix(before, " -->\n").and_then(|text| text.rsplit("<!-- ").next());
        FencedBlock { comment: comment.unwrap_or_default(), language, text }
    };
    page.split("```").tuples().map(block).collect()
}

/// Times, memory and the count of cases differ from run to run.
fn steady(text: &str) -> String {
    let line = |line: &str| {
        let words = line.split_whitespace().chain([""]).tuple_windows();
        let is_seconds =
            |word: &str| word.strip_suffix('s').is_some_and(|number| number.parse::<f64>().is_ok());
        let varies = |word, next| ["s", "MiB", "had"].contains(&next) || is_seconds(word);
        words.map(|(word, next)| if varies(word, next) { "N" } else { word }).join(" ")
    };
    text.lines().map(line).flat_map(|line| ["\n".to_string(), line]).collect::<String>() + "\n"
}

fn is_for_a_clone(block: &FencedBlock) -> bool {
    ["make ", "cargo "].iter().any(|start| block.text.starts_with(start))
        || block.comment.contains("crates/")
}

#[rstest]
#[ignore = "it builds every tool again, so only CI runs it"]
fn the_commands_for_a_clone_print_what_is_shown(
    #[values("README.md", "README.ja.md", "docs/walk-through.md", "docs/walk-through.ja.md")] page: &str,
) {
    let real = crate::scratch::real_root();
    let scratch = Scratch::with("unused");
    scratch.link_the_other_crates();
    fs::remove_dir_all(scratch.path("samples")).unwrap();
    let mut copy = scratch.command("cp", &["-Rp"]);
    assert!(copy.arg(real.join("samples")).arg(".").status().unwrap().success());
    symlink(real.join("docs"), scratch.path("docs")).unwrap();
    follow(page, is_for_a_clone, &scratch.path(""), || scratch.command("sh", &[]));
}

#[rstest]
fn the_commands_for_a_users_folder_print_what_is_shown(
    #[values("docs/walk-through.md", "docs/walk-through.ja.md")] page: &str,
) {
    let folder = tempfile::tempdir().unwrap();
    let statement = crate::scratch::real_root().join("docs/knight.txt");
    fs::copy(statement, folder.path().join("knight.txt")).unwrap();
    let installed = Path::new(env!("CARGO_BIN_EXE_judge")).with_file_name("");
    let path = format!("{}:{}", installed.display(), std::env::var("PATH").unwrap());
    let shell = || {
        let mut shell = Command::new("sh");
        crate::scratch::keep_apart(&mut shell).current_dir(&folder).env("PATH", &path);
        shell
    };
    follow(page, |block| !is_for_a_clone(block), folder.path(), shell);
}

/// Does what those blocks of the page say that are `wanted`, in `folder`.
fn follow(
    page: &str,
    wanted: fn(&FencedBlock) -> bool,
    folder: &Path,
    shell: impl Fn() -> Command,
) {
    let locale = if page.ends_with(".ja.md") { "ja_JP.UTF-8" } else { "C" };
    let page = fs::read_to_string(crate::scratch::real_root().join(page)).unwrap();
    let (blocks, mut commands) = (blocks(&page), 0);
    for (index, block) in blocks.iter().enumerate().filter(|(_, block)| wanted(block)) {
        if let Some(path) = block.comment.strip_prefix("write: ") {
            fs::write(folder.join(path), block.text).unwrap();
        }
        if block.language != "sh" || block.comment.starts_with("run by") {
            continue;
        }
        let shown = blocks
            .get(index + 1)
            .filter(|next| next.language == "text")
            .map_or("", |next| next.text);
        let shows_a_failure =
            ["\nactual:\n", "\n実際の出力:\n"].iter().any(|title| shown.contains(title));
        // A busy machine needs longer to find it.
        let patience = if shows_a_failure && !is_for_a_clone(block) { " --search 300" } else { "" };
        let text = block.text.trim_end();
        let script =
            format!("exec 2>&1\nexport LC_ALL= LC_MESSAGES= LANG={locale}\n{text}{patience}");
        let run = Run::of(shell().args(["-ec", &script]), "");
        let report = format!("\n{text}\nprinted:\n{}\nshown:\n{shown}", run.stdout);
        assert_eq!(run.status != Some(0), shows_a_failure, "{report}");
        let printed = steady(&run.stdout);
        assert!(shown.split("[...]\n").all(|part| printed.contains(&steady(part))), "{report}");
        commands += 1;
    }
    assert!(commands >= 2);
}

#[test]
fn links_lead_to_files_and_twins_link_to_the_same() {
    let root = crate::scratch::real_root();
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let links = |page: &Path| {
        let text = fs::read_to_string(page).unwrap();
        let targets = text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        targets.filter(|target| !target.is_empty()).map(String::from).collect_vec()
    };
    let pages = docs.chain(["README.md", "README.ja.md"].map(|name| root.join(name)));
    for page in pages.filter(|path| path.extension().is_some_and(|extension| extension == "md")) {
        for link in links(&page).iter().filter(|link| !link.starts_with("http")) {
            assert!(page.with_file_name(link).exists(), "{link} in {}", page.display());
        }
        let twin = page.with_extension("ja.md");
        if twin.exists() {
            let theirs =
                links(&twin).iter().map(|link| link.replace(".ja.md", ".md")).collect_vec();
            let missing = links(&page)
                .into_iter()
                .find(|link| !theirs.contains(&link.replace(".ja.md", ".md")));
            assert_eq!(missing, None, "{}", twin.display());
        }
    }
}
