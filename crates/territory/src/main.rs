//! The editorial is in `solution.rs`, and the flags are in `command.rs`.

fn main() -> std::process::ExitCode {
    territory::main()
}
