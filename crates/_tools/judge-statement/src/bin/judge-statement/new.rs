//! `make new FROM=`: a problem from a page, or more samples for a problem that exists.

use crate::account;
use anyhow::Result;
use judge_runner::Site;
use judge_runner::new::{self, Draft};
use judge_runner::{Workspace, say};
use judge_statement::{Page, Tolerance, describe, solver};

pub(crate) fn run(
    workspace: &Workspace,
    name: &str,
    page: &Page,
    site: Option<Site>,
) -> Result<()> {
    let pair = |sample: &judge_statement::Sample| (sample.input.clone(), sample.output.clone());
    let samples: Vec<_> = page.samples.iter().map(pair).collect();
    if let Some(name) = workspace.named(name) {
        let [_, folder] = workspace.folders(&name);
        let added = new::add_samples(&folder, &samples)?;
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
        solver: described.and_then(|it| solver(&it.format, &title)),
        input_txt: described.map(|it| it.text.clone()),
        samples,
    };
    let name = new::create(workspace, name, &draft)?;
    account::print(&name, page, &draft, &description);
    Ok(())
}
