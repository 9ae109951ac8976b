//! A sliding window of decoded text, so that parsers work on a `&str` and files of any size stream.

use gusheh_rules::Size;

use super::{Found, Notes, Source, detect, labelled};
use crate::{Cause, Encoding, MAX_GAME_BYTES, MAX_GAP_BYTES, Record, encoding::Decoder};

pub(super) trait Parser {
    /// Takes one thing from the start of `text`, which is not empty, and which runs either to the end
    /// of the file or for longer than any game may be.
    fn step(&mut self, text: &str, notes: &mut Notes) -> Step;

    /// Where the next game begins, in text that starts in the middle of one.
    fn next_game(&self, text: &str) -> Option<usize> {
        text.find('\n').map(|end| end + 1)
    }

    /// Whether its games can be read only with the top of the file.
    fn needs_top(&self) -> bool {
        false
    }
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

    /// For what plainly says nothing.
    pub(super) fn skip(length: usize) -> Self {
        Self { length, game: None }
    }

    /// For any other text that belongs to no game.
    pub(super) fn unused(line: &str, notes: &mut Notes) -> Self {
        if !labelled::is_decoration(line) {
            notes.unused(0, line);
        }
        Self::skip(line.len())
    }
}

/// The first line with its line end.
pub(super) fn first_line(text: &str) -> &str {
    text.find('\n').map_or(text, |end| &text[..=end])
}

pub(super) struct Text {
    window: Window,
    parser: Box<dyn Parser>,
    /// Whether the window begins inside a game that was too long for it.
    is_lost: bool,
}

impl Text {
    pub(super) fn open(
        source: &mut Source,
        size: Option<Size>,
        encoding: Option<Encoding>,
        notes: &mut Notes,
    ) -> Result<Self, Cause> {
        let decoder = Decoder::of(source.peek(512)?, encoding);
        let mut window = Window { decoder, text: String::new(), at: 0, line: 1, is_mid_line: false };
        let parser = detect::parser_for(window.fill(source, notes)?, size);
        Ok(Self { window, parser, is_lost: false })
    }

    pub(super) fn next(&mut self, source: &mut Source, notes: &mut Notes) -> Result<Option<Found>, Cause> {
        let mut skipped = 0;
        while skipped <= MAX_GAP_BYTES {
            notes.move_to(self.window.line);
            let text = self.window.fill(source, notes)?;
            if text.is_empty() {
                return Ok(None);
            }
            if self.is_lost {
                let next = self.parser.next_game(text);
                // The end of the window is searched again, since it may cut a game's first words in two.
                let searched = (0..=text.len().saturating_sub(100)).rfind(|&at| text.is_char_boundary(at));
                let length = next.or(searched.filter(|_| text.len() > MAX_GAME_BYTES)).unwrap_or(text.len());
                self.is_lost = next.is_none();
                self.window.advance(length);
                continue;
            }
            let Step { length, mut game } = self.parser.step(text, notes);
            if length > MAX_GAME_BYTES {
                self.is_lost = length == text.len() && !source.peek(1)?.is_empty();
                game =
                    game.filter(|game| matches!(game, Err(Cause::TooDeep))).or(Some(Err(Cause::GameTooLong)));
            }
            // A line end that the window ends with is where the search for the next game begins.
            let kept = usize::from(self.is_lost && text.ends_with('\n'));
            self.window.advance(length - kept);
            skipped += length;
            if let Some(game) = game {
                return Ok(Some((game, notes.game_line)));
            }
        }
        Err(Cause::GapTooLong)
    }

    /// The line that is to be read next, if a reader that began there would go on as this one will.
    pub(super) fn fresh_line(&self) -> Option<usize> {
        let Window { decoder, text, at, line, is_mid_line } = &self.window;
        let is_plain = decoder.unit().0 == 1 && !self.parser.needs_top() && !self.is_lost;
        (is_plain && (!is_mid_line || text[*at..].starts_with('\n')))
            .then_some(line + usize::from(*is_mid_line))
    }
}

struct Window {
    decoder: Decoder,
    text: String,
    at: usize,
    line: usize,
    is_mid_line: bool,
}

impl Window {
    fn fill(&mut self, source: &mut Source, notes: &mut Notes) -> Result<&str, Cause> {
        while self.text.len() - self.at <= MAX_GAME_BYTES {
            let bytes = source.peek(MAX_GAME_BYTES)?;
            let whole = if bytes.len() < MAX_GAME_BYTES { bytes.len() } else { self.decoder.whole(bytes) };
            if whole == 0 {
                break;
            }
            self.text.drain(..self.at);
            self.at = 0;
            self.text.push_str(&self.decoder.decode(&bytes[..whole], notes));
            source.skip(whole);
        }
        Ok(&self.text[self.at..])
    }

    fn advance(&mut self, length: usize) {
        let passed = &self.text.as_bytes()[self.at..][..length];
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
        self.is_mid_line = passed.last().map_or(self.is_mid_line, |&last| last != b'\n');
        self.at += length;
    }
}
