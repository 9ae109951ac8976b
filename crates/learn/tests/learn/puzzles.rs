use std::collections::HashSet;

use gusheh_coach::{Kind, Theme};
use gusheh_engine::{Config, Engine, Query, Weights, system_clock};
use gusheh_learn::{Judge, ProofError, Puzzle, Rating, RemarkKind, Tier};
use gusheh_rules::{Game, Size};

use crate::{courses, engine};

/// Black's f1 wins by 6, and e5 loses by 8.
const ROW: &str = "OOOOO-OXXOOOOXOXOXOOXOXXOXOX-XXXXXX- X parity 500 f1e5f6 e5f6f1";

fn empties(puzzle: &Puzzle) -> u32 {
    puzzle.position().empties().count()
}

fn sample(count: usize, most_empties: u32) -> Vec<&'static Puzzle> {
    let short_enough = Puzzle::all().iter().filter(|puzzle| empties(puzzle) <= most_empties);
    fastrand::Rng::with_seed(6).choose_multiple(short_enough, count)
}

#[test]
fn the_pack_is_large_varied_and_distinct() {
    let pack = Puzzle::all();
    let count = |keep: &dyn Fn(&Puzzle) -> bool| pack.iter().filter(|puzzle| keep(puzzle)).count();
    assert!(pack.len() >= 2000);
    assert!(count(&|puzzle| puzzle.position().size() == Size::Six) >= 400);
    assert!(Theme::ALL.iter().filter(|&&theme| count(&|puzzle| puzzle.theme() == theme) >= 50).count() >= 6);
    assert!((4..=24).all(|length| count(&|puzzle| empties(puzzle) == length) > 0));
    assert!(pack.iter().all(|puzzle| puzzle.difficulty() > 0), "run `lab puzzles grade`");
    let positions: HashSet<_> = pack.iter().map(|puzzle| puzzle.position().canonical().0).collect();
    let ids: HashSet<_> = pack.iter().map(Puzzle::id).collect();
    assert_eq!((positions.len(), ids.len()), (pack.len(), pack.len()));
}

#[test]
fn every_puzzle_ends_with_its_idea() {
    for puzzle in Puzzle::all() {
        let reasons = puzzle.give_up().reasons;
        let first = reasons.first().map(|reason| reason.theme);
        assert_eq!(first, Some(puzzle.theme()), "{}: run `lab puzzles grade`", puzzle.id());
        let solutions = puzzle.solutions();
        assert!(
            solutions.count() == 1
                || solutions.into_iter().all(|first| !puzzle.explanation(first).is_empty())
        );
    }
}

#[test]
fn each_theme_with_a_lesson_has_sixty_puzzles_that_tell_its_idea() {
    let tells_idea = |puzzle: &&Puzzle| !puzzle.give_up().reasons[0].kind.is_result();
    let taught: Vec<&Puzzle> = Puzzle::all().iter().filter(tells_idea).collect();
    for theme in courses().iter().flat_map(|(_, lesson)| lesson.themes()) {
        let alike: Vec<_> = taught.iter().filter(|puzzle| puzzle.theme() == *theme).collect();
        assert!(alike.len() >= 60, "{theme} has {}", alike.len());
        let easy = alike.iter().filter(|puzzle| Tier::of(puzzle.difficulty()) == Tier::Easy).count();
        assert!(easy >= 3, "{theme} has {easy} easy ones");
    }
}

#[test]
fn a_few_stable_discs_are_not_told_where_far_more_is_at_stake() {
    let reasons = Puzzle::find("51acd21043").unwrap().give_up().reasons;
    assert_eq!(reasons.iter().map(|reason| reason.kind).collect::<Vec<_>>(), [Kind::ReplyTakesEdge]);
}

#[test]
fn middle_games_are_many_and_claim_no_proof() {
    let middle: Vec<&Puzzle> = Puzzle::all().iter().filter(|puzzle| !puzzle.is_proven()).collect();
    assert!(middle.len() >= 500);
    assert!(middle.iter().filter(|puzzle| Tier::of(puzzle.difficulty()) == Tier::Easy).count() >= 100);
    for puzzle in &middle {
        assert!(empties(puzzle) > 24 && puzzle.solutions().count() == 1, "{}", puzzle.id());
        assert!(puzzle.give_up().reasons.iter().all(|reason| !reason.exact && !reason.kind.is_result()));
        assert_eq!(puzzle.to_string().parse().as_ref(), Ok(*puzzle));
    }
    // These weights never change, so new full ones cannot fail this test.
    let mut light = Engine::new(Config::new(Weights::light(), system_clock));
    for puzzle in fastrand::Rng::with_seed(6).choose_multiple(middle, 8) {
        let best = light.analyze(&puzzle.position(), &Query { depth: Some(10), ..Query::default() });
        assert_eq!(best.best().moves[0], puzzle.solutions().first().unwrap().into(), "{}", puzzle.id());
        let judge = &mut Judge::new(&mut light, Query::default());
        assert_eq!(puzzle.prove(judge), Err(ProofError::Estimated));
        for square in puzzle.position().legal_moves() {
            let feedback = puzzle.attempt(&[], square, judge).unwrap();
            let is_best = puzzle.solutions().contains(square);
            assert_eq!((feedback.right, feedback.finished), (is_best, is_best));
            assert_eq!(feedback.remark.map(|remark| remark.kind), (!is_best).then_some(RemarkKind::Estimate));
            assert!(feedback.reasons.iter().all(|reason| !reason.exact));
        }
    }
}

#[test]
fn a_seeded_sample_is_proven() {
    let mut engine = engine();
    for puzzle in sample(120, 20) {
        assert_eq!(puzzle.prove(&mut Judge::new(&mut engine, Query::default())), Ok(()), "{}", puzzle.id());
    }
}

#[test]
fn a_false_puzzle_fails_its_proof() {
    let prove =
        |row: &str| row.parse::<Puzzle>().unwrap().prove(&mut Judge::new(&mut engine(), Query::default()));
    assert_eq!(prove(ROW), Ok(()));
    let swapped = ROW.replace("f1e5f6 e5f6f1", "e5f6f1 f1e5f6");
    assert!(matches!(prove(&swapped), Err(ProofError::Solutions { .. })));
    assert_eq!(prove(&ROW.replace("e5f6f1", "f1e5f6")), Err(ProofError::TooClose));
    assert!(ROW.replace("f1e5f6", "f1e5").parse::<Puzzle>().unwrap_err().to_string().contains("to the end"));
}

#[test]
fn ids_never_change_and_ignore_the_grade() {
    let puzzle: Puzzle = ROW.parse().unwrap();
    assert_eq!(puzzle.id(), "7af93f1099");
    assert_eq!(puzzle.graded(2000).unwrap().id(), puzzle.id());
}

#[test]
fn every_best_move_is_accepted_and_answered_and_no_other() {
    let (mut engine, mut referee) = (engine(), engine());
    let mut judge = Judge::new(&mut engine, Query::default());
    let (mut ties, mut later_moves) = (0, 0);
    for puzzle in sample(150, 12) {
        let mut game = Game::from(puzzle.position());
        loop {
            let (position, mut accepted) = (game.position(), Vec::new());
            let earlier: Vec<_> = game.plies().iter().map(|ply| ply.square()).collect();
            for square in position.legal_moves() {
                let query = Query { among: Some(square.into()), ..Query::default() };
                let score = referee.analyze(&position, &query).best().score as i32;
                let feedback = puzzle.attempt(&earlier, square, &mut judge).unwrap();
                assert_eq!(feedback.right, score == puzzle.score(), "{}: {square}", puzzle.id());
                assert_eq!(feedback.line[0], square);
                if feedback.right {
                    accepted.push(feedback);
                } else {
                    assert!(score <= 0, "{}: {square} wins but is refused", puzzle.id());
                    assert_eq!(feedback.remark.unwrap().count, score);
                }
            }
            ties += usize::from(accepted.len() > 1);
            let feedback = accepted.pop().unwrap();
            if feedback.finished {
                break;
            }
            assert!(feedback.line.into_iter().all(|square| game.play(square).is_ok()));
            later_moves += 1;
        }
    }
    assert!(ties > 0 && later_moves > 0);
}

#[test]
fn the_next_puzzle_suits_the_rating_the_theme_and_the_size() {
    let rating = Rating::default();
    let mut seen = HashSet::new();
    for seed in 0..20 {
        let puzzle = Puzzle::next(rating, Some(Theme::Corner), Some(Size::Six), &seen, seed).unwrap();
        assert_eq!((puzzle.theme(), puzzle.position().size()), (Theme::Corner, Size::Six));
        assert!(seen.insert(puzzle.id().to_owned()));
        assert!(
            Puzzle::next(rating, None, None, &seen, seed).unwrap().difficulty().abs_diff(rating.points())
                < 100
        );
    }
    let all = Puzzle::all().iter().map(|puzzle| puzzle.id().to_owned()).collect();
    assert!(Puzzle::next(rating, None, None, &all, 0).is_some());
}

#[test]
fn no_daily_puzzle_comes_twice_in_two_years() {
    let ids: HashSet<_> = (20_800..21_531).map(|day| Puzzle::daily(day).unwrap().id()).collect();
    assert_eq!(ids.len(), 731);
    for &tier in Tier::ALL {
        let puzzles: Vec<_> = (20_800..21_531).map(|day| Puzzle::daily_in(tier, day).unwrap()).collect();
        assert!(puzzles.iter().all(|puzzle| Tier::of(puzzle.difficulty()) == tier));
        assert_eq!(puzzles.iter().map(|puzzle| puzzle.id()).collect::<HashSet<_>>().len(), 731, "{tier:?}");
    }
}
