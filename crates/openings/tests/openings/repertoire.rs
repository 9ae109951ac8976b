use gusheh_openings::{Book, Repertoire, Verdict};

use crate::*;

fn verdict(line: &str, before: &str, played: &str) -> Verdict {
    Repertoire::new([&game(line)]).verdict(Book::embedded(), &after(before), square(played))
}

#[test]
fn a_move_of_the_line_is_right_however_the_board_faces_and_however_bad_it_is() {
    assert_eq!(verdict("f5d6c3d3c4", "c4e3", "f6"), Verdict::OnLine);
    assert_eq!(verdict("f5d6c3d3c4", "f5d6c4d3", "c3"), Verdict::OnLine);
    assert_eq!(verdict("f5f6e6f4g7", "f5f6e6f4", "g7"), Verdict::OnLine);
}

#[test]
fn another_move_is_a_slip_only_if_it_is_worse() {
    assert_eq!(verdict("f5f6", "f5", "d6"), Verdict::AsGood);
    assert_eq!(verdict("f5f4", "f5", "d6"), Verdict::AsGood);
    assert!(
        matches!(verdict("f5f6", "f5", "f4"), Verdict::Slip { wanted, loss } if wanted == square("f6") && loss > 2.0)
    );
    let off_the_line = verdict("f5f6", "f5d6c3d3c4", "g6");
    assert!(matches!(off_the_line, Verdict::Slip { wanted, .. } if wanted == square("f4")));
    assert_eq!(verdict("f5f6", "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8", "f8"), Verdict::Unknown);
}

#[test]
fn the_other_side_mostly_keeps_to_the_line_and_deviates_as_people_do() {
    let tiger = Repertoire::new([&game("f5d6c3d3c4")]);
    let replies: Vec<_> =
        (0..1000).flat_map(|seed| tiger.reply(Book::embedded(), &after("f5"), seed)).collect();
    let [line, good, bad] =
        ["d6", "f6", "f4"].map(|name| replies.iter().filter(|&&reply| reply == square(name)).count());
    assert!(line > 800 && good > 30 && good > 3 * bad && line + good + bad == 1000, "{line} {good} {bad}");
    assert_eq!(tiger.reply(Book::embedded(), &after("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8"), 1), None);
}
