//! Why a Python program raised an exception.

use anyhow::Result;
use itertools::Itertools;
use judge_lang::tr;

use super::{Scene, index_past_the_end};

const PROBE: &str = include_str!("probe.py");
/// What starts the probe's report, on the last line of its stderr.
const PROBE_SAYS: &str = "probe\t";
const BAD_READS: [&str; 4] = [
    "values to unpack",
    "invalid literal for int()",
    "could not convert string to float",
    "EOF when reading",
];
const READERS: [&str; 4] = ["input(", "stdin", "readline(", "open(0)"];

pub fn cause(scene: &Scene<'_>) -> Result<Option<String>> {
    let stderr = scene.trial.outcome.stderr.trim_end();
    let error = stderr.lines().last().unwrap_or_default();
    let own_line = |frame: &str| {
        let (path, rest) = frame.strip_prefix("  File \"")?.split_once("\", line ")?;
        rest.split(',').next()?.parse().ok().filter(|_| scene.code.is_own(path))
    };
    let Some(line) = stderr.lines().rev().find_map(own_line) else { return Ok(None) };
    let kind = error.split(':').next().unwrap_or_default();
    let reads = READERS.iter().any(|reader| scene.code.code_at(line).contains(reader));
    let what = match kind {
        "IndexError" => probe(scene)?.and_then(|report| {
            let [container, index, length] = report.split('\t').collect_array()?;
            Some(index_past_the_end(index, length, Some(container)))
        }),
        "RecursionError" => probe(scene)?.and_then(|report| recursion(&report)),
        "EOFError" => Some(scene.code.misread()),
        "ValueError" if reads && BAD_READS.iter().any(|cause| error.contains(cause)) => {
            Some(scene.code.misread())
        }
        _ => None,
    };
    let is_exception = kind.ends_with("Error") && !kind.contains(' ');
    Ok(what.or(is_exception.then(|| error.to_string())).map(|what| scene.code.at(line, &what)))
}

/// Runs the program again under `probe.py`, which lifts the limit on recursion.
fn probe(scene: &Scene<'_>) -> Result<Option<String>> {
    let probe = scene.program.under_python_script(PROBE).filter(|_| scene.trial.dialogue.is_none());
    let Some(probe) = probe else { return Ok(None) };
    let stderr = probe.run(&scene.trial.case.input, scene.limits)?.stderr;
    Ok(stderr.lines().last().and_then(|line| line.strip_prefix(PROBE_SAYS)).map(String::from))
}

fn recursion(report: &str) -> Option<String> {
    Some(match report {
        "endless" => tr!(
            "this recursion has no end, or is over a million calls deep.",
            "この再帰は終わらないか、深さが 100 万を超えています。"
        ),
        "capped" => tr!(
            "from CPython 3.12 on, a recursion through @cache or other C code stops after a few thousand calls, whatever sys.setrecursionlimit says. Keep the results in a dict of your own.",
            "CPython 3.12 以降では、@cache など C のコードを通る再帰は、sys.setrecursionlimit に関係なく数千回で止まります。結果は自分で dict に保存してください。"
        ),
        "ended" => tr!(
            "the recursion is deeper than Python's limit, which is 1000 unless you raise it. Call sys.setrecursionlimit(10**6) first.",
            "Python の再帰の上限（変えなければ 1000）を超えています。最初に sys.setrecursionlimit(10**6) を呼んでください。"
        ),
        _ => return None,
    })
}
