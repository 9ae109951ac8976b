//! `gusheh standings` and `gusheh pair`: what follows from a table of results.

use std::{collections::HashSet, fs::File, io::Read, path::PathBuf};

use anyhow::{Context, Result, anyhow};
use gusheh_records::{Cells, Encoding, MAX_GAME_BYTES};
use gusheh_rules::plain_text;
use gusheh_tournament::{Event, MAX_ROUNDS, Refusal, Settings};
use serde_json::json;

use crate::{
    output, problem,
    wording::{Words, say},
};

#[derive(clap::Args)]
struct Results {
    results: PathBuf,
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct StandingsArgs {
    #[command(flatten)]
    input: Results,
    #[arg(long, value_name = "C", default_value = "6")]
    brightwell: String,
}

#[derive(clap::Args)]
pub struct PairArgs {
    #[command(flatten)]
    input: Results,
    #[arg(long, value_name = "N", value_parser = crate::number::seed, default_value = "0")]
    seed: u64,
    #[arg(long, value_name = "N", value_parser = crate::number::seed)]
    rounds: Option<u64>,
}

pub fn standings(StandingsArgs { input, brightwell }: StandingsArgs, words: &Words) -> Result<()> {
    let mut settings = Settings::default();
    settings.brightwell = plain_text(&brightwell).parse().unwrap_or(f64::NAN);
    let event = input.read(settings, words)?;
    if !input.json {
        output::line(say!(words, "cli-standings"))?;
    }
    for row in event.standings() {
        let (place, points, brightwell, discs) = (row.place, row.points, row.brightwell, row.discs);
        if input.json {
            let [points, brightwell] = [points, brightwell].map(shortest);
            output::json(
                &json!({ "place": place, "name": row.name, "points": points, "brightwell": brightwell, "discs": discs }),
            )?;
        } else {
            output::line(format!("{place:>5} {points:>7} {brightwell:>7} {discs:>6}  {}", row.name))?;
        }
    }
    Ok(())
}

pub fn pair(PairArgs { input, seed, rounds }: PairArgs, words: &Words) -> Result<()> {
    let mut settings = Settings::default();
    settings.seed = (seed ^ seed >> 32) as u32;
    settings.rounds = rounds.map(|rounds| rounds.min(MAX_ROUNDS as u64 + 1) as usize);
    let event = input.read(settings, words)?;
    let round = event.next_round().map_err(|refusal| anyhow!(worded(words, &refusal)))?;
    if !input.json {
        output::line(say!(words, "cli-pair", round = event.rounds().len() + 1))?;
    }
    let games = round.tables.iter().map(|table| (table.black, Some(table.white)));
    for (board, (black, white)) in (1..).zip(games.chain(round.byes.iter().map(|&alone| (alone, None)))) {
        let name = |id| event.entrant(id).map(|entrant| entrant.name.as_str());
        match (name(black)?, white.map(name).transpose()?) {
            (black, white) if input.json => output::json(&json!({ "black": black, "white": white }))?,
            (black, Some(white)) => {
                output::line(say!(words, "cli-pair.board", board = board, black = black, white = white))?
            }
            (name, None) => output::line(say!(words, "cli-pair.bye", name = name))?,
        }
    }
    Ok(())
}

impl Results {
    /// The event, if every game has its result.
    fn read(&self, settings: Settings, words: &Words) -> Result<Event> {
        let mut bytes = Vec::new();
        let source: std::io::Result<Box<dyn Read>> = match self.results.to_str() {
            Some("-") => Ok(Box::new(std::io::stdin())),
            _ => File::open(&self.results).map(|file| Box::new(file) as _),
        };
        // Enough for the table's reader to see that it is over its limit.
        let read = source.and_then(|source| source.take(8 * MAX_GAME_BYTES as u64).read_to_end(&mut bytes));
        read.with_context(|| say!(words, "cli-unreadable", path = self.results.display().to_string()))?;
        let cells =
            Cells::read(&bytes, self.encoding).map_err(|cause| anyhow!(problem::cause(words, &cause)))?;
        cells.warnings.into_iter().for_each(|warning| output::complain(&problem::warning(words, warning)));

        let event = Event::from_results(&cells.rows, settings).map_err(|error| {
            let cause = worded(words, &error.cause);
            anyhow!(error.line.map_or(cause.clone(), |line| say!(
                words,
                "records-at-text",
                line = line,
                cause = cause
            )))
        })?;
        event.all_scored().map_err(|refusal| anyhow!(worded(words, &refusal)))?;
        tell_stand_ins(&event, words);
        Ok(event)
    }
}

/// A misspelt name reads as a late entry, in a round that someone else misses.
fn tell_stand_ins(event: &Event, words: &Words) {
    let name = |id: u32| event.entrant(id).map_or("", |entrant| entrant.name.as_str());
    let (mut seen, mut before) = (HashSet::new(), Vec::new());
    for (index, round) in event.rounds().iter().enumerate() {
        let present: Vec<_> = round.players().collect();
        let new: Vec<_> = present.iter().copied().filter(|&id| seen.insert(id)).map(name).collect();
        let gone: Vec<_> = before.into_iter().filter(|id| !present.contains(id)).map(name).collect();
        if !new.is_empty() && !gone.is_empty() {
            let (new, gone) = (new.join(", "), gone.join(", "));
            output::complain(&say!(words, "cli-stand-in", round = index + 1, new = new, gone = gone));
        }
        before = present;
    }
}

fn worded(words: &Words, refusal: &Refusal) -> String {
    let (code, round, number, text) = refusal.parts();
    say!(words, &format!("error-{code}"), round = round, number = number, text = text)
}

/// `5`, not `5.0`.
fn shortest(number: f64) -> serde_json::Value {
    if number.fract() == 0.0 { json!(number as u64) } else { json!(number) }
}
