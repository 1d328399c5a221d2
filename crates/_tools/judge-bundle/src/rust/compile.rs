//! Compiles a bundle as its judge would, as near as this machine can.

use std::path::Path;
use std::{panic, thread};

use anyhow::Result;
use judge_lang::tr;

use super::code::Code;
use super::crates::{Crate, CrateGraph};
use super::editions::{self, OTHER_DROP_TIME, OTHER_ITERATOR};
use super::link::Linked;
use super::rustc::{Edition, Remark, Rustc, RustcTask, UNRESOLVED_PATH};
use super::toolchain::Toolchain;
use super::{judge_crates, load};

pub struct Compiler<'a> {
    pub graph: &'a CrateGraph<'a>,
    pub toolchain: &'a Toolchain,
    pub linked: &'a Linked<'a>,
}

/// One run of a compiler, which the bundle must pass.
struct CompilerRun<'a>(&'a Rustc, Edition, RustcTask<'a>);

impl Compiler<'_> {
    /// Builds `source` into the file `program`. Gives the text as it was mended for the judge.
    pub fn build(&self, code: &Code, program: &Path) -> Result<String> {
        load::refuse_other_includes(code)?;
        let (site, ours) = (self.graph.site, &self.linked.rustc);
        let named = self.crates_named_in(code);
        let built = judge_crates::build(&named, self.graph, self.toolchain)?;
        let libraries = built.iter().map(|(name, library)| (name.as_str(), library));
        let judges = &Rustc::new(&self.toolchain.program, self.graph).with(libraries);

        if let Some(edition) = site.facts().edition {
            self.pass_all(
                code,
                &[CompilerRun(judges, edition.parse()?, RustcTask::Build(program))],
            )?;
            return Ok(code.text.clone());
        }
        let code = editions::downgrade(code, ours, judges)?;
        let other_meanings = [OTHER_ITERATOR, OTHER_DROP_TIME].concat();
        let passes = [
            CompilerRun(judges, 2015, RustcTask::Build(program)),
            CompilerRun(judges, 2018, RustcTask::Check),
            CompilerRun(judges, 2021, RustcTask::Check),
            // Only a newer rustc knows edition 2024, and how the older ones differ from it.
            CompilerRun(ours, 2024, RustcTask::Check),
            CompilerRun(ours, 2018, RustcTask::Lint(&other_meanings)),
        ];
        self.pass_all(&code, &passes)?;
        Ok(code.text)
    }

    /// The crates outside the bundle that it may still use.
    fn crates_named_in(&self, code: &Code) -> Vec<&Crate> {
        let (tokens, external) = (code.tokens(), &self.linked.external);
        let named = Vec::from_iter(external.iter().copied().filter(|used| tokens.has(&used.name)));
        // What a procedural macro writes may name any of the others.
        let has_macro = named.iter().any(|used| used.built.kind == "proc-macro");
        if has_macro { external.clone() } else { named }
    }

    /// Runs them side by side, and reports the first that fails.
    fn pass_all(&self, code: &Code, passes: &[CompilerRun]) -> Result<()> {
        let text = code.text.as_str();
        let results: Vec<_> = thread::scope(|scope| {
            let start = |&CompilerRun(rustc, edition, task)| {
                scope.spawn(move || Rustc::run(rustc, text, edition, task))
            };
            let running = Vec::from_iter(passes.iter().map(start));
            running.into_iter().map(|run| run.join()).collect()
        });
        for (&CompilerRun(_, edition, _), result) in passes.iter().zip(results) {
            let remarks = result.unwrap_or_else(|payload| panic::resume_unwind(payload))?;
            if let Some(error) = remarks.iter().find(|remark| remark.is_error) {
                return Err(error.refusal(code, &self.cause(error, edition)));
            }
            editions::refuse_other_meanings(code, &remarks)?;
        }
        Ok(())
    }

    fn cause(&self, error: &Remark, edition: Edition) -> String {
        let (site, version) = (self.graph.site, &self.toolchain.version);
        let is_missing = |name: &&str| {
            self.linked.external.iter().any(|used| used.name == *name)
                && site.crates().iter().all(|known| known.library != *name)
        };
        let mut words = error.quoted().flat_map(|path| path.split("::"));
        match words.find(is_missing).filter(|_| error.is(UNRESOLVED_PATH)) {
            Some(name) => tr!(
                "cannot bundle the crate `{name}` for {site}",
                "クレート `{name}` は {site} にないため、提出用ファイルでは使えません"
            ),
            None => tr!(
                "{}\n{site} needs code for rustc {version}, edition {edition}",
                "{}\n{site} には、rustc {version}、エディション {edition} で通るコードが必要です",
                error.message
            ),
        }
    }
}
