//! Hints and judgements that come from the engine, on endings that it solves.

use gusheh_coach::{Effort, Grade, Kind, hint, judge};
use gusheh_engine::{Config, Engine, Query, Weights, system_clock};
use gusheh_rules::{Game, Position};

use crate::square;

/// Black's f1 wins by 6, and e5 loses by 8.
const ENDING: &str = "OOOOO- OXXOOO OXOXOX OOXOXX OXOX-X XXXXX- X";
/// The sacrifice lesson's: b7 offers a8, to wedge at a7 and win a1.
const SACRIFICE: &str = "--OOO--O O-OOOOOO OOOOOOXO OOOXOOXO OOOXXOOO OXOXOOOO --XXOO-- --OXOO-- X";

fn engine() -> Engine {
    Engine::new(Config::new(Weights::light(), system_clock))
}

#[test]
fn a_hint_narrows_from_an_idea_to_an_area_to_the_move() {
    let hint = hint(&mut engine(), &ENDING.parse().unwrap(), &Effort::review()).unwrap();
    assert_eq!((hint.idea, hint.best, hint.exact), (Some(Kind::TakesCorner), square("f1"), true));
    assert!(hint.area.contains(hint.best) && hint.area.count() == 9);
}

#[test]
fn a_thrown_win_is_serious_and_an_illegal_move_is_refused() {
    let position: Position = ENDING.parse().unwrap();
    let judged = judge(&mut engine(), &position, square("e5"), &Effort::review()).unwrap();
    assert_eq!((judged.grade, judged.loss, judged.serious), (Grade::Blunder, 14.0, true));
    assert!(judged.obvious && !judged.overturns);
    assert_eq!(judged.reasons[1].kind, Kind::ThrowsWin);
    assert!(judge(&mut engine(), &position, square("a1"), &Effort::review()).is_err());
}

#[test]
fn a_good_sacrifice_on_an_x_square_is_praised() {
    let judged = judge(&mut engine(), &SACRIFICE.parse().unwrap(), square("b7"), &Effort::exact()).unwrap();
    assert_eq!((judged.grade, judged.reasons[0].kind), (Grade::Best, Kind::Sacrifice));
    assert!(judged.reasons.iter().all(|reason| !reason.kind.is_fault()));
}

#[test]
fn no_first_move_is_worse_than_its_mirror_images() {
    let start = Position::default();
    for played in start.legal_moves() {
        let judged = judge(&mut engine(), &start, played, &Effort::review()).unwrap();
        assert_eq!((judged.best, judged.loss), (played, 0.0));
    }
}

#[test]
fn a_judgement_depends_neither_on_earlier_searches_nor_on_the_table_or_the_threads() {
    let game: Game = "f5d6c4g5g6c3c2b4a4e3f6c5e2c1e7c6b6d8h5f4d3c7e6e1".parse().unwrap();
    let used =
        &mut Engine::new(Config { hash_mb: 1, threads: 2, ..Config::new(Weights::light(), system_clock) });
    for ply in game.plies().iter().rev().step_by(3) {
        let (position, effort) = (ply.before(), Effort::review());
        used.analyze(&position, &Query { depth: Some(13), ..Query::default() });
        let judged = |engine: &mut Engine| {
            (judge(engine, &position, ply.square(), &effort), hint(engine, &position, &effort))
        };
        assert_eq!(judged(used), judged(&mut engine()), "{position}");
    }
}
