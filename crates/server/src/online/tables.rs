//! The games that are in memory, and how the rest of the server talks to them.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
};

use gusheh_api::online::{OnlineAction, OnlineMove};
use tokio::sync::{broadcast, mpsc, oneshot};

use super::{
    Online,
    presence::Role,
    referee::{Refusal, Seat},
    secret::TokenHash,
    snapshot::Snapshot,
    table,
};
use crate::error::ApiError;

type Reply<T> = oneshot::Sender<Result<T, ApiError>>;
/// A game, and then its changes.
pub(super) type Feed = (Snapshot, broadcast::Receiver<Snapshot>);

pub(super) enum Command {
    Join(Seat),
    Move(TokenHash, OnlineMove),
    /// With the count of take-backs that the sender has seen.
    Act(TokenHash, OnlineAction, Option<u32>),
}

pub(super) enum Message {
    Look(Reply<Snapshot>),
    Watch(Reply<Feed>),
    Command(Box<Command>, Reply<Snapshot>),
    Enter(Role),
    Leave(Role),
}

impl Message {
    pub fn refuse(self, error: ApiError) {
        match self {
            Self::Look(reply) | Self::Command(_, reply) => drop(reply.send(Err(error))),
            Self::Watch(reply) => drop(reply.send(Err(error))),
            Self::Enter(_) | Self::Leave(_) => {}
        }
    }
}

#[derive(Default)]
pub(super) struct Tables(Mutex<HashMap<String, Handle>>);

impl Tables {
    /// The game's table, which is set up if the game is not in memory.
    pub fn open(online: &Arc<Online>, id: &str) -> Handle {
        let mut tables = online.tables.lock();
        if let Some(handle) = tables.get(id) {
            return handle.clone();
        }
        let (sender, inbox) = mpsc::unbounded_channel();
        tables.insert(id.to_owned(), Handle(sender.clone()));
        online.tasks.spawn(table::run(online.clone(), id.to_owned(), inbox));
        Handle(sender)
    }

    /// Removes a table that nobody holds. Handles are only made under the lock, so none can appear
    /// meanwhile, and a game never has two tables.
    pub fn retire(&self, id: &str, inbox: &mpsc::UnboundedReceiver<Message>) -> bool {
        let mut tables = self.lock();
        inbox.sender_strong_count() == 1 && inbox.is_empty() && tables.remove(id).is_some()
    }

    pub fn remove(&self, id: &str) {
        self.lock().remove(id);
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Handle>> {
        self.0.lock().expect("nothing panics under this lock")
    }
}

/// Keeps a game in memory, and carries messages to it.
#[derive(Clone)]
pub(super) struct Handle(mpsc::UnboundedSender<Message>);

impl Handle {
    pub async fn look(&self) -> Result<Snapshot, ApiError> {
        self.ask(Message::Look).await
    }

    pub async fn watch(&self) -> Result<Feed, ApiError> {
        self.ask(Message::Watch).await
    }

    /// A command that has been sent is carried out even if its sender goes away.
    pub async fn send(&self, command: Command) -> Result<Snapshot, ApiError> {
        self.ask(|reply| Message::Command(Box::new(command), reply)).await
    }

    /// Counts a visitor as present until the visit is dropped.
    pub fn visit(&self, role: Role) -> Visit {
        let _ = self.0.send(Message::Enter(role));
        Visit { table: self.clone(), role }
    }

    async fn ask<T>(&self, message: impl FnOnce(Reply<T>) -> Message) -> Result<T, ApiError> {
        let (reply, answer) = oneshot::channel();
        self.0.send(message(reply)).map_err(|_| Refusal::NoGame)?;
        answer.await.map_err(|_| ApiError::stopping())?
    }
}

pub(super) struct Visit {
    table: Handle,
    pub role: Role,
}

impl Drop for Visit {
    fn drop(&mut self) {
        let _ = self.table.0.send(Message::Leave(self.role));
    }
}
