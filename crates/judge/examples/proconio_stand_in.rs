//! A small stand-in for the proconio crate, for a judge that has only std.

use std::io::{BufReader, Stdin};
use std::sync::{Mutex, MutexGuard, OnceLock};

use self::source::{LineSource, Source};

#[macro_export]
macro_rules! input {
    (@next $s:ident) => {};
    (@next $s:ident mut $name:tt : $($rest:tt)*) => { $crate::input!(@let $s [mut $name] $($rest)*); };
    (@next $s:ident $name:tt : $($rest:tt)*) => { $crate::input!(@let $s [$name] $($rest)*); };
    (@let $s:ident [$($name:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        let $($name)* = $crate::value!($s $kind);
        $crate::input!(@next $s $($($rest)*)?);
    };
    (@let $s:ident $name:tt $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input!(@let $s $name $kind $(, $($rest)*)?);
    };
    (@$($rest:tt)*) => { compile_error!("expected `name: type` in input!"); };
    (from $source:expr, $($rest:tt)*) => {
        let mut source = $source;
        $crate::input!(@next source $($rest)*);
    };
    ($($rest:tt)*) => {
        let mut stdin = $crate::stdin();
        $crate::input!(from &mut *stdin, $($rest)*);
        drop(stdin);
    };
}

// A kind of several tokens, such as `marker::Chars`, is first parsed into one.
#[macro_export]
macro_rules! value {
    ($s:ident [$kind:tt; $n:expr]) => { (0..$n).map(|_| $crate::value!($s $kind)).collect::<Vec<_>>() };
    ($s:ident [$kind:tt]) => { $crate::value!($s [$kind; $crate::value!($s usize)]) };
    ($s:ident [$kind:ty $(; $n:expr)?]) => { $crate::value!($s [$kind $(; $n)?]) };
    ($s:ident ($($kinds:tt)*)) => { $crate::value!($s @[] $($kinds)*) };
    ($s:ident @[$($done:tt)*]) => { ($($crate::value!($s $done),)*) };
    ($s:ident @[$($done:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        $crate::value!($s @[$($done)* $kind] $($($rest)*)?)
    };
    ($s:ident @$done:tt $kind:ty $(, $($rest:tt)*)?) => { $crate::value!($s @$done $kind $(, $($rest)*)?) };
    ($s:ident $kind:ty) => { <$kind as $crate::source::Readable>::read(&mut $s) };
}

// Lines are read only when needed, so `input!` is interactive already.
#[macro_export]
macro_rules! input_interactive {
    ($($rest:tt)*) => { $crate::input!($($rest)*); };
}

#[macro_export]
macro_rules! read_value {
    (from $source:expr, $($kind:tt)*) => {{ $crate::input!(from $source, value: $($kind)*); value }};
    ($($kind:tt)*) => {{ $crate::input!(value: $($kind)*); value }};
}

pub fn stdin() -> MutexGuard<'static, LineSource<BufReader<Stdin>>> {
    static STDIN: OnceLock<Mutex<LineSource<BufReader<Stdin>>>> = OnceLock::new();
    let open = || Mutex::new(LineSource::new(BufReader::new(std::io::stdin())));
    STDIN.get_or_init(open).lock().unwrap()
}

pub fn is_stdin_empty() -> bool {
    stdin().is_empty()
}

pub mod source {
    use std::io::BufRead;

    pub trait Source<R: BufRead> {
        fn next_token(&mut self) -> Option<&str>;
        fn is_empty(&mut self) -> bool;
        fn next_token_unwrap(&mut self) -> &str {
            self.next_token().expect("the input ended too soon")
        }
    }

    impl<R: BufRead, S: Source<R>> Source<R> for &mut S {
        fn next_token(&mut self) -> Option<&str> {
            S::next_token(self)
        }
        fn is_empty(&mut self) -> bool {
            S::is_empty(self)
        }
    }

    pub trait Readable {
        type Output;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output;
    }

    impl<T: std::str::FromStr> Readable for T {
        type Output = T;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T {
            let token = source.next_token_unwrap();
            token.parse().unwrap_or_else(|_| panic!("cannot parse {:?}", token))
        }
    }

    pub struct LineSource<R> {
        reader: R,
        text: String,
        at: usize,
    }

    impl<R> LineSource<R> {
        pub fn new(reader: R) -> Self {
            LineSource { reader, text: String::new(), at: 0 }
        }
    }

    impl<R: BufRead> Source<R> for LineSource<R> {
        fn next_token(&mut self) -> Option<&str> {
            self.is_empty();
            let token = self.text[self.at..].split_whitespace().next()?;
            self.at += token.len();
            Some(token)
        }
        // Also moves on to the start of the next token.
        fn is_empty(&mut self) -> bool {
            while self.text[self.at..].trim_start().is_empty() {
                self.text.clear();
                self.at = 0;
                if self.reader.read_line(&mut self.text).unwrap() == 0 {
                    return true;
                }
            }
            self.at = self.text.len() - self.text[self.at..].trim_start().len();
            false
        }
    }

    impl<'a> From<&'a str> for LineSource<&'a [u8]> {
        fn from(text: &'a str) -> Self {
            LineSource::new(text.as_bytes())
        }
    }

    pub mod auto {
        pub use super::LineSource as AutoSource;
    }

    pub mod line {
        pub use super::LineSource;
    }

    pub mod once {
        pub use super::LineSource as OnceSource;
    }
}

pub mod marker {
    use std::io::BufRead;

    use crate::source::{Readable, Source};

    pub enum Chars {}
    pub enum Bytes {}
    pub enum Usize1 {}
    pub enum Isize1 {}

    impl Readable for Chars {
        type Output = Vec<char>;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<char> {
            source.next_token_unwrap().chars().collect()
        }
    }

    impl Readable for Bytes {
        type Output = Vec<u8>;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<u8> {
            source.next_token_unwrap().into()
        }
    }

    impl Readable for Usize1 {
        type Output = usize;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
            usize::read(source).checked_sub(1).expect("a Usize1 is at least 1")
        }
    }

    impl Readable for Isize1 {
        type Output = isize;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> isize {
            isize::read(source).checked_sub(1).expect("an Isize1 is above isize::MIN")
        }
    }
}
