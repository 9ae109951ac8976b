//! Whether the lines below a line of moves go on with its game or begin others.

use gusheh_rules::{Bitboard, Game, MoveList, Position, Size, plain_text};

use super::{
    Written,
    body::{Body, is_about_game},
    moves_in,
    tidy::is_bare_number,
    words::slips_in,
};
use crate::{
    Cause,
    read::{text::first_line, values::is_blank},
};

/// More lines than a game can fill with one move or pass on each.
const MOST_LINES: usize = 128;
/// Two lists this long that share no squares are parts of one game: two games share the centre.
const TELLING_LENGTH: u32 = 6;

pub(super) struct Line {
    pub(super) written: Written,
    /// Its bytes, with those of any empty lines above it.
    pub(super) length: usize,
    pub(super) after_gap: bool,
    /// Like `Sara: c3`, `Table: B2` or `gg`, which counts only if it goes on with the game.
    may_be_title: bool,
}

impl Line {
    /// The first line, if it has moves. A square that a line end cuts in two is put together.
    pub(super) fn take(text: &str) -> Option<Self> {
        let mut joined = first_line(text).trim_end().to_owned();
        let mut length = first_line(text).len();
        while let [.., b'1'..=b'8', b'a'..=b'h' | b'A'..=b'H'] = joined.as_bytes()
            && text[length..].starts_with(|c| ('1'..='8').contains(&c))
        {
            joined += first_line(&text[length..]).trim_end();
            length += first_line(&text[length..]).len();
        }
        Some(Self { written: moves_in(&joined)?, length, after_gap: false, may_be_title: false })
    }

    fn take_labelled(text: &str) -> Option<Self> {
        let line = first_line(text);
        let (label, moves) = line.rsplit_once(':')?;
        let mut written = Written::strict(moves);
        written.asides.push(format!("{label}:"));
        let is_move =
            written.fault.is_none() && written.squares().next().is_some() && !line.contains(['%', '#']);
        is_move.then_some(Self { written, length: line.len(), after_gap: false, may_be_title: true })
    }

    fn take_garbled(text: &str) -> Option<Self> {
        let line = first_line(text);
        Some(Self { written: slips_in(line)?, length: line.len(), after_gap: false, may_be_title: true })
    }

    pub(super) fn take_next(text: &str) -> Option<Self> {
        let is_empty = |line: &&str| line.chars().all(is_blank);
        let gap: usize = text.split_inclusive('\n').take(3).take_while(is_empty).map(str::len).sum();
        let line = match Body::at(&text[gap..]) {
            Some(Body::Moves(line)) => line,
            None if !is_about_game(first_line(text)) => {
                Self::take_labelled(text).or(Self::take_garbled(text))?
            }
            _ => return None,
        };
        Some(Self { length: gap + line.length, after_gap: gap > 0, ..line })
    }

    /// The start that it is a game from by itself.
    pub(super) fn start(&self, size: Option<Size>) -> Option<Position> {
        self.written.replay(None, size).ok().map(|game| game.initial())
    }
}

/// The moves of the game that begins with `first`, and how much of `text` they cover. `alone` is the
/// game of that line by itself.
pub(super) fn gather(
    text: &str,
    first: Line,
    alone: &Result<Game, Cause>,
    size: Option<Size>,
    is_list: &mut bool,
) -> (usize, Result<Written, Cause>) {
    let (mut all, mut length) = (first.written.clone(), first.length);
    let mut joined: Vec<Line> = Vec::new();
    let mut next = Line::take_next(&text[length..]);
    while joined.len() < MOST_LINES
        && let Some(line) = next.take_if(|line| goes_on(&all, line, !joined.is_empty(), size))
    {
        // Where the first line has no number, one that begins a later line may be a misread square.
        let number = |text: &str| {
            let line = plain_text(first_line(text.trim_start()));
            line.trim_start_matches('?')
                .split(' ')
                .next()
                .filter(|word| is_bare_number(word))
                .map(str::to_owned)
        };
        all.asides
            .extend(number(&text[length..]).filter(|_| !text.trim_start().starts_with(char::is_numeric)));
        all.append(&line.written);
        length += line.length;
        joined.push(line);
        next = Line::take_next(&text[length..]);
    }

    let list_goes_on = next.is_some_and(|line| !line.after_gap && line.start(size).is_some());
    let starts: Option<Vec<Position>> = joined.iter().map(|line| line.start(size)).collect();
    if let (Ok(game), Some(starts)) = (alone, starts) {
        // Each line is a game by itself as well.
        let parted = joined.first().is_none_or(|line| line.after_gap);
        if parted || *is_list || list_goes_on {
            *is_list |= list_goes_on;
            return (first.length, Ok(first.written));
        }
        if starts.iter().all(|&start| start == game.initial()) {
            return (length, Err(Cause::Ambiguous));
        }
    }
    (length, Ok(all))
}

/// Whether `line` belongs to the game `so_far`, even if one of them holds a mistake.
fn goes_on(so_far: &Written, line: &Line, is_wrapped: bool, size: Option<Size>) -> bool {
    let mut whole = so_far.clone();
    whole.append(&line.written);
    if so_far.fault.is_none() && whole.fault.is_none() && whole.moves.detect(size).is_ok() {
        return true;
    }
    let (before, added): (Bitboard, Bitboard) =
        (so_far.squares().collect(), line.written.squares().collect());
    let is_over = so_far.moves.detect(size).is_ok_and(|game| game.position().is_over());
    if line.may_be_title && line.written.fault.is_some() {
        return !is_over;
    }
    if line.after_gap || line.may_be_title || is_over || (before & added).count() > 1 {
        return false;
    }
    // One more square below a game of many lines is its next move, even if a game could open with it.
    if is_wrapped && added.count() == 1 && (before & added).is_empty() && so_far.replay(None, size).is_ok() {
        return true;
    }
    let as_new_game = legal_moves(&line.written.moves, size);
    let as_same_game = legal_moves(&whole.moves, size).saturating_sub(so_far.squares().count());
    let is_broken = so_far.replay(None, size).is_err();
    if is_wrapped && is_broken {
        return as_new_game < 3;
    }
    let is_long = before.count().min(added.count()) >= TELLING_LENGTH;
    line.start(size).is_none() && (as_same_game > as_new_game || (is_wrapped || is_long) && as_new_game < 3)
}

/// How many moves are played before the first illegal one.
fn legal_moves(moves: &MoveList, size: Option<Size>) -> usize {
    moves.detect(size).map_or_else(|error| error.number() - 1, |game| game.plies().len())
}
