use serde_json::json;

use crate::{BLACK_MUST_PASS, WIPEOUT, assert_has, complaint, gusheh, objects, printed};

#[test]
fn draws_the_board_with_its_legal_moves() {
    let expected = "  a b c d e f
1 - - - - - -
2 - . X . - -
3 - - X X - -
4 - . X O - -
5 - - - - - -
6 - - - - - -
X Black 4, O White 1
White to move: b2 d2 b4
Moves: c2
";
    assert_eq!(printed(&["show", "C۲"], ""), expected);
    assert_has(&printed(&["show", BLACK_MUST_PASS], ""), &["Black has no move and passes.", "Stable discs:"]);
    assert_has(&printed(&["show", WIPEOUT], ""), &["Black wins 64-0", "The empty squares go to the winner."]);
}

#[test]
fn json_has_an_object_for_each_game_in_order() {
    let shown = objects(&["show", "-"], &format!("c2\n\n{BLACK_MUST_PASS}pa\n{WIPEOUT}\n"));
    let first = json!({
        "size": 6, "board": "--------X-----XX----XO--------------", "turn": "white", "legal": ["b2", "d2", "b4"],
        "stable": [], "moves": "c2", "opening": null, "discs": {"black": 4, "white": 1}, "score": null,
    });
    assert_eq!((shown.len(), &shown[0]), (3, &first));
    assert_eq!((&shown[1]["turn"], &shown[1]["moves"]), (&json!("white"), &json!(BLACK_MUST_PASS)));
    assert_eq!(shown[1]["stable"], json!(["f8", "g8", "h8"]));
    assert_eq!((&shown[2]["turn"], &shown[2]["score"]), (&json!(null), &json!({"black": 64, "white": 0})));
}

#[test]
fn takes_a_scoring_a_size_and_a_board_string() {
    assert_eq!(
        objects(&["show", WIPEOUT, "--scoring", "discs"], "")[0]["score"],
        json!({"black": 13, "white": 0})
    );
    assert_eq!(objects(&["show", "e3"], "")[0]["size"], 8);
    assert_eq!(objects(&["show", "e3", "--size", "6"], "")[0]["size"], 6);
    assert_eq!(objects(&["show", "--------X-----XX----XO-------------- O"], "")[0]["turn"], "white");
}

#[test]
fn a_bad_game_is_named_and_the_good_ones_are_still_shown() {
    assert_has(&complaint(&["show", "f5pa"]), &["move 2", "may not pass"]);
    let run = gusheh(&["show", "-", "--json"]).write_stdin("f5\nf5d6d6\nc4\n").output().unwrap();
    assert!(!run.status.success());
    assert_eq!(String::from_utf8_lossy(&run.stdout).lines().count(), 2);
    assert_has(&String::from_utf8_lossy(&run.stderr), &["2", "move 3", "the square is taken"]);
}

#[test]
fn perft_gives_every_published_count() {
    for (size, counts) in [
        ("8", [1, 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800]),
        ("6", [1, 4, 12, 56, 244, 1364, 7604, 47740, 308716, 2114912, 14976792, 108820292]),
    ] {
        for (depth, count) in counts.into_iter().enumerate() {
            assert_eq!(printed(&["perft", &depth.to_string(), "--size", size], ""), format!("{count}\n"));
        }
    }
}

#[test]
fn a_result_that_the_board_does_not_show_is_told() {
    let pgn = "[Result \"0-1\"]\n[Termination \"time\"]\n1. f5 d6";
    assert_has(&printed(&["show", "-"], pgn), &["Recorded result: White won on time."]);
    assert!(!printed(&["show", "e6f4e3f6g5d6e7f5c5"], "").contains("Recorded"));
}
