//! Sifts all positions after a few moves with ever deeper searches, and keeps the level ones.

use std::{collections::HashSet, fs, path::Path};

use anyhow::Result;
use gusheh_engine::Engine;
use gusheh_openings::workbench::key;
use gusheh_rules::{Game, Size, Start};

use super::{journal::Journal, score, starts_file};
use crate::progress;

/// The depth of the last search on 8x8.
pub const DEPTH: u32 = 12;

/// A search, and the greatest lead that passes it.
struct Sieve {
    depth: u32,
    lead: f32,
}

/// How many moves are dealt, and what sifts them.
fn plan(size: Size) -> (usize, [Sieve; 2]) {
    match size {
        Size::Eight => (8, [Sieve { depth: 8, lead: 2.0 }, Sieve { depth: DEPTH, lead: 1.0 }]),
        Size::Six => (6, [Sieve { depth: 12, lead: 2.0 }, Sieve { depth: 14, lead: 2.0 }]),
    }
}

pub fn find(engine: &mut Engine, folder: &Path, size: Size) -> Result<()> {
    let (moves, sieves) = plan(size);
    let mut starts: Vec<(Game, f32)> = distinct(size, moves).into_iter().map(|game| (game, 0.0)).collect();
    for Sieve { depth, lead } in sieves {
        let mut journal = Journal::open(folder, &format!("starts-{size}x{size}-{depth}"))?;
        let searched = starts.len();
        for (game, found) in progress::bar(format!("depth {depth}"), searched).wrap_iter(starts.iter_mut()) {
            let position = game.position();
            *found = journal.recall(position, || vec![score(engine, &position, depth)])?[0];
        }
        starts.retain(|(_, score)| score.abs() <= lead);
        println!("Depth {depth} leaves {} of {searched} positions within {lead} discs.", starts.len());
    }
    // Adding zero keeps a rounded score from being minus zero.
    let line = |(game, score): &(Game, f32)| {
        format!("{} {}\n", game.transcript(), (score * 10.0).round() / 10.0 + 0.0)
    };
    Ok(fs::write(folder.join(starts_file(size)), starts.iter().map(line).collect::<String>())?)
}

/// One game for each position that so many moves reach without a pass, mirror images aside.
fn distinct(size: Size, moves: usize) -> Vec<Game> {
    let mut games = vec![Game::new(size, Start::Standard)];
    for _ in 0..moves {
        let (mut seen, mut longer) = (HashSet::new(), Vec::new());
        for game in games {
            for square in game.position().legal_moves() {
                let mut game = game.clone();
                let ply = game.play(square).expect("a legal move");
                if !ply.passed() && !ply.after().is_over() && seen.insert(key(&ply.after())) {
                    longer.push(game);
                }
            }
        }
        games = longer;
    }
    games
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_distinct_positions_are_as_many_as_are_known() {
        let counts: Vec<_> = (1..=6).map(|moves| distinct(Size::Eight, moves).len()).collect();
        assert_eq!(counts, [1, 3, 14, 60, 322, 1773]);
    }
}
