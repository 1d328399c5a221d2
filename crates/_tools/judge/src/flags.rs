//! The settings, as the Makefile passes them on.

use judge_runner::Given;

/// Each takes the place of the key of that name in the problem's manifest.
#[derive(clap::Args, Debug, Default)]
#[command(next_help_heading = "Settings")]
pub struct SettingFlags {
    /// atcoder or paiza
    #[arg(long)]
    judge: Option<String>,
    /// Seconds a case
    #[arg(long)]
    timeout: Option<String>,
    /// MiB of peak resident memory
    #[arg(long)]
    memory: Option<String>,
    /// The absolute or relative error within which numbers match
    #[arg(long)]
    tolerance: Option<String>,
    /// The shell command to judge, in place of the Rust solver
    #[arg(long)]
    cmd: Option<String>,
    /// A shell command to run once before the cases
    #[arg(long)]
    build: Option<String>,
    /// A shell command that prints an input, given a seed and a size from 1 to 1000
    #[arg(long = "gen", value_name = "GEN")]
    generator: Option<String>,
    /// A shell command that prints the right answer
    #[arg(long = "ref", value_name = "REF")]
    reference: Option<String>,
    /// A testlib checker, given the input, the program's output and the expected output
    #[arg(long)]
    checker: Option<String>,
    /// A testlib interactor, given the input and a file to write
    #[arg(long)]
    interactor: Option<String>,
    /// A shell command that exits 0 for a legal input
    #[arg(long)]
    validator: Option<String>,
}

impl SettingFlags {
    /// Those that were given, under their keys.
    pub fn given(&self) -> Given {
        let flags = [
            ("site", &self.judge),
            ("timeout", &self.timeout),
            ("memory", &self.memory),
            ("tolerance", &self.tolerance),
            ("cmd", &self.cmd),
            ("build", &self.build),
            ("gen", &self.generator),
            ("ref", &self.reference),
            ("checker", &self.checker),
            ("interactor", &self.interactor),
            ("validator", &self.validator),
        ];
        flags.into_iter().filter_map(|(key, value)| Some((key.into(), value.clone()?))).collect()
    }
}
