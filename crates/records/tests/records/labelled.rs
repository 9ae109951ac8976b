//! What stands around the moves is used or named.

use crate::*;

const FULL: &str = "Sara Rad|Kian Pour|Spring Cup|2|2025|white 20-44 unstated";

#[test]
fn labelled_fields_come_above_or_below_in_either_language() {
    for text in [
        "Black: Sara Rad\nWhite: Kian Pour\nEvent: Spring Cup\nRound: 2\nDate: 14 March 2025\nResult: 20-44\nMoves: f5d6",
        "f5d6\nRound 2\nBlack player = Sara Rad\nWhite player = Kian Pour\nTournament: Spring Cup\nYear: 2025\nBlack discs: 20\nWhite discs: 44\nNotes:",
        "سیاه: Sara Rad\nبازيكن سفيد: Kian Pour\nمسابقه: Spring Cup\nدور: ۲\nتاریخ: ۱۴۰۳/۱۲/۲۴\n\nحرکت‌ها: f۵ d۶\n\nبرنده: Kian Pour\nنتیجه: ۲۰-۴۴",
        "- **Event:** Spring Cup, Round: 2, Date: 2025-03-14\n- Black: Sara Rad | White: Kian Pour\n---\nf5 d6\nPour wins 44-20",
        "Black,Sara Rad\nWhite,Kian Pour\nEvent,Spring Cup\nRound,2\nDate,3/14/25\nScore,20-44\nMoves,f5d6",
        "Event: Spring Cup\nRound: 2\n2025-03-14\nSara Rad 20–44 Kian Pour\nf5d6",
        "https://a.example/#/game?size=8&start=standard&moves=f5d6&black=Sara+Rad&white=Kian%20Pour&event=Spring+Cup&date=2025&round=2&winner=white&reason=unknown&score=20-44&move=1&v=1.",
        r#"{"black": "Sara Rad", "white": "Kian Pour", "event": "Spring Cup", "round": 2, "year": 2025, "result": "W+24", "moves": ["f5", "d6"]}"#,
    ] {
        assert_eq!(
            (listing(text), summary(&one(text)), warnings(text)),
            (vec!["f5d6".into()], FULL.into(), vec![]),
            "{text}"
        );
    }
}

#[test]
fn each_of_several_games_gets_its_own_fields() {
    for form in [
        "Black: B\nM\nResult: R\n",
        "M\nBlack: B\nResult: R\n",
        "Result: R\nBlack: B\n\nM\n",
        "M\n\nBlack: B\nResult: R\n",
    ] {
        for between in [if form.contains("M\n\n") { "\n" } else { "" }, "\n", "-----\n", "\nGame 2\n"] {
            let game =
                |black, moves, result| form.replace(": B", black).replace('M', moves).replace(": R", result);
            let text = [
                game(": Sara", "f5d6", ": 1-0"),
                game(": Kian", "f5f6", ": 0-1"),
                game(": Dara", "f5f4", ": draw"),
            ]
            .join(between);
            let read: Vec<String> = all(&text).iter().map(summary).collect();
            assert_eq!(
                read,
                ["Sara|||||black unstated", "Kian|||||white unstated", "Dara|||||draw unstated"],
                "{text}"
            );
        }
    }
}

#[test]
fn no_bullet_or_sign_hides_a_line() {
    for sign in ["・", "• ", "* ", "+", "✓ ", "①", "▶", "=> ", "@ ", "~", "🔥", "1️⃣ ", "\\", "#2 ", "ㆍ", "·"]
    {
        assert_eq!(listing(format!("f5d6c3\n{sign}f5f6e6\nd3c3")), ["f5d6c3", "f5f6e6", "d3c3"], "{sign}");
        assert_eq!(listing(format!("[Event \"?\"]\n1. f5 d6\n{sign}c3 d3\n3. c4")), ["f5d6c3d3c4"], "{sign}");
    }
    assert_eq!(listing("a) f5d6\nb) f5f6"), ["f5d6", "f5f6"]);
    for text in [
        "Ｆ５、Ｄ６、Ｃ３。",
        "黒f5 白d6 黒c3",
        "f5→d6→c3",
        "f5_d6_c3",
        "【f5】【d6】【c3】",
        "+f5-d6+c3",
        "Black, f5\nWhite, d6\nBlack, c3",
    ] {
        assert_eq!((listing(text), warnings(text)), (vec!["f5d6c3".into()], vec![]), "{text}");
    }
}

#[test]
fn what_is_not_used_is_named() {
    for (text, warning) in [
        ("Friday at the club\nf5d6", "line 1: \"Friday at the club\" was not used"),
        ("f5d6\n# f5f6e6", "line 2: \"# f5f6e6\" was not used"),
        ("f5d6 (Heron line)", "game 1, line 1: \"Heron line\" was not used"),
        ("f5d6 – Heron line", "game 1, line 1: \"Heron line\" was not used"),
        ("Heron: f5d6", "game 1, line 1: \"Heron:\" was not used"),
        ("f5 63 d6", "game 1, line 1: \"63\" was not used"),
        ("f5\n63 d6", "game 1, line 1: \"63\" was not used"),
        ("f5 d6 63", "game 1, line 1: \"63\" was not used"),
        ("f5d6\nClub: North", "line 2: \"Club: North\" was not used"),
        ("Black: Sara, Club: North\nf5d6", "line 1: \"Club: North\" was not used"),
        ("Result: maybe\nf5d6", "game 1, line 2: \"maybe\" was not used"),
        ("Moves: 3\nf5d6", "game 1, line 2: the game does not have the 3 moves that are stated"),
        ("[Annotator \"Sara\"]\nf5d6", "the field \"Annotator\" was not used"),
        ("[Black \"Sara\"]\nf5d6\nWell played", "line 3: \"Well played\" was not used"),
        ("[Black \"Sara\"]\nf5 (d3) d6 {good}", "comments and variations were not kept"),
        ("(;GM[2]KM[2];B[f5];W[d6])", "the field \"KM\" was not used"),
        ("(;GM[2];B[f5];W[d6])\nf5f6", "line 2: \"f5f6\" was not used"),
        ("(;GM[Othello]TY[8]XX[1]B[f5]W[d6];)", "the field \"XX\" was not used"),
        (
            r#"{"room": 4, "position": {"moves": [{"m": "f5"}, {"m": "d6"}]}}"#,
            "the field \"room\" was not used",
        ),
        ("https://a.example/board?lang=en&moves=F5D6", "the field \"lang\" was not used"),
        ("moves,referee\nf5d6,Dara", "the column \"referee\" was not used"),
        ("moves,black\nf5d6,Sara,Kian", "the column \"3\" was not used"),
    ] {
        assert_eq!((listing(text), warnings(text)), (vec!["f5d6".into()], vec![warning.into()]), "{text}");
    }
    assert_eq!(warnings(format!("{WIPEOUT} then f5d6")), ["game 1, line 1: \"then f5d6\" was not used"]);
    assert_eq!(warnings("=====\n% a comment\nGame 1\n\nf5d6 *\n```"), [""; 0]);
}

#[test]
fn a_result_may_be_worded_and_is_weighed_against_the_board() {
    for (moves, stated, outcome, warning) in [
        ("f5d6", "Black resigns", "white resignation", ""),
        ("f5d6", "Sara won on time", "black timeout", ""),
        ("f5d6", "سیاه تسلیم شد", "white resignation", ""),
        ("f5d6", "B+R", "black resignation", ""),
        ("f5d6", "White wins by 4", "white 30-34 unstated", ""),
        ("f5d6", "Draw agreed", "draw agreement", ""),
        ("f5d6", "Black 3 - White 3", "unfinished", ""),
        ("f5d6", "Winner: White\nScore: 44-20", "white 20-44 unstated", "the stated results disagree"),
        (FINISHED, "Result: 30-32", "white 30-34 played", ""),
        (FINISHED, "Result: 34-30", "white 30-34 played", "was set aside, as the board ends 30-34"),
        (FINISHED, "Winner: Sara", "white 30-34 played", "was set aside"),
        (FINISHED, "64-0", "black 64-0 unstated", "was kept, though the board ends 30-34"),
    ] {
        let text = format!("Black: Sara\n{moves}\n{stated}");
        assert_eq!(told(one(&text).outcome), outcome, "{stated}");
        let said = warnings(&text).concat();
        assert!(said.contains(warning) && said.is_empty() == warning.is_empty(), "{stated}: {said}");
    }
}

#[test]
fn a_bare_score_is_in_doubt_where_white_is_named_first() {
    let is_doubted = |text: &str| warnings(text).concat().contains("White is named first");
    for text in [
        "White,Black,Score,Moves\nKian,Sara,44-20,f5d6",
        "White,Black,Result,Reason,Moves\nKian,Sara,1-0,resignation,f5d6",
        "سفید: کیان\nسیاه: سارا\nنتیجه: ۴۴-۲۰\nf5d6",
    ] {
        assert!(is_doubted(text), "{text}");
    }
    for text in [
        "Black,White,Score,Moves\nSara,Kian,44-20,f5d6",
        "White,Black,Score,Winner,Moves\nKian,Sara,44-20,Sara,f5d6",
        "White,Score,Black,Score,Moves\nKian,44,Sara,20,f5d6",
        "[White \"Kian\"]\n[Black \"Sara\"]\n[Result \"0-1\"]\nf5d6",
        "White,Black,Score,Moves\nKian,Sara,32-32,f5d6",
        &format!("White,Black,Score,Moves\nKian,Sara,30-34,{FINISHED}"),
    ] {
        assert_eq!(warnings(text), [""; 0], "{text}");
    }
}

#[test]
fn what_follows_a_numbered_heading_is_used_or_named() {
    for (heading, read, warning) in [
        ("Round 2: Sara 20-44 Kian", "Sara|Kian||2||white 20-44 unstated", ""),
        ("بازی ۳: Sara 20-44 Kian", "Sara|Kian||||white 20-44 unstated", ""),
        ("Game 3: Black: Sara, White: Kian", "Sara|Kian||||unfinished", ""),
        ("دور ۲:", "|||2||unfinished", ""),
        ("Game 3: a close one", "|||||unfinished", "line 1: \"a close one\" was not used"),
    ] {
        let text = format!("{heading}\nf5d6");
        assert_eq!((summary(&one(&text)), warnings(&text).concat()), (read.into(), warning.into()));
    }
}

#[test]
fn a_lost_row_of_moves_does_not_begin_a_second_game() {
    for text in ["1. f5\n2. d6\n3. c3\n6. c4", "f5\nd6\nc3\nc4"] {
        let read = listing(text);
        assert!(read.len() == 1 && read[0].contains("move 4 (c4): "), "{read:?}");
    }
}

#[test]
fn logistello_gives_the_sides_and_the_margin() {
    assert_eq!(told(one("+f5-d6+c3: -12 10").outcome), "white 26-38 unstated");
    assert!(listing("+f5-d6-c3: +00 10")[0].contains("marked as the other side's"));
}

#[test]
fn links_stand_in_sentences_and_a_cut_one_is_refused() {
    let own = "http://club.example/#/game?size=6&start=mirrored&moves=e3&v=1";
    for text in
        [format!("{own}."), format!("({own})"), format!("این را ببین: {own}،"), format!("[game]({own})")]
    {
        assert_eq!(one(&text).game.initial().size().width(), 6, "{text}");
    }
    assert_eq!(
        listing(format!("{own} and https://b.example/kifu/f5d6c3 and https://c.example/?k=d3c3c4")),
        ["e3", "f5d6c3", "d3c3c4"]
    );
    assert!(listing(&own[..own.len() - 3])[0].contains("cut short"));
    assert!(listing(own.replace("v=1", "v=2"))[0].contains("newer Gusheh"));
}

#[test]
fn names_have_a_limit_and_no_direction_overrides() {
    let text = format!("[Black \"{}\"][White \"Ki\u{202e}an\"] f5", "س".repeat(5000));
    let mut record = one(&text);
    assert_eq!((record.players.black.chars().count(), record.players.white.as_str()), (200, "Kian"));
    assert!(warnings(&text)[0].contains("was cut to 200 characters"));
    record.event = "\u{2067}Cup".repeat(5000);
    for format in [Format::Pgn, Format::Sgf, Format::Ggf] {
        let file = written(format, std::slice::from_ref(&record));
        assert!(file.len() < 1000 && !file.contains('\u{2067}'), "{file}");
    }
}
