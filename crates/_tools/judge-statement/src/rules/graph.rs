//! Sentences about "the given graph": which variables are its edges, and what kind it is.

use super::scope::Clause;
use crate::context::Context;
use crate::known::Known;
use crate::names::{Datatype, Variable};
use crate::pattern::pattern;
use crate::sentence::phrase::{Phrasebook, phrase};
use crate::sentence::sentences;
use crate::trees::{Interval, Property, Relation, Shape, Tag, Tree, TreeExt, differs, equal};
use regex_lite::Regex;
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
enum GraphSays {
    Nothing,
    Tree,
    Simple,
    Connected,
    Weakly,
    Forest,
    Dag,
    Cycles,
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
static PHRASES: LazyLock<Phrasebook<GraphSays>> = LazyLock::new(|| Phrasebook::new(&[
    (GraphSays::Nothing, "(?:入力(?:で|として|から|によって))?与えられ[るた]|入力(?:される|された|の|が表す)|この|(?:クエリを処理する前|最初|初期状態)の|‹[A-Za-z](?: ?- ?1)?›(?:頂点|辺|本の)|[無有]向|グラフ(?:‹[A-Z]›)?|‹[GT]›"),
    (GraphSays::Nothing, "を(?:[な成]す|[な成]します|構成する)|頂点‹1›を根とする|根付き|を表(?:す|します)|入力|[にと]な(?:る|ります|っている)|において|[はがをにやともの]|で(?:ある|あり|す)?|かつ|および|な|必ず|‹[()]›|辺(?:‹\\([^›]*\\.{3}[^›]*›)?"),
    (GraphSays::Nothing, "the|this|given|input|graph|undirected|directed|is|an?|and|as|in|has|have|contains?|there|are|or|that|forms?|edges|it|represents|valid|with‹[A-Z]› vertices(?: and‹[A-Z](?: ?- ?1)?›)?|initially"),
    (GraphSays::Tree, "木(?:構造)?|tree"),
    (GraphSays::Simple, "単純|simple"),
    (GraphSays::Connected, "(?:(?:すべて|全て)の[^‹は]{1,2}は(?:[^‹に]{1,2}によって)?)?連結(?:して(?:いる|います))?|connected"),
    (GraphSays::Weakly, "弱連結|weakly connected"),
    (GraphSays::Connected, "(?:どの|任意の|すべての|全ての|[^‹]{1,4}‹1›から(?:どの|任意の|他の|すべての|全ての|[^‹]{1,4}‹[a-z] ?= ?2, ?\\.{3}, ?N›))(?:[^‹直双片]|‹2›|‹0›本以上|‹[a-z](?:, ?[a-z])?›(?:から|[にへ])|‹1›(?:から|[にへ])){1,50}?(?:移動|行き来|到達)(?:すること)?が?(?:でき(?:る|ます)|出来る|可能)"),
    (GraphSays::Connected, "(?:どの|任意の)‹2›(?:つの)?[^‹の]{1,3}?の?間(?:に[はも]?|を結ぶ)(?:パス|経路)が(?:存在する|存在します|ある|あります)"),
    (GraphSays::Connected, &format!("(?:(?:one|you) can|it is possible to) (?:travel|get|go|move) (?:between {ANY}|from (?:{ANY}|[a-z]+‹1›) to {ANY}){WAY}")),
    (GraphSays::Connected, &format!("{ANY} (?:is|are|can be) reach(?:able|ed) from (?:each other|{ANY}|[a-z]+‹1›){WAY}|a path between {ANY}")),
    (GraphSays::Forest, "森|forest"),
    (GraphSays::Dag, "有向非巡回|非巡回有向|dag|directed acyclic"),
    (GraphSays::Cycles, "(?:有向)?(?:閉路|サイクル)|(?:directed )?cycles?"),
    (GraphSays::Loops, "自己ループ|自己辺|self-loops?"),
    (GraphSays::Repeats, "[多二]重辺|同じ[^はが]{1,12}結ぶ[^‹は]{1,3}[はが](?:複数|‹2›[本つ]以上)|同じ(?:頂点の組|辺)(?:‹.›順序組‹.›)?[はが](?:‹2›[回度](?:以上)?|複数回)(?:入力され|与えられ)(?:ること)?|multi-edges?|(?:multiple|double|parallel) edges"),
    (GraphSays::OneEdgeAPair, "(?:(?:同じ|どの|任意の)?‹2›つ?の?[^‹を]{1,3}|同じ[^‹を]{1,3}の組)(?:を(?:直接)?結ぶ|の?間(?:の|に[はも]?))[^‹は]{1,3}[はもが](?:高々‹1›[本つ]|‹1›[本つ]以下)(?:存在する)?|辺は(?:重複し(?:ない|ません)|(?:全て|すべて)?相?異なる)"),
    (GraphSays::OneEdgeAPair, &format!("at most‹1› [a-z]+ between {ANY}|no‹2› [a-z]+ connect the same pair of [a-z]+")),
    (GraphSays::Degree, "(?:各|全ての|すべての|どの)?頂点[のは]次数[はがも](?:すべて|全て)?(?:$以下|高々$)|degrees? of (?:each|every) vertex(?: in the(?: given)? graph)? is at most $"),
    (GraphSays::None, "存在しない|存在しません|含まない|含みません|含まれない|含まれません|持たない|持たず|持ちません|与えられ(?:ない|ません)|[な無]い|ません|ありません|no|does not|doesn't|neither|nor"),
]));

pub(crate) fn claims(tokens: &str, context: Context) -> Option<Vec<Tree>> {
    let phrases = PHRASES.scan(tokens)?;
    let has = |says| phrases.has(says);
    // A "no" must belong to loops, cycles or repeated edges, and they must have one.
    let is_denied = has(GraphSays::Loops) || has(GraphSays::Repeats) || has(GraphSays::Cycles);
    let denies_more = has(GraphSays::None)
        && (has(GraphSays::Tree) || pattern!("では?(?:ない|ありません)").is_match(tokens));
    (has(GraphSays::None) == is_denied && !denies_more).then_some(())?;
    let shape = Shape {
        tree: has(GraphSays::Tree),
        simple: has(GraphSays::Simple) || has(GraphSays::Loops) && has(GraphSays::Repeats),
        connected: has(GraphSays::Connected) || has(GraphSays::Weakly),
        acyclic: has(GraphSays::Cycles) || has(GraphSays::Forest) || has(GraphSays::Dag),
        directed: has(GraphSays::Dag) || is_directed(context.story) && !has(GraphSays::Forest),
    };
    // "Connected" may then mean that every vertex reaches every other.
    (!(shape.directed && has(GraphSays::Connected))).then_some(())?;
    // Where the story does not say, a cycle may well be one that follows the arrows.
    (!has(GraphSays::Cycles)
        || shape.directed
        || pattern!("無向|双方向|undirected").is_match(context.story))
    .then_some(())?;
    let mut claims = of_shape(shape, context)?;
    if shape.tree && !has(GraphSays::Degree) {
        return Some(claims);
    }
    let edges = Edges::find(shape, context)?;
    claims.extend((has(GraphSays::Loops) && !shape.simple).then(|| edges.no_loops()));
    let has_no_repeats = has(GraphSays::Repeats) || has(GraphSays::OneEdgeAPair);
    claims.extend((has_no_repeats && !shape.simple).then(|| edges.no_repeats(shape)));
    for (_, found) in phrases.0.iter().filter(|(says, _)| *says == GraphSays::Degree) {
        let degrees = [
            edges.vertices.as_ref()?.span(),
            context.number(found[0])?,
            Tag::List.of(edges.ends.clone()),
        ];
        claims.push(Tag::Appears(Relation::AtMost).of(degrees));
    }
    Some(claims).filter(|claims| !claims.is_empty())
}

/// "Some order agrees with the input", where all that the input gives is "A_i is before B_i".
pub(super) fn consistent_order(Clause { tokens, context, .. }: Clause) -> Option<Vec<Tree>> {
    let agrees = phrase!(
        r"(?:与えられ[るた])?(?:入力|情報|(?:全て|すべて)の情報)(?:に[はも]?矛盾(?:[はが](?:ない|ありません|存在しない)|し(?:ない|ません).*存在(?:する|します))|は矛盾し(?:てい)?(?:ない|ません)|が正しくなる.*存在する)\z",
        r"|there is (?:an?|at least‹1›).* (?:consistent with|does not contradict) the (?:input|(?:given )?information)\z"
    );
    let shape = Shape { acyclic: true, directed: true, ..Shape::default() };
    let edges = agrees.is_match(tokens).then(|| Edges::find(shape, context))??;
    let are_all = context.names.iter().filter(|row| !row.ranges.is_empty()).count() == 2;
    let order = pattern!(
        r"よりも?(?:[強弱高低速早遅重軽前先後上下]|[大小][きさ])|\} ?[<>] ?[A-Z]_\{|\b(?:before|after|[a-z]+er than)\b"
    );
    (are_all && edges.are_told_with(order, context.story)).then(|| of_shape(shape, context))?
}

pub(crate) fn is_directed(story: &str) -> bool {
    let has = |words: &[&str]| words.iter().any(|word| story.contains(word));
    has(&["有向", "一方通行", "に向かう", "へ向かう", " directed", "one-way"])
        && !has(&["無向", "undirected"])
}

/// The claims that give the graph this shape, or `None` if it is not clear what its edges are.
pub(crate) fn of_shape(shape: Shape, context: Context) -> Option<Vec<Tree>> {
    let needs_vertices = shape.tree || shape.connected || shape.acyclic;
    if !needs_vertices && !shape.simple {
        return Some(Vec::new());
    }
    let Some(edges) = Edges::find(shape, context) else {
        return (shape.tree && has_parents(context)).then(Vec::new);
    };
    let Some(vertices) = &edges.vertices else {
        return (!needs_vertices).then(|| vec![edges.no_loops(), edges.no_repeats(shape)]);
    };
    let shape = if shape.tree { Shape { tree: true, ..Shape::default() } } else { shape };
    Some(vec![
        Tag::Is(Property::Graph(shape)).of([Tag::Tuple.of(edges.ends.clone()), vertices.span()]),
    ])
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
    ends: [Tree; 2],
    columns: &'a [Variable],
    /// `None` if the two ends have different bounds.
    vertices: Option<Interval>,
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
        let is_joined = |edges: &Self| {
            edges.are_told_with(
                pattern!("結[ぶびん]|[繋つ]な?[ぐぎい]|辺|connect|edge"),
                context.story,
            )
        };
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
        let is_column =
            |column: &Variable| column.rank() == 1 && column.datatype == Datatype::Integer;
        (is_column(u) && is_column(v) && u.ranges == v.ranges && u.place == v.place)
            .then_some(())?;
        // An earlier reading may have made them edges already.
        let is_free = !known.mentions(&u.name) && !known.mentions(&v.name)
            || known.graphs().any(|(_, graph)| graph.args[0].mentions(&u.name));
        let bounds = [u, v].map(|end| known.bounds(&end.name));
        let vertices = match bounds.map(|(low, high)| Some(Interval::new(low?, high?))) {
            [None, None] if is_free => {
                names.find("N").map(|count| Interval::new(Tree::number(1), count.at([])))
            }
            [ours, theirs] => {
                ours.filter(|span| Some(span) == theirs.as_ref() && span.is_numbering())
            }
        };
        Some(Self { ends: [names.every(u), names.every(v)], columns, vertices })
    }

    /// Whether there are N-1 of them, by the format or by a constraint such as `M = N-1`.
    fn fit_a_tree(&self, known: &Known) -> bool {
        let vertices = self.vertices.as_ref().and_then(Interval::count);
        vertices.zip(self.columns[0].ranges[0].count()).is_some_and(|(vertices, edges)| {
            edges.plus(1) == vertices || known.0.contains(&equal(edges, vertices.plus(-1)))
        })
    }

    /// Whether a sentence of the story has both ends and such words, as "edge i joins u_i and v_i".
    fn are_told_with(&self, words: &Regex, story: &str) -> bool {
        story.lines().flat_map(sentences).any(|sentence| {
            self.columns.iter().all(|end| sentence.contains(&format!("{}_", end.spelling)))
                && words.is_match(sentence)
        })
    }

    fn no_loops(&self) -> Tree {
        let [u, v] = self.ends.clone();
        differs(u, v)
    }

    fn no_repeats(&self, shape: Shape) -> Tree {
        let pair = if shape.directed { Tag::Tuple } else { Tag::Set };
        pair.of(self.ends.clone()).is(Property::Distinct)
    }
}
