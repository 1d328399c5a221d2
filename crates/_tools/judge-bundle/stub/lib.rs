//! A small stub for the proconio crate, for a judge that has only std.
//!
//! It compiles with rustc 1.70 in every edition. A bundle keeps only the items that it uses, but
//! all of a trait's impls for a type that it uses. So standard input has a bare type of its own.
//! Every bundle for paiza holds what `input!` needs, so that part is kept to few lines.

/// Declares variables and reads them: `input! { n: usize, mut a: [u64; n] }`.
///
/// The rules with `@ source [pattern]` declare one variable each. Those with `= source kind` read
/// one value. A kind of several tokens, such as `marker::Chars`, is first parsed into one.
#[macro_export]
macro_rules! input {
    (@$s:ident []) => {};
    (@$s:ident [] mut $name:tt : $($rest:tt)*) => { $crate::input!(@$s [mut $name] $($rest)*); };
    (@$s:ident [] $name:tt : $($rest:tt)*) => { $crate::input!(@$s [$name] $($rest)*); };
    (@$s:ident $name:tt with $how:expr $(, $($rest:tt)*)?) => { $crate::input!(@$s $name {$how} $(, $($rest)*)?); };
    (@$s:ident [$($name:tt)*] $kind:tt $(, $($rest:tt)*)?) => { let $($name)* = $crate::input!(=$s $kind); $crate::input!(@$s [] $($($rest)*)?); };
    (@$s:ident $name:tt $kind:ty $(, $($rest:tt)*)?) => { $crate::input!(@$s $name $kind $(, $($rest)*)?); };
    (=$s:ident [$kind:tt; $n:expr]) => { (0..$n).map(|_| $crate::input!(=$s $kind)).collect::<Vec<_>>() };
    (=$s:ident [$kind:tt]) => { $crate::input!(=$s [$kind; $crate::input!(=$s usize)]) };
    (=$s:ident [$kind:ty $(; $n:expr)?]) => { $crate::input!(=$s [$kind $(; $n)?]) };
    (=$s:ident ($($kinds:tt)*)) => { $crate::input!(=$s @[] $($kinds)*) };
    (=$s:ident @[$($done:tt)*]) => { ($($crate::input!(=$s $done),)*) };
    (=$s:ident @[$($done:tt)*] $kind:tt $(, $($rest:tt)*)?) => { $crate::input!(=$s @[$($done)* $kind] $($($rest)*)?) };
    (=$s:ident @$done:tt $kind:ty $(, $($rest:tt)*)?) => { $crate::input!(=$s @$done $kind $(, $($rest)*)?) };
    (=$s:ident {$how:expr}) => { $crate::source::RuntimeReadable::read($how, &mut $s) };
    (=$s:ident $kind:ty) => { <$kind as $crate::source::Readable>::read(&mut $s) };
    (from $source:expr, $($rest:tt)*) => { #[allow(unused)] let mut s = $source; $crate::input!(@s [] $($rest)*); };
    ($($rest:tt)*) => { let mut s = $crate::source::__stdin(); $crate::input!(from &mut *s, $($rest)*); drop(s); };
}

/// The same as [`input!`], which reads a line only when it needs one.
#[macro_export]
macro_rules! input_interactive {
    ($($rest:tt)*) => { $crate::input!($($rest)*); };
}

/// Reads one value, as an expression.
#[macro_export]
macro_rules! read_value {
    (from $source:expr, $($kind:tt)*) => {{ $crate::input!(from $source, value: $($kind)*); value }};
    ($($kind:tt)*) => {{ $crate::input!(value: $($kind)*); value }};
}

/// Goes round a function that had `#[fastout]`, and buffers what it prints.
#[macro_export]
macro_rules! fastout {
    (if $on:meta; $($item:tt)*) => { #[cfg($on)] $crate::fastout! { $($item)* } #[cfg(not($on))] $($item)* };
    // `$d` is a dollar sign, which the inner macros cannot write for themselves.
    (@($d:tt) [$($head:tt)*] $body:tt) => {
        #[allow(unused_braces, unused_macros, unused_mut, unused_variables)]
        $($head)* {
            let mut out = ::std::io::BufWriter::new(::std::io::stdout().lock());
            macro_rules! print {
                ($d($d text:tt)*) => {{ use std::io::Write as _; ::std::write!(out, $d($d text)*).unwrap(); }};
            }
            macro_rules! println {
                ($d($d text:tt)*) => {{ use std::io::Write as _; ::std::writeln!(out, $d($d text)*).unwrap(); }};
            }
            $body
        }
    };
    (@$d:tt [$($head:tt)*] $next:tt $($rest:tt)*) => { $crate::fastout!(@$d [$($head)* $next] $($rest)*); };
    ($(#[$note:meta])* $first:ident $($rest:tt)*) => { $crate::fastout!(@($) [$(#[$note])* $first] $($rest)*); };
}

/// Goes round a struct that had `#[derive_readable]`, and lets [`input!`] read its fields in order.
#[macro_export]
macro_rules! derive_readable {
    (if $on:meta; $($item:tt)*) => { #[cfg($on)] $crate::derive_readable! { $($item)* } #[cfg(not($on))] $($item)* };
    (@$name:ident $source:ident $value:expr) => {
        impl $crate::source::Readable for $name {
            type Output = $name;
            fn read<R: ::std::io::BufRead, S: $crate::source::Source<R>>($source: &mut S) -> $name {
                $value
            }
        }
    };
    ($(#[$note:meta])* $v:vis struct $name:ident { $($(#[$n:meta])* $w:vis $field:ident: $kind:ty),* $(,)? }) => {
        $(#[$note])* $v struct $name { $($(#[$n])* $w $field: <$kind as $crate::source::Readable>::Output),* }
        $crate::derive_readable!(@$name s $name { $($field: <$kind as $crate::source::Readable>::read(s)),* });
    };
    ($(#[$note:meta])* $v:vis struct $name:ident($($(#[$n:meta])* $w:vis $kind:ty),* $(,)?);) => {
        $(#[$note])* $v struct $name($($(#[$n])* $w <$kind as $crate::source::Readable>::Output),*);
        $crate::derive_readable!(@$name s $name($(<$kind as $crate::source::Readable>::read(s)),*));
    };
    ($(#[$note:meta])* $v:vis struct $name:ident;) => {
        $(#[$note])* $v struct $name;
        $crate::derive_readable!(@$name _s $name);
    };
}

/// Whether standard input has no more words.
pub fn is_stdin_empty() -> bool {
    source::Source::is_empty(&mut *source::__stdin())
}

/// Where words come from, and how they become values.
pub mod source {
    use std::io::{BufRead, BufReader, Stdin, stdin};
    use std::sync::{Mutex, MutexGuard, OnceLock};

    /// A stream of words.
    pub trait Source<R: BufRead> {
        /// The next word, if there is one.
        fn next_token(&mut self) -> Option<&str>;
        /// Whether no word is left.
        fn is_empty(&mut self) -> bool;
        /// The next word, or else a panic.
        fn next_token_unwrap(&mut self) -> &str {
            self.next_token().expect("too little input")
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

    /// A type that `input!` can name.
    pub trait Readable {
        /// What is read.
        type Output;
        /// Reads it.
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output;
    }
    impl<T: std::str::FromStr<Err = E>, E: std::fmt::Debug> Readable for T {
        type Output = T;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T {
            source.next_token().expect("too little input").parse().expect("cannot parse a word")
        }
    }

    /// A value that `input!` can name after `with`.
    pub trait RuntimeReadable {
        /// What is read.
        type Output;
        /// Reads it.
        fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output;
    }

    /// A reader, its current line, and how many bytes of that line are used up.
    #[doc(hidden)]
    pub struct __Words<R>(R, String, usize);
    impl<R: BufRead> Source<R> for __Words<R> {
        fn next_token(&mut self) -> Option<&str> {
            while self.1[self.2..].trim_start().is_empty() {
                (self.1, self.2) = ((&mut self.0).lines().next()?.unwrap() + "\n", 0);
            }
            let (word, rest) = self.1[self.2..].trim_start().split_once(char::is_whitespace)?;
            self.2 = self.1.len() - rest.len();
            Some(word)
        }
        fn is_empty(&mut self) -> bool {
            while self.1[self.2..].trim_start().is_empty() {
                let Some(line) = (&mut self.0).lines().next() else { return true };
                (self.1, self.2) = (line.unwrap() + "\n", 0);
            }
            false
        }
    }

    /// Standard input.
    #[doc(hidden)]
    pub fn __stdin() -> MutexGuard<'static, __Words<BufReader<Stdin>>> {
        static STDIN: OnceLock<Mutex<__Words<BufReader<Stdin>>>> = OnceLock::new();
        STDIN.get_or_init(|| __Words(BufReader::new(stdin()), "".into(), 0).into()).lock().unwrap()
    }

    /// The source for interactive problems.
    pub mod line {
        use std::io::{BufRead, BufReader};

        use super::{__Words, Source};

        /// Reads a line only when it needs one.
        pub struct LineSource<R>(__Words<R>);

        impl<R: BufRead> LineSource<R> {
            /// The words of `reader`.
            pub fn new(reader: R) -> Self {
                LineSource(__Words(reader, String::new(), 0))
            }
        }

        impl<R: BufRead> Source<R> for LineSource<R> {
            fn next_token(&mut self) -> Option<&str> {
                self.0.next_token()
            }
            fn is_empty(&mut self) -> bool {
                self.0.is_empty()
            }
        }

        impl<'a> From<&'a str> for LineSource<BufReader<&'a [u8]>> {
            fn from(text: &'a str) -> Self {
                LineSource::new(BufReader::new(text.as_bytes()))
            }
        }
    }

    /// Reading line by line gives the same words as reading all at once.
    pub mod once {
        pub use super::line::LineSource as OnceSource;
    }

    /// The source that suits the build.
    pub mod auto {
        pub use super::line::LineSource as AutoSource;
    }
}

/// Types that tell `input!` how to read a word.
pub mod marker {
    /// A word, as a `Vec<char>`.
    pub enum Chars {}
    impl super::source::Readable for Chars {
        type Output = Vec<char>;
        fn read<R: std::io::BufRead, S: super::source::Source<R>>(source: &mut S) -> Vec<char> {
            source.next_token().expect("too little input").chars().collect()
        }
    }

    /// A word, as a `Vec<u8>`.
    pub enum Bytes {}
    impl super::source::Readable for Bytes {
        type Output = Vec<u8>;
        fn read<R: std::io::BufRead, S: super::source::Source<R>>(source: &mut S) -> Vec<u8> {
            source.next_token().expect("too little input").into()
        }
    }

    /// A `usize`, less 1.
    pub enum Usize1 {}
    impl super::source::Readable for Usize1 {
        type Output = usize;
        fn read<R: std::io::BufRead, S: super::source::Source<R>>(source: &mut S) -> usize {
            usize::read(source).checked_sub(1).expect("a Usize1 is at least 1")
        }
    }

    /// An `isize`, less 1.
    pub enum Isize1 {}
    impl super::source::Readable for Isize1 {
        type Output = isize;
        fn read<R: std::io::BufRead, S: super::source::Source<R>>(source: &mut S) -> isize {
            isize::read(source).checked_sub(1).expect("an Isize1 is above isize::MIN")
        }
    }
}
