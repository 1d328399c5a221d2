//! A page, as HTML or as copied text, taken apart into samples, limits and sections.
//!
//! ```text
//! HTML or copied text -> blocks -> the blocks of each task -> sections -> Page
//! ```

mod answers;
mod block;
mod copied;
mod heading;
mod html;
mod judging;
mod limits;
mod origin;
mod paste;
mod samples;
mod scripts;
mod sections;
mod tasks;
mod tex;

use block::Block;
pub(crate) use block::DOUBT;
use judge_problem::{Site, host_of};
pub use judging::{Judging, Tolerance};
pub use limits::StatedLimits;
pub(crate) use origin::plain_link;
pub use samples::PageSample;
use sections::Sections;
pub(crate) use sections::Statement;
pub use tasks::label_of;

/// What a page says of one task.
#[derive(Debug, Default)]
pub struct Page {
    /// The judge, if the page shows which it is.
    pub site: Option<Site>,
    /// The name of a judge that the page seems to be from, if that is neither AtCoder nor paiza.
    pub other_judge: Option<String>,
    /// The statement's address, if the page gives it.
    pub url: Option<String>,
    /// Its place in the contest, such as `A`.
    pub label: Option<String>,
    /// The time and memory limits.
    pub limits: StatedLimits,
    /// How answers are compared.
    pub judging: Judging,
    /// The samples, in order.
    pub samples: Vec<PageSample>,
    /// The names of what looks like a sample, and could not be read as one.
    pub unread_samples: Vec<String>,
    /// Whether it was read from a statement. Other sources give only samples and limits.
    pub is_statement: bool,
    /// The Japanese statement and the English one, as far as the page has them.
    pub(crate) statements: Vec<Statement>,
}

impl Page {
    /// Takes apart HTML or copied text, and gives a page for each task on it. What is not a
    /// statement gives one page with nothing on it.
    pub fn read_all(text: &str) -> Vec<Self> {
        let text = paste::clean(text);
        let other_judge = origin::other_judge(&text);
        let site = origin::site_by_headings(&text).or(other_judge.map(|_| Site::Other));
        let blocks = if text.trim_start().starts_with('<') && text.contains("</") {
            html::read(&text)
        } else {
            copied::read(&text, site.unwrap_or_default().facts())
        };
        let page = |blocks| Self::of(blocks, site, other_judge);
        let mut pages: Vec<Self> = tasks::split(blocks).into_iter().map(page).collect();
        // A contest's page gives its address once, above the first task.
        let site = pages[0].site;
        pages.iter_mut().filter(|page| page.url.is_none()).for_each(|page| page.site = site);
        pages
    }

    /// The first task of [`Page::read_all`].
    pub fn read(text: &str) -> Self {
        Self::read_all(text).swap_remove(0)
    }

    /// Takes the judge from the page's address, and keeps that address if it is a task's.
    pub fn place_at(&mut self, url: &str) {
        let site = Site::of_url(url);
        self.site = Some(site);
        self.other_judge = (site == Site::Other).then(|| host_of(url));
        let is_task =
            |link: &String| site.facts().task_paths.iter().any(|path| link.contains(path));
        self.url = plain_link(url).filter(is_task);
    }

    fn of(blocks: Vec<Block>, site: Option<Site>, other_judge: Option<&str>) -> Self {
        let other_judge = other_judge.map(From::from);
        let mut page = Page { site, other_judge, is_statement: true, ..Page::default() };
        let sections = Sections::of(blocks);
        sections.link.iter().for_each(|url| page.place_at(url));
        let judging = Judging::read(&sections);
        let limits = StatedLimits::read(&sections.top, sections.prose());
        let label = sections.top.iter().rev().find_map(|line| label_of(line));
        let (statements, samples) = sections.into_statements_and_samples();
        // An interactive problem shows a dialogue where others have samples.
        let unread_samples = if judging.interactive { Vec::new() } else { samples.unread };
        Page { label, limits, judging, samples: samples.read, unread_samples, statements, ..page }
    }
}
