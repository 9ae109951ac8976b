//! `lab positions`: solved positions to tune on, so that the public sets stay unseen.

use anyhow::{Result, ensure};
use fastrand::Rng;
use gusheh_engine::{Engine, Query};
use gusheh_rules::{Move, Position, Size, Square, Start};

use super::problem::Problem;
use crate::{engine::EngineOptions, progress};

const RANDOM_MOVES: u32 = 6;
const PLAYING_DEPTH: u32 = 4;
/// Positions that look more lopsided than this many discs are passed over.
const WIDEST_LEAD: f32 = 24.0;

/// Prints positions from self-play as OBF, each with a best move and its exact score.
#[derive(clap::Args)]
pub struct Args {
    /// Empty squares in each position
    empties: u32,
    #[arg(long, default_value_t = 100)]
    count: usize,
    #[arg(long, default_value_t)]
    size: Size,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    engine: EngineOptions,
}

pub fn run(args: Args) -> Result<()> {
    let most = args.size.squares().count() - 4;
    ensure!((1..=most).contains(&args.empties), "a position has from 1 to {most} empty squares");
    let (mut engine, mut rng) = (args.engine.build(&[args.size])?, Rng::with_seed(args.seed));
    let bar = progress::bar("solving", args.count);
    while bar.position() < args.count as u64 {
        let Some(position) = play(&mut engine, args.size, args.empties, &mut rng) else { continue };
        let (square, score) = best(&mut engine, &position, None);
        bar.suspend(|| println!("{}", Problem { position, scores: vec![(square, score as i32)] }));
        bar.inc(1);
    }
    Ok(())
}

fn play(engine: &mut Engine, size: Size, empties: u32, rng: &mut Rng) -> Option<Position> {
    let mut position = Position::start(size, Start::Standard);
    for number in 0..position.empties().count() - empties {
        let any = rng.choice(position.legal_moves())?;
        let square = if number < RANDOM_MOVES { any } else { best(engine, &position, Some(PLAYING_DEPTH)).0 };
        position = position.play(square).ok()?.settled();
    }
    let is_open = !position.is_over() && best(engine, &position, Some(PLAYING_DEPTH)).1.abs() <= WIDEST_LEAD;
    is_open.then_some(position)
}

fn best(engine: &mut Engine, position: &Position, depth: Option<u32>) -> (Square, f32) {
    let analysis = engine.analyze(position, &Query { depth, ..Query::default() });
    let Move::Place(square) = analysis.best().moves[0] else { unreachable!("passes are made") };
    (square, analysis.best().score)
}
