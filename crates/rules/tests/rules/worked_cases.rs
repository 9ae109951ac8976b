use gusheh_rules::{
    Color, Game, IllegalMove, Move, ParseGameError, Position,
    Scoring::{self, Discs, Official, Wipeout},
    Size::{Eight, Six},
    Start::{Mirrored, Standard},
};

use crate::{BLACK_MUST_PASS, WIPEOUT, after, game, square, squares};

fn score(position: Position, scoring: Scoring) -> (u32, u32) {
    let score = position.score(scoring);
    (score.black, score.white)
}

fn scores(position: Position) -> [(u32, u32); 3] {
    assert!(position.is_over());
    [Discs, Wipeout, Official].map(|scoring| score(position, scoring))
}

#[test]
fn the_four_starts() {
    for (size, start, black, first_moves) in [
        (Eight, Standard, "d5 e4", "d3 c4 f5 e6"),
        (Six, Standard, "c4 d3", "c2 b3 e4 d5"),
        (Eight, Mirrored, "d4 e5", "e3 f4 c5 d6"),
        (Six, Mirrored, "c3 d4", "d2 e3 b4 c5"),
    ] {
        let position = Position::start(size, start);
        assert_eq!(position.turn(), Color::Black);
        assert_eq!(position.discs(Color::Black), squares(black));
        assert_eq!(position.counts().white, 2);
        assert_eq!(position.legal_moves(), squares(first_moves));
        assert_eq!(position.as_start(), Some(start));
    }
}

#[test]
fn the_opening_of_the_persian_guides() {
    let first = game("F۴");
    assert_eq!(first.initial(), Position::start(Eight, Mirrored));
    assert_eq!(first.plies()[0].flips(), squares("e4"));
    assert_eq!(first.position().legal_moves(), squares("d3 f3 f5"));

    let second = game("F۴ D۳");
    assert_eq!(second.plies()[1].flips(), squares("d4"));
    assert_eq!(score(second.position(), Discs), (3, 3));
}

#[test]
fn one_move_flips_a_run_of_two() {
    let position = after("d3e3f4c5d6");
    assert_eq!(score(position, Discs), (7, 2));
    assert_eq!(position.turn(), Color::White);
    assert_eq!(position.legal_moves(), squares("c3 f5 g5 e6 e7"));
    assert_eq!(position.flips(square("f5")), squares("d5 e5"));
}

#[test]
fn a_forced_pass_is_made_at_once() {
    let game = game(BLACK_MUST_PASS);
    let position = game.position();
    assert_eq!(score(position, Discs), (17, 3));
    assert!(game.plies().last().unwrap().passed());
    assert!(position.with_turn(Color::Black).must_pass());
    assert_eq!(position.turn(), Color::White);
    assert_eq!(position.legal_moves(), squares("c3 g3 b4"));
}

#[test]
fn a_pass_is_refused_while_there_is_a_move() {
    let reason = IllegalMove::PassWithMoves { legal: squares("f4 d6 f6") };
    assert_eq!(
        "f5pa".parse::<Game>(),
        Err(ParseGameError::Illegal { number: 2, played: Move::Pass, reason })
    );
}

#[test]
fn taking_every_disc_ends_the_game() {
    assert_eq!(scores(after(WIPEOUT)), [(13, 0), (64, 0), (64, 0)]);
    assert_eq!(scores(after("c2b2a2c5c6b4a3d2e1b3d5e5f6")), [(17, 0), (36, 0), (36, 0)]);
}

#[test]
fn empty_squares_go_to_the_winner_in_the_official_score() {
    let end = after(
        "f5f6e6f4f3d3d2c3g5h6h5h4b4d1e1f1e3c1e2a5c5d6c6c4a4a3d7d8c8b8\
         g4h3e8f8f7e7b5a6c2g8c7b6a7a8b3a2b7g3g6h7f2g1h2h1g2b1b2g7",
    );
    assert_eq!(scores(end), [(30, 32), (30, 32), (30, 34)]);
    assert_eq!(end.leader(), Some(Color::White));
    assert_eq!(Color::ALL.map(|color| end.margin(color)), [-4, 4]);
}

#[test]
fn a_draw_shares_the_empty_squares() {
    let end: Position = format!("-{}{}- X", "X".repeat(31), "O".repeat(31)).parse().unwrap();
    assert_eq!([Discs, Wipeout, Official].map(|scoring| score(end, scoring)), [(31, 31), (31, 31), (32, 32)]);
    assert_eq!(end.leader(), None);
}

#[test]
fn perfect_play_on_the_small_board() {
    let end = after("c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6a6a2b5a5e6e5a3a1f5f6e1f1");
    assert_eq!(end.size(), Six);
    assert_eq!(scores(end), [(16, 20); 3]);
}

fn paths(position: Position, depth: usize) -> u64 {
    let moves = position.legal_moves();
    match depth {
        0 => 1,
        _ if moves.is_empty() => position.pass().map_or(1, |next| paths(next, depth - 1)),
        1 => moves.count().into(),
        _ => moves.into_iter().map(|square| paths(position.play(square).unwrap(), depth - 1)).sum(),
    }
}

/// Depth 9 is the first with passes. The command's tests count on to 11 with the engine.
#[test]
fn counts_of_move_paths() {
    for (size, counts) in [
        (Eight, [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288]),
        (Six, [4, 12, 56, 244, 1364, 7604, 47740, 308716, 2114912]),
    ] {
        for (depth, count) in (1..).zip(counts) {
            assert_eq!(paths(Position::start(size, Standard), depth), count, "{size} at depth {depth}");
        }
        assert_eq!(paths(Position::start(size, Mirrored), 6), counts[5]);
    }
}
