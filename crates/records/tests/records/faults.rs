//! Bad input names the game, the move and the reason, and costs no other game.

use std::io::{self, Read};

use gusheh_records::{Cause, MAX_BAD_IN_A_ROW, MAX_GAME_BYTES, MAX_NESTING};

use crate::*;

fn first_cause(source: impl Read) -> Cause {
    Reader::new(source).next().unwrap().unwrap_err().cause
}

#[test]
fn good_games_around_a_bad_one_are_read() {
    let game = [one("f5d6c3")];
    for format in [Format::Transcript, Format::Ggf, Format::Sgf, Format::Pgn] {
        let good = written(format, &game);
        let line = good.lines().count() + 1;
        for (wrong, reason) in
            [("f5", "move 3 (f5): the square is taken"), ("z9", "move 3: \"z9\" is not a square or a pass")]
        {
            let read = listing(format!("{good}{}{good}", good.replace("c3", wrong)));
            assert_eq!(read, ["f5d6c3", &format!("game 2, line {line}: {reason}"), "f5d6c3"], "{format:?}");
        }
    }
    let table = listing("id,moves\n1,f5\n2,f5x\n3,\n4,d3");
    assert_eq!(table[1], "game 2, line 3: move 2: \"x\" is not a square or a pass");
    assert_eq!(table[2..], ["game 3, line 4: there are no moves here", "d3"]);
}

#[test]
fn a_game_cut_anywhere_costs_only_itself() {
    for format in [Format::Ggf, Format::Sgf] {
        let good = written(format, &[one("f5d6c3")]);
        for cut in 2..good.len() - 1 {
            let read = listing(format!("{}\n{good}", &good[..cut]));
            assert!(read[0].starts_with("game 1, line 1") && read[1..] == ["f5d6c3"], "{cut}: {read:?}");
        }
    }
    let json = r#"{"position": {"moves": [{"m": "f5"}]}}"#;
    assert_eq!(listing(format!("{}\n{json}", &json[..20]))[1..], ["f5"]);
}

#[test]
fn a_mistake_in_a_wrapped_game_is_one_error_at_its_move() {
    for number in 2..=58 {
        let mut moves: Vec<&str> = (0..58).map(|index| &FINISHED[2 * index..][..2]).collect();
        moves[number - 1] = "d4";
        let text: String = moves.chunks(10).map(|line| line.join(" ") + "\n").collect();
        let expected = format!("game 1, line 1: move {number} (d4): the square is taken");
        assert_eq!(listing(format!("{text}{WIPEOUT}")), [&expected, WIPEOUT]);
    }
}

#[test]
fn each_fault_has_its_own_reason() {
    for (text, reason) in [
        ("f5pa", "move 2 (pass): a player who has a legal move may not pass"),
        ("f5 d6 oops c3", "move 3: \"oops\" is not a square"),
        ("f5d6c", "move 3: \"c\" is not a square"),
        ("z9d6c3", "move 1: \"z9d6c3\" is not a square"),
        ("a1", "move 1 (a1): the square touches no opposing disc"),
        (&format!("{WIPEOUT}a1"), "move 10 (a1): the game is over"),
        ("(;GM[2];B[f5];B[d6])", "move 2 (d6): it is white's turn"),
        ("(;GM[2];B[f5];AB[a1])", "the value of AB cannot be read"),
        ("(;GM[2];B[f5] what)", "\"what)\" does not belong here"),
        ("[Black \"a\n1. f5", "does not belong here"),
        ("[Black \"a\"]\n1. f5 {open d6", "cut short"),
        (START, "followed by the side to move"),
        (&format!("{} X", &START[2..]), "this has 63 marks"),
        (&format!("?{} X", &START[1..]), "cell 1 is '?'"),
        ("{\"name\": 1}", "there are no moves here"),
        ("", "no game or position was found"),
        ("Nothing to see.\n", "no game or position was found"),
        ("PK\u{3}\u{4}", "cannot be unpacked"),
        ("BZh91AY", "unpack it first"),
    ] {
        let read = listing(text);
        assert!(read.len() == 1 && read[0].contains(reason), "{text}: {read:?}");
    }
}

#[test]
fn a_mistyped_row_is_never_skipped_as_a_label_or_a_title() {
    for (text, fault) in [
        ("fs d6 c4", "move 1: \"fs\""),
        ("1. ff f4", "move 1: \"ff\""),
        ("f5 d6\nc$ d3 c3", "\"c\" is not a square"),
        ("f5 d6 c3 d3\nc$ f4 f6 f3", "\"c\" is not a square"),
        ("1. f5 d6\n2. c3 d3\n3. cc ff", "move 5: \"cc\""),
        ("f5\nd6\ndd\nd3", "move 3: \"dd\""),
    ] {
        let read = listing(text);
        assert!(read.iter().any(|entry| entry.contains(fault)), "{text}: {read:?}");
    }
    assert_eq!(listing(format!("{WIPEOUT}\ngg")), [WIPEOUT]);
    assert_eq!(listing("Ed: f5 d6"), ["f5d6"]);
}

#[test]
fn variants_are_named() {
    for (text, name) in [
        ("(;GM[Othello]TY[4]B[a2];)", "4x4"),
        ("(;GM[Othello]TY[s10r20]B[j10];)", "10x10"),
        ("(;GM[Othello]BO[10 --- *];)", "10x10"),
        ("(;GM[Othello]TY[8a]B[f5];)", "anti-Othello"),
        ("(;GM[Othello]TY[88];)", "10x10 octagon"),
        ("(;GM[2]SZ[10])", "10x10"),
        ("(;GM[1]SZ[19])", "Go"),
        ("[Variant \"Anti-Reversi\"]\n1. f5", "anti-Othello"),
        ("[Variant \"10x10\"]\n1. g6", "10x10"),
        ("-----OX--XO----- X", "4x4"),
        ("a2a1c4d2d1d4d3a3b1c1b4a4", "4x4"),
        ("g6e7d4g5h6i7", "10x10"),
    ] {
        assert_eq!(first_cause(text.as_bytes()), Cause::Variant(name.into()), "{text}");
    }
}

#[test]
fn endless_input_is_refused_at_a_limit() {
    assert_eq!(first_cause(io::repeat(b'z')), Cause::GameTooLong);
    assert_eq!(first_cause(io::repeat(b'\n')), Cause::GapTooLong);
    assert_eq!(first_cause(b"(;GM[2]C[".chain(io::repeat(b'a'))), Cause::GameTooLong);
    assert_eq!(first_cause(b"(;GM[2]".chain(io::repeat(b'('))), Cause::TooDeep);
    assert_eq!(first_cause(b"[Event \"\"]\n".chain(io::repeat(b'('))), Cause::TooDeep);
    assert!(listing("a1\n".repeat(MAX_BAD_IN_A_ROW + 1))[MAX_BAD_IN_A_ROW].contains("the rest was not read"));
}

#[test]
fn input_within_the_limits_is_read() {
    let depth = MAX_NESTING - 1;
    assert_eq!(listing(format!("(;GM[2]{};B[f5]{})", "(;".repeat(depth), ")".repeat(depth))), ["f5"]);
    assert_eq!(listing(format!("(;GM[2]C[{}];B[f5])", "a".repeat(MAX_GAME_BYTES - 20))), ["f5"]);
}

#[test]
fn a_game_past_the_limit_costs_only_itself() {
    for length in [MAX_GAME_BYTES + 10, 3 * MAX_GAME_BYTES] {
        let (word, lines) = ("z".repeat(length), "zzz\n".repeat(length / 4));
        for (before, long) in [
            ("f5\n\n", format!("d3 {word}\n")),
            ("moves,black\nf5,a\n", format!("d3,{word}\n")),
            ("[Event \"a\"]\nf5\n", format!("[Event \"b\"]\nd3 {{{lines}}}\n")),
            ("(;GM[2];B[f5])", format!("(;GM[2]C[{lines}];B[d3])")),
            ("{\"moves\":\"f5\"},", format!("{{\"moves\":\"d3\",\"a\":\"{word}\"}},")),
        ] {
            let read = listing(format!("{before}{long}{}", before.repeat(3)));
            assert!(read[1].contains("longer than the limit"), "{before}: {read:?}");
            assert_eq!([&read[..1], &read[2..]].concat(), ["f5"; 4], "{before}");
        }
    }
}
