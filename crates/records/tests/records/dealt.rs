use gusheh_records::{Format, Reader, Record, Writer, rules::Game};

const MOVES: &str = "f5f6f7d6c5b6d3e3";

fn read(text: &str) -> Record {
    Reader::new(text.as_bytes()).next().unwrap().unwrap()
}

fn written(record: &Record, format: Format) -> String {
    let mut writer = Writer::new(format, Vec::new());
    writer.write(record).unwrap();
    String::from_utf8(writer.into_inner()).unwrap()
}

#[test]
fn pgn_and_sgf_keep_how_many_moves_were_dealt_and_never_call_ours_xot() {
    let mut record = Record::from(MOVES.parse::<Game>().unwrap());
    for dealt in [0, 6, 8] {
        record.dealt = dealt;
        for text in [Format::Pgn, Format::Sgf].map(|format| written(&record, format)) {
            assert_eq!(read(&text), record);
            assert!(!text.contains("xot"), "{text}");
        }
    }
}

#[test]
fn a_game_that_came_as_xot_stays_so() {
    let record = read(&format!("[Variant \"xot\"]\n{MOVES}"));
    assert!(written(&record, Format::Pgn).contains("[Variant \"xot\"]"));
    assert_eq!(read(&written(&record, Format::Sgf)).dealt, 8);
}

#[test]
fn a_count_is_never_more_than_the_moves_and_other_words_are_no_count() {
    for (text, dealt) in
        [("[Dealt \"۹۹\"]\nf5d6", 2), ("[Dealt \"-1\"]\nf5d6", 0), ("(;GM[2]ON[2];B[f5];W[d6])", 0)]
    {
        assert_eq!(read(text).dealt, dealt, "{text}");
    }
}
