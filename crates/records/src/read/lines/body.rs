//! The forms that the moves or the position of a typed game can have.

use gusheh_rules::{Game, Size, Square};

use super::{
    board::{self, Board},
    grid::Grid,
    is_only_moves, link, logistello, moves_in, sheet,
    wrapped::{self, Line},
};
use crate::{
    Cause,
    read::{
        facts::Facts,
        labelled,
        labels::Field,
        text::first_line,
        values::{self, is_square},
    },
};

pub(super) enum Body {
    Moves(Line),
    Board(String),
    /// A diagram or a score sheet.
    Grid(Grid),
    Link,
    Logistello,
}

impl Body {
    /// The body that the text begins with, if it does.
    pub(super) fn at(text: &str) -> Option<Self> {
        let line = first_line(text);
        if is_square(line.as_bytes()) && !line.contains("://") && board::after_id(line).is_none() {
            Line::take(text).map(Self::Moves)
        } else if line.trim().is_empty() && !line.contains('\t') {
            None
        } else if link::is_in(line) {
            Some(Self::Link)
        } else if logistello::is_game(line) {
            Some(Self::Logistello)
        } else if let Some(body) = Self::drawn_at(text).or_else(|| board::string_in(line).map(Self::Board)) {
            Some(body)
        } else {
            Line::take(text).filter(|_| !is_about_game(line)).map(Self::Moves)
        }
    }

    pub(super) fn drawn_at(text: &str) -> Option<Self> {
        (!is_square(text.as_bytes())).then(|| Grid::at(text)).flatten().map(Self::Grid)
    }

    /// A score sheet's width and numbers.
    pub(super) fn numbered_squares(&self) -> Option<(usize, Vec<(u8, Square)>)> {
        let Self::Grid(grid) = self else { return None };
        Some((grid.width, grid.numbers())).filter(|(_, numbers)| !numbers.is_empty())
    }

    /// The game, and how much of the text it covers.
    pub(super) fn read(
        self,
        text: &str,
        facts: &mut Facts,
        size: Option<Size>,
        is_list: &mut bool,
    ) -> (usize, Result<Game, Cause>) {
        let line = first_line(text);
        let board = |board: Board, length: usize, facts: &mut Facts| {
            let (more, game) = board.read(&text[length..], facts);
            (length + more, game)
        };
        match self {
            Self::Moves(first) => {
                let stated = facts.size(size).unwrap_or(size);
                let alone = first.written.replay(None, stated);
                if alone.as_ref().is_ok_and(|game| game.position().is_over())
                    && !facts.has(Field::Start)
                    && !facts.has(Field::Variant)
                {
                    first.written.asides.iter().for_each(|aside| facts.text(None, aside));
                    return (first.length, alone);
                }
                let (length, moves) = wrapped::gather(text, first, &alone, stated, is_list);
                (length, moves.and_then(|moves| moves.play(facts, size)))
            }
            Self::Board(string) => board(Board::of_string(&string), line.len(), facts),
            Self::Grid(grid) if grid.numbers().is_empty() => {
                board(Board::of_grid(&grid, facts), grid.length, facts)
            }
            Self::Grid(grid) => (grid.length, sheet::game(&grid, facts)),
            Self::Link => {
                let one = link::first_of(line);
                (one.len(), link::game(one, facts, size))
            }
            Self::Logistello => (line.len(), logistello::game(line, facts)),
        }
    }
}

/// Whether a line speaks of a game, and any square in it is no move: `Round: A1`, `Black to move: d3 c4`.
pub(super) fn is_about_game(line: &str) -> bool {
    let has_moves = |(field, value): &(Option<Field>, &str)| match field {
        Some(Field::Moves | Field::Number | Field::Mover) => moves_in(value).is_some(),
        Some(Field::Name(_)) if is_only_moves(value) => moves_in(value).is_some(),
        Some(Field::Name(_)) if is_square(value.as_bytes()) && values::squares_in(value) > 1 => true,
        _ => moves_in(value).is_some_and(|moves| moves.squares().count() > 2),
    };
    let fields = labelled::fields(line);
    !fields.is_empty() && !fields.iter().any(has_moves)
}
