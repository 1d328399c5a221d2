//! Sentences about "the given graph": which variables are its edges, and what kind it is.

use super::phrase::Table;
use crate::formula::translate;
use crate::names::{Names, Value, Variable};
use crate::pattern::pattern;
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
enum Says {
    Nothing,
    Tree,
    Simple,
    Connected,
    Loops,
    Repeats,
    None,
}

static PHRASES: LazyLock<Table<Says>> = LazyLock::new(|| {
    Table::new(&[
        (
            Says::Nothing,
            "(?:入力(?:で|として|から))?与えられ[るた]|入力(?:される|された|の|が表す)|この|‹[A-Za-z]›(?:頂点|辺)|[無有]向|グラフ(?:‹[A-Z]›)?|‹[GT]›|をなす|になる|[はがをにやともの]|で(?:ある|あり|す)?|かつ|および|な|‹[()]›",
        ),
        (
            Says::Nothing,
            "the|this|given|input|graph|undirected|directed|is|an?|and|as|in|has|have|contains?|there|are|or|that|forms?|edges|it|represents|valid",
        ),
        (Says::Tree, "木|tree"),
        (Says::Simple, "単純|simple"),
        (Says::Connected, "連結|connected"),
        (
            Says::Connected,
            "(?:どの|任意の|すべての|全ての)(?:‹2›つ?の?)?[^‹はも]{1,4}(?:から(?:どの|任意の)[^‹はも]{1,4}[へに]|間|同士|の間)[はも](?:いくつかの|何本かの)?[^‹はも]{1,3}?(?:を(?:いくつか|何本か)?(?:通って|通ることで|使って|辿って|たどって)|のみで)(?:互いに)?(?:移動|行き来|到達)(?:することが)?(?:できる|出来る|可能)",
        ),
        (Says::Loops, "自己ループ|自己辺|self-loops?"),
        (
            Says::Repeats,
            "[多二]重辺|同じ(?:頂点の組|辺)(?:‹.›順序組‹.›)?は‹2›回以上(?:入力され|与えられ)|multi-edges?|(?:multiple|double|parallel) edges",
        ),
        (
            Says::None,
            "存在しない|存在しません|含まない|含まれない|持たない|ない|ありません|no|does not|doesn't|neither|nor",
        ),
    ])
});

/// Two columns that may be the edges of a graph.
struct Edges {
    /// `u_i` and `v_i`.
    ends: [String; 2],
    /// Such as `1..N`.
    vertices: String,
    /// Whether there are N-1 of them.
    fit_a_tree: bool,
    /// Whether M counts them.
    usual: bool,
}

pub(super) struct Graph {
    candidates: Vec<Edges>,
    directed: bool,
    /// Whether a row of parents makes a tree already, as in `1 <= P_i < i`.
    has_parents: bool,
}

impl Graph {
    /// Finds the columns that can be edges, by the bounds in `lines`.
    pub fn find(names: &Names, lines: &[String], story: &str) -> Self {
        let is_column = |it: &Variable| it.rank() == 1 && it.value == Value::Integer;
        let edges = |pair: &[Variable]| {
            let [u, v] = pair else { return None };
            (is_column(u) && is_column(v) && u.ranges == v.ranges && u.place == v.place)
                .then_some(())?;
            let (first, last) = &u.ranges[0];
            let last = translate(last, names)?;
            let [bound, other] = [u, v].map(|end| vertices(end, names, lines));
            let is_unbounded =
                |it: &Variable| lines.iter().all(|line| !line.contains(&format!("{}_", it.name)));
            let implied = names
                .find("N")
                .filter(|_| pair.iter().all(is_unbounded))
                .map(|n| format!("1..{}", n.name));
            let vertices = bound.filter(|it| Some(it) == other.as_ref()).or(implied)?;
            let fit_a_tree = last.ends_with(if first == "0" { "-2" } else { "-1" });
            let ends = [names.every(u), names.every(v)];
            Some(Edges { ends, vertices, fit_a_tree, usual: last.starts_with(['M', 'm']) })
        };
        let has = |words: &[&str]| words.iter().any(|word| story.contains(word));
        Self {
            candidates: names.0.windows(2).filter_map(edges).collect(),
            directed: has(&["有向", "一方通行", "に向かう", " directed", "one-way"])
                && !has(&["無向", "undirected"]),
            has_parents: lines
                .iter()
                .any(|line| pattern!(r"^[01] <= \w+_i (< i|<= i|<= i-1)$").is_match(line)),
        }
    }

    /// Beside pairs that are queries, the edges are the pairs that N-1 or M counts.
    fn edges(&self, tree: bool) -> Option<&Edges> {
        let is_likely =
            |it: &&Edges| if tree { it.fit_a_tree } else { it.usual || self.candidates.len() == 1 };
        let mut likely = self.candidates.iter().filter(is_likely);
        likely.next().filter(|_| likely.next().is_none())
    }

    pub fn lines(&self, marked: &str) -> Option<Vec<String>> {
        let phrases = PHRASES.scan(marked)?;
        let has = |says| phrases.iter().any(|phrase| phrase.0 == says);
        // A "no" must belong to loops or repeated edges, and they must have one.
        let denies_more = has(Says::None)
            && (has(Says::Tree) || marked.contains("ではない") || marked.contains("でない"));
        if has(Says::None) != (has(Says::Loops) || has(Says::Repeats)) || denies_more {
            return None;
        }
        let simple = has(Says::Simple) || has(Says::Loops) && has(Says::Repeats);
        let mut lines = self.kind(has(Says::Tree), simple, has(Says::Connected))?;
        if has(Says::Tree) {
            return Some(lines);
        }
        let [u, v] = &self.edges(false)?.ends;
        if !simple && has(Says::Loops) {
            lines.push(format!("{u} != {v}"));
        } else if !simple && has(Says::Repeats) {
            lines.push(if self.directed {
                format!("({u}, {v}) are distinct")
            } else {
                format!("{{{u}, {v}}} are distinct")
            });
        }
        Some(lines).filter(|lines| !lines.is_empty())
    }

    /// `None` where directions matter in a way that `input.txt` cannot say.
    pub fn kind(&self, tree: bool, simple: bool, connected: bool) -> Option<Vec<String>> {
        if tree && self.has_parents && self.edges(true).is_none() {
            return Some(Vec::new());
        }
        let Edges { ends: [u, v], vertices, .. } = self.edges(tree)?;
        let words = [(simple, "simple "), (connected, "connected "), (self.directed, "directed ")];
        let kind: String = words.iter().filter(|word| word.0).map(|word| word.1).collect();
        match () {
            () if tree => Some(vec![format!("({u}, {v}) is a tree on {vertices}")]),
            () if self.directed && connected => None,
            () if simple || connected => {
                Some(vec![format!("({u}, {v}) is a {kind}graph on {vertices}")])
            }
            () => Some(Vec::new()),
        }
    }
}

/// `1..N`, if a line bounds the column by a formula of that kind.
fn vertices(column: &Variable, names: &Names, lines: &[String]) -> Option<String> {
    let chain = pattern!(r"^([01]) <= (.*) (<=?) ([A-Za-z][^ _]*)$");
    let has_column = |terms: &str| {
        terms
            .split([' ', ','])
            .any(|term| term.strip_prefix(&column.name).is_some_and(|rest| rest.starts_with('_')))
    };
    let found =
        lines.iter().filter_map(|line| chain.captures(line)).find(|it| has_column(&it[2]))?;
    translate(&found[4], names)
        .map(|last| format!("{}..{last}{}", &found[1], if &found[3] == "<" { "-1" } else { "" }))
}
