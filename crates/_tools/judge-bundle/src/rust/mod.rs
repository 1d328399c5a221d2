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
use judge_problem::{Problem, warn};
use judge_runner::{Judge, Program};

use self::compile::{Compiler, Toolchain};
use self::crates::CrateGraph;
use self::link::link;
use self::prune::prune;
use self::solver::Solver;
pub use self::solver::no_variants;
use crate::bundle::{self, Bundle};
use crate::verify::Verifier;

/// Makes the bundles of one Rust program.
pub struct RustBundler<'a> {
    solver: Solver,
    toolchain: Toolchain,
    graph: CrateGraph<'a>,
    verifier: Verifier,
}

impl<'a> RustBundler<'a> {
    /// Builds the program, and notes the answers that its bundles must give.
    pub fn new(problem: &'a Problem, judge: Judge) -> Result<Self> {
        // This builds the solver, and so shows the compiler's errors before anything else can fail.
        let verifier = Verifier::with_own_answers(problem, judge)?;
        let graph = CrateGraph::of(problem)?;
        let (solver, toolchain) = (Solver::of(&graph)?, Toolchain::find(graph.site, &graph.rustc)?);
        Ok(RustBundler { solver, toolchain, graph, verifier })
    }

    /// The names that [`Self::bundle`] takes.
    pub fn variants(&self) -> &[String] {
        &self.solver.variants
    }

    /// With no variant, the one that the solver uses.
    pub fn bundle(&self, variant: Option<&str>) -> Result<Bundle> {
        let RustBundler { graph: graph @ CrateGraph { problem, site, .. }, toolchain, .. } = self;
        let linked = &link(graph, &self.solver.with(variant)?)?;
        // Until unused code is gone, the text may need what only our own rustc and crates have.
        let pruned = prune(&linked.code, &linked.rustc)?;

        let (compiler, program) = (Compiler { graph, toolchain, linked }, graph.work.join("main"));
        let code = match compiler.build(&pruned, &program) {
            // An older rustc may need what ours could do without.
            Err(error) if pruned.text != linked.code.text => {
                compiler.build(&linked.code, &program).or(Err(error))?
            }
            outcome => outcome?,
        };

        // A path would tell the judge's other users where the file lies.
        let mut name = name_of(problem.name.as_ref());
        name.extend(
            variant.map(String::from).or(self.solver.usual_variant()).map(|it| format!(" ({it})")),
        );
        let text = bundle::with_header(&format!("{name} for {site}"), &code);
        bundle::ensure_within_limit(text.len(), *site)?;
        let passed = self.verifier.verify(&Program::at(program))?;
        toolchain.caveat(*site).inspect(|caveat| warn!("{caveat}"));
        let (lines, rustc) = (bundle::lines(text.as_bytes()), &toolchain.version);
        let report = tr!(
            "{name} for {site}, {lines}. It builds with rustc {rustc} and {passed}.",
            "{site} 用の {name}、{lines}です。rustc {rustc} でビルドできました。{passed}。"
        );
        Ok(Bundle { bytes: text.into(), report })
    }
}
