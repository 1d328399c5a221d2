//! Every language reads the same values, whatever shape the format has.

use std::fs;
use std::process::Command;

use crate::scratch::Scratch;
use expect_test::expect_file;
use judge_notation::Format;
use judge_scaffold::{Crates, Stub};
use rstest::rstest;
use test_kit::Run;

const LANGUAGES: [&str; 6] = ["rust", "python", "cpp", "javascript", "java", "ruby"];

/// Every shape at once, under names that each language keeps for itself.
const SHAPES: &str = "\
N list int EOF
x_1 y_1 ... x_N y_N
P_1 ... P_N 'AND' Q_1 ... Q_N
L_1 W_1
...
L_N W_N
B_{1,1} ... B_{1,L_1}
...
B_{N,1} ... B_{N,L_N}
K_1 A_{1,1} ... A_{1,K_1}
...
K_N A_{N,1} ... A_{N,K_N}
C_{1,1,1} ... C_{1,1,N}
:
C_{1,N,1} ... C_{1,N,N}
:
C_{N,1,1} ... C_{N,1,N}
:
C_{N,N,1} ... C_{N,N,N}
D_1 ... D_{2^N}
query_1
...
query_N
Z

query: 'add' i r
query: 'stop'

1 <= N, L_i, K_i <= 3
list, W_i consists of a-z
0 <= EOF <= 10^19
r is a decimal with at most 1 places
";
const INPUT: &str = "2 ab -9007199254740993 9999999999999999999\n1 2 3 4\n5 6 AND 7 8\n1 p\n2 qr\n9\n10 11\n\
    2 12 13\n1 14\n1 2\n3 4\n5 6\n7 15\n0 0 0 16\nadd 1 0.5\nstop\n17\n";
/// The last value of each variable.
const READ: &str = "ab -9007199254740993 9999999999999999999 4 8 qr 11 14 15 16 17\n";

const USUAL: &str = "H W Q\nS_1\n...\nS_H\nA_1 ... A_W\nquery_1\n...\nquery_Q\n\n\
    query: 1 p x\nquery: 2 p\n\n1 <= H, W, p <= 500\n1 <= Q <= 2*10^5\nS_i consists of '.#'\n\
    |S_i| = W\n0 <= A_i, x <= 10^9";

const TEXT: &str = "N\nS_1\n...\nS_N\nK\n\n1 <= N, K <= 9\nS_i is a line";

fn stub(language: &str) -> Stub<'_> {
    judge_lang::speak(judge_lang::Language::English);
    Stub { language, crates: Crates::Atcoder, template: None, heading: &[], format: None }
}

fn source(format: &str, stub: Stub) -> String {
    let starter = Stub { format: Some(&Format::parse(format).unwrap()), ..stub }.write();
    assert!(starter.reads_input, "{}", starter.text);
    starter.text
}

/// The program, with its failure replaced by a line that prints the values.
fn printing(language: &str, source: &str, values: &str) -> String {
    let list = values.replace(' ', ", ");
    let (failure, print) = match language {
        "rust" => {
            let holes = vec!["{}"; values.split(' ').count()].join(" ");
            ("todo!()", format!("println!({holes:?}, {list});"))
        }
        "python" => ("raise", format!("print({list}) #")),
        "ruby" => ("raise", format!("puts [{list}].join(' ') #")),
        "javascript" => ("throw", format!("console.log([{list}].join(' ')); //")),
        "java" => {
            ("throw", format!("System.out.println({}); //", values.replace(' ', " + \" \" + ")))
        }
        _ => ("return 1;", format!("cout << {} << endl;", values.replace(' ', " << ' ' << "))),
    };
    source.replace(failure, &print)
}

fn run(language: &str, source: &str, input: &str) -> Run {
    let (file, command) = match language {
        "rust" => ("main.rs", "rustc --edition=2018 -Awarnings main.rs && ./main"),
        "python" => ("main.py", "python3 main.py"),
        "cpp" => ("main.cpp", "c++ -Wall -Werror main.cpp && ./a.out"),
        "javascript" => ("main.js", "node main.js"),
        "java" => ("Main.java", "java Main.java"),
        _ => ("main.rb", "ruby main.rb"),
    };
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), source).unwrap();
    Run::of(Command::new("sh").args(["-c", command]).current_dir(folder.path()), input)
}

fn reads(language: &str, format: &str, input: &str, values: &str) -> String {
    let source = source(format, Stub { crates: Crates::None, ..stub(language) });
    run(language, &printing(language, &source, values), input).success()
}

const RUST_SHAPES: &str = "list.iter().collect::<String>() int eof xy[1].1 q[1] lw[1].1 b[1][1] \
    a[1][0] c[1][1][1] d[3]";

#[rstest]
#[case("rust", RUST_SHAPES)]
#[case("python", "list_ int_ EOF xy[1][1] Q[1] LW[1][1] B[1][1] A[1][0] C[1][1][1] D[3]")]
#[case("ruby", "list int eof xy[1][1] q[1] lw[1][1] b[1][1] a[1][0] c[1][1][1] d[3]")]
#[case("javascript", "list int EOF xy[1][1] Q[1] LW[1][1] B[1][1] A[1][0] C[1][1][1] D[3]")]
#[case("cpp", "list_ int_ EOF_ y[1] Q[1] W[1] B[1][1] A[1][0] C[1][1][1] D[3]")]
#[case("java", "list int_ EOF y[1] Q[1] W[1] B[1][1] A[1][0] C[1][1][1] D[3]")]
fn every_shape_is_read(#[case] language: &str, #[case] values: &str) {
    let last = if ["rust", "ruby"].contains(&language) { "z" } else { "Z" };
    assert_eq!(reads(language, SHAPES, INPUT, &format!("{values} {last}")), READ);
}

#[test]
fn proconio_reads_every_shape() {
    let source = source(SHAPES, Stub { crates: Crates::Workspace, ..stub("rust") });
    let scratch = Scratch::with("shapes");
    let source = printing("rust", &source, &format!("{RUST_SHAPES} z"));
    scratch.write("crates/shapes/src/main.rs", &source);
    let mut run = scratch.command("cargo", &["run", "--quiet", "--package=shapes"]);
    assert_eq!(Run::of(&mut run, INPUT).success(), READ);
}

#[rstest]
fn a_line_of_text_keeps_its_spaces(
    #[values("rust", "python", "cpp", "javascript", "java", "ruby")] language: &str,
) {
    let values = if ["rust", "ruby"].contains(&language) { "s[0] s[1] k" } else { "S[0] S[1] K" };
    assert_eq!(reads(language, TEXT, "2\na  b\nc d\n7", values), "a  b c d 7\n");
}

#[rstest]
#[case("python", "len(A)")]
#[case("ruby", "a.size")]
fn an_empty_last_row_may_be_missing(#[case] language: &str, #[case] length: &str) {
    assert_eq!(reads(language, "N\nA_1 ... A_N\n\n0 <= N <= 5", "0\n", length), "0\n");
}

#[rstest]
#[case("python", "NotImplementedError")]
#[case("ruby", "NotImplementedError")]
#[case("javascript", "not yet implemented")]
fn an_unfinished_program_fails_plainly(#[case] language: &str, #[case] message: &str) {
    run(language, &source("N", stub(language)), "1\n").assert_refused(message);
    run(language, &stub(language).write().text, "").assert_refused(message);
}

#[test]
fn the_code_is_as_a_contestant_writes_it() {
    let mut all = String::new();
    for stub in
        LANGUAGES.map(stub).into_iter().chain([Stub { crates: Crates::None, ..stub("rust") }])
    {
        for text in [source(USUAL, stub), stub.write().text] {
            // C++'s headers depend on the system.
            all += &format!("==== {}\n", stub.language);
            all.extend(text.split_inclusive('\n').filter(|line| !line.starts_with("#include")));
        }
    }
    expect_file!["usual.txt"].assert_eq(&all);
}

#[test]
fn rust_is_as_rustfmt_would_write_it() {
    for format in [SHAPES, USUAL, TEXT] {
        let source = source(format, stub("rust"));
        let mut rustfmt = Command::new("rustfmt");
        assert_eq!(Run::of(rustfmt.arg("--edition=2024"), &source).success(), source);
    }
}

#[test]
fn types_hold_the_bounds() {
    let format = "a b c d e\n\n0 <= a <= 10^9\n0 <= b <= 10^19\n-1 <= c <= 5\n0 <= d <= 10^30\n\
                  e is a decimal with at most 2 places";
    let rust = source(format, stub("rust"));
    assert!(rust.contains("input! { a: usize, b: u64, c: i64, d: i128, e: f64 }"), "{rust}");
    let script = source("a b\n\n0 <= a < 2^53\n0 <= b <= 2^53 + 1", stub("javascript"));
    assert!(script.contains("a = Number(") && script.contains("b = BigInt("), "{script}");
}

#[rstest]
fn a_count_may_be_a_quotient(#[values("python", "javascript")] language: &str) {
    let format = "N\nA_1\n...\nA_{N*(N-1)/4}\nZ\n\n1 <= N, A_i, Z <= 9";
    assert_eq!(reads(language, format, "3\n5\n6\n", "A[0] Z"), "5 6\n");
}

#[test]
fn a_count_may_be_one_element_of_a_row() {
    let source = source("N_1 ... N_2\nA_1 ... A_{N_2}", stub("cpp"));
    assert!(source.contains(" A(N[1]);"), "{source}");
}

#[test]
fn a_heading_cannot_break_out_of_its_comment() {
    let heading = &["a\nb\u{2028}c\\u000a\x1b".to_owned()];
    assert!(Stub { heading, ..stub("java") }.write().text.starts_with("// a?b?c?u000a?\n\n"));
}

#[test]
fn a_label_that_would_be_code_gets_no_reading() {
    let format = "Q\nquery_1\n...\nquery_Q\n\nquery: '#{exit}' x\nquery: 'b' x";
    let format = Some(&Format::parse(format).unwrap());
    let starter = Stub { format, ..stub("ruby") }.write();
    assert!(!starter.reads_input && !starter.text.contains("exit"));
}

#[test]
fn a_users_template_gets_the_code_at_its_place() {
    let template = Some("def main():\n    # {{read}}\n    print('{{read}}')\n");
    assert_eq!(
        source("N\nA_1 ... A_N", Stub { template, ..stub("python") }),
        "def main():\n    import sys\n\n    input = sys.stdin.readline\n\n    N = int(input())\n    \
         A = list(map(int, input().split()))\n    print('{{read}}')\n"
    );
    let format = Some(&Format::parse("N").unwrap());
    for (language, template, text) in
        [("go", "func main() {\n\t// {{read}}\n}\n", "func main() {\n}\n"), ("ruby", "p 1", "p 1")]
    {
        let starter = Stub { template: Some(template), format, ..stub(language) }.write();
        assert_eq!((&*starter.text, starter.reads_input), (text, false));
    }
}
