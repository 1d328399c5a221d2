//! The judges, and what is known of each.

use std::fmt;
use std::str::FromStr;

use anyhow::Context;
use itertools::Itertools;
use judge_lang::tr;

/// A contest site.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Site {
    /// <https://atcoder.jp>
    #[default]
    Atcoder,
    /// <https://paiza.jp>
    Paiza,
    /// Any other. Nothing is known of it, so as little as possible is assumed.
    Other,
}

/// Which spaces and line breaks of an answer count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spacing {
    /// None: any of them may stand for another.
    Any,
    /// All but those at the end of a line or of the answer.
    #[default]
    Lines,
    /// All but the last line break.
    Exact,
}

/// As the setting spells it.
impl fmt::Display for Spacing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Spacing::Any => "any",
            Spacing::Lines => "lines",
            Spacing::Exact => "exact",
        })
    }
}

/// How a site runs one language.
#[derive(Clone, Copy, Debug)]
pub struct SiteLanguage {
    /// The language's name.
    pub language: &'static str,
    /// Of its compiler or interpreter, or empty if that is not known.
    pub version: &'static str,
    /// For its interpreter if it has one, or else its compiler. Those that ours lacks are left out.
    pub flags: &'static [&'static str],
    /// The time limit, where a statement gives none.
    pub seconds: u64,
    /// What a program may use besides the standard library.
    pub libraries: &'static [Library],
    /// Whether a Python program can be submitted to PyPy.
    pub has_pypy: bool,
    /// The judge runs a program once with this argument, untimed, before the cases.
    pub warm_up: Option<&'static str>,
}

/// A library that a judge has.
#[derive(Clone, Copy, Debug)]
pub struct Library {
    /// As a program names it, in an `import` or at the start of an `#include`.
    pub name: &'static str,
    /// The command that gets it.
    pub install: &'static str,
}

/// How a site shows its problems, and how it runs a program.
#[derive(Debug)]
pub struct SiteFacts {
    /// As the site spells it. A manifest has it in lower case.
    pub name: &'static str,
    /// Their subdomains count too.
    pub hosts: &'static [&'static str],
    /// A link to one of its tasks has one of these in it.
    pub task_paths: &'static [&'static str],
    /// Headings that tell its statements from those of other sites.
    pub headings: &'static [&'static str],
    /// Whether a statement is shown only after a login.
    pub needs_login: bool,
    /// Whether formulas are typeset, so that copying breaks them over lines.
    pub typesets_formulas: bool,
    /// Whether the section on constraints repeats what the story promises about the input.
    pub lists_all_constraints: bool,
    /// Whether a sample has a Copy button above it, and may have an explanation straight below.
    pub annotates_samples: bool,
    /// How answers are compared.
    pub spacing: Spacing,
    /// The memory limit in MiB, where a statement gives none.
    pub memory_mib: u64,
    /// Whether the CPU time of all threads counts, and not only the clock's time.
    pub charges_cpu: bool,
    /// A last row with no name is for every language that has none.
    languages: &'static [SiteLanguage],
    /// `None` if it is not known, so that a submission must suit every edition.
    pub edition: Option<&'static str>,
    /// What rustc gets as `--cfg`.
    pub cfg: Option<&'static str>,
    /// In bytes, if it is known.
    pub stack: Option<u64>,
    /// The most bytes that a submission may have, if that is known.
    pub source_limit: Option<usize>,
    crates: &'static str,
}

const ANY: SiteLanguage = SiteLanguage {
    language: "",
    version: "",
    flags: &[],
    seconds: 2,
    libraries: &[],
    has_pypy: false,
    warm_up: None,
};

const OLD_RUST: SiteLanguage = SiteLanguage { language: "rust", version: "1.70", ..ANY };

const fn library(name: &'static str, install: &'static str) -> Library {
    Library { name, install }
}

const ATCODER_LANGUAGES: &[SiteLanguage] = &[
    SiteLanguage { language: "rust", version: "1.89", ..ANY },
    SiteLanguage {
        language: "cpp",
        version: "15.2",
        // The last standard that our compiler knows wins.
        flags: &[
            "-std=gnu++17",
            "-std=gnu++2a",
            "-std=gnu++2b",
            "-O2",
            "-Wall",
            "-Wextra",
            "-march=native",
            "-DATCODER",
            "-DONLINE_JUDGE",
            "-DNOMINMAX",
            "-ftrivial-auto-var-init=zero",
            "-fconstexpr-depth=1024",
            "-fconstexpr-loop-limit=524288",
            "-fconstexpr-ops-limit=2097152",
            "-pthread",
        ],
        libraries: &[
            library("atcoder", "git clone https://github.com/atcoder/ac-library"),
            library("boost", "apt install libboost-dev"),
            library("gmp", "apt install libgmp-dev"),
            library("gmpxx", "apt install libgmp-dev"),
        ],
        ..ANY
    },
    SiteLanguage {
        language: "python",
        version: "3.13",
        flags: &["-X int_max_str_digits=0"],
        libraries: &[
            library("numpy", "pip install numpy"),
            library("scipy", "pip install scipy"),
            library("sortedcontainers", "pip install sortedcontainers"),
            library("networkx", "pip install networkx"),
            library("numba", "pip install numba"),
            library("atcoder", "pip install git+https://github.com/not522/ac-library-python"),
            library("pypyjit", "apt install pypy3"),
            library("__pypy__", "apt install pypy3"),
        ],
        has_pypy: true,
        warm_up: Some("ONLINE_JUDGE"),
        ..ANY
    },
    SiteLanguage { language: "javascript", version: "22.19", ..ANY },
    SiteLanguage { language: "java", version: "24.0", flags: &["-DONLINE_JUDGE=true"], ..ANY },
    // `--jit` means YJIT in the judge's Ruby, and a much slower compiler in an old one.
    // An old YJIT fills all the memory that it may use for code.
    SiteLanguage {
        language: "ruby",
        version: "3.4",
        flags: &["--yjit --yjit-exec-mem-size=8"],
        ..ANY
    },
];

const PAIZA_LANGUAGES: &[SiteLanguage] = &[
    SiteLanguage { seconds: 3, ..OLD_RUST },
    SiteLanguage {
        language: "cpp",
        flags: &["-std=gnu++17", "-std=gnu++2a", "-O2", "-DONLINE_JUDGE"],
        seconds: 3,
        ..ANY
    },
    SiteLanguage { language: "c", seconds: 3, ..ANY },
    SiteLanguage { language: "java", seconds: 6, ..ANY },
    SiteLanguage { language: "csharp", seconds: 6, ..ANY },
    SiteLanguage { language: "javascript", version: "16.17", seconds: 16, ..ANY },
    SiteLanguage { seconds: 16, ..ANY },
];

const OTHER_LANGUAGES: &[SiteLanguage] = &[
    OLD_RUST,
    SiteLanguage {
        language: "cpp",
        flags: &["-std=gnu++17", "-std=gnu++2a", "-std=gnu++2b", "-O2", "-DONLINE_JUDGE"],
        ..ANY
    },
    SiteLanguage { language: "python", has_pypy: true, ..ANY },
];

const OTHER: SiteFacts = SiteFacts {
    name: "other",
    hosts: &[],
    task_paths: &["/"],
    headings: &[],
    needs_login: false,
    typesets_formulas: true,
    lists_all_constraints: false,
    annotates_samples: true,
    spacing: Spacing::Lines,
    memory_mib: 1024,
    charges_cpu: false,
    languages: OTHER_LANGUAGES,
    edition: None,
    cfg: None,
    stack: None,
    source_limit: None,
    crates: "",
};

const ATCODER: SiteFacts = SiteFacts {
    name: "AtCoder",
    hosts: &["atcoder.jp"],
    task_paths: &["/tasks/"],
    headings: &["問題文", "Problem Statement"],
    lists_all_constraints: true,
    spacing: Spacing::Any,
    charges_cpu: true,
    languages: ATCODER_LANGUAGES,
    edition: Some("2024"),
    cfg: Some("atcoder"),
    stack: Some(1 << 30),
    source_limit: Some(512 << 10),
    crates: include_str!("../atcoder-crates.txt"),
    ..OTHER
};

const PAIZA: SiteFacts = SiteFacts {
    name: "paiza",
    hosts: &["paiza.jp"],
    task_paths: &["/works/", "/challenges/"],
    headings: &["入力される値", "期待する出力"],
    needs_login: true,
    typesets_formulas: false,
    annotates_samples: false,
    spacing: Spacing::Exact,
    memory_mib: 512,
    languages: PAIZA_LANGUAGES,
    ..OTHER
};

/// A crate that a judge lets a solution use.
#[derive(Clone, Debug)]
pub struct JudgeCrate {
    /// The name in a manifest.
    pub package: &'static str,
    /// The name in code.
    pub library: String,
    /// The judge's exact version.
    pub version: &'static str,
    /// The features that the judge adds to the default ones.
    pub features: Vec<&'static str>,
}

impl JudgeCrate {
    /// Its line under `[dependencies]`.
    pub fn manifest_line(&self) -> String {
        let JudgeCrate { package, version, features, .. } = self;
        format!("{package} = {{ version = '={version}', features = {features:?} }}\n")
    }
}

impl Site {
    /// Every site.
    pub const ALL: [Site; 3] = [Site::Atcoder, Site::Paiza, Site::Other];

    /// Its row of the table.
    pub fn facts(self) -> &'static SiteFacts {
        match self {
            Site::Atcoder => &ATCODER,
            Site::Paiza => &PAIZA,
            Site::Other => &OTHER,
        }
    }

    /// How it runs the language of this name.
    pub fn language(self, name: &str) -> &'static SiteLanguage {
        let mut rows = self.facts().languages.iter();
        rows.find(|row| [name, ""].contains(&row.language)).unwrap_or(&ANY)
    }

    /// The site that a link leads to.
    pub fn of_url(url: &str) -> Site {
        let host = format!(".{}", host_of(url));
        let serves =
            |site: &Site| site.facts().hosts.iter().any(|own| host.ends_with(&format!(".{own}")));
        Site::ALL.into_iter().find(serves).unwrap_or(Site::Other)
    }

    /// Every crate that this judge has.
    pub fn crates(self) -> Vec<JudgeCrate> {
        let lines = self.facts().crates.lines();
        lines.filter(|line| !line.starts_with('#')).filter_map(judge_crate).collect()
    }

    /// Whether this judge has the package.
    pub fn has_crate(self, package: &str) -> bool {
        self.crates().iter().any(|known| known.package == package)
    }
}

/// The host of a link, in lower case and with no port.
pub fn host_of(url: &str) -> String {
    let rest = url.split_once("://").map_or(url, |(_, rest)| rest);
    let authority = rest.split(['/', '?', '#']).next().unwrap_or_default();
    let host = authority.rsplit('@').next().unwrap_or_default();
    host.split(':').next().unwrap_or_default().to_ascii_lowercase()
}

/// Whether two links lead to one task, though they may differ in scheme or in language.
pub fn is_same_task(one: &str, other: &str) -> bool {
    task_of(one) == task_of(other)
}

fn task_of(url: &str) -> (Site, String) {
    let (site, url) = (Site::of_url(url), url.to_ascii_lowercase());
    let rest = url.split_once("://").map_or(&*url, |(_, rest)| rest).trim_start_matches("www.");
    let path = rest.split(['?', '#']).next().unwrap_or_default().trim_end_matches('/');
    let task = match site {
        // Two contests may share a task.
        Site::Atcoder => path.rsplit("/tasks/").next().unwrap_or_default().to_owned(),
        Site::Paiza => path.trim_end_matches("/edit").to_owned(),
        Site::Other => {
            let is_language = |part: &str| part.starts_with("lang=") || part.starts_with("locale=");
            let parts = rest.split(['/', '?', '&', '#']);
            parts.filter(|part| !part.is_empty() && !is_language(part)).join("/")
        }
    };
    (site, task)
}

fn judge_crate(line: &'static str) -> Option<JudgeCrate> {
    let (line, library) = line.split_once(" lib=").map_or((line, None), |(a, b)| (a, Some(b)));
    let mut words = line.split(' ');
    let (package, version) = (words.next()?, words.next()?);
    let library = library.unwrap_or(package).replace('-', "_");
    Some(JudgeCrate { package, library, version, features: words.collect() })
}

impl FromStr for Site {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> anyhow::Result<Self> {
        let is_named = |site: &Site| site.facts().name.eq_ignore_ascii_case(name);
        Site::ALL.into_iter().find(is_named).with_context(|| {
            tr!(
                "expected atcoder or paiza, found {name:?}. For any other judge, say other",
                "atcoder か paiza を指定してください（指定された値: {name:?}）。ほかのジャッジなら other です"
            )
        })
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.facts().name.to_ascii_lowercase())
    }
}
