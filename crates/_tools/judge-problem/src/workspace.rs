//! Finds a problem in this workspace: one folder in `crates/`, and one in `samples/`.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use itertools::{Itertools, chain};
use judge_lang::{pick, tr};
use judge_notation::Format;

use crate::config::Config;
use crate::files::{entries, last_edit, name_of, read_text, shown_from, stem_of};
use crate::language::Source;
use crate::problem::Problem;
use crate::provider::Provider;
use crate::samples::{Sample, Suite, inputs_in, strays_in};
use crate::settings::{Given, Role, Settings};
use crate::site::is_same_task;
use crate::terminal::setting_to;
use crate::{caution, table};

/// The most characters that a problem's name may have.
pub const MAX_NAME_LENGTH: usize = 50;

/// What the first release's `make new` wrote, without its comments and spaces.
const FIRST_TEMPLATE: &str = r#"useproconio::input;fnmain(){input!{n:usize}println!("{n}");}"#;

/// The folder that holds `crates/` and `samples/`.
#[derive(Clone, Debug)]
pub struct Workspace {
    /// Its absolute path.
    pub root: PathBuf,
}

impl Workspace {
    /// The workspace that `path` is in, if it is in one.
    pub fn around(path: &Path) -> Option<Self> {
        let is_root = |folder: &&Path| {
            folder.join("crates/solver-cli").is_dir() && folder.join("Cargo.toml").is_file()
        };
        Some(Workspace { root: path.ancestors().find(is_root)?.into() })
    }

    /// The workspace round the current folder.
    pub fn find() -> Result<Self> {
        Workspace::around(&env::current_dir()?).context(pick(
            "this folder is not in the workspace",
            "このフォルダはワークスペースの中にありません",
        ))
    }

    /// The names of the problems, in order. A problem has a folder of samples, or settings.
    pub fn problems(&self) -> Vec<String> {
        let is_problem = |name: &String| {
            let [code, samples] = self.folders(name);
            let manifest = fs::read_to_string(code.join("Cargo.toml"));
            manifest.is_ok_and(|text| samples.is_dir() || text.contains("[package.metadata.judge]"))
        };
        self.names_in("crates").into_iter().filter(is_problem).collect()
    }

    /// The problem that `name` means, whatever its case: `ABC176_D` finds `abc176-d`.
    pub fn named(&self, name: &str) -> Option<String> {
        self.problems().into_iter().find(|known| is_same_name(known, name))
    }

    /// The problem in whose crate `path` is.
    pub fn holding(&self, path: &Path) -> Option<String> {
        self.problems().into_iter().find(|name| path.starts_with(&self.folders(name)[0]))
    }

    /// Opens the problem that `name` means. With no name, takes the one edited last and says so.
    pub fn problem(&self, name: Option<&str>, given: &Given) -> Result<Problem> {
        let name = match name.filter(|name| !name.is_empty()) {
            Some(name) => {
                self.named(name).or_else(|| self.of_this_contest(name)).with_context(|| {
                    let known = self.problems().join(", ");
                    tr!(
                        "expected one of the problems {known}, found {name:?}",
                        "{name:?} という問題はありません。次のどれかを指定してください: {known}"
                    )
                })?
            }
            None => {
                let none = pick(
                    "there is no problem yet: make new P=NAME",
                    "問題がまだありません。make new P=名前 で作れます",
                );
                let last = self.edited_last().context(none)?;
                caution!(
                    "Taking {last}, the problem that was edited last.",
                    "最後に編集した問題 {last} を使います。"
                );
                last
            }
        };
        self.open(&name, given, &env::current_dir()?)
    }

    /// `b` is `abc300-b`, if the problem that was edited last is of that contest.
    fn of_this_contest(&self, task: &str) -> Option<String> {
        let last = self.edited_last()?;
        let (contest, its_task) = last.rsplit_once(['-', '_'])?;
        // `grid-piece` is no task of a contest.
        let name = self.named(&format!("{contest}-{task}")).filter(|_| its_task.len() <= 3)?;
        caution!("Taking {name}.", "{name} を使います。");
        Some(name)
    }

    fn edited_last(&self) -> Option<String> {
        let edited = |name: &String| self.folders(name).map(|it| last_edit(&it)).into_iter().max();
        self.problems().into_iter().max_by_key(edited)
    }

    /// Where a problem's crate and its samples belong.
    pub fn folders(&self, name: &str) -> [PathBuf; 2] {
        ["crates", "samples"].map(|top| self.root.join(top).join(name))
    }

    /// What is in one of its folders, in order.
    pub fn names_in(&self, top: &str) -> Vec<String> {
        entries(&self.root.join(top)).iter().map(|path| name_of(path)).collect()
    }

    /// Opens the problem in `crates/NAME`, for a user who stands in `base`.
    pub fn open(&self, name: &str, given: &Given, base: &Path) -> Result<Problem> {
        let [folder, sample_folder] = self.folders(name);
        let (mut config, format_file) = (Config::of(&folder)?, folder.join("input.txt"));
        read_manifest(&folder, &mut config.settings)
            .with_context(|| shown_from(base, &folder.join("Cargo.toml")))?;
        let stored = config.settings.clone();
        let format = (format_file.exists().then(|| read_text(&format_file)).transpose()?)
            .filter(|text| !text.trim().is_empty())
            .map(|text| Format::parse(&text).with_context(|| shown_from(base, &format_file)));
        let mut problem = Problem {
            name: name.into(),
            format: format.transpose()?,
            format_file,
            sample_list: inputs_in(&sample_folder).into_iter().map(Sample::File).collect(),
            sample_folder,
            brute_force: folder.join("brute"),
            folder,
            ..Problem::new(config, given, base)?
        };
        problem.find_programs();
        problem.warn_of_strays();
        let twin = self.twin_of(&problem.settings, base);
        if !problem.settings.has(Role::Ref) {
            let solver = twin
                .as_ref()
                .map_or_else(|| problem.other_solver(&stored), |twin| twin.provider(Role::Cmd));
            problem.other_references.extend(solver?);
        }
        if let Some(twin) = twin {
            problem.borrow_from(twin);
        }
        Ok(problem)
    }

    /// The trusted problem whose `url` names the same task.
    fn twin_of(&self, settings: &Settings, base: &Path) -> Option<Problem> {
        let url = settings.url.as_ref().filter(|_| !settings.trusted)?;
        let is_twin = |name: &String| {
            let mut other = Settings::default();
            read_manifest(&self.folders(name)[0], &mut other).is_ok()
                && other.trusted
                && other.url.is_some_and(|its| is_same_task(url, &its))
        };
        self.open(&self.names_in("crates").into_iter().find(is_twin)?, &Given::new(), base).ok()
    }
}

/// To the compiler, a-b and a_b are one name, and some file systems ignore case.
pub fn is_same_name(one: &str, other: &str) -> bool {
    one.replace('-', "_").eq_ignore_ascii_case(&other.replace('-', "_"))
}

fn read_manifest(folder: &Path, settings: &mut Settings) -> Result<()> {
    let manifest = read_text(&folder.join("Cargo.toml"))?;
    let package = table::below(&table::parse(&manifest)?, "package");
    if let Some(title) = package.iter().find(|entry| entry.key == "description") {
        settings.title = title.read(|text| Ok(text.to_string())).ok();
    }
    let entries = table::below(&table::below(&package, "metadata"), "judge");
    entries.iter().try_for_each(|entry| entry.read(|text| settings.set(&entry.key, text, folder)))
}

impl Problem {
    /// Whether the crate's solver is still as `make new` wrote it: `main` ends in `todo!()`.
    pub fn is_template(&self) -> bool {
        let source = read_text(&self.solution_path()).unwrap_or_default();
        let is_code = |line: &&str| !line.is_empty() && !line.trim_start().starts_with("//");
        let code = source.lines().map(str::trim_end).filter(is_code).collect_vec();
        let ends_in_todo =
            |(line, next): (&&str, &&str)| line.trim_start().starts_with("todo!(") && *next == "}";
        code.iter().tuple_windows().any(ends_in_todo)
            || code.concat().replace(char::is_whitespace, "") == FIRST_TEMPLATE
    }

    fn crate_solver(&self) -> Option<Source> {
        self.languages.source(self.folder.join("src/main.rs"))
    }

    fn find_programs(&mut self) {
        let sources_in = |below: &str| {
            let paths = entries(&self.folder.join(below)).into_iter();
            let is_below = !below.is_empty();
            let main =
                |path: PathBuf| if is_below && path.is_dir() { path.join("main.rs") } else { path };
            paths.filter_map(|path| self.languages.source(main(path))).collect_vec()
        };
        let beside =
            sources_in("").into_iter().filter(|source| !source.language.is("rust")).collect_vec();
        let targets = chain(sources_in("examples"), sources_in("src/bin"));
        // In Rust only the last word counts, as two problems' examples must not share a name.
        let in_rust = targets.filter(|source| source.language.is("rust")).filter_map(|source| {
            let named = source.path.parent().filter(|_| source.path.ends_with("main.rs"));
            let stem = stem_of(named.unwrap_or(&source.path));
            Some((Role::named_by(stem.rsplit(['_', '-']).next()?)?, source))
        });
        let in_rust = in_rust.into_group_map();
        let named =
            |source: &Source| Some((Role::named_by(&stem_of(&source.path))?, source.clone()));
        self.found = beside.iter().filter_map(named).into_group_map();
        self.found.extend(in_rust);

        let is_main = |source: &&Source| stem_of(&source.path) == source.language.main;
        let mains = beside.iter().filter(is_main).sorted_by_key(|source| last_edit(&source.path));
        let mut mains = mains.cloned().collect_vec();
        let program = mains.pop_if(|_| self.is_template()).or_else(|| self.crate_solver());
        self.found.extend(program.map(|source| (Role::Cmd, vec![source])));
        let program = self.name_of(Role::Cmd).unwrap_or_default();
        for idle in mains.iter().filter(|_| !self.settings.has(Role::Cmd)) {
            let add = setting_to("cmd", &self.shown(&idle.path));
            self.warnings.push(tr!(
                "note: the program is {program}. To run the other, add {add}.",
                "注意: 実行するのは {program} です。もう一方を実行するには {add} を付けてください。"
            ));
        }
    }

    fn warn_of_strays(&mut self) {
        let strays = strays_in(&self.sample_folder).into_iter().map(Sample::File);
        let strays = strays.chain(Suite::in_folder(&self.folder).samples);
        let names = strays.map(|sample| self.name_of_sample(&sample)).join(", ");
        let folder = self.shown(&self.sample_folder);
        self.warnings.extend((!names.is_empty()).then(|| {
            tr!("warning: not run: {names}. A sample is NAME.in beside NAME.out, in {folder}.", "警告: {names} は実行されません。サンプルは NAME.in と NAME.out の組にして {folder} に置いてください。")
        }));
    }

    /// Where the command line names another program: the one that the problem has for itself.
    fn other_solver(&self, stored: &Settings) -> Result<Option<Provider>> {
        let is_kept = |role| stored.commands.get(&role) == self.settings.commands.get(&role);
        match stored.commands.get(&Role::Cmd) {
            Some(typed) if !is_kept(Role::Cmd) && is_kept(Role::Build) => {
                Provider::of(typed, &self.folder, &self.languages).map(Some)
            }
            _ if self.is_template() || self.is_solved_in_rust() => Ok(None),
            _ => Ok(self.crate_solver().map(Provider::from)),
        }
    }

    /// A shipped problem for the same task lends what this one lacks.
    fn borrow_from(&mut self, mut twin: Problem) {
        if self.format.is_none() && twin.format.is_some() {
            (self.format, self.format_file) = (twin.format, twin.format_file);
        }
        for role in [Role::Checker, Role::Gen, Role::Validator] {
            if !self.has(role) {
                self.found.extend(twin.found.remove_entry(&role));
            }
        }
    }
}
