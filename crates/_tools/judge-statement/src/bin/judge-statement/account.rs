//! Tells the user what was understood of a page, and what is left for them to do.

use judge_runner::new::Draft;
use judge_runner::say;
use judge_statement::{Description, Page, Tolerance};

pub(crate) fn print(
    name: &str,
    page: &Page,
    draft: &Draft,
    description: &Result<Description, String>,
) {
    let settings = [
        Some(draft.site.to_string()),
        Some(
            draft
                .timeout
                .map_or("no time limit found".to_owned(), |seconds| format!("{seconds} s")),
        ),
        draft.memory.map(|mebibytes| format!("{mebibytes} MiB")),
        draft.tolerance.map(|error| format!("tolerance {error:e}")),
    ];
    say!("Made crates/{name}: {}", settings.into_iter().flatten().collect::<Vec<_>>().join(", "));
    say!("Samples: {} in samples/{name}", page.samples.len());
    doubts(page).inspect(|doubts| say!("{doubts}"));
    match description {
        Ok(description) => input_txt(description),
        Err(reason) => say!("No input.txt, and the plain template: {reason}. See docs/input.md."),
    }

    if description.is_ok() && draft.solvers.is_empty() {
        say!("No input! could be written for this format, so the solver is the plain template.");
    }

    let table = format!("[package.metadata.judge] in crates/{name}/Cargo.toml");
    match page.judging.tolerance {
        Tolerance::OneKind(_) => say!(
            "The statement may allow only an absolute or only a relative error, but `tolerance` \
             allows both. For the exact rule, set `checker` under {table}."
        ),
        Tolerance::Unread => say!("The statement allows an error. Set `tolerance` under {table}."),
        Tolerance::None | Tolerance::Either(_) => {}
    }
    if page.judging.interactive {
        say!("The problem is interactive. Set `interactor` under {table}.");
    } else if page.judging.several_answers {
        say!("The statement allows several answers. Set `checker` under {table}.");
    }
    let file = draft.language.main_file();
    say!("Write the solver in crates/{name}/{file}, and run: make check P={name}");
}

/// Names the samples that the user should compare with the page.
pub(crate) fn doubts(page: &Page) -> Option<String> {
    let unsure = (1..).zip(&page.samples).filter(|(_, sample)| sample.unsure);
    let names: Vec<_> = unsure.map(|(number, _)| format!("sample-{number}")).collect();
    let why = "in the copied text, it is not clear where the data ends";
    (!names.is_empty()).then(|| format!("Compare {} with the page: {why}.", names.join(", ")))
}

fn input_txt(description: &Description) {
    say!("input.txt accepts every sample:\n");
    description.text.lines().for_each(|line| say!("{}", format!("    {line}").trim_end()));
    say!();
    match description.format.unenforced().len() {
        0 => {}
        count => say!("Not understood, so not enforced: the lines that start with ? ({count})."),
    }
    if let Err(error) = description.format.generate(0, 3) {
        say!("To generate inputs, input.txt needs more: {error}");
    }
}
