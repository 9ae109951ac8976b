//! Tells the moves in a line from the prose around them.

use gusheh_rules::{Bitboard, Game, Move, MoveList, ParseGameError, Position, Size, Square, plain_text};

use crate::{Cause, error::excerpt, read::values};

/// Words that begin a remark on the result after the last move.
const REMARKS: &[&str] = &[
    "black",
    "white",
    "draw",
    "score",
    "result",
    "final",
    "resign",
    "time",
    "win",
    "b+",
    "w+",
    "سیاه",
    "سفید",
    "سياه",
    "سفيد",
    "مساو",
    "نتیجه",
    "نتيجه",
    "برنده",
];

/// Moves as written, up to the first word that is not one.
#[derive(Clone, Debug, Default)]
pub(in crate::read) struct Written {
    pub(super) moves: MoveList,
    /// The word that stopped the reading.
    pub(super) fault: Option<String>,
}

impl Written {
    /// Reads text that should hold moves and nothing else.
    pub(in crate::read) fn strict(text: &str) -> Self {
        Self::of_words(&words(&tidy(text)))
    }

    /// Reads every line that has moves as part of one game.
    pub(in crate::read) fn of_lines(text: &str) -> Self {
        let mut all = Self::default();
        text.lines().filter_map(moves_in).for_each(|line| all.append(&line));
        all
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

    pub(super) fn append(&mut self, next: &Self) {
        if self.fault.is_none() {
            self.moves.0.extend(&next.moves.0);
            self.fault.clone_from(&next.fault);
        }
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = Square> {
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
}

impl<'a> Word<'a> {
    fn new(text: &'a str) -> Self {
        match text.parse::<MoveList>() {
            Ok(list) => Self { moves: list.0, fault: None },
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
                Self { moves, fault: Some(&text[at..]) }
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
        let is_like_square = |word: &str| {
            matches!(word.as_bytes(), [b'a'..=b'h'] | [b'a'..=b'h', _]) && values::color(word).is_none()
        };
        self.is_prose() && self.fault.is_some_and(is_like_square)
    }
}

/// Whether a word goes letter, digit, like `z9`, `j10` or `x5d6`, and is not a name like `lk16`.
fn looks_like_squares(word: &str) -> bool {
    let pairs =
        word.as_bytes().windows(2).filter(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_digit());
    let pairs = pairs.count();
    pairs > 0 && word.is_ascii() && word.len() <= pairs * 3
}

/// Lower-case notation without comments, quotes and annotation marks.
fn tidy(line: &str) -> String {
    let line = plain_text(line).to_ascii_lowercase();
    let end = ["#", "%", "//"].iter().filter_map(|mark| line.find(mark)).min();
    // `Game #3: f5 d6` has a number, not a comment.
    let is_comment = |&at: &usize| !line[at + 1..].starts_with(|c: char| c.is_ascii_digit());
    let mut in_comment = false;
    let blank_out = |character| {
        in_comment = character == '{' || in_comment && character != '}';
        if in_comment || "\"'“”‘’«»`[]}*!?$#>→•_".contains(character) { ' ' } else { character }
    };
    line[..end.filter(is_comment).unwrap_or(line.len())].chars().map(blank_out).collect()
}

fn words(text: &str) -> Vec<Word<'_>> {
    let words = text.split(|c: char| c.is_whitespace() || ",;:=()|".contains(c));
    words.filter(|word| !word.is_empty()).map(Word::new).collect()
}

/// Whether the text has nothing but moves, their numbers and punctuation.
pub(in crate::read) fn is_only_moves(text: &str) -> bool {
    !text.starts_with(['%', '#']) && Written::strict(text).fault.is_none()
}

/// A line that holds mistyped squares and no good one, like `4. cc ff`.
pub(super) fn slips_in(line: &str) -> Option<Written> {
    let text = tidy(line);
    let words = words(&text);
    let is_garbled = words.iter().all(|word| word.fault.is_none() || word.is_slip());
    Some(Written::of_words(&words)).filter(|written| is_garbled && written.fault.is_some())
}

/// The moves of a line, without a label before them or a remark after; `None` for a title or a score.
pub(in crate::read) fn moves_in(line: &str) -> Option<Written> {
    if let Ok(moves) = line.parse::<MoveList>()
        && !line.contains("//")
    {
        return (!moves.0.is_empty()).then_some(Written { moves, fault: None });
    }
    let text = tidy(line);
    let mut words = words(&text);
    // `Black f5, White d6` names the sides, which replaying tells anyway.
    let is_side = |word: &Word| word.moves.is_empty() && word.fault.and_then(values::color).is_some();
    if words.iter().all(|word| word.fault.is_none() || is_side(word)) {
        words.retain(|word| !is_side(word));
    }
    let first = words.iter().position(|word| word.weight() > 0)?;
    let last = words.iter().rposition(|word| word.weight() > 0)?;
    let has_only_slips = !text.contains(':') && words.iter().all(|word| !word.is_prose() || word.is_slip());
    let labelled = !has_only_slips && words[..first].iter().any(Word::is_prose);
    let remark = words[last..].iter().position(Word::is_prose).map(|at| last + at).filter(|&at| {
        words[at].fault.is_some_and(|word| REMARKS.iter().any(|remark| word.starts_with(remark)))
    });
    let written = Written::of_words(&words[if labelled { first } else { 0 }..remark.unwrap_or(words.len())]);

    // A title may hold something like a square: `Group B2`, `A1 Open`, `U12 final`.
    let weight: usize = words.iter().map(Word::weight).sum();
    let prose = words.iter().filter(|word| word.is_prose()).count();
    let opens =
        written.squares().next().is_some_and(|square| MoveList(vec![square.into()]).detect(None).is_ok());
    let numbered = first > 0 && !labelled;
    let concluded = remark.is_some() && written.fault.is_none();
    let is_title = if labelled {
        !(opens && (weight > 1 || text.contains(':') && written.fault.is_none()) || weight > prose.max(2))
    } else {
        weight <= prose && !concluded && !opens && !numbered
    };
    (!is_title).then_some(written)
}
