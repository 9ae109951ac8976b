//! Classes, as their teachers' pages and their pupils' phones use them.

mod access;
mod games;
mod names;
mod work;

use gusheh_load::Reply;
use serde_json::{Value, json};

use crate::harness::*;

const NAMES: [&str; 5] = ["سارا", "Oren", "Mina", "Kian", "Lale"];

struct School {
    server: Running,
    teacher: String,
    path: String,
    code: String,
    /// Of those who have joined, in the order of `NAMES`, whose ids are 1 to 5.
    tokens: Vec<String>,
}

impl School {
    async fn with(joined: usize) -> Self {
        Self::on(start(|_| {}).await, joined).await
    }

    async fn on(server: Running, joined: usize) -> Self {
        let teacher = server.member("Teacher").await.token;
        let made = server
            .post("/api/classes", Some(&teacher), json!({ "name": "3B", "pupils": NAMES }))
            .await
            .json();
        let path = format!("/api/classes/{}", text(&made["id"]));
        let mut school = Self { server, teacher, path, code: text(&made["code"]), tokens: Vec::new() };
        for name in &NAMES[..joined] {
            let token = school.token_for(name).await;
            school.tokens.push(token);
        }
        school
    }

    async fn restarted(self) -> Self {
        Self { server: start_in(self.server.stop().await, |_| {}).await, ..self }
    }

    async fn join(&self, name: &str) -> Reply {
        self.server
            .post(&format!("{}/join", self.path), None, json!({ "code": self.code, "pupil": name }))
            .await
    }

    async fn token_for(&self, name: &str) -> String {
        text(&body(self.join(name).await)["token"])
    }

    async fn door(&self) -> Reply {
        self.server.get(&format!("/api/class-codes/{}", self.code)).await
    }

    async fn get(&self, token: &str, route: &str) -> Reply {
        self.server.send("GET", &format!("{}{route}", self.path), token, Value::Null).await
    }

    async fn post(&self, token: &str, route: &str, sent: Value) -> Reply {
        self.server.post(&format!("{}{route}", self.path), Some(token), sent).await
    }

    async fn look(&self, route: &str) -> Value {
        body(self.get(&self.teacher, route).await)
    }

    async fn teach(&self, route: &str, sent: Value) -> Value {
        body(self.post(&self.teacher, route, sent).await)
    }

    async fn me(&self, pupil: usize) -> Value {
        body(self.get(&self.tokens[pupil], "/me").await)
    }

    /// What a page that follows `route` is told of `deed`.
    async fn hears(&self, token: &str, route: &str, deed: impl Future) -> Value {
        let waiting = format!("{route}?after={}", text(&body(self.get(token, route).await)["version"]));
        body(tokio::join!(self.get(token, &waiting), deed).0)
    }

    /// The token at a seat of a board of the wall.
    fn seated(&self, board: &Value, color: &str) -> &str {
        &self.tokens[board["players"][color]["pupil"].as_u64().unwrap() as usize - 1]
    }

    async fn at(&self, board: &Value, token: &str, route: &str, sent: Value) -> Reply {
        let method = if sent.is_null() { "GET" } else { "POST" };
        self.server.send(method, &format!("/api/games/{}{route}", text(&board["id"])), token, sent).await
    }

    async fn play(&self, board: &Value, token: &str, number: usize, square: &str) -> Reply {
        self.at(board, token, "/moves", json!({ "number": number, "move": square })).await
    }

    /// Assigns the first three steps of a lesson, and gives the assignment's id.
    async fn assign(&self) -> Value {
        let work = json!({ "kind": "own", "text": "format = 1", "title": "Ends", "steps": [0, 1, 2], "themes": ["parity"] });
        self.teach("/changes", json!({ "change": "assign", "work": work })).await["assignments"][0]["id"]
            .take()
    }
}

fn attempt(assignment: &Value, task: &str, at_ms: u64, outcome: &str) -> Value {
    json!({ "id": at_ms.to_string(), "assignment": assignment, "task": task, "at_ms": at_ms, "outcome": outcome, "answer": "b2" })
}

#[track_caller]
fn body(reply: Reply) -> Value {
    reply.accepted().unwrap().json()
}

#[track_caller]
fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

/// One field of each item.
#[track_caller]
fn each(items: &Value, field: &str) -> Value {
    items.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

#[tokio::test]
async fn a_class_of_version_4_goes_on() {
    let data = tempfile::tempdir().unwrap();
    database(data.path()).execute_batch(include_str!("../../fixtures/games-4.sql")).unwrap();
    let school = School {
        server: start_in(data, |_| {}).await,
        teacher: "0m0pz33a6mdcx1txmy0h5zxz".into(),
        path: "/api/classes/j9tg9y7grcd3".into(),
        code: "04897163".into(),
        tokens: ["a", "b", "c"].map(|letter| letter.repeat(32)).into(),
    };
    assert_eq!(each(&body(school.door().await)["pupils"], "name"), json!(NAMES));
    assert_eq!(each(&school.me(0).await["results"], "mark"), json!(["first", "later", "failed"]));
    assert_eq!(school.look("/show").await["tally"], json!([{ "answer": "d6", "votes": 1 }]));
    let export = school.look("/export").await;
    assert_eq!(
        each(&each(&export["class"]["assignments"], "work"), "kind"),
        json!(["own", "lesson", "puzzles", "opponent"])
    );
    assert_eq!(each(&export["rounds"][0]["boards"], "status"), json!(["finished", "withdrawn"]));
    let board = &export["rounds"][1]["boards"][0];
    body(school.play(board, school.seated(board, "black"), 1, "c1").await);
    body(school.play(board, school.seated(board, "white"), 2, "c6").await);
    assert_eq!(each(&school.look("/wall").await["standings"], "points"), json!([1.0, 0.5, 0.5]));
    gusheh_server::backup(school.server.data.path(), tempfile::tempdir().unwrap().path()).unwrap();
}
