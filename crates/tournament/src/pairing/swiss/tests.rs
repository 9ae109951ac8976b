use super::*;
use crate::{Change, Entrant, Score, Settings};

/// Every way to pair these seats.
fn all_rounds(seats: &[usize]) -> Vec<Vec<Edge>> {
    let Some((&first, rest)) = seats.split_first() else { return vec![Vec::new()] };
    let with = |&mate: &usize| {
        let others: Vec<usize> = rest.iter().copied().filter(|&seat| seat != mate).collect();
        all_rounds(&others).into_iter().map(move |round| [vec![(first, mate)], round].concat())
    };
    rest.iter().flat_map(with).collect()
}

#[test]
fn the_cost_is_the_least_that_trying_every_round_finds() {
    let (mut checked, mut dead_ends_avoided) = (0, 0);
    for seed in 0..350 {
        let mut random = fastrand::Rng::with_seed(seed.into());
        let (players, rounds) = (4 + seed % 7, random.usize(3..=9));
        let settings = Settings { seed, rounds: (seed % 2 == 0).then_some(rounds), ..Settings::default() };
        let mut event = Event::new(settings).unwrap();
        let players = (0..players).map(|number| Entrant::named(&format!("P{number}"))).collect();
        event.apply(Change::Enter { players }).unwrap();
        for round in 1..=rounds {
            let field = Field::new(History::of_all(&event, round - 1));
            let cost =
                |edges: &Vec<Edge>| edges.iter().map(|&(a, b)| field.costs[a * field.seats + b]).sum::<i64>();
            let all = all_rounds(&Vec::from_iter(0..field.seats));
            let clean: Vec<_> = all.iter().filter(|edges| cost(edges) < REMATCH).collect();
            let leads_on =
                |now: &&Vec<Edge>| clean.iter().any(|next| next.iter().all(|edge| !now.contains(edge)));
            let least = all.iter().map(cost).min().unwrap();
            let looks_ahead = seed % 2 == 0 && round < rounds;
            let open = clean.iter().copied().filter(|now| looks_ahead && leads_on(now)).map(cost).min();
            dead_ends_avoided += usize::from(open.is_some_and(|open| open > least));

            event.apply(Change::Pair { round }).unwrap();
            let paired = event.rounds[round - 1].clone();
            let seat = |id| &field.players[id as usize - 1];
            let games = paired.tables.iter().map(|table| seating_cost(seat(table.black), seat(table.white)));
            let bye = paired.byes.iter().map(|&id| cost(&vec![(id as usize - 1, field.seats - 1)]));
            assert_eq!(games.chain(bye).sum::<i64>(), open.unwrap_or(least), "seed {seed}, round {round}");
            checked += 1;

            for Pairing { black, white, .. } in paired.tables {
                let discs = random.u32(24..=40);
                let score = Some(Score::played(discs, 64 - discs));
                event.apply(Change::Score { round, black, white, score }).unwrap();
            }
        }
    }
    assert!(checked > 2000 && dead_ends_avoided > 0, "{checked}, {dead_ends_avoided}");
}
