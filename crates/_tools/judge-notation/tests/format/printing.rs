use crate::examples::folds::EXAMPLES;
use crate::examples::validators::ALL;
use crate::examples::{forms, lines, source};
use fastrand::Rng;
use judge_notation::{Fold, Format, Op, Property, Relation, Shape, Tag, Tree, parse, print};

/// Makes trees that need not mean anything. `depth` bounds how deep they nest.
struct Trees(Rng);

impl Trees {
    fn one_of<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.0.usize(..items.len())].clone()
    }

    fn several(
        &mut self,
        least: usize,
        depth: u32,
        make: fn(&mut Trees, u32) -> Tree,
    ) -> Vec<Tree> {
        (0..self.0.usize(least..=least + 1)).map(|_| make(self, depth)).collect()
    }

    fn formula(&mut self, depth: u32) -> Tree {
        let name = Tag::Name(self.one_of(&["N", "A", "i", "sx", "L'"]).into());
        let inner = depth.saturating_sub(1);
        match self.0.u8(..if depth == 0 { 3 } else { 12 }) {
            0 => {
                Tag::Number(self.one_of(&[0, 7, 100, 998_244_353]), self.one_of(&[0, 0, 2])).alone()
            }
            1 => Tree::text(self.one_of(&["#", "Yes", "'", "\""])),
            2 => name.alone(),
            3 => name.of(self.several(1, inner, Trees::formula)),
            4 => self.one_of(&[Tag::Negate, Tag::Bars]).of([self.formula(inner)]),
            5 => Tag::Op(self.one_of(&[Op::Min, Op::Max, Op::Gcd, Op::Xor])).of(self.several(
                2,
                inner,
                Trees::formula,
            )),
            6 => self.fold(
                &[Fold::Sum, Fold::Total, Fold::Product, Fold::Xor],
                inner,
                Trees::formula,
            ),
            7 => self.fold(&[Fold::Count], inner, Trees::condition),
            _ => {
                let op = self.one_of(&[Op::Add, Op::Sub, Op::Mul, Op::Div, Op::Rem, Op::Pow]);
                self.formula(inner).with(op, &self.formula(inner))
            }
        }
    }

    fn fold(&mut self, folds: &[Fold], depth: u32, body: fn(&mut Trees, u32) -> Tree) -> Tree {
        let mut args = vec![body(self, depth)];
        for clause in [Tag::For, Tag::Where] {
            args.extend(self.0.bool().then(|| clause.of([self.condition(0)])));
        }
        args.extend(self.0.bool().then(|| Tag::SoFar.alone()));
        Tag::Fold(self.one_of(folds)).of(args)
    }

    fn side(&mut self, depth: u32) -> Tree {
        match self.0.u8(..8) {
            0 => self.one_of(&[Tag::List, Tag::Tuple, Tag::Set]).of(self.several(
                2,
                0,
                Trees::formula,
            )),
            _ => self.formula(depth),
        }
    }

    fn span(&mut self) -> Tree {
        Tag::Span.of([self.formula(1), self.formula(1)])
    }

    fn relation(&mut self) -> Relation {
        use Relation::{AtLeast, AtMost, Differs, Equal, Greater, Less};
        self.one_of(&[Less, AtMost, Equal, Differs, AtLeast, Greater])
    }

    fn condition(&mut self, depth: u32) -> Tree {
        let inner = depth.saturating_sub(1);
        match self.0.u8(..if depth == 0 { 5 } else { 9 }) {
            0 => Tag::In.of([self.side(inner), self.span()]),
            1 => Tag::In.of([self.side(inner), Tag::Set.of(self.several(1, 0, Trees::formula))]),
            2 => Tag::Is(self.one_of(&[Property::Even, Property::Prime])).of([self.side(inner)]),
            3 | 4 => {
                let sides = self.several(2, depth, Trees::side);
                Tag::Chain(sides[1..].iter().map(|_| self.relation()).collect()).of(sides)
            }
            5 | 6 => self.one_of(&[Tag::And, Tag::Or]).of(self.several(2, inner, Trees::condition)),
            7 => Tag::Not.of([self.condition(inner)]),
            _ => self.fold(&[Fold::All, Fold::Any], inner, Trees::condition),
        }
    }

    fn constraint(&mut self) -> Tree {
        let [simple, connected, acyclic, directed, tree] = [(); 5].map(|()| self.0.bool());
        let graph = Property::Graph(Shape { simple, connected, acyclic, directed, tree });
        let claim = match self.0.u8(..8) {
            0 => Tag::Is(self.one_of(&[graph, Property::Permutation]))
                .of([self.side(0), self.span()]),
            1 => Tag::Is(self.one_of(&[Property::Distinct, Property::AllDistinct, Property::Word]))
                .of([self.side(0)]),
            2 => Tag::Appears(Relation::AtLeast).of([self.span(), self.formula(1), self.side(0)]),
            _ => self.condition(2),
        };
        match self.0.u8(..6) {
            0 => Tag::If.of([claim, self.condition(1)]),
            1 => Tag::InEachRow.of([claim]),
            _ => claim,
        }
    }
}

#[test]
fn a_random_tree_is_printed_as_text_that_parses_to_it() {
    let mut trees = Trees(Rng::with_seed(25));
    for _ in 0..5000 {
        let tree = trees.constraint();
        assert_eq!(Tree::parse(&tree.to_string()).as_ref(), Ok(&tree), "{tree}");
    }
}

#[test]
fn a_printed_format_has_the_same_trees() {
    let short = forms::all().map(|case| case.0.to_owned());
    let short = short.chain(EXAMPLES.iter().map(|example| example.formats(9)[1].clone()));
    for text in short.map(|text| lines(&text)).chain(ALL.iter().map(|(name, _)| source(name))) {
        let trees = parse(&text).unwrap();
        assert_eq!(parse(&print(&trees)).as_ref(), Ok(&trees), "{text}");
        assert!(Format::new(&trees).is_ok(), "{text}");
    }
}
