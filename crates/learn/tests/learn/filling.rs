//! What the engine fills in is what the check accepts.

use gusheh_engine::Query;
use gusheh_learn::{Fault, Judge, LessonFile, Puzzle, Step};
use gusheh_rules::Bitboard;

use crate::engine;

/// Black's f1 wins by 6, and e5 loses by 8.
const ENDING: &str = "board = 'OOOOO- OXXOOO OXOXOX OOXOXX OXOX-X XXXXX-'";

fn filled(step: &str) -> Result<Step, Fault> {
    toml::from_str::<Step>(step).unwrap().filled(&mut Judge::new(&mut engine(), Query::default()))
}

fn answers(step: &str) -> String {
    filled(step).unwrap().answers().unwrap().iter().map(|square| format!("{square} ")).collect()
}

#[test]
fn a_puzzle_gets_its_own_solutions_and_every_other_move_an_answer_that_hides_them() {
    let mut engine = engine();
    let mut judge = Judge::new(&mut engine, Query::default());
    let puzzles: Vec<_> = Puzzle::all().iter().filter(|puzzle| puzzle.is_proven()).step_by(97).collect();
    assert!(puzzles.len() >= 5);
    for puzzle in puzzles {
        let (position, tempting) = (puzzle.position(), puzzle.tempting());
        let step = format!("board = '{position}'\nmove = ['best']\nwrong = [{{ try = '{tempting}' }}]");
        let step = toml::from_str::<Step>(&step).unwrap().filled(&mut judge).unwrap();
        assert_eq!(step.answers().unwrap().into_iter().collect::<Bitboard>(), puzzle.solutions());
        for tried in position.legal_moves() & !puzzle.solutions() {
            let feedback = step.attempt(&[], &tried.to_string(), &mut judge).unwrap();
            assert!(!feedback.right && feedback.written.is_none() && feedback.remark.is_some());
            let shows_answer = feedback.line.iter().any(|&square| puzzle.solutions().contains(square));
            assert!(!shows_answer || position.legal_moves().count() <= 2, "{tried} in {position}");
        }
    }
}

#[test]
fn each_task_gets_all_its_answers() {
    assert_eq!(answers(&format!("{ENDING}\nfinish = true")), "f1 ");
    assert_eq!(answers(&format!("{ENDING}\nmove = ['corner']")), "f1 ");
    assert_eq!(answers(&format!("{ENDING}\npick = 'odd-regions'")), "f1 ");
    assert_eq!(answers("move = ['best']").len(), "d3 c4 f5 e6 ".len(), "the first moves are all alike");
}

#[test]
fn a_task_that_the_position_cannot_meet_is_refused() {
    assert_eq!(filled("finish = true").unwrap_err(), Fault::TooLong);
    for step in ["move = ['corner']", "moves = 'e6 f4 e3 f6 g5 d6 e7 f5 c5'\nmove = ['best']"] {
        assert!(matches!(filled(step), Err(Fault::WrongAnswer { .. })), "{step}");
    }
}

#[test]
fn a_wrong_try_keeps_its_words_while_it_is_wrong() {
    let text = format!(
        "format = 1\n[[step]]\n{ENDING}\nmove = ['best']\n\
        wrong = [{{ try = 'e5 a1', say = 'Even.' }}, {{ try = 'f1', say = 'Stale.' }}]"
    );
    let file = LessonFile::read(text.as_bytes());
    let step = file.lesson().unwrap().steps()[0].filled(&mut Judge::new(&mut engine(), Query::default()));
    let said: Vec<_> = step.as_ref().unwrap().texts().map(|text| text.versions()[0]).collect();
    assert_eq!(said, ["", "Even."]);
}
