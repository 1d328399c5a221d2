//! The steps from a problem to a bundle that is known to work: link, prune, compile and run.

use anyhow::{Context, Result, ensure};
use judge_runner::{Problem, Program, Site};

use crate::compiler::Compiler;
use crate::graph::{self, Graph};
use crate::source::Source;
use crate::verify::Verifier;
use crate::{link, load, prune, save};

const DEFAULT_VARIANT: &str = "variants :: ? as variant";
/// AtCoder's limit on a source file.
const MAX_KIB: usize = 512;

pub struct Bundler<'a> {
    pub graph: Graph<'a>,
    pub compiler: Compiler,
    pub variants: Vec<String>,
    solver: Source,
    verifier: Verifier,
}

impl<'a> Bundler<'a> {
    pub fn new(problem: &'a Problem, is_patient: bool) -> Result<Self> {
        let (verifier, graph) = (Verifier::of(problem, is_patient)?, graph::of(problem)?);
        let (mut solver, this) = (load::root(&graph, 0)?, &graph.crates[0]);
        let mut tokens = solver.tokens();
        solver.cut(tokens.find("solver_cli :: start !").map(|at| tokens.item(at)));
        if problem.solves_in_library() {
            let (name, variant) = (&this.name, problem.settings.default_variant.as_ref());
            tokens = load::root(&graph, *this.dependencies.get(name).context("no lib")?)?.tokens();
            let import = variant.map_or("self".into(), |it| format!("variants::{it}"));
            let main = format!("fn main() {{ judge_io::submit({name}::read, variant::solve) }}");
            let text = format!("use {name}::{{{import} as variant}};\n\n{main}");
            solver = Source::new(&text, "the generated main", 0, true);
        }
        let inside = tokens.find("mod variants {").flat_map(|it| tokens.onwards(it + 3));
        let has_default = solver.tokens().has(DEFAULT_VARIANT);
        let names = inside.filter(|&it| has_default && tokens.follows(it, "mod"));
        let variants = names.map(|it| tokens[it].text.clone()).collect();
        Ok(Bundler { compiler: Compiler::find(graph.site)?, graph, variants, solver, verifier })
    }

    /// The bundle's text, and a report of what it is and what it passed.
    pub fn bundle(&self, variant: Option<&str>) -> Result<(String, String)> {
        let Bundler { graph: graph @ Graph { problem, site, .. }, compiler, variants, .. } = self;
        let (mut solver, tokens) = (self.solver.clone(), self.solver.tokens());
        let default = tokens.find(DEFAULT_VARIANT).next().map(|it| &tokens[it + 2]);
        if let Some(name) = variant.map(String::from) {
            let place = default.context("this problem has no variants: leave VARIANT out")?;
            let known = variants.join(", ");
            ensure!(variants.contains(&name), "expected VARIANT= one of {known}, found {name:?}");
            solver.edit([(place.range.clone(), name)]);
        }

        // Until unused code is gone, the text may need what only our own rustc and crates have.
        let (whole, outside) = link::link(graph, solver)?;
        let build = |mut it| compiler.build(graph, &mut it, &outside).map(|dir| (it.text, dir));
        let pruned = build(prune::prune(&outside.1, &whole)?);
        let (code, folder) = pruned.or_else(|error| build(whole).or(Err(error)))?;

        let variant = variant.or(default.map(|it| &*it.text)).map(|name| format!(" ({name})"));
        let title = format!("{}{} for {site}", problem.name, variant.unwrap_or_default());
        let (text, rustc) = (save::with_header(&title, &code), &compiler.version);
        let (kib, lines) = (text.len().div_ceil(1024), text.lines().count());
        ensure!(*site == Site::Paiza || kib <= MAX_KIB, "{kib} KiB is over {site}'s {MAX_KIB} KiB");
        let passed = self.verifier.verify(&Program::at(folder.path().join("main")))?;
        Ok((text, format!("{title}, {lines} lines. It builds with rustc {rustc} and {passed}.")))
    }
}
