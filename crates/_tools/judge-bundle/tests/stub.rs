//! One program, built on the real proconio and on the stub, must read the same values.

#[path = "../stub/lib.rs"]
#[allow(unused)]
mod stub;

use std::panic::catch_unwind;

use itertools::Itertools;
use rstest::rstest;

// The stub is written as the root of a crate.
use self::stub::*;

macro_rules! program {
    ($name:ident, $library:ident, $($wrap:tt)*) => {
        mod $name {
            use std::io::BufRead;

            use $library::marker::{Bytes, Chars, Isize1, Usize1};
            use $library::source::{Readable, RuntimeReadable, Source, once::OnceSource};
            use $library::{input, marker, read_value};

            $($wrap)*

            /// Its error is not `Debug`, so it may have a `Readable` of its own.
            struct Doubled;

            impl std::str::FromStr for Doubled {
                type Err = Doubled;
                fn from_str(_: &str) -> Result<Doubled, Doubled> {
                    Err(Doubled)
                }
            }

            impl Readable for Doubled {
                type Output = String;
                fn read<R: BufRead, S: Source<R>>(source: &mut S) -> String {
                    source.next_token_unwrap().repeat(2)
                }
            }

            struct Multiplied(u32);

            impl RuntimeReadable for Multiplied {
                type Output = u32;
                fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> u32 {
                    self.0 * u32::read(source)
                }
            }

            pub fn read(text: &str) -> String {
                let mut source = OnceSource::from(text);
                input! {
                    from &mut source,
                    n: usize, big: i128, real: f64, letter: char, word: Doubled, mut total: u64,
                }
                total += 1;
                input! {
                    from &mut source,
                    (a, mut b): (Usize1, Isize1),
                    pairs: [(marker::Usize1, std::primitive::i8); n],
                    table: [[u8; n + 1]; n],
                    jagged: [[marker::Usize1]; n],
                    nested: (Chars, [(Bytes,); 1], (u8, (u8, [u8]))),
                    none: [String; 0],
                    scaled: with Multiplied(3),
                    edge: Edge,
                    _: u8
                }
                b -= 1;
                let was_empty = source.is_empty();
                let last = (read_value!(from &mut source, [u8; 2]), was_empty, source.is_empty());
                let first = (n, big, real, letter, word, total, edge.from, edge.name);
                format!("{:?}", (first, a, b, pairs, table, jagged, nested, none, scaled, last))
            }
        }
    };
}

program! { real, proconio, #[proconio::derive_readable] struct Edge { from: Usize1, name: Chars } }
program! {
    ours, crate,
    crate::derive_readable! { struct Edge { from: Usize1, name: Chars } }
}

const INPUT: &str = "2 -170141183460469231731687303715884105728 1e-3 あ word +7
1 0
3 -4 5 6
1 2 3 4 5 6
0 2 8 9
#.あ xy 1 2 1 3
5 4 ab 0
8 9
";

#[rstest]
#[case::clean("\n", "\n", true)]
#[case::crlf("\n", "\r\n", true)]
#[case::one_line("\n", " ", true)]
#[case::blank_lines(" ", "\t\n\n ", true)]
#[case::wide_spaces(" ", "\u{3000}", true)]
#[case::no_last_newline("0\n8 9\n", "0\n8 9", true)]
#[case::negative("word +7", "word -7", false)]
#[case::zero_as_usize1("\n1 0", "\n0 0", false)]
#[case::two_letters("あ word", "ab word", false)]
#[case::too_short("0\n8 9\n", "0\n8", false)]
fn it_reads_as_proconio_does(#[case] old: &str, #[case] new: &str, #[case] is_read: bool) {
    let input = INPUT.replace(old, new);
    let [real, ours] = [real::read, ours::read].map(|read| catch_unwind(|| read(&input)).ok());
    assert_eq!((ours.is_some(), ours), (is_read, real));
}

#[test]
fn it_holds_one_line_at_a_time() {
    use crate::source::{Source, line::LineSource};

    let input = "12345\n".repeat(1000);
    let mut source = LineSource::from(input.as_str());
    let places = Vec::from_iter(std::iter::from_fn(|| source.next_token().map(str::as_ptr)));
    assert_eq!(places.len(), 1000);
    // Lines that are kept cannot share an address.
    assert!(places.iter().unique().count() < 500);
}
