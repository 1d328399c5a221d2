//! How a statement says that answers are judged: tolerance, letter case, several answers, dialogue.

use super::answers::allows_several;
use super::sections::Sections;
use crate::pattern::pattern;
use judge_problem::Spacing;

/// What a statement or Competitive Companion says about judging.
#[derive(Debug, Default, PartialEq)]
pub struct Judging {
    /// The error that a decimal answer may have.
    pub tolerance: Tolerance,
    /// Whether `Yes` is as good as `YES`.
    pub ignore_case: bool,
    /// Which spaces and line breaks count, if the statement sets its site's rule aside.
    pub spacing: Option<Spacing>,
    /// Whether more than one output may be right.
    pub several_answers: bool,
    /// Whether the program talks with the judge.
    pub interactive: bool,
    /// The files that the judge uses in place of standard input and output.
    pub files: Vec<String>,
}

/// The error that a decimal answer may have.
#[derive(Debug, Default, PartialEq, Clone, Copy)]
pub enum Tolerance {
    /// The statement allows none.
    #[default]
    None,
    /// An absolute or a relative error of this size.
    Either(f64),
    /// Only one of the two kinds of error, of this size.
    OneKind(f64),
    /// The statement speaks of an error, but its size could not be read.
    Unread,
}

impl Tolerance {
    /// The size of the error, if it is known.
    pub fn size(self) -> Option<f64> {
        match self {
            Tolerance::Either(error) | Tolerance::OneKind(error) => Some(error),
            Tolerance::None | Tolerance::Unread => None,
        }
    }
}

impl Judging {
    pub(super) fn read(sections: &Sections) -> Self {
        let prose = || sections.prose().map(String::as_str);
        let explanations = || sections.explanations.iter().map(String::as_str);
        let tolerance = tolerance(prose().chain(explanations()));
        let on_output = sections.statements().flat_map(|statement| &statement.output_prose);
        // Elsewhere, letter case is more often part of the problem.
        let elsewhere = prose().chain(explanations()).flat_map(sentences);
        let ignore_case = on_output.flat_map(|text| sentences(text)).any(ignores_case)
            || elsewhere.filter(|it| ignores_case(it)).any(names_the_judge);
        // There, "this output is accepted too" shows the error or the letter case.
        let is_exact = tolerance == Tolerance::None && !ignore_case;
        let several_answers = allows_several(
            prose().flat_map(sentences),
            explanations().filter(|_| is_exact).flat_map(sentences),
        );
        let interactive =
            sections.top.iter().map(String::as_str).chain(prose()).any(is_about_dialogue);
        let spacing = prose().flat_map(sentences).find_map(spacing);
        Self { tolerance, ignore_case, spacing, several_answers, interactive, files: Vec::new() }
    }
}

fn sentences(paragraph: &str) -> impl Iterator<Item = &str> {
    paragraph.split('。').flat_map(|text| text.split(". "))
}

fn has_any(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.contains(word))
}

/// For a sentence about the output.
fn ignores_case(sentence: &str) -> bool {
    let ignored = pattern!(
        "(大文字|小文字)[^。]{0,8}(大文字|小文字)[^。]{0,8}",
        "(区別[はをも]?(し(ない|ません|なく)|せず|され(ない|ません|ず)|な[いく]|ありません|問)",
        "|問(わ|いま|われ)|無視|(いずれ|どちら)[^。]{0,8}も ?(よ|良|構|かま|可|正|受))",
        r"|(?i)case[- ]?insensitive|(not|n't) case[- ]?sensitive|case (is ignored|does not matter)",
        r"|regardless of (letter )?case|(not|n't) distinguish[^.]*(upper|lower)[- ]?case",
        r"|(print|output)[^.]* in (any|either) (letter )?case( ?\(|[.,]?$)",
        r"|(print|output|use)[^.]*\b(either|both) (upper|lower)[- ]?(case)? (or|and) (upper|lower)[- ]?case"
    );
    // "Print Yes if they are equal, ignoring case" is about the input.
    let is_condition = pattern!(r"なら|場合|ずに|(?i)\bif\b|whether|number of|個数");
    has_any(sentence, &["大文字", "case", "Case"])
        && ignored.is_match(sentence)
        && !pattern!("(?i)(not|n't) case[- ]?insensitive").is_match(sentence)
        && (names_the_judge(sentence) || !is_condition.is_match(sentence))
}

fn names_the_judge(sentence: &str) -> bool {
    pattern!("ジャッジ|判定器|正誤判定|判定では|採点|正解と|judge|checker|accept")
        .is_match(sentence)
}

/// Only a sentence about the verdict counts. Advice on how to print sets no rule aside.
fn spacing(sentence: &str) -> Option<Spacing> {
    has_any(sentence, &["空白", "スペース", "space"]).then_some(())?;
    let exact = pattern!(
        "(余計|余分|不要|末尾|行末)[^、]{0,12}(空白|スペース).*(不正解|誤答|WA)(と|に|で)(?:なる|なり|判定|みな|見な|扱|す|あ)",
        "|(空白|スペース)[^、]*(ルール|規則|規定)[^、]*適用され(ない|ません)",
        "|出力.*(空白|スペース)[^、]*(厳密に(判定|比較)|完全に?一致)",
        r"|(?i)\b(extra|unnecessary|trailing|redundant) (white)?spaces?\b.*\b(will|may) (be judged|be considered|result in|get|cause)( as| an?)* (wrong|incorrect|WA)\b",
        r"|\brules?\b[^,]*\b(white)?spaces?\b[^,]* (does|do) not apply|\b(white)?spaces? rules? (does|do) not apply",
        r"|\boutput must match\b.*\bexactly,? including (white)?space"
    );
    let lines = pattern!(
        "(空白|スペース)と改行[はを][^、]{0,6}区別(され|し)(ます|る|て)",
        r"|\bdistinguishes (between )?spaces (and|from) (newlines|line breaks)"
    );
    let is_denied = pattern!("ことは(ない|ありません)|(なり|され)ません$").is_match(sentence)
        && !sentence.contains("適用");
    let is_exact = exact.is_match(sentence) && !is_denied;
    is_exact.then_some(Spacing::Exact).or(lines.is_match(sentence).then_some(Spacing::Lines))
}

fn is_about_dialogue(paragraph: &str) -> bool {
    let words = ["インタラクティブ", "リアクティブ", "対話", "eractive", "reactive", "flush"];
    let dialogue = pattern!(
        "(インタラクティブ|リアクティブ|対話(式|型|形式|的))[なの ]*(問題|課題|形式)|インタラクティブ(に|です)",
        "|ジャッジ[^。]*対話|出力[^。]*flush",
        r"|(?i)\b(inte)?re?active (task|problem)|(task|problem) is interactive|flush (the )?(standard output|stdout|output)"
    );
    let denial = pattern!(r"(問題|課題|形式)では(な|あり)|\bnot (an? )?(inte)?re?active");
    has_any(paragraph, &words) && dialogue.is_match(paragraph) && !denial.is_match(paragraph)
}

fn tolerance<'a>(paragraphs: impl Iterator<Item = &'a str>) -> Tolerance {
    const AMOUNT: &str = r"(?:(?:([\d.]+) ?\* ?)?10\^[{(]? ?- ?(\d{1,2})|(0\.0*[1-9]\d*|\de-\d+))";
    const ERROR: &str = "(?:誤差|error|(?:absolute|relative) difference)";
    let mut found = Tolerance::None;
    for text in paragraphs.filter(|text| has_any(text, &["誤差", "error", "difference"])) {
        let absolute = has_any(text, &["絶対", "absolute"]);
        let relative = has_any(text, &["相対", "relative"]);
        let size = pattern!(ERROR, "[^。]*?", AMOUNT).captures(text);
        let size = size.or_else(|| pattern!(AMOUNT, "[^。.]{0,20}", ERROR).captures(text));
        let value = size.and_then(|size| match size.get(2) {
            Some(power) => {
                let factor = size.get(1).map_or("1", |factor| factor.as_str());
                format!("{factor}e-{}", power.as_str()).parse().ok()
            }
            None => size[3].parse().ok(),
        });
        let is_allowed =
            pattern!("(絶対|相対)誤差|(absolute|relative) error|誤差[はがを]?(許|認め)");
        match value.filter(|value: &f64| *value > 0.0 && *value < 1.0) {
            Some(value) if absolute && relative => return Tolerance::Either(value),
            Some(value) => return Tolerance::OneKind(value),
            None if is_allowed.is_match(text) => found = Tolerance::Unread,
            None => {}
        }
    }
    found
}
