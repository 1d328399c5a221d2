//! The table of languages. A user's `judge.toml` changes its rows, and adds more.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use judge_lang::{pick, tr};

use crate::settings::Typed;

/// One row of the table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Language {
    /// As in `--with`.
    pub name: String,
    /// Other words for it and for its interpreter.
    aliases: &'static [&'static str],
    /// Those of its files. The first is the usual one.
    pub extensions: Vec<String>,
    /// What `{compiler}` stands for.
    pub compiler: Option<Tool>,
    /// What `{interpreter}` stands for.
    pub interpreter: Option<Tool>,
    /// The command that builds `{source}` into `{program}`, if there is one. Rust has cargo instead.
    pub build: String,
    /// The command that runs it.
    pub run: String,
    /// The user's own file to start a solution from.
    pub template: Option<PathBuf>,
    /// What its main file is called, less the extension.
    pub main: &'static str,
    /// With these arguments, its tool does nothing but say whether it knows a flag.
    pub probe: &'static str,
    /// Flags that make a program start sooner, and change nothing else.
    pub quick_start: &'static [&'static str],
    /// How its programs are spared a start for each input, if they can be.
    pub warming: Option<Warming>,
    /// Flags that make a program stop at an overflow or a bad index, and say where.
    pub checks: &'static [&'static str],
    /// The flag that makes a helper's `assert` count, where the judge's way ignores it.
    pub assertions: Option<&'static str>,
    /// The flag or `VARIABLE=value` that gives the interpreter a stack of `{KiB}` or `{bytes}`.
    pub stack: &'static str,
    /// What the interpreter says when that stack is full.
    pub full_stack: &'static str,
    /// What the tool says straight before the name of a library that it cannot find.
    pub lacks: &'static [&'static str],
}

/// A way to run a program many times for one start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warming {
    /// The interpreter forks.
    Python,
    /// The program itself forks, in code that is linked into it.
    Linked,
    /// One JVM loads the classes anew.
    Jvm,
}

/// A compiler or an interpreter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tool {
    /// Its name or its path.
    pub command: String,
    /// The user's own flags.
    pub flags: Vec<String>,
    /// The folder that their paths start from, if the user chose it.
    pub folder: Option<PathBuf>,
}

fn built_in() -> Vec<Language> {
    let row = |name: &str, extensions: &[&str], [build, run]: [&str; 2]| Language {
        name: name.into(),
        extensions: extensions.iter().map(ToString::to_string).collect(),
        build: build.into(),
        run: run.into(),
        main: "main",
        ..Language::default()
    };
    let tool = |command: &str| Some(Tool { command: command.into(), ..Tool::default() });
    let script = ["", "{interpreter} {flags} {source}"];
    vec![
        Language {
            compiler: tool("cargo"),
            warming: Some(Warming::Linked),
            ..row("rust", &["rs"], ["", "{program}"])
        },
        Language {
            aliases: &["python3", "pypy"],
            interpreter: tool("python3"),
            probe: "-c pass",
            warming: Some(Warming::Python),
            lacks: &["No module named '"],
            ..row("python", &["py"], script)
        },
        Language {
            aliases: &["c++"],
            compiler: tool("g++"),
            probe: "-Werror -o {program} {source}",
            // Before glibc 2.34, a static program's threads need all of their library.
            quick_start: &["-static -Wl,--whole-archive -lpthread -Wl,--no-whole-archive"],
            warming: Some(Warming::Linked),
            checks: &[
                "-O0",
                "-g",
                "-fsanitize=address,undefined",
                // An array of no elements does no harm.
                "-fno-sanitize=vla-bound",
                "-fno-sanitize-recover=all",
                "-D_GLIBCXX_DEBUG",
                "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
            ],
            lacks: &["fatal error: '", "fatal error: "],
            ..row(
                "cpp",
                &["cpp", "cc", "cxx"],
                ["{compiler} {source} {flags} -MMD -MF {folder}/headers -o {program}", "{program}"],
            )
        },
        Language {
            aliases: &["node", "nodejs"],
            interpreter: tool("node"),
            probe: "-e 0",
            stack: "--stack-size={KiB}",
            full_stack: "Maximum call stack size exceeded",
            ..row("javascript", &["js", "mjs", "cjs"], script)
        },
        Language {
            compiler: tool("javac"),
            interpreter: tool("java"),
            main: "Main",
            probe: "--version",
            // This one would leave a file in /tmp after each run that is stopped.
            quick_start: &["-XX:-UsePerfData"],
            warming: Some(Warming::Jvm),
            assertions: Some("-ea"),
            stack: "-Xss{KiB}k",
            full_stack: "java.lang.StackOverflowError",
            ..row(
                "java",
                &["java"],
                [
                    "{compiler} {flags} -encoding UTF-8 -d {folder} {source}",
                    "{interpreter} {flags} -cp {folder} {name}",
                ],
            )
        },
        Language {
            interpreter: tool("ruby"),
            probe: "-e 0",
            stack: "RUBY_THREAD_VM_STACK_SIZE={bytes}",
            full_stack: "stack level too deep",
            ..row("ruby", &["rb"], script)
        },
    ]
}

impl Language {
    /// Whether this is the row of that name.
    pub fn is(&self, name: &str) -> bool {
        self.name == name
    }

    /// `main.py` or `Main.java`
    pub fn main_file(&self) -> String {
        format!("{}.{}", self.main, self.extensions[0])
    }

    /// The tool that gets the site's flags: its interpreter, or else its compiler.
    pub fn tool(&self) -> Option<&Tool> {
        self.interpreter.as_ref().or(self.compiler.as_ref())
    }

    /// Puts the command that the user typed in the place of [that tool](Self::tool).
    pub fn choose_tool(&mut self, typed: &Typed) -> Result<()> {
        let tool =
            if self.interpreter.is_some() { &mut self.interpreter } else { &mut self.compiler };
        *tool = Some(Tool::of(typed)?);
        Ok(())
    }

    /// Whether `command` is one of its interpreters, such as `pypy3` or `/usr/bin/python3.12`.
    pub(crate) fn is_run_by(&self, command: &str) -> bool {
        let name = command.rsplit('/').next().unwrap_or_default();
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        self.interpreter.is_some() && (self.is(name) || self.aliases.contains(&name))
    }

    /// Sets one key of its table in a `judge.toml`.
    pub(crate) fn set(&mut self, key: &str, typed: Typed) -> Result<()> {
        // A server relies on our own commands.
        self.warming = self.warming.filter(|_| !matches!(key, "build" | "run"));
        match key {
            "compiler" => self.compiler = Some(Tool::of(&typed)?),
            "interpreter" => self.interpreter = Some(Tool::of(&typed)?),
            "flags" => {
                let tool = self.compiler.as_mut().or(self.interpreter.as_mut());
                let tool = tool.context(pick(
                    "name a compiler or an interpreter too",
                    "compiler か interpreter も指定してください",
                ))?;
                tool.flags.extend(words(&typed.text)?);
                tool.folder = Some(typed.folder);
            }
            "extension" => self.extensions.insert(0, typed.text.trim_start_matches('.').into()),
            "build" => self.build = words(&typed.text).map(|_| typed.text)?,
            "run" => self.run = words(&typed.text).map(|_| typed.text)?,
            "template" => {
                self.template = Some(typed.folder.join(crate::files::user_path(&typed.text)?));
            }
            _ => {
                let keys = "compiler, interpreter, flags, template, extension, build, run";
                bail!(tr!(
                    "no such setting; there are {keys}",
                    "そのような設定はありません。使える設定: {keys}"
                ))
            }
        }
        Ok(())
    }
}

impl Tool {
    fn of(typed: &Typed) -> Result<Tool> {
        let mut flags = words(&typed.text)?;
        anyhow::ensure!(!flags.is_empty(), tr!("expected a command", "コマンドを指定してください"));
        Ok(Tool { command: flags.remove(0), flags, folder: Some(typed.folder.clone()) })
    }
}

/// As a shell would split it, with `~/` at the start of a word or of a flag's value.
fn words(line: &str) -> Result<Vec<String>> {
    let words = shlex::split(line)
        .with_context(|| tr!("a quote is not closed", "引用符が閉じられていません"))?;
    let home = format!("{}/", env::home_dir().unwrap_or_default().display());
    let expanded = |word: String| match word.split_once("~/") {
        Some((flag @ ("" | "-I" | "-L"), rest)) => format!("{flag}{home}{rest}"),
        _ => word,
    };
    Ok(words.into_iter().map(expanded).collect())
}

/// Every language that the tools can run with no further setting.
#[derive(Clone, Debug)]
pub struct Languages(Vec<Language>);

impl Default for Languages {
    fn default() -> Self {
        Languages(built_in())
    }
}

impl Languages {
    /// Its rows, in order.
    pub fn iter(&self) -> impl Iterator<Item = &Language> {
        self.0.iter()
    }

    /// The language that a user means by `name`, which may be its extension.
    pub fn named(&self, name: &str) -> Result<&Language> {
        self.position(name).map(|index| &self.0[index]).with_context(|| {
            let names = self.iter().map(|language| &language.name).join(", ");
            tr!(
                "expected one of {names}, found {name:?}",
                "{names} のどれかを指定してください（指定された値: {name:?}）"
            )
        })
    }

    fn position(&self, name: &str) -> Option<usize> {
        let name = name.to_lowercase();
        self.iter().position(|row| {
            row.is(&name) || row.aliases.contains(&&*name) || row.extensions.contains(&name)
        })
    }

    /// The row of this name. A new one starts empty, and its name is its extension.
    pub(crate) fn row(&mut self, name: &str) -> &mut Language {
        let index = self.position(name).unwrap_or_else(|| {
            let (name, extensions) = (name.to_lowercase(), vec![name.to_lowercase()]);
            let run = "{program}".into();
            self.0.push(Language { name, extensions, run, main: "main", ..Language::default() });
            self.0.len() - 1
        });
        &mut self.0[index]
    }

    /// The language that a file's extension names.
    pub fn of(&self, path: &Path) -> Option<&Language> {
        let extension = path.extension()?.to_str()?.to_string();
        self.0.iter().rfind(|language| language.extensions.contains(&extension))
    }

    /// The file at `path`, if there is one and its language is known.
    pub fn source(&self, path: PathBuf) -> Option<Source> {
        Some(Source { language: self.of(&path).filter(|_| path.is_file())?.clone(), path })
    }
}

/// A program in one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// Its absolute path.
    pub path: PathBuf,
    /// What its extension says, with the user's tools.
    pub language: Language,
}

impl Source {
    /// The files of its folder that it may use: headers, and those in its own language.
    pub fn neighbours(&self) -> Vec<PathBuf> {
        let kinds = [self.path.extension(), Some("h".as_ref()), Some("hpp".as_ref())];
        let files = crate::files::entries(&self.path.with_file_name("")).into_iter();
        files.filter(|path| kinds.contains(&path.extension())).collect()
    }
}
