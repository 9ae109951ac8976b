use gusheh_rules::{Color, Game, IllegalMove};

use crate::{BLACK_MUST_PASS, WIPEOUT, after, game, samples::games, square};

#[test]
fn undo_and_redo_cross_a_pass() {
    let mut game = game(&format!("{BLACK_MUST_PASS}c3"));
    let end = game.position();
    assert_eq!(game.undo().unwrap().color(), Color::White);
    assert_eq!(game.position(), after(BLACK_MUST_PASS));
    assert_eq!(game.undo().unwrap().color(), Color::White, "White moved twice");
    assert_eq!(game.position().turn(), Color::White);
    assert_eq!(game.undo().unwrap().color(), Color::Black);

    assert_eq!(game.undone().len(), 3);
    while game.redo().is_some() {}
    assert_eq!(game.position(), end);
}

#[test]
fn every_game_unwinds_and_rewinds() {
    for whole in games(20) {
        let mut game = whole.clone();
        for ply in whole.plies().iter().rev() {
            assert_eq!(game.position(), ply.after());
            assert_eq!(game.undo(), Some(*ply));
            assert_eq!(game.position(), ply.before());
        }
        assert_eq!((game.undo(), game.position()), (None, whole.initial()));
        assert_eq!(std::iter::from_fn(|| game.redo()).count(), whole.plies().len());
        assert_eq!(game, whole);
    }
}

#[test]
fn a_new_move_forgets_the_undone_ones_but_a_refused_move_does_not() {
    let mut game = game("f5d6c3");
    game.undo();
    game.undo();
    let before = game.clone();
    assert_eq!(game.play(square("f5")), Err(IllegalMove::Taken));
    assert_eq!(game, before);

    game.play(square("f6")).unwrap();
    assert_eq!((game.transcript().as_str(), game.redo()), ("f5f6", None));
}

#[test]
fn undo_reopens_a_finished_game() {
    let mut game = game(WIPEOUT);
    assert!(!game.plies().last().unwrap().passed(), "the end is not a pass");
    game.undo();
    assert_eq!((game.position().is_over(), game.position().turn()), (false, Color::Black));
}

#[test]
fn a_set_up_game_may_begin_with_a_pass() {
    let stuck = after(BLACK_MUST_PASS).with_turn(Color::Black);
    let mut game = Game::from(stuck);
    assert_eq!((game.initial(), game.position().turn()), (stuck, Color::White));
    game.play(square("c3")).unwrap();
    game.undo();
    assert_eq!(game.position().turn(), Color::White);
}
