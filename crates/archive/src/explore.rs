use std::{cmp::Reverse, collections::BTreeMap, ops::Range};

use gusheh_records::Record;
use gusheh_rules::{Bitboard, Game, Position, Square, Symmetry};

use crate::{
    Archive, Error, Filter, games,
    index::{self, View},
};

/// How a number of games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Won by Black.
    pub black: u32,
    /// Drawn.
    pub draws: u32,
    /// Won by White.
    pub white: u32,
    /// With no result.
    pub unfinished: u32,
}

impl Tally {
    /// All of them.
    pub const fn games(&self) -> u32 {
        self.black + self.draws + self.white + self.unfinished
    }

    fn count(&mut self, result: usize, games: u32) {
        *[&mut self.black, &mut self.draws, &mut self.white, &mut self.unfinished][result] += games;
    }
}

/// A move that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Continuation {
    /// The move, on the board as it was asked about.
    pub square: Square,
    /// The other squares that are the same move because the position is symmetric.
    pub mirrors: Bitboard,
    /// The games that went on so.
    pub tally: Tally,
}

/// A game that passed through the position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reached {
    /// Its number in the archive.
    pub id: u32,
    /// The game, turned to lie like the position that was asked about.
    pub record: Record,
    /// How many of its moves lead to the position.
    pub ply: usize,
}

/// What the archive knows of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explored {
    /// Every game that reached it.
    pub tally: Tally,
    /// The moves made there, the most played first.
    pub moves: Vec<Continuation>,
    /// The games that were asked for.
    pub games: Vec<Reached>,
    /// The names in the archive that a [`Filter::player`] stands for, in order.
    pub players: Vec<String>,
}

impl Archive {
    /// Looks a position up, after any forced pass. `listed` picks among its games, where 0 is the
    /// one imported last.
    pub fn explore(&self, position: &Position, listed: Range<usize>) -> Result<Explored, Error> {
        self.look_up(position, listed, |_| true)
    }

    /// The same among the games that pass a filter.
    pub fn explore_among(
        &mut self,
        position: &Position,
        filter: &Filter,
        listed: Range<usize>,
    ) -> Result<Explored, Error> {
        if *filter == Filter::default() {
            return self.explore(position, listed);
        }
        self.roster.catch_up(&self.db)?;
        let selection = self.roster.select(filter);
        Ok(Explored {
            players: selection.players(),
            ..self.look_up(position, listed, |id| selection.has(id))?
        })
    }

    fn look_up(
        &self,
        position: &Position,
        listed: Range<usize>,
        counts: impl Fn(u32) -> bool,
    ) -> Result<Explored, Error> {
        let position = position.settled();
        let view = View::of(&position);
        let (mut tally, mut by_square, mut ids) = (Tally::default(), BTreeMap::<_, Tally>::new(), Vec::new());
        index::search(&self.db, view.hash, |first_game, runs| {
            let newer = tally.games() as usize;
            for run in runs {
                let games = run.ids(first_game).filter(|&id| counts(id)).count() as u32;
                if games > 0 {
                    tally.count(run.key.result(), games);
                    by_square.entry(run.key.square()).or_default().count(run.key.result(), games);
                }
            }
            if newer < listed.end && tally.games() as usize > listed.start {
                // Runs are in ascending order, so only the end of each can be among the newest.
                let wanted = listed.end - newer;
                let tails = runs
                    .iter()
                    .flat_map(|run| run.ids(first_game).rev().filter(|&id| counts(id)).take(wanted));
                let mut newest: Vec<u32> = tails.collect();
                newest.sort_unstable_by_key(|&id| Reverse(id));
                ids.extend(newest.into_iter().take(wanted).skip(listed.start.saturating_sub(newer)));
            }
        })?;

        let continuation = |(named, tally): (Option<Square>, Tally)| {
            let same: Bitboard = position
                .legal_moves()
                .into_iter()
                .filter(|&square| Some(view.square(square)) == named)
                .collect();
            // Of the four first moves this picks f5, as books and archives do.
            let square = same.into_iter().max_by_key(|square| square.column())?;
            Some(Continuation { square, mirrors: same ^ square, tally })
        };
        let mut moves: Vec<Continuation> = by_square.into_iter().filter_map(continuation).collect();
        moves.sort_by_key(|played| (Reverse(played.tally.games()), played.square));

        let mut reached = Vec::new();
        for id in ids {
            let mut record = games::load(&self.db, id)?;
            if let Some((game, ply)) = turned_to(&record.game, &position) {
                record.game = game;
                reached.push(Reached { id, record, ply });
            }
        }
        Ok(Explored { tally, moves, games: reached, players: Vec::new() })
    }
}

/// The game turned so that it passes through `target` itself, and after how many moves it does.
fn turned_to(game: &Game, target: &Position) -> Option<(Game, usize)> {
    let start = game.initial();
    let ply = start.empties().count().checked_sub(target.empties().count())? as usize;
    let there = if ply == 0 { start.settled() } else { game.plies().get(ply - 1)?.after() };
    let fitting = Symmetry::ALL.into_iter().filter(|&symmetry| there.transformed(symmetry) == *target);
    let symmetry = fitting.min_by_key(|&symmetry| start.transformed(symmetry) != start)?;
    let mut turned = Game::from(start.transformed(symmetry));
    for ply in game.plies() {
        turned.play(symmetry.square(ply.square(), start.size())).ok()?;
    }
    Some((turned, ply))
}
