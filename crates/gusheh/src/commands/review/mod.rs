//! `gusheh review`: grades each move of a game, and says why.

mod departures;
mod json;
mod panel;
mod text;

use gusheh_coach::{Judgement, Summary};

use crate::{input::Input, number::within, output, progress, wording::Words};
use panel::Panel;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    #[arg(long, value_name = "N", value_parser = within(1..=256_usize))]
    threads: Option<usize>,
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, words: &Words) -> anyhow::Result<()> {
    let mut panel = Panel::new(args.threads);
    let mut is_first = true;
    args.input.for_each_record(words, |_, record| {
        let game = &record.game;
        if !args.json {
            let gap = if std::mem::take(&mut is_first) { "" } else { "\n" };
            output::line(format!("{gap}{}", text::heading(game, words)))?;
        }
        let spinner = progress::spinner();
        let judgements = panel.review(game, record.dealt, |number, judgement| {
            spinner.set_message(format!("{number}/{}", game.plies().len()));
            if args.json {
                return Ok(());
            }
            spinner.suspend(|| output::line(text::entry(number, judgement, words)))
        })?;
        drop(spinner);
        let summary = Summary::of(&judgements.iter().map(Judgement::rating).collect::<Vec<_>>());
        if args.json {
            output::json(&departures::json(json::Report::new(&judgements, &summary, words), &record))?;
        } else if !judgements.is_empty() {
            output::line(text::summary(&judgements, &summary, words) + &departures::text(&record, words))?;
        }
        Ok(())
    })
}
