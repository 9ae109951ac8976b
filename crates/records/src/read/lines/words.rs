//! Tells the moves in a line from the prose around them.

use gusheh_rules::{Bitboard, Game, Move, MoveList, ParseGameError, Position, Size, Square};

use super::tidy::Tidy;
use crate::{
    Cause,
    error::excerpt,
    read::{claim, facts::Facts, labels, values},
};

/// Moves as written, up to the first word that is not one.
#[derive(Clone, Debug, Default)]
pub(in crate::read) struct Written {
    pub(super) moves: MoveList,
    /// The word that stopped the reading.
    pub(super) fault: Option<String>,
    /// All the other text: labels, comments and remarks.
    pub(in crate::read) asides: Vec<String>,
}

impl Written {
    /// Reads text that should hold moves and nothing else.
    pub(in crate::read) fn strict(text: &str) -> Self {
        let tidy = Tidy::new(text);
        let words = words(&tidy.text);
        Self::of_words(&words).among(&words, &tidy)
    }

    /// The same, but for a remark after the moves.
    pub(in crate::read) fn of_cell(text: &str) -> Self {
        let remarked = values::is_square(text.as_bytes()).then(|| moves_in(text)).flatten();
        remarked.unwrap_or_else(|| Self::strict(text))
    }

    /// Adds what stands before and after the moves that were read from `words`.
    fn among(self, words: &[Word], tidy: &Tidy) -> Self {
        let read = words.iter().position(|word| word.fault.is_some()).map_or(words, |last| &words[..=last]);
        let mut played = read.iter().filter(|word| !word.moves.is_empty());
        let span = |first: &Word, last: &Word| first.begins..last.ends - last.fault.map_or(0, str::len);
        let span = played.next().map(|first| span(first, played.next_back().unwrap_or(first)));
        Self { asides: tidy.around(span.unwrap_or(0..0)), ..self }
    }

    pub(in crate::read) fn is_empty(&self) -> bool {
        self.moves.0.is_empty() && self.fault.is_none()
    }

    /// Plays the moves from the start that the facts give, and adds the other text to them.
    pub(in crate::read) fn play(&self, facts: &mut Facts, size: Option<Size>) -> Result<Game, Cause> {
        self.asides.iter().for_each(|aside| facts.text(None, aside));
        let size = facts.size(size)?;
        self.replay(facts.start(size)?, size)
    }

    fn of_words(words: &[Word]) -> Self {
        let mut written = Self::default();
        for word in words {
            written.moves.0.extend(&word.moves);
            if let Some(fault) = word.fault {
                written.fault = Some(excerpt(fault));
                break;
            }
        }
        written
    }

    pub(in crate::read) fn append(&mut self, next: &Self) {
        if self.fault.is_none() {
            self.moves.0.extend(&next.moves.0);
            self.fault.clone_from(&next.fault);
        } else {
            self.asides.push(next.squares().map(|square| square.to_string()).collect());
        }
        self.asides.extend_from_slice(&next.asides);
    }

    pub(in crate::read) fn squares(&self) -> impl Iterator<Item = Square> {
        squares(&self.moves.0)
    }

    pub(in crate::read) fn replay(&self, start: Option<Position>, size: Option<Size>) -> Result<Game, Cause> {
        let game = values::replay(&self.moves, start, size);
        if start.is_none()
            && (game.is_err() || self.fault.is_some())
            && let Some(width) = self.other_board()
        {
            return Err(Cause::board_width(width));
        }
        match (game?, &self.fault) {
            (game, None) => Ok(game),
            (game, Some(word)) if game.position().is_over() && !looks_like_squares(word) => Ok(game),
            (game, Some(word)) => {
                Err(ParseGameError::NotAMove { number: game.plies().len() + 1, found: word.clone() }.into())
            }
        }
    }

    /// The width of the board that these moves open on, if it is plainly 4x4 or 10x10.
    fn other_board(&self) -> Option<usize> {
        let first = self.squares().next()?.to_string();
        let all: Bitboard = self.squares().collect();
        let in_corner = all.into_iter().all(|square| square.column() < 4 && square.row() < 4);
        let past_edge = self.fault.as_deref().is_some_and(|word| {
            matches!(
                word.as_bytes(),
                [b'i' | b'j', b'1'..=b'9', ..] | [b'a'..=b'h', b'9', ..] | [b'a'..=b'h', b'1', b'0', ..]
            )
        });
        match first.as_str() {
            "a2" | "b1" | "c4" | "d3" if in_corner && all.count() >= 9 => Some(4),
            "d5" | "e4" | "f7" | "g6"
                if past_edge && all.into_iter().any(|square| square.column().max(square.row()) > 5) =>
            {
                Some(10)
            }
            _ => None,
        }
    }
}

fn squares(moves: &[Move]) -> impl Iterator<Item = Square> {
    moves.iter().filter_map(|&played| if let Move::Place(square) = played { Some(square) } else { None })
}

struct Word<'a> {
    moves: Vec<Move>,
    /// What is left of the word after its moves.
    fault: Option<&'a str>,
    /// Its place in the line.
    begins: usize,
    ends: usize,
}

impl<'a> Word<'a> {
    fn new(text: &'a str, begins: usize) -> Self {
        let ends = begins + text.len();
        match text.parse::<MoveList>() {
            Ok(list) => Self { moves: list.0, fault: None, begins, ends },
            Err(error) => {
                let found =
                    if let ParseGameError::NotAMove { found, .. } = &error { found.as_str() } else { "" };
                // The same text may stand earlier as good moves, but not after as many of them.
                let before = |at: usize| Some((text[..at].parse::<MoveList>().ok()?.0, at));
                let places =
                    (text.char_indices().map(|(at, _)| at)).filter(|&at| text[at..].starts_with(found));
                let split = places
                    .take(64)
                    .filter_map(before)
                    .find(|(moves, _)| squares(moves).count() + 1 == error.number());
                // `Paris` begins with a pass and is prose all the same.
                let (moves, at) = split.filter(|_| error.number() > 1).unwrap_or_default();
                Self { moves, fault: Some(&text[at..]), begins, ends }
            }
        }
    }

    /// How many squares it has, misspelt ones counting as one.
    fn weight(&self) -> usize {
        squares(&self.moves).count() + usize::from(self.fault.is_some_and(looks_like_squares))
    }

    fn is_prose(&self) -> bool {
        self.fault.is_some() && self.weight() == 0
    }

    /// Whether it is a column with its row mistyped or missing, like `fs`, and so no label or title.
    fn is_slip(&self) -> bool {
        self.is_prose() && self.fault.is_some_and(is_like_square)
    }
}

fn is_like_square(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'h'] | [b'a'..=b'h', _]) && labels::color(word).is_none()
}

/// Whether a word goes letter, digit, like `z9`, `j10` or `x5d6`, and is not a name like `lk16`.
fn looks_like_squares(word: &str) -> bool {
    let pairs =
        word.as_bytes().windows(2).filter(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_digit());
    let pairs = pairs.count();
    pairs > 0 && word.is_ascii() && word.len() <= pairs * 3
}

/// Persian and Japanese words need no space between them and a square.
fn words(text: &str) -> Vec<Word<'_>> {
    let is_gap = |c: char| c.is_whitespace() || ",;:=()|".contains(c);
    let (mut words, mut at) = (Vec::new(), 0);
    while let Some((gap, first)) = text[at..].char_indices().find(|&(_, c)| !is_gap(c)) {
        let rest = &text[at + gap..];
        let length =
            rest.find(|c| is_gap(c) || (c >= '\u{600}') != (first >= '\u{600}')).unwrap_or(rest.len());
        // One such letter alone is a bullet or an "and".
        let is_sign =
            first >= '\u{600}' && length == first.len_utf8() && first != char::REPLACEMENT_CHARACTER;
        words.extend((!is_sign).then(|| Word::new(&rest[..length], at + gap)));
        at += gap + length;
    }
    words
}

/// Whether the text has nothing but moves, their numbers and punctuation.
pub(in crate::read) fn is_only_moves(text: &str) -> bool {
    !text.starts_with(['%', '#']) && Written::strict(text).fault.is_none()
}

/// A line that holds mistyped squares and no good one, like `4. cc ff`.
pub(super) fn slips_in(line: &str) -> Option<Written> {
    let tidy = Tidy::new(line);
    let words = words(&tidy.text);
    let is_garbled = words.iter().all(|word| word.fault.is_none() || word.is_slip());
    Some(Written::of_words(&words)).filter(|written| is_garbled && written.fault.is_some())
}

/// The moves of a line, with any label before them and remark after as asides; `None` for a title or a score.
pub(in crate::read) fn moves_in(line: &str) -> Option<Written> {
    if !line.contains("//")
        && let Ok(moves) = line.parse::<MoveList>()
    {
        return (!moves.0.is_empty()).then(|| Written {
            moves,
            fault: None,
            asides: Tidy::numbers_around(line),
        });
    }
    let tidy = Tidy::new(line);
    let mut words = words(&tidy.text);
    // `Black f5, White d6` names the sides, which replaying tells anyway.
    let is_side = |word: &Word| word.moves.is_empty() && word.fault.and_then(values::side).is_some();
    let moves_end = words.iter().rposition(|word| word.weight() > 0)?;
    if words[..moves_end].iter().all(|word| word.fault.is_none() || is_side(word)) {
        let end = words[moves_end].begins;
        words.retain(|word| word.begins >= end || !is_side(word));
    }
    let first = words.iter().position(|word| word.weight() > 0)?;
    let last = words.iter().rposition(|word| word.weight() > 0)?;
    let has_colon = tidy.text.contains(':');
    let has_only_slips = !has_colon && words.iter().all(|word| !word.is_prose() || word.is_slip());
    let labelled = !has_only_slips && words[..first].iter().any(Word::is_prose);
    let numbered = first > 0 && !labelled;
    let read = &words[if labelled { first } else { 0 }..];
    let mut written = Written::of_words(read).among(read, &tidy);

    let weight: usize = words.iter().map(Word::weight).sum();
    let after: Vec<&str> = words[last..].iter().filter_map(|word| word.fault).collect();
    let stops_after_moves = read.iter().filter(|word| word.fault.is_some()).count() == after.len();
    let is_remark = stops_after_moves
        && words[last]
            .fault
            .is_none_or(|glued| glued.len() > 2 && !glued.contains(|c: char| c.is_ascii_digit()))
        && !after.iter().all(|word| is_like_square(word));
    let concluded = is_remark && after.first().is_some_and(|word| claim::is_opened_by(word));
    if concluded || is_remark && (weight > 1 || numbered) {
        written.fault = None;
    }

    // A title may hold something like a square: `Group B2`, `A1 Open`, `U12 final`.
    let prose = words.iter().filter(|word| word.is_prose()).count();
    let opens =
        written.squares().next().is_some_and(|square| MoveList(vec![square.into()]).detect(None).is_ok());
    let is_title = if labelled {
        !(opens && (weight > 1 || has_colon && written.fault.is_none()) || weight > prose.max(2))
    } else {
        weight <= prose && !concluded && !opens && !numbered
    };
    (!is_title).then_some(written)
}
