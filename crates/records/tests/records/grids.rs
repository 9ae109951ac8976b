//! Score sheets and diagrams, drawn as tournaments, books, engines and spreadsheets draw them.

use gusheh_records::rules::{Color, Game, Position};

use crate::*;

/// Each row's cells: a move's number, `start` for a disc of the start, or else `empty`.
pub(crate) fn numbered(moves: &str, start: [&str; 2], empty: &str) -> Vec<Vec<String>> {
    let game: Game = moves.parse().unwrap();
    let cell = |square| match (
        game.plies().iter().position(|ply| ply.square() == square),
        game.initial().disc_at(square),
    ) {
        (Some(index), _) => (index + 1).to_string(),
        (None, Some(color)) => start[usize::from(color == Color::White)].to_owned(),
        (None, None) => empty.to_owned(),
    };
    let size = game.initial().size();
    size.squares()
        .into_iter()
        .map(cell)
        .collect::<Vec<_>>()
        .chunks(size.width().into())
        .map(<[_]>::to_vec)
        .collect()
}

fn marked(position: &Position, marks: [&str; 3]) -> Vec<Vec<String>> {
    let cells: Vec<String> =
        position.cells().chars().map(|cell| marks["XO-".find(cell).unwrap()].to_owned()).collect();
    cells.chunks(position.size().width().into()).map(<[_]>::to_vec).collect()
}

/// A line for each row, from its number and its cells padded to `pad` with `between` between them.
pub(crate) fn drawn(rows: &[Vec<String>], pad: usize, between: &str, line: &str) -> String {
    let cells =
        |row: &Vec<String>| row.iter().map(|cell| format!("{cell:>pad$}")).collect::<Vec<_>>().join(between);
    (1..)
        .zip(rows)
        .map(|(number, row)| line.replace('N', &format!("{number}")).replace('R', &cells(row)) + "\n")
        .collect()
}

fn sheets(moves: &str) -> Vec<String> {
    let (usual, blank) = (numbered(moves, ["##", "()"], "."), numbered(moves, ["", ""], ""));
    let rule = "  +--+--+--+--+--+--+--+--+";
    vec![
        format!("   a  b  c  d  e  f  g  h\n{}", drawn(&usual, 2, " ", "N R")),
        format!("   A  B  C  D  E  F  G  H\n{}   A  B  C  D  E  F  G  H\n", drawn(&blank, 2, " ", "N R N")),
        format!("a b c d e f g h\n{}", drawn(&numbered(moves, ["●", "○"], "-"), 0, " ", "N R")),
        format!("    a  b  c  d  e  f  g  h\n{rule}\n{}", drawn(&blank, 2, "|", &format!("N |R|\n{rule}"))),
        format!(
            "| | a | b | c | d | e | f | g | h |\n{}|\n{}",
            "|---".repeat(9),
            drawn(&blank, 0, " | ", "| **N** | R |")
        ),
        format!(",a,b,c,d,e,f,g,h\n{}", drawn(&blank, 0, ",", "N,R")),
        format!(";;;;;;;;;\n;;A;B;C;D;E;F;G;H\n{}", drawn(&numbered(moves, ["B", "W"], ""), 0, ";", ";N;R")),
        format!("\"a\",\"b\",\"c\",\"d\",\"e\",\"f\",\"g\",\"h\"\n{}", drawn(&blank, 0, "\",\"", "\"R\"")),
        drawn(&numbered(moves, ["0", "0"], "0"), 2, " ", "R"),
        drawn(&usual, 2, " ", "N R").replace('4', "۴").replace('1', "۱"),
        drawn(&blank, 0, ",", "R"),
        drawn(&blank, 0, "\t", "R"),
    ]
}

#[test]
fn a_score_sheet_gives_its_game_however_it_is_drawn() {
    for moves in [FINISHED, WIPEOUT, &format!("{BEFORE_PASS}c3"), "f4d3c6"] {
        for sheet in sheets(moves) {
            assert_eq!((listing(&sheet), warnings(&sheet)), (vec![moves.to_owned()], vec![]), "{sheet}");
            assert_eq!(listing(format!("{sheet}\n{sheet}")), [moves; 2], "{sheet}");
        }
    }
    let small = format!("  a b c d e f\n{}", drawn(&numbered("c2b4c5", ["X", "O"], "-"), 0, " ", "N R"));
    assert_eq!(listing(small), ["c2b4c5"]);
}

#[test]
fn a_sheet_may_count_a_pass_and_has_its_heading_above_or_below() {
    let sheet = sheets(&format!("{BEFORE_PASS}c3")).remove(0);
    assert_eq!(listing(sheet.replace("17", "18")), [format!("{BEFORE_PASS}c3")]);
    let sheet = sheets(FINISHED).remove(0);
    for text in
        [format!("Sara Rad 30-34 Kian\n{sheet}"), format!("{sheet}Black: Sara Rad   White: Kian\n30 - 34")]
    {
        assert_eq!(
            (summary(&one(&text)), warnings(&text)),
            ("Sara Rad|Kian||||white 30-34 played".into(), vec![])
        );
    }
}

#[test]
fn a_heading_with_the_winner_first_still_gives_each_player_their_discs() {
    for heading in ["Sara - Kian 30-34", "Sara (30) vs Kian (34)", "Kian 34-30 Sara"] {
        let text = format!("{heading}\n{}", sheets(FINISHED)[0]);
        assert_eq!(summary(&one(&text)), "Sara|Kian||||white 30-34 played", "{heading}");
        assert_eq!(warnings(&text).len(), usize::from(heading.starts_with("Kian")), "{heading}");
    }
}

#[test]
fn a_sheet_that_is_no_game_says_why_and_hands_over_its_numbers() {
    let sheet = sheets(FINISHED).remove(0);
    for (text, reason) in [
        (sheet.replace("21", " ."), "the number 21 is missing"),
        (sheet.replace("27", "21"), "the number 21 stands twice"),
        (sheet.replace("21", "2l"), "is 'l'"),
        (sheet.replace("21", "xx").replace("40", "21").replace("xx", "40"), "move 21 (g8)"),
    ] {
        let error = Reader::new(format!("Sara 30-34 Kian\n{text}").as_bytes()).next().unwrap().unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
        let sheet = error.sheet.unwrap();
        assert_eq!(sheet.numbers[..2], [(1, "f5".parse().unwrap()), (2, "f6".parse().unwrap())]);
        assert_eq!(summary(&sheet.details), "Sara|Kian||||white 30-34 unstated");
    }
}

#[test]
fn a_diagram_gives_its_position_however_it_is_drawn() {
    let position = "f5d6c3d3c4".parse::<Game>().unwrap().position();
    let (plain, stars) = (marked(&position, ["X", "O", "-"]), marked(&position, ["*", "O", "-"]));
    let edax = drawn(&stars, 0, " ", "N R N")
        .replace(" 2\n", " 2 O to move\n")
        .replace(" 4\n", " 4 *: discs =  6    moves =  4\n");
    let framed = drawn(&stars, 0, " ", "N R N    N |  |  |  |  |  |  |  |  | N")
        .replace(" 5    5", " 5   White's turn (O)  5");
    let cells = position.cells();
    for text in [
        format!("  a b c d e f g h\n{}X Black 6, O White 3\nWhite to move\n", drawn(&plain, 0, " ", "N R")),
        format!("  A B C D E F G H\n{edax}  A B C D E F G H\n"),
        format!("  A B C D E F G H      BLACK      A  B  C  D  E  F  G  H\n{framed}"),
        format!(
            "|   A B C D E F G H\n{}|   A B C D E F G H\n|\n|O to move\n",
            drawn(&stars, 0, " ", "| N R N")
        ),
        format!("نوبت سفید است\n  abcdefgh\n{}", drawn(&marked(&position, ["●", "○", "·"]), 0, "", "N R")),
        format!(
            "   a b c d e f g h\n\n{}\nTurn: White\n",
            drawn(&marked(&position, ["x", "o", "."]), 0, " ", "N  R")
        ),
        format!(
            ",a,b,c,d,e,f,g,h\n{}White to play,,,,,,,,\n",
            drawn(&marked(&position, ["B", "W", ""]), 0, ",", "N,R")
        ),
        format!("{}White\n", drawn(&marked(&position, ["⚫", "⚪", "🟩"]), 0, "", "R")),
        format!("{cells}\nWhite to move\n"),
        format!("White to move\n{cells}\n"),
        format!("{cells}\nO\n"),
        format!("Position: {cells} O"),
        format!("3. {cells} O"),
        format!("[8 {}O]", drawn(&stars, 0, "", "R").replace('\n', " ")),
        format!("BO[8 {} O]", cells.replace('X', "*")),
    ] {
        assert_eq!((one(&text).game, warnings(&text)), (position.into(), vec![]), "{text}");
    }
    assert!(listing(drawn(&plain, 0, " ", "N R"))[0].contains("the side to move"));
}

#[test]
fn moves_below_a_board_go_on_from_it() {
    let position = "f5d6c3d3c4".parse::<Game>().unwrap().position();
    for moves in ["\nf4f6", ";\nf4 f6", "\n\nMoves: f4 f6", ";f4\nf6", "\n1. f4\n2. f6\n"] {
        let game = one(format!("{position}{moves}")).game;
        assert_eq!((game.initial(), game.transcript().as_str()), (position, "f4f6"), "{moves}");
    }
    assert_eq!(listing(format!("{position}\nd3c3")), ["", "d3c3"]);
    assert_eq!(listing(format!("{position}\nf4")), ["f4"]);
    assert!(
        listing(format!("{} X\nf5f6e6", START.replacen('-', "X", 1)))[0]
            .contains("may go on from the board above")
    );
    assert!(listing(format!("{position}\nb3a8"))[0].contains("move 2 (a8)"));
}

#[test]
fn a_picture_reads_back() {
    let record = one("Black: <Sara>\nWhite: Kian\nf5d6");
    let read = one(gusheh_records::svg(&record));
    assert_eq!((read.game.initial(), read.players), (record.game.position(), record.players));
}
