//! The built binary, run as users run it.

mod serve;

use assert_cmd::{Command, cargo::cargo_bin_cmd};

/// The binary with these arguments, in English whatever the machine's locale.
fn gusheh(args: &[&str]) -> Command {
    let mut command = cargo_bin_cmd!("gusheh");
    command.env("GUSHEH_LANG", "en").args(args);
    command
}

#[test]
fn tells_its_version() {
    gusheh(&["--version"]).assert().success().stdout(format!("gusheh {}\n", env!("CARGO_PKG_VERSION")));
}
