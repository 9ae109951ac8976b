use std::{path::Path, time::Duration};

use gusheh_load::{Client, Member, Players, Reply, Socket};
use gusheh_rules::{ByColor, Color, Game};
use gusheh_server::{Config, Server};
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::{sync::oneshot, task::JoinHandle};

/// Far longer than anything takes; it only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Running {
    pub data: TempDir,
    port: u16,
    stop: oneshot::Sender<()>,
    serving: JoinHandle<()>,
}

pub fn config(data: &Path) -> Config {
    Config::new("127.0.0.1:0".parse().unwrap(), data)
}

pub fn database(data: &Path) -> Connection {
    Connection::open(data.join("games.sqlite")).unwrap()
}

/// Makes every change to a game need more room than a database of a megabyte has.
pub const FILL_THE_DISK: &str = "CREATE TABLE ballast (bytes);
    CREATE TRIGGER fill AFTER UPDATE ON games BEGIN INSERT INTO ballast VALUES (zeroblob(2000000)); END";

pub fn rated() -> Value {
    json!({ "size": 8, "clock": { "seconds": 600, "increment": 2 }, "rated": true })
}

pub async fn start(adjust: impl FnOnce(&mut Config)) -> Running {
    start_in(tempfile::tempdir().unwrap(), adjust).await
}

pub async fn start_in(data: TempDir, adjust: impl FnOnce(&mut Config)) -> Running {
    let mut config = config(data.path());
    adjust(&mut config);
    let server = Server::bind(config).await.unwrap();
    let port = server.local_url().rsplit(':').next().unwrap().parse().unwrap();
    let (stop, stopped) = oneshot::channel();
    Running { data, port, stop, serving: tokio::spawn(server.run(async { drop(stopped.await) })) }
}

impl Running {
    pub fn client(&self) -> Client {
        Client::new(self.port)
    }

    pub async fn stop(self) -> TempDir {
        drop(self.stop);
        in_time(self.serving).await.unwrap();
        self.data
    }

    pub async fn get(&self, path: &str) -> Reply {
        self.client().get(path).await.unwrap()
    }

    pub async fn post(&self, path: &str, token: Option<&str>, body: Value) -> Reply {
        self.client().post(path, token, body).await.unwrap()
    }

    pub async fn send(&self, method: &str, path: &str, token: &str, body: Value) -> Reply {
        self.client().send(method, path, Some(token), body).await.unwrap()
    }

    pub async fn member(&self, name: &str) -> Member {
        Member::register(&mut self.client(), name).await.unwrap()
    }

    /// Two new players, and their rated game.
    pub async fn matched(&self, ending: &str) -> (ByColor<Member>, Players) {
        let members = Member::pair(&mut self.client(), ending).await.unwrap();
        let players = Players::meet(&mut self.client(), &members, &rated()).await.unwrap();
        let black = self.get(&players.path()).await.json()["players"]["black"]["player"]["id"].take();
        let [a, b] = members;
        (if black == a.id { ByColor { black: a, white: b } } else { ByColor { black: b, white: a } }, players)
    }

    /// An unjoined game: its path, and the reply that made it.
    pub async fn invite(&self, setup: Value) -> (String, Value) {
        let made = self.post("/api/games", None, setup).await.accepted().unwrap().json();
        (format!("/api/games/{}", made["id"].as_str().unwrap()), made)
    }

    /// A game in which these moves have been played.
    pub async fn game(&self, setup: Value, moves: &str) -> Players {
        let players = Players::seat(&mut self.client(), setup).await.unwrap();
        let whole: Game = moves.parse().unwrap();
        let (mut game, mut client) = (Game::from(whole.initial()), self.client());
        for ply in whole.plies() {
            game.play(ply.square()).unwrap();
            players.send(&mut client, &game).await.unwrap().accepted().unwrap();
        }
        players
    }

    /// Sends the last of these moves.
    pub async fn play(&self, players: &Players, moves: &str) -> Reply {
        players.send(&mut self.client(), &moves.parse().unwrap()).await.unwrap()
    }

    pub async fn act(&self, players: &Players, color: Color, action: &str, kind: Option<&str>) -> Reply {
        let body = json!({ "action": action, "kind": kind });
        self.post(&format!("{}/actions", players.path()), Some(&players.tokens[color]), body).await
    }

    pub async fn metric_reaches(&self, line: &str) {
        eventually(async || self.get("/metrics").await.text.lines().any(|found| found == line)).await;
    }
}

pub async fn in_time<T>(future: impl Future<Output = T>) -> T {
    tokio::time::timeout(PATIENCE, future).await.expect("the condition never came true")
}

pub async fn eventually(mut condition: impl AsyncFnMut() -> bool) {
    in_time(async {
        while !condition().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    })
    .await;
}

pub async fn sees(socket: &mut Socket, wanted: impl Fn(&Value) -> bool) -> Value {
    in_time(socket.until(wanted)).await.unwrap()
}

pub async fn closing(socket: &mut Socket) -> String {
    in_time(socket.until::<Value>(|_| false)).await.unwrap_err().to_string()
}

#[track_caller]
pub fn assert_refused(reply: &Reply, status: u16, code: &str) {
    let body = reply.json();
    assert_eq!((reply.status, body["code"].as_str()), (status, Some(code)), "{}", reply.text);
    assert!(body["message"].as_str().is_some_and(|reason| !reason.is_empty()));
}
