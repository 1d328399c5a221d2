//! Constraints that stand in the prose of the input section, or in the story.

use super::phrase::mark;
use super::{Finding, Reader, sentences};
use crate::names::closing;
use crate::page::DOUBT;
use crate::pattern::pattern;

impl Reader<'_> {
    /// Most of this prose only says what each line holds. The rest is read as constraints.
    pub fn input_prose(&self, text: &str, known: &str) -> Vec<Finding> {
        let mut findings = Vec::new();
        for sentence in sentences(text) {
            let mut rest = sentence.to_owned();
            let mut from = 0;
            // Old statements bound a value in brackets, where they introduce it.
            while let Some(open) = rest[from..].find('(').map(|at| from + at) {
                from = open + 1;
                let Some(close) = closing(&rest[open..]).map(|at| open + at) else { break };
                let inner = rest[open + 1..close].trim().to_owned();
                if inner.contains(['<', '>']) || inner.contains("!=") {
                    if !super::scope::is_about_subscripts(&inner, self.names) || inner.contains('_')
                    {
                        let doubt = if text.contains(DOUBT) { DOUBT } else { ' ' };
                        findings.extend(self.paragraph(&format!("{inner}{doubt}")));
                    }
                    rest.replace_range(open..=close, " ");
                }
            }
            // "The number of nodes of the tree" says nothing new about a known tree.
            if restricts(&rest.replace(if known.contains(" tree ") { "木" } else { "\n" }, "")) {
                findings.extend(self.paragraph(sentence));
            }
        }
        findings
    }

    /// What the story says of the input, where the `known` lines do not say it yet.
    pub fn story(&self, text: &str, known: &str) -> Vec<Finding> {
        let hints =
            ["与えられ", "があ", "保証", "多重辺", "given", "There is", "We have", "guaranteed"];
        let mut findings = Vec::new();
        for sentence in
            sentences(text).into_iter().filter(|it| hints.iter().any(|hint| it.contains(hint)))
        {
            let lacks = |words: &[&str]| !words.iter().any(|word| known.contains(word));
            let has = |words: &[&str]| words.iter().any(|word| sentence.contains(word));
            let is_graph = has(&["グラフ", "graph"])
                && !has(&["とは限", "necessarily"])
                && lacks(&[" tree ", "木"]);
            let tree = has(&["木", "tree"])
                && lacks(&[" tree ", "木"])
                && pattern!(r"(頂点|ノード)[^、。]{0,30}木|^木が|tree (with|consisting of) ")
                    .is_match(sentence);
            let simple = is_graph && has(&["単純", "simple"]) && lacks(&["simple", "単純"]);
            let connected = is_graph
                && has(&["連結", "connected "])
                && !has(&["連結成分"])
                && lacks(&["connected", "連結"]);
            let mut lines = Some(Vec::new());
            if tree || simple || connected {
                lines = self.graph.kind(tree, simple, connected);
            }
            let differ = has(&["順列", "相異なる", "permutation", "distinct"])
                && has(&["与えられます", "与えられる", "are given"])
                && !has(&["求め", "Find"])
                && lacks(&["distinct", "permutation", "順列", "異な", "!=", "< ..."]);
            let promises =
                has(&["保証", "guaranteed"]) && !has(&["制約", "証明", "onstraints", "prove"]);
            let forbids_repeats = has(&["多重辺"])
                && lacks(&["simple", "tree", "distinct", "多重辺"])
                && self.graph.lines(&mark(sentence, self.names)).is_some();
            if promises || forbids_repeats {
                findings.extend(self.paragraph(sentence));
            } else if lines != Some(Vec::new()) || differ {
                findings.push(Finding::new(sentence, lines.filter(|_| !differ)));
            }
        }
        findings
    }

    /// What the phrase that introduces a word says of it: "a string S of length N".
    pub fn introduction(&self, text: &str, spelling: &str) -> Option<Finding> {
        let japanese = pattern!(r"(?:^|[、。]|個の|\n)([^、。\n]*文字列) ?([A-Za-z]+)")
            .captures_iter(text)
            .map(|it| it.extract().1);
        let japanese = japanese.map(|[phrase, name]| (name, format!("{name} は {phrase}")));
        let english = pattern!(r"string ([A-Za-z]+) ((?:of length|consisting of) (?:`.`|[^.])*)")
            .captures_iter(text)
            .map(|it| it.extract().1);
        let english = english.map(|[name, phrase]| (name, format!("{name} is a string {phrase}")));
        let mut findings = japanese
            .chain(english)
            .filter(|it| it.0 == spelling)
            .flat_map(|it| self.paragraph(&it.1));
        findings.find(|it| it.lines.iter().flatten().any(|line| !line.ends_with(" is a word")))
    }
}

/// Whether a sentence may say more than where a value stands.
fn restricts(sentence: &str) -> bool {
    let layout = pattern!(
        r"何.以[上下内]|以下(?:の|に示す|で)|次の|(?:形式|種類|つ)のいずれか|いずれかの形式|[Oo]ne of the (?:following|\w+ (?:formats|types))|\([^()]*のいずれか\) ?が与えられる"
    );
    let limit = pattern!(
        r"[<>]|!=|以[上下内]|未満|保証|異な|重複|いずれか|どちらか|または|から(?:な|成)|構成|必ず|だけ|のみ|[昇降]順|ソート|[偶奇倍小]数|[^要]素数|順列|木|連結|単純",
        r"|な[いく]|ません|存在|[小大英]文字|同じ|桁|含ま|高々|最[大小]で|` ?か ?`",
        r"|\b(?:at most|at least|guaranteed|distinct|different|between|only|consist\w*|exactly|sorted|order|no|not|never|either|tree|connected|even|odd|decimal|lowercase|uppercase)\b"
    );
    limit.is_match(&layout.replace_all(sentence, ""))
}
