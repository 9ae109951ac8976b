//! `gusheh show`: draws positions.

use gusheh_openings::Opening;
use gusheh_records::Ending;
use gusheh_rules::{Bitboard, ByColor, Color, Game, Scoring, Size};
use serde::Serialize;

use crate::{
    diagram::{self, spaced},
    input::Input,
    opening, output,
    wording::{Words, say},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    #[arg(long, value_name = "discs|wipeout|official", default_value_t = Scoring::Official)]
    scoring: Scoring,
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, words: &Words) -> anyhow::Result<()> {
    let mut gap = "";
    args.input.for_each_record(words, |_, record| {
        if args.json {
            output::json(&Shown::new(&record.game, args.scoring))?;
        } else {
            output::line(format!("{gap}{}", text(&record.game, args.scoring, words)))?;
            if let Some(outcome) = record.outcome.filter(|outcome| outcome.ending() != Ending::Played) {
                let winner = outcome.winner().map_or("none".to_owned(), |color| color.to_string());
                output::line(say!(words, "cli-recorded", winner = winner, ending = outcome.ending().name()))?;
            }
            gap = "\n";
        }
        Ok(())
    })
}

#[derive(Serialize)]
struct Shown {
    size: Size,
    board: String,
    turn: Option<Color>,
    legal: Bitboard,
    stable: Bitboard,
    moves: String,
    opening: Option<&'static str>,
    discs: ByColor<u32>,
    score: Option<ByColor<u32>>,
}

impl Shown {
    fn new(game: &Game, scoring: Scoring) -> Self {
        let position = game.position();
        let is_over = position.is_over();
        Self {
            size: position.size(),
            board: position.cells(),
            turn: (!is_over).then(|| position.turn()),
            legal: position.legal_moves(),
            stable: position.stable(),
            moves: game.transcript(),
            opening: Opening::of(game).map(Opening::english),
            discs: position.counts(),
            score: is_over.then(|| position.score(scoring)),
        }
    }
}

fn text(game: &Game, scoring: Scoring, words: &Words) -> String {
    let position = game.position();
    let mut lines = vec![diagram::position(&position, scoring, words)];
    if game.plies().last().map_or(game.initial().must_pass(), |ply| ply.passed()) {
        lines.push(say!(words, "cli-passed", color = (!position.turn()).to_string()));
    }
    let stable = position.stable();
    if !stable.is_empty() && !position.is_over() {
        lines.push(say!(words, "cli-stable", squares = spaced(stable)));
    }
    lines.extend(opening::named(game, words));
    if !game.plies().is_empty() {
        lines.push(say!(words, "cli-moves", moves = game.transcript()));
    }
    lines.join("\n")
}
