//! The games whose moves are explained.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use gusheh_engine::{Engine, Level, Query};
use gusheh_records::Reader;
use gusheh_rules::{ByColor, Game, Size, Start};

const HIGHEST_LOW_LEVEL: u8 = 4;

/// A seeded draw from every game in a folder of WTHOR files. A larger draw begins with the smaller one.
pub fn tournament(folder: &Path, count: usize, seed: u64) -> Result<Vec<Game>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut files: Vec<_> = entries.map(|entry| entry.map(|entry| entry.path())).collect::<Result<_, _>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("wtb")));
    files.sort();
    let mut transcripts = Vec::new();
    for file in files {
        transcripts.extend(Reader::open(file)?.flatten().map(|record| record.game.transcript()));
    }
    ensure!(transcripts.len() >= count, "{} holds only {} games", folder.display(), transcripts.len());
    Rng::with_seed(seed).shuffle(&mut transcripts);
    Ok(transcripts[..count].iter().map(|moves| moves.parse()).collect::<Result<_, _>>()?)
}

/// Seeded games between levels 1 to 4, from both starts.
pub fn low_levels(engine: &mut Engine, size: Size, count: usize, seed: u64) -> Vec<Game> {
    let mut rng = Rng::with_seed(seed);
    let mut play = |number: usize| {
        let levels = ByColor::from_fn(|_| Level::new(rng.u8(1..=HIGHEST_LOW_LEVEL)).expect("a low level"));
        let mut game = Game::new(size, Start::ALL[number % 2]);
        engine.clear();
        loop {
            let position = game.position();
            let chosen = engine.choose(&position, levels[position.turn()], rng.u64(..), &Query::default());
            let Some(square) = chosen else { return game };
            game.play(square).expect("the engine plays by the rules");
        }
    };
    (0..count).map(&mut play).collect()
}
