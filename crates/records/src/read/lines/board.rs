//! Board strings, alone or followed by OBF scores or by moves.

use gusheh_rules::{Game, Move, ParsePositionError, Position, plain_text};

use super::moves_in;
use crate::{
    Cause, Record,
    read::{
        text::{Step, first_line},
        values::notation,
    },
};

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

/// Reads the board that the text begins with, if it does.
pub(super) fn read(text: &str) -> Option<Step> {
    let line = first_line(text);
    if line.as_bytes().get(1).is_some_and(|row| (b'1'..=b'8').contains(row)) {
        return None;
    }
    let (length, board) = in_rows(text).unwrap_or_else(|| (line.len(), plain_text(line)));
    let board = board.trim_start_matches(['"', '\'']);
    is_board(board).then(|| Step::game(length, record(&board.replace(['"', '\''], " "))))
}

/// A board that is typed a row to a line, as one line. The side to move may have its own.
fn in_rows(text: &str) -> Option<(usize, String)> {
    let width = cells_of(first_line(text)).take(100).count();
    let is_row =
        |line: &str| cells_of(line).take(width).filter(|&cell| MARKS.contains(cell)).count() == width;
    if ![4, 6, 8, 10].contains(&width) {
        return None;
    }
    let mut lines = text.split_inclusive('\n');
    let rows: Vec<&str> = lines.by_ref().take(width).take_while(|line| is_row(line)).collect();
    let mut board = (rows.len() == width).then(|| rows.concat())?;
    if cells_of(&board).count() == width * width {
        board += lines.next().filter(|line| !is_row(line)).unwrap_or("");
    }
    Some((board.len(), plain_text(&board).replace('\n', " ")))
}

fn record(line: &str) -> Result<Record, Cause> {
    // Without a `;`, the board ends where the first square is named.
    let first_square = line
        .as_bytes()
        .windows(2)
        .position(|pair| pair[0].is_ascii_alphabetic() && (b'1'..=b'8').contains(&pair[1]));
    let end = [line.find([';', '%', '#']), first_square.filter(|&at| at > 36)].into_iter().flatten().min();
    let (board, rest) = line.split_at(end.unwrap_or(line.len()));
    let board = notation(board);
    let board = board.trim_end_matches("to move").trim_end_matches("to play").replace([',', '/', '|'], " ");
    let position: Position = board.parse().map_err(|error| match error {
        ParsePositionError::BadLength(16 | 17) => Cause::board_width(4),
        ParsePositionError::BadLength(100 | 101) => Cause::board_width(10),
        error => error.into(),
    })?;

    let scores = scores(rest);
    match moves_in(rest).filter(|_| scores.is_empty()) {
        Some(written) => Ok(written.replay(Some(position), None)?.into()),
        None => Ok(Record { scores, ..Game::from(position).into() }),
    }
}

/// The `G8:+18` items of an OBF line, without the filler `--:-127`.
fn scores(text: &str) -> Vec<(Move, i32)> {
    let pieces: Vec<&str> = text.split(':').collect();
    let is_gap = |c: char| c.is_whitespace() || ";%,".contains(c);
    let item = |pair: &[&str]| {
        let played = pair[0].trim_end().rsplit(is_gap).next()?.parse().ok()?;
        let score: i32 = pair[1].trim_start().split(is_gap).next()?.parse().ok()?;
        (-64..=64).contains(&score).then_some((played, score))
    };
    pieces.windows(2).filter_map(item).collect()
}
