//! Good files that are damaged or decorated in ordinary ways give the clean result or a message.

use gusheh_records::rules::{ByColor, Position};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};

use crate::{
    grids::{drawn, numbered},
    round_trip::played,
    *,
};

const FORMS: [&str; 11] =
    ["list", "wrapped", "labelled", "sheet", "link", "table", "turns", "logistello", "pgn", "sgf", "ggf"];
const SIGNS: [&str; 12] = ["• ", "・", "> ", "* ", "- ", "# ", "% ", "// ", "  ", "\u{200f}", "✓", "\""];
const NOTES: [&str; 9] =
    ["", "-----", "Friday at the club", "Page 2", "Group B2", "ببینید", "```", "see you at 5", "Table: A1"];

fn file(form: &str, records: &[Record]) -> String {
    let each = |text: &dyn Fn(&str, &str, &str, String) -> String| -> String {
        let one = |record: &Record| {
            let score = record.outcome.unwrap().score().unwrap();
            text(
                &record.game.transcript(),
                &record.players.black,
                &record.players.white,
                format!("{}-{}", score.black, score.white),
            )
        };
        records.iter().map(one).collect()
    };
    let squares =
        |moves: &str| (0..moves.len() / 2).map(|at| moves[2 * at..][..2].to_owned()).collect::<Vec<_>>();
    let plies = |line: &dyn Fn(usize, &gusheh_records::rules::Ply) -> String, end: &str| -> String {
        let one = |record: &Record| {
            record.game.plies().iter().enumerate().map(|(at, ply)| line(at + 1, ply)).collect::<String>()
                + end
        };
        records.iter().map(one).collect()
    };
    match form {
        "list" => written(Format::Transcript, records),
        "wrapped" => each(&|moves, _, _, score| {
            squares(moves).chunks(12).map(|line| line.join(" ") + "\n").collect::<String>() + &score + "\n\n"
        }),
        "labelled" => each(&|moves, black, white, score| {
            format!("Black: {black}\nWhite: {white}\nResult: {score}\nMoves: {moves}\n\n")
        }),
        "sheet" => each(&|moves, black, white, score| {
            format!(
                "{black} {score} {white}\n   a  b  c  d  e  f  g  h\n{}\n",
                drawn(&numbered(moves, ["##", "()"], "."), 2, " ", "N R")
            )
        }),
        "link" => each(&|moves, black, white, _| {
            format!(
                "http://a.example/#/game?size=8&start=standard&moves={moves}&black={black}&white={white}&v=1\n"
            )
        }),
        "table" => {
            "Black,White,Result,Moves\n".to_owned()
                + &each(&|moves, black, white, score| format!("{black},{white},{score},{moves}\n"))
        }
        "turns" => {
            "No,Side,Move\n".to_owned()
                + &plies(&|number, ply| format!("{number},{},{}\n", ply.color(), ply.square()), "")
        }
        "logistello" => plies(
            &|_, ply| format!("{}{}", ByColor { black: '+', white: '-' }[ply.color()], ply.square()),
            "\n",
        ),
        "pgn" => written(Format::Pgn, records),
        "sgf" => written(Format::Sgf, records),
        _ => written(Format::Ggf, records),
    }
}

#[derive(Clone, Debug)]
enum Change {
    Sign(&'static str),
    Remark(&'static str),
    Note(&'static str),
    Shout,
    PersianDigits,
    Join,
    /// One character of a square becomes this.
    Slip(Index, char),
}

fn changed(text: &str, line: Index, change: &Change) -> String {
    let mut lines: Vec<String> = text.split_inclusive('\n').map(String::from).collect();
    let line = line.get_mut(&mut lines);
    *line = match change {
        Change::Sign(sign) => format!("{sign}{line}"),
        // After a name it would be a part of that.
        Change::Remark(_) if ["Black:", "White:"].iter().any(|label| line.starts_with(label)) => {
            return text.into();
        }
        Change::Remark(note) => format!("{} ({note})\n", line.trim_end()),
        Change::Note(note) => format!("{note}\n{line}"),
        Change::Shout => line.to_uppercase(),
        Change::PersianDigits => line.replace('4', "۴").replace('5', "۵").replace(", ", "، "),
        Change::Join => line.replace('\n', " "),
        Change::Slip(place, wrong) => {
            let is_square = |&at: &usize| matches!(line.as_bytes()[at..], [b'a'..=b'h', b'1'..=b'8', ..]);
            let places: Vec<usize> = (0..line.len()).filter(is_square).flat_map(|at| [at, at + 1]).collect();
            let at = places.get(place.index(places.len().max(1)));
            at.map_or(line.clone(), |&at| format!("{}{wrong}{}", &line[..at], &line[at + 1..]))
        }
    };
    lines.concat()
}

fn changes() -> impl Strategy<Value = Change> {
    prop_oneof![
        3 => select(&SIGNS).prop_map(Change::Sign),
        2 => select(&NOTES).prop_map(Change::Remark),
        3 => select(&NOTES).prop_map(Change::Note),
        1 => select(vec![Change::Shout, Change::PersianDigits, Change::Join]),
        2 => (any::<Index>(), select(&['l', 's', '9', '0', 'z', '?', ' '])).prop_map(|(place, wrong)| Change::Slip(place, wrong)),
    ]
}

fn games(text: &str) -> Vec<String> {
    let shown = |mut record: Record| {
        // A sign before a name is a part of it.
        record.players.black.retain(char::is_alphabetic);
        format!("{} {} {}", record.game.initial(), record.game.transcript(), summary(&record)).to_lowercase()
    };
    Reader::new(text.as_bytes())
        .map(|item| item.map_or_else(|error| format!("error: {error}"), shown))
        .collect()
}

proptest! {
    #![proptest_config(Config { cases: 1000, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_changed_file_gives_the_same_games_or_a_message(
        choices in vec(vec(0..60_usize, 60), 1..4),
        form in select(&FORMS),
        line in any::<Index>(),
        change in changes(),
    ) {
        let named = |(choices, [black, white]): (&Vec<usize>, [&str; 2])| {
            let mut record = Record::from(played(Position::default(), choices));
            record.players = ByColor { black, white }.map(String::from);
            record
        };
        let records: Vec<Record> = choices.iter().zip([["Sara", "Kian"], ["Omid", "Mina"], ["Tara", "Nima"]]).map(named).collect();
        let clean = file(form, &records);
        prop_assert_eq!(listing(&clean), records.iter().map(|record| record.game.transcript()).collect::<Vec<_>>());
        prop_assert_eq!(warnings(&clean), [""; 0]);

        let text = changed(&clean, line, &change);
        let read = games(&text);
        let has_message = read.iter().any(|game| game.starts_with("error")) || !warnings(&text).is_empty();
        prop_assert!(read == games(&clean) || has_message, "{text}\ngave {read:#?}");
        // A message is no excuse where nothing was harmed.
        if matches!(change, Change::Note("" | "-----") | Change::PersianDigits) && ["list", "labelled", "link", "table", "pgn"].contains(&form) {
            prop_assert_eq!(listing(&text), listing(&clean), "{}", text);
        }
    }
}
