//! Programs are kept warm for speed, and must get the verdict that a fresh process would.

use crate::scratch::Scratch;
use itertools::Itertools;
use rstest::rstest;

use crate::{WithJudge, assert_says};

const UP_TO_THIRTY: &str = "N\n\n1 <= N <= 30\n";
/// Notes each run that is a fork.
const COUNT_FORKS: &str =
    "import sys\nif '__warm__' in sys.modules:\n    open(__file__ + '.forks', 'a').write('.')\n";

fn task(program: &str) -> Scratch {
    let files = [("main.py", program), ("brute.py", "print(input())\n")];
    Scratch::task(UP_TO_THIRTY, ["5\n", "5\n"], &files)
}

#[rstest]
#[case::open_0("print(ANSWER(open(0).read()))")]
#[case::dev_stdin("print(ANSWER(open('/dev/stdin').read()))")]
#[case::buffers("sys.stdout.buffer.write(b'%d' % ANSWER(sys.stdin.buffer.read()))")]
#[case::main(
    "if __name__ == '__main__':\n    import __main__\n    print(__main__.ANSWER(input()))"
)]
#[case::a_thread(
    "import threading\nthreading.Thread(target=lambda: print(ANSWER(input()))).start()"
)]
#[case::os_exit(
    "import os\nprint(ANSWER(input()), flush=True)\nprint('lost', end='', file=sys.stderr)\nos._exit(0)"
)]
#[case::exit("print(ANSWER(input()))\nexit()\nprint(0)")]
#[case::atexit("import atexit\natexit.register(print, ANSWER(input()))")]
#[case::a_file_left_open("out = open(1, 'w', closefd=False)\nout.write(str(ANSWER(input())))")]
#[case::its_own_stdout(
    "import os\nclass Out:\n    text = ''\n    def write(self, text): self.text += text\n    def flush(self): self.text = self.text[os.write(1, self.text.encode()):]\nsys.stdout = Out()\nprint(ANSWER(input()))"
)]
#[case::state(
    "import math\nmath.runs = getattr(math, 'runs', 0) + 1\nprint(ANSWER(input()) * math.runs)"
)]
fn a_fork_does_as_a_fresh_process_does(#[case] body: &str) {
    let scratch = task(&format!("{COUNT_FORKS}ANSWER = int\n{body}\n"));
    assert_says(&scratch.check(&[]), 0, &["AC: ", "Every legal input was tried"]);
    assert!(scratch.read("crates/echo/main.py.forks").len() >= 29, "it was not forked");

    let scratch = task(&format!("import sys\nANSWER = lambda text: int(text) % 29\n{body}\n"));
    assert_says(&scratch.check(&[]), 1, &["WA on", "input:\n29\n"]);
}

/// The program is right, unless `MODULUS` is 29. It writes its parent's or its own process id to
/// `LOG`, and that differs from run to run only if it is not kept warm.
#[rstest]
#[case::java_with_state(
    "Main.java",
    "import java.io.*; import java.util.*;
    public class Main { static int runs; static Scanner in = new Scanner(System.in);
        public static void main(String[] args) throws Exception {
            try (Writer log = new FileWriter(LOG, true)) { log.write(ProcessHandle.current().pid() + \" \"); }
            PrintWriter out = new PrintWriter(System.out);
            int n = in.nextInt() % MODULUS * ++runs;
            if (n % 10 == 0) { System.out.println(n); System.exit(0); }
            new Thread(() -> { out.println(n); out.close(); in.close(); }).start();
        } }"
)]
#[case::cpp_that_reads_before_main(
    "mine.cpp",
    "#include <fstream>\n#include <iostream>\n#include <unistd.h>
    int runs, n = [] { int n; std::cin >> n; return n; }();
    int main() { std::ofstream(LOG, std::ios::app) << getppid() << ' '; std::cout << n % MODULUS * ++runs; }"
)]
#[case::rust(
    "mine.rs",
    "use std::io::*;
    fn main() {
        let mut log = std::fs::File::options().append(true).create(true).open(LOG).unwrap();
        log.write_all(format!(\"{} \", std::os::unix::process::parent_id()).as_bytes()).unwrap();
        println!(\"{}\", read_to_string(stdin()).unwrap().trim().parse::<u32>().unwrap() % MODULUS);
    }"
)]
fn other_languages_are_kept_warm_too(#[case] file: &str, #[case] program: &str) {
    let scratch = task("");
    let check = |modulus: &str| {
        let log = format!("{:?}", scratch.path("log"));
        scratch.write(file, &program.replace("LOG", &log).replace("MODULUS", modulus));
        scratch.check(&[&format!("--cmd={file}")])
    };
    assert_says(&check("31"), 0, &["AC: ", "Every legal input was tried"]);
    let log = scratch.read("log");
    let runs = log.split_whitespace().counts();
    // The first is a sample's run, which is fresh.
    let fresh = log.split_whitespace().next().unwrap();
    assert!(runs.iter().any(|(&process, &runs)| process != fresh && runs > 1), "{log}");
    assert_says(&check("29"), 1, &["WA on", "input:\n29\n"]);
}

#[test]
fn a_name_that_clashes_only_in_a_static_link_is_no_error() {
    let program = "extern \"C\" int puts(const char *), getchar();
        int malloc_trim[9], fork, open;\nint main() { puts(getchar() == '5' ? \"5\" : \"0\"); }";
    let scratch = task("");
    scratch.write("mine.cpp", program);
    assert_says(&scratch.check(&["--cmd=mine.cpp"]), 1, &["WA on", "input:\n1\n"]);
}

#[rstest]
#[case::always("True")]
#[case::now_and_then("n > 20")]
fn a_failure_that_only_a_fork_has_is_no_failure(#[case] condition: &str) {
    let program = format!(
        "import sys\nn = int(input())\nprint(0 if '__warm__' in sys.modules and {condition} else n)\n"
    );
    assert_says(&task(&program).check(&[]), 0, &["AC: "]);
    let scratch = Scratch::task(UP_TO_THIRTY, ["5\n", "5\n"], &[("brute.py", &program)]);
    assert_says(&scratch.check(&["--cmd=cat"]), 0, &["AC: "]);
}

#[rstest]
#[case::right("n", 0, "Every legal input was tried: there are 30.")]
#[case::wrong("n % (5 * 5 + 2 * 2)", 1, "input:\n29\n")]
fn slow_inputs_are_put_off_and_not_lost(
    #[case] answer: &str,
    #[case] code: i32,
    #[case] text: &str,
) {
    let program =
        format!("import time\nn = int(input())\ntime.sleep((n > 15) / 3)\nprint({answer})\n");
    assert_says(&task(&program).check(&["--search=120"]), code, &[text]);
}

#[test]
fn a_wrong_answer_is_still_sought_after_one_input_was_too_slow() {
    let program = "n = int(input())\nwhile n > 2000: pass\nprint(n if n < 1000 else 0)\n";
    let scratch = Scratch::task("N\n\n1 <= N <= 5000\n", ["5\n", "5\n"], &[("main.py", program)]);
    assert_says(&scratch.check(&["--ref=cat", "--timeout=0.5"]), 1, &["WA on"]);
}

#[test]
fn a_plain_python_command_is_forked_too() {
    let scratch = task("");
    scratch.write("my solver.py", &format!("{COUNT_FORKS}print(input())\n"));
    assert_says(&scratch.check(&["--cmd=python3 'my solver.py'"]), 0, &["AC: "]);
    assert!(scratch.read("my solver.py.forks").len() >= 29);
}

#[rstest]
#[case::a_word(
    "S\n\nS consists of a-z\n1 <= |S| <= 10\n",
    "abc\n",
    "s = input()\nprint(s if s != 'melon' else '')",
    "melon"
)]
#[case::a_number(
    "N\n\n1 <= N <= 10^9\n",
    "5\n",
    "n = int(input())\nprint(n + (n == 3980))",
    "3980"
)]
fn a_value_that_only_the_program_knows_is_tried(
    #[case] input_txt: &str,
    #[case] sample: &str,
    #[case] program: &str,
    #[case] value: &str,
) {
    let scratch = Scratch::task(input_txt, [sample, sample], &[("main.py", program)]);
    assert_says(&scratch.check(&["--ref=cat"]), 1, &["WA on", &format!("input:\n{value}\n")]);
}
