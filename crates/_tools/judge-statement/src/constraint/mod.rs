//! From a sentence of a statement to lines of `input.txt`.
//!
//! A rule applies only if it accounts for every word of the sentence. So a sentence is either
//! understood whole, or not at all.

mod graph;
mod list;
mod members;
mod phrase;
mod predicate;
mod prose;
mod relation;
mod scope;
mod subject;
mod totals;
mod wording;

use crate::names::{Names, Value};
use crate::page::DOUBT;
use crate::pattern::pattern;
use graph::Graph;
use phrase::{groups, mark, phrase};
use scope::Scope;
use wording::sentences;

/// No constraint is longer. This also bounds how deep a formula can nest.
const MAX_SENTENCE_BYTES: usize = 600;

/// A sentence, and its lines if it is understood.
pub(crate) struct Finding {
    pub sentence: String,
    pub lines: Option<Vec<String>>,
    /// Whether the lines allow more than the sentence does.
    pub partly: bool,
}

impl Finding {
    pub fn new(sentence: &str, lines: Option<Vec<String>>) -> Self {
        Self { sentence: sentence.to_owned(), lines, partly: false }
    }
}

pub(crate) struct Reader<'a> {
    names: &'a Names,
    graph: Graph,
}

impl<'a> Reader<'a> {
    /// `known` are lines from an earlier reading. Their bounds show which variables are edges.
    pub fn new(names: &'a Names, known: &[String], story: &str) -> Self {
        Self { names, graph: Graph::find(names, known, story) }
    }

    pub fn paragraph(&self, text: &str) -> Vec<Finding> {
        let finding = |sentence: &str| {
            let lines =
                self.sentence(sentence).filter(|_| !text.contains(DOUBT) || says_nothing(sentence));
            Finding::new(sentence, lines)
        };
        sentences(text).into_iter().map(finding).collect()
    }

    fn sentence(&self, sentence: &str) -> Option<Vec<String>> {
        if sentence.len() > MAX_SENTENCE_BYTES || sentence.contains(['‹', '›']) {
            return None;
        }
        if says_nothing(sentence) {
            return Some(Vec::new());
        }
        let mut text = wording::simplify(sentence);
        if says_nothing(&text) {
            return Some(Vec::new());
        }
        // With one board, "the cell (y, x)" is a character of it.
        let boards: Vec<_> =
            self.names.0.iter().filter(|it| it.value == Value::Word && it.rank() == 1).collect();
        if let [board] = boards[..] {
            let cell = pattern!(
                r"^(?:(?:マップ|盤面)上の ?)?(?:マス ?\(([\w, ]+)\) ?|\(([\w, ]+)\) ?のマス)は"
            );
            text =
                cell.replace(&text, format!("{}_{{${{1}}${{2}}}} は", board.spelling)).into_owned();
        }
        // In `A = 1 (i != j), A = 0 (i = j)`, each half has its own scope.
        let halves = pattern!(r"^(.*[<=].*\([^()]*[<=][^()]*\)) ?,(.*[<=].*\([^()]*[<=][^()]*\))$")
            .captures(&text);
        match halves.filter(|_| text.is_ascii()) {
            Some(halves) => Some([self.scoped(&halves[1])?, self.scoped(&halves[2])?].concat()),
            None => self.scoped(&text),
        }
    }

    fn scoped(&self, text: &str) -> Option<Vec<String>> {
        let mut scope = Scope::default();
        let text = scope.take(text, self.names);
        let mut marked = mark(&text, self.names);
        let before = phrase!(
            r"(?:(?:if|when) $ then|(?:if|when) $|$(?:ならば?|のときは?|の場合は?|であれば))(.+)"
        );
        let after = phrase!(r"(.+?) ?(?:if|when) $\z");
        let comma = pattern!(r"^(?:if|when|for)‹([^›,]*[=<>][^›,]*),(.*)");
        if let Some(found) = comma.captures(&marked) {
            scope.conditions.push(found[1].to_owned());
            marked = format!("‹{}", found[2].trim_start());
        } else if let Some([condition, rest]) =
            before.captures(&marked).map(|it| groups(&it)).as_deref()
        {
            scope.conditions.push((*condition).to_owned());
            marked = (*rest).to_owned();
        } else if let Some([rest, condition]) =
            after.captures(&marked).map(|it| groups(&it)).as_deref()
        {
            scope.conditions.push((*condition).to_owned());
            marked = (*rest).to_owned();
        }
        scope.apply(self.claim(&marked)?, &text, self.names)
    }

    fn claim(&self, marked: &str) -> Option<Vec<String>> {
        let names = self.names;
        let formulas: Vec<_> = marked.split(['‹', '›']).skip(1).step_by(2).collect();
        if marked.is_empty() {
            Some(Vec::new())
        } else if phrase!(r"$(?:(?:かつ|and)$)*(?:である|です|を満たす|holds)?\z").is_match(marked)
        {
            Some(
                formulas
                    .iter()
                    .map(|it| relation::lines(it, names))
                    .collect::<Option<Vec<_>>>()?
                    .concat(),
            )
        } else if phrase!(
            r"(?:either)?$(?:(?:または|あるいは|もしくは|か|or)$)+(?:である|です|holds)?\z"
        )
        .is_match(marked)
        {
            Some(vec![relation::either(&formulas, names)?])
        } else {
            subject::lines(marked, names)
                .or_else(|| totals::sum(marked, names))
                .or_else(|| self.graph.lines(marked))
                .or_else(|| totals::count(marked, names))
        }
    }
}

/// Whether a sentence only says that values are integers, or allows something.
fn says_nothing(sentence: &str) -> bool {
    let nothing = pattern!(
        r"^(?:(?:[A-Za-z, ]+(?:以外の|を除く))?(?:入力|与えられる|全て|すべて)(?:入力|される|された|として|与えられる|含まれる|[\w, ]+(?:を除いて|を除き|以外)|数値|値|数|座標|全て|すべて|いずれも|[はがのにで中、, ])*整数(?:値|である|です|からなる|で与えられる)?",
        r"|(?:All|Every|The|Each|Input)(?: (?:the|input|inputs|given|values?|numbers?|in|of|as|from|are|is|all|an|coordinates))+ integers?(?:,? except (?:for )?[A-Z]\w?)?",
        r"|(?:すべて|全て)のテストケースにおいて[、, ]*以下の条件を[み満]たします|入力は以下の(?:条件|制約)を[み満]たす",
        r"|(?:\|\w+\|[, ]*)+は[\w|, ]*(?:を表す|を表します)",
        r"|[^、,]*(?:とは限らない|とは限りません|こともある|こともあります|場合もある|可能性がある|可能性は存在する))\x{fffd}?$"
    );
    !sentence.contains('<') && nothing.is_match(sentence)
}
