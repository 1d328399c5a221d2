//! Gives a problem what a page has and it lacks. A new problem lacks everything.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use judge_lang::tr;
use judge_problem::files::{shown, stem_of};
use judge_problem::{Config, Place, Problem, Role, Settings, Site, is_same_task};
use judge_scaffold::{Changes, Home, add_samples, has_input};
use judge_statement::{Description, Page, describe};

use super::target::NewTarget;

/// What was done for one page.
pub struct Addition<'a> {
    pub page: &'a Page,
    pub home: Home,
    /// As it is now.
    pub problem: Problem,
    pub is_new: bool,
    /// The format that was added, or why none was. `None` if none was needed.
    pub format: Option<Result<Description, String>>,
    /// For each of the page's samples, the path of its input, unless it was there already.
    pub samples: Vec<Option<PathBuf>>,
    pub source: Option<(PathBuf, SourceFile)>,
}

/// What became of the file that the user will write in.
#[derive(Clone, Copy, PartialEq)]
pub enum SourceFile {
    /// It was there already.
    Kept,
    /// It was written with no code to read the input.
    Plain,
    /// It was written, and reads the format.
    Reading,
}

impl<'a> Addition<'a> {
    pub fn make(
        changes: &mut Changes,
        target: NewTarget,
        page: &'a Page,
        site: Option<Site>,
        title: Option<&str>,
    ) -> Result<Self> {
        let home = own_home(changes, &target, page)?;
        let was_there = |path: &PathBuf| path.symlink_metadata().is_ok();
        let is_kept = target.source.as_ref().is_some_and(|source| was_there(&source.path));
        // A user's folder gets no file that would say nothing.
        let has_facts =
            page.is_statement || page.url.is_some() || !page.samples.is_empty() || site.is_some();
        let is_new =
            !was_there(&home.settings_file()) && (has_facts || matches!(home, Home::Crate(..)));

        let format =
            if is_new { Some(describe(page)) } else { lacking_format(&home.open()?, page) };
        let description = format.iter().flatten().next();
        if is_new {
            let site =
                site.or(page.site).unwrap_or(Config::of(&home.settings_file())?.settings.site);
            home.create(changes, &settings(page, site, title), description.map(|it| &it.format))?;
        }
        description.map(|it| home.add_format(changes, &it.text)).transpose()?;

        let problem = home.open()?;
        let pairs = page.samples.iter().map(|sample| [&*sample.input, &*sample.output]);
        let samples = add_samples(changes, &problem, pairs)?;
        let source = match target.source {
            None => None,
            Some(source) if is_kept => Some((source.path, SourceFile::Kept)),
            // It came with the new crate.
            Some(source) if was_there(&source.path) => Some((source.path, SourceFile::Reading)),
            Some(source) => {
                let reads = home.add_source(changes, &problem, &source)?;
                Some((source.path, if reads { SourceFile::Reading } else { SourceFile::Plain }))
            }
        };
        Ok(Addition { page, problem: home.open()?, home, is_new, format, samples, source })
    }
}

/// One task's samples must never judge another's solution. Where the folder has another task, a
/// source with a name of its own gets a place of its own.
fn own_home(changes: &mut Changes, target: &NewTarget, page: &Page) -> Result<Home> {
    let Some(difference) = difference(&target.home, page)? else { return Ok(target.home.clone()) };
    if let (Home::Folder(_), Some(source)) = (&target.home, &target.source) {
        let place = Place::apart(&source.path)?;
        if !place.file().exists() && stem_of(&source.path) != source.language.main {
            changes.create_folder(&place.sample_folder())?;
            let home = Home::Folder(place);
            if self::difference(&home, page)?.is_none() {
                return Ok(home);
            }
        }
    }
    let folder = shown(&target.home.open()?.folder);
    bail!(tr!(
        "another task is in {folder}: {difference}. Nothing was added. Give another name",
        "{folder} には別の問題があります: {difference}。何も追加していません。別の名前を指定してください"
    ))
}

/// What shows that the problem at `home` is not the page's task.
fn difference(home: &Home, page: &Page) -> Result<Option<String>> {
    let is_crate = matches!(home, Home::Crate(..));
    if is_crate && !home.settings_file().exists() {
        return Ok(None);
    }
    let problem = home.open()?;
    if let Some((stored, url)) = problem.settings.url.as_ref().zip(page.url.as_ref()) {
        return Ok((!is_same_task(stored, url)).then(|| {
            tr!(
                "its url is {stored}, but this page is {url}",
                "保存されている url は {stored} ですが、このページは {url} です"
            )
        }));
    }
    // A crate was named on purpose, but a folder's samples are shared by every source in it.
    let is_downloaded = |name: String| name.starts_with("sample") || name.starts_with("in_");
    let differs = !is_crate
        && (page.is_statement || page.url.is_some())
        && problem.sample_list.iter().any(|sample| is_downloaded(sample.name()))
        && !page.samples.iter().any(|sample| has_input(&problem, &sample.input));
    Ok(differs
        .then(|| tr!("none of its samples is on this page", "このページにないサンプルばかりです")))
}

/// The page's format, for a problem that has no source of inputs. All of its samples must fit.
fn lacking_format(problem: &Problem, page: &Page) -> Option<Result<Description, String>> {
    let has_input_txt = problem.format_file.ends_with("input.txt") && problem.format_file.exists();
    if !page.is_statement || has_input_txt || problem.format.is_some() || problem.has(Role::Gen) {
        return None;
    }
    Some(describe(page).and_then(|description| {
        for case in problem.samples().map_err(|error| format!("{error:#}"))? {
            let fit = description.format.check(&case.input);
            fit.map_err(|error| format!("{}: {error}", case.name))?;
        }
        Ok(description)
    }))
}

fn settings(page: &Page, site: Site, title: Option<&str>) -> Settings {
    let mut settings = Settings::default();
    settings.site = site;
    settings.url = page.url.clone();
    settings.title = title.map(String::from);
    settings.timeout = page.limits.timeout.and_then(|it| Duration::try_from_secs_f64(it).ok());
    settings.memory = page.limits.memory.map(|mebibytes| mebibytes << 20);
    settings.tolerance = page.judging.tolerance.size();
    settings.ignore_case = page.judging.ignore_case;
    settings.spacing = page.judging.spacing;
    settings.several_answers = page.judging.several_answers;
    settings
}
