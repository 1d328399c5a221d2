//! A problem: its programs, samples, format and settings. Nothing here runs a program.
//!
//! There is one type, [`Problem`], and two ways to find one: in the [`Workspace`], or at a
//! [`Place`] in a user's own folder. [`Wanted`] chooses between them for a command line.
#![warn(missing_docs)]

mod compete;
mod config;
pub mod files;
mod folder;
mod language;
mod problem;
mod provider;
mod samples;
mod settings;
mod site;
mod table;
pub mod terminal;
mod wanted;
mod workspace;

pub use self::config::Config;
pub use self::folder::{PROBLEM_FILE, Place, absolute, edited_last, role_of};
pub use self::language::{Language, Languages, Source, Tool, Warming};
pub use self::problem::Problem;
pub use self::provider::Provider;
pub use self::samples::{Case, Sample, Suite, answer_beside, inputs_in};
pub use self::settings::{GIVEN_TO_TESTS, Given, Role, Settings, Typed};
pub use self::site::{
    JudgeCrate, Library, Site, SiteFacts, SiteLanguage, Spacing, host_of, is_same_task,
};
pub use self::wanted::Wanted;
pub use self::workspace::{MAX_NAME_LENGTH, Workspace, is_same_name};
