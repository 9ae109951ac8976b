//! Board strings and diagrams.

use gusheh_rules::{Bitboard, Color, Game, ParsePositionError, Position, Size, plain_text};

use super::{
    Written,
    body::Body,
    grid::{Cell, Grid},
    moves_in, sequel,
};
use crate::{
    Cause,
    name::folded,
    read::{
        claim::Claim,
        facts::Facts,
        labels::Field,
        values::{self, notation},
    },
};

/// How `gusheh show` begins the lines below its diagram that follow from the board.
const ECHOES: &[&str] = &[
    "game over:",
    "stable discs:",
    "opening:",
    "black has no move",
    "white has no move",
    "بازی تمام شد:",
    "مهرههای پایدار:",
    "گشایش:",
    "شروع:",
    "سیاه حرکتی ندارد",
    "سفید حرکتی ندارد",
];
/// The words of the counts that engines print beside a diagram.
const STATISTICS: &[&str] = &["discs", "moves", "empties", "ply", "black", "white", "x", "o", "ms"];
const MARKS: &str = "xo-*bw@0._";
/// Fewer marks than a 4x4 board has are not taken for a board.
const FEWEST_CELLS: usize = 16;

/// The marks that the line begins with. A few typing errors among them are let through to be named.
fn cells_of(line: &str) -> impl Iterator<Item = char> {
    line.chars()
        .take_while(|&c| c != ';' && c != '%')
        .filter(|c| !c.is_whitespace())
        .map(|c| c.to_ascii_lowercase())
}

/// Whether the line is mostly cells and has discs, unlike a rule of dashes or stars.
pub(in crate::read) fn is_board(line: &str) -> bool {
    let head: Vec<char> = cells_of(line).take(36).collect();
    let strays = head.iter().filter(|&&cell| !MARKS.contains(cell)).count();
    let is_rule =
        cells_of(line).take(100).all(|cell| "-._".contains(cell)) || cells_of(line).all(|cell| cell == '*');
    let words = line.split(|c: char| !c.is_alphabetic());
    let is_word = |word: &str| word.chars().filter(|c| !MARKS.contains(c.to_ascii_lowercase())).count() > 2;
    let titled = words
        .take(100)
        .any(|word| is_word(word) && !["black", "white", "سیاه", "سفید"].contains(&&*word.to_lowercase()));
    let has_both = head
        .iter()
        .chain(&cells_of(line).skip(36).take(28).collect::<Vec<_>>())
        .filter(|c| "xo*".contains(**c))
        .count()
        > 3;
    head.len() >= FEWEST_CELLS && strays <= 2 && !is_rule && (!titled || has_both)
}

/// The rest of a line of `gusheh puzzles`, which has an id before the board.
pub(super) fn after_id(line: &str) -> Option<&str> {
    let (id, rest) = line.split_at_checked(10)?;
    (rest.starts_with("  ") && id.bytes().all(|byte| byte.is_ascii_hexdigit()) && is_board(rest))
        .then_some(rest.trim_start())
}

/// The board string that a line holds, without a label, a number or brackets before it.
pub(super) fn string_in(line: &str) -> Option<String> {
    let line = plain_text(after_id(line).unwrap_or(line));
    let line = line
        .split_once(':')
        .filter(|(label, _)| Field::of(label) == Some(Field::Start))
        .map_or(&*line, |pair| pair.1);
    let line =
        line.trim_start_matches(|c: char| !c.is_alphanumeric() && !MARKS.contains(c) && !"%#/?".contains(c));
    let line = line.strip_prefix("BO[").unwrap_or(line);
    // GGS begins with the size, and a list of problems with their numbers.
    let number = line.split_once(' ').filter(|(first, _)| {
        first.trim_end_matches(['.', ')', ':']).parse::<u16>().is_ok_and(|number| number > 0)
    });
    let line = number.map_or(line, |(_, rest)| rest);
    is_board(line).then(|| line.replace(['"', '\'', ']', '`'], " "))
}

/// A board's cells, and what has been said about it so far.
pub(super) struct Board {
    cells: String,
    turn: Option<Color>,
    /// The squares that are marked as legal moves.
    hints: Bitboard,
    /// The text after the board on its last line.
    rest: String,
}

impl Board {
    pub(super) fn of_string(line: &str) -> Self {
        // Without a `;`, the board ends where the first square is named.
        let first_square = line
            .as_bytes()
            .windows(2)
            .position(|pair| pair[0].is_ascii_alphabetic() && (b'1'..=b'8').contains(&pair[1]));
        let mut words = line.splitn(3, ' ');
        let side_ends = match [words.next(), words.next(), words.next()] {
            [Some(cells), Some(side), Some(rest)]
                if [36, 64].contains(&cells.len())
                    && values::side(side).is_some()
                    && !rest.starts_with("to ") =>
            {
                Some(line.len() - rest.len())
            }
            _ => None,
        };
        let end = [side_ends, line.find([';', '%', '#', '(']), first_square.filter(|&at| at > 36)]
            .into_iter()
            .flatten()
            .min();
        let (board, rest) = line.split_at(end.unwrap_or(line.len()));
        let board = notation(board);
        let cells =
            board.trim_end_matches("to move").trim_end_matches("to play").replace([',', '/', '|'], " ");
        Self { cells, turn: None, hints: Bitboard::default(), rest: rest.to_owned() }
    }

    pub(super) fn of_grid(grid: &Grid, facts: &mut Facts) -> Self {
        let mark = |cell: &Cell| match cell {
            Cell::Disc(Color::Black) => 'x',
            Cell::Disc(Color::White) | Cell::Zero => 'o',
            Cell::Stray(mark) => *mark,
            _ => '-',
        };
        let hints = grid.squares().filter(|(_, cell)| *cell == Cell::Dot).map(|(square, _)| square).collect();
        let mut board =
            Self { cells: grid.cells.iter().map(mark).collect(), turn: None, hints, rest: String::new() };
        for text in &grid.beside {
            let (side, rest) = text.split_at(text.find(';').unwrap_or(text.len()));
            let words = notation(text);
            let mut words = words.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
            if let Some(turn) = values::side(side.trim_end_matches(']')).filter(|_| grid.beside.len() == 1) {
                (board.turn, board.rest) = (Some(turn), rest.to_owned());
            } else if let Some(turn) = values::turn_in(text) {
                board.turn = Some(turn);
            } else if !words.all(|word| STATISTICS.contains(&word)) {
                facts.text(None, text);
            }
        }
        board
    }

    /// Reads on in `below`, the text under the board, and tells how much of that belongs to it.
    pub(super) fn read(mut self, below: &str, facts: &mut Facts) -> (usize, Result<Game, Cause>) {
        self.turn = self.turn.or_else(|| facts.take_turn());
        let length = self.captions(below, facts);
        match self.position(facts) {
            Ok(position) => {
                let (more, game) = sequel::read(position, &self.rest, &below[length..], facts);
                (length + more, game)
            }
            Err(cause) => (length, Err(cause)),
        }
    }

    /// Takes the lines that tell whose turn it is, or only repeat what the board shows.
    fn captions(&mut self, below: &str, facts: &mut Facts) -> usize {
        let (mut length, mut at) = (0, 0);
        let lacks_turn = self.cells.parse::<Position>().is_err();
        for line in below.split_inclusive('\n').take(12) {
            let (words, turn) =
                (folded(line), values::turn_in(line).or(values::side(line).filter(|_| lacks_turn)));
            let counts = Claim::read(line, &Default::default(), Size::Eight)
                .filter(|claim| claim.winner.is_none())
                .and_then(|claim| claim.score);
            at += line.len();
            if length == 0
                && turn.is_none()
                && !line.contains(char::is_alphanumeric)
                && !is_board(line)
                && Grid::at(&below[at - line.len()..]).is_none()
            {
                continue;
            } else if let Some(turn) = turn.filter(|_| lacks_turn && self.turn.is_none()) {
                self.turn = Some(turn);
                let listed: Bitboard = line
                    .rsplit_once(':')
                    .and_then(|(_, list)| moves_in(list))
                    .iter()
                    .flat_map(Written::squares)
                    .collect();
                if !listed.is_empty()
                    && self.with_turn(turn).is_ok_and(|position| position.legal_moves() != listed)
                {
                    facts.text(None, line);
                }
            } else if let (Some(counts), true) = (counts, lacks_turn) {
                if self.with_turn(Color::Black).is_ok_and(|position| position.counts() != counts) {
                    facts.text(None, line);
                }
            } else if !ECHOES.iter().any(|echo| words.starts_with(echo)) || !lacks_turn {
                break;
            }
            length = at;
        }
        length
    }

    fn with_turn(&self, turn: Color) -> Result<Position, ParsePositionError> {
        format!("{} {turn}", self.cells).parse()
    }

    fn position(&self, facts: &mut Facts) -> Result<Position, Cause> {
        let read = match (self.cells.parse(), self.turn.or_else(|| self.evident_turn())) {
            (Err(ParsePositionError::NoTurn), Some(turn)) => self.with_turn(turn),
            (read, _) => read,
        };
        // One that the board string contradicts is to be named.
        self.turn.into_iter().for_each(|turn| facts.set(Field::Turn, &turn.to_string()));
        read.map_err(|error| match error {
            ParsePositionError::BadLength(16 | 17) => Cause::board_width(4),
            ParsePositionError::BadLength(100 | 101) => Cause::board_width(10),
            error => error.into(),
        })
    }

    /// The side whose legal moves a diagram marks. Once the game is over, either will do.
    fn evident_turn(&self) -> Option<Color> {
        let legal = Color::ALL.map(|turn| self.with_turn(turn).map(|position| position.legal_moves()));
        match legal.map(|legal| legal == Ok(self.hints)) {
            [true, true] if !self.hints.is_empty() => None,
            [true, true] => Some(Color::Black),
            [black, white] if black != white && !self.hints.is_empty() => {
                Some(if black { Color::Black } else { Color::White })
            }
            _ => None,
        }
    }
}

/// The length of the diagram that `text` begins with, if it only pictures the end of `game`.
pub(super) fn picture_of(game: &Game, text: &str) -> Option<usize> {
    let gap = text.len() - text.trim_start_matches('\n').len();
    let Some(Body::Grid(grid)) = Body::drawn_at(&text[gap..]).filter(|_| !game.plies().is_empty()) else {
        return None;
    };
    let mut facts = Facts::default();
    let mut board = Board::of_grid(&grid, &mut facts);
    let length = gap + grid.length + board.captions(&text[gap + grid.length..], &mut facts);
    let is_same =
        board.with_turn(Color::Black).is_ok_and(|position| position.cells() == game.position().cells());
    let has_moves = || matches!(Body::at(&text[length..]), Some(Body::Moves(line)) if line.written.squares().eq(game.plies().iter().map(|ply| ply.square())));
    (is_same && !has_moves()).then_some(length)
}
