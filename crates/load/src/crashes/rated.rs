//! Players who seek, play whoever they are given over their sockets, and seek again.

use std::sync::{Arc, atomic::Ordering::Relaxed};

use anyhow::{Result, ensure};
use gusheh_rules::{Color, Game, MoveList, Position, Size, Start};
use serde_json::json;

use super::{Lost, Shared};
use crate::{
    Client, MatchedSeat, Member,
    players::{Seen, greeting, last_move, play_at_random},
};

/// A player, and the games that they saw to their end, in order.
pub(super) struct Career {
    pub member: Member,
    pub size: Size,
    pub games: Vec<(String, Color, Game)>,
}

/// A game in progress. Whatever the server has shown of it counts as acknowledged.
struct Playing {
    seat: MatchedSeat,
    shown: String,
}

pub(super) async fn keep_seeking(shared: Arc<Shared>, seed: usize) -> Result<Career> {
    let mut random = fastrand::Rng::with_seed(seed as u64);
    let member = loop {
        // A kill may cut off the reply that had the token, so each try has a name of its own.
        let (run, mut client) = shared.connect().await?;
        let name = format!("{seed}-{}", random.u32(..));
        if let Some(member) = shared.excuse(run, Member::register(&mut client, &name).await)? {
            break member;
        }
    };
    let mut career = Career { member, size: Size::ALL[seed / 2 % 2], games: Vec::new() };
    let mut playing = None;
    loop {
        let (run, mut client) = shared.connect().await?;
        let round = career.play(&mut playing, &mut client, &shared, &mut random).await;
        if shared.excuse(run, round)? == Some(false) {
            return Ok(career);
        }
    }
}

impl Career {
    /// Finishes a game, unless there is to be no more.
    async fn play(
        &mut self,
        playing: &mut Option<Playing>,
        client: &mut Client,
        shared: &Shared,
        random: &mut fastrand::Rng,
    ) -> Result<bool> {
        if playing.is_none() {
            let terms = json!({ "size": self.size, "clock": { "seconds": 3600 }, "rated": true });
            let seat = if shared.last_games.load(Relaxed) {
                self.member.game_in_progress(client).await?
            } else {
                Some(self.member.find_game(client, &terms).await?)
            };
            *playing = seat.map(|seat| Playing { seat, shown: String::new() });
        }
        let Some(Playing { seat, shown }) = playing else { return Ok(false) };
        let reply = client.get(&format!("/api/games/{}", seat.id)).await?;
        let is_kept = reply.json()["moves"].as_str().is_some_and(|stored| stored.starts_with(&*shown));
        ensure!(is_kept, Lost(format!("{shown} was shown, but the server has {}", reply.text)));

        let mut socket = client.watch(&seat.id).await?;
        socket.say(greeting(&seat.token)).await?;
        *shown = socket.until::<Seen>(|_| true).await?.moves;
        loop {
            let mut game = shown.parse::<MoveList>()?.replay(Position::start(self.size, Start::Standard))?;
            if game.position().is_over() {
                self.games.push((seat.id.clone(), seat.color, game));
                *playing = None;
                return Ok(true);
            }
            let moves = game.position().turn() == seat.color;
            if moves {
                play_at_random(&mut game, random)?;
                socket.say(last_move(&game)?.1).await?;
            }
            *shown = socket.until::<Seen>(|seen| seen.moves.len() > shown.len()).await?.moves;
            if moves {
                ensure!(shown.starts_with(&game.transcript()), Lost(format!("{shown} has another move")));
                shared.acknowledged.send_modify(|moves| *moves += 1);
            }
        }
    }
}
