//! `serve` and `backup` as real processes, on loopback.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use gusheh_load::{Client, Players, ServerProcess, capacity, class, crashes, profiles};
use gusheh_rules::Size;
use serde_json::{Value, json};

use crate::gusheh;

pub fn binary() -> &'static Path {
    Path::new(env!("CARGO_BIN_EXE_gusheh"))
}

async fn opened(server: &ServerProcess) -> (Client, Players) {
    opened_with(server, 600).await
}

async fn opened_with(server: &ServerProcess, seconds: u32) -> (Client, Players) {
    let mut client = Client::new(server.port());
    let players = Players::seat(&mut client, json!({ "clock": { "seconds": seconds } })).await.unwrap();
    for moves in ["f5", "f5d6"] {
        players.send(&mut client, &moves.parse().unwrap()).await.unwrap().accepted().unwrap();
    }
    (client, players)
}

#[test]
fn kills_lose_no_acknowledged_move_and_leave_no_game_stuck() {
    let report = crashes::run(binary(), crashes::Plan { games: 8, kills: 5 }).unwrap();
    assert!(report.games >= 8 && report.moves >= 80 && report.rated_games > 0, "{report}");
}

#[test]
fn every_move_of_many_games_reaches_the_opponent() {
    let plan = capacity::Plan { games: 20, moves_per_game: 10, pace: Duration::from_millis(20) };
    assert_eq!(capacity::run(binary(), plan).unwrap().delays.len(), 200);
}

#[test]
fn forty_pupils_behind_one_address_meet_no_limit_and_the_teacher_sees_all_that_they_do() {
    let page = Some(concat!(env!("CARGO_MANIFEST_DIR"), "/../server/tests/fixtures/page").into());
    let report = class::run(
        binary(),
        class::Plan { pupils: 40, earlier: 1, size: Size::Six, pace: Duration::ZERO, page },
    )
    .unwrap();
    assert_eq!((report.votes.len(), report.pairing.len()), (40, 40));
    assert!(report.grid.len() >= 200 && report.wall.len() > 500, "{report}");
}

#[test]
fn profiles_and_the_leaderboard_show_a_filled_server() {
    let plan = profiles::Plan { players: 150, games: 3000, visits: 3 };
    assert_eq!(profiles::run(binary(), plan).unwrap().any_profile.len(), 3);
}

#[cfg(unix)]
#[tokio::test]
async fn a_paused_server_makes_no_flag_fall() {
    let data = tempfile::tempdir().unwrap();
    let server = ServerProcess::start(binary(), data.path(), &[], Stdio::null()).unwrap();
    let (mut client, players) = opened_with(&server, 3).await;
    server.pause(Duration::from_secs(4)).await.unwrap();
    let game = players.send(&mut client, &"f5d6c3".parse().unwrap()).await.unwrap().json();
    assert_eq!(game["status"], "playing", "{game}");
}

#[cfg(unix)]
#[tokio::test]
async fn a_log_that_fills_the_disk_is_emptied() {
    use std::os::unix::fs::PermissionsExt;
    let data = tempfile::tempdir().unwrap();
    // No file may grow to half a megabyte, where the log would grow to four.
    let (cramped, log) = (data.path().join("cramped"), data.path().join("games.sqlite-wal"));
    let script = format!("#!/bin/sh\ntrap '' XFSZ\nulimit -f 500\nexec '{}' \"$@\"\n", binary().display());
    fs::write(&cramped, script).unwrap();
    fs::set_permissions(&cramped, fs::Permissions::from_mode(0o755)).unwrap();
    let server = ServerProcess::start(&cramped, data.path(), &[], Stdio::null()).unwrap();
    for _ in 0..30 {
        opened(&server).await;
    }
    assert!(fs::metadata(log).unwrap().len() <= 512_000);
}

#[tokio::test]
async fn the_time_that_a_killed_server_is_down_is_charged_to_no_one() {
    let data = tempfile::tempdir().unwrap();
    let start = || ServerProcess::start(binary(), data.path(), &[], Stdio::null()).unwrap();
    let (server, began) = (start(), Instant::now());
    let (_, players) = opened(&server).await;
    drop(server);
    let first_run = began.elapsed();
    tokio::time::sleep(Duration::from_millis(1500)).await;
    let (began, server) = (Instant::now(), start());
    let game = Client::new(server.port()).get(&players.path()).await.unwrap().json();
    let charged = Duration::from_millis(600_000 - game["clock"]["left_ms"]["black"].as_u64().unwrap());
    assert!(charged <= first_run + began.elapsed(), "{charged:?} was charged");
    assert_eq!(game["clock"]["running"], "black");
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_is_a_clean_stop_and_the_log_is_json_without_tokens() {
    let data = tempfile::tempdir().unwrap();
    let (log, flags) = (data.path().join("log"), ["--log-format", "json", "--log-level", "trace"]);
    let server = ServerProcess::start(binary(), data.path(), &flags, File::create(&log).unwrap()).unwrap();
    let (client, players) = opened(&server).await;
    let mut socket = players.connect(&client, gusheh_rules::Color::Black).await.unwrap();
    socket.until(|game: &Value| game["you"] == "black").await.unwrap();
    assert!(server.terminate().unwrap().success());

    let log = fs::read_to_string(log).unwrap();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["message"] == "game created" && line["game"] == players.id));
    assert_eq!(lines.last().unwrap()["message"], "stopped");
    assert!(!log.contains(&players.tokens.black) && !log.contains(&players.tokens.white));
}

#[tokio::test]
async fn backup_copies_a_running_server_whose_folder_no_other_may_take() {
    let (data, out) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let server =
        ServerProcess::start(binary(), data.path(), &["--games-per-minute", "1"], Stdio::null()).unwrap();
    let (mut client, _) = opened(&server).await;
    assert_eq!(client.post("/api/games", None, json!({})).await.unwrap().status, 429);

    let copy = out.path().join("nightly");
    let backup = || gusheh(&["backup", "--data"]).arg(data.path()).arg(&copy).output().unwrap();
    assert!(backup().status.success() && copy.join("games.sqlite").exists());
    assert!(String::from_utf8_lossy(&backup().stderr).contains("already exists"));

    let mut second = gusheh(&["serve", "--no-open", "--port", "0", "--data"]);
    let refused = second.arg(data.path()).timeout(Duration::from_secs(60)).output().unwrap();
    assert!(String::from_utf8_lossy(&refused.stderr).contains("already serving"));
}

#[test]
fn an_address_that_others_can_reach_is_printed_with_a_qr_code() {
    let data = tempfile::tempdir().unwrap();
    let welcome = |flags: &[&str]| {
        let mut command = Command::new(binary());
        command.args(["serve", "--lang", "en", "--no-open", "--port", "0", "--data"]).arg(data.path());
        let mut child = command.args(flags).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let text: String = lines.take_while(|line| !line.contains("Ctrl+C")).collect();
        child.kill().unwrap();
        child.wait().unwrap();
        text
    };
    let shared = welcome(&["--public-url", "https://othello.example/"]);
    assert!(shared.contains("https://othello.example ") && shared.contains("█▀▀▀▀▀█"), "{shared}");
    let private = welcome(&[]);
    assert!(private.contains("--host 0.0.0.0") && !private.contains('█'), "{private}");
}
