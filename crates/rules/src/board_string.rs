//! A position as text: its cells from a1, row by row, then the side to move.

use std::{fmt, str::FromStr};

use crate::{Bitboard, ByColor, Color, Position, Size, plain_text};

/// Why text is not a board string.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// A character that is neither a disc nor an empty square.
    #[error("cell {cell} is {found:?}; write X for Black, O for White and - for an empty square")]
    BadCell {
        /// The cell, counted from 1.
        cell: usize,
        /// What stands there.
        found: char,
    },
    /// The number of cells fits neither board.
    #[error("a board has 64 or 36 cells and then the side to move, but this has {0} marks")]
    BadLength(usize),
    /// The cells are not followed by the side to move.
    #[error("the board must be followed by the side to move, X or O; if it is, a cell is missing")]
    NoTurn,
}

impl Position {
    /// The cells alone, as `X` (Black), `O` and `-`. `Display` adds the side to move.
    ///
    /// ```
    /// use gusheh_rules::{Position, Size, Start};
    /// let start = Position::start(Size::Six, Start::Standard);
    /// assert_eq!(start.cells(), "--------------OX----XO--------------");
    /// assert_eq!(start.to_string().parse(), Ok(start));
    /// ```
    pub fn cells(&self) -> String {
        self.size().squares().into_iter().map(|square| self.disc_at(square).map_or('-', mark)).collect()
    }
}

fn mark(color: Color) -> char {
    match color {
        Color::Black => 'X',
        Color::White => 'O',
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.cells(), mark(self.turn()))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Also takes `* b @` for Black, `w 0` for White, `. _` for empty, either case, spaces between
/// rows, the side as a word, and a closing `;`.
impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, ParsePositionError> {
        let text = plain_text(text).to_ascii_lowercase();
        let text = text.trim_end().trim_end_matches(';').trim_end();
        let words = [("black", "x"), ("سیاه", "x"), ("white", "o"), ("سفید", "o")];
        let (text, side) = words
            .into_iter()
            .find_map(|(word, side)| Some((text.strip_suffix(word)?, side)))
            .unwrap_or((text, ""));

        let marks = text.chars().chain(side.chars()).filter(|mark| !mark.is_whitespace());
        let mut cells =
            (1..).zip(marks).map(|(cell, found)| read_cell(cell, found)).collect::<Result<Vec<_>, _>>()?;
        let size = match cells.len() {
            65 => Size::Eight,
            37 => Size::Six,
            64 | 36 if side.is_empty() => return Err(ParsePositionError::NoTurn),
            count => return Err(ParsePositionError::BadLength(count)),
        };
        let turn = cells.pop().flatten().ok_or(ParsePositionError::NoTurn)?;

        let mut discs = ByColor::<Bitboard>::default();
        for (square, cell) in size.squares().into_iter().zip(cells) {
            if let Some(color) = cell {
                discs[color] |= square;
            }
        }
        Ok(Self::new(size, discs, turn).expect("each cell is one square of the board"))
    }
}

fn read_cell(cell: usize, found: char) -> Result<Option<Color>, ParsePositionError> {
    match found {
        'x' | '*' | 'b' | '@' => Ok(Some(Color::Black)),
        'o' | 'w' | '0' => Ok(Some(Color::White)),
        '-' | '.' | '_' => Ok(None),
        _ => Err(ParsePositionError::BadCell { cell, found }),
    }
}
