//! Ctrl-C reaches a whole process, so this test starts one.
#![cfg(unix)]

use std::process::Command;

/// A GTP program that interrupts the referee when asked for a move, and resigns.
const QUITTER: &str = r#"sh -c 'while read name rest; do case $name in
    genmove) kill -INT $PPID; printf "= resign\n\n";;
    *) printf "=\n\n";;
esac; done'"#;

#[test]
fn a_match_that_is_interrupted_twice_reports_its_games() {
    let mut lab = Command::new(env!("CARGO_BIN_EXE_lab"));
    let output = lab.args(["match", QUITTER, QUITTER, "--size", "6", "--games", "20"]).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("+1 =0 -1"), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains("the match was interrupted"), "{output:?}");
}
