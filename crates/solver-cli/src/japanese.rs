//! The words that clap has only in English: headings, its own two flags, and usage errors.

use std::error::Error as _;
use std::ops::RangeInclusive;
use std::process;

use clap_builder::builder::ValueParser;
use clap_builder::error::{ContextKind, ErrorKind};
use clap_builder::{Arg, ArgAction, ArgMatches, Command, Error};

use crate::output::tell;

/// Like `Command::get_matches`.
pub(crate) fn matches(command: Command) -> ArgMatches {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::HelpShort);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let version = command.get_version().map(|_| version.help("バージョンを表示します"));
    let command = command
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(help.help("このヘルプを表示します"))
        .args(version)
        .mut_args(translated)
        .help_template("{about-with-newline}\n使い方: {usage}\n\n{all-args}{after-help}");
    command.try_get_matches().unwrap_or_else(|error| {
        let Some(cause) = cause_of(&error) else { error.exit() };
        tell(format_args!("エラー: {cause}\n\n使い方は --help で確認できます。"));
        process::exit(error.exit_code())
    })
}

pub(crate) fn whole_number(range: RangeInclusive<u64>) -> ValueParser {
    ValueParser::new(move |text: &str| {
        let number = text.parse::<u64>().ok().filter(|number| range.contains(number));
        number.ok_or(format!("{} 以上 {} 以下の整数を指定してください", range.start(), range.end()))
    })
}

fn translated(arg: Arg) -> Arg {
    let mut help = arg.get_help().map(ToString::to_string).unwrap_or_default();
    if let [default] = arg.get_default_values() {
        help += &format!("（省略時は {}）", default.display());
    }
    let choices = arg.get_possible_values();
    for choice in &choices {
        if let Some(meaning) = choice.get_help() {
            help += &format!("\n- {}: {meaning}", choice.get_name());
        }
    }
    let has_heading = arg.get_help_heading().is_some();
    let heading = if arg.is_positional() { "引数" } else { "オプション" };
    let arg = if has_heading { arg } else { arg.help_heading(heading) };
    let takes_a_value = arg.get_action().takes_values();
    arg.help(help).hide_default_value(takes_a_value).hide_possible_values(takes_a_value)
}

/// `None` for what is no mistake, such as `--help`.
fn cause_of(error: &Error) -> Option<String> {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (arg, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let (other, meant) = (part(ContextKind::PriorArg), part(ContextKind::SuggestedArg));
    Some(match error.kind() {
        ErrorKind::UnknownArgument if meant.is_empty() => format!("引数 '{arg}' は使えません"),
        ErrorKind::UnknownArgument => {
            format!("引数 '{arg}' は使えません。'{meant}' のことですか？")
        }
        ErrorKind::InvalidValue if value.is_empty() => format!("'{arg}' には値が必要です"),
        ErrorKind::InvalidValue => {
            let choices = part(ContextKind::ValidValue);
            format!("'{arg}' に '{value}' は使えません。{choices} から選んでください")
        }
        ErrorKind::ValueValidation => {
            format!("'{arg}' に '{value}' は使えません。{}", error.source()?)
        }
        ErrorKind::TooManyValues => format!("'{arg}' に余分な値 '{value}' があります"),
        ErrorKind::WrongNumberOfValues => {
            format!("'{arg}' には値が {} 個必要です", part(ContextKind::ExpectedNumValues))
        }
        ErrorKind::ArgumentConflict if other == arg => format!("'{arg}' は 1 回しか指定できません"),
        ErrorKind::ArgumentConflict if other.is_empty() => {
            format!("'{arg}' はほかの引数と同時には使えません")
        }
        ErrorKind::ArgumentConflict => format!("'{arg}' は '{other}' と同時には使えません"),
        ErrorKind::MissingRequiredArgument => format!("'{arg}' も指定してください"),
        ErrorKind::InvalidUtf8 => "引数に UTF-8 ではない文字があります".to_string(),
        _ => return None,
    })
}
