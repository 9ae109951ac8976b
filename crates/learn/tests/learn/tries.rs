//! A step accepts what it asks for, and a wrong try does not give its answer away.

use gusheh_engine::Query;
use gusheh_learn::{Feedback, Judge, RemarkKind, Step};
use gusheh_rules::{Bitboard, Move, Position, Square};

use crate::{courses, engine};

/// The ways in which `feedback` shows `answer`.
fn leaks(feedback: &Feedback, answer: Square) -> Vec<&'static str> {
    let written = feedback.written.iter().flat_map(|text| text.versions());
    let in_reason = feedback.reasons.iter().any(|reason| {
        reason.line.contains(&Move::Place(answer))
            || reason.square == Some(answer)
            || reason.squares.contains(answer)
    });
    let ways = [
        ("played", feedback.line.contains(&answer)),
        ("marked", feedback.remark.as_ref().is_some_and(|remark| remark.squares.contains(answer))),
        ("written", written.into_iter().any(|text| text.contains(&answer.to_string()))),
        ("in a reason", in_reason),
    ];
    ways.into_iter().filter_map(|(way, leaks)| leaks.then_some(way)).collect()
}

/// Tries every square after `earlier`, and lists what gives a right one away. Returns a right try's feedback.
fn try_all(
    step: &Step,
    earlier: &[Square],
    at: Position,
    judge: &mut Judge,
    found: &mut Vec<String>,
) -> Feedback {
    let attempt = |square: Square| (square, step.attempt(earlier, &square.to_string(), judge).unwrap());
    let (mut right, wrong): (Vec<_>, Vec<_>) =
        at.size().squares().into_iter().map(attempt).partition(|one| one.1.right);
    let answers: Bitboard = right.iter().map(|one| one.0).collect();
    for (tried, feedback) in wrong {
        // Where one of two moves is refused, the other is no secret.
        if at.legal_moves().count() == 2 && at.legal_moves().contains(tried) {
            continue;
        }
        for answer in answers {
            found.extend(
                leaks(&feedback, answer)
                    .iter()
                    .map(|way| format!("after {tried} in {at}, {answer} is {way}")),
            );
        }
    }
    right.swap_remove(0).1
}

#[test]
fn no_wrong_try_gives_the_answer_away() {
    let mut engine = engine();
    let mut judge = Judge::new(&mut engine, Query::default());
    let mut found = Vec::new();
    for (_, lesson) in courses() {
        for step in lesson.steps().iter().filter(|step| step.is_exercise() && step.answers().is_ok()) {
            let (mut game, mut earlier) = (step.game().unwrap(), Vec::new());
            loop {
                let right = try_all(step, &earlier, game.position(), &mut judge, &mut found);
                if right.finished || !step.plays_on() {
                    break;
                }
                for square in right.line {
                    game.play(square).unwrap();
                    earlier.push(square);
                }
            }
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

/// Words that ask for the most or the fewest of something must not refuse a move that ties for it.
#[test]
fn a_move_that_is_refused_falls_short_by_the_count_that_is_asked_for() {
    let mut engine = engine();
    let mut judge = Judge::new(&mut engine, Query::default());
    let is_counted = |kind| {
        matches!(kind, RemarkKind::Flips | RemarkKind::Stable | RemarkKind::Replies | RemarkKind::Frontier)
    };
    for (name, lesson) in courses() {
        for step in lesson.steps().iter().filter(|step| step.is_exercise() && step.answers().is_ok()) {
            let position = step.game().unwrap().position();
            let remark = |square: Square| step.attempt(&[], &square.to_string(), &mut judge).unwrap().remark;
            let kinds: Vec<_> =
                position.legal_moves().into_iter().filter_map(remark).map(|remark| remark.kind).collect();
            let by_engine = kinds.iter().any(|kind| matches!(kind, RemarkKind::Exact | RemarkKind::Estimate));
            assert!(!(by_engine && kinds.iter().copied().any(is_counted)), "{name}: {kinds:?} in {position}");
        }
    }
}

#[test]
fn tempo_asks_for_a_c_square_and_tells_the_near_miss_why_it_is_none() {
    let (_, lesson) = courses().into_iter().find(|(name, _)| name.ends_with("-tempo")).unwrap();
    let step = &lesson.steps()[2];
    assert!(step.texts().next().unwrap().versions()[0].contains("C-square. Play one"));
    let feedback = step.attempt(&[], "c2", &mut Judge::new(&mut engine(), Query::default())).unwrap();
    assert!(feedback.written.unwrap().versions()[0].contains("no C-square"));
}
