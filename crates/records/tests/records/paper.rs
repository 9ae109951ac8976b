//! Score sheets that were copied with a slip.

use gusheh_records::{
    PaperSheet, SheetFault, Slip,
    rules::{ByColor, Game, IllegalMove, Size, Square, Start},
};

use crate::{BEFORE_PASS, FINISHED};

fn numbered(moves: &str) -> Vec<(u8, Square)> {
    (1..).zip((0..moves.len()).step_by(2).map(|at| square(&moves[at..at + 2]))).collect()
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn sheet(entries: Vec<(u8, Square)>) -> PaperSheet {
    PaperSheet::new(Size::Eight, entries).scored(ByColor { black: 30, white: 34 })
}

#[test]
fn a_true_sheet_is_its_game_with_the_empty_squares_counted_or_not() {
    for white in [32, 34] {
        let sheet = sheet(numbered(FINISHED)).scored(ByColor { black: 30, white });
        let (game, fault) = sheet.read();
        assert_eq!((game.transcript().as_str(), fault, sheet.repairs().len()), (FINISHED, None, 0));
    }
    let other_score = sheet(numbered(FINISHED)).scored(ByColor { black: 34, white: 30 });
    assert_eq!(other_score.read().1, Some(SheetFault::Score));
}

#[test]
fn the_start_and_a_numbered_pass_are_understood() {
    let (game, fault) = PaperSheet::new(Size::Six, numbered("d2e2")).read();
    assert_eq!((game.initial().as_start(), fault), (Some(Start::Mirrored), None));

    let reply = BEFORE_PASS.parse::<Game>().unwrap().position().legal_moves().first().unwrap();
    let fault = |number| sheet([numbered(BEFORE_PASS), vec![(number, reply)]].concat()).read().1;
    assert_eq!([fault(17), fault(18), fault(19)], [None, None, Some(SheetFault::Missing(17))]);
}

#[test]
fn the_legal_part_is_kept() {
    let (game, fault) = sheet(numbered("f5d6a1d3")).read();
    assert_eq!(game.transcript(), "f5d6");
    assert_eq!(fault, Some(SheetFault::Illegal(3, square("a1"), IllegalMove::NoNeighbor)));
}

#[test]
fn each_kind_of_slip_is_named_and_undone() {
    let changed = |change: fn(&mut Vec<(u8, Square)>)| {
        let mut entries = numbered(FINISHED);
        change(&mut entries);
        entries
    };
    let cases = [
        (changed(|all| (all[11].0, all[30].0) = (31, 12)), Slip::Swapped { first: 12, second: 31 }),
        (
            changed(|all| all[19].1 = square("a6")),
            Slip::WrongSquare { number: 20, written: square("a6"), meant: square("a5") },
        ),
        (changed(|all| all[37].0 = 33), Slip::WrongNumber { square: square("a6"), written: 33, meant: 38 }),
        (changed(|all| all.retain(|entry| entry.0 != 9)), Slip::LeftOut { number: 9, square: square("g5") }),
        (numbered(&FINISHED.replace("g5", "")), Slip::LeftOut { number: 9, square: square("g5") }),
        (numbered(&FINISHED.replace("g5", "g5b7")), Slip::Extra { number: 10, square: square("b7") }),
    ];
    for (entries, slip) in cases {
        let best = &sheet(entries).repairs()[0];
        assert_eq!((best.slip, &best.entries), (slip, &numbered(FINISHED)));
    }
}

#[test]
fn every_repair_agrees_with_the_score_and_most_swaps_are_found_among_three() {
    let mut found = 0;
    for first in 0..50 {
        let mut entries = numbered(FINISHED);
        (entries[first].0, entries[first + 7].0) = (entries[first + 7].0, entries[first].0);
        let repairs = sheet(entries).repairs();
        let ends = repairs.iter().map(|repair| repair.game.position()).filter(|end| end.is_over());
        assert!(ends.map(|end| end.counts()).all(|discs| discs.black == 30), "{repairs:?}");
        found += usize::from(repairs.iter().take(3).any(|repair| repair.game.transcript() == FINISHED));
    }
    assert!(found >= 45, "{found} of 50");
}
