//! The library as a desk calls it.

mod desk;
mod files;
mod pairing;

use gusheh_tournament::{Change, Entrant, Event, Row, Score, Settings, System};

fn event_of(players: usize, system: System, change: impl FnOnce(&mut Settings)) -> Event {
    let mut settings = Settings::named("Test Open");
    settings.system = system;
    change(&mut settings);
    let mut event = Event::new(settings).unwrap();
    (0..players).for_each(|_| enter(&mut event));
    event
}

fn enter(event: &mut Event) {
    let players = vec![Entrant::named(&format!("P{}", event.entrants().len() + 1))];
    event.apply(Change::Enter { players }).unwrap();
}

fn set_withdrawn(event: &mut Event, id: u32, withdrawn: bool) {
    let mut player = event.entrant(id).unwrap().clone();
    player.withdrawn = withdrawn;
    event.apply(Change::Edit { player }).unwrap();
}

fn pair(event: &mut Event) {
    event.apply(Change::Pair { round: event.rounds().len() + 1 }).unwrap();
}

/// Gives each open game of the last round Black's discs.
fn score_round(event: &mut Event, mut discs: impl FnMut(u32, u32) -> u32) {
    let round = event.rounds().len();
    for table in event.rounds()[round - 1].tables.clone().iter().filter(|table| table.score.is_none()) {
        let (black, white) = (table.black, table.white);
        let count = discs(black, white);
        event
            .apply(Change::Score { round, black, white, score: Some(Score::played(count, 64 - count)) })
            .unwrap();
    }
}

fn lower_id_wins(black: u32, white: u32) -> u32 {
    if black < white { 40 } else { 24 }
}

fn rows(text: &str) -> Vec<Row> {
    (1..)
        .zip(
            text.lines()
                .map(|line| line.trim_start_matches('\u{feff}').split(',').map(str::to_owned).collect()),
        )
        .collect()
}

fn from_results(text: &str) -> Result<Event, String> {
    Event::from_results(&rows(text), Settings::default()).map_err(|error| error.to_string())
}

/// Each line of the standings as `name points quotient discs`.
fn table(event: &Event) -> Vec<String> {
    let line = |row: &gusheh_tournament::Standing| {
        format!("{} {} {} {}", row.name, row.points, row.brightwell, row.discs)
    };
    event.standings().iter().map(line).collect()
}
