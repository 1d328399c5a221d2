//! Checked reading, a line at a time: values, or an error that names the line.
//!
//! It is for input that is too large to hold as text. Other solvers use proconio and `input.txt`.
//!
//! # Examples
//!
//! ```
//! use judge_io::Reader;
//! # judge_lang::speak(judge_lang::Language::English);
//!
//! let mut input = Reader::new("2 3\n.#.\n.?.\n".as_bytes());
//! let [height, width] = input.numbers(["H", "W"], 1..=100).unwrap();
//! assert_eq!((height, width), (2, 3));
//!
//! let is_cell = |cell| cell == b'.' || cell == b'#';
//! assert_eq!(input.row(width, "'.' or '#'", is_cell).unwrap(), b".#.");
//! let error = input.row(width, "'.' or '#'", is_cell).unwrap_err();
//! assert_eq!(error.to_string(), "line 3, column 2: expected '.' or '#', found '?'");
//! ```
#![warn(missing_docs)]

mod error;
mod lines;
mod reader;

pub use self::error::Error;
pub use self::lines::{Lines, undecodable_bytes};
pub use self::reader::Reader;

/// With this variable set, a solver skips its command line and goes straight to its `input!`.
#[doc(hidden)]
pub const BARE_RUN: &str = "SOLVER_CLI_BARE_RUN";
/// AtCoder's stack, in bytes.
#[doc(hidden)]
pub const JUDGE_STACK: u64 = 1 << 30;

/// A generator's SIZE goes from 1, about the smallest input, to this, the judge's limits.
#[doc(hidden)]
pub const FULL_SIZE: u32 = 1000;
/// Up to this SIZE, counts and values are small enough for a brute force.
#[doc(hidden)]
pub const SMALL_SIZE: u32 = 10;

/// A whole program for a judge: reads standard input, solves and prints.
pub fn submit<T, A: std::fmt::Display>(
    read: impl FnOnce(&mut Reader<'_>) -> Result<T, Error>,
    solve: impl FnOnce(T) -> A,
) {
    let mut input = Reader::new(std::io::BufReader::with_capacity(1 << 16, std::io::stdin()));
    match read(&mut input).and_then(|problem| input.end().map(|()| problem)) {
        Ok(problem) => println!("{}", solve(problem)),
        Err(error) => {
            eprintln!("{}", judge_lang::tr!("error: {error}", "エラー: {error}"));
            std::process::exit(1);
        }
    }
}
