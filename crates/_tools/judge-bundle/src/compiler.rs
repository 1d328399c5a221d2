//! Compiles a bundle as its judge would, as near as this machine can.

mod judge_crates;
mod toolchain;

use std::path::Path;
use std::{panic, thread};

use anyhow::Result;
use judge_lang::tr;
use judge_runner::Problem;

pub use self::toolchain::Toolchain;
use crate::graph::Crate;
use crate::link::Linked;
use crate::remark::{OTHER_DROP_TIME, OTHER_ITERATOR, Remark, Topic};
use crate::rustc::{Edition, Rustc, Task};
use crate::source::Source;
use crate::{editions, include};

pub struct Compiler<'a> {
    pub problem: &'a Problem,
    pub toolchain: &'a Toolchain,
    pub linked: &'a Linked<'a>,
}

/// One run of a compiler, which the bundle must pass.
struct Pass<'a>(&'a Rustc, Edition, Task<'a>);

impl Compiler<'_> {
    /// Builds `source` into the file `program`. Gives the text as it was mended for the judge.
    pub fn build(&self, source: &Source, program: &Path) -> Result<String> {
        include::refuse_the_rest(source)?;
        let (site, ours) = (self.problem.settings.site, &self.linked.rustc);
        let named = self.crates_named_in(source);
        let built = judge_crates::build(&named, self.problem, self.toolchain)?;
        let libraries = built.iter().map(|(name, library)| (name.as_str(), library));
        let judges = &Rustc::new(&self.toolchain.program, site).with(libraries);

        if let Some(edition) = site.habits().edition {
            self.pass_all(source, &[Pass(judges, edition.parse()?, Task::Build(program))])?;
            return Ok(source.text.clone());
        }
        let source = editions::downgrade(source, ours, judges)?;
        let other_meanings = [&OTHER_ITERATOR[..], &OTHER_DROP_TIME].concat();
        let passes = [
            Pass(judges, Edition::E2015, Task::Build(program)),
            Pass(judges, Edition::E2018, Task::Check),
            Pass(judges, Edition::E2021, Task::Check),
            // Only a newer rustc knows edition 2024, and how the older ones differ from it.
            Pass(ours, Edition::E2024, Task::Check),
            Pass(ours, Edition::E2018, Task::Lint(&other_meanings)),
        ];
        self.pass_all(&source, &passes)?;
        Ok(source.text)
    }

    /// The crates outside the bundle that it may still use.
    fn crates_named_in(&self, source: &Source) -> Vec<&Crate> {
        let (tokens, external) = (source.tokens(), &self.linked.external);
        let named = Vec::from_iter(external.iter().copied().filter(|used| tokens.has(&used.name)));
        // What a procedural macro writes may name any of the others.
        let has_macro = named.iter().any(|used| used.built.kind == "proc-macro");
        if has_macro { external.clone() } else { named }
    }

    /// Runs them side by side, and reports the first that fails.
    fn pass_all(&self, source: &Source, passes: &[Pass]) -> Result<()> {
        let text = source.text.as_str();
        let results: Vec<_> = thread::scope(|scope| {
            let start = |&Pass(rustc, edition, task)| {
                scope.spawn(move || Rustc::run(rustc, text, edition, task))
            };
            let running = Vec::from_iter(passes.iter().map(start));
            running.into_iter().map(|run| run.join()).collect()
        });
        for (&Pass(_, edition, _), result) in passes.iter().zip(results) {
            let remarks = result.unwrap_or_else(|payload| panic::resume_unwind(payload))?;
            if let Some(error) = remarks.iter().find(|remark| remark.is_error) {
                return Err(error.refusal(source, &self.cause(error, edition)));
            }
            editions::refuse_other_meanings(source, &remarks)?;
        }
        Ok(())
    }

    fn cause(&self, error: &Remark, edition: Edition) -> String {
        let (site, version) = (self.problem.settings.site, &self.toolchain.version);
        let is_missing = |name: &&str| {
            self.linked.external.iter().any(|used| used.name == *name)
                && site.crates().iter().all(|known| known.library != *name)
        };
        let mut words = error.quoted().flat_map(|path| path.split("::"));
        match words.find(is_missing).filter(|_| error.topic == Topic::UnresolvedPath) {
            Some(name) => tr!(
                "cannot bundle the crate `{name}` for {site}",
                "クレート `{name}` は {site} にないため、バンドルできません"
            ),
            None => tr!(
                "{}\n{site} needs code for rustc {version}, edition {edition}",
                "{}\n{site} には、rustc {version}、エディション {edition} で通るコードが必要です",
                error.message
            ),
        }
    }
}
