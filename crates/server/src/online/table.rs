//! The task that runs one game. It takes one thing at a time, and stores a change before anyone sees it.

use std::{sync::Arc, time::Duration};

use gusheh_api::online::OnlineStatus;
use gusheh_rules::Color;
use tokio::sync::{broadcast, mpsc};

use super::{
    Online,
    presence::Presence,
    referee::{Moment, Record, Refusal},
    snapshot::Snapshot,
    tables::{Command, Message},
    time::millis,
};
use crate::error::ApiError;

/// A game with no running clock and no visitor leaves memory after this long.
const IDLE: Duration = Duration::from_secs(30);
const RETRY_WRITE: Duration = Duration::from_secs(2);
/// Time for the player on the clock to find a restarted server.
const RESTART_GRACE_MS: u64 = 3_000;
/// Time for a player whose move could not be stored to send it again.
const REFUSED_GRACE_MS: u64 = 60_000;

struct Table {
    online: Arc<Online>,
    state: Snapshot,
    changes: broadcast::Sender<Snapshot>,
}

pub(super) async fn run(online: Arc<Online>, id: String, mut inbox: mpsc::UnboundedReceiver<Message>) {
    let refusal = match online.store.load(id.clone()).await {
        Ok(Some(record)) => {
            online.metrics.loaded_games.inc();
            let serving = Table::new(online.clone(), record).serve(&mut inbox);
            let retired = online.closing.run_until_cancelled(serving).await;
            online.metrics.loaded_games.dec();
            match retired {
                Some(true) => return,
                Some(false) => Refusal::NoGame.into(),
                None => ApiError::stopping(),
            }
        }
        Ok(None) => Refusal::NoGame.into(),
        Err(error) => error,
    };
    online.tables.remove(&id);
    inbox.close();
    while let Some(message) = inbox.recv().await {
        message.refuse(refusal.clone());
    }
}

impl Table {
    fn new(online: Arc<Online>, mut record: Record) -> Self {
        let now_ms = online.now().uptime_ms;
        if let Some(clock) = &mut record.clock {
            clock.excuse(now_ms, RESTART_GRACE_MS);
        }
        let position = record.game().position();
        let state = Snapshot { record: Arc::new(record), position, presence: Presence::new(now_ms) };
        Self { changes: broadcast::Sender::new(online.limits.socket_queue.get()), state, online }
    }

    /// Returns true if the table retired for want of visitors, and false if its game is no more.
    async fn serve(mut self, inbox: &mut mpsc::UnboundedReceiver<Message>) -> bool {
        loop {
            let settled = self.settle().await;
            let record = &self.state.record;
            if record.status() == OnlineStatus::Withdrawn {
                return false;
            }
            let due = record.due_in_ms(self.moment()).map_or(IDLE, Duration::from_millis);
            // An absence is counted in memory, so the game stays for as long as one takes to count.
            let idle =
                IDLE + self.state.claim_in_ms(&self.online).map_or(Duration::ZERO, Duration::from_millis);
            let wait = if settled.is_ok() { due.min(idle) } else { RETRY_WRITE };
            match tokio::time::timeout(wait, inbox.recv()).await {
                Ok(Some(message)) => self.receive(message).await,
                Ok(None) => return true,
                Err(_) if self.may_rest() && self.online.tables.retire(&record.id, inbox) => return true,
                Err(_) => {}
            }
        }
    }

    fn may_rest(&self) -> bool {
        self.state.record.running().is_none() && self.state.claim_in_ms(&self.online).unwrap_or(0) == 0
    }

    async fn receive(&mut self, message: Message) {
        match message {
            Message::Look(reply) => drop(reply.send(Ok(self.state.clone()))),
            Message::Watch(reply) => drop(reply.send(Ok((self.state.clone(), self.changes.subscribe())))),
            Message::Command(command, reply) => {
                let outcome = self.obey(*command).await;
                let _ = reply.send(outcome.map(|()| self.state.clone()));
            }
            Message::Enter(role) => {
                self.state.presence.enter(role);
                self.publish();
            }
            Message::Leave(role) => {
                self.state.presence.leave(role, self.online.now().uptime_ms);
                self.publish();
            }
        }
    }

    async fn obey(&mut self, command: Command) -> Result<(), ApiError> {
        self.settle().await?;
        let (mut next, at) = (Record::clone(&self.state.record), self.moment());
        let mut seat = |token| {
            let color = self.state.record.seat_of(token).ok_or(Refusal::NotSeated)?;
            self.state.presence.see(color, at.now.uptime_ms);
            Ok::<_, Refusal>(color)
        };
        match &command {
            Command::Join(guest) => next.join(guest.clone())?,
            Command::Move(token, played) => next.play(seat(token)?, *played, at)?,
            Command::Act(token, action, takebacks) => next.act(seat(token)?, *action, *takebacks, at)?,
        }
        let stored = self.commit(next).await;
        if stored.is_err()
            && matches!(command, Command::Move(..))
            && let Some(clock) = &mut Arc::make_mut(&mut self.state.record).clock
        {
            clock.excuse(at.now.uptime_ms, REFUSED_GRACE_MS);
        }
        stored
    }

    async fn settle(&mut self) -> Result<(), ApiError> {
        let at = self.moment();
        if self.state.record.due_in_ms(at) != Some(0) {
            return Ok(());
        }
        let mut next = Record::clone(&self.state.record);
        next.lapse(at);
        self.commit(next).await
    }

    async fn commit(&mut self, mut next: Record) -> Result<(), ApiError> {
        let before = self.state.record.clone();
        if next == *before {
            return Ok(());
        }
        next.version += 1;
        let rematch = next.next_game(self.online.now()).filter(|_| before.rematch.is_none());
        let next = Arc::new(next);
        self.online.store.save([next.clone()].into_iter().chain(rematch.map(Arc::new)).collect()).await?;
        self.online.report(&before, &next);
        if next.moves != before.moves || next.status() != before.status() {
            // An absence counts from the start of the absent player's turn at the earliest.
            for color in Color::ALL {
                self.state.presence.see(color, self.online.now().uptime_ms);
            }
        }
        self.state.position = next.game().position();
        self.state.record = next;
        self.publish();
        Ok(())
    }

    fn publish(&self) {
        let _ = self.changes.send(self.state.clone());
    }

    fn moment(&self) -> Moment {
        Moment {
            now: self.online.now(),
            lag_ms: millis(self.online.limits.lag_allowance),
            abandoned: self.state.claim_in_ms(&self.online) == Some(0),
        }
    }
}
