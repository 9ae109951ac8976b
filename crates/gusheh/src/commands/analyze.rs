//! `gusheh analyze`: the best moves, within a depth or a time.

use std::time::Duration;

use gusheh_engine::Query;

use crate::{number, search::Search, wording::Words};

const USUAL_TIME: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "N", value_parser = number::depth, conflicts_with = "time")]
    depth: Option<u32>,
    #[arg(long, value_name = "MS", value_parser = number::milliseconds)]
    time: Option<Duration>,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = number::within(1..=1000_usize))]
    top: usize,
    #[command(flatten)]
    search: Search,
}

pub fn run(args: Args, words: &Words) -> anyhow::Result<()> {
    let time = args.time.or(args.depth.is_none().then_some(USUAL_TIME));
    args.search.run(&Query { top: args.top, depth: args.depth, time, ..Query::default() }, words)
}
