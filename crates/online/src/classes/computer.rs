//! The odd pupil's opponent. It plays on the server, so its game is on the wall and outlasts the pupil's phone.

use std::{
    sync::{Arc, LazyLock},
    time::Duration,
};

use gusheh_engine::{Config, Engine, Level, Query, Weights};
use gusheh_rules::{Color, Position, Square};
use tokio::{sync::Mutex, time::sleep};

use crate::{Action, Command, Error, Key, Move, Offer, Online, Refusal, Status};

/// Lets a child see their own move before it is answered.
const PAUSE: Duration = Duration::from_millis(600);
const RETRY: Duration = Duration::from_secs(2);

/// One engine for all such games. Its levels have no time limit, so it needs no clock.
static ENGINE: LazyLock<Mutex<Engine>> = LazyLock::new(|| {
    Engine::new(Config { hash_mb: 1, ..Config::new(Weights::light(), || Duration::ZERO) }).into()
});

impl Online {
    /// Has the computer play its side of this game, if it has one, to the end.
    pub(crate) fn seat_computer(self: &Arc<Self>, game: String) {
        let online = self.clone();
        self.tasks.spawn(self.closing.clone().run_until_cancelled_owned(async move {
            loop {
                match online.computers_step(&game).await {
                    Ok(false) | Err(Error::Refused(Refusal::NoGame)) => return,
                    Ok(true) => {}
                    Err(_) => sleep(RETRY).await,
                }
            }
        }));
    }

    /// Moves, declines an offer or waits, and tells whether there may be more to do.
    async fn computers_step(self: &Arc<Self>, game: &str) -> Result<bool, Error> {
        let table = self.table(game);
        let (seen, mut news) = table.watch().await?;
        let record = &seen.record;
        let Some(class) = record.class.as_ref().filter(|_| record.status() == Status::Playing) else {
            return Ok(false);
        };
        let color = Color::ALL.into_iter().find(|&color| class.seats[color].is_none());
        let Some((color, level)) = color.zip(class.level.and_then(Level::new)) else { return Ok(false) };
        if let Some(Offer { kind, .. }) = record.offer {
            table.send(Command::Act(Key::of_server(color), Action::Decline { kind }, None)).await?;
        } else if seen.position.turn() == color {
            sleep(PAUSE).await;
            let square =
                choose(seen.position, level, (self.host.random)() as u64).await.ok_or(Error::Stopping)?;
            let played = Move { number: record.moves.len() / 2 + 1, square, takebacks: None };
            table.send(Command::Move(Key::of_server(color), played)).await?;
        } else {
            let _ = news.recv().await;
        }
        Ok(true)
    }
}

async fn choose(position: Position, level: Level, seed: u64) -> Option<Square> {
    let search = move || ENGINE.blocking_lock().choose(&position, level, seed, &Query::default());
    tokio::task::spawn_blocking(search).await.ok()?
}
