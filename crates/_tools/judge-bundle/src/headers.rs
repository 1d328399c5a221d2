//! Puts the user's own headers into a C++ file. The preprocessor tells which `#include` counts, so
//! one under `#ifdef LOCAL` does not, and a header with a guard goes in once.

use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use judge_lang::tr;
use judge_problem::files::{cannot_read, shown};
use judge_problem::{Site, Source};
use judge_runner::build::tool_command;

use crate::imports::warn_of_library;

/// The folder of `bits/stdc++.h`. Every judge has it, and people with Clang keep a copy.
pub const STANDARD: &str = "bits";
const BOM: &[u8] = "\u{feff}".as_bytes();

/// Where the user's compiler finds headers, and the judge's will not.
pub struct IncludePaths {
    /// For `#include "name"` only.
    pub quoted: Vec<PathBuf>,
    pub own: Vec<PathBuf>,
    /// Those of the compiler itself, where ac-library may have been installed.
    system: Vec<PathBuf>,
}

impl IncludePaths {
    /// The compiler lists its folders, with the user's flags and variables and then without them.
    pub fn of(source: &Source, on_judge: &Source, site: Site) -> Result<Self> {
        let listed = |source: &Source, unset: &[&str]| {
            let mut compiler = tool_command(source, site)?;
            unset.iter().fold(&mut compiler, |it, name| it.env_remove(name)).env("LC_ALL", "C");
            let said = compiler.args(["-E", "-v", "-xc++", "/dev/null"]).output()?.stderr;
            let (said, base) = (String::from_utf8_lossy(&said), compiler.get_current_dir());
            anyhow::Ok(["\"...\" search starts", "<...> search starts"].map(|title| {
                let lines = said.lines().skip_while(|line| !line.contains(title)).skip(1);
                let folders = lines.map_while(|line| line.strip_prefix(' '));
                folders.map(|folder| base.unwrap_or(".".as_ref()).join(folder)).collect_vec()
            }))
        };
        let [quoted, all] = listed(source, &[])?;
        let [_, usual] = listed(on_judge, &["CPATH", "CPLUS_INCLUDE_PATH"])?;
        let is_own = |it: &PathBuf| !usual.contains(it) || it == Path::new("/usr/local/include");
        let (own, system) = all.into_iter().partition(is_own);
        Ok(IncludePaths { quoted, own, system })
    }

    /// The file for `"name"` or `<name>` in the file `from`, unless the judge has its own.
    fn find(&self, spelled: &str, from: &Path, site: Site) -> Option<PathBuf> {
        let (name, library) = (spelled.trim_matches(['"', '<', '>']), library_of(spelled));
        // Boost is too large to submit, and GMP is more than its headers.
        let cannot_go_in = has_library(Site::Atcoder, library) && library != "atcoder";
        if library == STANDARD || has_library(site, library) || cannot_go_in {
            return None;
        }
        let near = from.parent().into_iter().chain(self.quoted.iter().map(PathBuf::as_path));
        let far = self.own.iter().chain(self.system.iter().filter(|_| library == "atcoder"));
        let folders = near.filter(|_| spelled.starts_with('"')).chain(far.map(PathBuf::as_path));
        folders.map(|folder| folder.join(name)).find(|path| path.is_file())
    }
}

fn library_of(spelled: &str) -> &str {
    spelled.trim_matches(['"', '<', '>']).split(['/', '.']).next().unwrap_or_default()
}

fn has_library(site: Site, name: &str) -> bool {
    site.language("cpp").libraries.iter().any(|library| library.name == name)
}

/// One of the user's files, while the preprocessor reads it.
struct OpenFile {
    path: PathBuf,
    lines: Vec<Vec<u8>>,
    /// The index of the line that the preprocessor's next line comes from.
    line: usize,
    /// The index of the last `#include` that it has met.
    include: usize,
    /// Whether the preprocessor has found anything in it. Behind its guard, it finds nothing.
    has_code: bool,
}

/// The text of `source` with its headers in it. They stay bytes, as a comment may not be UTF-8.
pub fn put_in(text: &[u8], source: &Source, paths: &IncludePaths, site: Site) -> Result<Vec<u8>> {
    let open = |path: PathBuf, text: &[u8]| {
        let lines = text.split_inclusive(|&byte| byte == b'\n').map(Vec::from).collect_vec();
        OpenFile { path, lines, line: 0, include: 0, has_code: false }
    };
    let mut main = open(source.path.clone(), text);
    let asked = settle_has_include(&mut main, paths, site);
    // `None` stands for a file that stays out.
    let (mut stack, mut next) = (vec![Some(main)], None);
    for line in preprocess(&asked, source, paths, site)?.lines() {
        let marker = line_marker(line);
        match marker {
            Some((_, Some("1"))) => {
                let read = |path: PathBuf| {
                    let text = fs::read(&path).with_context(|| cannot_read(&path))?;
                    anyhow::Ok(open(path, text.strip_prefix(BOM).unwrap_or(&text)))
                };
                stack.push(next.take().map(read).transpose()?);
            }
            Some((_, Some("2"))) if stack.len() > 1 => {
                let header = stack.pop().flatten().filter(|header| header.has_code);
                if let (Some(header), Some(Some(file))) = (header, stack.last_mut()) {
                    file.take_in(header);
                }
            }
            _ => {}
        }
        let Some(Some(file)) = stack.last_mut() else { continue };
        if let Some((number, _)) = marker {
            file.line = number.saturating_sub(1);
            continue;
        }
        if let Some(spelled) = line.strip_prefix("#include ").and_then(header_name) {
            next = paths.find(spelled, &file.path, site);
            file.include = file.line;
            let library = library_of(spelled);
            match file.lines.get_mut(file.line) {
                Some(directive) if next.is_some() => directive.clear(),
                _ if has_library(Site::Atcoder, library) && !has_library(site, library) => {
                    warn_of_library(&shown(&file.path), file.line + 1, library, site)
                }
                _ => {}
            }
        }
        file.has_code |= !line.trim().is_empty();
        file.line += 1;
    }
    Ok(stack.swap_remove(0).map(|main| main.lines.concat()).unwrap_or_default())
}

impl OpenFile {
    /// Puts a header in the place of the last `#include`.
    fn take_in(&mut self, header: OpenFile) {
        let is_once = |line: &Vec<u8>| {
            String::from_utf8_lossy(line).replace([' ', '\t'], "").starts_with("#pragmaonce")
        };
        let mut text = header.lines.into_iter().filter(|line| !is_once(line)).concat();
        if !text.ends_with(b"\n") {
            text.push(b'\n');
        }
        if let Some(directive) = self.lines.get_mut(self.include) {
            *directive = text;
        }
    }
}

/// On the judge, `__has_include` finds no header of the user's: that is how debugging code is left
/// out. But ac-library will be in the file. Gives the text for our preprocessor to read.
fn settle_has_include(file: &mut OpenFile, paths: &IncludePaths, site: Site) -> Vec<u8> {
    let mut asked = Vec::new();
    for line in &mut file.lines {
        let mut for_us = String::from_utf8_lossy(line).into_owned();
        for rest in for_us.clone().split("__has_include").skip(1) {
            let argument = rest.split_inclusive(')').next().unwrap_or_default();
            let spelled = header_name(argument.trim_start_matches([' ', '(']));
            let Some(spelled) = spelled.filter(|it| paths.find(it, &file.path, site).is_some())
            else {
                continue;
            };
            let call = format!("__has_include{argument}");
            let goes_in = library_of(spelled) == "atcoder";
            for_us = for_us.replace(&call, if goes_in { "1" } else { "0" });
            if goes_in {
                *line = String::from_utf8_lossy(line).replace(&call, "1").into();
            }
        }
        asked.extend(for_us.bytes());
    }
    asked
}

/// What the compiler makes of `text` with the judge's macros, with each `#include` and `#define`.
fn preprocess(text: &[u8], source: &Source, paths: &IncludePaths, site: Site) -> Result<String> {
    let (mut compiler, mut input) = (tool_command(source, site)?, tempfile::tempfile()?);
    input.write_all(text).and_then(|()| input.rewind())?;
    compiler.current_dir(source.path.with_file_name(""));
    for (flag, folders) in [("-iquote", &paths.quoted), ("-I", &paths.own)] {
        compiler.args(folders.iter().flat_map(|folder| [flag.as_ref(), folder.as_os_str()]));
    }
    let output = compiler.args(["-E", "-dI", "-dD", "-xc++", "-"]).stdin(input).output()?;
    let file = shown(&source.path);
    let said = String::from_utf8_lossy(&output.stderr).replace("<stdin>", &file);
    ensure!(
        output.status.success(),
        tr!(
            "{file} does not compile with the judge's macros\n{said}",
            "{file} は、ジャッジと同じマクロの定義ではコンパイルできません\n{said}"
        )
    );
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Of `# 12 "name" 1`: the next line's number, and 1 where a file starts or 2 where one goes on.
fn line_marker(line: &str) -> Option<(usize, Option<&str>)> {
    let (number, rest) = line.strip_prefix("# ")?.split_once(" \"")?;
    Some((number.parse().ok()?, rest.rsplit_once('"')?.1.split_whitespace().next()))
}

/// The `"name"` or `<name>` that this text starts with.
fn header_name(text: &str) -> Option<&str> {
    let length = text.strip_prefix(['"', '<'])?.find(['"', '>'])?;
    Some(&text[..length + 2])
}
