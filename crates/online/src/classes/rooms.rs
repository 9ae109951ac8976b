//! What is known of a class only while it is in use: who is here, and who waits for a change.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use tokio::{
    sync::broadcast,
    time::{Instant, timeout_at},
};
use tokio_util::sync::CancellationToken;

use super::{Class, PupilId};
use crate::{Error, Record, Status, events::LONGEST_WAIT};

/// A page that follows a class asks three times as often.
pub(crate) const AWAY_AFTER: Duration = Duration::from_secs(60);

/// What has changed, or what a page shows besides the class as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Class,
    /// Every pupil's tries, vote and presence.
    Pupils,
    Pupil(PupilId),
    Boards,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Visitor {
    Pupil(PupilId),
    Presenter,
}

struct Room {
    /// The class as last read, which saves reading it for each who follows.
    latest: Arc<Class>,
    changed: broadcast::Sender<Topic>,
    seen: HashMap<Visitor, Instant>,
}

#[derive(Default)]
pub(crate) struct Rooms {
    by_class: Mutex<HashMap<String, Room>>,
    closing: CancellationToken,
}

/// Waits for changes to a class, for one request's time.
pub struct Follower {
    topic: Topic,
    changed: broadcast::Receiver<Topic>,
    until: Instant,
    closing: CancellationToken,
}

impl Rooms {
    pub(super) fn latest(&self, id: &str) -> Option<Arc<Class>> {
        self.lock().get(id).map(|room| room.latest.clone())
    }

    pub(super) fn remember(&self, class: &Arc<Class>) {
        self.in_room(class, |room| room.latest = class.clone());
    }

    pub(super) fn follow(&self, class: &Arc<Class>, topic: Topic) -> Follower {
        let changed = self.in_room(class, |room| room.changed.subscribe());
        Follower { topic, changed, until: Instant::now() + LONGEST_WAIT, closing: self.closing.clone() }
    }

    pub(super) fn tell(&self, id: &str, topic: Topic) {
        if let Some(room) = self.lock().get(id) {
            let _ = room.changed.send(topic);
        }
    }

    /// Tells a game's class, if it has one, of a change at its table.
    pub fn tell_of(&self, game: &Record) {
        if let Some(class) = &game.class {
            self.tell(&class.id, if game.status() == Status::Playing { Topic::Boards } else { Topic::Class });
        }
    }

    pub(super) fn see(&self, class: &Arc<Class>, visitor: Visitor) {
        let before = self.in_room(class, |room| room.seen.insert(visitor, Instant::now()));
        if !before.is_some_and(is_recent) {
            self.tell(
                &class.id,
                if let Visitor::Pupil(id) = visitor { Topic::Pupil(id) } else { Topic::Class },
            );
        }
    }

    pub(super) fn is_here(&self, id: &str, visitor: Visitor) -> bool {
        self.lock().get(id).and_then(|room| room.seen.get(&visitor).copied()).is_some_and(is_recent)
    }

    /// Forgets the rooms that nobody is in.
    pub fn sweep(&self) {
        self.lock().retain(|_, room| {
            room.changed.receiver_count() > 0 || room.seen.values().copied().any(is_recent)
        });
    }

    pub fn close(&self) {
        self.closing.cancel();
    }

    fn in_room<T>(&self, class: &Arc<Class>, visit: impl FnOnce(&mut Room) -> T) -> T {
        let new =
            || Room { latest: class.clone(), changed: broadcast::Sender::new(64), seen: HashMap::new() };
        visit(self.lock().entry(class.id.clone()).or_insert_with(new))
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Room>> {
        self.by_class.lock().expect("nothing panics under this lock")
    }
}

impl Follower {
    /// Whether something that concerns it may have changed before its time was up.
    pub async fn changed(&mut self) -> Result<bool, Error> {
        let Self { topic, changed, until, closing } = self;
        let concerns = |news| {
            news == Topic::Class
                || news == *topic
                || matches!((*topic, news), (Topic::Pupils, Topic::Pupil(_)))
        };
        // One who has fallen behind looks again.
        let news = async { while changed.recv().await.is_ok_and(|news| !concerns(news)) {} };
        let waited = closing.run_until_cancelled(timeout_at(*until, news)).await.ok_or(Error::Stopping)?;
        // The next look takes in all that is waiting.
        *changed = changed.resubscribe();
        Ok(waited.is_ok() && Instant::now() < *until)
    }
}

fn is_recent(seen: Instant) -> bool {
    seen.elapsed() < AWAY_AFTER
}
