//! The statement's own spelling, made regular before it is read: no asides, one way to write a
//! number, and a formula for a phrase such as "the length of S".

use super::filler::is_gloss;
use crate::brackets::without_remarks;
use crate::names::Names;
use crate::pattern::pattern;
use regex_lite::{Captures, Regex, Replacer};

/// A name, perhaps with subscripts.
pub(super) const NAME: &str = r"[A-Za-z]+[0-9']*(?:_(?:\{[^{}]*\}|\w+))?";

/// `(1 <= i <= N)` at the end of a text.
const RANGE: &str = r"\((?:\d ?<=? ?[ijk]|[ijk] ?=)[ -'*-~]*\)$";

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
                .is_some_and(|next| next.starts_with(|c: char| c.is_uppercase() || c == '('));
            !before.ends_with(['.', ' ', ','])
                && !before.ends_with("i.e")
                && (after.is_empty() || starts_another)
        };
        // A range of subscripts after the last full stop belongs to the sentence before it.
        let range_follows = || pattern!("^ ?", RANGE).is_match(&text[end..]);
        let is_stop = c == '。' || c == '※' || c == '.' && ends_english();
        if !quoted && depth <= 0 && is_stop && !range_follows() {
            found.push(text[start..at].trim());
            start = end;
        }
    }
    found.push(text[start..].trim());
    found.retain(|sentence| !sentence.is_empty());
    found
}

pub(super) fn simplify(sentence: &str, names: &Names) -> String {
    let mut text =
        Text(without_remarks(&sentence.replace('、', ",").replace("=>", " ならば "), is_gloss));
    text.drop_definitions(names);
    text.drop_asides();
    text.0 = plain_numbers(&text.0);
    text.tidy_formulas();
    text.name_the_unnamed(names);
    text.words_to_formulas();
    text.0
}

/// What is left to compare, when the story and the constraints make the same promise.
pub(crate) fn gist(sentence: &str) -> String {
    let mut text = Text(sentence.replace('、', ","));
    text.drop_asides();
    text.0.replace([' ', ','], "").to_lowercase()
}

/// `1,000,000`, `1 000 000` and 「100 万」 as digits alone. In "one of 100,200,500" there are three.
pub(crate) fn plain_numbers(text: &str) -> String {
    let grouped = pattern!(r"([<>]=? ?-?)?\b([1-9]\d{0,2}(?:[, ]\d{3}|, 0\d\d)+)\b( ?[<>])?");
    let lists_values =
        pattern!(r"いずれか|どれか|どちらか|[Oo]ne of|∈|^[^<>]*= ?\d+,").is_match(text);
    let digits = |found: &Captures| {
        let [before, after] = [1, 3].map(|group| found.get(group).map_or("", |sign| sign.as_str()));
        // As in `1 <= N <= 100,200 <= M`.
        let parts_relations = !before.is_empty() && !after.is_empty();
        match pattern!("[, ]0").is_match(&found[2]) || !lists_values && !parts_relations {
            true => format!("{before}{}{after}", found[2].replace([',', ' '], "")),
            false => found[0].to_owned(),
        }
    };
    let zeros = |found: &Captures| {
        format!("{}{}{}", &found[1], "0".repeat(if &found[2] == "万" { 4 } else { 8 }), &found[3])
    };
    pattern!(r"(\d) ?([万億])(\D|$)")
        .replace_all(&grouped.replace_all(text, digits), zeros)
        .into_owned()
}

struct Text(String);

impl Text {
    /// Most sentences need few of the patterns, and a search for a `hint` is far quicker.
    fn rewrite(&mut self, hints: &[&str], pattern: fn() -> &'static Regex, with: impl Replacer) {
        if hints.iter().any(|hint| self.0.contains(hint)) {
            self.0 = pattern().replace_all(&self.0, with).trim().to_owned();
        }
    }

    /// "Let x be ...", once the name is known to stand for that.
    fn drop_definitions(&mut self, names: &Names) {
        let definition = || {
            pattern!(
                r"^([A-Za-z]) ?を[^,]*と(?:したとき|すると|して|する|おくと),?|,? where ([A-Za-z]) is [^,<=]*$|^Let ([A-Za-z]) be [^,<=]*,?"
            )
        };
        self.rewrite(&["を", "where", "Let"], definition, |found: &Captures| {
            let (whole, [name]) = found.extract();
            let is_defined = names.definitions.iter().any(|(defined, _)| defined == name);
            if is_defined { String::new() } else { whole.to_owned() }
        });
    }

    #[rustfmt::skip]
    fn drop_asides(&mut self) {
        self.rewrite(&["inclusive"], || pattern!(r",? inclusive"), "");
        self.rewrite(&[""], || pattern!(
            r"^(?:(?:すなわち|つまり|ただし|但し|なお|特に|ここで|さらに|このとき) ?,? ?|また ?, ?|(?:That is|Here|Also|In other words|Additionally)[,:] |[Ii]t is guaranteed that )+"
        ), "");
        self.rewrite(&["保証", "成り立", "成立", "とする", "とします"], || pattern!(
            r"(?:(?:こと|事)?[がは]保証され(?:る|ます|ている|ています)|(?:こと|もの)と(?:する|します)|が成り立(?:つ|ちます)|が成立(?:する|します)|の少なくとも(?:片方|一方)が成立(?:する)?)+$"
        ), "");
        self.rewrite(&["成り立", "hold"], || pattern!(r"(?:次|以下)が成り立つ ?:|the following holds:"), "");
        self.rewrite(&["("], || pattern!(r"[。.] ?(", RANGE, ")"), " $1");
        self.rewrite(&["<"], || pattern!(r"^([ -~]+?)(?:;|(?:の|を満たす)(?:整数|範囲内?)(?:です|である)?)$"), "$1");
        // How things are numbered.
        self.rewrite(&["とし,"], || pattern!(r"^[^<=]*番目とし, ?"), "");
        // What the values stand for.
        self.rewrite(&["意味", "表"], || pattern!(
            r"(?:で|であり),? ?(?:それぞれ|`[^`]+` ?は)[^=<]*を(?:意味|表)(?:する|します|す|しています)$"
        ), "");
    }

    #[rustfmt::skip]
    fn tidy_formulas(&mut self) {
        self.rewrite(&["= "], || pattern!(r"(\d{3,}) = (?:\d+ ?\* ?)?10\^(?:\d+|\{\d+\})"), "$1");
        self.rewrite(&["..."], || pattern!(r"(^|[ (])([01])\.\.\.(\w)"), "$1$2, ..., $3");
        self.rewrite(&["e"], || pattern!(r"\b(\d)e(\d+)\b"), "$1*10^$2");
        self.rewrite(&["len"], || pattern!(r"\blen\((", NAME, r")\)|(", NAME, r")\.length\b"), "‖$1$2‖");
        self.rewrite(&["**"], || pattern!(r" ?\*\* ?"), "^");
        self.rewrite(&["x"], || pattern!(r"(\d) ?x ?(10\^)"), "$1*$2");
        self.rewrite(&[" ="], || pattern!(r"([<>!]) ="), "$1=");
        // The sign on one side of the dots is often left out.
        self.rewrite(&["..."], || pattern!(r"([,+]|[<>]=?) ?\.\.\. ?([A-Za-z`(|\d])"), "$1 ...$1 $2");
        self.rewrite(&["..."], || pattern!(r"([\w}`]) ?\.\.\. ?([,+]|[<>]=?)"), "$1$2 ...$2");
        let remainders = |found: &Captures| {
            let sides = found[1].split('≡').map(|side| match side.trim().parse::<u32>() {
                Ok(remainder) => remainder.to_string(),
                Err(_) => format!("({side}) % {}", &found[2]),
            });
            sides.collect::<Vec<_>>().join(" = ")
        };
        self.rewrite(&["≡"], || pattern!(r"^([ -~]+≡[ -~≡]+?)\(? ?mod ?(\w+) ?\)?$"), remainders);
    }

    /// 「数列の要素」 is clear if the input has one row, and 「文字列の長さ」 if it has one word.
    /// 「各文字列」 is every word.
    fn name_the_unnamed(&mut self, names: &Names) {
        if let Some(row) = names.only(|row| row.rank() > 0) {
            let unnamed = || pattern!(r"(^|[(=<] ?)(?:与えられる|入力される)?(?:数列|配列)(の|は)");
            self.rewrite(&["列"], unnamed, |found: &Captures| {
                format!("{}{}{}", &found[1], row.spelling, &found[2])
            });
        }
        let words: Vec<_> =
            names.iter().filter(|word| word.is_text()).map(|word| &*word.spelling).collect();
        let unnamed = || {
            pattern!(
                r"(^|[(=<] ?)(?:各|全ての|すべての|与えられる|入力される)*文字列(の長さ|の文字数|は)"
            )
        };
        let says_each =
            pattern!("各文字列|(?:全て|すべて)の文字列|文字列は(?:全て|すべて)").is_match(&self.0);
        if words.len() == 1 || words.len() > 1 && says_each {
            self.rewrite(&["文字列"], unnamed, |found: &Captures| {
                format!("{}{}{}", &found[1], words.join(", "), &found[2])
            });
        }
    }

    #[rustfmt::skip]
    fn words_to_formulas(&mut self) {
        let digit = |found: &Captures| {
            format!("第{}位", "一二三四五六七八九".find(&found[1]).unwrap_or(0) / '一'.len_utf8() + 1)
        };
        self.rewrite(&["位"], || pattern!("第([一二三四五六七八九])位"), digit);
        self.rewrite(&["文字列"], || pattern!("([大小英]文字)列"), "${1}からなる文字列");
        self.rewrite(&["-character"], || pattern!(r"(\w+)-character"), "length $1");
        self.rewrite(&["-digit"], || pattern!(r"(\w+)-digit"), "$1 digit");
        self.rewrite(&["'s", "`s"], || pattern!(r"(\d'|`'?)s\b"), |found: &Captures| found[1].replace('\'', ""));
        self.rewrite(&["-length"], || pattern!(r"(odd|even)-length"), "length $1");
        self.rewrite(&[" two "], || pattern!(r" two "), " 2 ");
        self.rewrite(&["total length"], || pattern!(r"total length of"), "sum of the lengths of");
        self.rewrite(&["-th character"], || pattern!(r"[Tt]he (\w+)-th character of ([A-Za-z])_([a-z])\b"), "${2}_{$3,$1}");

        let lengths = |found: &Captures| pattern!(NAME).replace_all(&found[1], "‖$0‖").replace("‖and‖", "and");
        self.rewrite(&["長さ", "文字数", "要素数"], || pattern!(
            r"(?:各?文字列 ?|数列 ?)?((?:(?:", NAME, r"|\.\.\.) ?[,と] ?)*", NAME, r") ?の(?:長さ|文字数|要素数)"
        ), lengths);
        self.rewrite(&["length"], || pattern!(
            r"(?:[Tt]he )?[Ll]engths? of (?:the strings? |strings? |each (?:of )?)?((?:(?:\b[A-Za-z]\b(?:_\S+?)?|\.\.\.)(?:,? and |, ))*\b[A-Za-z](?:_(?:\{[^{}]*\}|\w+))?) (is|are|over|across|in|does)\b"
        ), |found: &Captures| format!("{} {}", lengths(found), &found[2]));
        self.rewrite(&["‖ |", "‖|"], || pattern!(r"(‖[^‖]+‖) ?\|[^|]+\|"), "$1");
        self.rewrite(&["絶対値"], || pattern!(r"^(", NAME, r") ?(?:の絶対値は|は絶対値が)"), "|$1| は");
        self.rewrite(&["要素"], || pattern!(r"(<=? ?)\(? ?(?:数列|配列)? ?(", NAME, r") ?の各?要素(?:の値)? ?\)? ?<"), "$1$2 <");
        self.rewrite(&["いずれか", "どちらか"], || pattern!(r"^(", NAME, r") ?= ?([^=<>]*の(?:いずれか|どちらか))"), "$1 は $2");
        self.rewrite(&["以上"], || pattern!(r"\(([ijk]) ?は ?(\w+) ?以上 ?([\w+-]+) ?以下(?:の整数)?\)"), "($2 <= $1 <= $3)");
        self.rewrite(&["てが"], || pattern!(
            r"^(", NAME, r"(?:, ?", NAME, r")+) ?の?(?:全て|すべて)が(?:同じ|等しい)(?:値|数|文字)?(?:では|ことは)ない$"
        ), |found: &Captures| format!("{} ではない", found[1].replace(',', " = ")));
        // In 「1 <= 人数 N <= 9」, the noun only says what N is.
        self.rewrite(&["<"], || pattern!(r"(<=? ?)[一-龠ァ-ヶー]+(?:の[一-龠]+)? ?(", NAME, r" ?<)"), "$1$2");
        self.rewrite(&["の組"], || pattern!(r"^(", NAME, r") ?[と,] ?(", NAME, r") ?の組は"), "($1, $2) は");
        self.rewrite(&["同じ長さ", "same length"], || pattern!(
            r"(", NAME, r") ?(?:と|and) ?(", NAME, r") ?(?:は同じ長さ|have the same length)"
        ), "‖$1‖ = ‖$2‖");
        self.rewrite(&["‖"], || pattern!(r"^(‖[^‖]+‖) ?([A-Za-z]) ?は"), "$1 = $2 かつ $2 は");
        self.rewrite(&["( ‖", "(‖"], || pattern!(r"\( ?(‖[^‖()]*‖) ?\)|(<=? ?)\( ?(‖\w+‖(?:, ‖\w+‖)+) ?\)"), "$1$2$3");

        self.rewrite(&["文字目"], || pattern!(r"\b([A-Za-z])_(\w) ?の ?(\w+) ?文字目([^以と]|$)"), "${1}_{$2,$3}$4");
        self.rewrite(&["文字目"], || pattern!(r"\b([A-Za-z]) ?の ?(\w+) ?文字目([^以と]|$)"), "${1}_{$2}$3");
        self.rewrite(&["が"], || pattern!(
            r"(", NAME, r") ?が ?(`[^`]+`|-?\d+) ?(である(?:ような)?|となる|に等しい)([^こ]|$)"
        ), "$1 = $2 である$4");
        let compared = |found: &Captures| {
            format!("{} {} {}", &found[1], if found[3].starts_with('異') { "!=" } else { "=" }, &found[2])
        };
        self.rewrite(&["等しい", "異な", "同じ"], || pattern!(
            r"([|‖]?", NAME, r"[|‖]?) ?と ?([|‖]?", NAME, r"[|‖]?) ?[はが](等しい|同じ|異なる|異なります)(?:文字列|値|整数)?"
        ), compared);
    }
}
