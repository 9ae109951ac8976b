//! Opponents, from one that grabs discs to the engine at full strength.

pub(crate) mod book;
mod learner;
mod my_match;
mod scale;
mod strength;

use std::time::Duration;

use fastrand::Rng;
use gusheh_rules::{Move, Position, Square};
use learner::Learner;
pub use my_match::my_match;
use scale::Style;
pub use strength::Strength;

use crate::{
    Config, Engine, Query, Weights,
    board::{Bits, Board, DISC},
    engine::with_searcher,
};

/// How well the computer plays, from 1 to 10.
///
/// ```
/// use gusheh_engine::Level;
/// assert_eq!(Level::new(3).map(Level::number), Some(3));
/// assert_eq!(Level::new(11), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    /// Every level, the weakest first.
    pub const ALL: [Self; 10] =
        [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8), Self(9), Self(10)];

    /// The engine at full strength.
    pub const TOP: Self = Self(10);

    /// The level with this number, if it is from 1 to 10.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=10) { Some(Self(number)) } else { None }
    }

    /// From 1 to 10.
    pub const fn number(self) -> u8 {
        self.0
    }
}

impl Engine {
    /// The move that `level` plays, or none if the side to move has no move.
    ///
    /// The seed settles its choice among moves that look alike to it. Of `limits`, only the time
    /// and cancelling count. Level 10 thinks for two seconds unless it is given a time.
    ///
    /// ```
    /// use gusheh_engine::{Config, Engine, Level, Query, Weights, system_clock};
    /// let mut engine = Engine::new(Config::new(Weights::light(), system_clock));
    /// let start = gusheh_rules::Position::default();
    /// let square = engine.choose(&start, Level::ALL[2], 7, &Query::default()).unwrap();
    /// assert!(start.legal_moves().contains(square));
    /// ```
    pub fn choose(&mut self, position: &Position, level: Level, seed: u64, limits: &Query) -> Option<Square> {
        self.choose_at(position, level.into(), seed, limits)
    }

    /// As [`choose`](Self::choose), at any strength.
    pub fn choose_at(
        &mut self,
        position: &Position,
        strength: Strength,
        seed: u64,
        limits: &Query,
    ) -> Option<Square> {
        /// Lets the top level vary among moves that are as good as any search can tell.
        const MASTER_NOISE: i32 = 12;

        let legal = position.legal_moves();
        if legal.count() <= 1 {
            return legal.first();
        }
        let limits = Query { time: limits.time, cancel: limits.cancel.clone(), ..Query::default() };
        let (size, seed) = (position.size(), seed ^ Board::of(position).hash());
        let style =
            strength.rating(size).map(|rating| scale::style(size, rating, &mut Rng::with_seed(!seed)));
        let (values, noise) = match style {
            Some(Style::Learner(learner)) => (self.light().learner_values(position, &learner), learner.noise),
            Some(Style::Search { depth, solves, choices, noise }) => {
                let depth = (position.empties().count() > solves).then_some(depth);
                // It must not profit from what its searches of earlier moves found.
                self.light().clear();
                (self.light().values(position, &Query { top: choices, depth, ..limits }), noise)
            }
            None => (self.master_values(position, limits), MASTER_NOISE),
        };
        let mut rng = Rng::with_seed(seed);
        let with_noise = |(square, value)| (value + rng.i32(0..=noise), square);
        values.into_iter().map(with_noise).max().map(|(_, square)| square)
    }

    fn light(&mut self) -> &mut Self {
        let config = Config { hash_mb: 1, ..Config::new(Weights::light(), self.clock) };
        self.light.get_or_insert_with(|| Box::new(Self::new(config)))
    }

    fn learner_values(&mut self, position: &Position, learner: &Learner) -> Vec<(Square, i32)> {
        with_searcher!(self, position, (searcher, node) => {
            let value = |bit| (searcher.shared.geometry.square(bit), learner.value(&searcher, &node, bit));
            Bits(searcher.moves(node.board)).map(value).collect()
        })
    }

    fn master_values(&mut self, position: &Position, limits: Query) -> Vec<(Square, i32)> {
        const THINKING_TIME: Duration = Duration::from_secs(2);
        /// Among the first moves on 8x8, several are as good as any search can tell.
        const OPENING_EMPTIES: u32 = 55;
        /// Enough to tell those from the rest, which saves the clock for later.
        const OPENING_DEPTH: u32 = 22;

        if let Some(squares) = book::best_moves(position) {
            return squares.map(|square| (square, 0)).collect();
        }
        let query = Query { time: limits.time.or(Some(THINKING_TIME)), ..limits };
        if position.empties().count() >= OPENING_EMPTIES {
            return self.values(position, &Query { top: 4, depth: Some(OPENING_DEPTH), ..query });
        }
        self.values(position, &query)
    }

    fn values(&mut self, position: &Position, query: &Query) -> Vec<(Square, i32)> {
        let value = |line: crate::Line| match line.moves[..] {
            [Move::Place(square), ..] => Some((square, (line.score * DISC as f32) as i32)),
            _ => None,
        };
        self.analyze(position, query).lines.into_iter().filter_map(value).collect()
    }
}
