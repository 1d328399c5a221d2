//! Making a problem, and bundling it.

use crate::scratch::Scratch;
use test_kit::Run;

pub const ENGLISH: &str = "C";
pub const JAPANESE: &str = "ja_JP.UTF-8";

/// A workspace with the files of `crates/NAME.txt`, where `==> path` starts each file.
pub fn unpacked(name: &str) -> Scratch {
    let scratch = Scratch::with(name);
    let packed = std::fs::read_to_string(format!("tests/tools/bundle/crates/{name}.txt")).unwrap();
    for (path, text) in packed.split("==> ").filter_map(|file| file.split_once('\n')) {
        scratch.write(path, text);
    }
    scratch
}

/// The problem `mine`, with this `main.rs` and one sample.
pub fn solving(main: &str, input: &str, answer: &str) -> Scratch {
    let scratch = Scratch::with("mine");
    scratch.write("crates/mine/src/main.rs", main);
    scratch.sample("mine", input, answer);
    scratch
}

pub trait Bundling {
    fn bundle_in(&self, locale: &str, args: &[&str]) -> Run;

    fn bundle(&self, args: &[&str]) -> Run {
        self.bundle_in(ENGLISH, args)
    }

    fn printed(&self, problem: &str, site: &str) -> String {
        self.bundle(&[problem, "--judge", site, "--out=-"]).success()
    }
}

impl Bundling for Scratch {
    fn bundle_in(&self, locale: &str, args: &[&str]) -> Run {
        let mut command = self.command(env!("CARGO_BIN_EXE_judge"), &[&["bundle"], args].concat());
        Run::of(command.arg("--timeout=100").env("LC_ALL", locale), "")
    }
}

#[track_caller]
pub fn assert_holds(text: &str, present: &[&str], absent: &[&str]) {
    let missing: Vec<_> = present.iter().filter(|&part| !text.contains(part)).collect();
    let unwanted: Vec<_> = absent.iter().filter(|&part| text.contains(part)).collect();
    assert!(missing.is_empty() && unwanted.is_empty(), "{missing:?} {unwanted:?}\n{text}");
}
