//! Move lists and board strings as people type them, among titles, scores and comments.

mod board;
mod words;
mod wrapped;

use gusheh_rules::Size;

pub(super) use self::{
    board::is_board,
    words::{Written, is_only_moves, moves_in},
};
use super::text::{Parser, Step, first_line};
use crate::Record;

pub(super) struct Lines {
    size: Option<Size>,
    /// Whether the text has shown that it holds one game a line.
    is_list: bool,
}

impl Lines {
    pub(super) fn new(size: Option<Size>) -> Self {
        Self { size, is_list: false }
    }
}

impl Parser for Lines {
    fn step(&mut self, text: &str) -> Step {
        if let Some(step) = board::read(text) {
            return step;
        }
        let Some(first) = wrapped::Line::take(text) else { return Step::skip(first_line(text).len()) };
        let (length, game) = wrapped::gather(text, first, self.size, &mut self.is_list);
        Step::game(length, game.map(Record::from))
    }
}
