//! The teacher, with three pages open.

use std::sync::Arc;

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use tokio::sync::watch;

use super::{Deed, Plan, Room, follow, items, name, number, text};
use crate::{Client, Member};

const PUZZLES: usize = 5;

pub(super) struct Teacher {
    port: u16,
    token: String,
    path: String,
}

impl Teacher {
    /// Gives the class's code too.
    pub async fn found_class(port: u16, plan: &Plan) -> Result<(Self, String)> {
        let token = Member::register(&mut Client::new(port), "Teacher").await?.token;
        let mut teacher = Self { port, token, path: "/api/classes".into() };
        let made = teacher
            .post("", json!({ "name": "3B", "pupils": Vec::from_iter((0..plan.pupils).map(name)) }))
            .await?;
        teacher.path = format!("/api/classes/{}", text(&made["id"]));
        let steps = Vec::from_iter(0..10);
        let work = json!({ "kind": "lesson", "lesson": "parity", "title": "Parity", "steps": steps, "themes": ["parity"] });
        for _ in 0..plan.earlier {
            teacher.post("/changes", json!({ "change": "assign", "work": work })).await?;
        }
        Ok((teacher, text(&made["code"])))
    }

    pub async fn teach(self, room: Arc<Room>) -> Result<()> {
        let [(grid, mut rows), (stage, mut votes), (wall, mut boards)] =
            [(); 3].map(|()| watch::channel(Value::Null));
        let (show_path, wall_path) = (format!("{}/show", self.path), format!("{}/wall", self.path));
        let pages = async {
            tokio::try_join!(
                follow(self.port, &self.path, &self.token, grid, |view| room
                    .shows(tries(view, room.plan.earlier))),
                follow(self.port, &show_path, &self.token, stage, |view| {
                    room.shows((1..=number(&view["voted"])).map(Deed::Vote));
                }),
                follow(self.port, &wall_path, &self.token, wall, |view| room.shows(moves(view))),
            )
        };
        let lesson = async {
            let (pupils, earlier) = (room.plan.pupils, 10 * room.plan.earlier);
            let all_have = |view: &Value, results: usize| {
                let has =
                    |pupil: &&Value| pupil["is_here"] == true && items(&pupil["results"]).len() == results;
                items(&view["pupils"]).iter().filter(has).count() == pupils
            };
            rows.wait_for(|view| all_have(view, earlier)).await?;
            let work = json!({ "kind": "puzzles", "rating": 800, "count": PUZZLES });
            self.post("/changes", json!({ "change": "assign", "work": work })).await?;
            rows.wait_for(|view| all_have(view, earlier + PUZZLES)).await?;

            let game = json!({ "size": 8, "start": "standard", "moves": "f5" });
            self.post("/show", json!({ "show": { "game": game, "question": "open" } })).await?;
            votes.wait_for(|view| view["voted"] == pupils).await?;

            items(&rows.borrow()["pupils"])
                .iter()
                .for_each(|pupil| room.does(Deed::Pairing(number(&pupil["id"]))));
            self.post(
                "/rounds",
                json!({ "by": "strength", "size": room.plan.size, "clock": { "seconds": 600 } }),
            )
            .await?;
            let are_over =
                |view: &Value| items(&view["boards"]).iter().all(|board| board["status"] == "finished");
            boards.wait_for(|view| view["round"] == 1 && are_over(view)).await?;
            let last = rows.wait_for(|view| view["rounds"] == 1 && view["is_playing"] == false).await?;
            let games = |pupil: &Value| {
                ["wins", "draws", "losses"].map(|end| number(&pupil[end])).iter().sum::<u64>()
            };
            ensure!(items(&last["pupils"]).iter().all(|pupil| games(pupil) == 1), "the grid lacks a game");
            Ok(())
        };
        tokio::select! {
            failed = pages => failed.map(drop),
            taught = lesson => taught,
        }
    }

    async fn post(&self, route: &str, body: Value) -> Result<Value> {
        Client::new(self.port).post(&format!("{}{route}", self.path), Some(&self.token), body).await?.read()
    }
}

/// The tries at today's assignment that the grid accounts for.
fn tries(view: &Value, earlier: usize) -> Vec<Deed> {
    let (today, mut deeds) = (&view["assignments"][earlier]["id"], Vec::new());
    for pupil in items(&view["pupils"]) {
        for result in items(&pupil["results"]).iter().filter(|result| result["assignment"] == *today) {
            let count = number(&result["misses"]) + u64::from(result["mark"] != "failed");
            deeds.extend((1..=count).map(|nth| Deed::Try(number(&pupil["id"]), text(&result["task"]), nth)));
        }
    }
    deeds
}

fn moves(wall: &Value) -> impl Iterator<Item = Deed> {
    items(&wall["boards"]).iter().flat_map(|board| {
        (1..=text(&board["game"]["moves"]).len() / 2).map(|nth| Deed::Move(text(&board["id"]), nth))
    })
}
