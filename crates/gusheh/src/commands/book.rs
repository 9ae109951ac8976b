//! `gusheh book`: what the opening book has at a position.

use gusheh_openings::{Book, BookMove, Opening};
use gusheh_rules::{Color, Game, Size, Square};
use serde::Serialize;

use crate::{
    input::Input,
    opening, output,
    wording::{Words, say},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Entry {
    turn: Option<Color>,
    opening: Option<&'static str>,
    moves: Vec<Scored>,
}

#[derive(Serialize)]
struct Scored {
    r#move: Square,
    score: f32,
}

pub fn run(args: Args, words: &Words) -> anyhow::Result<()> {
    let mut gap = "";
    args.input.for_each(words, |entry| {
        let position = entry.game.position();
        let moves = Book::embedded().moves(&position);
        if args.json {
            output::json(&Entry {
                turn: (!position.is_over()).then(|| position.turn()),
                opening: Opening::of(&entry.game).map(Opening::english),
                moves: moves
                    .iter()
                    .map(|known| Scored { r#move: known.square, score: known.score })
                    .collect(),
            })?;
        } else {
            output::line(format!("{gap}{}", text(&entry.game, &moves, words)))?;
            gap = "\n";
        }
        Ok(())
    })
}

fn text(game: &Game, moves: &[BookMove], words: &Words) -> String {
    let position = game.position();
    let mut lines = Vec::from_iter(opening::named(game, words));
    lines.push(match moves {
        [] if position.size() != Size::Eight => say!(words, "cli-book.other-size"),
        [] => say!(words, "cli-book.missing"),
        _ => say!(words, "cli-book", color = position.turn().to_string()),
    });
    lines.extend(moves.iter().map(|known| {
        let leads_to = Opening::after(&position, known.square);
        let leads_to = leads_to.map(|next| format!("  {}", opening::name(next, words))).unwrap_or_default();
        format!("{:>9}  {}{leads_to}", format!("~{:+.1}", known.score), known.square)
    }));
    lines.join("\n")
}
