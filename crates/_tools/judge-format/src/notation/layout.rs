//! Makes the variables and loops of the format block.

use super::dots::height;
use super::syntax::{Ast, Tag};
use crate::error::{Error, Result};
use crate::expr::Expr;
use crate::model::{Kind, Loop, LoopId, Model, Node, ROOT, Subscript, Var, Word};

const MOST_DIMS: usize = 3;
const MOST_VARS: usize = 1000;

/// The lines under a heading such as `query:`.
pub struct Block {
    pub name: String,
    pub line: usize,
    pub parts: Vec<Ast>,
}

/// The ends of a row, which are looked up once it is known which names are words.
pub struct Ends {
    pub of: Row,
    pub first: Ast,
    pub last: Ast,
    pub line: usize,
}

pub enum Row {
    Loop(LoopId),
    Characters(usize),
}

/// `blocks[0]` is the whole input.
pub fn build(model: &mut Model, blocks: &[Block]) -> Result<Vec<Ends>> {
    let used = vec![false; blocks.len()];
    let mut builder = Builder { model, blocks, used, ends: Vec::new(), line: 1 };
    builder.scope(0, ROOT)?;
    match blocks.iter().zip(&builder.used).find(|(_, used)| !**used) {
        Some((Block { name, line, .. }, _)) => {
            Err(Error::at(*line, format!("the format above does not use `{name}`")))
        }
        None => Ok(builder.ends),
    }
}

struct Builder<'a> {
    model: &'a mut Model,
    blocks: &'a [Block],
    used: Vec<bool>,
    ends: Vec<Ends>,
    line: usize,
}

impl Builder<'_> {
    fn error(&self, cause: impl std::fmt::Display) -> Error {
        Error::at(self.line, cause)
    }

    fn new_loop(&mut self, parent: LoopId, scope: LoopId, dims: Vec<LoopId>) {
        let (first, count, first_var) = (Expr::number(1), Expr::number(1), self.model.vars.len());
        self.model.loops.push(Loop { parent, scope, dims, first, count, body: vec![], first_var });
    }

    fn scope(&mut self, block: usize, parent: LoopId) -> Result<LoopId> {
        let (id, Block { name, parts, .. }) = (self.model.loops.len(), &self.blocks[block]);
        if std::mem::replace(&mut self.used[block], true) {
            return Err(self.error(format!("`{name}` may stand in one place only")));
        }
        self.new_loop(parent, id, Vec::new());
        if self.model.between(id, ROOT).count() > 2 * MOST_DIMS {
            return Err(self.error("test cases and queries nest too deep"));
        }
        self.model.loops[id].body = self.parts(parts, id, &[])?;
        Ok(id)
    }

    /// `heights` has the [`Tag::Index`] of each loop round the parts.
    fn parts(&mut self, parts: &[Ast], home: LoopId, heights: &[usize]) -> Result<Vec<Node>> {
        parts.iter().map(|part| self.part(part, home, heights)).collect()
    }

    fn part(&mut self, part: &Ast, home: LoopId, heights: &[usize]) -> Result<Node> {
        match &part.tag {
            Tag::Text(text) => Ok(Node::Literal(text.clone())),
            &Tag::Line(line) => {
                self.line = line;
                match &part.args[..] {
                    [only] if !self.kinds(only).is_empty() => self.block(only, home),
                    items => Ok(Node::Line(self.parts(items, home, heights)?)),
                }
            }
            &Tag::Repeat { glued } => {
                let [first, last] = [0, 1].map(|end| by_depth(&part.args[end], heights));
                let (body, inner) = (&part.args[2..], [heights, &[height(part) - 1]].concat());
                if glued {
                    let var = self.characters(body, home, heights)?;
                    self.ends.push(Ends { of: Row::Characters(var), first, last, line: self.line });
                    return Ok(Node::Value(var));
                }
                if inner.len() > MOST_DIMS {
                    return Err(self.error(format!("dots may nest {MOST_DIMS} deep at most")));
                }
                let (id, outer) = (self.model.loops.len(), &self.model.loops[home]);
                self.new_loop(home, outer.scope, [&outer.dims[..], &[id]].concat());
                self.model.loops[id].body = self.parts(body, id, &inner)?;
                self.ends.push(Ends { of: Row::Loop(id), first, last, line: self.line });
                Ok(Node::Repeat(id))
            }
            _ => {
                let integer = Kind::Number { places: 0, padded: false };
                Ok(Node::Value(self.var(part, home, heights, integer)?))
            }
        }
    }

    fn kinds(&self, item: &Ast) -> Vec<usize> {
        (1..self.blocks.len()).filter(|&at| item.name() == Some(&self.blocks[at].name)).collect()
    }

    fn block(&mut self, item: &Ast, home: LoopId) -> Result<Node> {
        let (kinds, mut scopes) = (self.kinds(item), Vec::new());
        for &kind in &kinds {
            let scope = self.scope(kind, home)?;
            let label = self.model.label_of(scope);
            let is_taken = scopes.iter().any(|&other| self.model.label_of(other) == label);
            if kinds.len() > 1 && (label.is_none() || is_taken) {
                let cause = "each kind must start with its own number or quoted word";
                return Err(Error::at(self.blocks[kind].line, cause));
            }
            scopes.push(scope);
        }
        Ok(Node::Block(self.blocks[kinds[0]].name.clone(), scopes))
    }

    /// A row with no spaces is one word.
    fn characters(&mut self, body: &[Ast], home: LoopId, heights: &[usize]) -> Result<usize> {
        match body {
            [cell] if cell.args.last().is_some_and(|last| last.tag == Tag::Index(0)) => {
                let word = cell.tag.clone().of(cell.args[..cell.args.len() - 1].to_vec());
                self.var(&word, home, heights, Kind::Word(Word::any(1)))
            }
            _ => Err(self.error("a row with no spaces must look like S_{1,1}...S_{1,W}")),
        }
    }

    fn var(&mut self, item: &Ast, home: LoopId, heights: &[usize], kind: Kind) -> Result<usize> {
        let name = item.name().unwrap_or_default().to_owned();
        let subscript = |arg| match by_depth(arg, heights) {
            Ast { tag: Tag::Index(depth), .. } => Some(Subscript::Index(depth)),
            fixed => (fixed == *arg && !has_index(arg)).then(|| Subscript::Fixed(fixed.spelling())),
        };
        let once = |all: &Vec<Subscript>, depth| {
            all.iter().filter(|&one| *one == Subscript::Index(depth)).count() == 1
        };
        let subscripts = item.args.iter().map(subscript).collect::<Option<Vec<_>>>();
        let subscripts = subscripts.filter(|all| (0..heights.len()).all(|depth| once(all, depth)));
        let subscripts = subscripts.filter(|all| all.len() <= MOST_DIMS).ok_or_else(|| {
            self.error(format!("{name} needs one subscript for each `...` round it, and 3 at most"))
        })?;
        let (line, joint, facts) = (self.line, None, Default::default());
        let var = Var { name, subscripts, home, line, kind, joint, facts };
        let (id, model) = (self.model.vars.len(), &*self.model);
        let is_twin = |other: usize| {
            let twin = &model.vars[other];
            (&twin.name, &twin.subscripts) == (&var.name, &var.subscripts)
                && model.sees(model.loops[home].scope, other)
        };
        if (0..id).any(is_twin) {
            return Err(self.error(format!("{} is in the format twice", var.label(&[]))));
        }
        if id == MOST_VARS {
            return Err(self.error(format!("a format may have {MOST_VARS} names at most")));
        }
        self.model.vars.push(var);
        Ok(id)
    }
}

fn has_index(formula: &Ast) -> bool {
    matches!(formula.tag, Tag::Index(_)) || formula.args.iter().any(has_index)
}

/// Numbers each [`Tag::Index`] by the depth of its loop, where it was numbered by the height.
fn by_depth(formula: &Ast, heights: &[usize]) -> Ast {
    match formula.tag {
        Tag::Index(own) => Tag::Index(heights.iter().position(|&h| h == own).unwrap_or(0)).alone(),
        _ => {
            formula.tag.clone().of(formula.args.iter().map(|arg| by_depth(arg, heights)).collect())
        }
    }
}
