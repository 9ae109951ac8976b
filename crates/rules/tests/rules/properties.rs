use std::cmp::Ordering;

use gusheh_rules::{ByColor, Position, Scoring, Symmetry};

use crate::{
    referee::{Referee, grid, set},
    samples::positions,
};

#[test]
fn moves_and_flips_are_the_referees() {
    for position in positions() {
        let referee = Referee::of(position);
        assert_eq!(position.legal_moves(), set(referee.moves()), "{position}");
        for square in grid() {
            let flips = set(referee.flips(square));
            assert_eq!(position.flips(square), flips, "{square} in {position}");
            let expected = (!flips.is_empty()).then(|| referee.play(square).text());
            assert_eq!(position.play(square).ok().map(|next| next.to_string()), expected);
            let enclosed = position.enclosed_runs(square).into_iter().flat_map(|run| run.discs);
            assert_eq!(set(enclosed.collect()), flips, "{square} in {position}");
        }
    }
}

#[test]
fn passes_and_endings_are_the_referees() {
    let (mut passes, mut early_ends) = (0, 0);
    for position in positions() {
        let referee = Referee::of(position);
        let must_pass = referee.moves().is_empty() && !referee.is_over();
        assert_eq!(position.is_over(), referee.is_over(), "{position}");
        assert_eq!(position.pass().is_ok(), must_pass, "{position}");
        let settled = if must_pass { referee.pass() } else { referee.clone() };
        assert_eq!(position.settled().to_string(), settled.text());
        passes += u32::from(must_pass);
        early_ends += u32::from(referee.is_over() && referee.count('-') > 0);
    }
    assert!(passes > 20 && early_ends > 20, "only {passes} passes and {early_ends} early ends were tried");
}

#[test]
fn scores_are_the_referees() {
    for position in positions() {
        let referee = Referee::of(position);
        let [black, white, empty] = ['X', 'O', '-'].map(|mark| referee.count(mark));
        let discs = ByColor { black, white };
        let official = match black.cmp(&white) {
            Ordering::Greater => ByColor { black: black + empty, white },
            Ordering::Less => ByColor { black, white: white + empty },
            Ordering::Equal => ByColor { black: black + empty / 2, white: white + empty / 2 },
        };
        let wiped_out = (black == 0) != (white == 0);
        assert_eq!(position.score(Scoring::Discs), discs, "{position}");
        assert_eq!(position.score(Scoring::Official), official, "{position}");
        assert_eq!(position.score(Scoring::Wipeout), if wiped_out { official } else { discs }, "{position}");
    }
}

#[test]
fn the_rules_are_the_same_in_every_image_of_the_board() {
    for position in positions() {
        for symmetry in Symmetry::ALL {
            let image = position.transformed(symmetry);
            assert_eq!(image.legal_moves(), symmetry.squares(position.legal_moves(), position.size()));
            assert_eq!(image.stable(), symmetry.squares(position.stable(), position.size()));
            assert_eq!(image.transformed(symmetry.inverse()), position);
            assert_eq!(image.canonical().0, position.canonical().0);
            assert_eq!(image.transformed(image.canonical().1), image.canonical().0);
        }
    }
}

#[test]
fn a_position_reads_back_from_its_text() {
    for position in positions() {
        assert_eq!(position.to_string().parse::<Position>(), Ok(position));
    }
}
