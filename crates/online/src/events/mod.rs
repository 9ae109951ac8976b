//! Tournaments on the server: a director's copy that players follow, or an event whose games are played here.

mod hosted;

use std::{sync::Arc, time::Duration};

use gusheh_tournament::{Change as EventChange, Event};
use tokio::{sync::broadcast, time::timeout};
use tokio_util::sync::CancellationToken;

pub(crate) use self::hosted::score_of;
pub use self::hosted::{Board, Hosted, Play};
use crate::{
    Error, Online, Player, Refusal, Token, secret,
    store::{Change, Commit},
};

pub(crate) const LONGEST_WAIT: Duration = Duration::from_secs(20);
/// Results that come in while a change is worked out make it start again.
const ATTEMPTS: usize = 50;

/// Tells those who wait which event has changed.
pub(crate) struct Followers {
    changed: broadcast::Sender<String>,
    closing: CancellationToken,
}

impl Default for Followers {
    fn default() -> Self {
        Self { changed: broadcast::Sender::new(256), closing: CancellationToken::new() }
    }
}

impl Followers {
    pub fn tell(&self, id: &str) {
        let _ = self.changed.send(id.to_owned());
    }

    pub fn close(&self) {
        self.closing.cancel();
    }
}

impl Online {
    /// Takes an event under a secret that its director made. With the same secret it can be repeated.
    pub async fn host_event(
        self: &Arc<Self>,
        key: Token,
        event: Event,
        revision: u64,
        play: Option<Play>,
    ) -> Result<Hosted, Error> {
        let (id, play) = (key.strong()?.event_id(), play.map(Play::checked).transpose()?);
        let mut hosted = Hosted {
            id,
            version: 1,
            code: None,
            event,
            revision,
            play,
            roster: Vec::new(),
            boards: Vec::new(),
        };
        for _ in 0..ATTEMPTS {
            hosted.code = play.map(|_| secret::code((self.host.random)()));
            match self.store.add_event(hosted.clone()).await {
                Err(Error::CodeTaken) => {}
                Ok(stored) if stored.play.is_some() != play.is_some() => {
                    return Err(Refusal::OtherKindOfEvent.into());
                }
                stored => return stored,
            }
        }
        Err(Error::CodeTaken)
    }

    /// Replaces the copy of an event on real boards, unless it is older than the one that is here.
    pub async fn renew_event(
        self: &Arc<Self>,
        id: &str,
        key: &Token,
        event: Event,
        revision: u64,
    ) -> Result<(), Error> {
        directs(id, key)?;
        let renew = move |hosted: &mut Hosted| match hosted.play {
            Some(_) => Err(Refusal::OtherKindOfEvent),
            None if revision < hosted.revision => Err(Refusal::OlderCopy),
            None => {
                (hosted.event, hosted.revision) = (event.clone(), revision);
                Ok(())
            }
        };
        self.change_event(id, renew).await.map(drop)
    }

    /// Makes a director's change to an event that is played here. A new pairing's game opens with it.
    pub async fn direct_event(
        self: &Arc<Self>,
        id: &str,
        key: &Token,
        change: Option<EventChange>,
        play: Option<Play>,
    ) -> Result<Hosted, Error> {
        directs(id, key)?;
        let play = play.map(Play::checked).transpose()?;
        let gone = self.store.gone_from(id.to_owned()).await?;
        self.change_event(id, move |hosted| {
            hosted.play = Some(play.unwrap_or(hosted.play.ok_or(Refusal::OtherKindOfEvent)?));
            for player in &gone {
                hosted.leave(player)?;
                hosted.roster.retain(|(_, joined)| joined != player);
            }
            Ok(change.clone().map_or(Ok(()), |change| hosted.event.apply(change))?)
        })
        .await
    }

    pub async fn join_event(self: &Arc<Self>, id: &str, player: Player) -> Result<Hosted, Error> {
        self.change_event(id, move |hosted| hosted.join(&player)).await
    }

    pub async fn leave_event(self: &Arc<Self>, id: &str, player: Player) -> Result<Hosted, Error> {
        self.change_event(id, move |hosted| hosted.leave(&player.id)).await
    }

    /// Its games stay, as their players' own.
    pub async fn delete_event(&self, id: &str, key: &Token) -> Result<(), Error> {
        directs(id, key)?;
        self.store.delete_event(id.to_owned()).await?;
        self.followers.tell(id);
        Ok(())
    }

    pub async fn event_with_code(&self, typed: &str) -> Result<String, Error> {
        Ok(self.store.event_with_code(secret::typed_code(typed)).await?.ok_or(Refusal::NoEvent)?)
    }

    /// The event, as soon as its version is another than `seen`; `None` if that takes a while.
    pub async fn event(&self, id: &str, seen: Option<u32>) -> Result<Option<Hosted>, Error> {
        let mut changed = self.followers.changed.subscribe();
        if seen.is_some() && self.store.event_version(id.to_owned()).await? == seen {
            // One who has fallen behind looks again.
            let its_change = async { while changed.recv().await.is_ok_and(|other| other != id) {} };
            let waited = self.followers.closing.run_until_cancelled(timeout(LONGEST_WAIT, its_change)).await;
            if waited.ok_or(Error::Stopping)?.is_err() {
                return Ok(None);
            }
        }
        self.store.event(id.to_owned()).await.map(Some)
    }

    async fn change_event(
        self: &Arc<Self>,
        id: &str,
        change: impl Fn(&mut Hosted) -> Result<(), Refusal> + Send + Sync + 'static,
    ) -> Result<Hosted, Error> {
        // A task of its own, so that the games get their tables even if the asker goes away.
        let (online, id, change) = (self.clone(), id.to_owned(), Arc::new(change));
        let task = self.tasks.spawn(async move {
            for _ in 0..ATTEMPTS {
                let (before, change, at) =
                    (online.store.event(id.clone()).await?, change.clone(), online.moment());
                let mut next = before.clone();
                // Pairing a large field takes a moment.
                let worked = tokio::task::spawn_blocking(move || {
                    change(&mut next)?;
                    next.open_boards(at).map(|games| (next, games))
                });
                let (mut next, games) = worked.await.map_err(|_| Error::Stopping)??;
                if next == before {
                    return Ok(next);
                }
                next.version += 1;
                let changes = games.into_iter().map(|to| Change { from: None, to }).collect();
                match online.commit_all(Commit { changes, by: None, event: Some(next.clone()) }).await {
                    Err(Error::Stale) => {}
                    stored => return stored.map(|_| next),
                }
            }
            Err(Error::Stale)
        });
        task.await.map_err(|_| Error::Stopping)?
    }
}

fn directs(id: &str, key: &Token) -> Result<(), Refusal> {
    if key.event_id() == id { Ok(()) } else { Err(Refusal::NotDirector) }
}
