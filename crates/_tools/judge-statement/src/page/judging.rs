//! How a statement says that answers are judged: limits, tolerance, several answers, interaction.

use crate::pattern::pattern;

/// What a statement or Competitive Companion says about judging.
#[derive(Debug, Default, PartialEq)]
pub struct Judging {
    /// The time limit in seconds.
    pub timeout: Option<f64>,
    /// The memory limit in MiB.
    pub memory: Option<u64>,
    /// The error that a decimal answer may have.
    pub tolerance: Tolerance,
    /// Whether more than one output may be right.
    pub several_answers: bool,
    /// Whether the program talks with the judge.
    pub interactive: bool,
}

/// The error that a decimal answer may have.
#[derive(Debug, Default, PartialEq, Clone, Copy)]
pub enum Tolerance {
    /// The statement allows none.
    #[default]
    None,
    /// An absolute or a relative error of this size.
    Either(f64),
    /// Only one of the two kinds of error, of this size.
    OneKind(f64),
    /// The statement speaks of an error, but its size could not be read.
    Unread,
}

impl Judging {
    /// Only the limits, and of those only what a judge could mean.
    pub(crate) fn limited(seconds: Option<f64>, mebibytes: Option<u64>) -> Self {
        Self {
            timeout: seconds.filter(|seconds| (0.001..=3600.0).contains(seconds)),
            memory: mebibytes.filter(|mebibytes| (1..=1 << 20).contains(mebibytes)),
            ..Self::default()
        }
    }

    /// Reads the text above the statement, its story and its section on output.
    pub(super) fn read(top: &str, story: &str, output: &str) -> Self {
        let time = pattern!(r"(?:時間制限|Time Limit) ?: ?([\d.]+) ?(sec|秒|ms)").captures(top);
        let seconds = time.and_then(|found| {
            let unit = if &found[2] == "ms" { 1000.0 } else { 1.0 };
            Some(found[1].parse::<f64>().ok()? / unit)
        });
        let memory = pattern!(r"(?:メモリ制限|Memory Limit) ?: ?(\d+) ?([MG])i?B").captures(top);
        let mebibytes = memory.and_then(|found| {
            found[1].parse::<u64>().ok()?.checked_mul(if &found[2] == "G" { 1024 } else { 1 })
        });
        let lines = || output.lines().chain(story.lines());
        let several = pattern!(
            "(どれ|いずれ|どちら|どの[^。]*)を(出力|答え)(して|て)も|(どのような|どんな|任意の|好きな)順[番序]?で[^。]*(出力|構いま|構わ|かまい|かまわ)",
            "|(1|一|ひと) ?つ(を)?(出力|求め|構[築成]|示)|一例を|[Pp]rint any|multiple (solutions|answers)",
            r"|\bany (one )?of (them|the|these|those)[a-z ]*(accepted|correct)",
            r"|([Pp]rint|[Oo]utput|[Ff]ind)[^.]*( any (one )?of them| any such| in any order)"
        );
        let may_be_several = |line: &&str| {
            ["出力し", "つ", "答えて", "一例", "順", "any", "multiple"]
                .iter()
                .any(|word| line.contains(word))
        };
        let interactive = ["インタラクティブ", "対話式", "interactive task", "interactive problem"];
        Self {
            tolerance: tolerance(lines()),
            several_answers: lines().filter(may_be_several).any(|line| several.is_match(line)),
            interactive: interactive.iter().any(|word| top.contains(word) || story.contains(word)),
            ..Self::limited(seconds, mebibytes)
        }
    }
}

fn tolerance<'a>(lines: impl Iterator<Item = &'a str>) -> Tolerance {
    let size = pattern!(
        r"(?:誤差|error)[^。]*?(?:(?:([\d.]+) ?\* ?)?10\^[{(]? ?-(\d{1,2})|(0\.0*[1-9]\d*|\de-\d+))"
    );
    let mut found = Tolerance::None;
    for line in lines.filter(|line| line.contains("誤差") || line.contains("error")) {
        let absolute = line.contains("絶対") || line.contains("absolute");
        let relative = line.contains("相対") || line.contains("relative");
        let value = size.captures(line).and_then(|size| match size.get(2) {
            Some(power) => {
                let factor = size.get(1).map_or("1", |factor| factor.as_str());
                format!("{factor}e-{}", power.as_str()).parse().ok()
            }
            None => size[3].parse().ok(),
        });
        match value.filter(|value: &f64| *value > 0.0 && *value < 1.0) {
            Some(value) if absolute && relative => return Tolerance::Either(value),
            Some(value) => return Tolerance::OneKind(value),
            None if absolute || relative => found = Tolerance::Unread,
            None => {}
        }
    }
    found
}
