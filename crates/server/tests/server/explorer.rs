use gusheh_archive::Archive;
use gusheh_records::Reader;
use serde_json::json;

use crate::harness::{assert_refused, start};

#[tokio::test]
async fn an_import_shows_without_a_restart() {
    let server = start(|_| {}).await;
    assert_eq!(server.get("/api/explorer").await.json()["archive"], 0);

    let mut archive = Archive::create(server.data.path()).unwrap();
    let mut import = archive.import().unwrap();
    let games = "[Black \"Sara\"][Date \"2020\"][Result \"0-1\"]\nf5 d6 c3\n[Result \"40-24\"]\nf5 d6";
    Reader::new(games.as_bytes()).for_each(|record| import.add(&record.unwrap()).unwrap());
    import.finish().unwrap();

    let reply = server.get("/api/explorer?size=8&start=standard&moves=d3&skip=1").await.json();
    let tally = json!({ "games": 2, "black": 1, "draws": 0, "white": 1 });
    assert_eq!(reply["moves"], json!([{ "square": "c5", "mirrors": [], "tally": tally }]));
    let record = &reply["games"][0]["record"];
    assert_eq!((&record["players"]["black"], &record["game"]["moves"]), (&json!("Sara"), &json!("d3c5f6")));

    for (filter, games) in [
        ("player=", 2),
        ("player=sara&color=black", 1),
        ("player=sara&color=white", 0),
        ("since=2020&until=2020", 1),
        ("until=2019", 0),
    ] {
        let reply = server.get(&format!("/api/explorer?moves=f5&{filter}")).await.json();
        assert_eq!((&reply["tally"]["games"], &reply["archive"]), (&json!(games), &json!(2)), "{filter}");
    }
    assert_eq!(server.get("/api/explorer?player=SARA").await.json()["players"], json!(["Sara"]));
}

#[tokio::test]
async fn a_bad_question_is_refused() {
    let server = start(|_| {}).await;
    assert_refused(&server.get("/api/explorer?moves=f5f5").await, 400, "bad-game");
    for query in
        ["size=7", "games=1000", "setup=XO", "skip=-1", "color=black", "since=x", "since=2020&until=2019"]
    {
        assert_refused(&server.get(&format!("/api/explorer?{query}")).await, 400, "bad-request");
    }
}
