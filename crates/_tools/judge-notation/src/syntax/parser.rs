//! The grammar of one line, from the loosest part to the tightest.
//!
//! ```text
//! claim    = either ["if" either | "in each row"] | "each of" ... | "try" list
//! either   = both {"or" both}
//! both     = negation {"and" negation}
//! negation = "not" negation | list [chain | "in" set | "is" property]
//! list     = formula {"," formula}
//! atom     = number | text | name | "(" either ")" | "|" formula "|" | fold "(" either {clause} ")"
//! ```

use judge_lang::{pick, tr};

use super::spelling::{
    DOTS, FOLDS, FREQUENCIES, FUNCTIONS, JOINTS, PRODUCT_SIGNS, PROPERTIES, RELATIONS, SUM_SIGNS,
    TIMES, adjectives,
};
use super::tokens::split;
use super::tree::{Fold, Property, Shape, Tag, Tree};
use crate::error::{Parsed, as_in, limited};
use crate::number::{MOST_PLACES, Op};

const MOST_NESTING: usize = 32;

pub struct Parser {
    /// Last first, each with whether it touches the one before it.
    tokens: Vec<(Tag, bool)>,
    depth: usize,
}

type Production = fn(&mut Parser) -> Parsed<Tree>;

impl Parser {
    pub fn row(line: &str) -> Parsed<Tree> {
        let is_dots = line.chars().all(|c| ".: ".contains(c));
        Parser::whole(if is_dots { DOTS } else { line }, &Parser::row_items)
    }

    pub fn line(line: &str, body: Production) -> Parsed<Tree> {
        // A pattern is not made of tokens, and `try` and `match` may also be names.
        if let Some((subject, pattern)) =
            line.split_once(" matches ").or(line.split_once(" match "))
            && let Ok(subject) = Parser::whole(subject, &Parser::list)
        {
            return Ok(Tag::Is(Property::Matches(pattern.trim().into())).of([subject]));
        }
        match line.strip_prefix("try ").map(|values| Parser::whole(values, &Parser::list)) {
            Some(Ok(values)) => Ok(Tag::Try.of(values.items())),
            _ => Parser::whole(line, &|parser| parser.claim(body)),
        }
    }

    fn whole(text: &str, production: &dyn Fn(&mut Parser) -> Parsed<Tree>) -> Parsed<Tree> {
        let mut parser = Parser { tokens: split(text)?, depth: 0 };
        parser.tokens.reverse();
        let tree = production(&mut parser)?;
        let end = pick("the end of the line", "行の終わり");
        if parser.tokens.is_empty() { Ok(tree) } else { Err(parser.expected(end)) }
    }

    /// Whether no space comes before the next token.
    fn touches(&self) -> bool {
        matches!(self.tokens.last(), Some((_, true)))
    }

    fn peek(&self) -> &str {
        if let Some((Tag::Name(text), _)) = self.tokens.last() { text } else { "" }
    }

    /// Whether these keywords or signs come next.
    fn sees(&self, phrase: &str) -> bool {
        let mut ahead = self.tokens.iter().rev();
        phrase.split(' ').all(|word| matches!(ahead.next(), Some((Tag::Name(it), _)) if it == word))
    }

    fn eat(&mut self, phrase: &str) -> bool {
        let is_next = self.sees(phrase);
        if is_next {
            self.tokens.truncate(self.tokens.len() - phrase.split(' ').count());
        }
        is_next
    }

    fn eat_one_of<T: Clone>(&mut self, table: &[(&str, T)]) -> Option<T> {
        table.iter().find(|entry| self.eat(entry.0)).map(|entry| entry.1.clone())
    }

    fn expect(&mut self, phrase: &str) -> Parsed<()> {
        if self.eat(phrase) { Ok(()) } else { Err(self.expected(&format!("`{phrase}`"))) }
    }

    fn expected(&self, what: &str) -> String {
        let found = match self.tokens.last() {
            None => tr!("the end of the line", "行が終わっています"),
            Some((token, _)) => tr!("`{}`", "`{}` があります", token.clone().alone()),
        };
        tr!("expected {what}, found {found}", "{what} が必要ですが、{found}")
    }

    fn nested(&mut self, production: Production) -> Parsed<Tree> {
        self.depth += 1;
        // A pair of brackets counts twice.
        limited(self.depth.div_ceil(2), MOST_NESTING, pick("levels of nesting", "式の入れ子"))?;
        let tree = production(self);
        self.depth -= 1;
        tree
    }

    fn row_items(&mut self) -> Parsed<Tree> {
        let mut groups: Vec<Vec<Tree>> = Vec::new();
        while !self.tokens.is_empty() {
            let touching = if self.touches() { groups.pop() } else { None };
            let mut group = touching.unwrap_or_default();
            let follows_a_name = group.last().is_some_and(|last| last.name().is_some());
            let joint = JOINTS.into_iter().find(|joint| follows_a_name && self.eat(joint));
            let (touches, is_negative) = (self.touches(), self.eat("-"));
            let item = self.atom()?;
            let fits = match item.tag {
                Tag::Name(_) => !is_negative && (touches || joint.is_none()),
                Tag::Number(_, 0) => joint.is_none(),
                Tag::Text(_) | Tag::Dots => !is_negative && joint.is_none(),
                _ => false,
            };
            if !fits {
                return Err(tr!(
                    "the format has only names, such as N or A_{{N-1}}, and fixed text",
                    "入力形式に書けるのは N や A_{{N-1}} のような変数と、固定の文字列だけです"
                ));
            }
            group.extend(joint.map(|joint| Tag::Joint(joint.as_bytes()[0]).alone()));
            group.push(if is_negative { Tag::Negate.of([item]) } else { item });
            groups.push(group);
        }
        Ok(Tag::Row
            .of(groups.into_iter().map(|group| Tag::Glued.joining(group)).collect::<Vec<_>>()))
    }

    fn claim(&mut self, body: Production) -> Parsed<Tree> {
        let mut claim = if self.eat("each of") { self.appearances()? } else { body(self)? };
        if self.eat("in each row") {
            claim = Tag::InEachRow.of([claim]);
        }
        Ok(if self.eat("if") { Tag::If.of([claim, self.condition()?]) } else { claim })
    }

    fn appearances(&mut self) -> Parsed<Tree> {
        let mut wanted = self.formula()?;
        if self.eat(DOTS) {
            wanted = Tag::Span.of([wanted, self.formula()?]);
        }
        self.expect("appears")?;
        let example = || as_in("each of 1..N appears at least once in A_i");
        let relation = self.eat_one_of(FREQUENCIES).ok_or_else(example)?;
        let times = match self.eat_one_of(TIMES) {
            Some(times) => Tree::number(times),
            None => self.formula().and_then(|times| self.expect("times").map(|()| times))?,
        };
        self.expect("in")?;
        Ok(Tag::Appears(relation).of([wanted, times, self.list()?]))
    }

    pub fn condition(&mut self) -> Parsed<Tree> {
        let tree = self.either()?;
        self.as_condition(tree)
    }

    /// `tree` is what was just parsed.
    fn as_condition(&self, tree: Tree) -> Parsed<Tree> {
        if tree.is_condition() {
            return Ok(tree);
        }
        Err(self.expected(pick(
            "a comparison, `in`, `is` or `consists of`",
            "比較の記号、`in`、`is`、`consists of` のどれか",
        )))
    }

    pub fn either(&mut self) -> Parsed<Tree> {
        self.conditions("or", Tag::Or, |parser| {
            parser.conditions("and", Tag::And, Parser::negation)
        })
    }

    fn conditions(&mut self, keyword: &str, tag: Tag, part: Production) -> Parsed<Tree> {
        let mut parts = Vec::new();
        loop {
            let last = part(self)?;
            if parts.is_empty() && !self.sees(keyword) {
                return Ok(last);
            }
            parts.push(self.as_condition(last)?);
            if !self.eat(keyword) {
                return Ok(tag.of(parts));
            }
        }
    }

    fn negation(&mut self) -> Parsed<Tree> {
        if self.eat("not") {
            let condition = self.nested(Parser::negation)?;
            return Ok(Tag::Not.of([self.as_condition(condition)?]));
        }
        let subject = self.list()?;
        if self.eat("consists of") || self.eat("consist of") {
            self.alphabet(subject)
        } else if self.eat("is") || self.eat("are") {
            self.property(subject)
        } else if !self.sees("in each row") && self.eat("in") {
            let values = if self.eat("{") { self.set()? } else { self.span()? };
            Ok(Tag::In.of([subject, values]))
        } else {
            let (mut sides, mut relations) = (vec![subject], Vec::new());
            while let Some(relation) = self.eat_one_of(RELATIONS) {
                relations.push(relation);
                sides.push(self.list()?);
            }
            Ok(Tag::Chain(relations).joining(sides))
        }
    }

    /// `a-z 0-9 '_?'`
    fn alphabet(&mut self, subject: Tree) -> Parsed<Tree> {
        let how = || as_in("S consists of a-z 0-9 '.#'");
        let mut args = vec![subject];
        while args.len() == 1 || !self.tokens.is_empty() {
            let mut part = self.single().map_err(|_| how())?;
            if !matches!(part.tag, Tag::Text(_)) {
                let last = self.expect("-").and_then(|()| self.single()).map_err(|_| how())?;
                let ends = [part, last].map(|end| match end.tag {
                    Tag::Number(digit, 0) => digit.to_string(),
                    _ => end.name().unwrap_or_default().into(),
                });
                match (ends[0].as_bytes(), ends[1].as_bytes()) {
                    (&[a], &[z]) if a <= z && (a..=z).all(|c| c.is_ascii_alphanumeric()) => {}
                    _ => return Err(how()),
                }
                part = Tag::Span.of(ends.map(Tree::text));
            }
            args.push(part);
            self.eat(",");
        }
        Ok(Tag::Is(Property::ConsistsOf).of(args))
    }

    /// What follows `is` or `are`.
    fn property(&mut self, subject: Tree) -> Parsed<Tree> {
        let _ = self.eat("a") || self.eat("an");
        let property = if let Some(property) = self.eat_one_of(PROPERTIES) {
            property
        } else if self.eat("padded to") {
            Property::Padded { digits: self.amount(36, "digit")? }
        } else if self.eat("decimal with") || self.eat("decimals with") {
            let exactly = self.eat("exactly");
            if !exactly {
                self.expect("at most")?;
            }
            Property::Decimal { places: self.amount(MOST_PLACES, "place")?, exactly }
        } else {
            Property::Graph(self.shape()?)
        };
        let has_span = matches!(property, Property::Permutation | Property::Graph(_));
        let args = if has_span { vec![subject, self.span()?] } else { vec![subject] };
        Ok(Tag::Is(property).of(args))
    }

    /// `3 places`
    fn amount(&mut self, most: u32, unit: &str) -> Parsed<u32> {
        let amount = self.single()?.tag;
        let has_unit = self.eat(unit) || self.eat(&format!("{unit}s"));
        match amount {
            Tag::Number(amount @ 1.., 0) if amount <= most.into() && has_unit => Ok(amount as u32),
            _ => Err(tr!("expected 1 to {most} `{unit}s`", "1〜{most} と `{unit}s` が必要です")),
        }
    }

    fn shape(&mut self) -> Parsed<Shape> {
        let mut shape = Shape::default();
        while let Some((_, flag)) = adjectives(&mut shape).into_iter().find(|it| self.eat(it.0)) {
            *flag = true;
        }
        shape.tree = self.eat("tree");
        if !shape.tree && !self.eat("graph") {
            return Err(self.expected(pick(
                "even, odd, prime, distinct, a word, a decimal, a permutation, a tree or a graph",
                "even、odd、prime、distinct、a word、a decimal、a permutation、a tree、a graph のどれか",
            )));
        }
        self.expect("on").map(|()| shape)
    }

    fn span(&mut self) -> Parsed<Tree> {
        let first = self.formula()?;
        if !self.eat(DOTS) {
            return Err(self.expected(pick("a range such as 1..N", "1..N のような範囲")));
        }
        Ok(Tag::Span.of([first, self.formula()?]))
    }

    /// What follows `{`.
    fn set(&mut self) -> Parsed<Tree> {
        let members = self.list()?;
        self.expect("}").map(|()| Tag::Set.of(members.items()))
    }

    fn list(&mut self) -> Parsed<Tree> {
        let mut items = vec![self.formula()?];
        while self.eat(",") {
            items.push(self.formula()?);
        }
        Ok(Tag::List.joining(items))
    }

    fn formula(&mut self) -> Parsed<Tree> {
        let mut sum = self.product()?;
        while let Some(op) = self.eat_one_of(SUM_SIGNS) {
            sum = Tag::Op(op).of([sum, self.product()?]);
        }
        Ok(sum)
    }

    fn product(&mut self) -> Parsed<Tree> {
        let mut product = self.nested(Parser::power)?;
        loop {
            // As in `2N` and `N(N-1)`.
            let is_implied = self.touches()
                && self.peek().starts_with(|c: char| c == '(' || c.is_ascii_alphabetic());
            let op = self.eat_one_of(PRODUCT_SIGNS).or(is_implied.then_some(Op::Mul));
            let Some(op) = op else { return Ok(product) };
            product = Tag::Op(op).of([product, self.nested(Parser::power)?]);
        }
    }

    fn power(&mut self) -> Parsed<Tree> {
        if self.eat("-") {
            return Ok(Tag::Negate.of([self.nested(Parser::power)?]));
        }
        let base = self.atom()?;
        Ok(if self.eat("^") { base.with(Op::Pow, &self.nested(Parser::power)?) } else { base })
    }

    fn atom(&mut self) -> Parsed<Tree> {
        if self.eat("(") {
            let inner = self.nested(Parser::either)?;
            self.expect(")")?;
            return Ok(if inner.tag == Tag::List { Tag::Tuple.of(inner.args) } else { inner });
        } else if self.eat("{") {
            return Ok(Tag::Set.joining(self.nested(Parser::set)?.args));
        } else if self.eat("|") {
            let inner = self.formula()?;
            return self.expect("|").map(|()| Tag::Bars.of([inner]));
        } else if self.eat(DOTS) {
            return Ok(Tag::Dots.alone());
        }
        let mut atom = self.single()?;
        let Some(name) = atom.name() else { return Ok(atom) };
        let function = FUNCTIONS.iter().find(|entry| entry.0 == name).map(|entry| entry.1);
        let fold = FOLDS.iter().find(|entry| entry.0 == name).map(|entry| entry.1);
        if (function.is_some() || fold.is_some()) && self.eat("(") {
            return self.call(name, function, fold);
        }
        if self.eat("_") {
            let group =
                if self.sees("(") || self.sees("{") { self.atom()? } else { self.single()? };
            let is_several = matches!(group.tag, Tag::Tuple | Tag::Set);
            atom.args = if is_several { group.args } else { vec![group] };
        }
        Ok(atom)
    }

    /// What follows `min(` or `sum(`.
    fn call(&mut self, name: &str, function: Option<Op>, fold: Option<Fold>) -> Parsed<Tree> {
        let mut args = vec![self.nested(Parser::either)?];
        while let Some(clause) = self.eat_one_of(&[("for", Tag::For), ("if", Tag::Where)]) {
            args.push(clause.of([self.nested(Parser::condition)?]));
        }
        args.extend(self.eat("so far").then(|| Tag::SoFar.alone()));
        self.expect(")")?;
        let needs_a_condition = matches!(fold, Some(Fold::All | Fold::Any | Fold::Count));
        let fits = args[0].is_condition() || !needs_a_condition;
        match (function, fold, args[0].items().len(), args.len()) {
            (Some(op), _, 2.., 1) => Ok(Tag::Op(op).of(args[0].items())),
            (_, Some(Fold::Count), 2, 1) => Ok(Tag::Fold(Fold::Count).of(args)),
            (_, Some(fold), 1, _) if fits => Ok(Tag::Fold(fold).of(args)),
            (Some(_), ..) => Err(as_in(&format!("{name}(A, B)"))),
            _ if needs_a_condition => Err(as_in(&format!("{name}(A_i > 0)"))),
            _ => Err(as_in(&format!("{name}(A_i)"))),
        }
    }

    /// One number, quoted text or name.
    fn single(&mut self) -> Parsed<Tree> {
        let is_sign = self.peek().starts_with(|c: char| !c.is_alphabetic());
        let token = self.tokens.pop_if(|_| !is_sign).map(|(token, _)| token.alone());
        token.ok_or_else(|| self.expected(pick("a name or a number", "変数か数")))
    }
}
