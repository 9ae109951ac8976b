use gusheh_rules::{Color, Game, MoveList, Position};
use serde_json::{Value, json};

use crate::{PERFECT_SIX, WIPEOUT, assert_has, objects, printed};

fn moves(line: &Value) -> MoveList {
    MoveList(serde_json::from_value(line.clone()).unwrap())
}

#[test]
fn every_position_of_the_perfect_game_solves_to_its_result() {
    let games: Vec<&str> = (14..32).map(|played| &PERFECT_SIX[..2 * played]).collect();
    for threads in ["1", "2"] {
        let solved = objects(&["solve", "-", "--threads", threads, "--hash", "8"], &games.join("\n"));
        assert_eq!(solved.len(), games.len());
        for (game, solved) in games.iter().zip(solved) {
            let position = game.parse::<Game>().unwrap().position();
            assert_eq!(solved["score"], if position.turn() == Color::White { 4 } else { -4 }, "{game}");
            assert_eq!((&solved["move"], &solved["exact"]), (&solved["line"][0], &json!(true)));
            assert!(solved["nodes"].is_u64() && solved["seconds"].is_f64());
            let end = moves(&solved["line"]).replay(position).unwrap().position();
            assert_eq!((end.is_over(), end.margin(Color::White)), (true, 4), "{game}");
        }
    }
}

#[test]
fn solve_says_who_wins_in_words() {
    let text = printed(&["solve", &PERFECT_SIX[..40]], "");
    assert_has(&text, &["Black to move. With perfect play White wins by 4.", " -4  "]);
    assert_eq!(printed(&["solve", WIPEOUT], ""), "The game is over: Black won by 64.\n");
}

#[test]
fn a_board_is_scored_for_its_named_side_even_if_that_must_pass() {
    let stuck = format!("-O{} O", "X".repeat(34));
    let solved = objects(&["solve", "-"], &format!("{stuck}\n{WIPEOUT}"));
    assert_eq!((&solved[0]["score"], &solved[0]["line"]), (&json!(-36), &json!(["pass", "a1"])));
    assert_eq!((&solved[1]["score"], &solved[1]["move"]), (&json!(-64), &json!(null)));
}

#[test]
fn analyze_lists_the_best_moves_best_first() {
    let position: Position = "f5d6".parse::<Game>().unwrap().position();
    let found = &objects(&["analyze", "f5d6", "--depth", "6", "--top", "99"], "")[0];
    assert_eq!((&found["depth"], &found["exact"]), (&json!(6), &json!(false)));
    let lines = found["lines"].as_array().unwrap();
    assert_eq!(lines.len(), position.legal_moves().count() as usize);
    assert_eq!((&found["move"], &found["score"]), (&lines[0]["move"], &lines[0]["score"]));
    assert!(lines.is_sorted_by_key(|line| -line["score"].as_f64().unwrap()));
    assert!(lines.iter().all(|line| moves(&line["line"]).replay(position).is_ok()));
    assert_has(&printed(&["analyze", "f5d6", "--depth", "۶"], ""), &["An estimate", "depth 6", "~"]);
}

#[test]
fn analyze_stops_at_its_time_and_is_exact_when_it_sees_the_end() {
    let timed = &objects(&["analyze", "f5", "--time", "20"], "")[0];
    assert_eq!((&timed["exact"], timed["lines"].as_array().unwrap().len()), (&json!(false), 1));
    let ending = &objects(&["analyze", &PERFECT_SIX[..44], "--depth", "10"], "")[0];
    assert_eq!((&ending["exact"], ending["score"].as_i64().map(i64::abs)), (&json!(true), Some(4)));
}
