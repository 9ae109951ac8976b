//! For each kind, and for the drift of the lines, a logistic model of whether it blames the real mistake or its placebo.

use std::{collections::BTreeMap, fs, ops::RangeInclusive, path::PathBuf};

use anyhow::{Context, Result};
use gusheh_coach::{
    Effort, Kind,
    workbench::{Drift, Signs, drift_model, sighting},
};
use gusheh_rules::Size;
use indicatif::ProgressIterator;

use crate::{
    coach::{Coach, games},
    progress,
};

/// The stronger levels play most, because they make the fewest mistakes and the subtlest. In tenths of the games.
const MIX: [(Size, RangeInclusive<u8>, usize); 4] =
    [(Size::Eight, 8..=9, 6), (Size::Eight, 5..=7, 1), (Size::Eight, 1..=4, 1), (Size::Six, 1..=8, 2)];
/// Far from the seeds that measurements use.
const SEED: u64 = 1_000_000;
/// How hard a kind's weights are pulled towards zero, which matters for a rare kind.
const PULL: f32 = 2.0;
const ROUNDS: usize = 200;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 300)]
    games: usize,
    /// Keep the engine's answers in this file
    #[arg(long, value_name = "FILE")]
    cache: Option<PathBuf>,
    #[arg(long, value_name = "FILE", default_value = "crates/coach/src/strengths.txt")]
    out: PathBuf,
}

pub fn run(args: Args) -> Result<()> {
    let mut coach = Coach::new(Effort::review(), args.cache.as_deref())?;
    let play = |(seed, (size, levels, tenths))| {
        games::self_play(&mut coach.engine, size, levels, args.games * tenths / 10, seed)
    };
    let games: Vec<_> = (SEED..).zip(MIX).flat_map(play).collect();

    // Each example says whether it blames the real mistake.
    let mut faults: BTreeMap<Kind, Vec<(Signs, bool)>> = BTreeMap::new();
    let mut drifts: BTreeMap<&str, Vec<(Drift, bool)>> = BTreeMap::new();
    for game in games.iter().progress_with(progress::bar("games", games.len())) {
        // A runner-up is the kind of mistake that a strong player makes, and the levels seldom do.
        for mistake in coach.mistakes(game).into_iter().chain(coach.near_misses(game)) {
            for (blamed, is_real) in [(&mistake, true), (&mistake.placebo(), false)] {
                let seen =
                    sighting(&blamed.position, &blamed.played, &blamed.best).context("a line has no move")?;
                drifts.entry(drift_model(seen.exact)).or_default().push((seen.drift, is_real));
                for (kind, signs) in seen.faults {
                    faults.entry(kind).or_default().push((signs, is_real));
                }
            }
        }
    }

    let mut table = String::from(
        "# Written by `lab causes fit`. Each row ends with its real and its placebo examples.\n",
    );
    table += "# safe moves, legal moves, own moves, frontier, corners, edges, last moves, passes\n";
    table.extend(drifts.iter().map(|(name, examples)| row(name, examples)));
    table += "# bias, size, discs\n";
    table.extend(faults.iter().map(|(kind, examples)| row(kind.name(), examples)));
    print!("{table}");
    fs::write(&args.out, table).with_context(|| format!("cannot write {}", args.out.display()))
}

fn row<const N: usize>(name: &str, examples: &[([f32; N], bool)]) -> String {
    let weights = fit(examples).map(|weight| format!("{weight:7.2}")).concat();
    let real = examples.iter().filter(|(_, is_real)| *is_real).count();
    format!("{name:<22}{weights}  # {real} / {}\n", examples.len() - real)
}

/// Newton's method, a weight at a time. More of a fault never makes it weaker, so only the first weight may be negative.
fn fit<const N: usize>(examples: &[([f32; N], bool)]) -> [f32; N] {
    let mut weights = [0.0; N];
    for index in (0..weights.len()).cycle().take(ROUNDS * weights.len()) {
        let (mut slope, mut curve) = (PULL * weights[index], PULL);
        for (signs, is_real) in examples {
            let odds: f32 = weights.iter().zip(signs).map(|(weight, sign)| weight * sign).sum();
            let chance = 1.0 / (1.0 + (-odds).exp());
            slope += (chance - f32::from(*is_real)) * signs[index];
            curve += chance * (1.0 - chance) * signs[index] * signs[index];
        }
        let least = if index == 0 { f32::MIN } else { 0.0 };
        weights[index] = (weights[index] - (slope / curve).clamp(-1.0, 1.0)).max(least);
    }
    weights
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kind_that_blames_both_alike_has_no_strength() {
        let examples = |real: usize| (0..400).map(|n| ([1.0], n % 4 < real)).collect::<Vec<_>>();
        assert!(fit(&examples(2))[0].abs() < 0.01);
        assert!((fit(&examples(3))[0] - 3f32.ln()).abs() < 0.05);
    }
}
