use gusheh_rules::{Color, Game, Size, Start};

use crate::{BLACK_MUST_PASS, PERFECT_SIX, WIPEOUT, assert_has, peer::Peer, printed};

/// A session in which `moves` have been played, with no pass sent.
fn after(moves: &str, options: &[&str]) -> Peer {
    let game: Game = moves.parse().unwrap();
    let mut engine = Peer::gusheh(&[&["gtp", "--hash", "8"], options].concat());
    engine.gtp(&format!("boardsize {}", game.initial().size()));
    for ply in game.plies() {
        engine.gtp(&format!("play {} {}", ply.color(), ply.square()));
    }
    engine
}

#[test]
fn frames_replies_as_the_protocol_says() {
    let requests = "protocol_version\r\n\n# a comment\n7\tname # another\n8 nonsense\nquit\nname\n";
    assert_eq!(printed(&["gtp"], requests), "= 2\n\n=7 Gusheh\n\n?8 unknown command\n\n= \n\n");
}

#[test]
fn knows_every_command_that_it_lists() {
    let mut engine = after("", &[]);
    let listed = engine.gtp("list_commands");
    assert_has(&listed, &["list_games", "set_game", "undo", "time_settings", "reg_genmove", "final_score"]);
    assert!(listed.lines().all(|name| engine.gtp(&format!("known_command {name}")) == "true"));
    assert_eq!(engine.gtp("known_command fly"), "false");
    assert!(!printed(&["gtp"], listed.replace("quit", "name")).contains("unknown command"));
}

#[test]
fn a_bad_line_gets_an_error_and_the_game_goes_on() {
    let cases: [(&[u8], &str); 16] = [
        (b"undo", "cannot undo"),
        (b"boardsize 19", "unacceptable size"),
        (b"boardsize six", "syntax error"),
        (b"set_game Go", "unsupported game"),
        (b"play black", "syntax error"),
        (b"play green f5", "syntax error"),
        (b"play b z9", "syntax error"),
        (b"play b a1", "illegal move: the square touches no opposing disc"),
        (b"play b pass", "illegal move"),
        (b"play w e3", "illegal move: it is black's turn"),
        (b"genmove w", "it is black's turn"),
        (b"final_score", "cannot score"),
        (b"komi nan", "syntax error"),
        (b"time_left b nan 0", "syntax error"),
        (b"\xff\xfe", "unknown command"),
        (&[b'x'; 200_000], "unknown command"),
    ];
    let mut requests = cases.map(|(request, _)| request).join(&b'\n');
    requests.extend(b"\nplay B F5\n");
    let replies = printed(&["gtp"], requests);
    let replies: Vec<&str> = replies.split_terminator("\n\n").collect();
    for (reply, (_, error)) in replies.iter().zip(cases) {
        assert!(reply.starts_with(&format!("? {error}")), "{reply}");
    }
    assert_eq!(replies[cases.len()..], ["= "]);
}

#[test]
fn a_pass_may_be_implied_sent_or_asked_for_and_undo_follows_suit() {
    let mut engine = after(BLACK_MUST_PASS, &["--depth", "2"]);
    let board = engine.gtp("showboard");
    for passes in [&[][..], &["play black pass"], &["genmove black"]] {
        for pass in passes {
            assert!(["", "pass"].contains(&engine.gtp(pass).as_str()));
        }
        assert!(["c3", "g3", "b4"].contains(&engine.gtp("genmove white").as_str()));
        for _ in 0..=passes.len() {
            engine.gtp("undo");
        }
        assert_eq!(engine.gtp("showboard"), board);
    }
    assert_eq!(engine.gtp("reg_genmove b"), "pass");
    engine.gtp("reg_genmove w");
    assert_eq!(engine.gtp("showboard"), board);
}

#[test]
fn scores_the_end_with_its_empty_squares_and_komi() {
    let mut engine = after(WIPEOUT, &[]);
    assert_eq!(
        ["genmove w", "genmove b", "final_score"].map(|command| engine.gtp(command)),
        ["pass", "pass", "B+64"]
    );
    engine.gtp("komi 64.5");
    assert_eq!(engine.gtp("final_score"), "W+0.5");
}

/// Plays both sides to the end, and returns the game.
fn play_out(engine: &mut Peer, mut game: Game) -> Game {
    while !game.position().is_over() {
        game.play(engine.gtp(&format!("genmove {}", game.position().turn())).parse().unwrap()).unwrap();
    }
    game
}

#[test]
fn full_strength_keeps_to_perfect_play_on_the_small_board() {
    let opening = &PERFECT_SIX[..32];
    let mut engine = after(opening, &[]);
    assert_eq!(play_out(&mut engine, opening.parse().unwrap()).position().margin(Color::White), 4);
    assert_eq!(engine.gtp("final_score"), "W+4");
}

#[test]
fn the_lowest_rating_is_the_first_level() {
    let game = |flag, value| play_out(&mut after("c2", &[flag, value, "--seed", "1"]), "c2".parse().unwrap());
    assert_eq!(game("--rating", "200"), game("--level", "1"));
    assert_ne!(game("--rating", "900"), game("--level", "1"));
}

#[test]
fn a_level_repeats_its_game_only_with_the_same_seed() {
    let game = |seed| play_out(&mut after("c2", &["--level", "2", "--seed", seed]), "c2".parse().unwrap());
    assert_eq!(game("1"), game("1"));
    assert!(["2", "3", "4"].into_iter().any(|seed| game(seed) != game("1")));
}

#[test]
fn still_moves_when_its_clock_has_run_out() {
    let mut engine = after("", &[]);
    for command in ["time_settings 60 0 0", "time_left black 0 0", "time_left white -1 0"] {
        engine.gtp(command);
    }
    assert!(play_out(&mut engine, Game::new(Size::Eight, Start::Standard)).plies().len() >= 9);
}
