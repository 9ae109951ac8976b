//! Links that hold a game: Gusheh's own, and other sites' with the moves in a field or at the end of the path.

use std::ops::Range;

use gusheh_rules::{Game, MoveList, Size};

use super::Written;
use crate::{
    Cause,
    read::{facts::Facts, labels::Field, values::is_blank},
};

const OWN: &str = "#/game?";
const VERSION: u32 = 1;

/// Where the first link with a game stands, without the punctuation of the sentence around it.
fn find(line: &str) -> Option<Range<usize>> {
    if !line.contains(['/', '?']) {
        return None;
    }
    let is_gap = |c: char| is_blank(c) && c != '\u{200c}' || "<>\"“”«»".contains(c);
    let mut words = line
        .split_inclusive(is_gap)
        .scan(0, |at, word| Some((std::mem::replace(at, *at + word.len()), word)));
    words.find_map(|(at, word)| {
        let link = word.trim_end_matches(|c| is_gap(c) || ".,;:!?)]}'’*،؛؟。…".contains(c));
        let is_link =
            link.contains("://") || link.starts_with("www.") || link.contains('?') && link.contains('=');
        (link.contains(OWN) || is_link && moves(link).is_some()).then_some(at..at + link.len())
    })
}

pub(in crate::read) fn is_in(line: &str) -> bool {
    find(line).is_some()
}

/// The line, or as much of it as comes before a second link.
pub(super) fn first_of(line: &str) -> &str {
    find(line).filter(|link| is_in(&line[link.end..])).map_or(line, |link| &line[..link.end])
}

fn fields(link: &str) -> impl Iterator<Item = (String, String)> {
    let queries = link
        .split('#')
        .enumerate()
        .filter_map(|(at, part)| part.split_once('?').map(|pair| pair.1).or((at > 0).then_some(part)))
        .filter(|query| query.contains('='));
    let fields = queries.flat_map(|query| form_urlencoded::parse(query.as_bytes()).into_owned());
    fields.map(|(name, value)| (name.trim_start_matches("amp;").to_owned(), value))
}

/// The field with the moves, and its value.
fn moves(link: &str) -> Option<(String, String)> {
    let is_game = |text: &str| {
        text.parse::<MoveList>()
            .is_ok_and(|moves| moves.0.len() > 2 && MoveList(moves.0[..3].to_vec()).detect(None).is_ok())
    };
    let is_named = |(name, value): &(String, String)| {
        Field::of(name) == Some(Field::Moves) && value.contains(char::is_alphabetic)
    };
    let in_path = || {
        link.rsplit(['/', '#', '?']).find(|part| is_game(part)).map(|part| (String::new(), part.to_owned()))
    };
    fields(link).find(is_named).or_else(|| fields(link).find(|(_, value)| is_game(value))).or_else(in_path)
}

pub(in crate::read) fn game(line: &str, facts: &mut Facts, size: Option<Size>) -> Result<Game, Cause> {
    let place = find(line).ok_or(Cause::NoMoves)?;
    let link = &line[place.clone()];
    facts.text(None, &line[..place.start]);
    facts.text(None, &line[place.end..]);
    let moves = moves(link).unwrap_or_default();
    let mut version = None;
    for (name, value) in fields(link).filter(|field| *field != moves) {
        match name.as_str() {
            "v" => version = value.parse::<u32>().ok(),
            // Where the link opens the game.
            "move" => {}
            _ => facts.take(&name, &value),
        }
    }
    match version {
        _ if !link.contains(OWN) => {}
        Some(VERSION) => {}
        Some(2..) => return Err(Cause::NewerLink),
        _ => return Err(Cause::CutShort),
    }
    Written::strict(&moves.1).play(facts, size)
}
