//! Classes: a teacher's pupils, their work and their games, and what the teacher shows them.
//!
//! A teacher is a player. A pupil is a name in the class, which a phone's token holds.

mod attending;
mod class;
mod computer;
mod grid;
mod matching;
mod pupils;
mod refusal;
mod rooms;
mod rounds;
mod stage;
mod teaching;
#[cfg(test)]
mod tests;
mod tries;
mod work;

use std::sync::Arc;

pub use self::{
    attending::Attendance,
    class::{Class, Edit},
    grid::{Grid, Marks, Missed, Mistake},
    matching::Standing,
    pupils::{Pupil, PupilId},
    refusal::{ClassRefusal, NameFault},
    rooms::{Follower, Topic},
    rounds::{Board, End, Method, Opening, Pairing, Round, Seats},
    stage::{Poll, Show, Stage},
    tries::{Cell, Delivery, Mark, Report, Tries, Try, Verdict},
    work::{Assignment, NewWork, Outline, Task, Work},
};
pub(crate) use self::{
    class::Consequences,
    refusal::ensure_room,
    rooms::{AWAY_AFTER, Rooms},
};
use crate::{Error, Online, Refusal, referee::Moment};

impl Online {
    /// Starts to listen. Whatever changes from now on wakes the follower.
    pub fn follow(&self, class: &Arc<Class>, topic: Topic) -> Follower {
        self.rooms.follow(class, topic)
    }

    async fn class(&self, id: &str) -> Result<Arc<Class>, Error> {
        let class = self.store.class(id.to_owned(), self.rooms.latest(id)).await?;
        self.rooms.remember(&class);
        Ok(class)
    }

    /// Stores a class's next version with all that follows from it, and tells those who follow `topic`.
    async fn change_class(
        self: &Arc<Self>,
        id: &str,
        topic: Topic,
        change: impl Fn(&mut Class, Moment) -> Result<Consequences, Refusal> + Send + 'static,
    ) -> Result<Arc<Class>, Error> {
        let (id, at) = (id.to_owned(), self.moment());
        self.carry_out(|online| async move {
            let (class, opened) = online.store.change_class(id, move |class| change(class, at)).await?;
            for change in opened {
                online.report(&change);
                if change.to.class.is_some_and(|class| class.level.is_some()) {
                    online.seat_computer(change.to.id);
                }
            }
            online.rooms.tell(&class.id, topic);
            Ok(Arc::new(class))
        })
        .await
    }

    /// In a task of its own, so that what follows a write is done even if the asker goes away.
    async fn carry_out<T: Send + 'static, F: Future<Output = Result<T, Error>> + Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(Arc<Self>) -> F,
    ) -> Result<T, Error> {
        self.tasks.spawn(work(self.clone())).await.map_err(|_| Error::Stopping)?
    }
}
