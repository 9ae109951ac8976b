//! The games whose moves are explained.

use std::{
    fs,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use gusheh_coach::Effort;
use gusheh_engine::{Engine, Level, Query};
use gusheh_records::Reader;
use gusheh_rules::{ByColor, Game, Size, Start};

use super::Coach;

pub const LOW_LEVELS: RangeInclusive<u8> = 1..=4;
pub const ALL_YEARS: RangeInclusive<u16> = 0..=u16::MAX;

#[derive(clap::Args)]
pub struct Sample {
    /// A folder of WTHOR files to draw tournament games from
    #[arg(long, value_name = "DIR")]
    wthor: Option<PathBuf>,
    /// The first and the last year to draw them from
    #[arg(long, num_args = 2, value_name = "YEAR")]
    years: Vec<u16>,
    /// How many tournament games, and how many between low levels (half on each board)
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// How many between low levels, if not as many
    #[arg(long, value_name = "GAMES")]
    low: Option<usize>,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Keep the engine's answers in this file, so that a change of the reasons needs few new searches
    #[arg(long, value_name = "FILE")]
    cache: Option<PathBuf>,
}

/// Games of one sort, with its name.
pub type Set = (&'static str, Vec<Game>);

impl Sample {
    pub fn draw(&self) -> Result<(Coach, Vec<Set>)> {
        let mut coach = Coach::new(Effort::review(), self.cache.as_deref())?;
        let mut sets = Vec::new();
        if let Some(folder) = &self.wthor {
            let years = if let [first, last] = self.years[..] { first..=last } else { ALL_YEARS };
            sets.push(("tournament", tournament(folder, years, self.games, self.seed)?));
        }
        let count = self.low.unwrap_or(self.games) / 2;
        for (name, size) in [("low levels, 8x8", Size::Eight), ("low levels, 6x6", Size::Six)] {
            sets.push((name, self_play(&mut coach.engine, size, LOW_LEVELS, count, self.seed)));
        }
        Ok((coach, sets))
    }
}

pub fn wthor_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut files: Vec<_> = entries.map(|entry| entry.map(|entry| entry.path())).collect::<Result<_, _>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("wtb")));
    files.sort();
    Ok(files)
}

/// A seeded draw from the games of some years in a folder of WTHOR files. A larger draw begins with the smaller one.
pub fn tournament(folder: &Path, years: RangeInclusive<u16>, count: usize, seed: u64) -> Result<Vec<Game>> {
    let mut transcripts = Vec::new();
    for file in wthor_files(folder)? {
        // A WTHOR file holds one year.
        let records =
            Reader::open(file)?.flatten().take_while(|record| years.contains(&record.year().unwrap_or(0)));
        transcripts.extend(records.map(|record| record.game.transcript()));
    }
    ensure!(transcripts.len() >= count, "{} holds only {} such games", folder.display(), transcripts.len());
    Rng::with_seed(seed).shuffle(&mut transcripts);
    Ok(transcripts[..count].iter().map(|moves| moves.parse()).collect::<Result<_, _>>()?)
}

/// Seeded games between some of the levels, from both starts.
pub fn self_play(
    engine: &mut Engine,
    size: Size,
    levels: RangeInclusive<u8>,
    count: usize,
    seed: u64,
) -> Vec<Game> {
    let mut rng = Rng::with_seed(seed);
    let mut play = |number: usize| {
        let levels = ByColor::from_fn(|_| Level::new(rng.u8(levels.clone())).expect("a level's number"));
        let mut game = Game::new(size, Start::ALL[number % 2]);
        loop {
            let position = game.position();
            let chosen = engine.choose(&position, levels[position.turn()], rng.u64(..), &Query::default());
            let Some(square) = chosen else { return game };
            game.play(square).expect("the engine plays by the rules");
        }
    };
    (0..count).map(&mut play).collect()
}
