//! Sentences about "the given graph": which variables are its edges, and what kind it is.

use super::context::Context;
use super::known::Known;
use super::phrase::Table;
use super::relation::number;
use super::wording::sentences;
use crate::names::{Value, Variable};
use crate::notation::{
    Among, Claim, Frequency, Function, Property, Relation, Shape, Span, Term, Values,
};
use crate::pattern::pattern;
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
enum Says {
    Nothing,
    Tree,
    Simple,
    Connected,
    Weakly,
    Loops,
    Repeats,
    OneEdgeAPair,
    Degree,
    None,
}

/// "Any two cities", "every other town".
const ANY: &str = "(?:any|every|each|all)(?: other| pairs? of|‹2›)? [a-z]+";
/// "By using some roads".
const WAY: &str = "(?: (?:by|using|via|through|along)(?: (?:traversing|traveling|following|using|through|the|some|number of))* [a-z]+)?";

#[rustfmt::skip]
static PHRASES: LazyLock<Table<Says>> = LazyLock::new(|| Table::new(&[
    (Says::Nothing, "(?:入力(?:で|として|から|によって))?与えられ[るた]|入力(?:される|された|の|が表す)|この|(?:クエリを処理する前|最初|初期状態)の|‹[A-Za-z](?: ?- ?1)?›(?:頂点|辺|本の辺)|[無有]向|グラフ(?:‹[A-Z]›)?|‹[GT]›"),
    (Says::Nothing, "をな(?:す|します)|を表(?:す|します)|入力|[にと]な(?:る|ります|っている)|において|[はがをにやともの]|で(?:ある|あり|す)?|かつ|および|な|必ず|‹[()]›|辺(?:‹\\([^›]*\\.{3}[^›]*›)?"),
    (Says::Nothing, "the|this|given|input|graph|undirected|directed|is|an?|and|as|in|has|have|contains?|there|are|or|that|forms?|edges|it|represents|valid|with ‹[A-Z]› vertices(?: and ‹[A-Z](?: ?- ?1)?›)?|initially"),
    (Says::Tree, "木(?:構造)?|tree"),
    (Says::Simple, "単純|simple"),
    (Says::Connected, "(?:(?:すべて|全て)の頂点は)?連結(?:して(?:いる|います))?|connected"),
    (Says::Weakly, "弱連結|weakly connected"),
    (Says::Connected, "(?:どの|任意の|すべての|全ての|[^‹]{1,4}‹1›から(?:どの|任意の|他の|すべての|全ての))(?:[^‹直双片]|‹2›|‹[a-z](?:, ?[a-z])?›(?:から|[にへ])|‹1›(?:から|[にへ])){1,50}?(?:移動|行き来|到達)(?:すること)?が?(?:でき(?:る|ます)|出来る|可能)"),
    (Says::Connected, "(?:どの|任意の)‹2›(?:つの)?[^‹の]{1,3}?の?間に[はも]?(?:パス|経路)が(?:存在する|存在します|ある|あります)"),
    (Says::Connected, &format!("(?:(?:one|you) can|it is possible to) (?:travel|get|go|move) (?:between {ANY}|from (?:{ANY}|[a-z]+‹1›) to {ANY}){WAY}")),
    (Says::Connected, &format!("{ANY} (?:is|are|can be) reach(?:able|ed) from (?:each other|{ANY}|[a-z]+‹1›){WAY}|a path between {ANY}")),
    (Says::Loops, "自己ループ|自己辺|self-loops?"),
    (Says::Repeats, "[多二]重辺|同じ(?:頂点の組|辺)(?:‹.›順序組‹.›)?[はが](?:‹2›[回度](?:以上)?|複数回)(?:入力され|与えられ)(?:ること)?|multi-edges?|(?:multiple|double|parallel) edges"),
    (Says::OneEdgeAPair, "(?:同じ|どの|任意の)?‹2›つ?の?[^‹を]{1,3}(?:を(?:直接)?結ぶ|の?間の)[^‹は]{1,3}[はも](?:高々‹1›[本つ]|‹1›[本つ]以下)|辺は重複し(?:ない|ません)"),
    (Says::OneEdgeAPair, &format!("at most one [a-z]+ between {ANY}|no‹2› [a-z]+ connect the same pair of [a-z]+")),
    (Says::Degree, "(?:各|全ての|すべての|どの)?頂点[のは]次数[はがも](?:すべて|全て)?(?:$以下|高々$)|degrees? of (?:each|every) vertex(?: in the(?: given)? graph)? is at most $"),
    (Says::None, "存在しない|存在しません|含まない|含みません|含まれない|含まれません|持たない|持ちません|与えられ(?:ない|ません)|ない|ません|ありません|no|does not|doesn't|neither|nor"),
]));

pub(super) fn claims(marked: &str, context: Context) -> Option<Vec<Claim>> {
    let phrases = PHRASES.scan(marked)?;
    let has = |says| phrases.has(says);
    // A "no" must belong to loops or repeated edges, and they must have one.
    let denies_more = has(Says::None)
        && (has(Says::Tree) || pattern!("では?(?:ない|ありません)").is_match(marked));
    if has(Says::None) != (has(Says::Loops) || has(Says::Repeats)) || denies_more {
        return None;
    }
    let shape = Shape {
        tree: has(Says::Tree),
        simple: has(Says::Simple) || has(Says::Loops) && has(Says::Repeats),
        connected: has(Says::Connected) || has(Says::Weakly),
        directed: is_directed(context.story),
    };
    // "Connected" may then mean that every vertex reaches every other.
    (!(shape.directed && has(Says::Connected))).then_some(())?;
    let mut claims = of_shape(shape, context)?;
    if shape.tree && !has(Says::Degree) {
        return Some(claims);
    }
    let edges = Edges::find(shape, context)?;
    claims.extend((has(Says::Loops) && !shape.simple).then(|| edges.no_loops()));
    claims.extend(
        ((has(Says::Repeats) || has(Says::OneEdgeAPair)) && !shape.simple)
            .then(|| edges.no_repeats(shape)),
    );
    for (_, found) in phrases.0.iter().filter(|(says, _)| *says == Says::Degree) {
        let degree =
            Frequency { relation: Relation::AtMost, times: number(found[0], context.names)? };
        claims.push(Claim::Appears(
            Values::Numbers(edges.vertices.clone()?),
            degree,
            edges.ends.to_vec(),
        ));
    }
    Some(claims).filter(|claims| !claims.is_empty())
}

pub(super) fn is_directed(story: &str) -> bool {
    let has = |words: &[&str]| words.iter().any(|word| story.contains(word));
    has(&["有向", "一方通行", "に向かう", " directed", "one-way"]) && !has(&["無向", "undirected"])
}

/// The claims that give the graph this shape, or `None` if it is not clear what its edges are.
pub(super) fn of_shape(shape: Shape, context: Context) -> Option<Vec<Claim>> {
    if !(shape.tree || shape.simple || shape.connected) {
        return Some(Vec::new());
    }
    let Some(edges) = Edges::find(shape, context) else {
        return (shape.tree && has_parents(context)).then(Vec::new);
    };
    let Some(vertices) = edges.vertices.clone() else {
        return (!shape.tree && !shape.connected)
            .then(|| vec![edges.no_loops(), edges.no_repeats(shape)]);
    };
    let shape = if shape.tree { Shape { tree: true, ..Shape::default() } } else { shape };
    Some(vec![Claim::Is(Function::Tuple.of(edges.ends), Property::Graph(shape, vertices))])
}

/// Whether a row of parents makes a tree already, as in `1 <= P_i < i`.
fn has_parents(Context { names, known, .. }: Context) -> bool {
    let letter = names.index(0);
    let mut highs = names.iter().filter_map(|row| known.bounds(&row.name).1);
    highs.any(|high| high == letter || high == letter.plus(-1))
}

/// Two columns that may be the edges of a graph.
struct Edges<'a> {
    /// `u_i` and `v_i`.
    ends: [Term; 2],
    columns: &'a [Variable],
    /// `None` if the two ends have different bounds.
    vertices: Option<Span>,
}

impl<'a> Edges<'a> {
    /// The one pair of columns that looks most like the edges.
    fn find(shape: Shape, context: Context<'a>) -> Option<Self> {
        let pairs = context.names.variables.windows(2).filter_map(|pair| Self::of(pair, context));
        let mut found: Vec<_> =
            pairs.filter(|edges| !shape.tree || edges.fit_a_tree(context.known)).collect();
        let is_counted_by = |edges: &Self, letter: &str| {
            let last = context.names.within(&edges.columns[0].ranges[0].last);
            last.iter().any(|count| count.spelling.eq_ignore_ascii_case(letter))
        };
        let is_joined = |edges: &Self| edges.are_joined_in(context.story);
        found.retain(|edges| edges.vertices.is_some() || is_joined(edges));
        let preferences: [&dyn Fn(&Self) -> bool; 4] = [
            &|edges| edges.vertices.is_some(),
            &|edges| is_counted_by(edges, "M"),
            &is_joined,
            &|edges| !is_counted_by(edges, "Q"),
        ];
        for is_preferred in preferences {
            if found.iter().any(is_preferred) {
                found.retain(is_preferred);
            }
        }
        found.pop().filter(|_| found.is_empty())
    }

    fn of(columns: &'a [Variable], Context { names, known, .. }: Context) -> Option<Self> {
        let [u, v] = columns else { return None };
        let is_column = |column: &Variable| column.rank() == 1 && column.value == Value::Integer;
        (is_column(u) && is_column(v) && u.ranges == v.ranges && u.place == v.place)
            .then_some(())?;
        let is_numbering =
            |span: &Span| matches!(span.first, Term::Integer(0 | 1)) && span.last.value().is_none();
        let vertices = match [u, v].map(|end| known.span(&end.name)) {
            _ if !known.mentions(&u.name) && !known.mentions(&v.name) => {
                names.find("N").map(|count| Span::new(Term::Integer(1), count.at([])))
            }
            // As in `1 <= u_i < N` and `1 < v_i <= N`.
            [Some(ours), Some(theirs)]
                if ours.first.plus(1) == theirs.first || ours.last.plus(1) == theirs.last =>
            {
                Some(Span::new(ours.first, theirs.last)).filter(is_numbering)
            }
            [ours, theirs] => {
                ours.filter(|span| Some(span) == theirs.as_ref() && is_numbering(span))
            }
        };
        Some(Self { ends: [names.every(u), names.every(v)], columns, vertices })
    }

    /// Whether there are N-1 of them, by the format or by a constraint such as `M = N-1`.
    fn fit_a_tree(&self, known: &Known) -> bool {
        let vertices = self.vertices.as_ref().and_then(Span::count);
        vertices.zip(self.columns[0].ranges[0].count()).is_some_and(|(vertices, edges)| {
            edges.plus(1) == vertices || known.0.contains(&Claim::equal(edges, vertices.plus(-1)))
        })
    }

    /// Whether the story says something like "edge i joins u_i and v_i".
    fn are_joined_in(&self, story: &str) -> bool {
        story.lines().flat_map(sentences).any(|sentence| {
            let has_end = |end: &Variable| sentence.contains(&format!("{}_", end.spelling));
            self.columns.iter().all(has_end)
                && pattern!("結[ぶびん]|[繋つ]な?[ぐぎい]|辺|connect|edge").is_match(sentence)
        })
    }

    fn no_loops(&self) -> Claim {
        let [u, v] = self.ends.clone();
        Claim::differs(u, v)
    }

    fn no_repeats(&self, shape: Shape) -> Claim {
        let pair = if shape.directed { Function::Tuple } else { Function::Set };
        Claim::Distinct(vec![pair.of(self.ends.clone())], Among::Elements)
    }
}
