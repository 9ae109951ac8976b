use gusheh_rules::{Game, Move, Position};

use crate::{BLACK_MUST_PASS, PERFECT_SIX, assert_has, peer::Peer, printed};

/// `set game` with these moves, as NBoard writes it.
fn set_game(moves: &str) -> String {
    let game: Game = moves.parse().unwrap();
    let board = format!("{} {}", game.initial().size(), game.initial()).replace('X', "*");
    let mut text = format!("set game (;GM[Othello]PC[NBoard]PB[a b]PW[c]RE[?]TI[15:00]BO[{board}]");
    for ply in game.plies() {
        text += &format!("{:.1}[{}//0.5]", ply.color(), ply.square()).to_uppercase();
    }
    text + ";)"
}

fn session(requests: &[&str]) -> String {
    printed(&["nboard", "--hash", "8"], format!("nboard 2\n{}\n", requests.join("\n")))
}

/// The rest of each line that begins with `prefix`.
fn replies<'a>(text: &'a str, prefix: &str) -> Vec<&'a str> {
    text.lines().filter_map(|line| line.strip_prefix(prefix)).collect()
}

#[test]
fn go_suggests_and_move_plays_through_a_whole_game() {
    let mut engine = Peer::gusheh(&["nboard", "--hash", "8"]);
    engine.send(&format!("nboard 2\nset depth 2\nset contempt 0\n{}", set_game("")));
    assert_eq!(engine.await_line("set myname "), "Gusheh");
    let mut position = Position::default();
    while !position.is_over() {
        engine.send("go");
        let reply = engine.await_line("=== ");
        position = match reply[..2].parse().unwrap() {
            Move::Place(square) => position.play(square).unwrap(),
            Move::Pass => position.pass().unwrap(),
        };
        engine.send(&format!("move {reply}"));
    }
}

#[test]
fn a_pass_is_asked_for_and_may_be_sent_or_left_out() {
    let game = set_game(BLACK_MUST_PASS);
    let with_pass = game.replace(";)", "B[PA];)");
    let text = session(&["set depth 2", &game, "go", "move PA", "go", &with_pass, "go", &game, "move C3"]);
    let moves: Vec<&str> = replies(&text, "=== ").iter().map(|reply| &reply[..2]).collect();
    assert_eq!((moves.len(), moves[0]), (3, "PA"));
    assert!(moves[1..].iter().all(|square| ["C3", "G3", "B4"].contains(square)), "{text}");
    assert!(!text.contains("Error"), "{text}");
}

#[test]
fn hints_say_their_depth_or_that_they_are_exact() {
    let text = session(&["set depth 4", &set_game("f5"), "hint 3"]);
    let hints = replies(&text, "search ");
    let mut squares: Vec<&str> = hints[hints.len() - 3..].iter().map(|hint| &hint[..2]).collect();
    squares.sort();
    assert_eq!(squares, ["D6", "F4", "F6"]);
    assert!(hints.last().unwrap().ends_with(" 0 4"), "{text}");

    let text = session(&["set depth 8", &set_game(&PERFECT_SIX[..40]), "hint 1", "learn"]);
    assert!(replies(&text, "search ").last().unwrap().ends_with(" -4.00 0 100%"), "{text}");
    assert_has(&text, &["nodestats ", "learned"]);
}

#[test]
fn ping_and_quit_stop_a_search_that_would_never_end() {
    let mut engine = Peer::gusheh(&["nboard", "--hash", "8"]);
    engine.send("nboard 2\nset depth 60\nhint 4");
    engine.await_line("search ");
    engine.send("go\nping 7");
    assert_eq!(engine.await_line("pong "), "7");
    engine.send("set depth 3\nmove F5\nhint 1");
    assert!(
        ["D6", "F4", "F6"].contains(&&engine.await_line("search ")[..2]),
        "later output is of the new position"
    );

    assert_has(&session(&["set depth 60", "hint 1", "quit"]), &["nodestats"]);
}

#[test]
fn analyze_scores_every_position_of_the_game_for_black() {
    let text = session(&["set depth 4", &set_game(&PERFECT_SIX[..62]), "analyze"]);
    let scores = replies(&text, "analysis ");
    // Black had to pass after move 30, which counts as a move.
    assert_eq!((scores.len(), &scores[..3]), (32, &["31 -4.00", "30 -4.00", "29 -4.00"][..]));
}

#[test]
fn a_bad_line_gets_an_error_and_the_game_is_kept() {
    let illegal = set_game("c4").replace(";)", "W[A1];)");
    let bad = [
        "move A1",
        "move PA",
        "move",
        "hint x",
        "set depth 0",
        "set game (;BO[10 - *];)",
        "set game f5",
        &illegal,
    ];
    let text = session(&[&["set depth 1", "move F5", "dance"], &bad[..], &["go"]].concat());
    assert_eq!(replies(&text, "status Error: ").len(), bad.len(), "{text}");
    assert!(["D6", "F4", "F6"].contains(&&replies(&text, "=== ")[0][..2]), "{text}");
}
