use std::collections::{HashMap, HashSet};

use gusheh_tournament::{Change, Event, PairingReason, Refusal, System};

use crate::{enter, event_of, from_results, lower_id_wins, pair, score_round, set_withdrawn};

/// Stands for the bye.
const NOBODY: u32 = 0;

fn meetings(event: &Event, round: usize) -> Vec<(u32, u32)> {
    let round = &event.rounds()[round];
    let games = round.tables.iter().map(|table| (table.black.min(table.white), table.black.max(table.white)));
    games.chain(round.byes.iter().map(|&id| (NOBODY, id))).collect()
}

/// By plain backtracking, and with no help from the matching library.
fn can_all_be_paired(players: &[u32], may_meet: &impl Fn(u32, u32) -> bool) -> bool {
    let Some((&first, rest)) = players.split_first() else { return true };
    rest.iter().filter(|&&mate| may_meet(first, mate)).any(|&mate| {
        can_all_be_paired(&Vec::from_iter(rest.iter().copied().filter(|&other| other != mate)), may_meet)
    })
}

#[test]
fn a_thousand_events_have_no_rematch_or_second_bye_that_could_be_avoided() {
    let mut forced = 0;
    for seed in 0..1000 {
        let mut random = fastrand::Rng::with_seed(seed.into());
        let is_hard_case = seed < 100;
        let (players, rounds) =
            if is_hard_case { (11, 9) } else { (4 + seed as usize % 57, random.usize(3..=9)) };
        let mut event = event_of(players, System::Swiss, |settings| {
            (settings.seed, settings.rounds) = (seed, Some(rounds))
        });
        let mut met = HashSet::new();
        for round in 0..rounds {
            let present = |event: &Event| {
                Vec::from_iter(event.entrants().iter().filter(|one| !one.withdrawn).map(|one| one.id))
            };
            match random.u32(..if is_hard_case { 1 } else { 6 }) {
                1 if present(&event).len() < 60 => enter(&mut event),
                2 if present(&event).len() > 4 => {
                    let leaver = random.choice(present(&event)).unwrap();
                    set_withdrawn(&mut event, leaver, true);
                }
                _ => {}
            }
            pair(&mut event);
            let mut seats = present(&event);
            let mut paired = Vec::from_iter(event.rounds()[round].players());
            paired.sort_unstable();
            assert_eq!(paired, seats);
            if seats.len() % 2 == 1 {
                seats.insert(0, NOBODY);
            }
            for repeat in meetings(&event, round).into_iter().filter(|pair| met.contains(pair)) {
                // A rematch is the lesser evil, so it may be the price of sparing someone a second bye.
                let may_meet =
                    |one, other| repeat.0 == NOBODY && one != NOBODY || !met.contains(&(one, other));
                assert!(!is_hard_case && !can_all_be_paired(&seats, &may_meet), "seed {seed}, round {round}");
                forced += 1;
            }
            met.extend(meetings(&event, round));
            score_round(&mut event, |black, white| lower_id_wins(black, white) + random.u32(..=24) - 12);
        }
    }
    assert!(forced > 0, "no event was long enough to need a repeat");
}

#[test]
fn level_players_meet_colours_stay_even_and_the_bye_goes_low() {
    let mut event = event_of(33, System::Swiss, |_| {});
    for _ in 0..6 {
        let points: HashMap<u32, f64> = event.standings().iter().map(|row| (row.id, row.points)).collect();
        pair(&mut event);
        let round = event.rounds().last().unwrap();
        let gaps: Vec<f64> =
            round.tables.iter().map(|table| (points[&table.black] - points[&table.white]).abs()).collect();
        assert!(gaps.iter().all(|&gap| gap <= 1.0) && gaps.iter().sum::<f64>() <= 4.0, "{gaps:?}");
        assert!(points[&round.byes[0]] <= 1.0);
        score_round(&mut event, lower_id_wins);
    }
    assert!(color_leads(&event).iter().all(|lead| lead.abs() <= 2), "{:?}", color_leads(&event));
    assert_eq!(event.standings()[0].name, "P1");
}

fn color_leads(event: &Event) -> Vec<i32> {
    let lead = |id| {
        event.tables().map(|(_, table)| i32::from(table.black == id) - i32::from(table.white == id)).sum()
    };
    event.entrants().iter().map(|entrant| lead(entrant.id)).collect()
}

#[test]
fn the_seed_decides_between_equal_rounds() {
    let first_round =
        |seed| event_of(12, System::Swiss, |settings| settings.seed = seed).next_round().unwrap();
    assert_eq!(first_round(7), first_round(7));
    assert_ne!(first_round(7), first_round(8));
}

fn play_out(event: &mut Event) {
    while !event.is_fully_paired() {
        pair(event);
        score_round(event, lower_id_wins);
    }
}

fn times_met(event: &Event) -> HashMap<(u32, u32), usize> {
    let mut times = HashMap::new();
    (0..event.rounds().len())
        .flat_map(|round| meetings(event, round))
        .for_each(|pair| *times.entry(pair).or_default() += 1);
    times
}

#[test]
fn in_a_round_robin_all_meet_in_the_fewest_rounds_with_even_colours() {
    for players in 2..=13_usize {
        for (system, cycles) in [(System::RoundRobin, 1), (System::DoubleRoundRobin, 2)] {
            let mut event = event_of(players, system, |_| {});
            play_out(&mut event);
            let seats = players.next_multiple_of(2);
            assert_eq!(event.rounds().len(), cycles * (seats - 1));
            assert_eq!(
                Vec::from_iter(times_met(&event).into_values()),
                vec![cycles; seats * (seats - 1) / 2]
            );
            assert!(color_leads(&event).iter().all(|lead| lead.abs() <= 2 - cycles as i32), "{players}");
            assert_eq!(event.next_round(), Err(Refusal::AllPaired(event.rounds().len())));
        }
    }
}

#[test]
fn a_round_robin_stays_fair_through_a_late_entry_and_a_withdrawal() {
    for players in [5, 6] {
        let mut event = event_of(players, System::RoundRobin, |_| {});
        for _ in 0..2 {
            pair(&mut event);
            score_round(&mut event, lower_id_wins);
        }
        enter(&mut event);
        set_withdrawn(&mut event, players as u32, true);
        play_out(&mut event);
        let games = times_met(&event).into_iter().filter(|(pair, _)| pair.0 != NOBODY);
        assert_eq!(Vec::from_iter(games.map(|(_, times)| times)), vec![1; players * (players + 1) / 2]);
        let points: Vec<f64> = event.standings().iter().map(|row| row.points).collect();
        assert_eq!(points, Vec::from_iter((0..=players).rev().map(|wins| wins as f64)));
    }
}

#[test]
fn a_pairing_says_why() {
    let mut event = from_results("1,A,B,40,24\n1,C,D,32,32").unwrap();
    event.apply(Change::Pair { round: 2 }).unwrap();
    let gap = PairingReason::Gap { name: "A".into(), points: 1.0, other_points: 0.5, cause: "alone".into() };
    let reasons = event.reasons(2, 1).unwrap();
    assert_eq!(reasons[..2], [gap, PairingReason::FirstMeeting]);
    let color = gusheh_rules::Color::White;
    assert_eq!(reasons[3], PairingReason::Colors { name: "A".into(), color, same: 0, other: 1 });

    event
        .apply(Change::Score { round: 1, black: 1, white: 2, score: Some(crate::Score::played(20, 44)) })
        .unwrap();
    assert_eq!(event.reasons(2, 1).unwrap()[..2], [PairingReason::Corrected, PairingReason::FirstMeeting]);
}
