use fastrand::Rng;
use gusheh_rules::{
    Game, IllegalMove, Move, MoveList, ParseGameError, Position,
    Size::{Eight, Six},
    Square,
    Start::{Mirrored, Standard},
};

use crate::{BLACK_MUST_PASS, WIPEOUT, game, samples::games, square};

fn error(text: &str) -> ParseGameError {
    text.parse::<Game>().unwrap_err()
}

#[test]
fn moves_are_read_as_people_type_them() {
    for typed in [
        "F5D6C3",
        " f5 d6\tc3\r\n",
        "f5, d6, c3.",
        "f5-d6-c3",
        "1. f5 d6 2. c3",
        "1.f52.d63.c3",
        "1) F5 2) D6 3) C3",
        "F۵، D۶، C۳",
        "۱. f٥ d٦ ۲. c٣",
        "\u{feff}\u{200f}\u{2066}f5\u{2069}\u{a0}d\u{200e}6 – c3",
        "Ｆ５Ｄ６Ｃ３",
        "P@f5 P@d6 P@c3",
    ] {
        assert_eq!(game(typed).transcript(), "f5d6c3", "{typed:?}");
    }
}

#[test]
fn a_forced_pass_may_be_written_in_any_spelling_or_left_out() {
    let plain = game(&format!("{BLACK_MUST_PASS}c3"));
    for pass in ["pa", "PA", "ps", "pass", " Pass ", "--", "-", "@@@@", " پاس "] {
        assert_eq!(game(&format!("{BLACK_MUST_PASS}{pass}c3")), plain, "{pass}");
        assert_eq!(pass.parse(), Ok(Move::Pass));
    }
    assert_eq!(game(&format!("{WIPEOUT}papa")), game(WIPEOUT));
    assert!(matches!(
        error(&format!("{BLACK_MUST_PASS}papa")),
        ParseGameError::Illegal { number: 17, reason: IllegalMove::PassWithMoves { .. }, .. }
    ));
}

#[test]
fn a_list_tells_its_size_and_start() {
    for (moves, size, start) in [
        ("", Eight, Standard),
        ("f5", Eight, Standard),
        ("f4", Eight, Mirrored),
        ("c2", Six, Standard),
        ("d2", Six, Mirrored),
        ("e3", Eight, Mirrored),
        ("c5", Eight, Mirrored),
        ("e3e2", Six, Mirrored),
    ] {
        assert_eq!(game(moves).initial(), Position::start(size, start), "{moves}");
    }
    let lone: MoveList = "e3".parse().unwrap();
    assert_eq!(lone.detect(Some(Six)).unwrap().initial(), Position::start(Six, Mirrored));
    assert!("f5".parse::<MoveList>().unwrap().detect(Some(Six)).is_err());
}

#[test]
fn whole_games_read_back_from_their_transcripts() {
    for played in games(100) {
        assert_eq!(game(&played.transcript()), played);
    }
}

#[test]
fn an_error_names_the_move_and_the_cause() {
    assert_eq!(error("f5d6d6").to_string(), "move 3 (d6): the square is taken");
    assert_eq!(error("f5 d6 z9 c3").to_string(), "move 3: \"z9\" is not a square or a pass");
    assert_eq!(error("f5 d").number(), 2);
    assert!(matches!(error("f5 f10"), ParseGameError::NotAMove { number: 2, .. }));
    assert_eq!(error(&format!("{BLACK_MUST_PASS}pa a1")).number(), 17, "passes are not counted");
    assert_eq!(
        error("c2b2a2g2"),
        ParseGameError::Illegal { number: 4, played: square("g2").into(), reason: IllegalMove::OffBoard },
        "the start that fits longest gives the error"
    );
    assert!(matches!(
        error(&format!("{WIPEOUT}a1")),
        ParseGameError::Illegal { number: 10, reason: IllegalMove::GameOver, .. }
    ));
}

#[test]
fn only_squares_are_squares() {
    for text in ["", "f", "5f", "i1", "a0", "a9", "f55", "f 5", "é5", "ف۵"] {
        assert!(text.parse::<Square>().is_err() && text.parse::<Move>().is_err(), "{text:?}");
    }
}

#[test]
fn scrambled_text_is_refused_or_read_as_legal_moves() {
    let pieces =
        ["f5", "d6", "c", "3", "۳", "pa", "p@", "پاس", "é", "\u{200f}", " ", ".", "@", "\0", "😀", "X", "-"];
    let mut rng = Rng::with_seed(4);
    for _ in 0..20_000 {
        let text: String = (0..rng.usize(..8)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        assert!(text.parse::<Position>().is_err(), "{text:?}");
        match text.parse::<Game>() {
            Ok(read) => assert_eq!(game(&read.transcript()), read, "{text:?}"),
            Err(error) => assert!((1..=4).contains(&error.number()), "{text:?}"),
        }
    }
}
