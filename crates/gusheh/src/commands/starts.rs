//! `gusheh starts`: lists the even starts.

use gusheh_openings::EvenStart;
use gusheh_rules::Size;
use serde::Serialize;

use crate::output;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "6|8", default_value_t)]
    size: Size,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listed {
    size: Size,
    moves: &'static str,
    score: f32,
}

/// The text is the moves alone, so that any program can read it as a list of games.
pub fn run(Args { size, json }: Args) -> anyhow::Result<()> {
    for EvenStart { moves, score, .. } in EvenStart::all(size) {
        if json { output::json(&Listed { size, moves, score })? } else { output::line(moves)? }
    }
    Ok(())
}
