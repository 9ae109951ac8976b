//! Works out every rating from the games as their players saw them, and holds the server to it.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use gusheh_rules::Color;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::{ensure_finished, rated::Career};
use crate::Client;

/// Gives the number of games.
pub(super) async fn check(client: &mut Client, careers: &[Career]) -> Result<usize> {
    let mut games = 0;
    for (Career { member, size, games: played }, replayed) in careers.iter().zip(replay(careers)) {
        for (id, _, game) in played.iter().filter(|(_, color, _)| *color == Color::Black) {
            ensure_finished(client, &format!("/api/games/{id}"), &game.transcript()).await?;
            games += 1;
        }
        let profile = client.get(&member.path()).await?.accepted()?.json();
        let stored = &profile["ratings"][size.to_string()];
        let is = |field: &str, value: f64| stored[field].as_f64().is_some_and(|it| (it - value).abs() < 1e-6);
        ensure!(
            is("rating", replayed.rating)
                && is("deviation", replayed.deviation)
                && stored["games"] == played.len(),
            "{} has {stored}, but {} games give {replayed:?}",
            member.id,
            played.len()
        );
    }
    Ok(games)
}

/// A game's turn comes when it is the next of both its players.
fn replay(careers: &[Career]) -> Vec<Glicko2Rating> {
    let mut ratings = vec![Glicko2Rating::new(); careers.len()];
    let mut next = vec![0; careers.len()];
    let (mut ready, mut waiting): (Vec<_>, _) = ((0..careers.len()).collect(), HashMap::new());
    while let Some(one) = ready.pop() {
        let Some((id, color, game)) = careers[one].games.get(next[one]) else { continue };
        let Some(other) = waiting.insert(id, one) else { continue };
        let outcome = match game.position().leader() {
            None => Outcomes::DRAW,
            Some(winner) if winner == *color => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
        };
        (ratings[one], ratings[other]) =
            glicko2(&ratings[one], &ratings[other], &outcome, &Glicko2Config::new());
        for player in [one, other] {
            next[player] += 1;
            ready.push(player);
        }
    }
    ratings
}
