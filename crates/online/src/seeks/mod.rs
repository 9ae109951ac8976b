//! Finding an opponent. A seek that waits is in memory alone; one that is matched is stored with its game.

mod pool;

use std::{
    sync::{Arc, Mutex, MutexGuard},
    time::{Duration, Instant},
};

use gusheh_rules::{Color, Size};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use crate::{Clock, Error, Online, Player, Record, Refusal, Seat, TimeControl, secret, store::Commit};
use pool::{LEASE, Pool, Seek};

pub(crate) const PAIR_EVERY: Duration = Duration::from_millis(500);
const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// Time for an owner whose waiting request was cut off to ask again.
const CUT_OFF: Duration = Duration::from_secs(2);

/// Only equal terms meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Terms {
    pub size: Size,
    pub clock: TimeControl,
    pub rated: bool,
}

/// A player's latest matched game.
#[derive(Clone, Debug)]
pub struct Match {
    pub seek: String,
    pub game: String,
    pub color: Color,
    pub is_playing: bool,
}

/// A seek as its owner sees it.
pub struct Sought {
    pub id: String,
    pub found: Option<Match>,
}

#[derive(Default)]
pub(crate) struct Seeks {
    pool: Mutex<Pool>,
    closing: CancellationToken,
}

impl Seeks {
    pub fn close(&self) {
        self.closing.cancel();
    }

    fn lock(&self) -> MutexGuard<'_, Pool> {
        self.pool.lock().expect("nothing panics under this lock")
    }

    /// Renews a seek, and tells whether it still waits. One that is being matched is always waited for.
    async fn attend(&self, player: &str, id: &str, waits: bool) -> bool {
        let found = self.lock().find(player, id).map(|seek| {
            seek.waiters += 1;
            (seek.ended.clone(), seek.is_paired)
        });
        let Some((ended, is_paired)) = found else { return false };
        let mut waiter = Waiter { seeks: self, player, id, lease: CUT_OFF };
        if waits || is_paired {
            self.closing.run_until_cancelled(timeout(LONGEST_WAIT, ended.cancelled())).await;
        }
        waiter.lease = LEASE;
        !ended.is_cancelled()
    }
}

struct Waiter<'a> {
    seeks: &'a Seeks,
    player: &'a str,
    id: &'a str,
    lease: Duration,
}

impl Drop for Waiter<'_> {
    fn drop(&mut self) {
        if let Some(seek) = self.seeks.lock().find(self.player, self.id) {
            (seek.waiters, seek.ends) = (seek.waiters - 1, Instant::now() + self.lease);
        }
    }
}

impl Online {
    /// Can be repeated. A player who is in a matched game is given that game.
    pub async fn seek(self: &Arc<Self>, player: &Player, terms: Terms) -> Result<Sought, Error> {
        Clock::new(terms.clock)?;
        let rating = self.store.rating(player.id.clone(), terms.size).await?;
        if let Some(found) =
            self.store.latest_match(player.id.clone()).await?.filter(|found| found.is_playing)
        {
            return Ok(Sought { id: found.seek.clone(), found: Some(found) });
        }
        let seek =
            Seek::new(secret::id((self.host.random)()), player.id.clone(), terms, rating, Instant::now());
        let id = self.seeks.lock().enter(seek);
        self.pair_up();
        self.sought(player, id, false).await
    }

    /// Keeps a seek alive. If it `waits`, the answer comes with the game, or after a while without one.
    pub async fn sought(&self, player: &Player, id: String, waits: bool) -> Result<Sought, Error> {
        if self.seeks.attend(&player.id, &id, waits).await {
            return Ok(Sought { id, found: None });
        }
        let found = self.store.latest_match(player.id.clone()).await?.filter(|found| found.seek == id);
        Ok(Sought { id, found: Some(found.ok_or(Refusal::NoSeek)?) })
    }

    /// Ends a seek, unless it has found its game.
    pub async fn end_seek(&self, player: &Player, id: String) -> Result<Sought, Error> {
        {
            let mut pool = self.seeks.lock();
            if pool.find(&player.id, &id).is_some_and(|seek| !seek.is_paired) {
                pool.remove(&player.id);
                return Ok(Sought { id, found: None });
            }
        }
        self.sought(player, id, false).await
    }

    pub(crate) fn pair_up(self: &Arc<Self>) {
        if !self.seeks.closing.is_cancelled() {
            for pair in self.seeks.lock().pair(Instant::now()) {
                self.tasks.spawn(self.clone().open_match(pair));
            }
        }
    }

    async fn open_match(self: Arc<Self>, pair: [Seek; 2]) {
        let seats = pair.each_ref().map(|seek| Seat::of_player(seek.player.clone(), seek.id.clone()));
        let stored = async {
            self.commit(Commit::opening(Record::of_match(pair[0].terms, seats, self.moment())?)).await
        };
        let stored = stored.await;
        let mut pool = self.seeks.lock();
        for Seek { player, id, .. } in &pair {
            // One whose opponent has gone, or whose game was not stored, waits on.
            let is_over = match &stored {
                Ok(_) => true,
                Err(Error::Refused(Refusal::InGame(who) | Refusal::NoPlayer(who))) => who == player,
                Err(_) => false,
            };
            match pool.find(player, id) {
                Some(seek) if !is_over => seek.is_paired = false,
                _ => pool.remove(player),
            }
        }
    }
}
