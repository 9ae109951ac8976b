//! The `gusheh` command: the app's server, a terminal game, and tools for files and engines.

mod commands;
mod diagram;
mod engine;
mod game_files;
mod help;
mod input;
mod lines;
mod number;
mod opening;
mod output;
mod problem;
mod progress;
mod protocol;
mod search;
mod usage;
mod wording;

use std::process::ExitCode;

use crate::{
    commands::Command,
    wording::{Lang, Words},
};

/// Under load the system's allocator took a fifth of the server's time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(clap::Parser)]
#[command(name = "gusheh", version)]
struct Cli {
    // Read before the rest by `Lang::of_invocation`; declared here to be checked and listed.
    #[arg(long, global = true, env = "GUSHEH_LANG", ignore_case = true, display_order = 900)]
    lang: Option<Lang>,
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: commands::serve::Args,
}

fn main() -> ExitCode {
    let words = Words::new(Lang::of_invocation());
    let cli = match usage::parse(&words) {
        Ok(cli) => cli,
        Err(status) => return status,
    };
    match cli.command.unwrap_or(Command::Serve(cli.serve.into())).run(&words) {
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
