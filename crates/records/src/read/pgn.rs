//! Othello PGN, which has no standard: tags as in chess, then moves in any notation.

use gusheh_rules::{Game, Size};

use super::{
    Notes,
    facts::Facts,
    labelled,
    labels::Field,
    lines::{self, Written},
    text::{Parser, Step, first_line},
    tree::unescape,
    values::is_blank,
};
use crate::{Cause, Concern, MAX_NESTING, Outcome};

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

impl Parser for Pgn {
    fn step(&mut self, text: &str, notes: &mut Notes) -> Step {
        if !begins_tag(text) && lines::moves_in(first_line(text)).is_none() {
            return Step::unused(first_line(text), notes);
        }
        let (mut tags, mut rest, mut fault) = (Vec::new(), text, None);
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
            tags.push((name, unescape(value, |c| c == '"' || c == '\\')));
            rest = after.trim_start_matches(is_blank);
            // A rule or a note among the tags does not end the game, if the next tag is one that it lacks.
            let (line, below) = rest.split_at(if begins_tag(rest) { 0 } else { first_line(rest).len() });
            let lacks = |(next, _): (&str, _)| !tags.iter().any(|(name, _)| name.eq_ignore_ascii_case(next));
            let is_note =
                || lines::moves_in(line).is_none() && line.trim() != "*" && Outcome::of_pair(line).is_none();
            if !line.is_empty() && tags.len() < 100 && tag_opening(below).is_some_and(lacks) && is_note() {
                if !labelled::is_decoration(line) {
                    notes.unused(text[..text.len() - rest.len()].matches('\n').count(), line);
                }
                rest = below;
            }
        }
        let mut facts = facts(&tags);
        let above = &text[..text.len() - rest.len()];
        let (length, moves) = movetext(rest, notes);
        let game = fault
            .map_or(moves, Err)
            .and_then(|moves| game(&moves, above.matches('\n').count(), &mut facts, self.size));
        Step::game(above.len() + length, facts.finish(game, notes))
    }

    fn next_game(&self, text: &str) -> Option<usize> {
        text.match_indices('\n').map(|(at, _)| at + 1).find(|&at| begins_tag(&text[at..]))
    }
}

fn facts(tags: &[(&str, String)]) -> Facts {
    let mut facts = Facts::default();
    // Gusheh's own tag for a whole time control that PGN cannot spell.
    let has_overtime = tags.iter().any(|(name, value)| *name == "Overtime" && value.contains('/'));
    for (name, value) in tags {
        match *name {
            "Overtime" if has_overtime => facts.set(Field::TimeControl, value),
            "TimeControl" if has_overtime => {}
            "SetUp" if value.len() == 1 => {}
            _ => facts.take(name, value),
        }
    }
    facts
}

/// Every line that has moves is part of the game.
fn game(movetext: &str, below: usize, facts: &mut Facts, size: Option<Size>) -> Result<Game, Cause> {
    let mut all = Written::default();
    for (below, line) in (below..).zip(movetext.lines()).filter(|(_, line)| !line.is_empty()) {
        match lines::moves_in(line) {
            Some(written) => all.append(&written),
            None if Outcome::of_pair(line).is_some() => facts.set(Field::Result, line),
            None if line.trim().trim_end_matches('.').parse::<u8>().is_ok() => {}
            None => facts.text(Some(below), line),
        }
    }
    if let Some(closing) = all.asides.pop_if(|last| Outcome::of_pair(last).is_some()) {
        facts.set(Field::Result, &closing);
    }
    all.play(facts, size)
}

/// Takes the text up to the next game's tags, and strips its comments and variations.
fn movetext(text: &str, notes: &mut Notes) -> (usize, Result<String, Cause>) {
    let (mut moves, mut length) = (String::new(), 0);
    let (mut in_comment, mut depth, mut deepest, mut is_annotated) = (false, 0_usize, 0, false);
    for line in text.split_inclusive('\n').take_while(|line| !begins_tag(line)) {
        length += line.len();
        // A semicolon opens a comment, unless someone typed it between moves.
        let mut typed_semicolons = None;
        for (at, character) in line.trim_end_matches('\n').char_indices() {
            match character {
                '{' | '}' => in_comment = character == '{',
                _ if in_comment => continue,
                ';' | '%' if !*typed_semicolons.get_or_insert_with(|| lines::is_only_moves(&line[at..])) => {
                    is_annotated = true;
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
            is_annotated |= in_comment || depth > 0;
            deepest = deepest.max(depth);
            moves.push(' ');
        }
        moves.push('\n');
    }
    if is_annotated {
        notes.once(Concern::Comments);
    }
    let fault = if deepest > MAX_NESTING {
        Some(Cause::TooDeep)
    } else {
        (in_comment || depth > 0).then_some(Cause::CutShort)
    };
    (length, fault.map_or(Ok(moves), Err))
}
