use gusheh_rules::{Color, Game, Size};
use gusheh_tournament::{Change, Decision, Entrant, Event, Moves, Score, System};

use crate::{enter, event_of, from_results, lower_id_wins, pair, score_round, table};

/// The message of a change that must leave the event as it was.
fn refused(event: &mut Event, change: Change) -> String {
    let before = event.clone();
    let message = event.apply(change).unwrap_err().to_string();
    assert_eq!(*event, before);
    message
}

fn seats(event: &Event) -> String {
    let round = event.rounds().last().unwrap();
    let tables = round.tables.iter().map(|table| {
        format!("{}-{}", event.entrant(table.black).unwrap().name, event.entrant(table.white).unwrap().name)
    });
    tables
        .chain(round.byes.iter().map(|&id| event.entrant(id).unwrap().name.clone()))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_bye_an_absence_and_a_game_against_a_leaver_count_as_draws_against_oneself() {
    let event = from_results("1,A,B,33,31\n1,C,D,10,54\n2,A,,,\n2,B,C,50,14\n2,E,F,32,32").unwrap();
    // A: 33 + 6 x 1, and 32 + 6 x 2. C: 32 + 6 x 0 against D, who left, and 14 + 6 x 1.
    assert_eq!(
        table(&event),
        ["A 2 83 73", "B 1 93 81", "D 1 92 54", "E 0.5 70 32", "F 0.5 70 32", "C 0 52 24"]
    );
    assert_eq!(Vec::from_iter(event.standings().iter().map(|row| row.place)), [1, 2, 3, 4, 4, 6]);
}

#[test]
fn bad_input_is_named_and_changes_nothing() {
    let mut event = from_results("1,علی,B,,\n1,C,D,40,24").unwrap();
    let score = |black, white| Change::Score {
        round: 1,
        black: 1,
        white: 2,
        score: Some(Score::played(black, white)),
    };
    let enter =
        |names: &[&str]| Change::Enter { players: names.iter().map(|name| Entrant::named(name)).collect() };
    let cases = [
        (score(40, 25), "in round 1 the score of علی – B does not add up to 64"),
        (score(u32::MAX, 65), "in round 1 the score of علی – B does not add up to 64"),
        (Change::Pair { round: 2 }, "round 1 has no result for علی – B"),
        (Change::Pair { round: 1 }, "round 1 is not as this change expects it"),
        (enter(&["E", " علي\u{200f}"]), "علي\u{200f} is there twice"),
        (enter(&["\u{200c}"]), "a name is empty"),
        (Change::Remove { player: 2 }, "B has been paired, and can only withdraw"),
        (Change::Seat { round: 1, black: 1, white: Some(9) }, "no such player is in the event"),
        (Change::Seat { round: 1, black: 1, white: Some(1) }, "علی plays twice in round 1"),
        (Change::Seat { round: 1, black: 1, white: Some(3) }, "C – D have a result in round 1"),
        (
            Change::Score { round: 1, black: 2, white: 1, score: None },
            "round 1 is not as this change expects it",
        ),
        (Change::Unpair { round: 0 }, "round 0 is not as this change expects it"),
    ];
    for (change, message) in cases {
        assert_eq!(refused(&mut event, change), message);
    }
}

#[test]
fn a_pairing_is_changed_by_hand_and_the_others_keep_their_boards() {
    let mut event = from_results("1,A,B,,\n1,C,D,,\n1,E,F,,\n1,G,,,").unwrap();
    enter(&mut event);
    let mut seat = |black, white| {
        event.apply(Change::Seat { round: 1, black, white }).unwrap();
        seats(&event)
    };
    assert_eq!(seat(2, Some(1)), "B-A C-D E-F G");
    assert_eq!(seat(2, Some(6)), "B-F C-D A-E G");
    assert_eq!(seat(3, None), "B-F D-G A-E C");
    assert_eq!(seat(8, Some(3)), "B-F D-G A-E P8-C");
}

#[test]
fn wins_on_time_and_forfeits_score_by_the_settings() {
    let mut event = from_results("1,A,B,,").unwrap();
    let scored = |event: &mut Event, mut score: Score, white: u32| {
        score.white = white;
        event.apply(Change::Score { round: 1, black: 1, white: 2, score: Some(score) }).unwrap();
        table(event)
    };
    let on_time = Score::decided(Decision::Time(Color::White));
    assert_eq!(scored(&mut event, on_time, 12), ["B 1 33 33", "A 0 37 31"]);
    assert_eq!(scored(&mut event, on_time, 50), ["B 1 50 50", "A 0 20 14"]);
    assert_eq!(scored(&mut event, Score::decided(Decision::Forfeit(None)), 0), ["A 0 0 0", "B 0 0 0"]);
    assert_eq!(
        scored(&mut event, Score::decided(Decision::Forfeit(Some(Color::Black))), 0),
        ["A 1 64 64", "B 0 6 0"]
    );

    let mut settings = event.settings().clone();
    (settings.forfeit_discs, settings.brightwell) = (Some(44), 0.0);
    event.apply(Change::Settings { settings: settings.clone() }).unwrap();
    assert_eq!(table(&event), ["A 1 44 44", "B 0 20 20"]);
    settings.size = Size::Six;
    settings.forfeit_discs = None;
    assert!(refused(&mut event, Change::Settings { settings }).contains("fixed"));
}

#[test]
fn a_score_sheet_gives_or_must_match_the_result() {
    let wipeout = Some(Moves::of(&"e6f4e3f6g5d6e7f5c5".parse::<Game>().unwrap(), 0));
    let mut event = from_results("1,A,B,,\n1,C,D,40,24").unwrap();
    event.apply(Change::Moves { round: 1, black: 1, white: 2, moves: wipeout.clone() }).unwrap();
    assert_eq!(event.rounds()[0].tables[0].score, Some(Score::played(64, 0)));
    let message = refused(&mut event, Change::Moves { round: 1, black: 3, white: 4, moves: wipeout });
    assert_eq!(message, "in round 1 the moves of C – D give Black 64 discs");
}

#[test]
fn finals_decide_the_first_places_and_add_no_points() {
    let mut event = event_of(6, System::RoundRobin, |_| {});
    for _ in 0..5 {
        pair(&mut event);
        score_round(&mut event, lower_id_wins);
    }
    let (before, order) =
        (table(&event), |event: &Event| Vec::from_iter(event.standings().iter().map(|row| row.id)));
    event.apply(Change::Final { round: 6, for_third: true }).unwrap();
    assert_eq!(seats(&event), "P1-P2 P3-P4");
    score_round(&mut event, |_, _| 20);
    assert_eq!(order(&event), [2, 1, 4, 3, 5, 6]);
    assert_eq!(table(&event)[0], before[1]);

    event.apply(Change::Final { round: 7, for_third: false }).unwrap();
    assert_eq!(seats(&event), "P2-P1");
    score_round(&mut event, |_, _| 10);
    assert_eq!(order(&event), [1, 2, 4, 3, 5, 6]);
    for round in [7, 6] {
        event.apply(Change::Unpair { round }).unwrap();
    }
    assert_eq!(table(&event), before);
}

#[test]
fn an_event_of_the_first_format_opens_whole_and_a_damaged_one_does_not() {
    let stored = include_str!("event-1.json");
    let event: Event = serde_json::from_str(stored).unwrap();
    assert_eq!(table(&event), ["مینا 2 108 104", "Oren Brisk 2 77 73", "Lale Korin 0 55 31"]);
    assert_eq!(
        serde_json::to_value(&event).unwrap(),
        serde_json::from_str::<serde_json::Value>(stored).unwrap()
    );

    for (good, bad) in [
        ("\"format\": 1", "\"format\": 2"),
        ("\"byes\": [3]", "\"byes\": [9]"),
        ("\"black\": 64", "\"black\": 60"),
    ] {
        assert!(serde_json::from_str::<Event>(&stored.replacen(good, bad, 1)).is_err(), "{bad}");
    }
}
