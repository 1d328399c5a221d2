//! Takes out of a sentence the words that add nothing, and writes some phrases as formulas.

use crate::pattern::pattern;
use regex_lite::{Captures, Regex, Replacer};

/// A name, perhaps with subscripts.
const NAME: &str = r"[A-Za-z]+[0-9']*(?:_(?:\{[^{}]*\}|\w+))?";

/// Cuts a paragraph at the full stops that are outside brackets and backticks.
pub(super) fn sentences(text: &str) -> Vec<&str> {
    let (mut found, mut start, mut depth, mut quoted) = (Vec::new(), 0, 0, false);
    for (at, c) in text.char_indices() {
        quoted ^= c == '`';
        depth += i32::from(!quoted && c == '(') - i32::from(!quoted && c == ')');
        let end = at + c.len_utf8();
        let ends_english = || {
            let (before, after) = (&text[..at], &text[end..]);
            let starts_another = after
                .strip_prefix(' ')
                .is_some_and(|it| it.starts_with(|c: char| c.is_uppercase() || c == '('));
            !before.ends_with(['.', ' ', ','])
                && !before.ends_with("i.e")
                && (after.is_empty() || starts_another)
        };
        if !quoted && depth <= 0 && (c == '。' || c == '.' && ends_english()) {
            found.push(text[start..at].trim());
            start = end;
        }
    }
    found.push(text[start..].trim());
    found.retain(|sentence| !sentence.is_empty());
    found
}

pub(super) fn simplify(sentence: &str) -> String {
    let mut text = Text(sentence.replace('、', ",").replace("=>", " ならば "));
    text.drop_asides();
    text.tidy_formulas();
    text.words_to_formulas();
    text.0
}

struct Text(String);

impl Text {
    /// Most sentences need few of the patterns, and a search for a `hint` is far quicker.
    fn rewrite(&mut self, hints: &[&str], pattern: fn() -> &'static Regex, with: impl Replacer) {
        if hints.iter().any(|hint| self.0.contains(hint)) {
            self.0 = pattern().replace_all(&self.0, with).trim().to_owned();
        }
    }

    fn drop_asides(&mut self) {
        let gloss = || {
            pattern!(
                r"\((?:(?:ただし|ここで),? ?)?(?:\|[^()|]*\| ?は[^()]*(?:長さ|文字数)(?:を表す|を表します|です|とする)?",
                r"|\|[^()|]*\| (?:is|denotes) the length of [^()]*|[^()]*(?:追記|修正|Added at|corrected)[^()]*|半角英数字記号|=[\d^*+.{} ]*",
                r"| ?min ?\([^()]*\) ?は[^()]*小さい方|(?:both )?inclusive)[。.]?\)",
            )
        };
        self.rewrite(&["("], gloss, "");
        self.rewrite(&["inclusive"], || pattern!(r",? inclusive"), "");
        let opening = || {
            pattern!(
                r"^(?:(?:すなわち|つまり|ただし|但し|なお|特に|ここで) ?,? ?|また ?, ?|That is[,:] |Here, |[Ii]t is guaranteed that )+"
            )
        };
        self.rewrite(&[""], opening, "");
        let promise = || {
            pattern!(
                r"(?:(?:こと|事)?[がは]保証され(?:る|ます|ている|ています)|が成り立つ|が成立する|の少なくとも(?:片方|一方)が成立(?:する)?)+$"
            )
        };
        self.rewrite(&["保証", "成り立", "成立"], promise, "");
        self.rewrite(
            &["意味", "表"],
            || pattern!(r"(?:で|であり),? ?それぞれ[^=<]*を(?:意味|表)(?:する|します|す)$"),
            "",
        );
    }

    fn tidy_formulas(&mut self) {
        let digits = |found: &Captures| found[0].replace([',', ' '], "");
        self.rewrite(&["0"], || pattern!(r"\b\d{1,3}(?:[, ]\d{3}|, 000)+\b"), digits);
        self.rewrite(&["= "], || pattern!(r"(\d{3,}) = (?:\d+ ?\* ?)?10\^(?:\d+|\{\d+\})"), "$1");
        self.rewrite(&["..."], || pattern!(r"([,+]) ?\.\.\. ?([A-Za-z`(|\d])"), "$1 ...$1 $2");
        self.rewrite(&["..."], || pattern!(r"([\w}`]) ?\.\.\. ?,"), "$1, ...,");
        let sum = || {
            pattern!(
                r"Σ(?:_(?:[a-z]|\{[a-z] ?= ?[01]\}|\{[01] ?<= ?[a-z] ?<= ?[A-Za-z]\}))?(?:\^(?:[A-Za-z]|\{[A-Za-z]\}))? ?(\|?",
                NAME,
                r"\|?) ?([<>=は]|$)"
            )
        };
        self.rewrite(&["Σ"], sum, "sum($1) $2");
        self.rewrite(&["≡"], || pattern!(r"^([^≡]+) ≡ (\d+) \(? ?mod (\d+)\)?$"), "($1) % $3 = $2");
    }

    fn words_to_formulas(&mut self) {
        let digit = |found: &Captures| {
            format!(
                "第{}位",
                "一二三四五六七八九".find(&found[1]).unwrap_or(0) / '一'.len_utf8() + 1
            )
        };
        self.rewrite(&["位"], || pattern!("第([一二三四五六七八九])位"), digit);
        self.rewrite(&["-character"], || pattern!(r"(\w+)-character"), "length $1");
        self.rewrite(&["'s"], || pattern!(r"([\d`])'s\b"), "$1");
        self.rewrite(&[" two "], || pattern!(r" two "), " 2 ");
        self.rewrite(&["total length"], || pattern!(r"total length of"), "sum of the lengths of");
        let english =
            || pattern!(r"(?:the )?lengths of ((?:(?:", NAME, r"|\.\.\.), )*", NAME, r") is");
        self.rewrite(&["lengths of"], english, |found: &Captures| {
            pattern!(NAME).replace_all(&found[1], "|$0|").into_owned() + " is"
        });
        let lengths = |found: &Captures| match found.get(2).filter(|power| !power.is_empty()) {
            Some(_) => found[0].to_owned(),
            None => pattern!(NAME).replace_all(&found[1], "|$0|").into_owned(),
        };
        let japanese = || {
            pattern!(
                r"(?:各?文字列 ?)?((?:(?:",
                NAME,
                r"|\.\.\.) ?[,と] ?)*",
                NAME,
                r") ?の(?:長さ|文字数)"
            )
        };
        self.rewrite(&["長さ", "文字数"], japanese, lengths);
        self.rewrite(
            &["length of"],
            || pattern!(r"[Tt]he length of (?:the string |string |each )?(", NAME, r")(\^?)"),
            lengths,
        );
        self.rewrite(&["(|"], || pattern!(r"\((\|[^|()]*\|)\)"), "$1");
        self.rewrite(
            &["文字目"],
            || pattern!(r"\b([A-Za-z])_([a-z]) ?の ?(\w+) ?文字目"),
            "${1}_{$2,$3}",
        );
        self.rewrite(&["文字目"], || pattern!(r"\b([A-Za-z]) ?の ?(\w+) ?文字目"), "${1}_{$2}");
        self.rewrite(&["先頭"], || pattern!(r"^([A-Za-z]) ?の先頭(?:の?文字)?は"), "${1}_1 は");
        self.rewrite(
            &["末尾"],
            || pattern!(r"^([A-Za-z]) ?の末尾(?:の?文字)?は"),
            "${1}_{|$1|} は",
        );
        let compared = |found: &Captures| {
            format!(
                "{} {} {}",
                &found[1],
                if &found[3] == "等しい" { "=" } else { "!=" },
                &found[2]
            )
        };
        let two = || {
            pattern!(
                r"(\|?",
                NAME,
                r"\|?) ?と ?(\|?",
                NAME,
                r"\|?) ?[はが](等しい|異なる)(?:文字列|値|整数)?"
            )
        };
        self.rewrite(&["等しい", "異なる"], two, compared);
    }
}
