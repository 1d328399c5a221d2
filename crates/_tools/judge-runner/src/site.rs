//! The judges, and the crates that each has.

use std::fmt;
use std::str::FromStr;

use anyhow::bail;

/// A contest site.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Site {
    /// <https://atcoder.jp>
    #[default]
    Atcoder,
    /// <https://paiza.jp>
    Paiza,
}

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

impl Site {
    /// Every crate that this judge has.
    pub fn crates(self) -> Vec<JudgeCrate> {
        let list = match self {
            Site::Atcoder => include_str!("../atcoder-crates.txt"),
            Site::Paiza => "",
        };
        list.lines().filter(|line| !line.starts_with('#')).filter_map(judge_crate).collect()
    }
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
        match name.to_ascii_lowercase().as_str() {
            "atcoder" => Ok(Site::Atcoder),
            "paiza" => Ok(Site::Paiza),
            _ => bail!("expected atcoder or paiza, found {name:?}"),
        }
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Site::Atcoder => "atcoder",
            Site::Paiza => "paiza",
        })
    }
}

#[test]
fn atcoder_has_its_68_crates() {
    let crates = Site::Atcoder.crates();
    let find = |library| crates.iter().find(|known| known.library == library).unwrap();
    assert_eq!(crates.len(), 68);
    assert_eq!(
        (find("ac_library").package, find("ac_library").features.len()),
        ("ac-library-rs", 0)
    );
    assert_eq!((find("proconio").version, &*find("proconio").features), ("0.5.0", &["derive"][..]));
    assert_eq!(find("rand_pcg").package, "rand_pcg");
}
