//! How each language spells the steps.

use itertools::Itertools;

use super::spelling::{
    Array, Assignment, ChoiceSpelling, LineSpelling, Lists, Spelling, Tuples, fill,
};
use super::steps::{Needs, Type, fits};

/// What a Rust program may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crates {
    /// The crates of this workspace.
    Workspace,
    /// Those that AtCoder has.
    Atcoder,
    /// Only the standard library.
    None,
}

/// `None` for a language that the user has added.
pub(super) fn spelling(language: &str, crates: Crates, needs: Needs) -> Option<Spelling> {
    Some(match language {
        "rust" => rust(crates, needs),
        "python" => python(needs),
        "ruby" => ruby(needs),
        "javascript" => javascript(needs),
        "cpp" => cpp(),
        "java" => java(),
        _ => return None,
    })
}

/// A larger number gets 64 bits even if it fits in 32, because a sum of a few would not.
const MOST_IN_AN_INT: i128 = 1_000_000;
/// JavaScript's `Number.MAX_SAFE_INTEGER`.
const MOST_IN_A_NUMBER: i128 = (1 << 53) - 1;
/// A longer `input!` has a line for each value.
const MOST_ON_A_LINE: usize = 80;

/// What most languages have in common. Each table says where it differs.
const USUAL: Spelling = Spelling {
    program: "",
    comment: "//",
    heading: None,
    imports: &[],
    setup: "",
    is_lowered: |_| false,
    reserved: "",
    divide: "{a} / {b}",
    word: "",
    value: |_| ("", "{word}"),
    store: |run| one_a_line("{target} = {value}", run),
    skip: "{word};",
    lines: None,
    lists: Lists::Tuples(RUST_TUPLES),
    indexed_loop: "for (int {index} = 0; {index} < {count}; {index}++) {\n    {body}\n}",
    plain_loop: None,
    choice: ChoiceSpelling {
        whole: "{arms}",
        arm: "if ({kind} == {label}) {\n    {body}\n}",
        between_arms: " else ",
        as_text: "{kind}",
        nothing: "",
    },
};

fn rust(crates: Crates, needs: Needs) -> Spelling {
    let with_proconio = Spelling {
        program: match crates {
            Crates::Workspace => {
                "fn main() {\n    solver_cli::start!();\n    {read}\n    todo!()\n}"
            }
            _ => "fn main() {\n    {read}\n    todo!()\n}",
        },
        heading: Some("//!"),
        imports: &[("input!", "use proconio::input;"), ("Chars", "use proconio::marker::Chars;")],
        is_lowered: |_| true,
        reserved: "abstract as async await become box break const continue crate do dyn else enum \
            extern false final fn for gen if impl in let loop macro match mod move mut override \
            priv pub ref return self static struct super trait true try type typeof unsafe \
            unsized use virtual where while yield  next until",
        value: |holds| (rust_type(holds), "{type}"),
        store: |run| {
            let fields = run.iter().map(|each| format!("{}: {}", each.target, each.value));
            let short = format!("input! {{ {} }}", fields.clone().join(", "));
            if short.len() <= MOST_ON_A_LINE && (run.len() == 1 || !short.contains('[')) {
                return short;
            }
            format!("input! {{\n{}}}", fields.map(|field| format!("    {field},\n")).join(""))
        },
        skip: "input! { _: String }",
        indexed_loop: "for {index} in 0..{count} {\n    {body}\n}",
        plain_loop: Some("for _ in 0..{count} {\n    {body}\n}"),
        choice: ChoiceSpelling {
            whole: "match {kind} {\n    {arms}\n    _ => unreachable!(),\n}",
            arm: "{label} => {\n    {body}\n}",
            between_arms: "\n",
            as_text: "{kind}.as_str()",
            nothing: "",
        },
        ..USUAL
    };
    // proconio would cut a line of text at its spaces.
    if crates != Crates::None && !needs.text {
        return with_proconio;
    }
    let (setup, word) = if needs.text {
        (RUST_TEXT_SETUP, "until(char::is_whitespace)")
    } else {
        (RUST_WORD_SETUP, "next()")
    };
    let collect = "(0..{count}).map(|_| {round}).collect::<Vec<_>>()";
    Spelling {
        setup,
        word,
        value: |holds| match holds {
            Type::Text => ("", "until(char::is_control).to_owned()"),
            Type::Letters => ("", "{word}.chars().collect::<Vec<_>>()"),
            Type::Word => ("", "{word}.to_owned()"),
            _ => (rust_type(holds), "{word}.parse::<{type}>().unwrap()"),
        },
        store: |run| one_a_line("let {target} = {value};", run),
        skip: USUAL.skip,
        lists: Lists::Tuples(Tuples { collect, ..RUST_TUPLES }),
        ..with_proconio
    }
}

const RUST_TUPLES: Tuples = Tuples {
    tuple: "({values})",
    column: ".{nth}",
    collect: "[{round}; {count}]",
    empty: "let mut {name} = Vec::new();",
    push: "{name}.push({round});",
};
const RUST_WORD_SETUP: &str = "\
let input = std::io::read_to_string(std::io::stdin()).unwrap();
let mut words = input.split_whitespace();
let mut next = || words.next().unwrap();";
const RUST_TEXT_SETUP: &str = "\
let input = std::io::read_to_string(std::io::stdin()).unwrap();
let mut rest = input.as_str();
let mut until = |is_end: fn(char) -> bool| {
    let text = rest.trim_start();
    let end = text.find(is_end).unwrap_or(text.len());
    rest = &text[end..];
    &text[..end]
};";

fn rust_type(holds: &Type) -> &'static str {
    match holds {
        Type::Count => "usize",
        Type::Integer(range) if fits::<u32>(range) => "usize",
        Type::Integer(range) if fits::<u64>(range) => "u64",
        Type::Integer(range) if fits::<i64>(range) => "i64",
        Type::Integer(_) => "i128",
        Type::Decimal => "f64",
        Type::Character => "char",
        Type::Letters => "Chars",
        Type::Word | Type::Text => "String",
    }
}

fn python(needs: Needs) -> Spelling {
    // `readline` is faster, and does not fail where an empty last line is missing.
    let (setup, trim) = if needs.many_lines || needs.empty_row {
        ("input = sys.stdin.readline", "{line}.rstrip()")
    } else {
        ("", "{line}")
    };
    Spelling {
        program: "{read}\n\n# {solve}\nraise NotImplementedError",
        comment: "#",
        imports: &[("sys.", "import sys")],
        setup,
        reserved: "False None True and as assert async await break class continue def del elif \
            else except finally for from global if import in is lambda nonlocal not or pass raise \
            return try while with yield  abs all any ascii bin bool bytes callable chr compile \
            complex dict dir divmod enumerate eval exec exit filter float format hash help hex id \
            input int iter len list map max min next object oct open ord pow print property quit \
            range repr reversed round set slice sorted str sum super tuple type vars zip  sys words",
        divide: "{a} // {b}",
        word: "next(words)",
        value: |holds| match holds {
            Type::Count | Type::Integer(_) => ("int", "int({word})"),
            Type::Decimal => ("float", "float({word})"),
            _ => ("", "{word}"),
        },
        skip: "{word}",
        lines: Some(LineSpelling {
            read: "input()",
            trim,
            split: "input().split()",
            parse_each: "map({parser}, {words})",
            to_list: "list({values})",
            to_tuple: "tuple({values})",
            iterate: "words = iter({words})",
        }),
        lists: Lists::Tuples(Tuples {
            tuple: "({values})",
            column: "[{nth}]",
            collect: "[{round} for _ in range({count})]",
            empty: "{name} = []",
            push: "{name}.append({round})",
        }),
        indexed_loop: "for {index} in range({count}):\n    {body}",
        plain_loop: Some("for _ in range({count}):\n    {body}"),
        choice: ChoiceSpelling {
            arm: "if {kind} == {label}:\n    {body}",
            between_arms: "\nel",
            nothing: "pass",
            ..USUAL.choice
        },
        ..USUAL
    }
}

fn ruby(needs: Needs) -> Spelling {
    Spelling {
        program: "{read}\n\n# {solve}\nraise NotImplementedError",
        comment: "#",
        // A name that starts with a capital is a constant.
        is_lowered: |_| true,
        reserved: "alias and begin break case class def do else elsif end ensure false for if in \
            module next nil not or redo rescue retry return self super then true undef unless \
            until when while yield  gets loop print puts raise  words",
        word: "words.shift",
        value: |holds| match holds {
            Type::Count | Type::Integer(_) => ("to_i", "{word}.to_i"),
            Type::Decimal => ("to_f", "{word}.to_f"),
            _ => ("", "{word}"),
        },
        skip: "{word}",
        lines: Some(LineSpelling {
            read: "gets",
            trim: "{line}.chomp",
            // An empty last line may be missing.
            split: if needs.empty_row { "gets.to_s.split" } else { "gets.split" },
            parse_each: "{words}.map(&:{parser})",
            to_list: "{values}",
            to_tuple: "{values}",
            iterate: "words = {words}",
        }),
        lists: Lists::Tuples(Tuples {
            tuple: "[{values}]",
            column: "[{nth}]",
            collect: "Array.new({count}) { {round} }",
            empty: "{name} = []",
            push: "{name} << {round}",
        }),
        indexed_loop: "{factor}.times do |{index}|\n  {body}\nend",
        plain_loop: Some("{factor}.times do\n  {body}\nend"),
        choice: ChoiceSpelling {
            whole: "case {kind}\n{arms}\nend",
            arm: "when {label}\n  {body}",
            between_arms: "\n",
            ..USUAL.choice
        },
        ..USUAL
    }
}

fn javascript(needs: Needs) -> Spelling {
    Spelling {
        program: "{read}\n\n// {solve}\nthrow new Error(\"not yet implemented\");",
        setup: if needs.text { JAVASCRIPT_TEXT_SETUP } else { JAVASCRIPT_WORD_SETUP },
        reserved: "arguments await break case catch class const continue debugger default delete \
            do else enum eval export extends false finally for function if implements import in \
            instanceof interface let new null package private protected public return static \
            super switch this throw true try typeof undefined var void while with yield  Array \
            BigInt Error Infinity Map Math NaN Number Set String console exports module process \
            require  input next offset words",
        divide: "Math.floor({a} / {b})",
        word: "next()",
        value: |holds| match holds {
            Type::Integer(_) if !holds.is_within(MOST_IN_A_NUMBER) => ("", "BigInt({word})"),
            Type::Count | Type::Integer(_) | Type::Decimal => ("", "Number({word})"),
            Type::Text => ("", r"next(/\S.*/g)"),
            _ => ("", "{word}"),
        },
        store: |run| one_a_line("const {target} = {value};", run),
        lists: Lists::Tuples(Tuples {
            tuple: "[{values}]",
            column: "[{nth}]",
            collect: "Array.from({ length: {count} }, () => {round})",
            empty: "const {name} = [];",
            push: "{name}.push({round});",
        }),
        indexed_loop: "for (let {index} = 0; {index} < {count}; {index}++) {\n  {body}\n}",
        choice: ChoiceSpelling { arm: "if ({kind} === {label}) {\n  {body}\n}", ..USUAL.choice },
        ..USUAL
    }
}

const JAVASCRIPT_WORD_SETUP: &str = r#"const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).values();
const next = () => words.next().value;"#;
const JAVASCRIPT_TEXT_SETUP: &str = r#"const input = require("fs").readFileSync(0, "utf8");
let offset = 0;
function next(pattern = /\S+/g) {
  pattern.lastIndex = offset;
  const [found] = pattern.exec(input) ?? [""];
  offset = pattern.lastIndex;
  return found;
}"#;

macro_rules! cpp_program {
    ($($header:literal)*) => {
        concat!($("#include <", $header, ">\n",)* r#"using namespace std;

int main() {
    {read}

    // {solve}
    cerr << "not yet implemented\n";
    return 1;
}"#)
    };
}

fn cpp() -> Spelling {
    Spelling {
        // Contestants include all of the library at once. Apple's compiler has no header for that.
        program: if cfg!(target_os = "macos") {
            cpp_program!("algorithm" "cmath" "iostream" "map" "numeric" "queue" "set" "string" "vector")
        } else {
            cpp_program!("bits/stdc++.h")
        },
        setup: "ios::sync_with_stdio(false);\ncin.tie(nullptr);",
        // The standard headers define over a thousand names like `NULL` and `INT_MAX`.
        is_lowered: |name| name.bytes().filter(u8::is_ascii_uppercase).count() >= 4,
        reserved: "alignas alignof and asm auto bitand bitor bool break case catch char class \
            compl concept const constexpr continue decltype default delete do double else enum \
            explicit export extern false float for friend goto if inline int long mutable \
            namespace new noexcept not nullptr operator or private protected public register \
            requires return short signed sizeof static struct switch template this throw true try \
            typedef typeid typename typeof union unsigned using virtual void volatile while xor  \
            abs array cerr cin count cout deque endl find getline ios list main map max \
            min pair pow queue reverse set size sort stack std string swap tuple vector ws  \
            assert errno i386 linux stderr stdin stdout unix EDOM EIO EOF NAN F_OK L_SET M_E M_PI \
            R_OK W_OK X_OK",
        value: |holds| match holds {
            _ if holds.is_within(MOST_IN_AN_INT) => ("int", ""),
            Type::Integer(range) if fits::<i64>(range) => ("long long", ""),
            Type::Integer(range) if fits::<u64>(range) => ("unsigned long long", ""),
            Type::Decimal => ("double", ""),
            Type::Character => ("char", ""),
            Type::Text => ("string", "getline"),
            // `cin` reads no wider number.
            _ => ("string", ""),
        },
        store: read_with_cin,
        skip: "(cin >> ws).ignore({length});",
        lists: Lists::Arrays(|&Array { name, subscripts, element, dimensions, count }| {
            let (open, close) = ("vector<".repeat(dimensions), ">".repeat(dimensions));
            match subscripts {
                "" => format!("{open}{element}{close} {name}({count});"),
                _ => format!("{name}{subscripts}.resize({count});"),
            }
        }),
        ..USUAL
    }
}

/// Neighbours of one type share a declaration, and words share a `cin`.
fn read_with_cin(run: &[Assignment]) -> String {
    let targets = |run: &[Assignment], joint| run.iter().map(|each| &each.target).join(joint);
    let declarations = (run.chunk_by(|a, b| a.declared == b.declared))
        .filter_map(|alike| Some(format!("{} {};", alike[0].declared?, targets(alike, ", "))));
    let are_words = |a: &Assignment, b: &Assignment| a.value.is_empty() && b.value.is_empty();
    let reads = run.chunk_by(are_words).map(|alike| match &*alike[0].value {
        "" => format!("cin >> {};", targets(alike, " >> ")),
        function => format!("{function}(cin >> ws, {});", alike[0].target),
    });
    declarations.chain(reads).join("\n")
}

fn java() -> Spelling {
    Spelling {
        program: "\
import java.util.*;

public class Main {
    public static void main(String[] args) {
        {read}

        // {solve}
        throw new UnsupportedOperationException(\"not yet implemented\");
    }
}",
        setup: "Scanner sc = new Scanner(System.in);",
        reserved: "abstract assert boolean break byte case catch char class const continue default \
            do double else enum extends false final finally float for goto if implements import \
            instanceof int interface long native new null package private protected public return \
            short static strictfp super switch synchronized this throw throws transient true try \
            var void volatile while yield  Double Integer Long Main Math String System java  args sc",
        word: "sc.next()",
        // `nextInt` and its like take twice as long, and depend on the locale.
        value: |holds| match holds {
            _ if holds.is_within(MOST_IN_AN_INT) => ("int", "Integer.parseInt({word})"),
            Type::Integer(range) if fits::<i64>(range) => ("long", "Long.parseLong({word})"),
            Type::Integer(_) => ("java.math.BigInteger", "new {type}({word})"),
            Type::Decimal => ("double", "Double.parseDouble({word})"),
            Type::Character => ("char", "{word}.charAt(0)"),
            Type::Text => ("String", r#"sc.skip("\\s*").nextLine()"#),
            _ => ("String", "{word}"),
        },
        store: |run| one_a_line("{declared}{target} = {value};", run),
        lists: Lists::Arrays(|&Array { name, subscripts, element, dimensions, count }| {
            let inner = "[]".repeat(dimensions - 1);
            match subscripts {
                "" => format!("{element}[]{inner} {name} = new {element}[{count}]{inner};"),
                _ => format!("{name}{subscripts} = new {element}[{count}]{inner};"),
            }
        }),
        choice: ChoiceSpelling {
            whole: "switch ({kind}) {\n    {arms}\n}",
            arm: "case {label} -> {\n    {body}\n}",
            between_arms: "\n",
            ..USUAL.choice
        },
        ..USUAL
    }
}

fn one_a_line(statement: &str, run: &[Assignment]) -> String {
    let line = |Assignment { target, declared, value }: &Assignment| {
        let declared = declared.map(|name| format!("{name} ")).unwrap_or_default();
        fill!(statement, declared, target, value)
    };
    run.iter().map(line).join("\n")
}
