//! Files as people type and save them give what the clean file gives.

use gusheh_records::{
    Reader,
    rules::{Size, Start},
};

use crate::*;

fn wrapped(moves: &str, width: usize, end: &str) -> String {
    moves.as_bytes().chunks(width).map(|line| String::from_utf8_lossy(line) + end).collect()
}

#[test]
fn notation_may_be_typed_any_way() {
    for text in [
        "F5D6C3",
        "f۵ d٦ c۳",
        "\u{200f}f5، \u{202a}d6\u{202c}، c3",
        "1. f5 d6 2. c3",
        "1.f5 2.d6 3.c3 *",
        "f5-d6-c3",
        "f5,d6,c3",
        "f5; d6; c3",
        "f5\td6\tc3",
        "\"f5d6c3\"",
        "f5! d6?! {the usual} c3 # opening",
        "Moves: f5d6c3",
        "Game #3: f5 d6 c3",
        "Ali vs Reza, 2024-03-01\nf5d6c3\n34-30",
        "Group B2, table A1\n\nf5 d6 c3\nBlack 5 - White 2",
        "A1 Open in Paris\n--------------------\nf5d6c3 Black resigns",
        "U12 final\n====\nf5d6c3\n",
        "lk16 - ozi28\nf5d6c3",
        "مسابقهٔ دوستانه ۱۴۰۳\nf5d6c3\nسیاه ۵ – سفید ۲",
        "% a comment\n// another\nf5d6c3\n\u{1a}",
        "f5\nd6\nc3\n",
        "f5\n\nd6\n\nc3\n",
        "1. f5 d6\r2. c3\r",
    ] {
        assert_eq!(listing(text), ["f5d6c3"], "{text}");
    }
}

#[test]
fn a_pass_has_many_spellings() {
    for pass in ["", "PA", "ps", " pass ", "--", " - ", "@@@@", " پاس ", "\nPASS\n"] {
        assert_eq!(listing(format!("{BEFORE_PASS}{pass}c3")), [format!("{BEFORE_PASS}c3")], "{pass}");
    }
}

#[test]
fn a_game_may_be_wrapped_at_any_width() {
    for width in 2..=FINISHED.len() {
        let text = wrapped(FINISHED, width, "\r\n");
        assert_eq!(listing(text.repeat(2)), [FINISHED; 2], "{width}");
    }
}

#[test]
fn unfinished_games_on_their_own_lines_stay_apart() {
    assert_eq!(listing("f5d6c3\nf5f6e6\nd3\n"), ["f5d6c3", "f5f6e6", "d3"]);
    assert_eq!(listing("f5f6\n\ne6f4"), ["f5f6", "e6f4"]);
    assert_eq!(listing("f5d6\nf5f6\ne6f4"), ["f5d6", "f5f6", "e6f4"]);
}

#[test]
fn lines_that_are_both_one_game_and_two_are_refused() {
    assert!(listing("f5f6\ne6f4")[0].contains("one game or several"));
    assert_eq!(listing("f5f6\ne6f4\ng5e7"), ["f5f6e6f4g5e7"]);
}

#[test]
fn size_and_start_come_from_the_moves() {
    let start = |text: &str, size| {
        let start = Reader::new(text.as_bytes()).size(size).next().unwrap().unwrap().game.initial();
        (start.size(), start.as_start().unwrap())
    };
    assert_eq!(start("F۴ D۳", None), (Size::Eight, Start::Mirrored));
    assert_eq!(start("c2b4", None), (Size::Six, Start::Standard));
    assert_eq!(start("e3", None), (Size::Eight, Start::Mirrored));
    assert_eq!(start("e3", Some(Size::Six)), (Size::Six, Start::Mirrored));
}

#[test]
fn every_encoding_gives_the_same_game() {
    let text = "[Black \"مریم\"]\r\n[White \"Zoë\"]\r\n\r\n1. f5 d6";
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{text}");
    for bytes in [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        marked.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect(),
    ] {
        assert_eq!(one(bytes), one(text));
    }
}

#[test]
fn an_old_code_page_is_guessed_aloud_unless_it_is_named() {
    let persian = b"[Black \"\xd1\xd6\xc7 \x81\xe6\xd1\"]\n1. f5";
    assert_eq!(one(persian).players.black, "رضا پور");
    assert_eq!(warnings(persian), ["the encoding was guessed to be windows-1256"]);
    assert_eq!(one(b"[White \"Fran\xe7ois L\xe9v\xeaque\"]\n1. f5").players.white, "François Lévêque");
    assert_eq!(listing(b"f5\xa1 d6\xa1c3"), ["f5d6c3"]);

    let mut named = Reader::new(&persian[..]).encoding("windows-1251".parse().ok());
    assert_eq!(
        (named.next().unwrap().unwrap().players.black.as_str(), named.warnings()),
        ("СЦЗ ЃжС", vec![])
    );
    let late = [
        "f5d6\n\n".repeat(2).as_bytes(),
        "% a\n".repeat(300_000).as_bytes(),
        b"Black: \xd1\xd6\xc7 \x81\xe6\xd1\nf5",
    ]
    .concat();
    assert_eq!(all(late)[2].players.black, "رضا پور");
}

#[test]
fn each_sgf_game_is_in_the_encoding_that_it_declares() {
    let game = |declared: &str, name: &[u8]| {
        [b"(;GM[2]PB[", name, b"]CA[", declared.as_bytes(), b"];B[f5])"].concat()
    };
    // The second byte of the first letter is a backslash.
    let games =
        [game("Shift_JIS", b"\x95\x5c"), game("KOI8-R", b"\xf1\xce"), game("UTF-8", "سارا".as_bytes())]
            .concat();
    assert_eq!(all(&games).iter().map(|game| &game.players.black).collect::<Vec<_>>(), ["表", "Ян", "سارا"]);
    assert_eq!(warnings(&games), [""; 0]);
    assert_eq!(one(game("ISO-8859-1", "Zoë".as_bytes())).players.black, "Zoë");
}

#[test]
fn a_board_may_be_typed_any_way() {
    for text in [
        format!("{START} X"),
        format!("{START}X;"),
        format!("{} black", START.replace('-', ".").replace('X', "*")),
        format!("Puzzle of the week, from the club\n{START} x to move\n"),
        format!("{} X", wrapped(START, 8, " ")),
        format!("{}X\n", wrapped(START, 8, "\n")),
        format!("\u{200e}\"{START} X\""),
        format!("{START} X; the start"),
    ] {
        assert_eq!(one(&text), Record::default(), "{text}");
    }
}

#[test]
fn a_file_longer_than_the_window_loses_nothing() {
    let game = format!("(;GM[2]PB[مریم]C[{}];B[f5])", "خ".repeat(5000));
    let records = all(format!("\u{feff}{}", game.repeat(350))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect::<Vec<u8>>());
    assert_eq!(records, vec![one(&game); 350]);
    assert_eq!(all(game.repeat(350)), records);
}

#[test]
fn a_label_before_each_move_hides_none() {
    for typed in [
        "سیاه: f5\nسفید: d6\nسیاه: c3\nسفید: d3\n",
        "Black f5, White d6, Black c3, White d3",
        "1. B f5\n2. W d6\n3. B c3\n4. W d3",
        "Sara: f5\nKian: d6\nSara: c3\nKian: d3\nTable: A1",
    ] {
        assert_eq!(listing(typed), ["f5d6c3d3"], "{typed}");
    }
}

#[test]
fn a_table_is_read_as_spreadsheets_and_chats_leave_it() {
    let record = one("```csv\nblack,date,moves\nSara\0\0,45371,f5d6\n```\n");
    assert_eq!((record.players.black.as_str(), record.date.as_str()), ("Sara", "2024-03-20"));
}
