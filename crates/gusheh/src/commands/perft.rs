//! `gusheh perft`: counts the move paths from the start.

use gusheh_rules::{Position, Size, Start};

use crate::{number, output};

/// Each ply costs about nine times the last, so this one already takes hours.
const DEEPEST: u32 = 16;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = number::within(0..=DEEPEST))]
    depth: u32,
    #[arg(long, value_name = "6|8", default_value_t)]
    size: Size,
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let count = gusheh_engine::perft(&Position::start(args.size, Start::Standard), args.depth);
    if args.json {
        let kernel = gusheh_engine::kernel_name();
        output::json(
            &serde_json::json!({"size": args.size, "depth": args.depth, "count": count, "kernel": kernel}),
        )?;
    } else {
        output::line(count)?;
    }
    Ok(())
}
