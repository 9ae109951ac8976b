//! `gusheh completions`: a script that completes commands and options in a shell.

use std::io::{self, Write};

use clap_complete::Shell;

use crate::{help, wording::Words};

#[derive(clap::Args)]
pub struct Args {
    shell: Shell,
}

pub fn run(args: Args, words: &Words) -> anyhow::Result<()> {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut help::command(words), "gusheh", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
