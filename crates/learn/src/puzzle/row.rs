//! A puzzle as one row: board, side to move, theme, difficulty, the solutions' lines joined by
//! commas, and the tempting line. A proven line runs to the end of the game, which gives its score.
//! Any other ends with `~` and its estimate.

use std::{fmt, str::FromStr};

use gusheh_coach::{Candidate, Theme};
use gusheh_rules::{Move, MoveList, Position};

use super::{Puzzle, id_of};
use crate::judge::squares_of;

/// A row that is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParsePuzzleError(String);

fn refuse(cause: impl fmt::Display) -> ParsePuzzleError {
    ParsePuzzleError(cause.to_string())
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |line: &Candidate| {
            let estimate = (!line.exact).then(|| format!("~{}", line.score));
            squares_of(line).iter().map(ToString::to_string).chain(estimate).collect::<String>()
        };
        let solutions: Vec<String> = self.solutions.iter().map(text).collect();
        let Self { position, theme, difficulty, tempting, .. } = self;
        write!(f, "{position} {theme} {difficulty} {} {}", solutions.join(","), text(tempting))
    }
}

impl FromStr for Puzzle {
    type Err = ParsePuzzleError;

    fn from_str(row: &str) -> Result<Self, ParsePuzzleError> {
        let fields: Vec<&str> = row.split_whitespace().collect();
        let [cells, side, theme, difficulty, solutions, tempting] = fields[..] else {
            return Err(refuse(format_args!("a puzzle has 6 fields, but this row has {}", fields.len())));
        };
        let position: Position = format!("{cells} {side}").parse().map_err(refuse)?;
        let known = Theme::ALL.iter().find(|known| known.name() == theme);
        Ok(Self {
            id: id_of(&position),
            position,
            theme: *known.ok_or_else(|| refuse(format_args!("{theme:?} is not a theme")))?,
            difficulty: difficulty.parse().map_err(refuse)?,
            solutions: solutions
                .split(',')
                .map(|line| read_line(position, line))
                .collect::<Result<_, _>>()?,
            tempting: read_line(position, tempting)?,
        })
    }
}

fn read_line(position: Position, text: &str) -> Result<Candidate, ParsePuzzleError> {
    let (squares, estimate) = match text.split_once('~') {
        Some((squares, estimate)) => (squares, Some(estimate.parse::<i8>().map_err(refuse)?)),
        None => (text, None),
    };
    let exact = estimate.is_none();
    let game = squares.parse::<MoveList>().and_then(|moves| moves.replay(position)).map_err(refuse)?;
    if game.plies().is_empty() || position.must_pass() || exact && !game.position().is_over() {
        return Err(refuse(format_args!("{text:?} does not run from the first move to the end")));
    }
    let mut moves = Vec::new();
    for ply in game.plies() {
        moves.push(Move::Place(ply.square()));
        moves.extend((ply.passed() && !ply.after().is_over()).then_some(Move::Pass));
    }
    let score = estimate.map_or(game.position().margin(position.turn()), i32::from);
    Ok(Candidate { score: score as f32, exact, moves })
}
