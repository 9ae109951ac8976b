//! Anonymous games, with their moves over HTTP.

use std::sync::{Arc, atomic::Ordering::Relaxed};

use anyhow::{Result, bail};
use gusheh_rules::{Color, Game};

use super::{Lost, Shared};
use crate::{
    Client, Players,
    players::{Seen, play_at_random, timed},
};

/// A game as its players know it.
struct Table {
    players: Players,
    game: Game,
    /// Whether the last move of `game` is still to be acknowledged.
    pending: bool,
}

/// Plays one game after another, and gives the path and moves of each.
pub(super) async fn keep_playing(shared: Arc<Shared>, seed: usize) -> Result<Vec<(String, String)>> {
    let mut random = fastrand::Rng::with_seed(seed as u64);
    let (mut table, mut finished) = (None, Vec::new());
    while table.is_some() || !shared.last_games.load(Relaxed) {
        let (run, mut client) = shared.connect().await?;
        if shared.excuse(run, finish(&mut table, &mut client, &shared, &mut random).await)?.is_some() {
            finished.extend(table.take().map(|table| (table.players.path(), table.game.transcript())));
        }
    }
    Ok(finished)
}

async fn finish(
    table: &mut Option<Table>,
    client: &mut Client,
    shared: &Shared,
    random: &mut fastrand::Rng,
) -> Result<()> {
    let Table { players, game, pending } = match table {
        Some(table) => table,
        None => table.insert(Table {
            players: Players::seat(client, timed()).await?,
            game: Game::default(),
            pending: false,
        }),
    };
    let reply = client.get(&players.path()).await?;
    let stored = reply.json()["moves"].as_str().map(str::to_owned).ok_or(Lost(reply.text))?;
    if check(&game.transcript(), *pending, &stored)? {
        shared.caught_in_flight.fetch_add(1, Relaxed);
    }
    let mut socket = players.connect(client, Color::White).await?;
    while *pending || !game.position().is_over() {
        if !*pending {
            play_at_random(game, random)?;
            *pending = true;
        }
        players.send(client, game).await?.accepted()?;
        *pending = false;
        shared.acknowledged.send_modify(|moves| *moves += 1);
        let moves = game.transcript();
        socket.until::<Seen>(|seen| seen.moves == moves).await?;
    }
    Ok(())
}

/// Holds the stored moves to those that were sent, and tells whether a pending one is among them.
fn check(sent: &str, pending: bool, stored: &str) -> Result<bool> {
    if stored != sent && !(pending && stored == &sent[..sent.len() - 2]) {
        bail!(Lost(format!("sent {sent}, but the server has {stored}")));
    }
    Ok(pending && stored == sent)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_unacknowledged_move_may_be_missing() {
        assert!(!check("f5d6", false, "f5d6").unwrap());
        assert!(!check("f5d6", true, "f5").unwrap());
        assert!(check("f5d6", true, "f5d6").unwrap());
        for (pending, stored) in [(false, "f5"), (true, ""), (true, "f5f6"), (false, "f5d6c3")] {
            assert!(check("f5d6", pending, stored).unwrap_err().is::<Lost>());
        }
    }
}
