//! `lab claims`: has the coach explain every move of many games, and checks each claim on the board.

mod access;
mod check;
mod claim;
mod corners;
mod grid;
mod shapes;
mod tally;
#[cfg(test)]
mod tests;
mod timing;

use std::{
    fs::File,
    io::{BufWriter, Write},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use tally::Tally;

use crate::coach::games::Sample;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    sample: Sample,
    /// Write each board with its judgement to this file, as JSON lines
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let (mut coach, sets) = args.sample.draw()?;
    let mut out = args.out.map(File::create).transpose()?.map(BufWriter::new);
    let progress = crate::progress::bar("games", sets.iter().map(|(_, games)| games.len()).sum());
    let mut tally = Tally::default();
    for (name, games) in &sets {
        for game in progress.wrap_iter(games.iter()) {
            for (position, judgement) in coach.review(game) {
                tally.add(&position, &judgement);
                if let Some(out) = &mut out {
                    writeln!(
                        out,
                        "{}",
                        serde_json::json!({"set": name, "board": position, "judgement": judgement})
                    )?;
                }
            }
        }
    }
    progress.finish_and_clear();
    out.as_mut().map(Write::flush).transpose()?;
    print!("{tally}");
    ensure!(tally.false_claims.is_empty(), "{} claims are false", tally.false_claims.len());
    Ok(())
}
