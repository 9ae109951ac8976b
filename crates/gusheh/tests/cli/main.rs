//! The built binary, run as users run it.

mod grhino;
mod gtp;
mod help;
mod lesson;
mod locales;
mod nboard;
mod openings;
mod peer;
mod persian;
mod play;
mod players;
mod puzzles;
mod records;
mod review;
mod search;
mod serve;
mod show;
mod tournament;

use assert_cmd::{Command, cargo::cargo_bin_cmd};
use serde_json::Value;

/// Black must pass after these sixteen moves.
const BLACK_MUST_PASS: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";
/// Black has taken every disc after these nine.
const WIPEOUT: &str = "e6f4e3f6g5d6e7f5c5";
/// Perfect play on 6x6, which ends 16-20.
const PERFECT_SIX: &str = "c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6a6a2b5a5e6e5a3a1f5f6e1f1";

/// The binary with these arguments, in English whatever the machine's locale.
fn gusheh(args: &[&str]) -> Command {
    let mut command = cargo_bin_cmd!("gusheh");
    command.env("GUSHEH_LANG", "en").args(args);
    command
}

/// What a run that succeeds prints when it is given `input`.
fn printed(args: &[&str], input: impl Into<Vec<u8>>) -> String {
    String::from_utf8(gusheh(args).write_stdin(input).assert().success().get_output().stdout.clone()).unwrap()
}

/// The objects that a run prints with `--json`.
fn objects(args: &[&str], input: &str) -> Vec<Value> {
    let text = printed(&[args, &["--json"]].concat(), input);
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// What a run that fails says on standard error.
fn complaint(args: &[&str]) -> String {
    String::from_utf8(gusheh(args).assert().failure().get_output().stderr.clone()).unwrap()
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

#[test]
fn tells_its_version() {
    gusheh(&["--version"]).assert().success().stdout(format!("gusheh {}\n", env!("CARGO_PKG_VERSION")));
}
