//! The coach as the lab's measurements use it: as in review, but with the engine's answers remembered.

pub mod games;

use std::{
    collections::HashMap,
    fs::{self, File},
    io::Write,
    path::Path,
};

use anyhow::{Context, Result};
use gusheh_coach::{Candidate, Comparison, Effort, Judgement};
use gusheh_engine::{Config, Engine, Weights, system_clock};
use gusheh_rules::{Bitboard, Game, Position, Square};
use serde::{Deserialize, Serialize};

/// The least loss, in discs, of a mistake that the coach is measured on.
pub const MISTAKE: f32 = 6.0;

/// One line of a cache file. Each answer depends on its question alone, so a cache changes no result.
#[derive(Deserialize, Serialize)]
enum Answer {
    Comparison(Position, Square, Comparison),
    Line(Position, u64, Option<Candidate>),
}

pub struct Coach {
    pub engine: Engine,
    effort: Effort,
    comparisons: HashMap<(Position, Square), Comparison>,
    lines: HashMap<(Position, u64), Option<Candidate>>,
    cache: Option<File>,
}

/// A move that loses [`MISTAKE`] discs or more.
pub struct Mistake {
    pub position: Position,
    pub played: Candidate,
    pub best: Candidate,
}

impl Mistake {
    fn new(position: Position, played: Candidate, best: Candidate) -> Option<Self> {
        (best.score - played.score >= MISTAKE).then_some(Self { position, played, best })
    }

    /// The same two lines with their scores swapped, so that the better move is the one blamed.
    pub fn placebo(&self) -> Self {
        Self {
            position: self.position,
            played: Candidate { score: self.played.score, ..self.best.clone() },
            best: Candidate { score: self.best.score, ..self.played.clone() },
        }
    }

    pub fn comparison(&self) -> Comparison {
        Comparison { played: self.played.clone(), other: Some(self.best.clone()) }
    }
}

impl Coach {
    pub fn new(effort: Effort, cache: Option<&Path>) -> Result<Self> {
        let engine = Engine::new(Config { hash_mb: 1, ..Config::new(Weights::embedded(), system_clock) });
        let mut coach =
            Self { engine, effort, comparisons: HashMap::new(), lines: HashMap::new(), cache: None };
        let Some(path) = cache else { return Ok(coach) };
        let unusable = || format!("cannot use {}", path.display());
        let file = File::options().create(true).append(true).open(path).with_context(unusable)?;
        for line in fs::read_to_string(path).with_context(unusable)?.lines() {
            coach.remember(serde_json::from_str(line).with_context(unusable)?);
        }
        Ok(Self { cache: Some(file), ..coach })
    }

    pub fn review(&mut self, game: &Game) -> Vec<(Position, Judgement)> {
        let judged = |ply: &gusheh_rules::Ply| {
            let comparison = self.compare(ply.before(), ply.square());
            (ply.before(), self.judge(&ply.before(), &comparison))
        };
        game.plies().iter().map(judged).collect()
    }

    pub fn mistakes(&mut self, game: &Game) -> Vec<Mistake> {
        self.choices(game)
            .filter_map(|(position, played, other)| Mistake::new(position, played, other))
            .collect()
    }

    /// The mistakes that were not made, where the move played was far better than the next best.
    pub fn near_misses(&mut self, game: &Game) -> Vec<Mistake> {
        self.choices(game)
            .filter_map(|(position, played, other)| Mistake::new(position, other, played))
            .collect()
    }

    fn choices(&mut self, game: &Game) -> impl Iterator<Item = (Position, Candidate, Candidate)> {
        game.plies().iter().filter_map(|ply| {
            let Comparison { played, other } = self.compare(ply.before(), ply.square());
            Some((ply.before(), played, other?))
        })
    }

    /// What review makes of two lines.
    pub fn judge(&mut self, position: &Position, comparison: &Comparison) -> Judgement {
        let ask = &mut |position: &Position, among| self.ask(position, among);
        Judgement::asking(position, comparison, Some(ask)).expect("the engine's lines begin with a move")
    }

    fn compare(&mut self, position: Position, square: Square) -> Comparison {
        if !self.comparisons.contains_key(&(position, square)) {
            let found = Comparison::search(&mut self.engine, &position, square, &self.effort);
            self.remember(Answer::Comparison(position, square, found.expect("a game's moves are legal")));
        }
        self.comparisons[&(position, square)].clone()
    }

    fn ask(&mut self, position: &Position, among: Bitboard) -> Option<Candidate> {
        if !self.lines.contains_key(&(*position, among.0)) {
            let found = self.effort.lighter().asking(&mut self.engine)(position, among);
            self.remember(Answer::Line(*position, among.0, found));
        }
        self.lines[&(*position, among.0)].clone()
    }

    fn remember(&mut self, answer: Answer) {
        if let Some(cache) = &mut self.cache {
            let line = format!("{}\n", serde_json::json!(answer));
            cache.write_all(line.as_bytes()).expect("the cache was opened for writing");
        }
        match answer {
            Answer::Comparison(position, square, found) => {
                drop(self.comparisons.insert((position, square), found))
            }
            Answer::Line(position, among, found) => drop(self.lines.insert((position, among), found)),
        }
    }
}
