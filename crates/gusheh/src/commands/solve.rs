//! `gusheh solve`: perfect play.

use gusheh_engine::Query;

use crate::{search::Search, wording::Words};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    search: Search,
}

pub fn run(args: Args, words: &Words) -> anyhow::Result<()> {
    args.search.run(&Query::default(), words)
}
