//! A format as a whole: how it is built from its lines, and what it can do with an input.

use judge_lang::{pick, tr};

use crate::constraints::Constraints;
use crate::data::Data;
use crate::error::{Error, Parsed, Result, as_in};
use crate::expr::Head;
use crate::kinds;
use crate::layout::{self, Ends};
use crate::meaning::resolve::{Resolver, Unresolved};
use crate::meaning::short_forms::written_out;
use crate::model::{Model, Node, ROOT};
use crate::number::{LIMIT, Op};
use crate::read::{InputReader, Reading};
use crate::syntax::lines::{parse, plain};
use crate::syntax::tree::{Property::Distinct, Tag, Tree};

/// What a legal input is.
#[derive(Clone, Debug)]
pub struct Format {
    model: Model,
    constraints: Constraints,
    layout: String,
    unenforced: Vec<String>,
}

impl Format {
    /// Reads the text of a format. An error names the line and the cause.
    pub fn parse(text: &str) -> Result<Format> {
        Format::build(parse(text)?, text.lines().map(|line| line.trim().into()).collect())
    }

    /// The format that has these lines.
    pub fn new(lines: &[Tree]) -> Result<Format> {
        Format::build(lines.to_vec(), lines.iter().map(Tree::to_string).collect())
    }

    /// `written` is only for messages.
    fn build(mut lines: Vec<Tree>, written: Vec<String>) -> Result<Format> {
        let mut model =
            Model { lines: written.iter().map(|it| plain(it)).collect(), ..Model::default() };
        let rows = layout::build(&mut model, &lines)?;
        // Kinds come first, so that the order of the lines does not matter. What `distinct` means
        // depends on the other kinds.
        let is_distinct = |it: &Tree| it.split(&Tag::InEachRow)[0].tag == Tag::Is(Distinct);
        let (late, early): (Vec<_>, _) = (1..).zip(&mut lines).partition(|it| is_distinct(it.1));
        for (line, tree) in early.into_iter().chain(late) {
            kinds::declare(&mut model, tree, line).map_err(|cause| Error::at(line, cause))?;
        }
        for row in &rows {
            measure(&mut model, row).map_err(|cause| Error::at(row.line, cause))?;
        }
        let constraints = Constraints::new(&model);
        let mut format =
            Format { model, constraints, layout: String::new(), unenforced: Vec::new() };
        for (at, tree) in lines.iter().enumerate() {
            if matches!(tree.tag, Tag::Row | Tag::Heading(_)) {
                let is_apart = tree.tag != Tag::Row && at > 0 && lines[at - 1].tag == Tag::Blank;
                format.layout.extend([if is_apart { "\n" } else { "" }, &written[at], "\n"]);
            }
        }
        // Folds come last, since one may need the length of a word.
        for has_a_fold in [false, true] {
            for (tree, line) in lines.iter().zip(1..) {
                if tree.nodes().iter().any(|node| matches!(node.tag, Tag::Fold(_))) == has_a_fold {
                    format.add(tree, line).map_err(|cause| Error::at(line, cause))?;
                }
            }
        }
        let Some(var) = format.model.vars.iter().find(|var| var.bounds.is_empty()) else {
            return Ok(format);
        };
        let name = var.label(&[]);
        let cause = tr!(
            "the lower bound of {name} is above its upper bound",
            "{name} の下限が上限を超えています"
        );
        Err(Error::at(var.bound_lines[0].max(var.bound_lines[1]), cause))
    }

    fn add(&mut self, tree: &Tree, line: usize) -> Parsed<()> {
        match &tree.tag {
            Tag::Row | Tag::Heading(_) | Tag::Blank | Tag::Comment(_) => {}
            Tag::Unenforced(text) => self.unenforced.push(text.clone()),
            Tag::Try => {
                tree.args.iter().try_for_each(|value| add_value_to_try(&mut self.model, value))?
            }
            _ if tree.is_condition() => self.constraints.add(&mut self.model, tree, line)?,
            _ => Err(pick("expected a constraint", "制約が必要です"))?,
        }
        Ok(())
    }

    /// The variables and the loops.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// What their values must meet.
    pub fn constraints(&self) -> &Constraints {
        &self.constraints
    }

    /// The format block, with any test cases and queries, as it is written.
    pub fn layout(&self) -> &str {
        self.layout.trim_end()
    }

    /// The constraints that are not enforced, without their `?`.
    pub fn unenforced(&self) -> &[String] {
        &self.unenforced
    }

    /// If so, a first line of words cannot be part of an input.
    pub fn starts_with_a_number(&self) -> bool {
        let mut nodes = &self.model.loops[ROOT].body;
        loop {
            nodes = match nodes.first() {
                Some(&Node::Value(var)) => return self.model.vars[var].word().is_none(),
                Some(Node::Line(items)) => items,
                Some(&Node::Repeat(id)) => &self.model.loops[id].body,
                _ => return false,
            }
        }
    }

    /// Replaces the constant upper bounds of these names, for a solver that takes more than the
    /// judge sends. For a word, that is the bound on its length.
    pub fn with_upper_bound(mut self, names: &[&str], most: i128) -> Format {
        for var in self.model.vars.iter_mut().filter(|var| names.contains(&&*var.name)) {
            let has_low = var.bounds.has_low() && var.places == 0;
            let low = if has_low { format!("{} <= ", var.bounds.low) } else { String::new() };
            self.model.lines.push(format!("{low}{} <= {most}", var.measure_label()));
            var.bounds.high = Op::Mul.apply(most, 10_i128.pow(var.places)).clamp(-LIMIT, LIMIT);
            // The lower bound's message must not quote the old upper bound.
            var.bound_lines[usize::from(!has_low)..].fill(self.model.lines.len());
        }
        self
    }

    /// Checks an input as a judge would send it: the right values on the right lines, and every
    /// constraint. CRLF, spare spaces, blank lines and a missing last newline pass.
    pub fn check(&self, input: &str) -> Result<()> {
        self.read(input).map(drop)
    }

    /// The values of an input that passes [`Format::check`].
    pub fn read(&self, input: &str) -> Result<Data<'_>> {
        let mut lines = input.lines();
        let mut next =
            |buffer: &mut Vec<u8>| lines.next().map(|line| buffer.extend(line.as_bytes()));
        InputReader::new(&mut next, None).read(&self.model, &self.constraints, Reading::default())
    }

    /// Reads an input as people type it, and gives the text that a judge would send.
    ///
    /// Values may be split over lines or joined on one. Spaces between the cells of a row are
    /// dropped, and a letter is turned into the other case if only that one is allowed. A row of
    /// characters never goes on over a line break. Each item of `lines` is one line.
    pub fn tidy(
        &self,
        lines: impl Iterator<Item = impl AsRef<str>>,
        reading: Reading,
    ) -> Result<String> {
        let (mut lines, mut clean) = (lines.fuse(), Vec::new());
        let mut next =
            |buffer: &mut Vec<u8>| lines.next().map(|line| buffer.extend(line.as_ref().as_bytes()));
        let reader = InputReader::new(&mut next, Some(&mut clean));
        reader.read(&self.model, &self.constraints, reading)?;
        Ok(String::from_utf8(clean).expect("words are ASCII"))
    }
}

/// Looks up the ends of a row, among the names that are read before it.
fn measure(model: &mut Model, row: &Ends) -> Parsed<()> {
    let home = &model.loops[row.home];
    let (scope, counts_down) = (home.scope, row.word.is_none() && home.step < 0);
    let limit = row.word.unwrap_or(home.first_var);
    let mut resolver = Resolver::new(model, scope, row.line);
    resolver.limit = limit;
    let mut end = |formula| {
        let formula = resolver.in_full(&written_out(&resolver, formula)?);
        match resolver.integer(&formula) {
            Ok(end) if !end.has(|head| matches!(head, Head::Total(_) | Head::SoFar(_))) => Ok(end),
            Ok(_) => Err(pick("a length cannot be a sum", "長さに総和は使えません").into()),
            Err(Unresolved::Wrong(cause)) => Err(cause),
            Err(Unresolved::Unknown(cause)) => Err(tr!(
                "a length must be read before its row, but {cause}",
                "長さはその行より前に読む必要がありますが、{cause}"
            )),
        }
    };
    let (first, last) = (end(&row.ends[0])?, end(&row.ends[1])?);
    let count = if counts_down { last.count_to(&first) } else { first.count_to(&last) };
    let mut dims = model.loops[row.home].dims.iter().enumerate();
    if dims.any(|(depth, &dim)| count.letters() >> depth & 1 == 1 && model.loops[dim].step < 0) {
        return Err(tr!(
            "lines that count down must all have the same length",
            "添字が降順の行は、どれも同じ長さにしてください"
        ));
    }
    if let Some(var) = row.word
        && let Some(word) = &mut model.vars[var].word
    {
        (word.first, word.length) = (first.constant().unwrap_or(1), Some(count));
    } else {
        let row = &mut model.loops[row.home];
        (row.first, row.last, row.count) = (first, last, count);
    }
    Ok(())
}

fn add_value_to_try(model: &mut Model, value: &Tree) -> Parsed<()> {
    let number = match value.tag {
        Tag::Text(ref word) => {
            model.words_to_try.push(word.clone());
            return Ok(());
        }
        Tag::Number(number, places) => Some(number / 10_i128.pow(places)),
        _ => {
            let mut resolver = Resolver::new(model, ROOT, 0);
            resolver.whole(&written_out(&resolver, value)?).ok().and_then(|it| it.constant())
        }
    };
    model.numbers_to_try.push(number.ok_or_else(|| as_in("try 3980, 'melon'"))?);
    Ok(())
}
