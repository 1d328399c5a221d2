//! Makes the variables and loops of the format block.

mod dots;
pub mod probe;

use judge_lang::{pick, tr};

use self::dots::height;
use self::probe::spelling;
use crate::error::{Error, Parsed, Result, as_in, limited};
use crate::expr::{Expr, LoopId, VarId};
use crate::model::{Loop, Model, Node, ROOT, Subscript, Var, Word};
use crate::range::Range;
use crate::syntax::tree::{Tag, Tree};

const MOST_LINES: usize = 200;
const MOST_DIMS: usize = 3;
const MOST_VARS: usize = 1000;

/// The lines under a heading such as `query:`.
struct NamedBlock {
    name: String,
    line: usize,
    parts: Vec<Tree>,
}

/// The ends of a row, which are looked up once it is known which names are words.
pub struct Ends {
    /// The loop, or for a row of characters the home of its `word`.
    pub home: LoopId,
    pub word: Option<VarId>,
    pub ends: [Tree; 2],
    pub line: usize,
}

/// The whole input first, then a block for each heading.
fn blocks(lines: &[Tree]) -> Result<Vec<NamedBlock>> {
    let mut blocks = vec![NamedBlock { name: String::new(), line: 1, parts: Vec::new() }];
    let mut rows = 0;
    for (tree, line) in lines.iter().zip(1..) {
        if let Tag::Heading(name) = &tree.tag {
            blocks.push(NamedBlock { name: name.clone(), line, parts: Vec::new() });
        }
        let Some(row) = [tree].into_iter().chain(&tree.args).find(|it| it.tag == Tag::Row) else {
            continue;
        };
        rows += 1;
        let on_line = |cause| Error::at(line, cause);
        limited(rows, MOST_LINES, pick("lines", "行")).map_err(on_line)?;
        let part = dots::line(row, line).map_err(on_line)?;
        blocks.last_mut().expect("the first block stays").parts.push(part);
    }
    for block in &mut blocks {
        if block.parts.is_empty() {
            let cause =
                pick("expected the format, such as `N M`", "`N M` のような入力形式が必要です");
            return Err(Error::at(block.line, cause));
        }
        let before_dots = block.parts.iter().take_while(|part| part.tag != Tag::Dots).last();
        let line = match before_dots.map(|part| &part.tag) {
            Some(Tag::Line(line)) => line + 1,
            _ => block.line,
        };
        let units = block.parts.drain(..).map(|part| (part, false)).collect();
        block.parts = dots::fold(units).map_err(|cause| Error::at(line, cause))?;
    }
    Ok(blocks)
}

pub fn build(model: &mut Model, lines: &[Tree]) -> Result<Vec<Ends>> {
    let blocks = &blocks(lines)?;
    let used = vec![false; blocks.len()];
    let mut builder = Builder { model, blocks, used, ends: Vec::new(), line: 1 };
    builder.scope(0, ROOT).map_err(|cause| Error::at(builder.line, cause))?;
    let Some(unused) = builder.used.iter().position(|used| !used) else { return Ok(builder.ends) };
    let NamedBlock { name, line, .. } = &blocks[unused];
    let cause =
        tr!("the format above does not use `{name}`", "上の入力形式は `{name}` を使っていません");
    Err(Error::at(*line, cause))
}

struct Builder<'a> {
    model: &'a mut Model,
    blocks: &'a [NamedBlock],
    used: Vec<bool>,
    ends: Vec<Ends>,
    /// The line that an error is about.
    line: usize,
}

impl Builder<'_> {
    fn new_loop(&mut self, parent: LoopId, scope: LoopId, dims: Vec<LoopId>) {
        let [first, last, count] = [1; 3].map(Expr::number);
        let (step, name, body, first_var) = (1, String::new(), Vec::new(), self.model.vars.len());
        let row = Loop { parent, scope, dims, first, last, count, step, name, body, first_var };
        self.model.loops.push(row);
    }

    fn scope(&mut self, block: usize, parent: LoopId) -> Parsed<LoopId> {
        let (id, NamedBlock { name, parts, .. }) = (self.model.loops.len(), &self.blocks[block]);
        if std::mem::replace(&mut self.used[block], true) {
            Err(tr!("`{name}` may stand in one place only", "`{name}` は 1 か所にしか置けません"))?
        }
        self.new_loop(parent, id, Vec::new());
        self.model.loops[id].name.clone_from(name);
        let levels = self.model.between(id, ROOT).count();
        limited(levels, 2 * MOST_DIMS, pick("levels of nesting", "入れ子"))?;
        self.model.loops[id].body = self.parts(parts, id, &[])?;
        Ok(id)
    }

    /// `heights` has the [`Tag::Index`] of each loop round the parts.
    fn parts(&mut self, parts: &[Tree], home: LoopId, heights: &[usize]) -> Parsed<Vec<Node>> {
        let mut nodes = Vec::new();
        for (at, part) in parts.iter().enumerate() {
            let is_value = |at: usize| parts.get(at).is_some_and(|part| part.name().is_some());
            match (&part.tag, nodes.last()) {
                (&Tag::Joint(sign), Some(&Node::Value(var))) if is_value(at + 1) => {
                    self.model.vars[var].joint = Some(sign)
                }
                (Tag::Joint(_), _) => Err(as_in("h_i:m_i"))?,
                _ => nodes.push(self.part(part, home, heights)?),
            }
        }
        Ok(nodes)
    }

    fn part(&mut self, part: &Tree, home: LoopId, heights: &[usize]) -> Parsed<Node> {
        match &part.tag {
            Tag::Text(text) => Ok(Node::Literal(text.clone())),
            &Tag::Line(line) => {
                self.line = line;
                let items = match &part.args[..] {
                    [only] if !self.kinds(only).is_empty() => return self.block(only, home),
                    items => self.parts(items, home, heights)?,
                };
                if let Some(&Node::Value(last)) = items.last() {
                    self.model.vars[last].ends_its_line = true;
                    self.model.vars[last].is_alone_on_its_line = items.len() == 1;
                }
                Ok(Node::Line(items))
            }
            &Tag::Repeat { glued, step } => {
                let ends = [0, 1].map(|end| by_depth(&part.args[end], heights));
                let (body, inner) = (&part.args[2..], [heights, &[height(part) - 1]].concat());
                if glued {
                    // A row with no spaces is one word.
                    let word = word_of(body).filter(|_| step > 0);
                    let word = word.ok_or_else(|| as_in("S_{1,1}...S_{1,W}"))?;
                    let var = self.var(&word, home, heights)?;
                    self.model.vars[var].word = Some(Word { line: self.line, ..Word::any(1) });
                    self.ends.push(Ends { home, word: Some(var), ends, line: self.line });
                    return Ok(Node::Value(var));
                }
                let (id, outer) = (self.model.loops.len(), &self.model.loops[home]);
                self.new_loop(home, outer.scope, [&outer.dims[..], &[id]].concat());
                self.model.loops[id].step = step;
                // A word needs to know at once whether its rows start at 0.
                if let Tag::Number(first, 0) = ends[0].tag {
                    self.model.loops[id].first = Expr::number(first);
                }
                self.model.loops[id].body = self.parts(body, id, &inner)?;
                self.ends.push(Ends { home: id, word: None, ends, line: self.line });
                Ok(Node::Repeat(id))
            }
            _ => Ok(Node::Value(self.var(part, home, heights)?)),
        }
    }

    fn kinds(&self, item: &Tree) -> Vec<usize> {
        (1..self.blocks.len()).filter(|&at| item.name() == Some(&self.blocks[at].name)).collect()
    }

    fn block(&mut self, item: &Tree, home: LoopId) -> Parsed<Node> {
        let (kinds, mut scopes) = (self.kinds(item), Vec::new());
        for &kind in &kinds {
            let scope = self.scope(kind, home)?;
            let label = self.model.label_of(scope);
            let is_taken = scopes.iter().any(|&other| self.model.label_of(other) == label);
            if kinds.len() > 1 && (label.is_none() || is_taken) {
                self.line = self.blocks[kind].line;
                return Err(tr!(
                    "each kind must start with its own number or quoted word",
                    "クエリの各種類は、それぞれ別の数か引用符で囲んだ語で始めてください"
                ));
            }
            scopes.push(scope);
        }
        Ok(Node::Block(scopes))
    }

    fn var(&mut self, item: &Tree, home: LoopId, heights: &[usize]) -> Parsed<usize> {
        let name = item.name().unwrap_or_default().to_owned();
        let subscript = |arg| match by_depth(arg, heights) {
            Tree { tag: Tag::Index(depth), .. } => Some(Subscript::Index(depth)),
            _ if arg.nodes().iter().any(|it| matches!(it.tag, Tag::Index(_))) => None,
            _ => Some(Subscript::Fixed(spelling(arg))),
        };
        let once = |all: &Vec<Subscript>, depth| {
            all.iter().filter(|&one| *one == Subscript::Index(depth)).count() == 1
        };
        let subscripts = item.args.iter().map(subscript).collect::<Option<Vec<_>>>();
        let subscripts = subscripts.filter(|all| (0..heights.len()).all(|depth| once(all, depth)));
        let subscripts = subscripts.filter(|all| all.len() <= MOST_DIMS).ok_or_else(|| {
            tr!(
                "{name} needs one subscript for each `...` round it, and 3 at most",
                "{name} には、それを囲む `...` ごとに添字が 1 つ必要です (3 つまで)"
            )
        })?;
        let (line, bounds) = (self.line, Range::ALL);
        let var = Var { name, subscripts, home, line, bounds, ..Var::default() };
        let (id, model) = (self.model.vars.len(), &*self.model);
        let is_twin = |other: usize| {
            let twin = &model.vars[other];
            (&twin.name, &twin.subscripts) == (&var.name, &var.subscripts)
                && model.sees(model.loops[home].scope, other)
        };
        if (0..id).any(is_twin) {
            Err(tr!("{} is in the format twice", "{} が入力形式に 2 回あります", var.label(&[])))?
        }
        limited(id + 1, MOST_VARS, pick("names", "変数"))?;
        self.model.vars.push(var);
        Ok(id)
    }
}

/// `S_i`, if what the dots repeat is `S_{i,j}`.
fn word_of(body: &[Tree]) -> Option<Tree> {
    let [cell] = body else { return None };
    let (position, row) = cell.args.split_last()?;
    (position.tag == Tag::Index(0)).then(|| cell.tag.clone().of(row))
}

/// Numbers each [`Tag::Index`] by the depth of its loop, where it was numbered by the height.
fn by_depth(formula: &Tree, heights: &[usize]) -> Tree {
    match formula.tag {
        Tag::Index(own) => Tag::Index(heights.iter().position(|&h| h == own).unwrap_or(0)).alone(),
        _ => formula.map(&|arg| by_depth(arg, heights)),
    }
}
