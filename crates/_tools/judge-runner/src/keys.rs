//! The keys of `[package.metadata.judge]`, and the flags that take their place.

/// A key of `[package.metadata.judge]`.
pub struct Key {
    pub name: &'static str,
    /// The flag that takes its place, and what `--help` says of that.
    pub flag: Option<(&'static str, &'static str)>,
}

const fn given(name: &'static str, help: &'static str) -> Key {
    Key { name, flag: Some((name, help)) }
}

const fn only_stored(name: &'static str) -> Key {
    Key { name, flag: None }
}

pub const KEYS: [Key; 17] = [
    Key { name: "site", flag: Some(("judge", "atcoder, paiza or other")) },
    given("timeout", "Seconds a case"),
    given("memory", "MiB of peak resident memory"),
    given("tolerance", "The absolute or relative error within which numbers match"),
    given("ignore-case", "true if Yes and YES are the same answer"),
    given("search", "Seconds to look for a failing input; 0 runs only the samples"),
    given("cmd", "The source file or shell command to judge"),
    given("build", "A shell command to run once before the cases"),
    given("gen", "Prints an input, given a seed and a size from 1 to 1000"),
    given("ref", "Prints the right answer"),
    given("checker", "A testlib checker"),
    given("interactor", "A testlib interactor"),
    given("validator", "Exits 0 for a legal input"),
    only_stored("url"),
    only_stored("several-answers"),
    only_stored("trusted"),
    only_stored("solution"),
];
