//! The settings, as the Makefile passes them on.

use clap_builder::{Arg, ArgMatches, Args, Command, Error, FromArgMatches};

use crate::keys::KEYS;
use crate::settings::Given;

/// Each flag takes the place of a key in the problem's manifest.
#[derive(Debug, Default)]
pub struct SettingFlags(Given);

impl SettingFlags {
    /// Those that were given, under their keys.
    pub fn given(&self) -> Given {
        self.0.clone()
    }
}

impl Args for SettingFlags {
    fn augment_args(command: Command) -> Command {
        command.args(KEYS.iter().filter_map(|key| {
            let (flag, help) = key.flag?;
            Some(Arg::new(flag).long(flag).help(help).help_heading("Settings"))
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SettingFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let given = KEYS.iter().filter_map(|key| {
            Some((key.name.to_string(), matches.get_one::<String>(key.flag?.0)?.clone()))
        });
        Ok(SettingFlags(given.collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
