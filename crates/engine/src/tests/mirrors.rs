use gusheh_rules::{Bitboard, Move, Position, Square};

use super::engine;
use crate::{Line, Query, kernel::AnyKernel};

fn lines(position: &Position, top: usize, among: Option<Bitboard>) -> Vec<Line> {
    let query = Query { top, among, depth: Some(11), ..Query::default() };
    engine(AnyKernel::best(), 1).analyze(position, &query).lines
}

fn first_moves(lines: &[Line]) -> Bitboard {
    let first = |line: &Line| if let Move::Place(square) = line.moves[0] { Some(square) } else { None };
    lines.iter().filter_map(first).collect()
}

#[test]
fn mirror_images_share_a_score_and_each_has_its_own_legal_line() {
    let start = Position::default();
    let all = lines(&start, 64, None);
    assert_eq!((all.len(), first_moves(&all)), (4, start.legal_moves()));
    for line in &all {
        assert_eq!(line.score, all[0].score);
        let play = |position: Position, played: &Move| match *played {
            Move::Place(square) => position.play(square),
            Move::Pass => position.pass(),
        };
        assert!(line.moves.iter().try_fold(start, play).is_ok(), "{line:?}");
    }
}

#[test]
fn images_keep_to_the_moves_and_the_number_that_were_asked_for() {
    let among: Bitboard = ["f5", "e6"].into_iter().map(|name| name.parse::<Square>().unwrap()).collect();
    assert_eq!(first_moves(&lines(&Position::default(), 4, Some(among))), among);
    assert_eq!(lines(&Position::default(), 3, None).len(), 3);
}
