//! `make new FROM=`: a problem from a page, or more samples for a problem that exists.

use crate::account;
use anyhow::Result;
use judge_runner::new::{self, Draft};
use judge_runner::{Language, Site};
use judge_runner::{Workspace, say};
use judge_statement::{Page, Tolerance, describe, plain_solver, solver};

pub(crate) fn run(
    workspace: &Workspace,
    name: &str,
    page: &Page,
    site: Option<Site>,
    language: Language,
) -> Result<()> {
    let pair = |sample: &judge_statement::Sample| (sample.input.clone(), sample.output.clone());
    let samples: Vec<_> = page.samples.iter().map(pair).collect();
    if let Some(name) = workspace.named(name) {
        let problem = workspace.problem(Some(&name), &Vec::new())?;
        let source = problem.format.and_then(|format| solver(&format, language, &name));
        let source = source.or_else(|| plain_solver(language, &name));
        let source = source.filter(|_| !problem.folder.join(language.main_file()).exists());
        let added = new::add(workspace, &name, &samples, Some(language).zip(source.as_deref()))?;
        say!("{name} exists already. It lacked {} of the {} samples.", added.len(), samples.len());
        for path in &added {
            say!("Added {}", path.strip_prefix(&workspace.root).unwrap_or(path).display());
        }
        if !added.is_empty() {
            account::doubts(page).inspect(|doubts| say!("{doubts}"));
        }
        return Ok(());
    }

    let description = describe(page);
    let site = site.unwrap_or(if page.paiza { Site::Paiza } else { Site::Atcoder });
    let described = description.as_ref().ok();
    let title = page.url.as_ref().map_or(name.to_owned(), |url| format!("{name}: <{url}>"));
    let draft = Draft {
        site,
        url: page.url.clone(),
        timeout: page.judging.timeout,
        memory: page.judging.memory,
        tolerance: match page.judging.tolerance {
            Tolerance::Either(error) | Tolerance::OneKind(error) => Some(error),
            Tolerance::None | Tolerance::Unread => None,
        },
        language,
        solvers: (Language::ALL.into_iter())
            .filter(|each| [Language::Rust, language].contains(each))
            .filter_map(|each| {
                let reading = described.and_then(|found| solver(&found.format, each, &title));
                Some((each, reading.or_else(|| plain_solver(each, &title))?))
            })
            .collect(),
        input_txt: described.map(|it| it.text.clone()),
        samples,
        ..Draft::default()
    };
    let name = new::create(workspace, name, &draft)?;
    account::print(&name, page, &draft, &description);
    Ok(())
}
