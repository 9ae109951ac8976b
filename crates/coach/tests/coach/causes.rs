//! Positions in which a true thing is easily mistaken for the cause. The expected reasons are model-labelled.

use gusheh_coach::{Effort, Grade, Judgement, Kind, Theme, judge};
use gusheh_engine::{Config, Engine, Weights, system_clock};
use gusheh_rules::{Bitboard, Game, Square};

use crate::square;

fn judged(board: &str, played: &str) -> Judgement {
    let engine = &mut Engine::new(Config { hash_mb: 1, ..Config::new(Weights::embedded(), system_clock) });
    judge(engine, &board.parse().unwrap(), square(played), &Effort::review()).unwrap()
}

fn first(judgement: &Judgement) -> (Kind, Option<Square>) {
    (judgement.reasons[0].kind, judgement.reasons[0].square)
}

fn has(judgement: &Judgement, themes: &[Theme]) -> bool {
    judgement.reasons.iter().any(|reason| themes.contains(&reason.theme))
}

#[test]
fn the_order_in_a_region_is_named_and_not_a_corner_that_does_not_matter() {
    let judged = judged("XXXXXX--XXXXXXX-XXOOOXOOXOXOXOOOOOXXOOOOOOXOXOOO--OXOO--XXXXXOX- X", "g7");
    let reason = &judged.reasons[0];
    assert_eq!((reason.kind, format!("{:?}", reason.squares).as_str()), (Kind::WrongOrder, "{g7, h7, h8}"));
    assert!(!has(&judged, &[Theme::Corner]));
}

#[test]
fn a_way_into_a_square_is_named_and_not_three_stable_discs() {
    let judged = judged("OX-O---X-OXOOOOXOXOXXXXX-XOXXOXX-XXXXXXXOXOOOOXXOOXXOXOOOOOOOOOO O", "a4");
    let (kind, opened) = first(&judged);
    assert!(
        [Kind::GivesAccess, Kind::PoisonedFlip].contains(&kind) && opened == Some(square("a5")),
        "{judged:?}"
    );
    assert!(!has(&judged, &[Theme::Stability]));
}

#[test]
fn a_broken_wall_is_named_with_the_squares_that_it_opens() {
    let judged = judged("OO-X-O---OOOOO--OXXO-O--OXOXXO--OOXXOOOOOOOO-OO---O--OX--------X X", "g4");
    let opened: Bitboard = ["g2", "g3", "h3", "h4", "h6"].map(square).into_iter().collect();
    assert_eq!((judged.reasons[0].kind, judged.reasons[0].squares), (Kind::BreaksWall, opened));
}

#[test]
fn stable_discs_that_the_best_line_gives_too_are_not_blamed() {
    let judged = judged("OO-X-O---OOX-O--O-OX-O--OOXXXO--OXXXOOOO-XXO-OO---O--OX--------X O", "a6");
    assert!(judged.grade >= Grade::Inaccuracy && !has(&judged, &[Theme::Stability]), "{judged:?}");
}

#[test]
fn a_quiet_move_that_was_missed_is_named() {
    let position = "f5f4e3d6c4f3f6e6c5g4d7f7".parse::<Game>().unwrap().position();
    let judged = judged(&position.to_string(), "g8");
    assert_eq!((judged.reasons[0].kind, judged.best), (Kind::MissesQuiet, square("e7")));
}

#[test]
fn a_missed_move_that_is_quiet_and_poisons_the_reply_is_named_for_one_of_the_two() {
    let judged = judged("---O------XO-----XXXX---XXOXX-----XXOXO--OOX--X---OOX----O-X-X-- O", "e2");
    assert!([Kind::MissesQuiet, Kind::ReplyIsUnpoisoned].contains(&first(&judged).0), "{judged:?}");
    assert_eq!(judged.best, square("e6"));
}

#[test]
fn a_spare_move_and_an_odd_region_are_named_and_not_a_corner_that_can_be_taken_now() {
    let judged = judged("--OOOOO--XXOOO-XXXXOOOOXXXXXOOOXXOXOOOOXXXOOOXXXXXXXXX--OXX-XXO- O", "d8");
    assert!([Kind::SpendsSpareMove, Kind::MissesOddRegion].contains(&first(&judged).0), "{judged:?}");
    assert!(judged.best == square("g7") && !has(&judged, &[Theme::Corner]));
}

#[test]
fn eleven_moves_are_not_short_of_choice() {
    let judged = judged("---------------O--XXXXOO--OXOOX---OOXXX---OOOXXO----OX---------- O", "h7");
    assert!(
        judged.grade >= Grade::Inaccuracy && !has(&judged, &[Theme::Mobility, Theme::Greed]),
        "{judged:?}"
    );
}

#[test]
fn the_first_moves_of_the_usual_openings_are_not_praised() {
    for ply in
        ["f5d6c3d3c4", "f5f6e6"].iter().flat_map(|moves| moves.parse::<Game>().unwrap().plies().to_vec())
    {
        assert_eq!(judged(&ply.before().to_string(), &ply.square().to_string()).reasons, []);
    }
}

#[test]
fn a_move_that_keeps_a_forced_wipeout_is_proven_best() {
    let judged = judged("-O------X-O-----XXXOOOO-XXXXO---XXXXX---XXXXXX--XXXXXXXXXXXXXX-- X", "e2");
    assert_eq!((judged.grade, judged.score, judged.exact), (Grade::Best, 64.0, true));
}
