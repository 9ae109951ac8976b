use std::{fs, path::Path, time::Duration};

use gusheh_rules::{Color, Size};
use serde_json::Value;

use super::*;
use crate::{
    Action, Command, Ending, Host, Move, OfferKind, Online, Outcome, Record, Settings, Status, Terms,
    TimeControl, Token,
};

/// Beside a folder that the release served: its games' ids and tokens, and the time at which it stopped.
fn released() -> Value {
    serde_json::from_str(include_str!("../../tests/fixtures/release-1/seats.json")).unwrap()
}

async fn start(data: &Path) -> Arc<Online> {
    let minute = Duration::from_secs(60);
    let settings = Settings {
        invitation_time: minute,
        abandon_after: minute,
        first_move_time: minute,
        lag_allowance: Duration::ZERO,
        watcher_queue: 1,
        database_bytes: None,
        keep_anonymous_games: None,
    };
    let host = Host {
        random: || fastrand::u128(..),
        wall_ms: || released()["wall_ms"].as_u64().unwrap(),
        observe: Arc::new(|_| {}),
    };
    let online = Online::open(data, settings, host).unwrap();
    online.start().await;
    online
}

#[tokio::test]
async fn a_folder_that_the_release_served_migrates_and_its_tokens_still_move() {
    let (data, games) = (tempfile::tempdir().unwrap(), released());
    fs::write(data.path().join(DATABASE), include_bytes!("../../tests/fixtures/release-1/games.sqlite"))
        .unwrap();
    let online = start(data.path()).await;
    let text = |game: &str, field: &str| games[game][field].as_str().unwrap();
    let key = |game, color| Token::from(text(game, color)).key();

    assert_eq!(online.game_with_code(text("waiting", "code")).await.unwrap(), text("waiting", "id"));
    assert_eq!(online.listed().await.unwrap().len(), 1);
    online.join(&online.table(text("waiting", "id")), "", None).await.unwrap();
    for (game, color, moves) in
        [("waiting", "black", "c2"), ("running", "white", "f5d6c3d3"), ("untimed", "white", "f5d6")]
    {
        let played = Move {
            number: moves.len() / 2,
            square: moves[moves.len() - 2..].parse().unwrap(),
            takebacks: None,
        };
        let after =
            online.table(text(game, "id")).send(Command::Move(key(game, color), played)).await.unwrap();
        assert_eq!(after.record.moves, moves);
    }

    let accept = Command::Act(key("finished", "black"), Action::Accept { kind: OfferKind::Rematch }, None);
    let finished = online.table(text("finished", "id")).send(accept).await.unwrap().record;
    assert_eq!(finished.result, Some(Outcome { winner: Some(Color::Black), reason: Ending::Board }));
    let rematch = online.store.game(finished.rematch.clone().unwrap()).await.unwrap();
    assert_eq!(rematch.seat_of(&key("finished", "black")), Some(Color::White));
    assert_eq!(rematch.seats.white.unwrap().name(), "سارا");
}

#[tokio::test]
async fn a_commit_on_an_old_version_changes_neither_the_game_nor_a_rating() {
    let data = tempfile::tempdir().unwrap();
    let online = start(data.path()).await;
    let terms = Terms { size: Size::Eight, clock: TimeControl { seconds: 60, increment: 0 }, rated: true };
    let (one, other) =
        (online.register("a", None).await.unwrap().0, online.register("b", None).await.unwrap().0);
    online.seek(&one, terms).await.unwrap();
    let found = online.seek(&other, terms).await.unwrap().found.unwrap();
    let from = Arc::new(online.store.game(found.game.clone()).await.unwrap());

    let resign = async |color| {
        let mut to = Record::clone(&from);
        to.act(color, Action::Resign, None, online.moment()).unwrap();
        online
            .commit(Commit { changes: vec![Change { from: Some(from.clone()), to }], by: None, event: None })
            .await
    };
    let (first, second) = tokio::join!(biased; resign(found.color), resign(!found.color));
    assert_eq!((first.as_ref().map(Record::status), second), (Ok(Status::Finished), Err(Error::Stale)));
    assert_eq!(online.store.game(found.game).await.unwrap().result, first.unwrap().result);
    let rating = online.store.rating(other.id.clone(), Size::Eight).await.unwrap();
    assert_eq!((rating.rating.round(), rating.games), (1338.0, 1));
    assert_eq!(online.store.played(other.id, u32::MAX).await.unwrap().len(), 1);
}
