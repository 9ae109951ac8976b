//! `lab ladder`: matches that show whether the scale of opponents is true.

use std::{collections::HashSet, ops::RangeInclusive};

use anyhow::{Result, ensure};
use fastrand::Rng;
use gusheh_engine::{Engine, Level, Query, Strength, my_match};
use gusheh_rules::{Color, Game, Size, Start};

use crate::{engine::EngineOptions, progress};

const GAP: u16 = 200;
/// The scores, in percent, that each kind of match should end with.
const OVER_A_GAP: RangeInclusive<f32> = 68.0..=84.0;
const OVER_A_NEIGHBOR: RangeInclusive<f32> = 50.0..=90.0;
const EVEN: RangeInclusive<f32> = 40.0..=60.0;
/// Of a simulated player's games, those that count: "my match" has nine to find them.
const COUNTED_GAMES: RangeInclusive<usize> = 10..=29;

/// Plays opponents from the start position, as players meet them, with alternating colours. It fails
/// if a score is outside its bounds.
#[derive(clap::Args)]
pub struct Args {
    /// Which matches to play
    #[arg(default_values = ["scale", "named", "my-match"])]
    parts: Vec<Part>,
    #[arg(long, default_value_t)]
    size: Size,
    /// Games in each match
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    engine: EngineOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Part {
    /// Each 200 points of the scale
    Scale,
    /// Each level and character with a rating, against the one below
    Named,
    /// Players of five strengths, each starting afresh many times, against "my match"
    MyMatch,
    /// Level 10 against the top of the scale; it takes about 40 seconds a game on 8x8
    Top,
}

struct Ladder {
    engine: Engine,
    rng: Rng,
    size: Size,
    games: usize,
    misses: usize,
}

pub fn run(args: Args) -> Result<()> {
    let Args { size, games, seed, .. } = args;
    let (engine, rng) = (args.engine.build(&[size])?, Rng::with_seed(seed));
    let mut ladder = Ladder { engine, rng, size, games: games.into(), misses: 0 };
    let (bottom, top) = Strength::scale(size).into_inner();
    for part in args.parts {
        match part {
            Part::Scale => {
                for high in (bottom + GAP..top).step_by(GAP.into()).chain([top]) {
                    let name = format!("{high} against {}", high - GAP);
                    ladder.duel(&name, rated(high), rated(high - GAP), OVER_A_GAP);
                }
            }
            Part::Named => {
                for pair in named(size).windows(2) {
                    let [(_, low), (name, high)] = pair else { continue };
                    ladder.duel(&format!("{name} ({high})"), rated(*high), rated(*low), OVER_A_NEIGHBOR);
                }
            }
            Part::MyMatch => {
                for tenths in [1, 3, 5, 7, 9] {
                    ladder.follow(bottom + (top - bottom) / 10 * tenths);
                }
            }
            Part::Top => ladder.duel("level 10", Level::TOP.into(), rated(top), 50.0..=100.0),
        }
    }
    ensure!(ladder.misses == 0, "{} scores are outside their bounds", ladder.misses);
    Ok(())
}

fn rated(rating: u16) -> Strength {
    Strength::rated(rating).expect("it is on the scale")
}

fn named(size: Size) -> Vec<(String, u16)> {
    let levels = Level::ALL.map(|level| (format!("level {}", level.number()), Strength::from(level)));
    let characters = Strength::CHARACTERS.iter().map(|&(name, strength)| (name.to_owned(), strength));
    let all = levels.into_iter().chain(characters);
    all.filter_map(|(name, strength)| Some((name, strength.rating(size)?))).collect()
}

impl Ladder {
    fn duel(&mut self, name: &str, player: Strength, opponent: Strength, bounds: RangeInclusive<f32>) {
        let numbers = progress::bar(name, self.games).wrap_iter(0..self.games);
        let games: Vec<_> = numbers.map(|number| self.play(number, player, opponent)).collect();
        self.report(name, &games, bounds);
    }

    fn follow(&mut self, player: u16) {
        let mut counted = Vec::new();
        while counted.len() < self.games {
            let mut results = Vec::new();
            for number in 1..=*COUNTED_GAMES.end() {
                let opponent = rated(my_match(self.size, &results));
                let (score, game) = self.play(number, rated(player), opponent);
                results.push((opponent, score));
                counted.extend(COUNTED_GAMES.contains(&number).then_some((score, game)));
            }
        }
        self.report(&format!("{player} against my match"), &counted, EVEN);
    }

    /// The player's score, and the game.
    fn play(&mut self, number: usize, player: Strength, opponent: Strength) -> (f32, Game) {
        let (mut game, color) = (Game::new(self.size, Start::Standard), Color::ALL[number % 2]);
        loop {
            let position = game.position();
            let mover = if position.turn() == color { player } else { opponent };
            let Some(square) = self.engine.choose_at(&position, mover, self.rng.u64(..), &Query::default())
            else {
                return ((position.margin(color).signum() + 1) as f32 / 2.0, game);
            };
            game.play(square).expect("the move is legal");
        }
    }

    fn report(&mut self, name: &str, games: &[(f32, Game)], bounds: RangeInclusive<f32>) {
        let score = 100.0 * games.iter().map(|(score, _)| score).sum::<f32>() / games.len() as f32;
        let distinct: HashSet<_> = games.iter().map(|(_, game)| game.transcript()).collect();
        let verdict = if bounds.contains(&score) { String::new() } else { format!(", OUTSIDE {bounds:?}") };
        self.misses += usize::from(!verdict.is_empty());
        println!("{name:>22}: {score:5.1}% of {} games, {} distinct{verdict}", games.len(), distinct.len());
    }
}
