//! `lab insights`: measures what is usual at each strength, and whether a planted weakness is found.

mod player;

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use clap::ValueEnum;
use gusheh_engine::{Config, Engine, Level, Weights, system_clock};
use gusheh_learn::{Insights, SurveyedGame, Weakness, usual_row};
use gusheh_rules::Size;
use player::{Habit, Player};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    job: Job,
}

#[derive(clap::Subcommand)]
enum Job {
    /// Print `crates/learn/src/insight/usual.txt`
    Fit {
        /// How many games each line rests on
        #[arg(long, default_value_t = 150)]
        games: usize,
    },
    /// Count what simulated players with and without a bad habit are told first
    Planted {
        #[arg(long, default_value = "8")]
        size: Size,
        #[arg(long, value_delimiter = ',', default_values_t = [4, 6, 8])]
        levels: Vec<u8>,
        /// How many players of each level and habit
        #[arg(long, default_value_t = 10)]
        players: u64,
        #[arg(long, default_value_t = 30)]
        games: usize,
        /// The first player's seed
        #[arg(long, default_value_t = 1000)]
        seed: u64,
    },
}

pub fn run(args: Args) -> Result<()> {
    let engine = &mut engine();
    match args.job {
        Job::Fit { games } => fit(engine, games),
        Job::Planted { size, levels, players, games, seed } => {
            for number in levels {
                let level = Level::new(number).context("a level is from 1 to 10")?;
                for &habit in Habit::value_variants() {
                    let player = Player { size, level, habit };
                    let told: Vec<_> =
                        (seed..seed + players).map(|seed| told(engine, &player, games, seed)).collect();
                    println!("level {number}, {habit:?}: {}", tally(habit, &told));
                }
            }
        }
    }
    Ok(())
}

fn engine() -> Engine {
    Engine::new(Config { hash_mb: 1, ..Config::new(Weights::embedded(), system_clock) })
}

fn fit(engine: &mut Engine, count: usize) {
    for size in [Size::Eight, Size::Six] {
        for level in Level::ALL.into_iter().step_by(2) {
            let games = Player { size, level, habit: Habit::None }.games(engine, count, 0);
            println!("{}", usual_row(size, &games.iter().map(|(_, survey)| survey).collect::<Vec<_>>()));
        }
    }
}

fn told(engine: &mut Engine, player: &Player, games: usize, seed: u64) -> Option<Weakness> {
    let surveyed = |(color, survey)| SurveyedGame::new(color, Vec::new(), survey);
    let games: Vec<_> = player.games(engine, games, seed).into_iter().map(surveyed).collect();
    Insights::of(player.size, &games).weakness
}

/// A name in brackets did not stand out, and was only the costliest idea.
fn tally(habit: Habit, told: &[Option<Weakness>]) -> String {
    let mut counts = BTreeMap::<String, usize>::new();
    for weakness in told.iter().flatten() {
        let name = weakness.topic.name();
        *counts
            .entry(if weakness.usual.is_some() { name.into() } else { format!("({name})") })
            .or_default() += 1;
    }
    let right = told.iter().filter(|weakness| is_right(habit, weakness.as_ref())).count();
    format!("{right} of {} right {counts:?}", told.len())
}

/// A player with a habit is told of it first, and one without is told of nothing unusual.
fn is_right(habit: Habit, told: Option<&Weakness>) -> bool {
    match habit.topic() {
        Some(topic) => told.is_some_and(|told| told.topic == topic),
        None => told.is_none_or(|told| told.usual.is_none()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_planted_weakness_is_told_first_and_none_is_made_up() {
        let engine = &mut engine();
        for &habit in Habit::value_variants() {
            let told = told(engine, &Player { size: Size::Eight, level: Level::ALL[5], habit }, 30, 1);
            assert!(is_right(habit, told.as_ref()), "{habit:?} is told {told:?}");
        }
    }
}
