//! The bundle in any language but Rust: one file, built and run with nothing of the user's near it.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use itertools::chain;
use judge_lang::tr;
use judge_problem::files::{self, cannot_read, cannot_write};
use judge_problem::{Language, Languages, Problem, Site, Source};
use judge_runner::build::{self, Purpose};

use crate::bundle::{self, Bundle};
use crate::verify::Verifier;
use crate::{headers, imports, version};

/// How the flags start that make the user's tools work at all, or that the judge lets them choose.
const TOOLCHAIN_FLAGS: [&str; 7] =
    ["-std", "-l", "-L", "-Wl,", "--sysroot", "-isysroot", "--gcc-toolchain"];
/// Interpreters look for modules in these.
const SEARCH_PATHS: [&str; 3] = ["PYTHONPATH", "NODE_PATH", "RUBYLIB"];

pub fn bundle(problem: &Problem, source: &Source) -> Result<Bundle> {
    let (shown, site) = (problem.shown(&source.path), problem.settings.site);
    let own = fs::read(&source.path).with_context(|| cannot_read(&source.path))?;
    // The compiler's errors are clearest in the user's own files.
    let subject = build::subject(problem)?;
    let on_judge = Source { language: without_own_flags(&source.language), ..source.clone() };
    let mut folders = Vec::from_iter(source.path.parent().map(PathBuf::from));
    let bytes = if source.language.is("cpp") {
        let paths = headers::IncludePaths::of(source, &on_judge, site)?;
        folders.extend(chain(&paths.quoted, &paths.own).cloned());
        headers::put_in(&own, &on_judge, &paths, site)?
    } else {
        folders.extend(env::var_os("PYTHONPATH").iter().flat_map(env::split_paths));
        source.language.is("python").then(|| imports::check(&on_judge, problem)).transpose()?;
        own.clone()
    };
    bundle::ensure_within_limit(bytes.len(), site)?;

    let verifier = Verifier::with_samples(problem)?;
    let (folder, _turn) = bundle::work_folder(&source.path)?;
    let alone = set_apart(&bytes, &on_judge, &folder)?;
    link_libraries(&alone, &folders)?;
    let passed = build::source(&alone, site, Purpose::Plain).and_then(|program| {
        verifier.verify(&SEARCH_PATHS.iter().fold(program, |it, name| it.with_variable(name, ".")))
    });
    let passed = passed.or_else(|error| {
        verifier.verify(&subject)?;
        let name = files::name_of(&alone.path);
        Err(error.context(tr!(
            "{shown} works here, but not as on the judge: alone as {name}, with the judge's flags",
            "{shown} は手元では動きますが、ジャッジと同じ条件（{name} だけを置き、ジャッジのオプションを使う）では動きません"
        )))
    })?;
    version::warn_if_newer(&on_judge, site)?;

    let lines = bundle::lines(&bytes);
    let how = match bytes == own {
        true => tr!("as it is", "のまま"),
        false => tr!("with its headers", "にヘッダーを展開して"),
    };
    let report =
        tr!("{shown} {how}, {lines}. It {passed}.", "{shown} {how}、{lines}です。{passed}。");
    Ok(Bundle { bytes, report, source: source.clone() })
}

/// In a language that the user has added, their flags stand for the judge's, but for the paths.
fn without_own_flags(language: &Language) -> Language {
    let is_added = Languages::default().named(&language.name).is_err();
    let mut language = language.clone();
    for tool in chain(&mut language.compiler, &mut language.interpreter) {
        // A word with no dash goes with the one before it.
        let mut stays = true;
        tool.flags.retain(|word| {
            if word.starts_with('-') {
                stays = TOOLCHAIN_FLAGS.iter().any(|start| word.starts_with(start))
                    || is_added && !word.starts_with("-I");
            }
            stays
        });
    }
    language
}

/// The bundle as the only file in `folder`, which is also where its compiler looks for others.
fn set_apart(bytes: &[u8], source: &Source, folder: &Path) -> Result<Source> {
    let mut alone = Source { path: folder.join(bundle::file_name(source)), ..source.clone() };
    files::replace(&alone.path, bytes)?;
    let flag = [("cpp", "-I"), ("java", "-cp")].into_iter().find(|it| source.language.is(it.0));
    if let Some(((_, flag), compiler)) = flag.zip(alone.language.compiler.as_mut()) {
        compiler.flags.extend([flag.into(), folder.to_string_lossy().into_owned()]);
    }
    Ok(alone)
}

/// People keep their own copies of the judge's libraries, in one of these folders.
fn link_libraries(alone: &Source, folders: &[PathBuf]) -> Result<()> {
    // Another judge may have Boost or numpy too, and the user has been warned.
    let libraries = Site::Atcoder.language(&alone.language.name).libraries.iter().map(|it| it.name);
    let libraries = libraries.chain(alone.language.is("cpp").then_some(headers::STANDARD));
    for name in libraries.flat_map(|name| [name.into(), format!("{name}.h")]) {
        if let Some(copy) = folders.iter().map(|it| it.join(&name)).find(|it| it.exists()) {
            let link = alone.path.with_file_name(name);
            symlink(std::path::absolute(copy)?, &link).with_context(|| cannot_write(&link))?;
        }
    }
    Ok(())
}
