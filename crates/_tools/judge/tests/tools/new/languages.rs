//! Rust, Python and C++ read the same values, whatever shape the format has.

use expect_test::expect;
use judge_notation::Format;
use judge_runner::Language;
use judge_scaffold::solver;
use judge_scratch::Scratch;
use std::process::Command;
use test_kit::Run;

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

query: 'add' i r
query: 'stop'

1 <= N, L_i, K_i <= 3
list, W_i consists of a-z
0 <= EOF <= 10^19
r is a decimal with at most 1 places
";
const INPUT: &str = "2 ab -7 10000000000000000000\n1 2 3 4\n5 6 AND 7 8\n1 p\n2 qr\n9\n10 11\n\
    2 12 13\n1 14\n1 2\n3 4\n5 6\n7 15\n0 0 0 16\nadd 1 0.5\nstop\nend\n";
/// The last value of each variable, and the word after the input.
const READ: &str = "ab -7 10000000000000000000 4 8 qr 11 14 15 16 end\n";

fn source(format: &str, language: Language) -> String {
    judge_lang::speak(judge_lang::Language::English);
    solver(&Format::parse(format).unwrap(), language, "demo").unwrap()
}

fn python(source: &str, input: &str) -> Run {
    Run::of(Command::new("python3").args(["-c", source]), input)
}

fn cpp(source: &str, input: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let mut compiler = Command::new("c++");
    compiler.args(["-Wall", "-Werror", "-x", "c++", "-"]).current_dir(folder.path());
    Run::of(&mut compiler, source).success();
    Run::of(&mut Command::new(folder.path().join("a.out")), input)
}

#[test]
fn python_reads_every_shape() {
    let print = "print(list_, int_, EOF, xy[1][1], Q[1], LW[1][1], B[1][1], A[1][0], C[1][1][1], \
                 D[3], input().strip())";
    let source = source(SHAPES, Language::Python).replace("raise NotImplementedError", print);
    assert_eq!(python(&source, INPUT).success(), READ);
}

#[test]
fn cpp_reads_every_shape() {
    let values = "list_ int_ EOF_ y[1] Q[1] W[1] B[1][1] A[1][0] C[1][1][1] D[3] end";
    let print =
        format!("string end; cin >> end; cout << {} << endl;", values.replace(' ', " << ' ' << "));
    let source = source(SHAPES, Language::Cpp).replace("return 1;", &print);
    assert_eq!(cpp(&source, INPUT).success(), READ);
}

#[test]
fn rust_reads_every_shape() {
    let print = r#"input! { end: String }
        let (list, y, q, w) = (String::from_iter(list), xy[1].1, q[1], &lw[1].1);
        println!("{list} {int} {eof} {y} {q} {w} {} {} {} {} {end}", b[1][1], a[1][0], c[1][1][1], d[3]);"#;
    let scratch = Scratch::with("shapes");
    scratch.write(
        "crates/shapes/src/main.rs",
        &source(SHAPES, Language::Rust).replace("todo!()", print),
    );
    let mut run = scratch.command("cargo", &["run", "--quiet", "--package=shapes"]);
    assert_eq!(Run::of(&mut run, INPUT).success(), READ);
}

#[test]
fn an_unfinished_program_fails_plainly() {
    python(&source("N", Language::Python), "1\n").assert_refused("NotImplementedError");
    cpp(&source("N", Language::Cpp), "1\n").assert_refused("not yet implemented");
}

#[test]
fn python_survives_the_loss_of_an_empty_last_row() {
    let source = source("N\nA_1 ... A_N\n\n0 <= N <= 5", Language::Python);
    assert_eq!(
        python(&source.replace("raise NotImplementedError", "print(A)"), "0\n").success(),
        "[]\n"
    );
}

const USUAL: &str = "H W Q\nS_1\n...\nS_H\nA_1 ... A_W\nquery_1\n...\nquery_Q\n\n\
    query: 1 p x\nquery: 2 p\n\n1 <= H, W, p <= 500\n1 <= Q <= 2*10^5\nS_i consists of '.#'\n\
    |S_i| = W\n0 <= A_i, x <= 10^9";

#[test]
fn python_is_as_a_contestant_writes_it() {
    expect![[r#"
        """demo

        Give the idea here, and why it is right.
        """

        import sys

        input = sys.stdin.readline

        H, W, Q = map(int, input().split())
        S = [input().rstrip() for _ in range(H)]
        A = list(map(int, input().split()))
        for _ in range(Q):
            kind, *words = map(int, input().split())
            if kind == 1:
                p, x = words
                # Handle this query.
            elif kind == 2:
                p = words[0]
                # Handle this query.

        # Write the solution here, in place of what follows.
        raise NotImplementedError
    "#]]
    .assert_eq(&source(USUAL, Language::Python));
}

#[test]
fn cpp_is_as_a_contestant_writes_it() {
    // The headers depend on the system.
    let source = source(USUAL, Language::Cpp);
    expect![[r#"
        using namespace std;

        int main() {
            ios::sync_with_stdio(false);
            cin.tie(nullptr);

            int H, W, Q;
            cin >> H >> W >> Q;
            vector<string> S(H);
            for (int i = 0; i < H; i++) cin >> S[i];
            vector<long long> A(W);
            for (int i = 0; i < W; i++) cin >> A[i];
            for (int nth = 0; nth < Q; nth++) {
                int kind;
                cin >> kind;
                if (kind == 1) {
                    int p;
                    long long x;
                    cin >> p >> x;
                    // Handle this query.
                } else if (kind == 2) {
                    int p;
                    cin >> p;
                    // Handle this query.
                }
            }

            // Write the solution here, in place of what follows.
            cerr << "not yet implemented\n";
            return 1;
        }
    "#]]
    .assert_eq(&source[source.find("using").unwrap()..]);
}

#[test]
fn a_count_may_be_one_element_of_a_row() {
    let source = source("N_1 ... N_2\nA_1 ... A_{N_2}", Language::Cpp);
    assert!(source.contains(" A(N[1]);"), "{source}");
}
