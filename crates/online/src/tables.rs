//! The games that are in memory, and how to talk to them.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, OnceLock},
};

use tokio::sync::{broadcast, mpsc, oneshot};

use crate::{Action, Error, Key, Move, Online, Refusal, Seat, Snapshot, presence::Role, table};

type Reply<T> = oneshot::Sender<Result<T, Error>>;
/// A game, and then its changes.
pub type Feed = (Snapshot, broadcast::Receiver<News>);

#[derive(Clone)]
pub struct News {
    pub game: Snapshot,
    /// Only the number of watchers has changed, which is not worth a message to each of them.
    pub is_crowd: bool,
    /// For the host's description of the board, so that it is made once for all who get this news.
    pub board: Arc<OnceLock<String>>,
}

pub enum Command {
    Join(Seat),
    Move(Key, Move),
    /// With the count of take-backs that the sender has seen.
    Act(Key, Action, Option<u32>),
}

pub(crate) enum Message {
    Look(Reply<Snapshot>),
    Watch(Reply<Feed>),
    Command(Box<Command>, Reply<Snapshot>),
    Enter(Role),
    Leave(Role),
    Hold,
    Reload,
}

impl Message {
    pub fn refuse(self, error: Error) {
        match self {
            Self::Look(reply) | Self::Command(_, reply) => drop(reply.send(Err(error))),
            Self::Watch(reply) => drop(reply.send(Err(error))),
            Self::Enter(_) | Self::Leave(_) | Self::Hold | Self::Reload => {}
        }
    }
}

#[derive(Default)]
pub(crate) struct Tables(Mutex<HashMap<String, Handle>>);

impl Tables {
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

    pub fn find(&self, id: &str) -> Option<Handle> {
        self.lock().get(id).cloned()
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
pub struct Handle(mpsc::UnboundedSender<Message>);

impl Handle {
    pub async fn look(&self) -> Result<Snapshot, Error> {
        self.ask(Message::Look).await
    }

    pub async fn watch(&self) -> Result<Feed, Error> {
        self.ask(Message::Watch).await
    }

    /// A command that has been sent is carried out even if its sender goes away.
    pub async fn send(&self, command: Command) -> Result<Snapshot, Error> {
        self.ask(|reply| Message::Command(Box::new(command), reply)).await
    }

    /// Counts a visitor as present until the visit is dropped.
    pub fn visit(&self, role: Role) -> Visit {
        let _ = self.0.send(Message::Enter(role));
        Visit { table: self.clone(), role }
    }

    /// Holds the clocks as if a move of this game had just been refused.
    pub(crate) fn hold(&self) {
        let _ = self.0.send(Message::Hold);
    }

    /// Has the table read its game again, with its players' present names.
    pub(crate) fn reload(&self) {
        let _ = self.0.send(Message::Reload);
    }

    async fn ask<T>(&self, message: impl FnOnce(Reply<T>) -> Message) -> Result<T, Error> {
        let (reply, answer) = oneshot::channel();
        self.0.send(message(reply)).map_err(|_| Refusal::NoGame)?;
        answer.await.map_err(|_| Error::Stopping)?
    }
}

pub struct Visit {
    table: Handle,
    pub role: Role,
}

impl Drop for Visit {
    fn drop(&mut self) {
        let _ = self.table.0.send(Message::Leave(self.role));
    }
}
