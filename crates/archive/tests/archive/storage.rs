use std::fs;

use gusheh_archive::Error;
use gusheh_records::Record;
use rusqlite::Connection;

use crate::*;

/// What `version-1.sql` was made from.
const FIXTURE_GAMES: &str = "[Event \"Club\"][Date \"2024.03.20\"][Black \"مریم\"][White \"O'Neil\"][BlackElo \"1500\"]\n\
                             [Result \"0-1\"][Termination \"resignation\"]\nf5 d6 c3\n\
                             [Event \"Club\"][Result \"20-44\"]\nd3 c3\n[Event \"Small\"]\nc2 b4\n";

#[test]
fn importing_twice_adds_nothing_but_a_game_played_twice_counts_twice() {
    let (mut archive, _folder) = empty();
    assert_eq!(import(&mut archive, &["f5d6\nf5d6\nf5f6", "f5d6"]), (3, 1));
    assert_eq!(import(&mut archive, &["f5d6\nf5d6\nf5f6"]), (0, 3));
    assert_eq!(import(&mut archive, &["[Black \"Sara\"]\nf5d6"]), (1, 0));
    assert_eq!((archive.games().unwrap(), after(&archive, "f5d6").tally.games()), (4, 3));
}

#[test]
fn an_interrupted_import_keeps_whole_batches_and_can_be_run_again() {
    let (mut archive, folder) = empty();
    let record = Record::from("f5".parse::<Game>().unwrap());
    let mut interrupted = archive.import().unwrap();
    (0..33_000).for_each(|_| interrupted.add(&record).unwrap());
    drop(interrupted);

    let reader = Archive::open(folder.path()).unwrap().unwrap();
    assert_eq!((reader.games().unwrap(), after(&reader, "f5").tally.games()), (32_768, 32_768));
    let mut again = archive.import().unwrap();
    (0..33_000).for_each(|_| again.add(&record).unwrap());
    assert_eq!(again.finish().unwrap().added, 232);
    assert_eq!(after(&reader, "f5").tally.games(), 33_000);
}

#[test]
fn an_archive_of_version_1_opens() {
    let folder = tempfile::tempdir().unwrap();
    Connection::open(folder.path().join("archive.sqlite"))
        .unwrap()
        .execute_batch(include_str!("version-1.sql"))
        .unwrap();
    let mut archive = Archive::open(folder.path()).unwrap().unwrap();

    assert_eq!(moves(&after(&archive, "f5")), ["d6 0-0-1", "f6 0-0-1"]);
    for record in Reader::new(FIXTURE_GAMES.as_bytes()).map(Result::unwrap) {
        assert_eq!(after(&archive, &record.game.transcript()).games[0].record, record);
    }
    assert_eq!(import(&mut archive, &[FIXTURE_GAMES]), (0, 3));
}

#[test]
fn a_newer_or_foreign_file_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("archive.sqlite");
    assert!(Archive::open(folder.path()).unwrap().is_none() && !path.exists());

    Connection::open(&path).unwrap().execute_batch("PRAGMA user_version = 99").unwrap();
    assert!(matches!(Archive::open(folder.path()), Err(Error::TooNew)));

    let notes = "These are someone's notes, and not a database.".repeat(10);
    fs::write(&path, &notes).unwrap();
    assert!(matches!(Archive::create(folder.path()), Err(Error::Database(_))));
    assert_eq!(fs::read_to_string(&path).unwrap(), notes);
}

#[test]
fn a_game_that_version_1_filed_under_its_solar_year_is_still_known() {
    let folder = tempfile::tempdir().unwrap();
    let solar = format!(
        "{}UPDATE games SET date = '1403/12/24', white = printf('%.9000c', 'a') WHERE id = 1;",
        include_str!("version-1.sql")
    );
    Connection::open(folder.path().join("archive.sqlite")).unwrap().execute_batch(&solar).unwrap();
    let mut archive = Archive::open(folder.path()).unwrap().unwrap();
    assert_eq!(after(&archive, "f5d6c3").games[0].record.players.white.len(), 200);
    let again = FIXTURE_GAMES.replace("2024.03.20", "2025.03.14").replace("O'Neil", &"a".repeat(9000));
    assert_eq!(import(&mut archive, &[&again]), (0, 3));
}

#[test]
fn an_archive_of_version_2_opens_with_its_rounds_and_time_controls() {
    let folder = tempfile::tempdir().unwrap();
    Connection::open(folder.path().join("archive.sqlite"))
        .unwrap()
        .execute_batch(include_str!("version-2.sql"))
        .unwrap();
    let mut archive = Archive::open(folder.path()).unwrap().unwrap();
    assert_eq!(import(&mut archive, &["Round: 2\nTime control: 300+5\nf5d6", "Round: 3\nf5f4"]), (1, 1));
    let [old, new] = ["f5d6", "f5f4"].map(|moves| after(&archive, moves).games[0].record.clone());
    assert_eq!([old.round, old.time_control, new.round], ["2", "300+5", "3"]);
}

#[test]
fn first_imports_that_come_at_once_all_succeed() {
    for _ in 0..5 {
        let folder = tempfile::tempdir().unwrap();
        let (path, start) = (folder.path().join("new"), std::sync::Barrier::new(4));
        std::thread::scope(|threads| {
            for moves in ["f5", "d3", "c4", "e6"] {
                let (path, start) = (&path, &start);
                threads.spawn(move || {
                    start.wait();
                    import(&mut Archive::create(path).unwrap(), &[moves])
                });
            }
        });
        assert_eq!(Archive::create(&path).unwrap().games().unwrap(), 4);
    }
}
