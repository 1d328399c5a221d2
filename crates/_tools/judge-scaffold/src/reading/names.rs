//! The statement's names, as identifiers that are legal and hide nothing that a solution needs.

use judge_runner::Language;

/// Each list ends with the names that the written code has for itself.
const RUST: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield  kind line lines";
const PYTHON: &str = "False None True and as assert async await break class continue def del elif \
    else except finally for from global if import in is lambda nonlocal not or pass raise return \
    try while with yield  abs all any ascii bin bool bytes callable chr compile complex dict dir \
    divmod enumerate eval exec exit filter float format hash help hex id input int iter len list \
    map max min next object oct open ord pow print property quit range repr reversed round set \
    slice sorted str sum super tuple type vars zip  kind sys words";
const CPP: &str = "alignas alignof and asm auto bitand bitor bool break case catch char class \
    compl concept const constexpr continue decltype default delete do double else enum explicit \
    export extern false float for friend goto if inline int long mutable namespace new noexcept \
    not nullptr operator or private protected public register requires return short signed sizeof \
    static struct switch template this throw true try typedef typeid typename typeof union \
    unsigned using virtual void volatile while xor  abs array cerr cin count cout deque endl find \
    getline ios list llround main map max min pair pow queue reverse set size sort stack std \
    string swap tuple vector ws  assert errno i386 linux stderr stdin stdout unix EDOM EIO EOF NAN \
    F_OK L_SET M_E M_PI R_OK W_OK X_OK  kind nth";

/// The variables that are in scope.
pub(super) struct Names {
    language: Language,
    pub taken: Vec<String>,
}

impl Names {
    pub fn new(language: Language) -> Self {
        Names { language, taken: Vec::new() }
    }

    /// Brings a variable into scope. If another has its name, it gets a number.
    pub fn add(&mut self, name: &str) -> String {
        let name = self.spelling(name);
        let numbered = (2..).map(|nth| format!("{name}{nth}"));
        let mut candidates = std::iter::once(name.clone()).chain(numbered);
        let free = candidates.find(|candidate| !self.taken.contains(candidate)).unwrap_or_default();
        self.taken.push(free.clone());
        free
    }

    /// Rust's names are in lower case. Python's and C++'s keep the statement's case.
    pub fn spelling(&self, name: &str) -> String {
        let mut name = identifier(name);
        let is_reserved = |list: &str, name: &str| list.split(' ').any(|word| word == name);
        let is_reserved = match self.language {
            Language::Rust => {
                name.make_ascii_lowercase();
                is_reserved(RUST, &name)
            }
            Language::Python => is_reserved(PYTHON, &name),
            Language::Cpp => {
                if may_be_a_macro(&name) {
                    name.make_ascii_lowercase();
                }
                is_reserved(CPP, &name)
            }
        };
        name.extend(is_reserved.then_some('_'));
        name
    }
}

/// The standard headers define over a thousand names like `NULL` and `INT_MAX`.
fn may_be_a_macro(name: &str) -> bool {
    name.bytes().filter(u8::is_ascii_uppercase).count() >= 4
}

/// Only letters, digits and single underscores, with a letter first.
pub(super) fn identifier(name: &str) -> String {
    let name = name.replace('\'', "_prime");
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let name = words.collect::<Vec<_>>().join("_");
    if name.starts_with(|c: char| c.is_ascii_alphabetic()) { name } else { format!("x{name}") }
}
