use gusheh_rules::{Bitboard, ByColor, Color, IllegalMove, Position, Run, SetupError, Size, Start};

use crate::{
    WIPEOUT, after,
    referee::{Referee, grid, set},
    samples::positions,
    square, squares,
};

fn refusal(position: Position, name: &str) -> IllegalMove {
    position.play(square(name)).unwrap_err()
}

#[test]
fn each_reason_has_its_case() {
    let start = Position::default();
    assert_eq!(refusal(start, "d4"), IllegalMove::Taken);
    assert_eq!(refusal(start, "a1"), IllegalMove::NoNeighbor);
    assert_eq!(refusal(start, "f3"), IllegalMove::NoNeighbor, "one's own disc is no neighbour");
    let runs = vec![Run { discs: squares("d4 e5"), last: square("e5"), end: Some(square("f6")) }];
    assert_eq!(refusal(start, "c3"), IllegalMove::MeetsEmpty { runs });
    assert_eq!(refusal(Position::start(Size::Six, Start::Standard), "g4"), IllegalMove::OffBoard);
    assert_eq!(start.pass(), Err(IllegalMove::PassWithMoves { legal: squares("d3 c4 f5 e6") }));
    assert_eq!(refusal(after(WIPEOUT), "a1"), IllegalMove::GameOver);
    assert_eq!(after(WIPEOUT).pass(), Err(IllegalMove::GameOver));
}

#[test]
fn the_edge_of_the_small_board_is_an_edge_and_not_an_empty_square() {
    let position: Position = "----OO ------ --OX-- --XO-- ------ ------ X".parse().unwrap();
    let runs = vec![Run { discs: squares("e1 f1"), last: square("f1"), end: None }];
    assert_eq!(refusal(position, "d1"), IllegalMove::ReachesEdge { runs });
}

#[test]
fn every_refusal_is_true_of_the_board() {
    for position in positions() {
        let referee = Referee::of(position);
        for square in grid() {
            let Err(reason) = position.play(square) else { continue };
            let lines = referee.lines(square);
            let meets_empty = lines.iter().any(|line| line.end == Some('-'));
            let shows_lines = |runs: &[Run]| {
                let shown = |discs, end| {
                    runs.iter()
                        .any(|run| run.discs == discs && run.end.and_then(|end| referee.cell(end)) == end)
                };
                runs.len() == lines.len() && lines.iter().all(|line| shown(set(line.discs.clone()), line.end))
            };
            let is_empty = referee.cell(square) == Some('-');
            let is_true = match &reason {
                IllegalMove::GameOver => referee.is_over(),
                IllegalMove::OffBoard => referee.cell(square).is_none(),
                IllegalMove::Taken => matches!(referee.cell(square), Some('X' | 'O')),
                IllegalMove::NoNeighbor => is_empty && lines.is_empty(),
                IllegalMove::MeetsEmpty { runs } => is_empty && meets_empty && shows_lines(runs),
                IllegalMove::ReachesEdge { runs } => is_empty && !meets_empty && shows_lines(runs),
                IllegalMove::PassWithMoves { .. } => false,
            };
            assert!(is_true, "{square} in {position}: {reason:?}");
        }
    }
}

#[test]
fn impossible_set_ups_name_the_square() {
    let set_up = |black, white| Position::new(Size::Six, ByColor { black, white }, Color::Black);
    assert_eq!(set_up(squares("a1 c3"), squares("c3")), Err(SetupError::Overlap(square("c3"))));
    assert_eq!(set_up(squares("a7"), Bitboard::EMPTY), Err(SetupError::OffBoard(square("a7"))));
}
