//! What each program writes.

use gusheh_records::rules::{Color, Size};

use crate::*;

/// The moves as SGF or GGF nodes with alternating sides.
fn nodes(moves: &str, node: impl Fn(char, &str) -> String) -> String {
    (0..moves.len() / 2).map(|index| node(['B', 'W'][index % 2], &moves[2 * index..][..2])).collect()
}

#[test]
fn obf_lines_keep_their_scores() {
    let scores = |text: String| format!("{:?}", one(text).scores);
    let expected = "[(Place(f5), 0), (Place(d3), -8)]";
    assert_eq!(scores(format!("% problems\n{START} X; F5:+0; D3:-8; --:-127;")), expected);
    assert_eq!(scores(format!("{START} X; % F5:+00 D3:-08")), expected);
    assert_eq!(one(format!("{START} O;e3f3")).game.plies()[0].color(), Color::White);
}

#[test]
fn ggf_archive_lines_hold_pairs_with_random_starts() {
    let board = format!("BO[8 {} O]", START.replace('X', "*").replacen('-', "*", 1));
    let game = |black| {
        format!("(;GM[Othello]PB[{black}]DT[947375357]TY[s8r5]RE[-4.00:t]{board}W[E3/1.5/2]B[f3//0.01];)")
    };
    let pair = all(format!("2 {}{}\n", game("a"), game(r"b\c")));
    assert_eq!((pair[0].players.black.as_str(), pair[1].players.black.as_str()), ("a", r"b\c"));
    assert_eq!((pair[1].game.transcript().as_str(), pair[1].game.initial().counts().black), ("e3f3", 3));
    assert_eq!((told(pair[1].outcome).as_str(), pair[1].year()), ("white 30-34 timeout", Some(2000)));
}

#[test]
fn komi_survives_from_ggf_to_ggf() {
    let moves = nodes(WIPEOUT, |side, square| format!("{side}[{square}]"));
    let record = one(format!("(;GM[Othello]TY[8k]KM[3.5]RE[+60.5]{moves};)"));
    let text = written(Format::Ggf, std::slice::from_ref(&record));
    assert!(text.contains("TY[8k]KM[3.500]RE[+60.500]"), "{text}");
    assert_eq!(one(text), record);
}

#[test]
fn ggf_results_allow_for_komi_and_for_none() {
    let moves = nodes(WIPEOUT, |side, square| format!("{side}[{square}]"));
    assert_eq!(
        told(one(format!("(;GM[Othello]TY[8k]KB[d3/2]KM[3.5]RE[+60.5]{moves};)")).outcome),
        "black 64-0 played"
    );
    for result in ["?", "-127.000"] {
        assert_eq!(one(format!("(;gm[othello]re[{result}]b[f5];)")).outcome, None);
    }
}

#[test]
fn sgf_has_two_coordinate_styles_and_three_pass_styles() {
    let letters =
        |square: &str| format!("{}{}", &square[..1], char::from(square.as_bytes()[1] - b'1' + b'a'));
    let digits = nodes(BEFORE_PASS, |side, square| format!(";{side}[{square}]"));
    let letters = nodes(BEFORE_PASS, |side, square| format!(";{side}[{}]", letters(square)));
    for (moves, pass) in [(&digits, ""), (&digits, ";B[PA]"), (&letters, ";B[]"), (&letters, ";B[tt]")] {
        assert_eq!(listing(format!("(;FF[4]GM[2]SZ[8]{moves}{pass};W[c3])")), [format!("{BEFORE_PASS}c3")]);
    }
}

#[test]
fn sgf_gives_the_main_line_of_a_tree() {
    let tree = r"(;GM[2]C[a (;B[a1\]) remark]AddBlack[ed][de]AW[dd][ee];B[f5](;W[d6](;B[c3])(;B[c5]))(;W[f6];B[e6]))";
    assert_eq!(listing(tree), ["f5d6c3"]);
    assert_eq!(listing("(;GM[2]B[f5];W[d6];)"), ["f5d6"]);
    assert_eq!(listing(";B[fe]\n;W[df]\n"), ["f5d6"]);
}

#[test]
fn sgf_results_come_in_every_producers_form() {
    for (tail, expected) in [
        ("RE[B+12]", "black 38-26 unstated"),
        ("RE[W+Resign]", "white resignation"),
        ("RE[B+T]", "black timeout"),
        ("RE[0-1]", "white unstated"),
        ("RE[0]", "draw unstated"),
        ("RE[Void]", "unfinished"),
        (";W[resign]", "black resignation"),
    ] {
        assert_eq!(told(one(format!("(;FF[4];B[f5]{tail})")).outcome), expected);
    }
    let cassio = written(Format::Sgf, &[one(FINISHED)]).replace("RE[W+4]", "RE[B+4]");
    assert_eq!(told(one(cassio).outcome), "white 30-34 played");
}

#[test]
fn pgn_results_are_weighed_against_the_board() {
    for (tags, moves, expected) in [
        ("[Result \"30-32\"]", FINISHED, "white 30-34 played"),
        ("[Result \"0-1\"]", FINISHED, "white 30-34 played"),
        ("[Result \"64-0\"]", FINISHED, "black 64-0 unstated"),
        ("[Result \"1-0\"][Termination \"time forfeit\"]", FINISHED, "black timeout"),
        ("[Result \"۲۰-۴۴\"]", "f5", "white 20-44 unstated"),
        ("[Event \"?\"]", "1. f5 1/2-1/2", "draw unstated"),
        ("[Result \"*\"]", "1. f5 *", "unfinished"),
    ] {
        assert_eq!(told(one(format!("{tags}\n{moves}")).outcome), expected, "{tags}");
    }
}

#[test]
fn pgn_comments_variations_and_prose_are_skipped() {
    let game = "[white \"Ali \"the\" Great\"]\n[Date \"????.??.??\"]\n[Date \"2020\"]\n\
                1. F5 {over\n[%clk 1] two lines} d6 $1 (1... f6 (1... f4)) ; why not a1?\n3. c3; d3\nScore: 3-3\n";
    let records = all(format!("Round one\n{game}\nRound two\n{game}"));
    assert_eq!(records.len(), 2);
    assert_eq!(records[1].game.transcript(), "f5d6c3d3");
    assert_eq!((records[1].players.white.as_str(), records[1].date.as_str()), ("Ali \"the\" Great", "2020"));
}

#[test]
fn pgn_takes_edaxs_fen() {
    let record = one("[FEN \"8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1\"]\n1. f5");
    assert_eq!(record.game.initial().cells(), START);
    assert_eq!(one("[FEN \"6/6/2pP2/2Pp2/6/6 w\"]\n*").game.initial().size(), Size::Six);
}

#[test]
fn othello_quest_games_come_alone_or_in_lists() {
    let game = r#"{"players": [{"name": "a", "oldR": 1500.5}, {"name": "b"}], "created": "2024-05-01T10:00:00Z",
        "position": {"startPos": "f5d6", "moves": [{"m": "C3", "t": 5}, {"t": 9, "s": "LOSE:TIMEUP"}]}}"#;
    let record = one(game);
    assert_eq!(
        (record.game.transcript().as_str(), told(record.outcome).as_str()),
        ("f5d6c3", "black timeout")
    );
    assert_eq!((record.players.white.as_str(), record.ratings.black.as_str()), ("b", "1500.5"));
    for list in [
        format!("[\n{game},\n{game}]"),
        format!("{game}\n{game}"),
        format!("{{\"games\": [{game}, {game}]}}"),
    ] {
        assert_eq!(all(list), [record.clone(), record.clone()]);
    }
}

#[test]
fn tables_come_with_any_delimiter_and_with_or_without_a_header() {
    for table in [
        "id,winner,game_moves\n1,-1,f5d6\n2,1,f5\n",
        "sep=;\nClub games;;\n;;\nMoves;Winner;Black\n\"f5, d6\";white;\"Ali; Jr\"\n;;\nf5;1,0;Sara\nTotal;2;\n",
        "سیاه\tبرنده\tحرکت‌ها\nعلی\tسفید\tF۵ D۶\nسارا\tسیاه\tF۵",
        "winner,list\n-1,f5d6\n1,f5",
    ] {
        let games: Vec<_> =
            all(table).iter().map(|game| (game.game.transcript(), told(game.outcome))).collect();
        assert_eq!(
            games,
            [("f5d6".into(), "white unstated".into()), ("f5".into(), "black unstated".into())],
            "{table}"
        );
    }
    assert_eq!(listing("f5d6,Ali,Reza\nf5f6,Sara,Mina"), ["f5d6", "f5f6"]);
    assert_eq!(listing("moves\nf5d6\nf5f6"), ["f5d6", "f5f6"]);
}

#[test]
fn ggf_is_written_as_nboard_takes_it_and_loses_nothing() {
    let record =
        one("[Black \"a [1]\"][BlackElo \"3 dan\"][Result \"1/2-1/2\"][Termination \"agreement\"] f5");
    let text = written(Format::Ggf, std::slice::from_ref(&record));
    assert!(
        text.contains("PB[a (1)]")
            && text.contains("RE[+0.000]")
            && !text.contains("RB[")
            && !text.contains('\\'),
        "{text}"
    );
    assert_eq!(one(text), record);
    for (result, outcome) in [("0-1", "white unstated"), ("0-64", "white 0-64 unstated")] {
        assert_eq!(told(one(written(Format::Ggf, &all(format!("f5 {result}")))).outcome), outcome);
    }
}
