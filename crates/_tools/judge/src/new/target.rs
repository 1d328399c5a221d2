//! Which problem and which source file a name means.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use itertools::{Itertools, chain};
use judge_lang::tr;
use judge_problem::files::{entries, name_of, shown, stem_of, user_path};
use judge_problem::terminal::{is_under_make, setting};
use judge_problem::{
    Config, Language, PROBLEM_FILE, Place, Problem, Role, Site, Source, Workspace, absolute,
    edited_last, is_same_task, role_of, tell,
};
use judge_scaffold::{Home, has_input};
use judge_statement::{CompanionTask, Page, label_of};

/// The language of a new folder, where neither `--with` nor a `judge.toml` names one.
const USUAL_LANGUAGE: &str = "python";

pub struct NewTarget {
    pub home: Home,
    /// The file that the user will write in, if they named one or there is none yet.
    pub source: Option<Source>,
}

impl NewTarget {
    fn named(name: &str, with: Option<&str>) -> Result<NewTarget> {
        if is_file_name(name) {
            return NewTarget::of_source(absolute(&user_path(name)?)?, with);
        }
        if let Some(workspace) = workspace_of(name)? {
            return NewTarget::of_crate(Home::named(&workspace, name)?, with);
        }
        let folder = absolute(&user_path(name)?)?;
        let (config, language) = configured(&folder, with)?;
        let language = language.unwrap_or(config.languages.named(USUAL_LANGUAGE)?.clone());
        let has_source =
            edited_last(&folder, &Vec::new())?.is_some_and(|it| it.parent() == Some(&folder));
        let source = Source { path: folder.join(language.main_file()), language };
        let home = Home::Folder(Place::of(&source.path)?);
        Ok(NewTarget { home, source: (with.is_some() || !has_source).then_some(source) })
    }

    fn of_crate(home: Home, with: Option<&str>) -> Result<NewTarget> {
        let manifest = home.settings_file();
        let (config, language) = configured(&manifest, with)?;
        let language = language.unwrap_or(config.languages.named("rust")?.clone());
        let file = if language.is("rust") { "src/main.rs".into() } else { language.main_file() };
        let source = Source { path: manifest.with_file_name(file), language };
        Ok(NewTarget { home, source: (with.is_some() || !manifest.exists()).then_some(source) })
    }

    fn of_source(mut path: PathBuf, with: Option<&str>) -> Result<NewTarget> {
        let ((config, asked), name) = (configured(&path, with)?, shown(&path));
        let language = config.languages.of(&path).cloned().with_context(|| {
            tr!(
                "the language of {name} is not known: add it to judge.toml",
                "{name} の言語が分かりません。judge.toml に追加してください"
            )
        })?;
        let flag = setting("with");
        ensure!(
            with.is_none() || asked.as_ref() == Some(&language),
            tr!("{name} is not in the language of {flag}", "{name} の言語が {flag} と違います")
        );
        let helper = role_of(&path);
        ensure!(
            !matches!(helper, Some(Role::Gen | Role::Checker | Role::Interactor)),
            tr!(
                "{name} is a helper's name, and such a helper has no template (see docs/settings.md)",
                "{name} は補助プログラムの名前で、そのテンプレートはありません（docs/settings.ja.md を参照）"
            )
        );
        let Some(workspace) = Workspace::around(&path).filter(|it| {
            path.starts_with(it.root.join("crates"))
                || helper.is_some() && path.parent() == Some(&it.root)
        }) else {
            let home = Home::Folder(Place::of(&path)?);
            return Ok(NewTarget { home, source: Some(Source { path, language }) });
        };
        let inside = path.strip_prefix(workspace.root.join("crates")).ok();
        let package = inside.and_then(|inside| inside.iter().next()?.to_str());
        let problem = workspace.problem(package, &Vec::new())?;
        if helper.is_some() && language.is("rust") {
            // Cargo builds it there, and two problems' examples must not share a name.
            path = problem.folder.join(format!("examples/{}_{}", problem.name, name_of(&path)));
        } else if package.is_none() {
            path = problem.folder.join(name_of(&path));
        }
        let home = Home::Crate(workspace, problem.name);
        Ok(NewTarget { home, source: Some(Source { path, language }) })
    }

    /// With no page, there must be a source to add, and no doubt as to whose it is.
    pub fn without_page(name: &str, with: Option<&str>) -> Result<NewTarget> {
        let (target, flag) = (NewTarget::named(name, with)?, setting("with"));
        let source = target.source.as_ref().with_context(|| {
            tr!(
                "the name is taken: {name} exists already. To add a language to it, give {flag}",
                "{name} はすでにあります。言語を追加するには {flag} を指定してください"
            )
        })?;
        if let Home::Folder(place) = &target.home
            && !place.file().exists()
            && Role::named_by(&stem_of(&source.path)).is_some()
            && let Some(key) = (entries(&place.folder).iter())
                .find_map(|path| name_of(path).strip_suffix(PROBLEM_FILE).map(String::from))
        {
            let file = name_of(&source.path);
            bail!(tr!(
                "there are several problems here. Put its problem in the file's name, as in {key}_{file}",
                "ここには問題が複数あります。{key}_{file} のように、ファイル名に問題の名前を付けてください"
            ));
        }
        Ok(target)
    }

    /// The first of the task's names that is free, or is this task's already.
    pub fn for_task(task: &CompanionTask, with: Option<&str>) -> Result<NewTarget> {
        let here = env::current_dir()?;
        let workspace = Workspace::around(&here);
        for name in chain(place_in_contest(task).filter(|_| workspace.is_none()), task.names()) {
            let name = match (&workspace, name.rsplit_once('-')) {
                (Some(workspace), _) if Home::named(workspace, &name).is_err() => continue,
                (None, Some((contest, label))) if contest == name_of(&here) => label.to_owned(),
                (None, Some((contest, label))) => format!("{contest}/{label}"),
                _ => name,
            };
            let target = NewTarget::named(&name, with)?;
            if !target.home.settings_file().exists() || is_task(&target.home.open()?, task) {
                return Ok(target);
            }
        }
        bail!(tr!(
            "every name for this link is taken",
            "このリンクから作れる名前は、すべて使われています"
        ))
    }
}

/// A target for each task of a contest, or only for the task that `name` ends in.
pub fn for_each<'a>(
    name: &str,
    with: Option<&str>,
    pages: &'a [Page],
) -> Result<Vec<(NewTarget, &'a Page)>> {
    if let [page] = pages {
        return Ok(vec![(NewTarget::named(name, with)?, page)]);
    }
    let (labels, count, is_crate) = (labels(pages), pages.len(), workspace_of(name)?.is_some());
    let mut path = if is_crate { name.into() } else { absolute(&user_path(name)?)? };
    if stem_of(&path).eq_ignore_ascii_case("main") && is_file_name(name) {
        path.pop();
    }
    let word = stem_of(&path).rsplit(['-', '_']).next().unwrap_or_default().to_uppercase();
    if let Some(nth) = labels.iter().position(|label| label.eq_ignore_ascii_case(&word)) {
        tell!(
            "Found {count} tasks. Taking only {word}, as the name says.",
            "問題が {count} 問あります。名前に合わせて、{word} だけを取り込みます。"
        );
        return Ok(vec![(NewTarget::named(name, with)?, &pages[nth])]);
    }
    let found = labels.join(", ").to_uppercase();
    let is_one_letter = word.len() == 1 && word.starts_with(char::is_alphabetic);
    ensure!(
        !is_file_name(name) && !is_one_letter,
        tr!(
            "found no task {word}, only {found}. To take them all, give the contest's name, such as abc372",
            "問題 {word} がありません（あるのは {found}）。すべて取り込むには、abc372 のようなコンテストの名前を指定してください"
        )
    );
    let joint = if is_crate { '-' } else { '/' };
    let target =
        |(label, page)| Ok((NewTarget::named(&format!("{name}{joint}{label}"), with)?, page));
    labels.iter().zip(pages).map(target).collect()
}

/// What holds at `path`, and the language that `with` or a `judge.toml` names.
pub fn configured(path: &Path, with: Option<&str>) -> Result<(Config, Option<Language>)> {
    let config = Config::of(path)?;
    let label = if with.is_some() { setting("with") } else { "judge.toml: with".into() };
    let language =
        with.or(config.with.as_deref()).map(|name| config.languages.named(name).cloned());
    Ok((config, language.transpose().context(label)?))
}

fn is_file_name(name: &str) -> bool {
    let path = Path::new(name);
    path.extension().is_some() && !path.is_dir()
}

/// The workspace, if `name` is for one of its crates, and is no file or folder of the user's own.
fn workspace_of(name: &str) -> Result<Option<Workspace>> {
    let (here, path) = (env::current_dir()?, user_path(name)?);
    let path = absolute(&here.join(path))?;
    let is_meant = |it: &Workspace| is_under_make() || path.starts_with(&it.root);
    Ok(Workspace::around(&here).filter(|it| !is_file_name(name) && is_meant(it)))
}

/// The tasks' own labels in lower case. If any is missing or repeated: a to z, then 27 and so on.
fn labels(pages: &[Page]) -> Vec<String> {
    let own = pages.iter().filter_map(|page| Some(page.label.as_ref()?.to_ascii_lowercase()));
    let own = own.unique().collect_vec();
    let numbers = (27..).map(|number: u32| number.to_string());
    let counted = ('a'..='z').map(String::from).chain(numbers).take(pages.len());
    if own.len() == pages.len() { own } else { counted.collect() }
}

/// `abc042-c`, though the task's link ends in `arc058_a`: two contests of AtCoder may share a task.
fn place_in_contest(task: &CompanionTask) -> Option<String> {
    let url = task.page.url.as_ref().filter(|url| Site::of_url(url) == Site::Atcoder)?;
    let contest = url.split_once("/contests/")?.1.split('/').next()?;
    let name = format!("{contest}-{}", task.page.label.as_ref()?).to_lowercase();
    let is_plain = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    (name.starts_with(char::is_alphanumeric) && name.chars().all(is_plain)).then_some(name)
}

/// Some judges give all tasks of a contest one link, and some have titles in several languages.
fn is_task(problem: &Problem, task: &CompanionTask) -> bool {
    let Some((stored, url)) = problem.settings.url.as_ref().zip(task.page.url.as_ref()) else {
        return true;
    };
    let Some((known, title)) = problem.settings.title.as_ref().zip(task.title.as_ref()) else {
        return is_same_task(stored, url);
    };
    let shares_a_sample = || task.page.samples.iter().any(|sent| has_input(problem, &sent.input));
    // Where two contests share a task, each gives it a label of its own.
    let is_in_its_place = stored != url || task.page.label == label_of(known);
    is_same_task(stored, url) && (known == title || is_in_its_place && shares_a_sample())
}
