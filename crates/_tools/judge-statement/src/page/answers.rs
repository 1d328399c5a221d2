//! Whether a statement allows more than one right answer.
//!
//! A miss blames a right program, and a false alarm only makes a verdict doubtful. So this leans
//! towards yes.

use crate::pattern::pattern;

/// Longer sentences are cut to their ends, where the request is. Patterns are slow on long text.
const MOST_BYTES: usize = 400;

/// Takes the sentences of the statement, and those under the samples.
pub(super) fn allows_several<'a>(
    rules: impl Iterator<Item = &'a str>,
    explanations: impl Iterator<Item = &'a str>,
) -> bool {
    let rules: Vec<_> = rules.map(end_of).collect();
    let mut requests = rules.iter().filter(|sentence| may_matter(sentence));
    let mut explanations = explanations.filter(|sentence| may_matter(sentence)).map(end_of);
    let is_left_open = || !rules.iter().any(|sentence| picks_one(sentence));
    requests.clone().any(|sentence| accepts_any(sentence) || asks_for_one(sentence))
        || requests.any(|sentence| asks_to_build(sentence)) && is_left_open()
        || explanations.any(|sentence| accepts_any(sentence) || accepts_another(sentence))
}

fn may_matter(sentence: &str) -> bool {
    let words = "出力 正解 正答 答え 求め 構築 構成 示 見つけ 挙げ 順 教え 選んで 操作列 必要は 作って 解が \
                 reate rovide Tell rint utput ccept orrect valid ind onstruct how resent ive solution imize";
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
        "|複数[^。]*(どれ|いずれ|どちら|どの[^、,]{1,12})(でも|であっても|を選んでも|も)[、, ]*(よ|良|構|かま|正|可)",
        "|複数[^。]*(どれか|いずれか|任意の|好きな)[^、,]{0,12}(出力|答え)",
        "|(どのような|どんな|どの|任意の|好きな)順[番序]?で[^。]{0,10}出力|順不同",
        "|出力[^。]*順[番序]?は(問わ|問い|自由|任意|何でも|どうでも)|最[小大]化する必要は(な|あり)",
        r"|(?i)\b(print|output) any\b|\b(print|output|printed)\b[^.]* in (any|arbitrary) order",
        r"|\bany (one |valid |correct |such )?(output |answer |solution )?(of (them|these|those) |such \w+ )?",
        r"(will be|is|are|would be|may be|can be) (accept|(considered|judged)( as)? correct|printed|fine)",
        r"|\b(multiple|several|many|more than one)\b[^.]*\b(find|print|printing|output) (any|either|one of them|whichever)\b",
        r"|\b(not|n't|no) (need|have|required|necessary) to m(in|ax)imize|need not m(in|ax)imize"
    );
    any.is_match(sentence)
        && !pattern!(r"(?i)\b(not|n't|never) (print|output) any").is_match(sentence)
}

/// "Find one such sequence."
fn asks_for_one(sentence: &str) -> bool {
    let one = pattern!(
        r"(?:^|[^\d^_{])(1|一|ひと) ?(つ|個|組|通り)(だけ|を|例を|選んで|[^。、,]{0,6}形式で)?[、, ]*",
        "(出力|求め|構[築成]|示[しせ]|見つけ|答え[てよな]|挙げ|教え|作って)",
        "|[一1] ?例を[^。]{0,24}(示(して|せ|しな|し[、,])|出力|求め|答え|挙げ[てよな])",
        "|(操作の?列|手順|方法)を[^。、,]{0,8}(出力|求め|教え|示)(せよ|して|てく|よ|しな)|操作の?列が(必ず)?存在することは",
        "|構[築成](して(ください|下さい|出力)|せよ|しなさい)",
        r"|(?i)(^|, |and |then |please )(print|output|find|show|present|construct|give|provide) (one|any|an example)",
        r"( such| way| possible| valid| that| with| of (them|the (longest|shortest|ways|paths))| if| in the following|[.:]?$|[;,])",
        r"|(^|, |and )(construct|(find|show|present) (one|any)) |\b(print|find|show) such an? ",
        r"|(^|, |and )(print|find|create|provide|show|give|tell us) (a|one) (solution|way|method|sequence of operations) "
    );
    // "Print one integer" says how to print the one answer, and equal things print alike.
    let of_form = pattern!(
        r"(表す|という|を|、|^) ?(整数|実数|答え|数値)を? ?(1|一|ひと) ?(つ|個)|行(に|につき) ?(1|一|ひと)",
        "|are (equal|the same), print"
    );
    one.is_match(sentence) && !of_form.is_match(sentence) && !picks_one(sentence)
}

/// "Find a sequence that satisfies the conditions", and no word on how many there are.
fn asks_to_build(sentence: &str) -> bool {
    let build = pattern!(
        "(条件を(すべて|全て)?[満み]た(す|し)|[とに]なる|であるような)[^、,。]{0,24}(整数|列|組|グラフ|木|配置|塗り方|並べ方|割り当て)",
        "[ -~]{0,40}を[^、,。]{0,10}(見つけ|求め|作っ)|(存在する|可能な|できる)(場合|なら)[^。]{0,6}そのような[^。]*を(出力|求め|示)",
        "|解が(必ず|常に)?存在することが(証明|示)|出力(は|が)[^。]*[満み]た(す必要|さなければ|していれば|すとき)",
        r"|(?i)(^|, |and )find (an?|two|three|\w+ integers) [^.]*\b(that|such that|satisfying|whose|with)\b",
        r"|\ba solution always exists|there (always )?exists a solution"
    );
    let has_one_answer = pattern!(
        r"個数|の数|何|最[小大短]|最も|(全て|すべて)求め|number of|m(in|ax)imum|shortest|\ba and b\b"
    );
    build.is_match(sentence) && !has_one_answer.is_match(sentence)
}

fn picks_one(sentence: &str) -> bool {
    pattern!("一意|ただ一|ただ 1|辞書順(最|で最|でもっとも)|unique|exicographically")
        .is_match(sentence)
}

/// "This output is also accepted."
fn accepts_another(sentence: &str) -> bool {
    let also = pattern!(
        "(出力|答え|解|など|[^ぁ-ん一-龠]|として|んで|して|経路)で?も[、, ]*(正解|正答)(と[なみ見し判扱]|にな|です|で[あ、]|$)",
        "|(他|ほか)にも.*(正解|正答)(と[なみ見し判扱]|にな|です)|も条件を[^。]*(正解|正答)|を出力しても(よ|良|構|かま)",
        r"|(?i)\balso (be )?(accepted|acceptable|(considered|judged)( as)? correct|(an? )?(valid|correct|acceptable) (answer|solution|output))",
        r"|\b(outputs?|answers?|solutions?)\b[^.]* ((is|are) also (valid|correct|fine)|accepted(,? too| as well))",
        r"|\b(another|other) (valid|correct|acceptable) (answers?|solutions?|outputs?)"
    );
    also.is_match(sentence)
}
