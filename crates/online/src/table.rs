//! The task that runs one game. It takes one thing at a time, and stores a change before anyone sees it.

use std::{sync::Arc, time::Duration};

use gusheh_rules::{ByColor, Color};
use tokio::{
    sync::{broadcast, mpsc},
    time::{Instant, timeout_at},
};

use crate::{
    Command, Error, Event, Key, News, Online, Presence, Record, Refusal, Snapshot,
    presence::Role,
    referee::Moment,
    store::{Change, Commit},
    tables::Message,
    uptime::{Hold, TICK},
};

/// A game that is not on the clock and has no visitor leaves memory after this long.
const IDLE: Duration = Duration::from_secs(30);
const RETRY_WRITE: Duration = Duration::from_secs(2);
/// The watchers who come and go within this time are one piece of news.
const CROWD_DELAY: Duration = Duration::from_secs(1);

struct Table {
    online: Arc<Online>,
    state: Snapshot,
    news: broadcast::Sender<News>,
    crowd_due: Option<Instant>,
    /// From a move that could not be stored until the next change that is.
    hold: Option<Hold>,
}

pub(crate) async fn run(online: Arc<Online>, id: String, mut inbox: mpsc::UnboundedReceiver<Message>) {
    let refusal = match online.store.game(id.clone()).await {
        Ok(record) => {
            (online.host.observe)(Event::GameLoaded);
            let serving = Box::pin(Table::new(online.clone(), record).serve(&mut inbox));
            let retired = online.closing.run_until_cancelled(serving).await;
            (online.host.observe)(Event::GameUnloaded);
            match retired {
                Some(true) => return,
                Some(false) => Refusal::NoGame.into(),
                None => Error::Stopping,
            }
        }
        Err(error) => error,
    };
    online.tables.remove(&id);
    inbox.close();
    while let Some(message) = inbox.recv().await {
        message.refuse(refusal.clone());
    }
}

impl Table {
    fn new(online: Arc<Online>, record: Record) -> Self {
        let state = Snapshot::new(record, Presence::new(online.now().uptime_ms));
        let news = broadcast::Sender::new(online.settings.watcher_queue);
        Self { online, state, news, crowd_due: None, hold: None }
    }

    /// Returns true if the table retired for want of visitors, and false if its game is no more.
    async fn serve(mut self, inbox: &mut mpsc::UnboundedReceiver<Message>) -> bool {
        loop {
            // Boxed, so that each of thousands of waiting tables keeps no room for a commit's records.
            let settled = Box::pin(self.settle()).await;
            if self.state.record.is_void {
                return false;
            }
            let wake = Instant::now() + if settled.is_ok() { self.time_to_wait() } else { RETRY_WRITE };
            match timeout_at(self.crowd_due.map_or(wake, |due| due.min(wake)), inbox.recv()).await {
                Ok(Some(message)) => Box::pin(self.receive(message)).await,
                Ok(None) => return true,
                Err(_) if self.may_rest() && self.online.tables.retire(&self.state.record.id, inbox) => {
                    return true;
                }
                Err(_) if self.crowd_due.is_some() => self.publish(true),
                Err(_) => {}
            }
        }
    }

    fn time_to_wait(&self) -> Duration {
        let at = self.moment();
        let due = self.state.record.due_in_ms(at).map_or(IDLE, Duration::from_millis);
        // An absence is counted in memory, so the game stays for as long as one takes to count.
        let absence = self.state.claim_in_ms(&self.online, at.now.uptime_ms).unwrap_or(0);
        // What is nearly due comes no nearer while the clocks stand.
        let least = if at.now.held_ms > 0 { TICK } else { Duration::ZERO };
        due.min(IDLE + Duration::from_millis(absence)).max(least)
    }

    fn may_rest(&self) -> bool {
        let absence = self.state.claim_in_ms(&self.online, self.online.now().uptime_ms);
        !self.state.record.is_on_the_clock() && absence.unwrap_or(0) == 0
    }

    async fn receive(&mut self, message: Message) {
        match message {
            Message::Look(reply) => drop(reply.send(Ok(self.state.clone()))),
            Message::Watch(reply) => drop(reply.send(Ok((self.state.clone(), self.news.subscribe())))),
            Message::Command(command, reply) => {
                let outcome = self.obey(*command).await;
                let _ = reply.send(outcome.map(|()| self.state.clone()));
            }
            Message::Enter(role) => {
                self.state.presence.enter(role);
                self.announce(role);
            }
            Message::Leave(role) => {
                self.state.presence.leave(role, self.online.now().uptime_ms);
                self.announce(role);
            }
            Message::Hold => self.hold_clocks(),
            Message::Reload => self.reload().await,
        }
    }

    async fn obey(&mut self, command: Command) -> Result<(), Error> {
        self.settle().await?;
        let (mut next, at) = (Record::clone(&self.state.record), self.moment());
        let mut seat = |key| {
            let color = self.state.record.seat_of(key).ok_or(Refusal::NotSeated)?;
            self.state.presence.see(color, at.now.uptime_ms);
            Ok::<_, Refusal>(color)
        };
        let by = match &command {
            Command::Join(guest) => next.join(guest.clone(), at).map(|()| None),
            Command::Move(key, played) => next.play(seat(key)?, *played, at).map(|()| Some(key)),
            Command::Act(key, action, takebacks) => {
                next.act(seat(key)?, *action, *takebacks, at).map(|()| Some(key))
            }
        }?;
        let stored = self.commit(next, by.cloned(), at).await;
        match (&stored, &command) {
            (Err(Error::DiskFull | Error::NotStored), Command::Move(..)) => self.hold_clocks(),
            // A rematch that one of its players cannot play is no longer on offer.
            (Err(Error::Refused(Refusal::InGame(_) | Refusal::NoPlayer(_))), _) => {
                let mut next = Record::clone(&self.state.record);
                next.offer = None;
                self.commit(next, None, at).await?;
            }
            _ => {}
        }
        stored
    }

    async fn settle(&mut self) -> Result<(), Error> {
        let at = self.moment();
        if self.state.record.due_in_ms(at) != Some(0) {
            return Ok(());
        }
        let mut next = Record::clone(&self.state.record);
        next.lapse(at);
        self.commit(next, None, at).await
    }

    async fn commit(&mut self, next: Record, by: Option<Key>, at: Moment) -> Result<(), Error> {
        let before = self.state.record.clone();
        if next == *before {
            return Ok(());
        }
        let rematch = next.next_game(at).filter(|_| before.rematch.is_none());
        let mut changes = vec![Change { from: Some(before.clone()), to: next }];
        changes.extend(rematch.map(|to| Change { from: None, to }));
        let stored = self.online.commit(Commit { changes, by, event: None }).await;
        if stored == Err(Error::Stale) {
            self.reload().await;
        }
        let next = stored?;
        self.hold = None;
        if next.moves != before.moves || next.status() != before.status() {
            // An absence counts from the start of the absent player's turn at the earliest.
            let now_ms = self.online.now().uptime_ms;
            Color::ALL.into_iter().for_each(|color| self.state.presence.see(color, now_ms));
        }
        self.show(next);
        Ok(())
    }

    async fn reload(&mut self) {
        match self.online.store.game(self.state.record.id.clone()).await {
            Ok(record) => self.show(record),
            Err(Error::Refused(_)) => Arc::make_mut(&mut self.state.record).is_void = true,
            Err(cause) => tracing::error!(%cause, "could not read a game again"),
        }
    }

    fn hold_clocks(&mut self) {
        if self.state.record.is_on_the_clock() {
            self.hold = Some(self.online.store.uptime.hold());
            self.publish(false);
        }
    }

    fn show(&mut self, record: Record) {
        self.state = Snapshot::new(record, self.state.presence);
        self.publish(false);
    }

    fn announce(&mut self, role: Role) {
        match role {
            Some(_) => self.publish(false),
            None => self.crowd_due = self.crowd_due.or(Some(Instant::now() + CROWD_DELAY)),
        }
    }

    fn publish(&mut self, is_crowd: bool) {
        self.crowd_due = None;
        self.online.rooms.tell_of(&self.state.record);
        let _ = self.news.send(News { game: self.state.clone(), is_crowd, board: Arc::default() });
    }

    fn moment(&self) -> Moment {
        let at = self.online.moment();
        Moment {
            connected: ByColor::from_fn(|color| self.state.presence.is_connected(color)),
            abandoned: self.state.claim_in_ms(&self.online, at.now.uptime_ms) == Some(0),
            ..at
        }
    }
}
