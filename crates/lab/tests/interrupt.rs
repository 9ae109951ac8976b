//! Ctrl-C reaches a whole process, so this test starts one.
#![cfg(unix)]

use std::process::Command;

#[test]
fn an_interrupted_match_reports_its_games() {
    let quitter = |first: &str| {
        let resign = format!(r#"genmove) {first}; printf "= resign\n\n""#);
        format!(r#"sh -c 'while read name rest; do case $name in {resign};; *) printf "=\n\n";; esac; done'"#)
    };
    let programs = [quitter("kill -INT $PPID"), quitter(":")];
    let mut lab = Command::new(env!("CARGO_BIN_EXE_lab"));
    let output = lab.args(["match", "--size", "6", "--games", "2"]).args(programs).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("+1 =0 -1"), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains("the match was interrupted"), "{output:?}");
}
