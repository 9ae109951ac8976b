//! How far review's scores are from the truth.

use std::{path::Path, time::Instant};

use anyhow::{Context, Result, ensure};
use gusheh_coach::Effort;
use gusheh_engine::Engine;
use gusheh_records::Reader;

pub fn measure(path: &Path, engine: &mut Engine, effort: &Effort) -> Result<()> {
    let (mut positions, mut error, mut lost, mut seconds) = (0.0, 0.0, 0.0, 0.0);
    for record in Reader::open(path).with_context(|| format!("cannot read {}", path.display()))? {
        let record = record?;
        let position = record.game.position();
        let truth =
            record.scores.iter().map(|&(_, score)| score).max().context("a position has no scores")?;
        engine.clear();
        let started = Instant::now();
        let found =
            effort.search(engine, &position, position.legal_moves()).context("a position has no move")?;
        seconds += started.elapsed().as_secs_f32();
        let chosen = record.scores.iter().find(|(played, _)| found.moves.first() == Some(played));
        lost += (truth - chosen.context("a legal move has no score")?.1) as f32;
        error += (found.score - truth as f32).abs();
        positions += 1.0;
    }
    ensure!(positions > 0.0, "{} holds no position", path.display());
    println!("{positions} positions at depth {}, {:.0} ms each", effort.depth, 1e3 * seconds / positions);
    println!("mean error of the score: {:.2} discs", error / positions);
    println!("mean loss of the chosen move: {:.2} discs", lost / positions);
    Ok(())
}
