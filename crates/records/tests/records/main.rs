//! The library as its users call it.

mod damage;
mod dates;
mod dealt;
mod dialects;
mod faults;
mod grids;
mod labelled;
mod paper;
mod real_files;
mod round_trip;
mod tables;
mod typed;
mod wthor;

use gusheh_records::{Format, Outcome, Reader, Record, Writer};

/// Over at 30-32 with two squares empty, after passes by both sides.
const FINISHED: &str = "f5f6e6f4f3d3d2c3g5h6h5h4b4d1e1f1e3c1e2a5c5d6c6c4a4a3d7d8c8b8g4h3e8f8f7e7b5a6c2g8\
                        c7b6a7a8b3a2b7g3g6h7f2g1h2h1g2b1b2g7";
/// Black must pass after the last of these.
const BEFORE_PASS: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";
/// Over at 13-0.
const WIPEOUT: &str = "e6f4e3f6g5d6e7f5c5";
const START: &str = "---------------------------OX------XO---------------------------";

/// Each game's moves, or its error.
fn listing(input: impl AsRef<[u8]>) -> Vec<String> {
    let show = |item: Result<Record, _>| {
        item.map_or_else(|error| format!("{error}"), |record| record.game.transcript())
    };
    Reader::new(input.as_ref()).map(show).collect()
}

fn warnings(input: impl AsRef<[u8]>) -> Vec<String> {
    let mut reader = Reader::new(input.as_ref());
    reader.by_ref().for_each(drop);
    reader.warnings().iter().map(ToString::to_string).collect()
}

/// `black|white|event|round|year|outcome`.
fn summary(record: &Record) -> String {
    let Record { players, event, round, outcome, .. } = record;
    let year = record.year().map_or(String::new(), |year| year.to_string());
    format!("{}|{}|{event}|{round}|{year}|{}", players.black, players.white, told(*outcome))
}

fn all(input: impl AsRef<[u8]>) -> Vec<Record> {
    let shown = String::from_utf8_lossy(input.as_ref());
    Reader::new(input.as_ref())
        .map(|item| item.unwrap_or_else(|error| panic!("{error} in {shown}")))
        .collect()
}

fn one(input: impl AsRef<[u8]>) -> Record {
    let mut records = all(&input);
    assert_eq!(records.len(), 1, "{}", String::from_utf8_lossy(input.as_ref()));
    records.remove(0)
}

fn written(format: Format, records: &[Record]) -> String {
    let mut writer = Writer::new(format, Vec::new());
    records.iter().for_each(|record| writer.write(record).unwrap());
    String::from_utf8(writer.into_inner()).unwrap()
}

/// An outcome as `winner score ending`.
fn told(outcome: Option<Outcome>) -> String {
    let Some(outcome) = outcome else { return "unfinished".into() };
    let winner = outcome.winner().map_or("draw".into(), |winner| winner.to_string());
    let score = outcome.score().map_or(String::new(), |score| format!(" {}-{}", score.black, score.white));
    format!("{winner}{score} {}", outcome.ending().name())
}
