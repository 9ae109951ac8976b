//! How often the first repairs of a score sheet with one slip hold the true game.

use std::path::PathBuf;

use anyhow::ensure;
use gusheh_records::{PaperSheet, Reader};
use gusheh_rules::{Game, Scoring, Square};

/// As many as the page offers at first.
const OFFERED: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// A file of finished games
    games: PathBuf,
    /// Sheets of each kind of slip
    #[arg(long, default_value_t = 200)]
    sheets: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

type Damage = fn(&mut [(u8, Square)], &Game, &mut fastrand::Rng);

const DAMAGES: [(&str, Damage); 4] = [
    ("any two numbers swapped", |entries, _, random| {
        let picked = random.choose_multiple(0..entries.len(), 2);
        swap(entries, picked[0], picked[1]);
    }),
    ("two numbers at most 2 apart swapped", |entries, _, random| {
        let first = random.usize(..entries.len() - 2);
        swap(entries, first, first + random.usize(1..=2));
    }),
    ("a square misread as any other", |entries, game, random| {
        let (_, square) = &mut entries[random.usize(..entries.len())];
        let others: Vec<Square> =
            game.initial().empties().into_iter().filter(|other| other != square).collect();
        *square = others[random.usize(..others.len())];
    }),
    ("a number misread as any other", |entries, _, random| {
        let picked = random.choose_multiple(0..entries.len(), 2);
        entries[picked[0]].0 = entries[picked[1]].0;
    }),
];

fn swap(entries: &mut [(u8, Square)], one: usize, other: usize) {
    (entries[one].0, entries[other].0) = (entries[other].0, entries[one].0);
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let games = Reader::open(&args.games)?.filter_map(Result::ok).map(|record| record.game);
    let games: Vec<Game> = games.filter(|game| game.position().is_over()).collect();
    ensure!(!games.is_empty(), "the file has no finished game");
    let mut random = fastrand::Rng::with_seed(args.seed);
    for (name, damage) in DAMAGES {
        let (mut first, mut offered, mut unnoticed) = (0, 0, 0);
        for _ in 0..args.sheets {
            let game = &games[random.usize(..games.len())];
            let mut entries: Vec<_> = (1..).zip(game.plies().iter().map(|ply| ply.square())).collect();
            damage(&mut entries, game, &mut random);
            let end = game.position();
            let sheet = PaperSheet::new(end.size(), entries).scored(end.score(Scoring::Official));
            let place = sheet.repairs().iter().position(|repair| repair.game.plies() == game.plies());
            first += usize::from(place == Some(0));
            offered += usize::from(place.is_some_and(|place| place < OFFERED));
            unnoticed += usize::from(sheet.read().1.is_none());
        }
        println!(
            "{name}: of {} sheets, {first} first, {offered} among the first {OFFERED}, {unnoticed} show no fault",
            args.sheets
        );
    }
    Ok(())
}
