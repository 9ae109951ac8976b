//! A lesson that says something false is refused, with the step and the cause.

use gusheh_engine::Query;
use gusheh_learn::{Judge, Lesson};

use crate::engine;

/// A lesson as format 1 wrote it. It must open in every release, so never change the file.
pub const FORMAT_1: &str = include_str!("format-1.toml");

fn check(text: &str) -> Result<(), String> {
    let lesson: Lesson = toml::from_str(text).map_err(|cause| cause.to_string())?;
    lesson.check(&mut Judge::new(&mut engine(), Query::default())).map_err(|cause| cause.to_string())
}

#[test]
fn a_lesson_of_format_1_opens() {
    assert_eq!(check(FORMAT_1), Ok(()));
}

#[test]
fn each_false_claim_is_caught() {
    let cases = [
        ("format = 1", "format = 2", "only format 1"),
        ("arrows = \"f5-d5\"", "arrows = \"f5\"", "step 1: \"f5\" is not an arrow"),
        ("then = \"f5 d6\"", "then = \"f5 a1\"", "step 1: a line does not play: move 2 (a1)"),
        ("say.en = \"Which disc flips?\"\nsay.fa = \"کدام مهره برمی‌گردد؟\"", "", "step 3: `say` is missing"),
        ("marks = \"f1\"", "marks = \"h8\"", "step 2: \"h8\" is not a square"),
        ("answer = \"f1\"", "answer = \"e5\"", "step 2: the answer is given as \"e5\", but it is \"f1\""),
        ("try = \"e5\"\nthen = \"f6\"", "try = \"f1\"", "step 2: f1 is called wrong"),
        ("try = \"e5\"\nthen = \"f6\"", "try = \"F۱\"", "step 2: F۱ is called wrong"),
        ("move = [\"best\"]", "move = [\"best\"]\nfinish = true", "step 2: a step takes only one of"),
        (
            "answer = \"e5\" # flips",
            "answer = \"d4\"",
            "step 3: the answer is given as \"d4\", but it is \"e5\"",
        ),
        ("at = \"f5\"", "", "step 3: `at` is missing"),
        ("answer = \"4\"", "answer = \"3\"", "step 4: the answer is given as \"3\", but it is \"4\""),
        ("options = \"3 4\"", "options = \"3 4 5\"", "step 4: nothing says why 5 is wrong"),
        ("hints = true", "hint = true", "unknown field `hint`"),
        ("board = \"O-XXXX OOXXX- OOOXXO OXOOXX OOOOXX OOOOOO\"", "", "step 5: `finish` needs"),
        ("O-XXXX OOXXX-", "O-XXXX", "step 5: board: a board has 64 or 36 cells"),
    ];
    for (sound, false_claim, cause) in cases {
        assert!(FORMAT_1.contains(sound), "{sound}");
        let refusal = check(&FORMAT_1.replacen(sound, false_claim, 1)).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_check_that_runs_out_of_time_says_so() {
    let lesson: Lesson = toml::from_str(FORMAT_1).unwrap();
    let limits = Query { time: Some(std::time::Duration::ZERO), ..Query::default() };
    let error = lesson.check(&mut Judge::new(&mut engine(), limits)).unwrap_err();
    assert!(matches!(error.fault, gusheh_learn::Fault::Stopped(_)), "{error}");
}
