//! The steps from a Rust solver to a bundle that is known to work: link, prune, compile and run.

mod cfg;
mod code;
mod compile;
mod crates;
mod editions;
mod items;
mod let_chain;
mod link;
mod load;
mod macros;
mod paths;
mod proconio;
mod prune;
mod rustc;
mod solver;
mod tokens;

use anyhow::Result;
use judge_lang::tr;
use judge_problem::files::name_of;
use judge_problem::{Problem, Source, caution};
use judge_runner::Program;

use self::crates::CrateGraph;
pub use self::solver::no_variants;
use crate::bundle::{self, Bundle};
use crate::verify::Verifier;
use crate::version;

/// With no variant, the one that the solver uses.
pub fn bundle(problem: &Problem, source: &Source, variant: Option<&str>) -> Result<Bundle> {
    // This builds the solver, and so shows the compiler's errors before anything else can fail.
    let verifier = Verifier::with_own_answers(problem)?;
    let (graph, site) = (&CrateGraph::of(problem)?, problem.settings.site);
    let solver = solver::code(graph, variant)?;
    let linked = &link::link(graph, &solver)?;
    // Until unused code is gone, the text may need what only our own rustc and crates have.
    let pruned = prune::prune(&linked.code, &linked.rustc)?;

    let (compiler, program) = (compile::JudgesRustc::find(graph, linked)?, graph.work.join("main"));
    let code = match compiler.build(&pruned, &program) {
        // An older rustc may need what ours could do without.
        Err(error) if pruned.text != linked.code.text => {
            compiler.build(&linked.code, &program).or(Err(error))?
        }
        outcome => outcome?,
    };

    // A path would tell the judge's other users where the file lies.
    let mut name = name_of(problem.name.as_ref());
    name.extend(solver::chosen_variant(&solver.tokens()).map(|it| format!(" ({})", it.word())));
    let text = bundle::with_header(&format!("{name} for {site}"), &code);
    bundle::ensure_within_limit(text.len(), site)?;
    let passed = verifier.verify(&Program::at(program))?;
    let (lines, rustc) = (bundle::lines(text.as_bytes()), &compiler.version);
    if let Some(caveat) = version::caveat("rustc", rustc, "rust", site) {
        let install = format!("rustup toolchain install {}", site.language("rust").version);
        caution!("{caveat} To check that: {install}", "{caveat}確かめるには: {install}");
    }
    let report = tr!(
        "{name} for {site}, {lines}. It builds with rustc {rustc} and {passed}.",
        "{site} 用の {name}、{lines}です。rustc {rustc} でビルドできました。{passed}。"
    );
    Ok(Bundle { bytes: text.into(), report, source: source.clone() })
}
