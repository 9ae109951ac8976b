use gusheh_api::{Need, Request};

use crate::*;

fn ask(request: Value) -> Value {
    call("openings", request).unwrap()
}

fn tiger() -> Value {
    json!([game("f5d6c3d3c4")])
}

#[test]
fn each_game_gets_the_names_along_it_and_a_bad_one_none() {
    let games =
        &ask(json!({ "kind": "names", "games": [game("c4e3f6e6f5c5"), game("f5f5"), game("")] }))["games"];
    assert_eq!(games[0][1], json!({ "name": { "en": "Tiger", "fa": "ببر" }, "ply": 5 }));
    assert_eq!((each(&games[0], "/ply"), &games[1], &games[2]), (json!([2, 5]), &json!([]), &json!([])));
}

#[test]
fn the_list_is_a_tree() {
    let list = &ask(json!({ "kind": "list" }))["openings"];
    assert_eq!((&list[0]["parent"], &list[1]["parent"]), (&json!(null), &list[0]["name"]["en"]));
    assert_eq!((&list[1]["game"], list.as_array().unwrap().len()), (&game("f5d6c3d3c4"), 77));
}

#[test]
fn a_dealt_game_is_marked_and_its_moves_leave_no_book() {
    let dealt = ask(json!({ "kind": "deal", "size": 8, "start": "mirrored" }))["game"].take();
    assert_eq!((&dealt["dealt"], &dealt["start"]), (&json!(8), &json!("mirrored")));
    assert_eq!(dealt["moves"].as_str().unwrap().len(), 16);
    let reply = ask(json!({ "kind": "departures", "game": dealt }));
    assert_eq!(reply["departures"], json!({ "black": null, "white": null }));
    assert_eq!(reply["chose"], json!({ "black": false, "white": false }));
}

#[test]
fn a_seed_repeats_a_deal_and_views_keep_its_mark() {
    let deal =
        |seed| ask(json!({ "kind": "deal", "size": 6, "start": "standard", "seed": seed }))["game"].take();
    assert!(deal(1) == deal(1) && deal(1) != deal(2));
    let mark = |kind, game| {
        call("play", json!({ "kind": kind, "game": game, "level": 1 })).unwrap()["game"]["dealt"].take()
    };
    assert_eq!((mark("view", deal(1)), mark("choose", deal(1))), (json!(6), json!(6)));
    assert_eq!(mark("view", json!({ "size": 8, "start": "standard", "moves": "f5", "dealt": 8 })), 1);
}

#[test]
fn an_opponent_varies_among_the_best_moves_until_the_book_ends() {
    let choose =
        |moves, seed| ask(json!({ "kind": "choose", "game": game(moves), "seed": seed }))["square"].take();
    let firsts: std::collections::HashSet<_> = (0..40).map(|seed| choose("", seed)).collect();
    assert_eq!((firsts.len(), choose(WIPEOUT, 0)), (4, json!(null)));
    assert!((0..40).all(|seed| choose("f5", seed) != "f4"));
}

#[test]
fn the_book_scores_moves_and_tells_where_it_was_left() {
    let moves = &ask(json!({ "kind": "book", "game": game("f5") }))["moves"];
    assert_eq!((&moves[0]["loss"], &moves[2]["name"]["en"]), (&json!(0.0), &json!("Parallel Opening")));
    assert_eq!(ask(json!({ "kind": "book", "game": game(WIPEOUT) }))["moves"], json!([]));
    let white = &ask(json!({ "kind": "departures", "game": game("f5f4") }))["departures"]["white"];
    assert_eq!((&white["number"], &white["played"], &white["best"]), (&json!(2), &moves[2], &moves[0]));
}

#[test]
fn the_trainer_replies_judges_and_explains() {
    let replies = (0..60).map(|seed| {
        let request = json!({ "kind": "reply", "game": game("d3"), "lines": tiger() });
        call_within("openings", request, &Bounds::new(Duration::from_secs(60), seed)).unwrap()
    });
    let (expected, deviations): (Vec<_>, Vec<_>) = replies.partition(|reply| reply["square"] == "c5");
    assert!(expected.len() > 40 && !deviations.is_empty());

    let onward =
        |moves| ask(json!({ "kind": "onward", "game": game(moves), "lines": tiger() }))["squares"].take();
    assert_eq!((onward("d3"), onward("f5d6c3d3c4")), (json!(["c5"]), json!([])));

    let verdict = |moves| ask(json!({ "kind": "verdict", "game": game(moves), "lines": tiger() }));
    assert_eq!(verdict("f5d6c3")["verdict"], json!({ "kind": "on-line" }));
    assert_eq!(verdict("f5d6c5")["verdict"], json!({ "kind": "as-good" }));
    let slip = &verdict("f5d6c7")["verdict"];
    assert_eq!((&slip["kind"], &slip["wanted"]), (&json!("slip"), &json!("c3")));

    let why =
        |wanted| call("openings", json!({ "kind": "why", "game": game("f5d6c3d3c4g6"), "wanted": wanted }));
    let worse = why("f4").unwrap();
    assert!(worse["reasons"][0]["other"] == "f4" && worse["loss"].as_f64() > Some(1.5));
    assert_eq!(why("g6").unwrap(), json!({ "kind": "why", "loss": null, "reasons": [] }));
    assert_eq!(why("a1").unwrap_err().code(), "bad-request");
}

#[test]
fn only_what_needs_the_book_asks_for_it() {
    let mut api = Api::new(Config::new(Weights::light(), system_clock));
    for (kind, need) in [
        ("names", Need::Nothing),
        ("list", Need::Nothing),
        ("deal", Need::Nothing),
        ("onward", Need::Nothing),
        ("book", Need::Book),
        ("choose", Need::Book),
        ("departures", Need::Book),
        ("reply", Need::Book),
        ("verdict", Need::Book),
        ("why", Need::Search),
    ] {
        let request = json!({ "kind": kind, "game": game("f5"), "games": [], "lines": [], "size": 6, "start": "standard", "wanted": "d3", "seed": 1 });
        let request: Request = json!({ "area": "openings", "request": request }).to_string().parse().unwrap();
        assert_eq!(request.need(), need, "{kind}");
        let refusal = api.call(request, &Bounds::new(Duration::from_secs(60), 1)).err();
        assert_eq!(refusal.map(|error| error.code()), (need == Need::Book).then_some("no-book"), "{kind}");
    }
}
