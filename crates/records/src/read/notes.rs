//! Where the parsers leave their warnings.

use std::collections::HashSet;

use crate::{Concern, Sheet, Warning, error::quoted};

/// The most warnings that wait to be taken. Any others are only counted.
const ROOM: usize = 1000;

#[derive(Default)]
pub(crate) struct Notes {
    waiting: Vec<Warning>,
    without_room: usize,
    told: HashSet<Concern>,
    /// The number that the game being read will have.
    pub(super) game: usize,
    /// The line that the parser's text begins on, and the one that its game does.
    first_line: Option<usize>,
    pub(super) game_line: Option<usize>,
    /// The score sheet that the game being read has failed as.
    pub(super) sheet: Option<Box<Sheet>>,
}

impl Notes {
    pub(super) fn move_to(&mut self, line: usize) {
        (self.first_line, self.game_line) = (Some(line), Some(line));
    }

    /// Tells that the game begins this many lines into the parser's text.
    pub(super) fn game_begins(&mut self, below: usize) {
        self.game_line = self.first_line.map(|line| line + below);
    }

    /// About the game being read.
    pub(crate) fn add(&mut self, concern: Concern) {
        self.push(Warning { file: None, game: Some(self.game), line: self.game_line, concern });
    }

    /// About the whole file.
    pub(crate) fn once(&mut self, concern: Concern) {
        if !self.told.contains(&concern) {
            if self.told.len() < ROOM {
                self.told.insert(concern.clone());
            }
            self.push(Warning::of_file(concern));
        }
    }

    /// Names a line that stands this many lines into the parser's text.
    pub(super) fn unused(&mut self, below: usize, text: &str) {
        let line = self.first_line.map(|line| line + below);
        self.push(Warning { file: None, game: None, line, concern: Concern::UnusedText(quoted(text)) });
    }

    pub(super) fn push(&mut self, warning: Warning) {
        match warning.concern {
            Concern::More(count) => self.without_room += count,
            _ if self.waiting.len() < ROOM => self.waiting.push(warning),
            _ => self.without_room += 1,
        }
    }

    /// Of a file without games, only its encoding is worth a word.
    pub(super) fn keep_only_encoding(&mut self) {
        self.waiting.retain(|warning| matches!(warning.concern, Concern::Guessed(_) | Concern::Malformed(_)));
        self.without_room = 0;
    }

    pub(super) fn take(&mut self) -> Vec<Warning> {
        let more = Some(std::mem::take(&mut self.without_room)).filter(|&count| count > 0);
        self.waiting.extend(more.map(|count| Warning::of_file(Concern::More(count))));
        std::mem::take(&mut self.waiting)
    }
}
