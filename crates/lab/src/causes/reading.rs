//! A random draw of explanations, worded by `gusheh review` itself, for a reader who knows nothing of the finders.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use gusheh_rules::{Move, Position};
use serde_json::Value;

use crate::coach::{Mistake, games::Sample};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    sample: Sample,
    /// How many explanations; half are from tournament games
    #[arg(long, default_value_t = 60)]
    count: usize,
    /// The program whose words are read
    #[arg(long, value_name = "FILE", default_value = "target/release/gusheh")]
    gusheh: PathBuf,
}

pub fn run(args: Args) -> Result<()> {
    let (mut coach, sets) = args.sample.draw()?;
    let (mut rng, mut number, mut silences) = (Rng::with_seed(args.sample.seed), 0, 0);
    for (name, games) in sets {
        let wanted = number + args.count / if name == "tournament" { 2 } else { 4 };
        let mut mistakes: Vec<Mistake> = games.iter().flat_map(|game| coach.mistakes(game)).collect();
        rng.shuffle(&mut mistakes);
        while number < wanted {
            let mistake = mistakes.pop().with_context(|| format!("too few mistakes in the games: {name}"))?;
            let judged = reviewed(&args.gusheh, &mistake)?;
            if judged["reasons"][0]["kind"] == "unclear" {
                silences += 1;
                continue;
            }
            number += 1;
            println!("## {number} ({name})\n\n{}", card(&mistake, &judged));
        }
    }
    println!("{silences} more mistakes were drawn, of which the coach says that there is no simple reason.");
    Ok(())
}

fn reviewed(program: &Path, Mistake { position, played, .. }: &Mistake) -> Result<Value> {
    let game = format!("{position} {}", played.moves[0]);
    let output = Command::new(program).args(["review", "--lang", "en", "--json", &game]).output();
    let output = output.with_context(|| format!("cannot run {}", program.display()))?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(serde_json::from_slice::<Value>(&output.stdout)?["moves"][0].take())
}

fn card(Mistake { position, played, best }: &Mistake, judged: &Value) -> String {
    let spaced = |moves: &[Move]| moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
    let certainty = if played.exact && best.exact { "exact" } else { "estimate" };
    let row = |name, line: &gusheh_coach::Candidate| {
        format!("{name} {:+.0} ({certainty}): {}", line.score, spaced(&line.moves))
    };
    let text = judged["text"].as_str().unwrap_or_default();
    let (played, best) = (row("Played", played), row("Better", best));
    format!(
        "{position}\n{}\n{} to move\n{played}\n{best}\nCoach: {text}\n",
        diagram(position),
        position.turn()
    )
}

fn diagram(position: &Position) -> String {
    let width = usize::from(position.size().width());
    let row = |(number, cells): (u8, &[u8])| {
        let cells: String = cells.iter().flat_map(|&cell| [' ', cell.into()]).collect();
        format!("\n{number}{cells}")
    };
    let rows: String = (1..).zip(position.cells().as_bytes().chunks(width)).map(row).collect();
    format!("  {}{rows}", &"a b c d e f g h"[..2 * width - 1])
}
