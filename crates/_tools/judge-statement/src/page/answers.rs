//! Whether a statement allows more than one right answer.

use crate::pattern::pattern;

/// Longer sentences are cut to their ends, where the request is. Patterns are slow on long text.
const MOST_BYTES: usize = 400;

/// Takes the sentences of the story and of the section on output, and those under the samples.
pub(super) fn allows_several<'a>(
    rules: impl Iterator<Item = &'a str>,
    explanations: impl Iterator<Item = &'a str>,
) -> bool {
    let mut rules = rules.filter(|sentence| may_matter(sentence)).map(end_of);
    let mut explanations = explanations.filter(|sentence| may_matter(sentence)).map(end_of);
    rules.any(|sentence| accepts_any(sentence) || asks_for_one(sentence))
        || explanations.any(|sentence| accepts_any(sentence) || accepts_another(sentence))
}

fn may_matter(sentence: &str) -> bool {
    let words = "出力 正解 正答 答え 求め 構築 構成 示 見つけ 挙げ 順 教え 選んで 操作列 reate rovide Tell rint utput ccept orrect valid ind onstruct how resent";
    words.split(' ').any(|word| sentence.contains(word))
}

fn end_of(sentence: &str) -> &str {
    let earliest = sentence.len().saturating_sub(MOST_BYTES);
    (earliest..).find_map(|start| sentence.get(start..)).unwrap_or(sentence)
}

/// "If there are several, print any of them."
fn accepts_any(sentence: &str) -> bool {
    let any = pattern!(
        "(どれ|いずれ|どちら|何|ど(の|んな)[^、,]{0,20})を ?(出力|答え)(して|て)も",
        "|複数[^。]*(どれ|いずれ|どちら)(でも|を選んでも)(よ|良|構|かま|正)",
        "|(どのような|どんな|どの|任意の|好きな)順[番序]?で[^。]{0,10}出力|順不同で出力",
        "|出力[^。]*順[番序]?は(問わ|問い|自由|任意|何でも|どうでも)",
        r"|(?i)\b(print|output) any\b|\b(print|output|printed)\b[^.]* in any order",
        r"|\bany (one |output |answer |solution )?(of (them|these|those) |such \w+ )?",
        r"(will be|is|are|would be|may be|can be) (accept|considered correct|printed)",
        r"|\b(multiple|several|many|more than one)\b[^.]*\b(find|print|printing|output) (any|either|one of them)\b"
    );
    any.is_match(sentence)
        && !pattern!(r"(?i)\b(not|n't|never) (print|output) any").is_match(sentence)
}

/// "Find one such sequence."
fn asks_for_one(sentence: &str) -> bool {
    let one = pattern!(
        r"(?:^|[^\d^_{])(1|一|ひと) ?(つ|個|組|通り)(だけ|を|例を|[^。、,]{0,6}形式で)? ?",
        "(出力|求め|構[築成]|示[しせ]|見つけ|答え[てよな]|挙げ)",
        "|一例を[^。]{0,24}(示(して|せ|しな|し[、,])|出力|求め|答え)",
        "|(操作の?列|手順|方法)を[^。、,]{0,8}(出力|求め|教え|示)(せよ|して|てく|よ|しな)|操作の?列が(必ず)?存在することは",
        "|構[築成](して(ください|下さい|出力)|せよ|しなさい)",
        r"|(?i)(^|, |and |then |please )(print|output|find|show|present|construct|give) (one|any|an example)",
        r"( such| way| possible| that| with| of the (longest|shortest|ways|paths)| if|[.:]?$)",
        r"|(^|, |and )(construct|find one) |\b(print|find) such an? ",
        r"|(^|, |and )(print|find|create|provide|tell us) (a|one) (solution|way|method|sequence of operations) "
    );
    // "Print one integer" says how to print the one answer.
    let of_form = pattern!(
        r"(表す|という|を|、|^) ?(整数|実数|答え|数値)を? ?(1|一|ひと) ?(つ|個)|行(に|につき) ?(1|一|ひと)",
        "|一意|unique|辞書順(で)?(最|もっとも)|(?i)lexicographically"
    );
    one.is_match(sentence) && !of_form.is_match(sentence)
}

/// "This output is also accepted."
fn accepts_another(sentence: &str) -> bool {
    let also = pattern!(
        "(出力|答え|解|など|[^ぁ-ん一-龠]|として|んで|して|経路)で?も[、, ]*(正解|正答)(と[なみ見し判扱]|にな|です|で[あ、]|$)",
        "|(他|ほか)にも.*(正解|正答)(と[なみ見し判扱]|にな|です)|も条件を[^。]*(正解|正答)",
        r"|(?i)\balso (be )?(accepted|acceptable|considered correct|(a )?(valid|correct) (answer|solution|output))",
        r"|\b(outputs?|answers?|solutions?)\b[^.]* (is|are) also (valid|correct|fine)"
    );
    also.is_match(sentence)
}
