//! A program and its libraries as one file that a judge accepts.
//!
//! `rust` has the steps for Rust, and `alone` those for every other language. Either way the
//! bundle is built and run as on the judge before it is [delivered](Bundle::deliver).

mod alone;
mod bundle;
mod destination;
mod headers;
mod imports;
mod rust;
mod verify;
mod version;

use anyhow::{Result, bail, ensure};
use judge_lang::tr;
use judge_problem::terminal::setting_to;
use judge_problem::{Problem, Role};
use judge_runner::build;

pub use self::bundle::Bundle;

/// The bundle of the problem's program, once it has been checked.
pub fn bundle(problem: &Problem, variant: Option<&str>) -> Result<Bundle> {
    let Some(source) = &problem.source_of(Role::Cmd) else {
        // This names a file that is not there.
        build::subject(problem)?;
        let example = setting_to("cmd", "mine.cpp");
        bail!(tr!(
            "only a source file can be submitted, and not a command: name the file alone, as in {example}",
            "提出できるのはソースファイルだけで、コマンドは提出できません。\
             {example} のように、ファイル名だけを指定してください"
        ));
    };
    build::run_setting(problem)?;
    if source.language.is("rust") {
        return rust::bundle(problem, source, variant);
    }
    ensure!(variant.is_none(), rust::no_variants());
    alone::bundle(problem, source)
}
