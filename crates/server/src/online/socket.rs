//! `GET /api/games/{id}/live`: every message to the client is the whole game, so none can be missed.

use std::{sync::Arc, time::Duration};

use axum::{
    extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code},
    response::Response,
};
use serde::Deserialize;
use tokio::{
    sync::broadcast::{self, error::RecvError},
    time::{self, Instant},
};

use super::{
    Online,
    secret::{Token, TokenHash},
    snapshot::Snapshot,
    tables::{Handle, Visit},
    throttle::Client,
};
use crate::error::ApiError;

const MESSAGES_PER_PING: u32 = 100;
const FAREWELL: Duration = Duration::from_millis(500);

/// What a client may say, as often as it wants a sign of life. The answer is the game.
#[derive(Deserialize)]
struct Hello {
    token: Option<Token>,
    #[serde(default)]
    view: bool,
}

/// A close code and its reason.
struct Closed(u16, &'static str);

const GONE: Closed = Closed(close_code::AWAY, "the connection went quiet");

struct Session {
    online: Arc<Online>,
    table: Handle,
    socket: WebSocket,
    latest: Snapshot,
    /// Nobody counts as present before saying hello, so a player is never taken for a watcher.
    visit: Option<Visit>,
    token: Option<TokenHash>,
    wants_view: bool,
    /// The moves of the last view that was sent.
    viewed: Option<String>,
}

pub(super) async fn accept(
    online: Arc<Online>,
    table: Handle,
    client: Client,
    upgrade: WebSocketUpgrade,
) -> Result<Response, ApiError> {
    let pass = online.throttle.admit_socket(client)?;
    let (latest, changes) = table.watch().await?;
    let (largest, running) = (online.limits.message_bytes, online.tasks.token());
    // The usual buffers are 128 KB each, far more than thousands of quiet sockets should hold.
    let upgrade = upgrade.read_buffer_size(512).write_buffer_size(0);
    Ok(upgrade.max_message_size(largest).max_frame_size(largest).on_upgrade(async move |socket| {
        let (closing, sockets) = (online.closing.clone(), online.metrics.sockets.clone());
        sockets.inc();
        let mut session = Session {
            online,
            table,
            socket,
            latest,
            visit: None,
            token: None,
            wants_view: false,
            viewed: None,
        };
        let Closed(code, reason) = match closing.run_until_cancelled(session.converse(changes)).await {
            Some(Err(closed)) if !closing.is_cancelled() => closed,
            _ => Closed(close_code::RESTART, "the server is stopping"),
        };
        session.visit = None;
        let farewell = Message::Close(Some(CloseFrame { code, reason: reason.into() }));
        let _ = time::timeout(FAREWELL, session.socket.send(farewell)).await;
        sockets.dec();
        drop((pass, running));
    }))
}

impl Session {
    async fn converse(&mut self, mut changes: broadcast::Receiver<Snapshot>) -> Result<(), Closed> {
        let patience = self.online.limits.socket_patience;
        let period = (patience / 3).max(Duration::from_millis(1));
        let mut pings = time::interval_at(Instant::now() + period, period);
        pings.set_missed_tick_behavior(time::MissedTickBehavior::Delay);
        let (mut heard, mut messages) = (Instant::now(), 0);
        self.send_game().await?;
        loop {
            tokio::select! {
                change = changes.recv() => match change {
                    Ok(snapshot) => {
                        self.latest = snapshot;
                        self.send_game().await?;
                    }
                    // A slow reader skips the oldest states; the newest holds all that they did.
                    Err(RecvError::Lagged(_)) => {}
                    Err(RecvError::Closed) => return Err(Closed(close_code::NORMAL, "the game is withdrawn")),
                },
                message = self.socket.recv() => {
                    (heard, messages) = (Instant::now(), messages + 1);
                    if messages > MESSAGES_PER_PING {
                        return Err(Closed(close_code::POLICY, "too many messages"));
                    }
                    let unreadable = |_| Closed(close_code::SIZE, "the message is too large or broken");
                    self.receive(message.ok_or(GONE)?.map_err(unreadable)?).await?;
                }
                _ = pings.tick() => {
                    if heard.elapsed() > patience {
                        return Err(GONE);
                    }
                    messages = 0;
                    self.send(Message::Ping(Default::default())).await?;
                }
            }
        }
    }

    async fn receive(&mut self, message: Message) -> Result<(), Closed> {
        if matches!(message, Message::Ping(_) | Message::Pong(_) | Message::Close(_)) {
            return Ok(());
        }
        let hello: Hello = serde_json::from_slice(&message.into_data())
            .map_err(|_| Closed(close_code::INVALID, r#"send {} or {"token": "..."}"#))?;
        self.token = hello.token.as_ref().map(Token::hash);
        self.wants_view = hello.view;
        // Taking a place changes the game, and that change is the answer.
        if self.take_place() { Ok(()) } else { self.send_game().await }
    }

    /// Registers the visitor as what their token makes them, and tells whether that is news.
    fn take_place(&mut self) -> bool {
        let role = self.latest.seat_of(self.token.as_ref());
        let is_news = self.visit.as_ref().is_none_or(|visit| visit.role != role);
        if is_news {
            self.visit = Some(self.table.visit(role));
        }
        is_news
    }

    async fn send_game(&mut self) -> Result<(), Closed> {
        if self.visit.is_some() {
            self.take_place();
        }
        let mut game = self.latest.describe(self.token.as_ref(), &self.online);
        if self.wants_view && self.viewed.as_ref() != Some(&game.moves) {
            game.view = Some((&self.latest.record.game()).into());
            self.viewed = Some(game.moves.clone());
        }
        self.send(Message::text(serde_json::to_string(&game).expect("a game is plain data"))).await
    }

    async fn send(&mut self, message: Message) -> Result<(), Closed> {
        let sent = time::timeout(self.online.limits.socket_patience, self.socket.send(message)).await;
        if matches!(sent, Ok(Ok(()))) { Ok(()) } else { Err(GONE) }
    }
}
