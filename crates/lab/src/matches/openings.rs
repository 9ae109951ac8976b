use std::{collections::HashSet, path::Path};

use anyhow::{Context, Result, bail, ensure};
use gusheh_engine::{Config, Engine, Query, Weights, system_clock};
use gusheh_records::Reader;
use gusheh_rules::{Game, Position, Size, Start};

/// How far from level, in discs, an opening may look at `DEPTH`.
const TOLERANCE: f32 = 2.0;
const DEPTH: u32 = 10;
/// A cheap first look throws out most candidates.
const GLANCE: (u32, f32) = (4, 3.0 * TOLERANCE);
const TRIES_FOR_EACH: usize = 20_000;

/// Openings of random moves that the engine finds level, no two alike even when turned or mirrored.
/// The seed and the weights decide them.
pub fn balanced(size: Size, moves: usize, count: usize, seed: u64) -> Result<Vec<Game>> {
    let mut engine =
        Engine::new(Config { hash_mb: 16, threads: 1, ..Config::new(Weights::embedded(), system_clock) });
    let mut is_level = |game: &Game| {
        [GLANCE, (DEPTH, TOLERANCE)].into_iter().all(|(depth, tolerance)| {
            let query = Query { depth: Some(depth), ..Query::default() };
            engine.analyze(&game.position(), &query).best().score.abs() <= tolerance
        })
    };
    let (mut random, mut seen, mut openings) = (fastrand::Rng::with_seed(seed), HashSet::new(), Vec::new());
    while openings.len() < count {
        let mut candidates = (0..TRIES_FOR_EACH).filter_map(|_| random_opening(size, moves, &mut random));
        match candidates.find(|game| seen.insert(game.position().canonical().0) && is_level(game)) {
            Some(opening) => openings.push(opening),
            None => bail!(
                "only {} balanced openings of {moves} moves were found; raise --opening-moves",
                openings.len()
            ),
        }
    }
    Ok(openings)
}

/// A seeded draw from the first `moves` of a file's games, no two alike even when turned or mirrored.
pub fn from_file(
    path: &Path,
    size: Size,
    moves: Option<usize>,
    count: usize,
    seed: u64,
) -> Result<Vec<Game>> {
    let unreadable = || format!("cannot read {}", path.display());
    let (mut seen, mut openings) = (HashSet::new(), Vec::new());
    let mut has_start = false;
    for record in Reader::open(path).with_context(unreadable)? {
        let mut game = record.with_context(unreadable)?.game;
        // GTP can give a program no other start.
        if game.initial() != Position::start(size, Start::Standard) {
            continue;
        }
        has_start = true;
        let moves = moves.unwrap_or(game.plies().len());
        while game.plies().len() > moves {
            game.undo();
        }
        if !game.position().is_over()
            && game.plies().len() == moves
            && seen.insert(game.position().canonical().0)
        {
            openings.push(game);
        }
    }
    ensure!(has_start, "{} has no game from the standard start of a board of size {size}", path.display());
    ensure!(
        openings.len() >= count,
        "{} has {} distinct unfinished openings on this board, and the match needs {count}; \
         lower --games, or see --opening-moves",
        path.display(),
        openings.len()
    );
    fastrand::Rng::with_seed(seed).shuffle(&mut openings);
    openings.truncate(count);
    Ok(openings)
}

fn random_opening(size: Size, moves: usize, random: &mut fastrand::Rng) -> Option<Game> {
    let mut game = Game::new(size, Start::Standard);
    for _ in 0..moves {
        game.play(random.choice(game.position().legal_moves())?).ok()?;
    }
    (!game.position().is_over()).then_some(game)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_its_own_distinct_openings() {
        for size in Size::ALL {
            let openings = balanced(size, 6, 4, 1).unwrap();
            let positions: HashSet<_> = openings.iter().map(|game| game.position().canonical().0).collect();
            assert_eq!(positions.len(), 4);
            assert!(openings.iter().all(|game| game.plies().len() == 6 && game.initial().size() == size));
            assert_eq!(balanced(size, 6, 4, 1).unwrap(), openings);
            assert_ne!(balanced(size, 6, 4, 2).unwrap(), openings);
        }
    }

    #[test]
    fn a_file_gives_its_distinct_beginnings() {
        let file = tempfile::NamedTempFile::new().unwrap();
        // The second is the first turned round, and the last is too short.
        std::fs::write(&file, "f5d6c3d3\nc4e3f6e6\nf5f6e6f4\nf5\n").unwrap();
        let read = |moves, count| from_file(file.path(), Size::Eight, moves, count, 1);
        let mut lines: Vec<String> = read(Some(3), 2).unwrap().iter().map(Game::transcript).collect();
        lines.sort();
        assert_eq!(lines, ["f5d6c3", "f5f6e6"]);
        assert!(read(Some(3), 3).unwrap_err().to_string().contains("has 2 distinct"));
        assert_eq!(read(None, 3).unwrap().len(), 3);
        let error = from_file(file.path(), Size::Six, None, 1, 1).unwrap_err().to_string();
        assert!(error.ends_with("no game from the standard start of a board of size 6"), "{error}");
    }

    #[test]
    fn asking_for_more_than_exist_is_an_error() {
        assert!(balanced(Size::Eight, 1, 2, 1).unwrap_err().to_string().contains("--opening-moves"));
    }
}
