//! `gusheh play`: a game in the terminal, full-screen or in plain lines.

mod board;
mod keys;
mod plain;
mod screen;
mod table;
mod view;

use std::{
    env,
    io::{self, IsTerminal},
};

use anyhow::{Result, anyhow};
use gusheh_engine::Strength;
use gusheh_rules::{Color, Game, MoveList, ParseGameError, Position, Scoring, Size, Start};

use crate::{
    number,
    opening::BookOptions,
    output,
    wording::{self, Words, say},
};
use table::{Opponent, Table};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "6|8")]
    size: Option<Size>,
    #[arg(long, value_name = "standard|mirrored", default_value_t)]
    start: Start,
    #[arg(long, value_name = "discs|wipeout|official", default_value_t = Scoring::Official)]
    scoring: Scoring,
    #[arg(long, default_value = "black", ignore_case = true)]
    color: Side,
    #[arg(long, value_name = "1-10", default_value = "2", value_parser = number::level)]
    level: Strength,
    #[arg(long, value_name = "N", value_parser = number::rating, conflicts_with = "level")]
    rating: Option<Strength>,
    #[arg(long, conflicts_with_all = ["level", "rating"])]
    two_players: bool,
    #[arg(long, value_name = "MOVES|BOARD", allow_hyphen_values = true, conflicts_with = "start")]
    from: Option<String>,
    #[arg(long, conflicts_with = "from")]
    dealt: bool,
    #[command(flatten)]
    book: BookOptions,
    #[arg(long, value_name = "N", value_parser = number::seed)]
    seed: Option<u64>,
    #[arg(long)]
    plain: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Side {
    Black,
    White,
    Random,
}

pub fn run(args: Args, words: &Words) -> Result<()> {
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..));
    let color = match args.color {
        Side::Black => Color::White,
        Side::White => Color::Black,
        Side::Random => Color::ALL[fastrand::Rng::with_seed(seed).usize(..2)],
    };
    let opponent =
        (!args.two_players).then_some(Opponent { color, strength: args.rating.unwrap_or(args.level) });
    let mut table = Table::new(args.game(words)?, opponent, args.scoring, seed, words);
    table.book = args.book;
    if args.dealt {
        table.deal();
    }

    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    let outcome = if args.plain || is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        plain::play(&mut table)
    } else {
        screen::play(&mut table)
    };
    // Even after a failure, so that the game can be taken up again.
    if !table.game().plies().is_empty() {
        output::line(say!(words, "cli-moves", moves = table.game().transcript()))?;
    }
    outcome
}

impl Args {
    fn game(&self, words: &Words) -> Result<Game> {
        let Some(text) = &self.from else { return Ok(Game::new(self.size.unwrap_or_default(), self.start)) };
        if let Ok(position) = text.parse::<Position>() {
            return Ok(position.into());
        }
        text.parse().and_then(|moves: MoveList| moves.detect(self.size)).map_err(|error| {
            anyhow!(match error {
                ParseGameError::Illegal { number, played, reason } => {
                    let reason = wording::illegal(words, &reason);
                    say!(
                        words,
                        "term-from-illegal",
                        number = number,
                        square = played.to_string(),
                        reason = reason
                    )
                }
                other => say!(words, "term-from-unreadable", number = other.number()),
            })
        })
    }
}
