//! Other programs' files, from a folder of data sets that is not part of the repository.

use std::{env, fs, path::PathBuf};

use gusheh_records::{Ending, rules::Scoring};

use crate::*;

fn data(folder: &str) -> PathBuf {
    PathBuf::from(env::var_os("GUSHEH_DATA_SETS").expect("GUSHEH_DATA_SETS names no folder")).join(folder)
}

fn files(folder: PathBuf) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn open(path: PathBuf) -> Vec<Record> {
    Reader::open(&path)
        .unwrap()
        .map(|game| game.unwrap_or_else(|error| panic!("{path:?}: {error}")))
        .collect()
}

#[test]
#[ignore = "needs GUSHEH_DATA_SETS"]
fn the_whole_wthor_archive_replays_to_its_stored_scores() {
    let folder = data("wthor");
    let (mut games, mut unfinished) = (0, 0);
    for path in files(folder).filter(|path| path.extension().unwrap() == "wtb") {
        let bytes = fs::read(&path).unwrap();
        for (index, (record, stored)) in open(path.clone()).iter().zip(bytes[16..].chunks(68)).enumerate() {
            let (end, outcome) = (record.game.position(), record.outcome.unwrap());
            assert_eq!(outcome.score().unwrap().black, u32::from(stored[6]), "{path:?} {index}");
            if end.is_over() {
                assert_eq!(
                    (outcome.score(), outcome.ending()),
                    (Some(end.score(Scoring::Official)), Ending::Played),
                    "{path:?} {index}"
                );
            }
            games += 1;
            unfinished += usize::from(!end.is_over());
        }
    }
    assert_eq!((games, unfinished), (131_737, 413));
}

#[test]
#[ignore = "needs GUSHEH_DATA_SETS"]
fn pgn_made_from_wthor_holds_the_same_games() {
    let (wthor, records) = (data("wthor"), data("records"));
    let kept = |path| {
        open(path)
            .into_iter()
            .map(|game| (game.year(), game.game, game.players, game.outcome))
            .collect::<Vec<_>>()
    };
    assert_eq!(kept(wthor.join("WTH_1981.wtb")), kept(records.join("wthor-1981-python.pgn")));
    assert_eq!(kept(wthor.join("WTH_1977.wtb")), kept(records.join("wthor-1977-r.pgn")));
}

#[test]
#[ignore = "needs GUSHEH_DATA_SETS"]
fn every_sample_is_read_or_refused_for_a_true_reason() {
    let folder = data("records");
    for (name, count, last) in [
        ("extract-eothello-500.csv", 500, "black 49-15 played"),
        ("extract-ggs-synchro-random.ggf", 2, "white 27-37 played"),
        ("extract-playok-62-1.pgn", 1, "black 63-1 played"),
        ("extract-playstrategy-moves.sgf-fragment", 1, "black 64-0 played"),
        ("extract-reversiwars.txt", 1, "white 3-61 played"),
        ("flyordie-2025.pgn", 1, "white unstated"),
        ("ggs-ntest-12-games.ggf", 12, "draw 32-32 played"),
        ("nboard-test.WTB", 1, "white 31-33 played"),
        ("playok-normal.pgn", 1, "black 47-17 played"),
        ("playok-xot.pgn", 1, "black 33-31 played"),
    ] {
        let games = open(folder.join(name));
        assert_eq!((games.len(), told(games[games.len() - 1].outcome).as_str()), (count, last), "{name}");
    }
    let mixed: Vec<_> = Reader::open(folder.join("ggs-4x4-and-komi-random.ggf")).unwrap().collect();
    let mixed: Vec<_> = mixed
        .into_iter()
        .map(|game| game.map_or_else(|error| error.to_string(), |game| told(game.outcome)))
        .collect();
    assert!(mixed[0].starts_with("game 1, line 1: 4x4 is not supported"));
    assert_eq!(mixed[1..], ["white 19-45 played", "draw 32-32 played"]);
}

#[test]
#[ignore = "needs GUSHEH_DATA_SETS"]
fn every_problem_has_legal_scored_moves() {
    let folder = data("positions");
    for path in files(folder) {
        let problems = open(path.clone());
        assert_eq!(
            problems.len(),
            fs::read_to_string(&path).unwrap().lines().filter(|line| line.contains(';')).count()
        );
        for Record { game, scores, .. } in problems {
            let legal: Vec<_> = game.initial().legal_moves().into_iter().map(Into::into).collect();
            assert!(
                !scores.is_empty() && scores.iter().all(|(played, _)| legal.contains(played)),
                "{:?}",
                game.initial()
            );
        }
    }
}
