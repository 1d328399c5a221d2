//! `make new` and `make listen`: a problem for each page, or more for a problem that exists.

use super::account;
use super::tell::tell;
use anyhow::{Result, bail};
use judge_lang::tr;
use judge_runner::{
    Language, Problem, Role, Site, Workspace, is_same_task, read_text, same_answer, say,
};
use judge_scaffold::package::{self as new, Draft};
use judge_scaffold::{Crates, Starter, Stub};
use judge_statement::{Description, Page, Task, describe};
use std::collections::HashSet;

/// What the user asked for, beside the name and the source.
#[derive(Clone, Copy)]
pub(crate) struct Maker<'a> {
    pub workspace: &'a Workspace,
    pub site: Option<Site>,
    pub language: Option<Language>,
}

/// What to do for one page.
enum Job {
    Create(Box<Creation>),
    Extend(Box<Problem>),
}

struct Creation {
    name: String,
    draft: Draft,
    description: Result<Description, String>,
}

impl Maker<'_> {
    /// With no statement: a plain problem, or one more language for a problem that exists.
    pub fn without_page(self, name: &str) -> Result<()> {
        if let Some(problem) = self.existing(name)?.filter(|_| self.language.is_some()) {
            return self.extend(&problem, &Page::default());
        }
        let draft = self.draft(name, &Page::default(), None);
        new::create_and_advise(self.workspace, name, &draft)
    }

    /// The tasks of a contest are `NAME-a`, `NAME-b` and so on. Such a name takes only its task.
    pub fn with_pages(self, name: &str, pages: &[Page]) -> Result<()> {
        if let [page] = pages {
            return self.run(vec![(page, self.job(name, page)?)]);
        }
        let labels = labels(pages);
        let last_word = name.rsplit(['-', '_']).next().filter(|word| *word != name);
        let is_asked =
            |label: &&String| last_word.is_some_and(|word| word.eq_ignore_ascii_case(label));
        if let Some((label, page)) = labels.iter().zip(pages).find(|(label, _)| is_asked(label)) {
            let (count, label) = (pages.len(), label.to_uppercase());
            tell!(
                "Found {count} tasks. Taking only {label}, as the name says.",
                "問題が {count} 問あります。名前に合わせて、{label} だけを取り込みます。"
            );
            return self.run(vec![(page, self.job(name, page)?)]);
        }
        if let Some(letter) =
            last_word.filter(|word| word.len() == 1 && word.starts_with(char::is_alphabetic))
        {
            let (letter, labels) = (letter.to_uppercase(), labels.join(", ").to_uppercase());
            bail!(tr!(
                "found no task {letter}, only {labels}. To take them all, give a P= that does not end in a letter alone",
                "問題 {letter} がありません（あるのは {labels}）。すべて取り込むには、P= の末尾の 1 文字の部分を外してください"
            ));
        }
        let job = |(label, page)| Ok((page, self.job(&format!("{name}-{label}"), page)?));
        self.run(labels.iter().zip(pages).map(job).collect::<Result<_>>()?)
    }

    /// Takes the first of the task's names that is free, or is this task's already.
    pub fn with_task(self, task: &Task) -> Result<()> {
        for name in task.names() {
            let job = match self.existing(&name)? {
                Some(problem) if is_task(&problem, task) => Job::Extend(problem.into()),
                None if new::free_name(self.workspace, &name).is_ok() => {
                    self.creation(&name, &task.page, task.title.clone())
                }
                _ => continue,
            };
            return self.run(vec![(&task.page, job)]);
        }
        bail!(tr!(
            "every name for this link is taken",
            "このリンクから作れる名前は、すべて使われています"
        ))
    }

    fn existing(self, name: &str) -> Result<Option<Problem>> {
        let open = |name: String| self.workspace.problem(Some(&name), &Vec::new());
        self.workspace.named(name).map(open).transpose()
    }

    fn job(self, name: &str, page: &Page) -> Result<Job> {
        let Some(problem) = self.existing(name)? else {
            return Ok(self.creation(name, page, None));
        };
        if let Some((stored, url)) = problem.settings.url.as_ref().zip(page.url.as_ref())
            && !is_same_task(stored, url)
        {
            let name = &problem.name;
            bail!(tr!(
                "{name} is another task: its url is {stored}, but this page is {url}. Nothing was \
                 added. Give another name as P=",
                "{name} は別の問題です。保存されている url は {stored} ですが、このページは {url} です。\
                 何も追加していません。P= に別の名前を指定してください"
            ));
        }
        Ok(Job::Extend(problem.into()))
    }

    fn creation(self, name: &str, page: &Page, title: Option<String>) -> Job {
        let description = describe(page);
        let draft = Draft { title, ..self.draft(name, page, description.as_ref().ok()) };
        Job::Create(Box::new(Creation { name: name.to_owned(), draft, description }))
    }

    fn draft(self, name: &str, page: &Page, description: Option<&Description>) -> Draft {
        let language = self.language.unwrap_or_default();
        let title = title(name, page.url.as_deref());
        let written = |each: Language| {
            let reading = description.and_then(|found| solver(&found.format, each, &title));
            Some((each, reading.or_else(|| plain_solver(each, &title))?))
        };
        let is_wanted = |each: &Language| [Language::Rust, language].contains(each);
        Draft {
            site: self.site.or(page.site).unwrap_or_default(),
            url: page.url.clone(),
            title: None,
            timeout: page.limits.timeout,
            memory: page.limits.memory,
            tolerance: page.judging.tolerance.size(),
            ignore_case: page.judging.ignore_case,
            several_answers: page.judging.several_answers,
            language,
            solvers: Language::ALL.into_iter().filter(is_wanted).filter_map(written).collect(),
            input_txt: description.map(|found| found.text.clone()),
            samples: samples(page),
        }
    }

    /// Makes all the new problems or none of them, and then reports on each page.
    fn run(self, jobs: Vec<(&Page, Job)>) -> Result<()> {
        let drafts = jobs.iter().filter_map(|(_, job)| match job {
            Job::Create(creation) => Some((creation.name.as_str(), &creation.draft)),
            Job::Extend(_) => None,
        });
        let mut names = new::create_all(self.workspace, &drafts.collect::<Vec<_>>())?.into_iter();
        for (nth, (page, job)) in jobs.iter().enumerate() {
            if nth > 0 {
                say!();
            }
            match job {
                Job::Create(creation) => {
                    let Creation { draft, description, .. } = &**creation;
                    account::made(&names.next().unwrap_or_default(), page, draft, description);
                }
                Job::Extend(problem) => self.extend(problem, page)?,
            }
        }
        Ok(())
    }

    fn extend(self, problem: &Problem, page: &Page) -> Result<()> {
        let title = title(&problem.name, problem.settings.url.as_deref());
        let is_missing = |language: &Language| !problem.folder.join(language.main_file()).exists();
        let missing = self.language.filter(is_missing);
        let description = lacking_description(problem, page);
        let format = problem.format.as_ref().or(description.as_ref().map(|found| &found.format));
        let reading = missing.and_then(|each| solver(format?, each, &title));
        let source = reading.clone().or_else(|| plain_solver(missing?, &title));
        let solver = missing.map(Language::main_file).zip(source.as_deref());
        let input_txt = description.as_ref().map(|found| ("input.txt", &*found.text));
        let files: Vec<_> = solver.into_iter().chain(input_txt).collect();
        let added = new::add(self.workspace, &problem.name, &samples(page), &files)?;
        if !page.samples.is_empty() || self.language.is_none() {
            account::added_samples(problem, page, &added);
        }
        if let Some(description) = &description {
            account::added_input_txt(problem, description);
        }
        if let Some(language) = self.language {
            let file = match (&source, &reading) {
                (None, _) => account::File::Kept,
                (Some(_), None) => account::File::Plain,
                (Some(_), Some(_)) => account::File::Reading,
            };
            account::added_language(problem, language, file);
        }
        Ok(())
    }
}

/// The page's `input.txt`, for a problem that has no source of inputs, if its samples all fit.
fn lacking_description(problem: &Problem, page: &Page) -> Option<Description> {
    (!problem.folder.join("input.txt").exists() && !problem.has(Role::Gen)).then_some(())?;
    let description = describe(page).ok()?;
    let fits = |input: String| description.format.check(&input).is_ok();
    let all_fit = problem.sample_paths().iter().all(|path| read_text(path).is_ok_and(fits));
    all_fit.then_some(description)
}

fn title(name: &str, url: Option<&str>) -> String {
    let name = name.to_ascii_lowercase();
    url.map_or(name.clone(), |url| format!("{name}: <{url}>"))
}

fn samples(page: &Page) -> Vec<(String, String)> {
    page.samples.iter().map(|sample| (sample.input.clone(), sample.output.clone())).collect()
}

/// The tasks' own labels in lower case. If any is missing or repeated: a to z, then 27 and so on.
fn labels(pages: &[Page]) -> Vec<String> {
    let own = pages.iter().filter_map(|page| Some(page.label.as_ref()?.to_ascii_lowercase()));
    let own: Vec<String> = own.collect();
    if own.iter().collect::<HashSet<_>>().len() == pages.len() {
        return own;
    }
    let numbers = (27..).map(|number: u32| number.to_string());
    ('a'..='z').map(String::from).chain(numbers).take(pages.len()).collect()
}

/// Some judges give all tasks of a contest one link, and some have titles in several languages.
fn is_task(problem: &Problem, task: &Task) -> bool {
    let Some((stored, url)) = problem.settings.url.as_ref().zip(task.page.url.as_ref()) else {
        return true;
    };
    let Some((known, title)) = new::stored_title(&problem.folder).zip(task.title.as_ref()) else {
        return is_same_task(stored, url);
    };
    let shares_a_sample = || {
        let inputs = problem.sample_paths().into_iter().flat_map(|path| read_text(&path));
        let is_sent =
            |input: String| task.page.samples.iter().any(|sent| same_answer(&input, &sent.input));
        inputs.into_iter().any(is_sent)
    };
    // Where two contests share a task, each gives it a label of its own.
    let is_in_its_place = stored != url || task.page.label == judge_statement::label_of(&known);
    is_same_task(stored, url) && (known == *title || is_in_its_place && shares_a_sample())
}

fn starter(format: Option<&judge_notation::Format>, language: Language, title: &str) -> Starter {
    let (language, heading) = (&language.to_string(), &[title.to_owned()]);
    Stub { language, crates: Crates::Workspace, template: None, heading, format }.write()
}

pub fn solver(format: &judge_notation::Format, language: Language, title: &str) -> Option<String> {
    Some(starter(Some(format), language, title))
        .filter(|file| file.reads_input)
        .map(|file| file.text)
}

fn plain_solver(language: Language, title: &str) -> Option<String> {
    (language != Language::Rust).then(|| starter(None, language, title).text)
}
