use std::time::Duration;

use gusheh_api::Bounds;
use serde_json::{Value, json};

use crate::{ENDING, call, call_within, each};

const PUZZLE: &str = "51acd21043";

fn ask(request: Value) -> Value {
    call("learn", request).unwrap()
}

fn words() -> Value {
    json!({ "en": "Win.", "fa": "ببرید." })
}

fn ending_step(answer: &str) -> Value {
    json!({ "board": ENDING, "say": words(), "done": words(), "finish": true, "answer": answer })
}

fn attempt(exercise: &Value, earlier: &[&str], attempt: &str) -> Value {
    json!({ "kind": "attempt", "exercise": exercise, "earlier": earlier, "attempt": attempt })
}

#[test]
fn a_step_is_drawn_with_its_marks_and_the_moves_that_it_shows() {
    let step = json!({ "say": words(), "moves": "f5", "marks": "c3", "arrows": "d6-d4", "then": "d6 c3" });
    let drawn = ask(json!({ "kind": "steps", "steps": [step] }))["steps"][0].take();
    assert_eq!(drawn["view"]["turn"], "white");
    assert_eq!((&drawn["marks"], &drawn["arrows"]), (&json!(["c3"]), &json!([["d6", "d4"]])));
    assert_eq!(each(&drawn["frames"], "/last/square"), json!(["d6", "c3"]));
}

#[test]
fn an_ending_is_played_out_move_by_move() {
    let exercise = json!({ "kind": "step", "step": ending_step("f1") });
    let wrong = ask(attempt(&exercise, &[], "e5"));
    assert_eq!((&wrong["right"], &wrong["remark"]["count"]), (&json!(false), &json!(-8)));
    assert_eq!(ask(attempt(&exercise, &[], "a1"))["illegal"]["kind"], "taken");

    let first = ask(attempt(&exercise, &[], "f1"));
    assert_eq!(each(&first["frames"], "/last/square"), json!(["f1", "e5"]));
    assert_eq!(
        (&first["finished"], each(&first["next"]["legal"], "/square")),
        (&json!(false), json!(["f6"]))
    );
    assert_eq!(ask(attempt(&exercise, &["f1", "e5"], "f6"))["finished"], true);
}

#[test]
fn a_teachers_lesson_is_refused_with_the_step_at_fault() {
    let check = |second: Value| {
        let lesson = json!({ "format": 1, "title": words(), "step": [ending_step("f1"), second] });
        call("learn", json!({ "kind": "check-lesson", "lesson": lesson }))
    };
    assert!(check(ending_step("f1")).is_ok());
    for faulty in [ending_step("e5"), json!({ "say": words(), "hint": true })] {
        let error = json!(check(faulty).unwrap_err());
        assert_eq!((&error["code"], &error["details"]["step"]), (&json!("bad-lesson"), &json!(2)));
    }
}

#[test]
fn a_mistake_is_mended_by_a_win_that_is_not_the_biggest() {
    let position = "OXXXXOOXXXOOOXXXXOOXOXXOOOOOOO-XX--- X";
    let exercise = json!({ "kind": "mistake", "position": position, "played": "e6", "advised": "d6" });
    let verdicts = ["d6", "a6", "e6"].map(|tried| ask(attempt(&exercise, &[], tried)));
    assert_eq!(each(&json!(verdicts), "/right"), json!([true, true, false]));
}

#[test]
fn a_puzzles_solution_is_accepted_and_reaches_its_score() {
    let puzzle = ask(json!({ "kind": "puzzle", "choice": { "by": "id", "id": PUZZLE } }));
    let frames = ask(json!({ "kind": "solution", "id": PUZZLE }))["frames"].take();
    let first = frames[0]["last"]["square"].as_str().unwrap();
    assert_eq!(ask(attempt(&json!({ "kind": "puzzle", "id": PUZZLE }), &[], first))["right"], true);
    let discs = &frames.as_array().unwrap().last().unwrap()["discs"];
    let lead = discs["black"].as_i64().unwrap() - discs["white"].as_i64().unwrap();
    assert_eq!(puzzle["score"], if puzzle["view"]["turn"] == "black" { lead } else { -lead });
}

#[test]
fn a_puzzle_is_chosen_by_day_or_by_theme_and_size_among_those_not_seen() {
    let daily =
        |day: u32| ask(json!({ "kind": "puzzle", "choice": { "by": "day", "day": day } }))["id"].take();
    assert!(daily(20_000) == daily(20_000) && daily(20_000) != daily(20_001));

    let themes = ask(json!({ "kind": "themes" }))["themes"].take();
    let theme =
        &themes.as_array().unwrap().iter().max_by_key(|counts| counts["six"].as_u64()).unwrap()["theme"];
    let next = |seen: &[&Value]| {
        ask(
            json!({ "kind": "puzzle", "choice": { "by": "rating", "theme": theme, "size": 6, "seen": seen } }),
        )
    };
    let first = next(&[]);
    assert_eq!((&first["theme"], &first["view"]["game"]["size"]), (theme, &json!(6)));
    assert_ne!(next(&[&first["id"]])["id"], first["id"]);
}

#[test]
fn the_daily_puzzle_of_the_players_own_tier_comes_first() {
    let dailies =
        |rating| ask(json!({ "kind": "dailies", "day": 20_000, "rating": rating }))["dailies"].take();
    let (newcomers, experts) = (dailies(Value::Null), dailies(json!({ "points": 1500, "tried": 40 })));
    assert_eq!(each(&newcomers, "/tier"), json!(["easy", "medium", "hard"]));
    assert_eq!(each(&experts, "/tier"), json!(["hard", "easy", "medium"]));
    assert_eq!(newcomers[0], experts[1]);
}

#[test]
fn middle_games_say_that_they_are_not_proven_and_endings_to_play_out_are_proven_wins() {
    let next =
        |only| ask(json!({ "kind": "puzzle", "choice": { "by": "rating", "seen": [], "only": only } }));
    assert_eq!(next("middle-games")["proven"], false);
    let ending = next("endings");
    assert!(ending["proven"] == true && ending["score"].as_i64().unwrap() > 0);
}

#[test]
fn a_rating_and_a_schedule_go_on_from_what_the_page_kept() {
    let rate = |solved| ask(json!({ "kind": "rate", "rating": null, "id": PUZZLE, "solved": solved }));
    assert_eq!(rate(true)["before"], json!({ "points": 800, "tried": 0 }));
    let points = |solved| rate(solved)["after"]["points"].as_u64().unwrap();
    assert!(points(false) < 800 && 800 < points(true));

    let repetition = json!({ "streak": 2, "due": 90 });
    let schedule =
        |right| ask(json!({ "kind": "schedule", "repetition": repetition, "right": right, "today": 100 }));
    assert_eq!(schedule(true)["repetition"], json!({ "streak": 3, "due": 107 }));
    assert_eq!(schedule(false)["repetition"], json!({ "streak": 0, "due": 101 }));
}

#[test]
fn refusals_name_their_cause() {
    let exercise = json!({ "kind": "step", "step": ending_step("f1") });
    for (request, code) in [
        (json!({ "kind": "solution", "id": "nothing" }), "no-puzzle"),
        (attempt(&exercise, &[], "z9"), "bad-exercise"),
        (attempt(&exercise, &["a1"], "f1"), "bad-exercise"),
        (json!({ "kind": "steps", "steps": [{ "say": words(), "moves": "a1" }] }), "bad-lesson"),
    ] {
        assert_eq!(call("learn", request).unwrap_err().code(), code);
    }
    let late = call_within("learn", attempt(&exercise, &[], "f1"), &Bounds::new(Duration::ZERO, 0));
    assert_eq!(late.unwrap_err().code(), "out-of-time");
}

#[test]
fn a_step_is_filled_in_with_its_answer_and_its_wrong_tries() {
    let fill = |step| call("learn", json!({ "kind": "fill-step", "step": step }));
    let step = fill(json!({ "board": ENDING, "move": ["best"] })).unwrap()["step"].take();
    assert_eq!((&step["answer"], &step["then"]), (&json!("f1"), &json!("e5 f6")));
    assert_eq!(each(&step["wrong"], "/try"), json!(["e5"]));
    assert!(step["wrong"][0]["then"].is_string());
    assert!(step.get("marks").is_none());
    let middle = fill(json!({ "moves": "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7", "move": ["best"] })).unwrap();
    assert_eq!(middle["step"]["wrong"].as_array().unwrap().len(), 3);
    let lesson = json!({ "format": 1, "step": [step, middle["step"]] });
    ask(json!({ "kind": "check-lesson", "lesson": lesson }));

    let error = json!(fill(json!({ "move": ["corner"] })).unwrap_err());
    assert_eq!(error["details"]["finding"]["code"], "no-solution");
}

#[test]
fn the_check_refuses_what_an_author_cannot_have_meant() {
    for (steps, code) in [
        (json!([{ "game": true }, {}]), "game-not-last"),
        (json!([{ "moves": "e6 f4 e3 f6 g5 d6 e7 f5 c5", "game": true }]), "game-over"),
        (json!([{ "answer": "f5" }]), "no-task"),
        (json!([{ "say": { "en": "A [fork](zzzz)." } }]), "unknown-term"),
    ] {
        let request = json!({ "kind": "check-lesson", "lesson": { "format": 1, "step": steps } });
        let error = json!(call("learn", request).unwrap_err());
        assert_eq!([&error["code"], &error["details"]["finding"]["code"]], ["bad-lesson", code]);
    }
}

#[test]
fn a_lesson_travels_in_a_link_and_a_damaged_link_is_told() {
    let source = "format = 1\ntitle.fa = 'گوشه'\n[[step]]\ngame = true\n[[step]]";
    let packed = ask(json!({ "kind": "pack-lesson", "source": source }))["packed"].take();
    let read = |packed: &str| call("learn", json!({ "kind": "read-lesson", "from": { "packed": packed } }));
    let packed = packed.as_str().unwrap();
    let whole = read(packed).unwrap();
    assert_eq!(whole["lesson"]["title"], json!({ "en": "", "fa": "گوشه" }));
    assert_eq!(each(&whole["findings"], "/code"), json!(["game-not-last"]));
    for end in 0..packed.len() {
        assert_eq!(read(&packed[..end]).unwrap_err().code(), "bad-lesson-link", "{end}");
    }
    let huge = ask(json!({ "kind": "pack-lesson", "source": "#".repeat(200_001) }));
    assert_eq!(read(huge["packed"].as_str().unwrap()).unwrap_err().code(), "bad-lesson-link");
}
