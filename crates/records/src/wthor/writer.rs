use std::{
    cmp::Ordering,
    collections::{BTreeMap, HashMap},
};

use gusheh_rules::{Position, Scoring, Size};

use super::{
    GAME, Header, NameTables,
    names::{Table, encode},
};
use crate::{Record, WriteError, fit_name};

/// Something of a game that WTHOR could not keep, though the game itself was written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    /// A name was longer than its field. Each name is reported once.
    NameCut {
        /// The whole name.
        name: String,
        /// The part that was written.
        kept: String,
    },
    /// The game has no result and the format must have one, so the board's count was written.
    NoResult,
}

/// Builds WTHOR's files: the two name tables, and a game file for each year, since only a file's
/// header holds a date. See [`NameTables`] for an example.
#[derive(Debug)]
pub struct WthorWriter {
    players: Names<20>,
    events: Names<26>,
    years: BTreeMap<u16, Year>,
}

#[derive(Debug, Default)]
struct Year {
    games: Vec<[u8; GAME]>,
    /// The depth that all its theoretical scores share, if they do.
    empties: Option<u8>,
}

impl Default for WthorWriter {
    fn default() -> Self {
        Self::extending(&NameTables::default())
    }
}

impl WthorWriter {
    /// A writer that adds to existing tables, so that the game files which use them stay right.
    pub fn extending(tables: &NameTables) -> Self {
        Self {
            players: Names::new(&tables.players),
            events: Names::new(&tables.events),
            years: BTreeMap::new(),
        }
    }

    /// Adds a game, and tells what of it was lost.
    pub fn write(&mut self, record: &Record) -> Result<Vec<Loss>, WriteError> {
        if record.game.initial().size() != Size::Eight {
            return Err(WriteError::WthorSize);
        } else if record.game.initial() != Position::default() {
            return Err(WriteError::WthorStart);
        }
        let mut losses = Vec::new();
        let mut bytes = [0; GAME];
        bytes[0..2].copy_from_slice(&self.events.index(&record.event, &mut losses)?);
        bytes[2..4].copy_from_slice(&self.players.index(&record.players.black, &mut losses)?);
        bytes[4..6].copy_from_slice(&self.players.index(&record.players.white, &mut losses)?);
        bytes[6] = black_discs(record) as u8;
        bytes[7] = record.solved.map_or(bytes[6], |solved| solved.black);
        for (byte, ply) in bytes[8..].iter_mut().zip(record.game.plies()) {
            *byte = 10 * (ply.square().row() + 1) + ply.square().column() + 1;
        }
        losses.extend(record.outcome.is_none().then_some(Loss::NoResult));

        let year = self.years.entry(record.year().unwrap_or(0)).or_default();
        let empties = record.solved.map(|solved| solved.empties);
        year.empties = empties.filter(|_| year.games.is_empty() || year.empties == empties);
        year.games.push(bytes);
        Ok(losses)
    }

    /// The name and content of each file, dated by the given time. Undated games are in `WTH_0000.wtb`.
    pub fn finish(self, unix_seconds: u64) -> Vec<(String, Vec<u8>)> {
        let mut files = vec![
            ("WTHOR.JOU".to_owned(), self.players.file(unix_seconds)),
            ("WTHOR.TRN".to_owned(), self.events.file(unix_seconds)),
        ];
        for (year, Year { mut games, empties }) in self.years {
            // With one empty square left, perfect play gives the actual score.
            if empties.is_none() {
                games.iter_mut().for_each(|game| game[7] = game[6]);
            }
            let (count, empties) = (games.len() as u32, empties.unwrap_or(1));
            let mut bytes =
                Header { games: count, year, width: 8, empties, ..Header::default() }.write(unix_seconds);
            bytes.extend(games.as_flattened());
            files.push((format!("WTH_{year:04}.wtb"), bytes));
        }
        files
    }
}

/// The one score that the format keeps: White is taken to have the rest of the 64.
fn black_discs(record: &Record) -> u32 {
    let Some(outcome) = record.outcome else { return record.game.position().score(Scoring::Official).black };
    let score = outcome.score().unwrap_or_default();
    match outcome.margin(Size::Eight).cmp(&0) {
        Ordering::Greater => 64 - score.white.min(31),
        Ordering::Less => score.black.min(31),
        Ordering::Equal => 32,
    }
}

#[derive(Debug)]
struct Names<const WIDTH: usize> {
    entries: Vec<[u8; WIDTH]>,
    indexes: HashMap<String, u16>,
}

impl<const WIDTH: usize> Names<WIDTH> {
    fn new(table: &Table<WIDTH>) -> Self {
        let entries = if table.0.is_empty() { vec![encode("???").0] } else { table.0.to_vec() };
        let known = (0..=u16::MAX).take(entries.len()).rev().map(|index| (table.name(index, None), index));
        Self { indexes: known.chain([(String::new(), 0)]).collect(), entries }
    }

    fn index(&mut self, name: &str, losses: &mut Vec<Loss>) -> Result<[u8; 2], WriteError> {
        if let Some(index) = self.indexes.get(name) {
            return Ok(index.to_le_bytes());
        }
        let index = u16::try_from(self.entries.len()).ok().filter(|&index| index < u16::MAX);
        let index = index.ok_or(WriteError::WthorNames)?;
        let fitted = fit_name(name);
        let (entry, kept) = encode(&fitted);
        if kept != fitted {
            losses.push(Loss::NameCut { name: fitted.to_string(), kept: kept.to_owned() });
        }
        self.entries.push(entry);
        self.indexes.insert(name.to_owned(), index);
        Ok(index.to_le_bytes())
    }

    fn file(&self, unix_seconds: u64) -> Vec<u8> {
        let mut bytes = Header { names: self.entries.len() as u16, ..Header::default() }.write(unix_seconds);
        bytes.extend(self.entries.as_flattened());
        bytes
    }
}
