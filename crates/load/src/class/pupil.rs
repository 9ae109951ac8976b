//! A pupil, who guesses. Their phone is one that cannot run the cores, so the server also judges each try.

use std::sync::{Arc, atomic::Ordering};

use anyhow::{Context, Result};
use gusheh_rules::{Color, MoveList, Position, Start};
use serde_json::{Value, json};
use tokio::{sync::watch, time::sleep};

use super::{Deed, Room, follow, items, name, number, text};
use crate::{
    Client,
    players::{Seen, greeting, last_move, play_at_random},
};

const TRIES_AT_A_TASK: u64 = 3;

struct Phone {
    room: Arc<Room>,
    client: Client,
    random: fastrand::Rng,
    path: String,
    token: String,
    id: u64,
}

pub(super) async fn attend(room: Arc<Room>, pupil: usize) -> Result<()> {
    let mut client = Client::new(room.port);
    for file in &room.files {
        client.request("GET", file, &[("accept-encoding", "gzip")], String::new()).await?.accepted()?;
    }
    let door: Value = client.get(&format!("/api/class-codes/{}", room.code)).await?.read()?;
    let (path, joining) =
        (format!("/api/classes/{}", text(&door["id"])), json!({ "code": room.code, "pupil": name(pupil) }));
    let joined: Value = client.post(&format!("{path}/join"), None, joining).await?.read()?;
    let (own_view, token, id) = (format!("{path}/me"), text(&joined["token"]), number(&joined["pupil"]));
    let random = fastrand::Rng::with_seed(pupil as u64);
    let mut phone = Phone { room: room.clone(), client, random, path, token: token.clone(), id };
    let (latest, views) = watch::channel(Value::Null);
    let see = |view: &Value| room.shows(view["game"].is_object().then_some(Deed::Pairing(id)));
    tokio::select! {
        failed = follow(room.port, &own_view, &token, latest, see) => failed,
        learnt = phone.take_part(views) => learnt,
    }
}

impl Phone {
    async fn take_part(&mut self, mut views: watch::Receiver<Value>) -> Result<()> {
        let earlier = self.room.plan.earlier;
        let set = views.wait_for(Value::is_object).await?["assignments"].clone();
        for assignment in items(&set).iter().take(earlier) {
            let solved = |task: &Value| json!({ "id": "1", "assignment": assignment["id"], "task": task["id"], "at_ms": 0, "outcome": "right" });
            self.post(
                "/tries",
                json!({ "tries": Vec::from_iter(items(&assignment["tasks"]).iter().map(solved)) }),
            )
            .await?;
        }
        let today = views.wait_for(|view| view["assignments"][earlier].is_object()).await?["assignments"]
            [earlier]
            .clone();
        for task in items(&today["tasks"]) {
            self.solve(&today["id"], &task["id"]).await?;
        }
        let question = views.wait_for(|view| view["show"].is_object()).await?["show"]["question"].clone();
        self.vote(question).await?;
        let game = views.wait_for(|view| view["game"].is_object()).await?["game"].clone();
        self.play(text(&game["id"]), text(&game["color"]).parse()?).await
    }

    async fn solve(&mut self, assignment: &Value, task: &Value) -> Result<()> {
        let board =
            self.ask(json!({ "kind": "puzzle", "choice": { "by": "id", "id": task } })).await?["view"].take();
        for nth in 1..=TRIES_AT_A_TASK {
            self.think().await;
            let square =
                &self.random.choice(items(&board["legal"])).context("the puzzle has no move")?["square"];
            let exercise = json!({ "kind": "puzzle", "id": task });
            let verdict = self
                .ask(json!({ "kind": "attempt", "exercise": exercise, "earlier": [], "attempt": square }))
                .await?;
            let is_right = verdict["right"] == true;
            let attempt = json!({
                "id": nth.to_string(), "assignment": assignment, "task": task, "at_ms": nth,
                "outcome": if is_right { "right" } else { "wrong" }, "position": board["position"], "answer": square,
            });
            self.room.does(Deed::Try(self.id, text(task), nth));
            self.post("/tries", json!({ "tries": [attempt] })).await?;
            if is_right {
                break;
            }
        }
        Ok(())
    }

    async fn vote(&mut self, question: Value) -> Result<()> {
        self.think().await;
        self.room.does(Deed::Vote(self.room.voters.fetch_add(1, Ordering::Relaxed) + 1));
        let answer = self.random.choice(["d6", "f6", "f4"]);
        self.post("/vote", json!({ "question": question, "answer": answer })).await
    }

    async fn play(&mut self, id: String, color: Color) -> Result<()> {
        let (mut socket, mut made) = (self.client.watch(&id).await?, 0);
        socket.say(greeting(&self.token)).await?;
        loop {
            let seen: Seen = socket.until(|seen: &Seen| seen.moves.len() / 2 >= made).await?;
            if seen.status != "playing" {
                return Ok(());
            }
            let mut game = seen
                .moves
                .parse::<MoveList>()?
                .replay(Position::start(self.room.plan.size, Start::Standard))?;
            if game.position().turn() == color {
                self.think().await;
                play_at_random(&mut game, &mut self.random)?;
                made = game.plies().len();
                self.room.does(Deed::Move(id.clone(), made));
                socket.say(last_move(&game)?.1).await?;
            }
        }
    }

    async fn think(&mut self) {
        sleep(self.room.plan.pace.mul_f64(2.0 * self.random.f64())).await;
    }

    async fn ask(&mut self, request: Value) -> Result<Value> {
        self.client.post("/api/call", None, json!({ "area": "learn", "request": request })).await?.read()
    }

    async fn post(&mut self, route: &str, body: Value) -> Result<()> {
        self.client
            .post(&format!("{}{route}", self.path), Some(&self.token), body)
            .await?
            .accepted()
            .map(drop)
    }
}
