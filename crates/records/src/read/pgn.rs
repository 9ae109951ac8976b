//! Othello PGN, which has no standard: tags as in chess, then moves in any notation.

use gusheh_rules::{ByColor, Position, Size, plain_text};

use super::{
    lines::{self, Written},
    text::{Parser, Step, first_line},
    tree::unescape,
    values::{self, is_blank, notation},
};
use crate::{Cause, Ending, MAX_NESTING, Outcome, Record, record::XOT_MOVES};

const QUOTES: [char; 3] = ['"', '“', '”'];

pub(super) struct Pgn {
    pub(super) size: Option<Size>,
}

/// Whether the text begins `[Name "`.
pub(super) fn begins_tag(text: &str) -> bool {
    tag_opening(text).is_some()
}

/// The tag's name, and the text after its opening quote.
fn tag_opening(text: &str) -> Option<(&str, &str)> {
    let is_space = |c| c != '\n' && is_blank(c);
    let inside = text.trim_start_matches(is_space).strip_prefix('[')?.trim_start_matches(is_space);
    let (name, rest) = inside.split_at(inside.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?);
    (!name.is_empty()).then_some((name, rest.trim_start_matches(is_space).strip_prefix(QUOTES)?))
}

/// The value and the text after the tag. Some programs leave the quotes in a name unescaped.
fn tag_value(text: &str) -> Option<(&str, &str)> {
    let mut escaped = false;
    for (at, character) in text.char_indices().take_while(|&(_, c)| c != '\n') {
        let after = &text[at + character.len_utf8()..];
        if QUOTES.contains(&character)
            && let Some(rest) = after.trim_start_matches(' ').strip_prefix(']')
            && (!escaped && character == '"' || rest.is_empty() || rest.starts_with('\n'))
        {
            return Some((&text[..at], rest));
        }
        escaped = character == '\\' && !escaped;
    }
    None
}

#[derive(Default)]
struct Tags<'a>(Vec<(&'a str, &'a str)>);

impl Tags<'_> {
    /// The first value that any of these tags has.
    fn get(&self, names: &[&str]) -> Option<String> {
        let tags = names.iter().flat_map(|name| self.0.iter().filter(|tag| tag.0.eq_ignore_ascii_case(name)));
        tags.map(|tag| values::name(&unescape(tag.1, |c| c == '"' || c == '\\')))
            .find(|value| !value.is_empty())
    }
}

impl Parser for Pgn {
    fn step(&mut self, text: &str) -> Step {
        if !begins_tag(text) && lines::moves_in(first_line(text)).is_none() {
            return Step::skip(first_line(text).len());
        }
        let (mut tags, mut rest, mut fault) = (Tags::default(), text, None);
        let mut seen = [("Event", false), ("Black", false), ("White", false)];
        while let Some((name, opened)) = tag_opening(rest) {
            // One of these again begins the next game, and this one has no moves.
            let once = seen.iter_mut().find(|(once, _)| name.eq_ignore_ascii_case(once));
            if once.is_some_and(|(_, seen)| std::mem::replace(seen, true)) {
                break;
            }
            let (value, after) = tag_value(opened).unwrap_or_else(|| {
                fault.get_or_insert_with(|| Cause::syntax(rest));
                ("", &opened[first_line(opened).len()..])
            });
            tags.0.push((name, value));
            rest = after.trim_start_matches(is_blank);
        }
        let (length, moves) = movetext(rest);
        let game = fault.map_or(moves, Err).and_then(|moves| record(&tags, &moves, self.size));
        Step::game(text.len() - rest.len() + length, game)
    }
}

/// Takes the text up to the next game's tags, and strips its comments and variations.
fn movetext(text: &str) -> (usize, Result<String, Cause>) {
    let (mut moves, mut length) = (String::new(), 0);
    let (mut in_comment, mut depth, mut deepest) = (false, 0_usize, 0);
    for line in text.split_inclusive('\n').take_while(|line| !begins_tag(line)) {
        length += line.len();
        // A semicolon opens a comment, unless someone typed it between moves.
        let mut typed_semicolons = None;
        for (at, character) in line.char_indices() {
            match character {
                '{' | '}' => in_comment = character == '{',
                _ if in_comment => continue,
                ';' | '%' if !*typed_semicolons.get_or_insert_with(|| lines::is_only_moves(&line[at..])) => {
                    break;
                }
                '(' => depth += 1,
                ')' => depth = depth.saturating_sub(1),
                _ if depth > 0 => {}
                _ => {
                    moves.push(character);
                    continue;
                }
            }
            deepest = deepest.max(depth);
            moves.push(' ');
        }
        moves.push('\n');
    }
    let fault = if deepest > MAX_NESTING {
        Some(Cause::TooDeep)
    } else {
        (in_comment || depth > 0).then_some(Cause::CutShort)
    };
    (length, fault.map_or(Ok(moves), Err))
}

fn record(tags: &Tags, movetext: &str, size: Option<Size>) -> Result<Record, Cause> {
    let variant = tags.get(&["Variant", "GameType"]).map(|variant| notation(&variant)).unwrap_or_default();
    if variant.contains("anti") {
        return Err(Cause::variant("anti-Othello"));
    }
    let is_size = |word: &&str| word.contains('x') && word.starts_with(|c: char| c.is_ascii_digit());
    let stated = tags.get(&["Size", "BoardSize"]).or(variant.split(' ').find(is_size).map(str::to_owned));
    let size = stated.map(|size| values::size(&size, "Size")).transpose()?.or(size);
    let start = tags.get(&["FEN"]).map(|fen| position(&fen)).transpose()?;

    let text = |names: &[&str]| tags.get(names).unwrap_or_default();
    let mut record = Record {
        game: Written::of_lines(movetext).replay(start, size)?,
        players: ByColor { black: text(&["Black"]), white: text(&["White"]) },
        ratings: ByColor {
            black: text(&["BlackElo", "BlackRating"]),
            white: text(&["WhiteElo", "WhiteRating"]),
        },
        event: text(&["Event"]),
        place: text(&["Site"]),
        date: values::date(&text(&["Date", "UTCDate"])),
        ..Record::default()
    };
    if variant.contains("xot") {
        record.dealt = XOT_MOVES.min(record.game.plies().len());
        record.xot = true;
    }
    record.note_dealt(&text(&["Dealt"]));
    let closing = || Outcome::of_pair(movetext.split_whitespace().next_back()?);
    let stated = tags.get(&["Result"]).map_or_else(closing, |result| Outcome::of_pair(&result));
    record.conclude(stated.map(|outcome| outcome.ended_by(Ending::mentioned_in(&text(&["Termination"])))));
    Ok(record)
}

/// Edax's FEN: the last row first, `p` for Black, `P` for White, digits for empty squares.
fn position(fen: &str) -> Result<Position, Cause> {
    let fen = plain_text(fen);
    if !fen.contains('/') {
        return Ok(fen.parse()?);
    }
    let mut fields = fen.split_whitespace();
    let rows: Vec<&str> = fields.next().unwrap_or("").rsplit('/').collect();
    let width = usize::from(values::size(&rows.len().to_string(), "FEN")?.width());
    let cell = |mark: char| match mark {
        'p' => Some("X".to_owned()),
        'P' => Some("O".to_owned()),
        _ => mark.to_digit(10).map(|empties| "-".repeat(empties as usize)),
    };
    let row = |row: &str| row.chars().map(cell).collect::<Option<String>>().filter(|row| row.len() == width);
    let cells = rows.into_iter().map(row).collect::<Option<String>>().ok_or(Cause::BadValue("FEN".into()))?;
    Ok(format!("{cells} {}", fields.next().unwrap_or("")).parse()?)
}
