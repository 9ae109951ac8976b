//! Reads the command line, and says what is wrong with it in the user's language.

use std::{env, process::ExitCode};

use clap::{
    Error, FromArgMatches,
    error::{ContextKind, ErrorKind},
    parser::ValueSource,
};

use crate::{
    Cli, help, output,
    wording::{Lang, Words, say},
};

const MISUSE: u8 = 2;

/// The parsed arguments, or the status to end with once help or an error has been printed.
pub fn parse(words: &Words) -> Result<Cli, ExitCode> {
    let mut command = help::command(words);
    let matches = command.try_get_matches_from_mut(env::args_os()).map_err(|error| report(&error, words))?;
    // In `gusheh --port 80 serve` the option would be taken and then ignored.
    let misplaced = command.get_arguments().find(|arg| {
        let is_given = || matches.ids().any(|id| id == arg.get_id());
        let is_typed = || matches.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine);
        !arg.is_global_set() && is_given() && is_typed()
    });
    if let (Some(option), Some(name)) = (misplaced, matches.subcommand_name()) {
        output::complain(&say!(words, "usage-misplaced", argument = option.to_string(), command = name));
        return Err(MISUSE.into());
    }
    Cli::from_arg_matches(&matches).map_err(|error| report(&error, words))
}

fn report(error: &Error, words: &Words) -> ExitCode {
    match reword(error, words).filter(|_| words.lang() != Lang::En) {
        Some(text) => output::complain(&format!("{text} {}", say!(words, "usage-see-help"))),
        // A closed pipe is the only way to fail, and leaves nobody to tell.
        None => drop(error.print()),
    }
    if error.use_stderr() { MISUSE.into() } else { ExitCode::SUCCESS }
}

fn reword(error: &Error, words: &Words) -> Option<String> {
    let detail = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let argument = detail(ContextKind::InvalidArg);
    Some(match error.kind() {
        ErrorKind::InvalidSubcommand => {
            say!(words, "usage-unknown", argument = detail(ContextKind::InvalidSubcommand)?)
        }
        ErrorKind::UnknownArgument => say!(words, "usage-unknown", argument = argument?),
        ErrorKind::MissingRequiredArgument => say!(words, "usage-missing", argument = argument?),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            match detail(ContextKind::InvalidValue) {
                Some(value) => say!(words, "usage-bad-value", argument = argument?, value = value),
                None => say!(words, "usage-no-value", argument = argument?),
            }
        }
        ErrorKind::ArgumentConflict => {
            say!(words, "usage-conflict", argument = argument?, other = detail(ContextKind::PriorArg)?)
        }
        _ => return None,
    })
}
