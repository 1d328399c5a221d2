//! Checks the constraints as an input is read, and says which value breaks which.

use std::collections::HashMap;

use judge_lang::{pick, tr};

use crate::brackets::is_balanced;
use crate::data::Data;
use crate::error::{Error, Result, quoted};
use crate::expr::{Expr, Head, Letters, VarId};
use crate::facts::stated_bound;
use crate::forest::Forest;
use crate::model::{Distinct, Graph, LoopId, Rule, Tally, Wanted, When, Word};
use crate::number::{Op, fingerprint};

/// The element of `var` that was just read.
pub fn element(data: &Data, var: VarId) -> Result<()> {
    let (model, at) = (data.model, data.len(var) - 1);
    let (facts, column) = (&model.vars[var].facts, &data.columns[var]);
    let mut measure = column.numbers[at];
    if let Some(word) = model.vars[var].word() {
        characters(data, var, at, word)?;
        measure = column.word_span(at).len() as i128;
    }
    if !facts.stated.contains(measure) {
        for rule in model.rules.iter().filter(|rule| rule.when != When::Never) {
            if stated_bound(&rule.holds)
                .is_some_and(|bound| bound.0 == var && !bound.1.contains(measure))
            {
                let letters = rule.holds.anchors().first().and_then(|anchor| data.bind(anchor));
                return Err(broken(data, rule, &letters.unwrap_or_default(), 0));
            }
        }
    }
    for watch in &facts.watches {
        let rule = &model.rules[watch.rule];
        if rule.when == When::ValueIsRead
            && !watch.is_early
            && let Some(letters) = data.bind(&watch.at)
            && data.eval(&rule.holds, &letters) == Some(0)
        {
            return Err(broken(data, rule, &letters, 0));
        }
    }
    Ok(())
}

fn characters(data: &Data, var: VarId, at: usize, word: &Word) -> Result<()> {
    let (text, line) = (data.columns[var].word(at), data.columns[var].lines[at]);
    let quote = |rule: Option<usize>| {
        rule.map_or(
            pick(
                "the rule that a word is visible ASCII",
                "「文字列は ASCII の表示できる文字からなる」という規則",
            )
            .into(),
            |rule| data.model.quote(rule),
        )
    };
    if !word.choices.is_empty() && !word.choices.iter().any(|choice| choice.as_bytes() == text) {
        return Err(breaks(line as usize, &[shown(data, var, at)], &quote(word.line)));
    }
    let mut allowed = [false; 256];
    word.alphabet.iter().for_each(|&character| allowed[usize::from(character)] = true);
    allowed[usize::from(b' ')] = word.spaced && text.trim_ascii().len() == text.len();
    let stray = text.iter().position(|&character| !allowed[usize::from(character)]);
    let repeated = || word.unique.and((0..text.len()).find(|&at| text[..at].contains(&text[at])));
    let Some(column) = stray.or_else(repeated) else {
        let unmatched = word.patterns.iter().find(|pattern| !pattern.matches(text));
        let rule =
            unmatched.map(|pattern| pattern.line).or(word.balanced.filter(|_| !is_balanced(text)));
        return rule.map_or(Ok(()), |rule| {
            Err(breaks(line as usize, &[shown(data, var, at)], &quote(Some(rule))))
        });
    };
    let rule = quote(if stray.is_some() { word.line } else { word.unique });
    let (character, name) = (quoted(&text[column..=column]), data.label(var, at));
    let message = tr!(
        "line {line}, column {}: {character} in {name} breaks {rule}",
        "{line} 行目の {} 文字目: {name} の {character} が {rule} を満たしていません",
        column + 1
    );
    Err(Error::new(message).out_of_bounds())
}

/// What can be checked once a round of `id` is over, on `line` of the input.
pub fn round(data: &Data, id: LoopId, line: usize) -> Result<()> {
    let model = data.model;
    for distinct in model.distincts.iter().filter(|distinct| distinct.over == id) {
        apart(data, distinct)?;
    }

    for rule in model.rules.iter().filter(|rule| rule.when == When::RoundEnds(id)) {
        let mut failing = Letters::default();
        let holds = data.each_binding(&rule.holds, &mut |letters| {
            failing = *letters;
            data.eval(&rule.holds, letters) != Some(0)
        });
        if !holds {
            return Err(broken(data, rule, &failing, line));
        }
    }
    for tally in model.tallies.iter().filter(|tally| tally.over == id) {
        tallied(data, tally, line)?;
    }
    model
        .graphs
        .iter()
        .filter(|graph| graph.over == id)
        .try_for_each(|graph| joined(data, graph, line))
}

/// The same number for the same tuple.
pub fn tuple_key(distinct: &Distinct, len: usize, member: impl Fn(usize) -> i128) -> i128 {
    match len {
        1 => member(0),
        2 if distinct.unordered => {
            fingerprint([member(0).min(member(1)), member(0).max(member(1))])
        }
        _ => fingerprint((0..len).map(member)),
    }
}

fn apart(data: &Data, distinct: &Distinct) -> Result<()> {
    let column = |&var: &VarId| (var, data.rounds_within(data.model.vars[var].home, distinct.over));
    let groups: Vec<Vec<_>> =
        distinct.groups().map(|vars| vars.iter().map(column).collect()).collect();
    let mut seen = HashMap::with_capacity(groups[0][0].1.len());
    for group in &groups {
        for row in 0..group.iter().map(|(_, span)| span.len()).min().unwrap_or(0) {
            let member = |at: usize| data.value(group[at].0, group[at].1.start + row);
            let key = tuple_key(distinct, group.len(), member);
            let Some(earlier) = seen.insert(key, (group, row)) else { continue };
            let both = || {
                [earlier, (group, row)].into_iter().flat_map(|(group, row)| {
                    group.iter().map(move |(var, span)| (*var, span.start + row))
                })
            };
            let line = both().map(|(var, at)| data.columns[var].lines[at]).max().unwrap_or(0);
            let values: Vec<_> = both().map(|(var, at)| shown(data, var, at)).collect();
            return Err(breaks(line as usize, &values, &data.model.quote(distinct.line)));
        }
    }
    Ok(())
}

fn tallied(data: &Data, tally: &Tally, line: usize) -> Result<()> {
    let Some(times) = data.eval_span(&tally.times) else { return Ok(()) };
    let mut values = Vec::new();
    for &var in &tally.vars {
        values.extend(data.elements_within(var, tally.over).map(|at| data.value(var, at)));
    }
    values.sort_unstable();
    let count = |value| {
        values.partition_point(|&one| one <= value) - values.partition_point(|&one| one < value)
    };
    let is_wrong = |value: &i128| !times.contains(count(*value) as i128);
    let (line, name, value) = match tally.wanted {
        Wanted::Span(ref ends) => {
            let Some(span) = data.eval_span(ends) else { return Ok(()) };
            // A missing value ends the search, however wide the span is.
            let wrong = match times.contains(0) {
                true => values.iter().copied().filter(|&one| span.contains(one)).find(is_wrong),
                false => (span.low..=span.high).find(is_wrong),
            };
            let Some(value) = wrong else { return Ok(()) };
            (line, value.to_string(), value)
        }
        Wanted::Elements(var) => {
            let mut elements = data.elements_within(var, tally.over);
            let Some(at) = elements.find(|&at| is_wrong(&data.value(var, at))) else {
                return Ok(());
            };
            (data.columns[var].lines[at] as usize, shown(data, var, at), data.value(var, at))
        }
    };
    let what = match count(value) {
        1 => tr!("{name}, which appears once,", "1 回現れる {name}"),
        count => tr!("{name}, which appears {count} times,", "{count} 回現れる {name}"),
    };
    Err(breaks(line, &[what], &data.model.quote(tally.line)))
}

fn joined(data: &Data, graph: &Graph, line: usize) -> Result<()> {
    let [first, vertices] =
        [&graph.first, &graph.vertices].map(|expr| data.eval(expr, &Letters::default()));
    let (true, Some(first), Some(vertices)) = (graph.connected, first, vertices) else {
        return Ok(());
    };
    let [us, vs] = graph.ends.map(|end| data.rounds_within(data.model.vars[end].home, graph.over));
    let fail = |line, what: String| Err(breaks(line, &[what], &data.model.quote(graph.line)));
    let edges = us.len() as i128;
    if edges < vertices - 1 || graph.tree && edges != vertices - 1 {
        return fail(
            line,
            tr!(
                "a graph of {vertices} vertices and {edges} edges",
                "{vertices} 頂点 {edges} 辺のグラフ"
            ),
        );
    }
    let mut forest = Forest::new(vertices.max(0) as usize);
    for (u, v) in us.zip(vs) {
        let [a, b] = [(graph.ends[0], u), (graph.ends[1], v)].map(|(end, at)| data.value(end, at));
        let is_vertex = |end: i128| (0..vertices).contains(&(end - first));
        if is_vertex(a)
            && is_vertex(b)
            && !forest.join((a - first) as usize, (b - first) as usize)
            && graph.tree
        {
            let line = data.columns[graph.ends[1]].lines[v] as usize;
            return fail(
                line,
                tr!("the edge {a} {b}, which closes a cycle,", "閉路を作る辺 {a} {b}"),
            );
        }
    }
    match (0..vertices).find(|&vertex| forest.root(vertex as usize) != 0) {
        Some(lost) => fail(
            line,
            tr!(
                "vertex {}, with no path to vertex {first},",
                "頂点 {first} とつながっていない頂点 {}",
                lost + first
            ),
        ),
        None => Ok(()),
    }
}

fn shown(data: &Data, var: VarId, at: usize) -> String {
    let mut text = Vec::new();
    data.print(var, at, &mut text);
    let is_word = data.model.vars[var].word().is_some();
    let value = if is_word { quoted(&text) } else { String::from_utf8_lossy(&text).into() };
    format!("{} = {value}", data.label(var, at))
}

fn breaks(line: usize, values: &[String], rule: &str) -> Error {
    let cause = match values {
        [] => tr!("the input breaks {rule}", "入力が {rule} を満たしていません"),
        [only] => tr!("{only} breaks {rule}", "{only} が {rule} を満たしていません"),
        [several @ .., last] => tr!(
            "{} and {last} break {rule}",
            "{} と {last} が {rule} を満たしていません",
            several.join(pick(", ", "、"))
        ),
    };
    Error::at(line, cause).out_of_bounds()
}

/// Names the values in a rule that fails, on the line of the last one or else on `line`.
fn broken(data: &Data, rule: &Rule, letters: &Letters, line: usize) -> Error {
    let mut found: Vec<_> = rule
        .holds
        .nodes()
        .into_iter()
        .filter_map(|node| describe(data, node, letters, line))
        .collect();
    found.sort_by_key(|(line, _)| *line);
    let line = found.last().map_or(line, |last| last.0);
    let mut values = Vec::new();
    for (_, value) in found {
        values.extend((!values.contains(&value) && values.len() < 6).then_some(value));
    }
    breaks(line, &values, &data.model.quote(rule.line))
}

fn describe(data: &Data, node: &Expr, letters: &Letters, line: usize) -> Option<(usize, String)> {
    let value = data.eval(node, letters)?;
    let total = match node.head {
        Head::Sum(id) if data.model.sums[id].op == Op::Mul => {
            Some(tr!("a product of {value}", "積 {value}"))
        }
        Head::Sum(id) if !data.model.sums[id].term.is_condition() => {
            Some(tr!("a sum of {value}", "総和 {value}"))
        }
        Head::Sum(_) | Head::Rounds(_) => Some(tr!("a count of {value}", "個数 {value}")),
        _ => None,
    };
    if let Some(total) = total {
        return Some((line, total));
    }
    let (var, last) = (node.var()?, node.args.last().and_then(|arg| data.eval(arg, letters)));
    let (column, character) = (&data.columns[var], |code: i128| quoted(&[code as u8]));
    if let Head::Count(_) = node.head {
        // The line of the last one, or of the last word if there is none.
        let (mut words, wanted) = (data.counted_words(node, letters)?, last? as u8);
        let at = words.clone().rfind(|&at| column.word(at).contains(&wanted)).or(words.next_back());
        let text = tr!(
            "{} with {value} of {}",
            "{1} を {value} 個含む {0}",
            data.model.vars[var].name,
            character(last?)
        );
        return Some((at.map_or(line, |at| column.lines[at] as usize), text));
    }
    let at = data.locate(var, &node.args, letters)?;
    let text = match node.head {
        Head::Length(_) => format!("|{}| = {value}", data.label(var, at)),
        Head::Cell(_) => {
            tr!(
                "{} at position {} of {}",
                "{2} の位置 {1} の {0}",
                character(value),
                last?,
                data.label(var, at)
            )
        }
        _ => shown(data, var, at),
    };
    Some((column.lines[at] as usize, text))
}
