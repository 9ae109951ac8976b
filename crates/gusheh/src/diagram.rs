//! Positions as plain text.

use std::fmt::Display;

use gusheh_rules::{Color, Position, Scoring, Square};

use crate::wording::{Words, say};

/// The board with its coordinates: `X` is Black, `O` White, `.` a legal move and `-` any other square.
pub fn board(position: &Position) -> String {
    let (width, legal) = (position.size().width(), position.legal_moves());
    let mark = |square: Square| match position.disc_at(square) {
        Some(Color::Black) => 'X',
        Some(Color::White) => 'O',
        None if legal.contains(square) => '.',
        None => '-',
    };
    let mut text = format!("  {}", spaced(('a'..).take(width.into())));
    for row in 0..width {
        let squares = (0..width).filter_map(|column| Square::new(column, row));
        text += &format!("\n{} {}", row + 1, spaced(squares.map(mark)));
    }
    text
}

/// The board, the counts, and whose turn it is or how the game ended.
pub fn position(position: &Position, scoring: Scoring, words: &Words) -> String {
    let counts = position.counts();
    let counts = say!(words, "cli-counts", black = counts.black, white = counts.white);
    let state = if position.is_over() {
        ending(position, scoring, words)
    } else {
        say!(words, "cli-turn", color = position.turn().to_string(), moves = spaced(position.legal_moves()))
    };
    format!("{}\n{counts}\n{state}", board(position))
}

/// Who won and by what score, and why the score is not the disc count where it is not.
pub fn ending(position: &Position, scoring: Scoring, words: &Words) -> String {
    let score = position.score(scoring);
    let winner = position.leader().map_or("none".to_owned(), |color| color.to_string());
    let mut sentences =
        vec![say!(words, "cli-result", winner = &winner, black = score.black, white = score.white)];
    if !position.empties().is_empty() {
        sentences.push(say!(words, "cli-early-end"));
    }
    if score != position.counts() {
        sentences.push(say!(words, "cli-empties-scored", winner = &winner));
    }
    sentences.join(" ")
}

pub fn spaced(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
