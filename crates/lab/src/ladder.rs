//! `lab ladder`: each level against the one below it, and the first against chance.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use fastrand::Rng;
use gusheh_engine::{Engine, Level, Query};
use gusheh_rules::{Color, Game, Size, Start};

use crate::{engine::EngineOptions, progress};

/// Plays neighbouring levels from the start position, as players meet them, with alternating colours.
#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t)]
    size: Size,
    /// Games in each match
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// The first level to test
    #[arg(long, value_name = "LEVEL", default_value_t = 1)]
    from: u8,
    /// The last level to test
    #[arg(long, value_name = "LEVEL", default_value_t = 9)]
    to: u8,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    engine: EngineOptions,
}

pub fn run(args: Args) -> Result<()> {
    ensure!(1 <= args.from && args.from <= args.to && args.to <= 10, "the levels run from 1 to 10");
    ensure!(args.games > 0, "a match needs a game");
    let (mut engine, mut rng) = (args.engine.build()?, Rng::with_seed(args.seed));
    for level in (args.from..=args.to).filter_map(Level::new) {
        let (mut points, mut longest, mut transcripts) = (0.0, Duration::ZERO, Vec::new());
        for number in progress::bar(format!("level {}", level.number()), args.games).wrap_iter(0..args.games)
        {
            let color = Color::ALL[number % 2];
            let game = play(&mut engine, args.size, level, color, &mut rng, &mut longest);
            points += f64::from(game.position().margin(color).signum() + 1) / 2.0;
            transcripts.push(game.transcript());
        }
        transcripts.sort();
        transcripts.dedup();
        let score = 100.0 * points / args.games as f64;
        let (number, distinct) = (level.number(), transcripts.len());
        println!("level {number:2}: {score:5.1}%, {distinct} distinct games, longest move {longest:.1?}");
    }
    Ok(())
}

fn play(
    engine: &mut Engine,
    size: Size,
    level: Level,
    color: Color,
    rng: &mut Rng,
    longest: &mut Duration,
) -> Game {
    let (mut game, seed) = (Game::new(size, Start::Standard), rng.u64(..));
    loop {
        let (position, began) = (game.position(), Instant::now());
        let mover = if position.turn() == color { Some(level) } else { Level::new(level.number() - 1) };
        let square = match mover {
            Some(mover) => engine.choose(&position, mover, seed, &Query::default()),
            None => rng.choice(position.legal_moves()),
        };
        if position.turn() == color {
            *longest = began.elapsed().max(*longest);
        }
        let Some(square) = square else { return game };
        game.play(square).expect("the move is legal");
    }
}
