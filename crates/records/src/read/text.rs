//! A sliding window of decoded text, so that parsers work on a `&str` and files of any size stream.

use gusheh_rules::Size;

use super::{Found, Source, detect};
use crate::{Cause, MAX_GAME_BYTES, Record, encoding::Encoding};

/// Takes one thing from the start of `text`, which is not empty, and which runs either to the end
/// of the file or for longer than any game may be.
pub(super) trait Parser {
    fn step(&mut self, text: &str) -> Step;
}

pub(super) struct Step {
    /// The bytes taken; never 0.
    length: usize,
    game: Option<Result<Record, Cause>>,
}

impl Step {
    pub(super) fn game(length: usize, game: Result<Record, Cause>) -> Self {
        Self { length, game: Some(game) }
    }

    pub(super) fn skip(length: usize) -> Self {
        Self { length, game: None }
    }
}

/// The first line with its line end.
pub(super) fn first_line(text: &str) -> &str {
    text.find('\n').map_or(text, |end| &text[..=end])
}

pub(super) struct Text {
    window: Window,
    parser: Box<dyn Parser>,
    line: usize,
    /// The bytes skipped since the last game.
    skipped: usize,
    stopped: bool,
}

impl Text {
    pub(super) fn open(source: &mut Source, size: Option<Size>) -> Result<Self, Cause> {
        let mut window = Window { encoding: Encoding::of(source.peek(512)?), text: String::new(), at: 0 };
        let parser = detect::parser_for(window.fill(source)?, size);
        Ok(Self { window, parser, line: 1, skipped: 0, stopped: false })
    }

    pub(super) fn next(&mut self, source: &mut Source) -> Result<Option<Found>, Cause> {
        while !self.stopped {
            let text = self.window.fill(source)?;
            if text.is_empty() {
                break;
            }
            let Step { length, mut game } = self.parser.step(text);
            let line = self.line;
            self.line += text.as_bytes()[..length].iter().filter(|&&byte| byte == b'\n').count();
            self.window.at += length;
            self.skipped = if game.is_some() { 0 } else { self.skipped + length };
            if length > MAX_GAME_BYTES && !matches!(game, Some(Err(Cause::TooDeep))) {
                game = Some(Err(Cause::GameTooLong));
            } else if self.skipped > MAX_GAME_BYTES {
                game = Some(Err(Cause::NoGames));
            }
            if let Some(game) = game {
                // Past a limit there is no telling where the next game begins.
                self.stopped = length.max(self.skipped) > MAX_GAME_BYTES;
                return Ok(Some((game, Some(line))));
            }
        }
        Ok(None)
    }
}

struct Window {
    encoding: Encoding,
    text: String,
    at: usize,
}

impl Window {
    fn fill(&mut self, source: &mut Source) -> Result<&str, Cause> {
        while self.text.len() - self.at <= MAX_GAME_BYTES {
            let bytes = source.peek(MAX_GAME_BYTES)?;
            let whole = if bytes.len() < MAX_GAME_BYTES { bytes.len() } else { self.encoding.whole(bytes) };
            if whole == 0 {
                break;
            }
            self.text.drain(..self.at);
            self.at = 0;
            self.text.push_str(&self.encoding.decode(&bytes[..whole]));
            source.skip(whole);
        }
        Ok(&self.text[self.at..])
    }
}
