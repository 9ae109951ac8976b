//! `convert`, `import`, and how every command takes its input.

use std::{fs, path::Path};

use crate::gusheh;

const GAME: &str =
    "[Date \"2021.03.11\"]\n[Black \"مریم [1]\"]\n[White \"Zoë\"]\ne6 f4 e3 f6 g5 d6 e7 f5 c5\n";

/// Whether the command succeeded, its output and its errors.
fn run(folder: &Path, args: &[&str]) -> (bool, String, String) {
    let output = gusheh(args).current_dir(folder).write_stdin(GAME).output().unwrap();
    (
        output.status.success(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn fails(folder: &Path, args: &[&str], reason: &str) {
    let (succeeded, _, errors) = run(folder, args);
    assert!(!succeeded && errors.contains(reason), "{args:?}: {errors}");
}

#[test]
fn a_game_passes_through_every_format() {
    let folder = tempfile::tempdir().unwrap();
    for (from, to, out) in [("-", "ggf", "a"), ("a", "sgf", "b"), ("b", "wthor", "c"), ("c", "pgn", "d")] {
        assert_eq!(
            run(folder.path(), &["convert", from, "--to", to, "--out", out]),
            (true, "".into(), "".into())
        );
    }
    let pgn = fs::read_to_string(folder.path().join("d")).unwrap();
    assert!(
        pgn.contains("[Date \"2021.??.??\"]\n[Black \"مریم [1]\"]\n[White \"Zoë\"]\n[Result \"64-0\"]"),
        "{pgn}"
    );
    assert_eq!(
        run(folder.path(), &["convert", "c/WTH_2021.wtb", "--to", "transcript"]).1,
        "e6f4e3f6g5d6e7f5c5\n"
    );
    assert!(run(folder.path(), &["convert", "f5", "--to", "svg"]).1.starts_with("<svg"));
    let (succeeded, _, errors) = run(folder.path(), &["convert", "f5\n\nd3\n\nc4", "--to", "svg"]);
    assert_eq!((succeeded, errors.matches("only the first was drawn").count()), (false, 1));
}

#[test]
fn bad_games_are_listed_and_good_ones_written() {
    let folder = tempfile::tempdir().unwrap();
    let args = ["convert", "f5d6\nf5f5\nd3", "--to", "transcript"];
    let (succeeded, games, errors) = run(folder.path(), &args);
    assert_eq!((succeeded, games.as_str()), (false, "f5d6\nd3\n"));
    assert_eq!(errors, "gusheh: game 2, line 2: move 2 (f5) is illegal: the square is taken\n");
    fails(folder.path(), &[&args[..], &["--lang", "fa"]].concat(), "این خانه پر است");
}

#[test]
fn input_that_is_no_game_says_what_it_is() {
    let folder = tempfile::tempdir().unwrap();
    for (input, reason) in [
        ("games.ggf", "no such file: games.ggf"),
        ("games", "is not a file"),
        ("", "no game"),
        (".", "is a folder"),
    ] {
        fails(folder.path(), &["show", input], reason);
    }
}

#[test]
fn converting_destroys_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("kept"), GAME).unwrap();
    fails(folder, &["convert", "kept", "--to", "sgf", "--out", "./kept"], "the input itself");
    fails(folder, &["convert", "a1", "--to", "sgf", "--out", "kept"], "move 1 (a1)");
    assert_eq!(fs::read_to_string(folder.join("kept")).unwrap(), GAME);

    fails(folder, &["convert", "c2b4", "--to", "wthor", "--out", "w"], "cannot hold a 6x6 game");
    fails(folder, &["convert", "kept", "--to", "wthor"], "--out");
    for _ in 0..2 {
        assert!(run(folder, &["convert", "kept", "--to", "wthor", "--out", "w"]).0);
    }
    fails(folder, &["convert", "[Date \"2021\"] f5", "--to", "wthor", "--out", "w"], "holds other games");
}

#[test]
fn import_takes_folders_and_adds_each_game_once() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::create_dir_all(folder.join("games/old")).unwrap();
    fs::write(folder.join("games/old/club.PGN"), GAME).unwrap();
    fs::write(folder.join("games/README.txt"), "Games of our club.").unwrap();
    fs::write(folder.join("mixed"), "f5d6\nf5f5").unwrap();

    let (succeeded, summary, _) = run(folder, &["import", "games", "--data", "data"]);
    assert!(succeeded && summary.starts_with("Added: 1. Already there: 0."), "{summary}");
    let (succeeded, summary, errors) = run(folder, &["import", "games", "mixed", "--data", "data", "--json"]);
    assert_eq!((succeeded, summary.as_str()), (false, "{\"added\":1,\"known\":1,\"bad\":1,\"total\":2}\n"));
    assert!(errors.contains("mixed: game 2, line 2"), "{errors}");
    fails(folder, &["import", "missing.wtb", "--data", "data"], "no such file");
}

#[test]
fn every_command_reads_every_format() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    // Five squares are left, so the searches are exact and quick.
    let moves = "f5f6e6f4f3d3d2c3g5h6h5h4b4d1e1f1e3c1e2a5c5d6c6c4a4a3d7d8c8b8g4h3e8f8f7e7b5a6c2g8c7b6a7a8b3a2b7g3g6h7f2g1h2h1g2";
    for format in ["ggf", "sgf", "pgn", "wthor"] {
        assert!(
            run(folder, &["convert", &format!("[Date \"2021\"] {moves}"), "--to", format, "--out", format]).0
        );
    }
    let items: Vec<_> =
        (0..moves.len()).step_by(2).map(|at| format!(r#"{{"m":"{}"}}"#, &moves[at..at + 2])).collect();
    fs::write(folder.join("quest"), format!(r#"{{"position":{{"moves":[{}]}}}}"#, items.join(","))).unwrap();
    fs::write(folder.join("csv"), format!("id,winner,game_moves\n7,1,{moves}\n")).unwrap();
    let answer = |command, field: &str, input| {
        let (succeeded, line, errors) = run(folder, &[command, input, "--json"]);
        assert!(succeeded, "{command} {input}: {errors}");
        serde_json::from_str::<serde_json::Value>(&line).unwrap()[field].clone()
    };
    fs::write(folder.join("obf"), {
        let board = answer("show", "board", moves);
        format!(
            "{} {};\n",
            board.as_str().unwrap(),
            if answer("show", "turn", moves) == "black" { "X" } else { "O" }
        )
    })
    .unwrap();
    for (command, field) in [("show", "board"), ("solve", "score"), ("analyze", "score")] {
        let expected = answer(command, field, moves);
        assert!(!expected.is_null());
        for input in ["ggf", "sgf", "pgn", "wthor/WTH_2021.wtb", "quest", "csv", "obf"] {
            assert_eq!(answer(command, field, input), expected, "{command} {input}");
        }
    }
}

#[test]
fn warnings_are_worded_in_both_languages_and_fail_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("old"), b"Hello\nBlack: \xd1\xd6\xc7 \x81\xe6\xd1\nf5").unwrap();
    let (succeeded, pgn, errors) = run(folder, &["convert", "old", "--to", "pgn"]);
    assert!(succeeded && pgn.contains("رضا پور"));
    crate::assert_has(
        &errors,
        &["old: warning: line 1: “Hello” was not used", "guessed to be windows-1256", "--encoding"],
    );
    let (_, pgn, errors) =
        run(folder, &["convert", "old", "--to", "pgn", "--encoding", "cp1251", "--lang", "fa"]);
    assert!(
        pgn.contains("СЦЗ") && errors.contains("به کار نرفت") && !errors.contains("--encoding"),
        "{errors}"
    );
    fails(folder, &["show", "old", "--encoding", "klingon"], "klingon");
}

#[test]
fn what_the_commands_print_reads_back() {
    let folder = tempfile::tempdir().unwrap();
    let printed = |args: &[&str]| run(folder.path(), args).1;
    for game in [
        "f5d6c3",
        crate::BLACK_MUST_PASS,
        crate::WIPEOUT,
        crate::PERFECT_SIX,
        "--------------OX----XO-------------- O",
    ] {
        for options in [&["--lang", "en"][..], &["--lang", "fa"], &["--json"]] {
            let shown = printed(&[&["show", game], options].concat());
            assert_eq!(
                run(folder.path(), &["show", &shown, "--json"]),
                (true, printed(&["show", game, "--json"]), "".into()),
                "{shown}"
            );
        }
    }
    for list in [&["puzzles"][..], &["puzzles", "--json"], &["starts"], &["starts", "--json"]] {
        let some: String = printed(list).split_inclusive('\n').take(40).collect();
        let (succeeded, games, errors) = run(folder.path(), &["show", &some, "--json"]);
        assert!(succeeded && games.lines().count() == 40, "{list:?}: {errors}");
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("many"), GAME.repeat(500)).unwrap();
    fs::write(folder.path().join("old"), "kept").unwrap();
    // A limit on a file's size fails a write as a full disk does.
    let script = "trap '' XFSZ; ulimit -f 8; exec \"$0\" convert many --to pgn --out old --lang en";
    let mut shell = std::process::Command::new("sh");
    let output =
        shell.args(["-c", script, env!("CARGO_BIN_EXE_gusheh")]).current_dir(&folder).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write old") && !output.status.success());
    assert_eq!(fs::read_to_string(folder.path().join("old")).unwrap(), "kept");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}
