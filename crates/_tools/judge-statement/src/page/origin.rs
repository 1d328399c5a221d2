//! Which judge a page is from.

use crate::pattern::pattern;
use judge_problem::Site;

const MOST_LINK_BYTES: usize = 2000;

/// Judges whose pages people often try, each with words that its pages have.
const OTHER_JUDGES: [(&str, &[&str]); 8] = [
    ("Codeforces", &["time limit per test", "Codeforces"]),
    ("yukicoder", &["yukicoder"]),
    ("Aizu Online Judge", &["AIZU ONLINE JUDGE", "Aizu Online Judge"]),
    ("Kattis", &["Kattis"]),
    ("CodeChef", &["CodeChef"]),
    ("CSES", &["CSES"]),
    ("HackerRank", &["HackerRank"]),
    ("LeetCode", &["LeetCode"]),
];

pub(super) fn other_judge(text: &str) -> Option<&'static str> {
    let is_marked = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
    OTHER_JUDGES.iter().find(|(_, marks)| is_marked(marks)).map(|(name, _)| *name)
}

/// The site with the most of its headings on lines or in elements of their own.
pub(super) fn site_by_headings(text: &str) -> Option<Site> {
    let has = |heading: &&&str| text.split(['\n', '<', '>']).any(|line| line.trim() == **heading);
    let counted = Site::ALL.map(|site| (site.facts().headings.iter().filter(has).count(), site));
    let (count, site) = counted.into_iter().max_by_key(|(count, _)| *count)?;
    (count > 0).then_some(site)
}

/// The link without what only changes how the task is shown. `None` if it has a password, or a
/// character that could break out of a comment or a manifest.
pub(crate) fn plain_link(url: &str) -> Option<String> {
    let link = match (Site::of_url(url), url.split_once('#')) {
        // Some sites keep the path to a task after the `#`.
        (Site::Other, Some((link, fragment))) if !fragment.contains('/') => link,
        (Site::Other, _) => url,
        _ => url.split(['?', '#']).next()?,
    };
    let plain = pattern!(r"^https?://[\w.:-]+/[!#-;=?-\[\]-~]*$");
    (link.len() <= MOST_LINK_BYTES && plain.is_match(link)).then(|| link.to_owned())
}
