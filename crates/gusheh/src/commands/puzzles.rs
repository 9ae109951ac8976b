//! `gusheh puzzles`: lists the built-in puzzles.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gusheh_coach::Theme;
use gusheh_learn::Puzzle;
use gusheh_rules::{Bitboard, Color, Size, Square};
use serde::Serialize;

use crate::{
    diagram::spaced,
    output,
    wording::{Words, say},
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "6|8")]
    size: Option<Size>,
    #[arg(long, value_parser = themes())]
    theme: Option<Theme>,
    #[arg(long)]
    json: bool,
}

fn themes() -> impl TypedValueParser<Value = Theme> {
    let named = |name: String| Theme::ALL.iter().copied().find(|theme| theme.name() == name);
    let names = Theme::ALL.iter().filter(|&&theme| theme != Theme::General).map(|theme| theme.name());
    PossibleValuesParser::new(names).map(move |name| named(name).expect("the names are the themes'"))
}

#[derive(Serialize)]
struct Listed {
    id: &'static str,
    size: Size,
    board: String,
    turn: Color,
    theme: Theme,
    solutions: Bitboard,
    score: i32,
    proven: bool,
    tempting: Square,
    difficulty: u16,
}

pub fn run(args: Args, words: &Words) -> anyhow::Result<()> {
    let is_wanted = |puzzle: &&Puzzle| puzzle.is_of(args.theme, args.size);
    let mut puzzles: Vec<&Puzzle> = Puzzle::all().iter().filter(is_wanted).collect();
    puzzles.sort_by_key(|puzzle| puzzle.difficulty());
    for puzzle in puzzles {
        let position = puzzle.position();
        if args.json {
            output::json(&Listed {
                id: puzzle.id(),
                size: position.size(),
                board: position.cells(),
                turn: position.turn(),
                theme: puzzle.theme(),
                solutions: puzzle.solutions(),
                score: puzzle.score(),
                proven: puzzle.is_proven(),
                tempting: puzzle.tempting(),
                difficulty: puzzle.difficulty(),
            })?;
        } else {
            let about = say!(
                words,
                if puzzle.is_proven() { "cli-puzzle" } else { "cli-puzzle-estimated" },
                theme = say!(words, &format!("coach-theme-{}", puzzle.theme())),
                difficulty = puzzle.difficulty(),
                solutions = spaced(puzzle.solutions()),
                score = puzzle.score(),
            );
            output::line(format!("{}  {position}  {about}", puzzle.id()))?;
        }
    }
    Ok(())
}
