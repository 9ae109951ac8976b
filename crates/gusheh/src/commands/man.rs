//! `gusheh man`: writes the manual pages.

use std::{fs, path::PathBuf};

use anyhow::Context;
use clap_mangen::Man;

use crate::{
    help,
    wording::{Words, say},
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(args: Args, words: &Words) -> anyhow::Result<()> {
    let root = help::command(words);
    let write = || {
        fs::create_dir_all(&args.folder)?;
        let source = concat!("gusheh ", env!("CARGO_PKG_VERSION"));
        let mut commands = root.get_subcommands().chain([&root]);
        commands.try_for_each(|command| {
            Man::new(command.clone()).source(source).generate_to(&args.folder).map(drop)
        })
    };
    write().with_context(|| say!(words, "cli-unwritable", path = args.folder.display().to_string()))
}
