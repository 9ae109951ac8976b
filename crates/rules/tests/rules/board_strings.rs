use gusheh_rules::{Color, ParsePositionError, Position, Size, Start};

const CELLS: &str = "--------------OX----XO--------------";

#[test]
fn boards_are_read_in_other_programs_marks() {
    let start = Position::start(Size::Six, Start::Standard);
    for text in [
        format!("{CELLS} X"),
        format!("{CELLS}x;"),
        format!("{CELLS} Black"),
        format!("{CELLS} سیاه"),
        "......\n......\n..o*..\n..*o..\n......\n......\n*\n".to_owned(),
        "______ ______ __WB__ __@0__ ______ ______ b".to_owned(),
    ] {
        assert_eq!(text.parse(), Ok(start), "{text}");
    }
    for side in ["O", "w", "WHITE", "سفید"] {
        assert_eq!(format!("{CELLS} {side}").parse(), Ok(start.with_turn(Color::White)));
    }
}

#[test]
fn a_bad_board_says_what_is_wrong() {
    let error = |text: &str| text.parse::<Position>().unwrap_err();
    assert_eq!(error(CELLS), ParsePositionError::NoTurn);
    assert_eq!(error(&format!("{CELLS} -")), ParsePositionError::NoTurn);
    assert_eq!(error(&format!("{CELLS}- X")), ParsePositionError::BadLength(38));
    assert_eq!(error(&format!("{} black", &CELLS[1..])), ParsePositionError::BadLength(36));
    assert_eq!(error("--?-"), ParsePositionError::BadCell { cell: 3, found: '?' });
}
