//! Simulated players: a level, with or without one bad habit.

use fastrand::Rng;
use gusheh_coach::{
    Theme,
    workbench::{open_x_squares, region_of},
};
use gusheh_engine::{Cancel, Engine, Level, Query};
use gusheh_learn::{Phase, Survey, Topic};
use gusheh_rules::{Bitboard, Color, Game, Position, Size, Start};

/// From this many empty squares on, a player can go against parity.
const PARITY_EMPTIES: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Habit {
    /// Plays as the level does.
    None,
    /// One time in four that it can, plays on the X-square of an empty corner.
    XSquares,
    /// Late in the game, plays into an even region whenever it can.
    Parity,
    /// Makes the last ten moves of a game at random.
    LastTen,
}

impl Habit {
    /// What the player should be told of.
    pub fn topic(self) -> Option<Topic> {
        match self {
            Self::None => None,
            Self::XSquares => Some(Topic::Idea(Theme::XSquare)),
            Self::Parity => Some(Topic::Idea(Theme::Parity)),
            Self::LastTen => Some(Topic::Phase(Phase::Finish)),
        }
    }

    /// The moves that the habit draws the player to, if it strikes here.
    fn lures(self, position: &Position, rng: &mut Rng) -> Bitboard {
        let (legal, empties) = (position.legal_moves(), position.empties().count());
        match self {
            Self::XSquares if rng.u8(..4) == 0 => legal & open_x_squares(position),
            Self::Parity if empties <= PARITY_EMPTIES => legal
                .into_iter()
                .filter(|&square| region_of(position, square).count().is_multiple_of(2))
                .collect(),
            Self::LastTen if empties <= 10 => legal,
            _ => Bitboard::EMPTY,
        }
    }
}

pub struct Player {
    pub size: Size,
    pub level: Level,
    pub habit: Habit,
}

impl Player {
    /// Plays games against the plain level, with each colour in turn, and surveys them.
    pub fn games(&self, engine: &mut Engine, count: usize, seed: u64) -> Vec<(Color, Survey)> {
        let rng = &mut Rng::with_seed(seed);
        let mut one = |color| {
            let game = self.play(engine, color, rng);
            (color, Survey::of(engine, &game, color, 0, Cancel::default()))
        };
        [Color::Black, Color::White].into_iter().cycle().take(count).map(&mut one).collect()
    }

    fn play(&self, engine: &mut Engine, color: Color, rng: &mut Rng) -> Game {
        let mut game = Game::new(self.size, Start::default());
        loop {
            let position = game.position();
            let Some(own) = engine.choose(&position, self.level, rng.u64(..), &Query::default()) else {
                return game;
            };
            let habit = if position.turn() == color { self.habit } else { Habit::None };
            let lures: Vec<_> = habit.lures(&position, rng).into_iter().collect();
            let keeps_own = habit != Habit::LastTen && lures.contains(&own);
            let square = if keeps_own { own } else { rng.choice(lures).unwrap_or(own) };
            game.play(square).expect("the move is legal");
        }
    }
}
