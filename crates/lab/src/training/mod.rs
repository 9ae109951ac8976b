//! `lab train`: generations of self-play and fitting. Every step leaves a file, and a step whose
//! file exists is skipped, so a run can be stopped and resumed at any time.

mod fit;
mod head;
mod hunches;
mod model;
mod plan;
mod probcut;
mod rows;
mod schedule;
pub mod selfplay;
mod shape;
mod shard;
mod tensor;
#[cfg(test)]
mod tests;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use fastrand::Rng;
use fit::Origin;
use gusheh_engine::{
    Config, Engine, Weights, system_clock,
    workbench::{self, Parameters},
};
use gusheh_rules::{Position, Size};
use plan::{Fit, Generation};
use rayon::prelude::*;
use shard::Sample;

use crate::progress;

const GAMES_IN_SHARD: usize = 1000;
const LIGHT_SHOWINGS: usize = 60_000_000;
const HUNCH_SHOWINGS: usize = 20_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// The folder for games and weights; it ends with SIZExSIZE.bin and SIZExSIZE-light.bin
    folder: PathBuf,
    #[arg(long, default_value = "8")]
    size: Size,
    /// Stop after this many generations [default: all]
    #[arg(long)]
    generations: Option<usize>,
    /// Threads for self-play and for fitting
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

pub fn run(args: Args) -> Result<()> {
    fs::create_dir_all(&args.folder).with_context(|| format!("cannot make {}", args.folder.display()))?;
    rayon::ThreadPoolBuilder::new().num_threads(args.threads.max(1)).build_global()?;
    let plan = plan::generations(args.size);
    let plan = &plan[..args.generations.unwrap_or(plan.len()).clamp(1, plan.len())];
    let mut weights = Parameters::blank(args.size).encode();
    for (number, generation) in plan.iter().enumerate() {
        let path = args.path(&format!("-{number}.bin"));
        if !path.exists() {
            args.play(number, generation, &unpack(&weights)?)?;
            shard::write_whole(&path, &args.fit(&plan[..=number], &weights, false)?)?;
        }
        weights = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
    }
    shard::write_whole(&args.path(".bin"), &weights)?;
    if !args.path("-light.bin").exists() {
        shard::write_whole(&args.path("-light.bin"), &args.fit(plan, &weights, true)?)?;
    }
    Ok(())
}

impl Args {
    fn path(&self, ending: &str) -> PathBuf {
        self.folder.join(format!("{0}x{0}{ending}", self.size))
    }

    fn shard_path(&self, generation: usize, shard: usize) -> PathBuf {
        self.path(&format!("-{generation}-{shard:04}.games"))
    }

    fn play(&self, number: usize, generation: &Generation, weights: &Weights) -> Result<()> {
        let bar = progress::bar(format!("generation {number}: games"), generation.shards * GAMES_IN_SHARD);
        let play_shard = |shard: usize, path: &Path| {
            let (mut engine, mut rng) = (engine(weights), Rng::with_seed((number << 20 | shard) as u64));
            let games = (0..GAMES_IN_SHARD)
                .map(|_| selfplay::play(&mut engine, self.size, generation.effort, &mut rng));
            shard::write(path, &games.flatten().collect::<Vec<_>>())
        };
        (0..generation.shards).par_bridge().try_for_each(|shard| {
            let path = self.shard_path(number, shard);
            if !path.exists() {
                play_shard(shard, &path)?;
            }
            bar.inc(GAMES_IN_SHARD as u64);
            Ok(())
        })
    }

    /// The weights file for the last generation of `plan`. That one's first shard is held out.
    fn fit(&self, plan: &[Generation], earlier: &[u8], is_light: bool) -> Result<Vec<u8>> {
        let (number, generation) = (plan.len() - 1, plan[plan.len() - 1]);
        let held_out = shard::read(&self.shard_path(number, 0), self.size)?;
        let mut samples = Vec::new();
        for (source, played) in plan.iter().enumerate().rev().take(generation.memory) {
            let most = plan::counts_up_to(&plan[source + 1..]);
            let is_kept = |sample: &Sample| sample.position(self.size).empties().count() <= most;
            for shard in usize::from(source == number)..played.shards {
                samples.extend(
                    shard::read(&self.shard_path(source, shard), self.size)?.into_iter().filter(is_kept),
                );
            }
        }
        let showings = samples.len() * generation.epochs;
        let showings = if is_light { showings.min(LIGHT_SHOWINGS) } else { showings };
        let earlier = Parameters::decode(earlier)?;
        let origin = match generation.fit {
            _ if is_light => Origin::Light,
            Fit::Anew => Origin::Full,
            Fit::Refining => Origin::Trained(&earlier),
            Fit::Gating => Origin::Gated,
            Fit::Polishing => Origin::Settled(&earlier),
        };
        let mut parameters = fit::fit(self.size, &mut samples, showings, origin);

        if parameters.is_gated {
            parameters.hunches = Some(hunches::fit(&samples, HUNCH_SHOWINGS, &parameters)?);
        }

        // The searches that measure the new errors prune by the old ones.
        parameters.spreads = earlier.spreads;
        let mut engine = engine(&unpack(&parameters.encode())?);
        let kind = if is_light { "light" } else { "full" };
        let errors = errors(&mut engine, self.size, &held_out);
        println!("generation {number}, {kind}: {} positions; held-out error {errors}", samples.len());
        let is_open = |sample: &&Sample| {
            sample.score().abs() < 20.0 && sample.position(self.size).empties().count() > 5
        };
        let wanted = (10 * generation.shards).min(if is_light { 500 } else { 2500 });
        let positions: Vec<Position> =
            samples.iter().filter(is_open).take(wanted).map(|sample| sample.position(self.size)).collect();
        if number > 0 {
            probcut::calibrate(&mut engine, self.size, &positions, &mut parameters.spreads);
        }
        Ok(parameters.encode())
    }
}

fn unpack(file: &[u8]) -> Result<Weights> {
    let mut weights = Weights::light();
    weights.load(file)?;
    Ok(weights)
}

fn engine(weights: &Weights) -> Engine {
    Engine::new(Config { hash_mb: 1, ..Config::new(weights.clone(), system_clock) })
}

/// The mean error in discs, for each ten empty squares.
fn errors(engine: &mut Engine, size: Size, samples: &[Sample]) -> String {
    let mut by_stage = vec![(0.0, 0.0); size.squares().count() as usize / 10];
    for sample in samples {
        let position = sample.position(size);
        if let Some((sum, count)) = by_stage.get_mut(position.empties().count() as usize / 10) {
            *sum += (workbench::evaluate(engine, &position) - sample.score()).abs();
            *count += 1.0;
        }
    }
    let stages = by_stage
        .iter()
        .enumerate()
        .filter(|(_, (_, count))| *count > 0.0)
        .map(|(stage, (sum, count))| format!("{}+: {:.3}", 10 * stage, sum / count));
    stages.collect::<Vec<_>>().join(", ")
}
