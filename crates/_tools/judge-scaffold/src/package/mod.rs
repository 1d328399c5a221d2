//! `make new`: a crate and a folder of samples for the user's next problem.
//!
//! Each function does all of its work or none of it, and overwrites nothing.

mod changes;
mod draft;
mod name;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use judge_lang::tr;

use self::changes::Changes;
pub use self::draft::{Draft, stored_title};
pub use self::name::free_name;
use judge_runner::{Workspace, cargo, inputs_in, is_same_name, read_text, same_answer, say};

/// Makes the problem. Gives its name as the workspace spells it.
///
/// A folder of samples that has the name already is adopted.
pub fn create(workspace: &Workspace, name: &str, draft: &Draft) -> Result<String> {
    Ok(create_all(workspace, &[(name, draft)])?.remove(0))
}

/// The same for several problems, such as those of a contest.
pub fn create_all(workspace: &Workspace, drafts: &[(&str, &Draft)]) -> Result<Vec<String>> {
    let (mut changes, mut names) = (Changes::default(), Vec::new());
    for (name, draft) in drafts {
        let name = free_name(workspace, name)?;
        let [code, _] = workspace.folders(&name);
        changes.create_folder(&code)?;
        for (path, text) in draft.files(&name)? {
            changes.create_file(&code.join(path), &text)?;
        }
        let samples = sample_folder(&mut changes, workspace, &name)?;
        write_samples(&mut changes, &samples, &draft.samples)?;
        names.push(name);
    }
    if !names.is_empty() {
        let mut update = cargo(&workspace.root, "update");
        let status = update.args(["--quiet", "--workspace", "--offline"]).status()?;
        let names = names.join(", ");
        ensure!(
            status.success(),
            tr!("cannot add {names} to Cargo.lock", "{names} を Cargo.lock に追加できません")
        );
    }
    changes.keep();
    Ok(names)
}

/// Makes a problem that has no statement, and says what the user has to fill in.
pub fn create_and_advise(workspace: &Workspace, name: &str, draft: &Draft) -> Result<()> {
    let name = create(workspace, name, draft)?;
    let problem = workspace.problem(Some(&name), &Vec::new())?;
    let file = draft.language.main_file();
    let advice = match problem.sample_paths().len() {
        0 => tr!(
            "Write the solver in crates/{name}/{file},\n\
             put sample-1.in and sample-1.out in samples/{name},\n\
             and run: make check P={name}",
            "crates/{name}/{file} に解答を書き、\n\
             samples/{name} に sample-1.in と sample-1.out を置いて、\n\
             次を実行してください: make check P={name}"
        ),
        count => tr!(
            "Write the solver in crates/{name}/{file},\n\
             keep the samples that are in samples/{name} already ({count}),\n\
             and run: make check P={name}",
            "samples/{name} にあるサンプル {count} 個をそのまま使います。\n\
             crates/{name}/{file} に解答を書いて、\n\
             次を実行してください: make check P={name}"
        ),
    };
    say!("{advice}");
    problem.strays().inspect(|warning| eprintln!("{warning}"));
    Ok(())
}

/// Gives a problem that exists the samples whose inputs it lacks, and new `files` in its folder,
/// each a name and a text. Gives the paths of the new inputs.
pub fn add(
    workspace: &Workspace,
    name: &str,
    samples: &[(String, String)],
    files: &[(&str, &str)],
) -> Result<Vec<PathBuf>> {
    let mut changes = Changes::default();
    for (file, text) in files {
        changes.create_file(&workspace.folders(name)[0].join(file), text)?;
    }
    let folder = sample_folder(&mut changes, workspace, name)?;
    let added = write_samples(&mut changes, &folder, samples)?;
    changes.keep();
    Ok(added)
}

fn sample_folder(changes: &mut Changes, workspace: &Workspace, name: &str) -> Result<PathBuf> {
    let [_, folder] = workspace.folders(name);
    match workspace.names_in("samples").into_iter().find(|spelt| is_same_name(spelt, name)) {
        _ if folder.is_dir() => {}
        Some(spelt) => changes.rename(&folder.with_file_name(spelt), &folder)?,
        // Git keeps no empty folder.
        None => changes.create_file(&folder.join(".gitkeep"), "")?,
    }
    Ok(folder)
}

/// Each keeps its own number where that is free.
fn write_samples(
    changes: &mut Changes,
    folder: &Path,
    samples: &[(String, String)],
) -> Result<Vec<PathBuf>> {
    let known: Vec<String> = inputs_in(folder).iter().flat_map(|path| read_text(path)).collect();
    let pair = |number: u32| ["in", "out"].map(|end| folder.join(format!("sample-{number}.{end}")));
    let is_taken = |number| pair(number).iter().any(|path| path.symlink_metadata().is_ok());
    let mut added = Vec::new();
    for (mut number, (input, answer)) in (1..).zip(samples) {
        if known.iter().any(|known| same_answer(known, input)) {
            continue;
        }
        while is_taken(number) {
            number += 1;
        }
        let [input_path, answer_path] = pair(number);
        changes.create_file(&input_path, input)?;
        changes.create_file(&answer_path, answer)?;
        added.push(input_path);
    }
    Ok(added)
}
