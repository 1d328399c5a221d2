//! Inputs a second for a program and its reference, beside other stress testers.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::clones::{seconds, shell};

/// About how long each tester runs for each pair. It is the usual time of a search.
const SECONDS: f64 = 10.0;

const PROBLEM: &str = "format = '''\nN\nA_1 ... A_N\n\n1 <= N <= 100\n1 <= A_i <= 10^9\n'''\n";
/// The peers need one. With `COUNT`, it counts its own runs in a file.
const GENERATOR: &str = r#"#include <cstdio>
#include <random>
#include <unistd.h>
int main() {
#ifdef COUNT
    std::fputc('.', std::fopen("runs", "a"));
#endif
    std::mt19937 random(getpid());
    int n = random() % 10 + 1;
    std::printf("%d\n", n);
    while (n--) std::printf("%d%c", int(random() % 1000000000 + 1), n ? ' ' : '\n');
}"#;

/// A program that prints the largest value. It is its own reference, under another name.
struct Pair {
    language: &'static str,
    extension: &'static str,
    source: &'static str,
    /// Makes the executable `main` for the peers, as their users would.
    build: &'static str,
}

const PAIRS: [Pair; 5] = [
    Pair {
        language: "C++",
        extension: "cpp",
        source: r#"#include <iostream>
int main() {
    int n, most = 0;
    std::cin >> n;
    for (int a; n-- && std::cin >> a;) most = std::max(most, a);
    std::cout << most << "\n";
}"#,
        build: "g++ -O2 main.cpp -o main",
    },
    Pair {
        language: "Rust",
        extension: "rs",
        source: r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let values = input.split_whitespace().skip(1).map(|word| word.parse::<u32>().unwrap());
    println!("{}", values.max().unwrap());
}"#,
        build: "rustc -O main.rs",
    },
    Pair {
        language: "Python",
        extension: "py",
        source: "input()\nprint(max(map(int, input().split())))\n",
        // The interpreter itself, as a version manager's shim would slow only the peers.
        build: r##"python3 -c 'import sys; print("#!" + sys.executable)' | cat - main.py > main; chmod +x main"##,
    },
    Pair {
        language: "Java",
        extension: "java",
        source: r#"class Main {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int most = 0;
        for (int n = in.nextInt(); n > 0; n--) most = Math.max(most, in.nextInt());
        System.out.println(most);
    }
}"#,
        build: r"javac main.java; printf '#!/bin/sh\nexec java Main\n' > main; chmod +x main",
    },
    Pair {
        language: "JavaScript",
        extension: "js",
        source: r#"const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
console.log(Math.max(...words.slice(1).map(Number)));"#,
        build: r##"echo "#!$(command -v node)" | cat - main.js > main; chmod +x main"##,
    },
];

// oj imports distutils, which newer Pythons have only through setuptools.
const INSTALL: &str = "test -x bin/stressed || cargo install -q stressed --locked --root .
test -x oj/bin/oj || { python3 -m venv oj; oj/bin/pip install -q online-judge-tools setuptools; }
g++ -O2 gen.cpp -o gen; g++ -O2 -DCOUNT gen.cpp -o counting-gen";

pub fn bench() -> Result<()> {
    let peers = Path::new(env!("CARGO_TARGET_TMPDIR")).join("peers");
    fs::create_dir_all(&peers)?;
    fs::write(peers.join("gen.cpp"), GENERATOR)?;
    shell(&peers, INSTALL, &[])?;
    let peers = &peers.to_string_lossy();
    println!(
        "\n| Inputs a second | Ours | stressed | Ratio | oj | Ratio |\n|---|--:|--:|--:|--:|--:|"
    );
    for Pair { language, extension, source, build } in PAIRS {
        let scratch = tempfile::tempdir()?;
        let folder = scratch.path();
        fs::create_dir(folder.join("test"))?;
        for (name, text) in [
            (&*format!("main.{extension}"), source),
            (&format!("ref.{extension}"), source),
            ("main.problem.toml", PROBLEM),
            ("test/sample-1.in", "2\n1 5\n"),
            ("test/sample-1.out", "5\n"),
        ] {
            fs::write(folder.join(name), text)?;
        }
        shell(folder, build, &[])?;
        let (ours, stressed, oj) =
            (ours(folder, extension)?, stressed(folder, peers)?, oj(folder, peers)?);
        let ratios = [ours / stressed, ours / oj];
        println!(
            "| {language} | {ours:.0} | {stressed:.0} | {:.1} | {oj:.0} | {:.1} |",
            ratios[0], ratios[1]
        );
    }
    Ok(())
}

fn ours(folder: &Path, extension: &str) -> Result<f64> {
    let check = |time: f64| {
        let args = [env!("CARGO_BIN_EXE_judge"), extension, &time.to_string()];
        seconds(|| shell(folder, r#""$1" check "main.$2" --search "$3""#, &args))
    };
    // The first one builds.
    check(1.0)?;
    let (time, report) = check(SECONDS)?;
    let cases = report.split_once("AC: ").and_then(|(_, rest)| rest.split(' ').next());
    Ok(cases.with_context(|| format!("no count of cases in {report}"))?.parse::<f64>()? / time)
}

fn stressed(folder: &Path, peers: &str) -> Result<f64> {
    let rate = |count: f64| {
        let script = r#""$1/bin/stressed" --no-progress -s "$1/gen" -c ./main ./main -n "$2""#;
        let (time, _) = seconds(|| shell(folder, script, &[peers, &format!("{count:.0}")]))?;
        anyhow::Ok(count / time)
    };
    rate(rate(20.0)? * SECONDS)
}

/// It searches until it finds a difference, so it is stopped after a while.
fn oj(folder: &Path, peers: &str) -> Result<f64> {
    let script = r#": > runs; HOME=$PWD timeout "$2" "$1/oj/bin/oj" generate-input \
        --hack-expected ./main --hack ./main "$1/counting-gen" > /dev/null 2>&1 || wc -c < runs"#;
    let count = |time: f64| {
        anyhow::Ok(shell(folder, script, &[peers, &time.to_string()])?.trim().parse::<f64>()?)
    };
    // The difference leaves out the time that it takes to start.
    let (short, long) = (count(SECONDS / 4.0)?, count(SECONDS * 0.75)?);
    ensure!(long > short, "oj ran no case");
    Ok((long - short) / (SECONDS / 2.0))
}
