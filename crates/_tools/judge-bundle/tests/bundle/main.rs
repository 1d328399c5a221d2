//! A bundle is written only if it compiles and passes the samples, so success proves both.
//!
//! Each bundle takes seconds. The ignored tests run in CI, with the judges' own compilers.

mod code;
mod files;
mod refusals;

use test_kit::Run;

use judge_scratch::Scratch;

impl Scratch {
    /// A workspace with the files of `crates/NAME.txt`, where `==> path` starts each file.
    fn unpacked(name: &str) -> Self {
        let scratch = Scratch::with(name);
        let packed = std::fs::read_to_string(format!("tests/bundle/crates/{name}.txt")).unwrap();
        for (path, text) in packed.split("==> ").filter_map(|file| file.split_once('\n')) {
            scratch.write(path, text);
        }
        scratch
    }

    /// The problem `mine`, with this `main.rs` and one sample.
    fn solving(main: &str, input: &str, answer: &str) -> Self {
        let scratch = Scratch::with("mine");
        scratch.write("crates/mine/src/main.rs", main);
        scratch.sample("mine", input, answer);
        scratch
    }

    fn bundle(&self, args: &[&str]) -> Run {
        let mut command = self.command(env!("CARGO_BIN_EXE_judge-bundle"), args);
        Run::of(command.arg("--timeout=100"), "")
    }

    fn printed(&self, problem: &str, site: &str) -> String {
        self.bundle(&[problem, "--judge", site, "--out=-"]).success()
    }
}

#[track_caller]
fn assert_holds(text: &str, present: &[&str], absent: &[&str]) {
    let missing: Vec<_> = present.iter().filter(|&part| !text.contains(part)).collect();
    let unwanted: Vec<_> = absent.iter().filter(|&part| text.contains(part)).collect();
    assert!(missing.is_empty() && unwanted.is_empty(), "{missing:?} {unwanted:?}\n{text}");
}
