//! Sentences and remarks that put no limit on the input.

use crate::pattern::pattern;

/// Whether a sentence only says that values are integers, announces a list, or allows something.
pub(crate) fn says_nothing(sentence: &str) -> bool {
    let integers = pattern!(
        r"^(?:(?:[A-Za-z_{}, ]+(?:以外の|を除く))?(?:入力|与えられる|全て|すべて|数?値)(?:入力|される|された|として|与えられる|含まれる|[\w{}, ]+(?:を除いて|を除き|以外)|数値|値|数|座標|全て|すべて|いずれも|[はがのにで中、, ])*整数(?:値|である|です|からなる|で与えられ(?:る|ます)|とします)?",
        r"|(?:All|Every|The|Each|Input)(?: (?:the|input|inputs|given|values?|numbers?|in|of|as|from|are|is|all|an|coordinates|[A-Z]\w?,?))+ integers?(?:,? except (?:for )?[A-Z]\w?)?)\x{fffd}?$"
    );
    let announces = pattern!(
        r"^(?:(?:すべて|全て)の(?:テストケース|入力)(?:において|で|は)[、, ]*|入力は)(?:以下|次)の(?:条件|制約)を[み満]た(?:す|します)$",
        r"|^(?:(?:各(?:値|変数|形式)|入力)の)?(?:制約|条件)は(?:以下|次)の(?:通り|とおり)(?:です|である)?$|^オーバーフローに注意.{0,8}$",
        r"|^(?:[|‖]\w+[|‖][, ]*)+は[\w‖, ]*(?:を表す|を表します)$|^(?:すなわち|つまり)?$",
        r"|^(?:与えられる|各|全ての|すべての)?(?:クエリ|操作|[Qq]uery_\w ?)(?:の種類|の形式)?は(?:全て|すべて)?(?:問題文中?(?:の|で説明した|に示した)|上記の|以下の|次の| ?\d ?(?:種類目?|つ)?[の,、]?|形式の?|種類)*(?:いずれか|どれか|どちらか)(?:の形式|の種類)?(?:である|です|で与えられ(?:る|ます)|に従う)?$",
        r"|^(?:各?クエリは(?: ?`[^`]+` ?(?:,|か|または)?)+の(?:いずれか|どちらか)(?:の形式)?(?:で与えられ(?:る|ます)|である|です)?",
        r"|Each query is (?:in the format|one of)(?:,?(?: or)? `[^`]+`)+)$",
        r"|^Each (?:query|of the(?: given)? queries) is (?:of|in) one of the \w+ (?:kinds|types|formats)(?: (?:described )?(?:above|in the (?i:problem statement)))?$"
    );
    let allows = pattern!(
        r"^[^、,]*(?:とは限らない|とは限りません|(?:こと|場合)[もが]あ(?:る|ります)|可能性[がも]あ(?:る|ります)|可能性は存在する)(?:(?:ことに|ので|ため)注意.{0,8})?\x{fffd}?$",
        r"|^[^,]* (?:may|might|(?:is|are) not necessarily) (?:be |have |contain |connect |distinct|connected|simple|sorted)[^,]*$"
    );
    // The notation's integers have no zeros in front.
    let plain = pattern!(r"^[\w, ]+の先頭に(?:余分な|不要な) ?`?0`? ?は(?:現れ|付か|含まれ)ない$");
    !sentence.contains('<')
        && [integers, announces, allows, plain].iter().any(|kind| kind.is_match(sentence))
}

/// Whether a remark in brackets only explains a word, gives an example or notes a correction.
pub(crate) fn is_gloss(remark: &str) -> bool {
    let gloss = pattern!(
        r"^(?:(?:ただし|ここで),? ?)?(?:[^<>]*(?:\|[^|]*\||min ?\(.*\)|max ?\(.*\)|[⌊⌈].*[⌋⌉]) ?(?:は|で|is |denotes |represents )[^<>]*",
        r"|[^<>=は:]*(?:\d:\d[^<>=は]*)?(?:追記|修正|[Aa]dded|corrected|fixed at)[^<>=は]{0,24}|[^<>=]*参照[^<>=]*|例[えば:, ].*|e\.g\..*|半角英数字記号|順序組|(?:すなわち|つまり|[Tt]hat is|in other words|i\.e\.).*|単位[は:] ?[^ <>=]{1,6}|=[\d^*+.{} ]*|(?:both )?inclusive)[。.]?$"
    );
    // 「|S| は偶数」 explains nothing.
    let explains = pattern!(
        "長さ|文字数|length|表|方|最[小大]の|denotes|追記|修正|[Aa]dded|corrected|fixed|smallest|larger|smaller|参照|^例|e\\.g|記号|^単位|^=|inclusive|順序組|^(?:すなわち|つまり|[Tt]hat is|in other|i\\.e)"
    );
    gloss.is_match(remark) && explains.is_match(remark)
}
