//! `GET /api/games/{id}/live`: each change comes as the whole game, so none can be missed.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use axum::{
    extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code},
    response::Response,
};
use gusheh_api::online::{OnlineBoard, OnlineMove, RefusedMove};
use gusheh_online::{Command, Handle, Key, News, Snapshot, Status, Token, Visit};
use serde::{Deserialize, Serialize, de::IgnoredAny};
use tokio::{
    sync::broadcast::{self, error::RecvError},
    time::{self, Instant},
};

use super::{Service, refusals, throttle::Client, wire};
use crate::error::ApiError;

const MESSAGES_PER_PING: u32 = 100;
const FAREWELL: Duration = Duration::from_millis(500);

/// What a client says as often as it wants a sign of life. The answer is the game.
#[derive(Deserialize)]
struct Hello {
    token: Option<Token>,
    #[serde(default)]
    view: bool,
    /// A message with this is a move instead.
    #[serde(rename = "move")]
    played: Option<IgnoredAny>,
}

/// A close code and its reason.
struct Closed(u16, &'static str);

const GONE: Closed = Closed(close_code::AWAY, "the connection went quiet");
const WITHDRAWN: Closed = Closed(close_code::NORMAL, "the game is withdrawn");
const NONSENSE: Closed = Closed(close_code::INVALID, r#"send {}, {"token": "..."} or a move"#);

struct Session {
    service: Arc<Service>,
    table: Handle,
    socket: WebSocket,
    latest: Snapshot,
    news: broadcast::Receiver<News>,
    /// Nobody counts as present before saying hello, so a player is never taken for a watcher.
    visit: Option<Visit>,
    token: Option<Token>,
    key: Option<Key>,
    wants_view: bool,
    /// The moves of the last view that was sent.
    viewed: Option<String>,
}

pub(super) async fn accept(
    service: Arc<Service>,
    table: Handle,
    client: Client,
    upgrade: WebSocketUpgrade,
) -> Result<Response, ApiError> {
    let pass = service.throttle.admit_socket(client)?;
    let (latest, news) = table.watch().await?;
    let (largest, running) = (service.limits.message_bytes, service.sockets.token());
    // The usual buffers are 128 KB each, far more than thousands of quiet sockets should hold.
    let upgrade = upgrade.read_buffer_size(512).write_buffer_size(0);
    Ok(upgrade.max_message_size(largest).max_frame_size(largest).on_upgrade(async move |socket| {
        let (closing, sockets) = (service.closing.child_token(), service.metrics.sockets.clone());
        sockets.inc();
        let mut session = Session {
            service,
            table,
            socket,
            latest,
            news,
            visit: None,
            token: None,
            key: None,
            wants_view: false,
            viewed: None,
        };
        let Closed(code, reason) = match closing.run_until_cancelled(Box::pin(session.converse())).await {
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
    async fn converse(&mut self) -> Result<(), Closed> {
        let patience = self.service.limits.socket_patience;
        let period = (patience / 3).max(Duration::from_millis(1));
        let mut pings = time::interval_at(Instant::now() + period, period);
        pings.set_missed_tick_behavior(time::MissedTickBehavior::Delay);
        let (mut heard, mut messages) = (Instant::now(), 0);
        self.send_game().await?;
        loop {
            tokio::select! {
                news = self.news.recv() => match news {
                    Ok(News { game, is_crowd, board }) => {
                        self.latest = game;
                        if !is_crowd || self.visit.as_ref().is_some_and(|visit| visit.role.is_some()) {
                            self.send_game_with(board).await?;
                        }
                    }
                    // A slow reader skips the oldest states; the newest holds all that they did.
                    Err(RecvError::Lagged(_)) => self.catch_up().await?,
                    Err(RecvError::Closed) => return Err(WITHDRAWN),
                },
                message = self.socket.recv() => {
                    if messages == MESSAGES_PER_PING {
                        return Err(Closed(close_code::POLICY, "too many messages"));
                    }
                    let unreadable = |_| Closed(close_code::SIZE, "the message is too large or broken");
                    // Boxed, so that a quiet socket keeps no room for all that a message can lead to.
                    Box::pin(self.receive(message.ok_or(GONE)?.map_err(unreadable)?)).await?;
                    (heard, messages) = (Instant::now(), messages + 1);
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
        let bytes = message.into_data();
        let hello: Hello = serde_json::from_slice(&bytes).map_err(|_| NONSENSE)?;
        match hello.played {
            Some(_) => self.play(serde_json::from_slice(&bytes).map_err(|_| NONSENSE)?).await,
            None => self.greet(hello).await,
        }
    }

    async fn greet(&mut self, Hello { token, view, .. }: Hello) -> Result<(), Closed> {
        self.wants_view = view;
        if token != self.token {
            let key = self.service.key(&self.latest, token.as_ref()).await;
            self.key = key.map_err(|_| Closed(close_code::ERROR, "the server failed"))?;
            self.token = token;
        }
        if self.take_place() { self.catch_up().await } else { self.send_game().await }
    }

    async fn play(&mut self, played: OnlineMove) -> Result<(), Closed> {
        let stored = match self.key.clone() {
            Some(key) => {
                self.table.send(Command::Move(key, wire::played(played))).await.map_err(ApiError::from)
            }
            None => Err(refusals::no_seat_token()),
        };
        match stored {
            Ok(game) => {
                // The news of this move would say the same again.
                self.latest = game;
                let mut board = Arc::default();
                while let Ok(news) = self.news.try_recv() {
                    (self.latest, board) = (news.game, news.board);
                }
                self.send_game_with(board).await
            }
            Err(error) => {
                self.send(Message::text(json(&RefusedMove {
                    number: played.number,
                    refused: error.into_body(),
                })))
                .await
            }
        }
    }

    /// Registers the visitor as what their token makes them, and tells whether that is news.
    fn take_place(&mut self) -> bool {
        let role = self.key.as_ref().and_then(|key| self.latest.record.seat_of(key));
        let is_news = self.visit.as_ref().is_none_or(|visit| visit.role != role);
        if is_news {
            self.visit = Some(self.table.visit(role));
        }
        is_news
    }

    /// Skips whatever news is waiting, and sends the game as it is.
    async fn catch_up(&mut self) -> Result<(), Closed> {
        // A table that is gone has left its last word in the news.
        if let Ok(feed) = self.table.watch().await {
            (self.latest, self.news) = feed;
            self.send_game().await?;
        }
        Ok(())
    }

    async fn send_game(&mut self) -> Result<(), Closed> {
        self.send_game_with(Arc::default()).await
    }

    async fn send_game_with(&mut self, board: Arc<OnceLock<String>>) -> Result<(), Closed> {
        let message = self.describe(&board);
        self.send(message).await?;
        if self.latest.record.status() == Status::Withdrawn { Err(WITHDRAWN) } else { Ok(()) }
    }

    fn describe(&mut self, board: &OnceLock<String>) -> Message {
        if self.visit.is_some() {
            self.take_place();
        }
        let game = wire::game(&self.latest, self.key.as_ref(), &self.service.online);
        let mut text = json(&game);
        if self.wants_view && self.viewed.as_ref() != Some(&game.moves) {
            // The view is most of a message, and the same for everyone, so its JSON is made once.
            let view = board.get_or_init(|| json(&OnlineBoard::from(&self.latest.record.game())));
            text = [&text[..text.len() - 1], r#","view":"#, view, "}"].concat();
            self.viewed = Some(game.moves);
        }
        Message::text(text)
    }

    async fn send(&mut self, message: Message) -> Result<(), Closed> {
        let sent = time::timeout(self.service.limits.socket_patience, self.socket.send(message)).await;
        if matches!(sent, Ok(Ok(()))) { Ok(()) } else { Err(GONE) }
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a reply is plain data")
}
