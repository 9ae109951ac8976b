//! One lesson of a class behind one address, under the default limits: the pupils load the page, join at once,
//! solve puzzles, vote and play a round, while the teacher follows the grid, the votes and the wall.

mod pupil;
mod teacher;

use std::{
    collections::HashMap,
    fmt,
    path::{Path, PathBuf},
    process::Stdio,
    sync::{Arc, Mutex, atomic::AtomicU64},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use gusheh_rules::Size;
use serde_json::Value;
use tokio::{
    sync::watch,
    task::JoinSet,
    time::{Instant, timeout},
};

use crate::{Client, ServerProcess};

const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone)]
pub struct Plan {
    pub pupils: usize,
    /// Assignments of ten tasks from earlier lessons, whose results fill the grid.
    pub earlier: usize,
    /// The board of the round.
    pub size: Size,
    /// How long a pupil thinks before a try, a vote or a move, on average.
    pub pace: Duration,
    /// A built page to serve in place of the embedded one.
    pub page: Option<PathBuf>,
}

/// What one page does and another must show.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Deed {
    /// A pupil's try at a task, counted from 1.
    Try(u64, String, u64),
    /// The class's votes, counted from 1.
    Vote(u64),
    /// A game's move, counted from 1.
    Move(String, usize),
    /// The pairing, which this pupil's phone must hear of.
    Pairing(u64),
}

/// Delays are in rising order, from just before a request was sent until the other page had its effect.
#[derive(Default)]
pub struct Report {
    pub pupils: usize,
    pub files: usize,
    pub grid: Vec<Duration>,
    pub votes: Vec<Duration>,
    pub wall: Vec<Duration>,
    pub pairing: Vec<Duration>,
}

impl Report {
    pub fn longest(&self) -> Duration {
        [&self.grid, &self.votes, &self.wall, &self.pairing]
            .into_iter()
            .flatten()
            .copied()
            .max()
            .unwrap_or_default()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} pupils, each loading {} files; no request was refused", self.pupils, self.files)?;
        for (what, delays) in [
            ("tries to the grid", &self.grid),
            ("votes to the tally", &self.votes),
            ("moves to the wall", &self.wall),
            ("games to the phones", &self.pairing),
        ] {
            write!(f, "\n{} {what}: {}", delays.len(), crate::spread(delays))?;
        }
        Ok(())
    }
}

/// What the teacher and the pupils share.
struct Room {
    plan: Plan,
    port: u16,
    code: String,
    files: Vec<String>,
    voters: AtomicU64,
    done: Mutex<HashMap<Deed, Instant>>,
    shown: Mutex<HashMap<Deed, Instant>>,
}

impl Room {
    fn does(&self, deed: Deed) {
        self.done.lock().expect("nothing panics under this lock").insert(deed, Instant::now());
    }

    fn shows(&self, deeds: impl IntoIterator<Item = Deed>) {
        let mut shown = self.shown.lock().expect("nothing panics under this lock");
        for deed in deeds {
            shown.entry(deed).or_insert_with(Instant::now);
        }
    }

    /// Fails unless the pages showed all that was done, and no try that was not.
    fn report(&self) -> Result<Report> {
        let [done, shown] =
            [&self.done, &self.shown].map(|log| log.lock().expect("nothing panics under this lock"));
        let invented = shown.keys().find(|deed| matches!(deed, Deed::Try(..)) && !done.contains_key(deed));
        ensure!(invented.is_none(), "the grid shows {invented:?}, which nobody made");
        let mut report = Report { pupils: self.plan.pupils, files: self.files.len(), ..Report::default() };
        for (deed, &sent) in done.iter() {
            let delays = match deed {
                Deed::Try(..) => &mut report.grid,
                Deed::Vote(_) => &mut report.votes,
                Deed::Move(..) => &mut report.wall,
                Deed::Pairing(_) => &mut report.pairing,
            };
            let delay = *shown.get(deed).with_context(|| format!("no page showed {deed:?}"))? - sent;
            delays.insert(delays.partition_point(|&other| other < delay), delay);
        }
        Ok(report)
    }
}

/// Fails on the first refused request.
#[tokio::main(flavor = "current_thread")]
pub async fn run(binary: &Path, plan: Plan) -> Result<Report> {
    let data = tempfile::tempdir()?;
    let page = plan.page.as_ref().map(|page| format!("--page={}", page.display()));
    let server = ServerProcess::start(binary, data.path(), page.as_deref().as_slice(), Stdio::null())?;
    let patience = PATIENCE + plan.pace * 200;
    let (port, mut client) = (server.port(), Client::new(server.port()));
    let (teacher, code) = teacher::Teacher::found_class(port, &plan).await?;
    let files = files_of_page(&mut client).await?;
    let room = Arc::new(Room {
        plan,
        port,
        code,
        files,
        voters: 0.into(),
        done: Mutex::default(),
        shown: Mutex::default(),
    });
    let mut people: JoinSet<_> =
        (0..room.plan.pupils).map(|number| pupil::attend(room.clone(), number)).collect();
    people.spawn(teacher.teach(room.clone()));
    let lesson = async {
        while let Some(person) = people.join_next().await {
            person??;
        }
        room.report()
    };
    timeout(patience, lesson).await.context("the lesson did not end in time")?
}

/// Every script, style, font and core that the page names, which is more than any one phone loads.
async fn files_of_page(client: &mut Client) -> Result<Vec<String>> {
    let (mut named, mut found) = (vec!["/".to_owned()], Vec::new());
    let mut next = 0;
    while let Some(path) = named.get(next).cloned() {
        next += 1;
        let Ok(file) = client.get(&path).await?.accepted() else { continue };
        let words =
            file.text.split(|letter: char| !letter.is_ascii_alphanumeric() && !"-_.".contains(letter));
        for name in
            words.filter(|word| [".js", ".css", ".woff2", ".wasm"].iter().any(|kind| word.ends_with(kind)))
        {
            let asset = format!("/assets/{name}");
            if !named.contains(&asset) {
                named.push(asset);
            }
        }
        found.push(path);
    }
    ensure!(!found.is_empty(), "the server has no page");
    Ok(found)
}

/// Follows a view as a page does, until that fails.
async fn follow(
    port: u16,
    path: &str,
    token: &str,
    latest: watch::Sender<Value>,
    see: impl Fn(&Value),
) -> Result<()> {
    let (mut client, mut version) = (Client::new(port), String::new());
    loop {
        let view: Value =
            client.send("GET", &format!("{path}?after={version}"), Some(token), Value::Null).await?.read()?;
        if !view.is_null() {
            see(&view);
            version = text(&view["version"]);
            latest.send_replace(view);
        }
    }
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap_or_default()
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn name(pupil: usize) -> String {
    format!("Pupil {}", pupil + 1)
}
