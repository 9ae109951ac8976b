use std::collections::HashSet;

use gusheh_learn::{CountingLine, Puzzle};
use gusheh_rules::Game;

#[test]
fn a_line_to_count_has_its_length_and_fills_the_board() {
    for length in 0..=CountingLine::LONGEST + 1 {
        let lines: Vec<_> = (0..10).map(|seed| CountingLine::new(length, seed)).collect();
        for line in &lines {
            assert_eq!(line.moves().len() as u32, length.clamp(1, CountingLine::LONGEST));
            let mut game = Game::from(line.start());
            assert!(
                !line.start().must_pass() && line.moves().iter().all(|&square| game.play(square).is_ok())
            );
            assert!(game.position().empties().is_empty());
        }
        assert!(lines.iter().map(CountingLine::start).collect::<HashSet<_>>().len() >= 9);
    }
}

#[test]
fn a_run_begins_easily_climbs_and_repeats_nothing() {
    let run = |seed| (0..60).map(|index| Puzzle::in_run(seed, index)).collect::<Vec<_>>();
    let puzzles = run(1);
    assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.difficulty()));
    assert!(puzzles[7].difficulty() < 800 && puzzles[59].difficulty() > 1500);
    assert_eq!(puzzles.iter().map(|puzzle| puzzle.id()).collect::<HashSet<_>>().len(), 60);
    assert_eq!(run(1), puzzles);
    assert!(run(2).iter().zip(&puzzles).filter(|(one, other)| one == other).count() < 10);
    assert!(Puzzle::in_run(1, u32::MAX).difficulty() > 1500);
}
