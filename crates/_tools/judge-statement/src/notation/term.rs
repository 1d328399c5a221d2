//! Formulas that stand for a number or a word.

use std::rc::Rc;

/// A variable of the format.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Name {
    /// Its place among the variables. A query may use the text of a row's name again.
    pub id: usize,
    pub text: Rc<str>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Term {
    Integer(i128),
    Decimal(String),
    Text(String),
    /// A letter that runs over subscripts.
    Index(char),
    /// A variable and its subscripts.
    Name(Name, Vec<Term>),
    /// The name of the repeated part, such as `query`. Its value is the kind of query.
    Part(String),
    Apply(Function, Vec<Term>),
    Dots,
    /// A subscript of the format that is not understood. The trial on the samples says why.
    Unread(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Function {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Negate,
    Absolute,
    Length,
    Floor,
    Ceiling,
    Min,
    Max,
    Gcd,
    /// Over the elements of one test case, or over the cases.
    Sum,
    /// Over the elements of all test cases.
    Total,
    /// Over one row of a table at a time.
    RowSum,
    Product,
    /// How often the second argument appears in the first.
    Count,
    Tuple,
    Set,
}

/// The integers from `first` to `last`, both included.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Span {
    pub first: Term,
    pub last: Term,
}

impl Function {
    pub fn of(self, arguments: impl Into<Vec<Term>>) -> Term {
        Term::Apply(self, arguments.into())
    }
}

impl Term {
    /// The arguments, if the term applies this function.
    pub fn arguments(&self, function: Function) -> Option<&[Term]> {
        match self {
            Self::Apply(applied, arguments) if *applied == function => Some(arguments),
            _ => None,
        }
    }

    /// What is inside the brackets of a tuple or a set, or else the term alone.
    pub fn members(&self) -> &[Term] {
        let listed = self.arguments(Function::Tuple).or(self.arguments(Function::Set));
        listed.unwrap_or(std::slice::from_ref(self))
    }

    /// The subscripts or the arguments.
    pub fn children(&self) -> &[Term] {
        match self {
            Self::Name(_, children) | Self::Apply(_, children) => children,
            _ => &[],
        }
    }

    pub fn name(&self) -> Option<&Name> {
        if let Self::Name(name, _) = self { Some(name) } else { None }
    }

    pub fn letter(&self) -> Option<char> {
        if let Self::Index(letter) = self { Some(*letter) } else { None }
    }

    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    pub fn is_text(&self) -> bool {
        matches!(self, Self::Text(_))
    }

    /// The term and everything in it.
    pub fn parts(&self) -> Vec<&Term> {
        [self].into_iter().chain(self.children().iter().flat_map(Self::parts)).collect()
    }

    pub fn letters(&self) -> Vec<char> {
        self.parts().into_iter().filter_map(Self::letter).collect()
    }

    pub fn has_dots(&self) -> bool {
        self.parts().contains(&&Self::Dots)
    }

    pub fn mentions(&self, name: &Name) -> bool {
        self.parts().iter().any(|part| part.name() == Some(name))
    }

    /// Whether it is a name whose subscripts, if any, are different letters: `N` or `A_{i,j}`.
    pub fn is_general(&self) -> bool {
        let Self::Name(_, subscripts) = self else { return false };
        let is_new_letter = |(nth, subscript): (usize, &Term)| {
            subscript.letter().is_some() && !subscripts[..nth].contains(subscript)
        };
        subscripts.iter().enumerate().all(is_new_letter)
    }

    /// Whether it is `A_i` or `A_{i,j}`.
    pub fn is_every_element(&self) -> bool {
        self.is_general() && !self.children().is_empty()
    }

    /// The same term with other children.
    pub fn with_children(&self, children: Vec<Term>) -> Term {
        match self {
            Self::Name(name, _) => Self::Name(name.clone(), children),
            Self::Apply(function, _) => function.of(children),
            _ => self.clone(),
        }
    }

    /// Replaces the outermost parts for which `change` gives something.
    pub fn replace(&self, change: &impl Fn(&Term) -> Option<Term>) -> Term {
        change(self).unwrap_or_else(|| {
            self.with_children(self.children().iter().map(|child| child.replace(change)).collect())
        })
    }

    /// Adds a number, so that `N-1` plus 1 is `N`.
    pub fn plus(&self, more: i128) -> Term {
        let (base, offset) = match (self, self.children()) {
            (Self::Integer(value), _) => return Self::Integer(value.saturating_add(more)),
            (Self::Apply(Function::Add, _), [base, Self::Integer(added)]) => (base, *added),
            (Self::Apply(Function::Subtract, _), [base, Self::Integer(taken)]) => {
                (base, taken.saturating_neg())
            }
            _ => (self, 0),
        };
        match offset.saturating_add(more) {
            0 => base.clone(),
            added @ 1.. => Function::Add.of([base.clone(), Self::Integer(added)]),
            taken => Function::Subtract.of([base.clone(), Self::Integer(taken.saturating_neg())]),
        }
    }

    /// Its value, if it is made of numbers and fits.
    pub fn value(&self) -> Option<i128> {
        let values: Vec<_> = self.children().iter().map(Self::value).collect::<Option<_>>()?;
        match (self, &values[..]) {
            (Self::Integer(value), _) => Some(*value),
            (Self::Apply(Function::Negate, _), [a]) => a.checked_neg(),
            (Self::Apply(Function::Add, _), [a, b]) => a.checked_add(*b),
            (Self::Apply(Function::Subtract, _), [a, b]) => a.checked_sub(*b),
            (Self::Apply(Function::Multiply, _), [a, b]) => a.checked_mul(*b),
            (Self::Apply(Function::Power, _), [a, b]) => a.checked_pow((*b).try_into().ok()?),
            _ => None,
        }
    }
}

impl Span {
    pub fn new(first: Term, last: Term) -> Self {
        Self { first, last }
    }

    /// How many integers it has, if it starts at a number.
    pub fn count(&self) -> Option<Term> {
        Some(self.last.plus(1_i128.checked_sub(self.first.value()?)?))
    }

    /// `1, 2, ..., N` or `1, 2, 3`.
    pub fn counted(list: &[Term]) -> Option<Self> {
        let [first, .., last] = list else { return None };
        let counts = |(term, nth): &(&Term, i128)| **term == first.plus(*nth);
        let counted = list.iter().zip(0..).take_while(counts).count();
        let rest_is_dots = list.get(counted).is_none_or(|next| *next == Term::Dots);
        (rest_is_dots && *last != Term::Dots && !first.is_text())
            .then(|| Self::new(first.clone(), last.clone()))
    }
}
