//! The `gusheh` command: the app's server, a terminal game, and tools for files and engines.

mod commands;
mod input;
mod output;
mod wording;

use std::process::ExitCode;

use clap::Parser;

use crate::{
    commands::Command,
    wording::{Lang, Words},
};

#[derive(Parser)]
#[command(name = "gusheh", version)]
struct Cli {
    #[arg(long, global = true, env = "GUSHEH_LANG")]
    lang: Option<Lang>,
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: commands::serve::Args,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let words = Words::new(cli.lang.unwrap_or_else(Lang::of_system));
    match cli.command.unwrap_or(Command::Serve(cli.serve)).run(&words) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            if !error.is::<output::Reported>() {
                output::complain(&format!("{error:#}"));
            }
            ExitCode::FAILURE
        }
    }
}
