//! Sentences about the cells of a board, which name characters by what they stand for.

use super::scope::Clause;
use crate::formula;
use crate::names::Datatype;
use crate::pattern::pattern;
use crate::sentence::phrase::{formulas, groups, phrase};
use crate::sentence::sentences;
use crate::trees::{Relation, Tag, Tree, TreeExt};
use itertools::Itertools;
use regex_lite::Captures;

/// The tokens with `` `#` `` for 「壁」, where the story says that `#` is a wall.
pub(super) fn spell_out(tokens: &str, story: &str) -> String {
    let noun = pattern!(
        r"お?([一-龠ァ-ヶー]+?)(?:色|地点)?(?:(?:き|い|の|[くに]塗られた)?マス目?)?([はがと]|である|です|ではない|$)"
    );
    let legend = legend(story);
    let replace = |found: &Captures| {
        let is_generic =
            pattern!("^(?:マス|目|文字|盤面|全体|グリッド|マップ)+$").is_match(&found[1]);
        let meant = legend.iter().filter(|(_, meaning)| meaning.contains(&found[1]));
        match meant.map(|(character, _)| character).all_equal_value().ok().filter(|_| !is_generic) {
            Some(character) => format!("‹{character}›{}", &found[2]),
            None => found[0].to_owned(),
        }
    };
    noun.replace_all(tokens, replace).into_owned()
}

/// Each quoted character of the story, and the words that say what it stands for.
fn legend(story: &str) -> Vec<(&str, &str)> {
    let mut legend = Vec::new();
    for sentence in story.lines().flat_map(sentences) {
        let quoted: Vec<_> = pattern!("`[^`]`").find_iter(sentence).collect();
        let between: Vec<_> = pattern!("`[^`]`").split(sentence).collect();
        for (character, around) in quoted.iter().zip(between.windows(2)) {
            let meaning_follows =
                pattern!(r"^ ?(?:のとき|の時|なら|の場合|である(?:とき|場合|なら)|であれば|は|:)")
                    .is_match(around[1]);
            let meaning_leads =
                pattern!(r"(?:のとき|の時|なら|の場合|である(?:とき|場合)|であれば|を表す|は ?$)")
                    .is_match(around[0]);
            if meaning_follows || meaning_leads {
                legend.push((character.as_str(), around[usize::from(meaning_follows)]));
            }
        }
    }
    legend.retain(|(_, meaning)| !pattern!("ない|なく|なけれ|ません|以外").is_match(meaning));
    legend
}

/// "The cell (y, x) is `.`", 「マス A, B に `#` は置かれていない」.
pub(super) fn cells(Clause { tokens, context, .. }: Clause) -> Option<Vec<Tree>> {
    let sentence = phrase!(
        r"(?:(?:マップ|盤面)上?の)?((?:the ?|cells? ?|squares? ?|マス目?|区画|のマス|地点|位置|座標|and ?|と|および|‹[^›]*› ?)+?)",
        r"(?:[にの]?(?:文字)?は|に|is|are)(?:必ず|常に|いずれも|ともに|どちらも| always| both)*( not)?$",
        r"(?:である|です|(では?(?:ない|ありません)|[はが](?:置かれてい|存在し|あり)?(?:ない|ません)))?\z"
    );
    let found = sentence.captures(tokens)?;
    let names = context.names;
    let board = names.only(|word| word.datatype == Datatype::Word && word.rank() <= 1)?;
    let character =
        formula::term(found.get(3)?.as_str(), names).filter(|it| it.as_text().is_some())?;
    let relation = if groups(&found).len() > 2 { Relation::Differs } else { Relation::Equal };
    let mut places = Vec::new();
    for text in formulas(&found[1]) {
        places.extend(formula::terms(text, names)?.iter().map(|place| place.members().to_vec()));
    }
    let is_number = |term: &Tree| {
        !term.has(&Tag::Dots) && !names.within(term).iter().any(|variable| variable.is_text())
    };
    let fits = |place: &Vec<Tree>| place.len() == board.rank() + 1 && place.iter().all(is_number);
    (!places.is_empty() && places.iter().all(fits)).then(|| {
        places
            .into_iter()
            .map(|place| relation.between(board.at(place), character.clone()))
            .collect()
    })
}
