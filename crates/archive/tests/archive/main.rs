//! The archive through its public interface.

mod explore;
mod filter;
mod storage;

use gusheh_archive::{Archive, Explored};
use gusheh_records::Reader;
use gusheh_rules::Game;
use tempfile::TempDir;

fn empty() -> (Archive, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Archive::create(folder.path()).unwrap(), folder)
}

/// Imports each text as a file, and tells how many games were added and how many known.
fn import(archive: &mut Archive, files: &[&str]) -> (u64, u64) {
    let mut import = archive.import().unwrap();
    for file in files {
        import.next_file();
        Reader::new(file.as_bytes()).for_each(|record| import.add(&record.unwrap()).unwrap());
    }
    let counts = import.finish().unwrap();
    (counts.added, counts.known)
}

fn after(archive: &Archive, moves: &str) -> Explored {
    archive.explore(&moves.parse::<Game>().unwrap().position(), 0..10).unwrap()
}

/// Each move as `square black-draws-white`.
fn moves(explored: &Explored) -> Vec<String> {
    let told = explored
        .moves
        .iter()
        .map(|m| format!("{} {}-{}-{}", m.square, m.tally.black, m.tally.draws, m.tally.white));
    told.collect()
}

fn pgn(games: &[(&str, &str)]) -> String {
    games.iter().map(|(result, moves)| format!("[Result \"{result}\"]\n{moves}\n")).collect()
}
