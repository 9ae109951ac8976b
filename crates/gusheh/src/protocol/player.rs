use std::time::Duration;

use gusheh_engine::{Cancel, Engine, Level, Query, Strength};
use gusheh_rules::{Move, Position};

use crate::{engine::EngineOptions, number, opening::BookOptions};

#[derive(clap::Args)]
pub struct PlayerOptions {
    #[arg(long, value_name = "1-10", value_parser = number::level, group = "strength")]
    level: Option<Strength>,
    #[arg(long, value_name = "N", value_parser = number::rating, group = "strength")]
    rating: Option<Strength>,
    #[arg(long, value_name = "N", value_parser = number::depth, group = "strength")]
    depth: Option<u32>,
    #[arg(long, value_name = "MS", value_parser = number::milliseconds, group = "strength")]
    move_time: Option<Duration>,
    #[arg(long, value_name = "N", value_parser = number::seed)]
    seed: Option<u64>,
    #[command(flatten)]
    book: BookOptions,
    #[command(flatten)]
    engine: EngineOptions,
}

impl PlayerOptions {
    fn strength(&self) -> Strength {
        self.level.or(self.rating).unwrap_or(Level::TOP.into())
    }

    /// Whether they say how to play in a way that overrules a depth.
    fn overrule_depth(&self) -> bool {
        self.level.is_some() || self.rating.is_some() || self.move_time.is_some()
    }
}

/// The engine, playing as strongly as the command line says.
pub struct Player {
    pub engine: Engine,
    options: PlayerOptions,
    /// The depth that the client asked for. It yields to any strength given on the command line.
    pub client_depth: Option<u32>,
    random: fastrand::Rng,
}

/// A move, with its score where a plain search or the book chose it.
pub struct Decision {
    pub played: Move,
    pub score: Option<f32>,
}

impl Player {
    pub fn new(options: PlayerOptions) -> Self {
        let random = options.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
        let mut engine = options.engine.build();
        // A first move unpacks the 8x8 weights that this strength uses, before any clock runs.
        let at_once = Query { time: Some(Duration::ZERO), ..Query::default() };
        engine.choose_at(&Position::default(), options.strength(), 0, &at_once);
        Self { engine, options, client_depth: None, random }
    }

    /// Chooses a move, in at most the time that the game's clock allows, if it has one.
    pub fn decide(&mut self, position: &Position, allowed: Option<Duration>, cancel: Cancel) -> Decision {
        if position.legal_moves().is_empty() {
            return Decision { played: Move::Pass, score: None };
        }
        let time = allowed.into_iter().chain(self.options.move_time).min();
        let query = Query { time, cancel, ..Query::default() };
        if let Some(depth) = self.depth(position).filter(|_| !self.options.overrule_depth()) {
            let analysis = self.engine.analyze(position, &Query { depth: Some(depth), ..query });
            let best = analysis.best();
            return Decision { played: best.moves[0], score: Some(best.score) };
        }
        let (strength, seed) = (self.options.strength(), self.random.u64(..));
        if let Some(known) = self.options.book.choose(position, strength, seed) {
            return Decision { played: known.square.into(), score: Some(known.score) };
        }
        let square = self.engine.choose_at(position, strength, seed, &query);
        Decision { played: square.map_or(Move::Pass, Move::Place), score: None }
    }

    /// The limits of a search for advice, which is never weakened by a level.
    pub fn advice(&self, position: &Position, cancel: Cancel) -> Query {
        let depth = self.depth(position);
        let time = self.options.move_time.or(depth.is_none().then_some(Duration::from_secs(1)));
        Query { depth, time, cancel, ..Query::default() }
    }

    /// A depth is a midgame depth: near the end, solving costs no more than it does.
    fn depth(&self, position: &Position) -> Option<u32> {
        let depth = self.options.depth.or(self.client_depth)?;
        let empties = position.empties().count();
        Some(if empties <= depth + depth.min(6) { empties.max(depth) } else { depth })
    }
}
