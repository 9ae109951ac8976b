use std::collections::HashSet;

use gusheh_coach::Theme;
use gusheh_engine::Query;
use gusheh_learn::{Judge, Step};
use gusheh_rules::Game;

use crate::{courses, engine, folder};

#[test]
fn every_claim_holds() {
    let mut engine = engine();
    let mut judge = Judge::new(&mut engine, Query::default());
    let lessons = [courses(), folder("reference")].concat();
    let check = |(name, lesson): &(String, gusheh_learn::Lesson)| {
        lesson.check(&mut judge).err().map(|fault| format!("{name}: {fault}"))
    };
    assert_eq!(lessons.iter().filter_map(check).collect::<Vec<_>>(), Vec::<String>::new());
    for (name, lesson) in &lessons {
        assert_eq!(lesson.warnings(), [], "{name}");
        assert!(!lesson.title().versions().contains(&""), "{name}");
    }
}

#[test]
fn the_courses_are_whole() {
    let lessons = courses();
    let exercises = lessons.iter().flat_map(|(_, lesson)| lesson.steps()).filter(|step| step.is_exercise());
    assert!(lessons.len() >= 20);
    assert!(exercises.count() >= 100);
    let ids: HashSet<_> = lessons.iter().map(|(name, _)| name.split_once('-').unwrap().1).collect();
    assert_eq!(ids.len(), lessons.len(), "progress is kept by a file's name after its number");
    for &theme in Theme::ALL.iter().filter(|&&theme| theme != Theme::General) {
        assert!(lessons.iter().any(|(_, lesson)| lesson.themes().contains(&theme)), "no lesson on {theme}");
    }
}

#[test]
fn every_square_of_every_exercise_is_accepted_or_gets_a_reason() {
    let mut engine = engine();
    let mut judge = Judge::new(&mut engine, Query::default());
    for (name, lesson) in courses() {
        // A question's options are not squares; the lesson's own check covers them.
        let on_board = |step: &&Step| step.is_exercise() && step.answers().is_ok();
        for step in lesson.steps().iter().filter(on_board) {
            let position = step.game().unwrap().position();
            for square in position.size().squares() {
                let feedback = step.attempt(&[], &square.to_string(), &mut judge).unwrap();
                let place = format!("{name}: {square} in {position}");
                assert_eq!(feedback.right, step.answers().unwrap().contains(&square), "{place}");
                assert!(feedback.right || feedback.illegal.is_some() || feedback.remark.is_some(), "{place}");
                let mut game = Game::from(position);
                assert!(feedback.line.iter().all(|&square| game.play(square).is_ok()), "{place}");
            }
        }
    }
}

/// The openings ask only for what can be counted, but must not teach a bad move either.
#[test]
fn the_moves_taught_in_the_opening_are_sound() {
    const TOLERANCE: f32 = 6.0;
    let mut engine = engine();
    let (_, lesson) = courses().into_iter().find(|(name, _)| name.ends_with("-opening")).unwrap();
    let mut judged = 0;
    for step in lesson.steps() {
        let position = step.game().unwrap().position();
        for answer in step.answers().unwrap().into_iter().filter(|&at| position.legal_moves().contains(at)) {
            let mut score = |among| {
                engine.analyze(&position, &Query { among, depth: Some(10), ..Query::default() }).best().score
            };
            let loss = score(None) - score(Some(answer.into()));
            println!("{answer} seems to lose {loss}");
            assert!(loss < TOLERANCE, "{answer} in {position} seems to lose {loss}");
            judged += 1;
        }
    }
    assert!(judged > 0);
}
