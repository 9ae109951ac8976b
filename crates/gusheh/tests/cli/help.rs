use std::fs;

use crate::{assert_has, complaint, gusheh, printed};

#[test]
fn help_lists_the_commands_in_either_language() {
    assert_has(
        &printed(&["--help"], ""),
        &["Usage:", "Commands:", "Play a game in the terminal", "[default: 8064]"],
    );
    for args in [&["--lang", "fa", "help", "solve"][..], &["solve", "--help", "--lang=fa"]] {
        let help = printed(args, "");
        assert_has(&help, &["روش استفاده:", "gusheh solve", "--threads", "پیش‌فرض", "نمونه‌ها:"]);
        assert!(!["Usage", "Options", "Print", "default"].iter().any(|word| help.contains(word)), "{help}");
    }
}

#[test]
fn the_language_follows_the_system_unless_it_is_given() {
    let in_persian_locale = |args| {
        let output = gusheh(args).env_remove("GUSHEH_LANG").env("LC_ALL", "fa_IR.UTF-8").output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    assert_has(&in_persian_locale(&["show", "f5"]), &["نوبت", "۴"]);
    assert_has(&in_persian_locale(&["show", "f5", "--lang", "en"]), &["White to move"]);
}

#[test]
fn misuse_names_the_argument_in_either_language() {
    for (args, named) in [
        (&["play", "--level", "11"][..], "--level"),
        (&["play", "--size", "7"], "--size"),
        (&["play", "--level", "3", "--two-players"], "--two-players"),
        (&["analyze", "f5", "--top", "0"], "--top"),
        (&["analyze", "f5", "--depth", "3", "--time", "5"], "--time"),
        (&["solve", "f5", "--threads", "0"], "--threads"),
        (&["solve", "f5", "--hash", "99999999"], "--hash"),
        (&["gtp", "--level", "3", "--depth", "4"], "--depth"),
        (&["perft", "40"], "DEPTH"),
        (&["perft"], "DEPTH"),
        (&["shwo"], "shwo"),
        (&["--port", "1", "perft", "1"], "--port"),
    ] {
        assert_has(&complaint(args), &[named]);
        let persian = complaint(&[&["--lang", "fa"], args].concat());
        assert_has(&persian, &[named, "ید"]);
    }
}

#[test]
fn writes_completions_and_manual_pages() {
    assert_has(&printed(&["completions", "bash"], ""), &["complete -F", "--two-players"]);
    let folder = tempfile::tempdir().unwrap();
    printed(&["man", folder.path().to_str().unwrap()], "");
    let page = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_has(&page("gusheh.1"), &[".TH gusheh 1", "gusheh\\-solve(1)"]);
    assert_has(&page("gusheh-solve.1"), &["perfect play", "\\-\\-hash"]);
}
