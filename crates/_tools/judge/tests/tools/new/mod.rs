//! `judge new` and `judge listen`.

mod folder;
mod listen;
mod names;
mod reading;
mod reports;
mod sources;

const TOOL: &str = env!("CARGO_BIN_EXE_judge");
const PAGES: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../judge-statement/tests/statements/pages");

fn page_text(name: &str) -> String {
    std::fs::read_to_string(format!("{PAGES}/{name}")).unwrap()
}
