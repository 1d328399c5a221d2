//! Samples, limits and comparison: the only place that gives a verdict.
//!
//! A [`Problem`] knows its settings, samples and programs. Its [`Judge`] runs a [`Program`] on a
//! [`Case`], and the [`Trial`] that comes back prints as the report.
//!
//! This crate serves the workspace's own tools and tests, and changes with them.
#![warn(missing_docs)]

pub mod cargo;
mod checker;
mod compare;
mod dialogue;
mod excerpt;
mod flags;
mod inputs;
mod judge;
mod keys;
mod problem;
mod process;
mod provider;
mod reference;
mod released;
mod report;
mod roles;
mod samples;
mod settings;
mod site;
mod sources;
mod tool;
mod trial;
mod workspace;

pub use self::cargo::cargo;
pub use self::compare::same_answer;
pub use self::excerpt::{Title, cut, excerpt};
pub use self::flags::SettingFlags;
pub use self::inputs::{Generator, Legality};
pub use self::judge::Judge;
pub use self::problem::Problem;
pub use self::process::{Ending, Limits, Outcome, Program, Start, ensure_not_interrupted};
pub use self::reference::{Answer, Reference};
pub use self::samples::{Case, answer_beside, foreign_samples, inputs_in, read_text};
pub use self::settings::{GIVEN_TO_TESTS, Given, Role, Settings};
pub use self::site::{Habits, JudgeCrate, Site, host_of, is_same_task};
pub use self::sources::{Language, Source, target_folder};
pub use self::tool::{finish, user_path};
pub use self::trial::{Trial, Verdict};
pub use self::workspace::{MAX_NAME_LENGTH, Workspace, is_same_name};
pub use judge_text::decode;
