//! What must hold for any input: reading ends without a panic and is never silently empty, and
//! each game that it gives comes back from every format that can be written.

use gusheh_records::{Format, NameTables, Reader, Record, Writer, WthorWriter, fit_name, rules::Game};

/// Enough for neighbouring games to disturb each other, if they can.
const GAMES_WRITTEN: usize = 4;

/// Reads `data` after `opening`, which holds the detection to one parser.
pub fn check(opening: &str, data: &[u8]) {
    check_with_names(&[opening.as_bytes(), data].concat(), NameTables::default());
}

pub fn check_with_names(file: &[u8], names: NameTables) {
    let mut reader = Reader::new(file).names(names).unpacking(1 << 20);
    let items: Vec<_> = reader.by_ref().collect();
    for warning in reader.warnings() {
        assert!(warning.to_string().len() < 2000 && !warning.concern.parts().0.is_empty());
    }
    assert!(!items.is_empty(), "neither a game nor an error");
    for error in items.iter().filter_map(|item| item.as_ref().err()) {
        assert!(!error.to_string().is_empty() && !error.cause.parts().0.is_empty());
    }
    let records: Vec<Record> = items.into_iter().flatten().take(GAMES_WRITTEN).collect();
    for record in &records {
        let texts =
            [&record.players.black, &record.players.white, &record.event, &record.date, &record.round];
        assert!(texts.iter().all(|text| fit_name(text) == **text), "unfit text in {record:?}");
    }
    if !records.is_empty() {
        write_and_read(&records);
    }
}

fn write_and_read(records: &[Record]) {
    let games: Vec<&Game> = records.iter().map(|record| &record.game).collect();
    for format in [Format::Transcript, Format::Ggf, Format::Sgf, Format::Pgn] {
        let mut writer = Writer::new(format, Vec::new());
        records.iter().for_each(|record| writer.write(record).unwrap());
        let text = String::from_utf8(writer.into_inner()).unwrap();
        let read: Vec<_> = Reader::new(text.as_bytes()).map(|item| item.map(|record| record.game)).collect();
        let is_same = read.iter().map(|game| game.as_ref().ok()).eq(games.iter().copied().map(Some));
        assert!(is_same, "{format:?} changed the games:\n{text}");
    }
    let mut wthor = WthorWriter::default();
    records.iter().for_each(|record| drop(wthor.write(record)));
    assert!(wthor.finish(0).len() >= 2 && gusheh_records::svg(&records[0]).starts_with("<svg"));
}
