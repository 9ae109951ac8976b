//! Random games survive each format as far as it can hold them.

use gusheh_records::{
    Ending, NameTables, WthorWriter,
    rules::{ByColor, Color, Game, Position, Size, Start},
};
use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use crate::*;

pub(crate) fn played(start: Position, choices: &[usize]) -> Game {
    let mut game = Game::from(start);
    for choice in choices {
        let legal: Vec<_> = game.position().legal_moves().into_iter().collect();
        if !legal.is_empty() {
            game.play(legal[choice % legal.len()]).unwrap();
        }
    }
    game
}

/// Either size and either start, or a set-up position with either side to move.
fn starts() -> impl Strategy<Value = Position> {
    let usual =
        || (select(&Size::ALL), select(&Start::ALL)).prop_map(|(size, start)| Position::start(size, start));
    let set_up = (usual(), vec(0..60_usize, 0..50), select(&Color::ALL));
    prop_oneof![3 => usual(), 1 => set_up.prop_map(|(start, choices, turn)| played(start, &choices).position().with_turn(turn))]
}

fn records(
    starts: impl Strategy<Value = Position>,
    name: &'static str,
) -> impl Strategy<Value = Vec<Record>> {
    let choices = prop_oneof![vec(0..60_usize, 0..4), vec(0..60_usize, 0..100)];
    let endings = select(&[Ending::Resignation, Ending::Timeout, Ending::Abandonment]);
    let early = option::weighted(0.3, (select(&Color::ALL), endings));
    let record = (starts, choices, [name, name, name], 1977..2030, early).prop_map(
        |(start, choices, names, year, early)| {
            let mut record = Record::from(played(start, &choices));
            let [black, white, event] = names;
            (record.players, record.event, record.date) =
                (ByColor { black, white }, event, format!("{year}.03.20"));
            record.outcome =
                early.map(|(winner, ending)| Outcome::decided(Some(winner), ending)).or(record.outcome);
            record
        },
    );
    vec(record, 1..6)
}

const AWKWARD_NAME: &str = r#"([a-fXO1-8 \[\]\\"'(){};%,é“”ی‌پم]|\(;GM\[|"\]){0,12}"#;

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(64), failure_persistence: None, ..Config::default() })]

    #[test]
    fn pgn_sgf_and_ggf_keep_everything(mut records in records(starts(), AWKWARD_NAME), text in "[a-c;&%+=\\]]{1,5}") {
        for (record, control) in records.iter_mut().zip(["", "600", "300+5", "05:00/00:02/02:00", "40/7200"]) {
            (record.place, record.round, record.ratings.black) = (text.clone(), text.clone(), text.clone());
            (record.ratings.white, record.time_control) = ("1500.5".into(), control.into());
        }
        for format in [Format::Pgn, Format::Sgf, Format::Ggf] {
            let mut read = all(written(format, &records));
            read.iter_mut().for_each(|record| record.date = record.date.replace('-', "."));
            prop_assert_eq!(&read, &records);
        }
    }

    #[test]
    fn move_lists_keep_the_start_and_the_moves(records in records(starts(), "")) {
        let games = |records: &[Record]| records.iter().map(|record| record.game.clone()).collect::<Vec<_>>();
        prop_assert_eq!(games(&all(written(Format::Transcript, &records))), games(&records));
    }

    #[test]
    fn wthor_keeps_what_it_can_and_refuses_the_rest(records in records(starts(), r#"[a-c \[\]\\"éیپم]{0,9}"#)) {
        let mut writer = WthorWriter::default();
        let mut held = Vec::new();
        for record in records {
            prop_assert_eq!(writer.write(&record).is_ok(), record.game.initial() == Position::default());
            held.extend((record.game.initial() == Position::default()).then_some(record));
        }
        held.sort_by_key(Record::year);
        let mut names = NameTables::default();
        let games: Vec<u8> = writer.finish(0).into_iter().map(|file| file.1).filter(|file| !names.add(file)).flatten().collect();
        let read: Vec<Record> = Reader::new(&games[..]).names(names).flatten().collect();
        prop_assert_eq!(read.len(), held.len());
        for (read, held) in read.iter().zip(&held) {
            prop_assert_eq!((&read.game, &read.players, &read.event, read.year()), (&held.game, &held.players, &held.event, held.year()));
            if let Some(outcome) = held.outcome {
                prop_assert_eq!(read.outcome.unwrap().winner(), outcome.winner());
            }
        }
    }
}

#[test]
fn a_picture_holds_names_as_text() {
    let mut record = one("c2b4");
    record.players.black = "<script>&".into();
    let picture = gusheh_records::svg(&record);
    assert!(
        picture.contains("<title>&lt;script&gt;&amp; – </title>")
            && picture.contains("viewBox=\"0 0 344 344\"")
    );
}
