use std::{env, path::PathBuf, sync::LazyLock};

use gusheh_coach::{Effort, Judgement, Kind, Reason};
use gusheh_rules::{Game, Position, Size};
use serde_json::{Value, json};

use super::{Tally, check::check, tally::claims};
use crate::coach::{
    Coach,
    games::{self, ALL_YEARS},
};

/// Shallow, because a claim must hold whatever the lines are worth.
fn review(games: impl FnOnce(&mut Coach) -> Vec<Game>) -> Vec<(Position, Judgement)> {
    let mut effort = Effort::review();
    (effort.depth, effort.exact_from) = (8, 14);
    let mut coach = Coach::new(effort, None).unwrap();
    games(&mut coach).iter().flat_map(|game| coach.review(game)).collect()
}

static LOW_LEVELS: LazyLock<Vec<(Position, Judgement)>> = LazyLock::new(|| {
    review(|coach| {
        Size::ALL
            .into_iter()
            .flat_map(|size| games::self_play(&mut coach.engine, size, 1..=6, 8, 7))
            .collect()
    })
});

fn tally(judged: &[(Position, Judgement)]) -> Tally {
    let mut tally = Tally::default();
    for (position, judgement) in judged {
        tally.add(position, judgement);
    }
    assert!(tally.false_claims.is_empty(), "{tally}");
    tally
}

#[test]
fn claims_hold_in_games_between_low_levels() {
    let tally = tally(&LOW_LEVELS);
    assert!(tally.claims.len() >= 55, "too few kinds were tried:\n{tally}");
}

#[test]
#[ignore = "needs GUSHEH_DATA_SETS"]
fn claims_hold_in_tournament_games() {
    let folder = PathBuf::from(env::var_os("GUSHEH_DATA_SETS").expect("GUSHEH_DATA_SETS names no folder"))
        .join("wthor");
    let tally = tally(&review(|_| games::tournament(&folder, ALL_YEARS, 6, 7).unwrap()));
    assert!(tally.claims.len() >= 15, "too few kinds were tried:\n{tally}");
}

#[test]
fn the_checker_rejects_a_claim_that_is_changed() {
    let swap = |reason: &mut Value, a: &str, b: &str| {
        (reason[a], reason[b]) = (reason[b].clone(), reason[a].clone())
    };
    for (position, judgement) in LOW_LEVELS.iter() {
        let is_claim = |reason: &Reason| ![Kind::Unclear, Kind::OnlyMove].contains(&reason.kind);
        for reason in claims(position, judgement).into_iter().filter(is_claim) {
            let board = position.to_string();

            // What sets one move apart cannot be true of the other.
            let mut reversed = json!(reason);
            swap(&mut reversed, "move", "other");
            swap(&mut reversed, "line", "contrast");
            swap(&mut reversed, "count", "contrastCount");
            reversed["flips"] = json!(position.flips(reason.other).count());
            assert!(check(&board, reversed.clone()).is_err(), "{board} {reversed}");

            if let Some(count) = reason.count.filter(|&count| count > 0) {
                let mut miscounted = json!(reason);
                miscounted["count"] = json!(count - 1);
                assert!(check(&board, miscounted.clone()).is_err(), "{board} {miscounted}");
            }
        }
    }
}
