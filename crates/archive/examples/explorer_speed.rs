//! Times explorer queries along the archive's own games: `explorer_speed DATA_FOLDER`.

use std::{env, error::Error, path::Path, time::Instant};

use gusheh_archive::Archive;
use gusheh_rules::Position;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::args_os().nth(1).ok_or("give the data folder")?;
    let archive = Archive::open(Path::new(&folder))?.ok_or("that folder has no archive")?;
    let games = archive.games()? as usize;
    let mut times = Vec::new();
    for index in (0..games).step_by(games.div_ceil(100).max(1)) {
        for reached in archive.explore(&Position::default(), index..index + 1)?.games {
            for ply in reached.record.game.plies() {
                let began = Instant::now();
                archive.explore(&ply.before(), 0..10)?;
                times.push(began.elapsed());
            }
        }
    }
    times.sort();
    let slowest = times.last().ok_or("no game begins from the standard start")?;
    let (median, high) = (times[times.len() / 2], times[times.len() * 99 / 100]);
    println!("{games} games, {} queries: median {median:?}, 99% {high:?}, slowest {slowest:?}", times.len());
    Ok(())
}
