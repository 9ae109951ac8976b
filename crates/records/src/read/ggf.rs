//! GGF, as GGS, NBoard and Edax write it.

use gusheh_rules::{Color, Position, Size};

use super::{
    Notes,
    facts::Facts,
    labels::Field,
    tree::{MainLine, unescape},
    values::{self, Turns, notation},
};
use crate::{Cause, Concern, Ending, Outcome, Record, clock::Clock};

pub(super) fn read(tags: &MainLine, size: Option<Size>, notes: &mut Notes) -> Result<Record, Cause> {
    if let Some(game) = tags.get("GM").filter(|game| !["othello", "reversi", "2"].contains(&&*notation(game)))
    {
        return Err(Cause::variant(game));
    }
    let size = tags.get("TY").map(size_of_type).transpose()?.flatten().or(size);
    let start = tags.get("BO").map(board).transpose()?;

    let mut turns = Turns::default();
    for (name, value) in &tags.0 {
        let side = match name.as_ref() {
            "B" => Color::Black,
            "W" => Color::White,
            _ => continue,
        };
        let written = value.split('/').next().unwrap_or(value);
        turns.push(Some(side), written.parse().ok(), written)?;
    }

    let game = turns.replay(start, size)?;
    let facts = facts(tags, game.initial().size(), notes);
    let komi = komi(tags).map_or(0, |komi| (1000.0 * komi).round() as i32);
    Ok(Record { komi, ..facts.finish(Ok(game), notes)? })
}

fn facts(tags: &MainLine, size: Size, notes: &mut Notes) -> Facts {
    let (mut facts, mut has_score) = (Facts::default(), true);
    // Gusheh keeps in comments what GGF cannot spell, so these come before the tags.
    for (_, comment) in tags.0.iter().filter(|(name, _)| name == "CO" || name == "C") {
        let pair = form_urlencoded::parse(comment.as_bytes()).next().filter(|_| comment.contains('='));
        match pair.and_then(|(label, value)| Some((Field::of(&label)?, value))) {
            Some((Field::Result, value)) if value == "none" => has_score = false,
            Some((field, value)) => facts.set(field, &value),
            None => notes.once(Concern::Comments),
        }
    }
    let exact = facts.clone();
    let has_one_clock = tags.get("TB") == tags.get("TW");
    for (name, value) in &tags.0 {
        let field = match name.as_ref() {
            "B" | "W" | "GM" | "TY" | "BO" | "KM" | "CO" | "C" => continue,
            "PB" => Field::Name(Color::Black),
            "PW" => Field::Name(Color::White),
            "RB" => Field::Rating(Color::Black),
            "RW" => Field::Rating(Color::White),
            "EV" => Field::Event,
            "PC" => Field::Place,
            "RO" => Field::Round,
            "DT" => Field::Date,
            "TI" | "TB" | "TW" if name == "TI" || has_one_clock => {
                facts.set(Field::TimeControl, &Clock::of_ggf(value).map_or((*value).to_owned(), Clock::text));
                continue;
            }
            "RE" => {
                match outcome(value, komi(tags), size) {
                    Some(outcome) if has_score => facts.state(outcome, value),
                    Some(outcome) => facts.state(Outcome::decided(outcome.winner(), outcome.ending()), value),
                    None if value.starts_with("-127") => {}
                    None => facts.set(Field::Result, value),
                }
                continue;
            }
            _ => {
                facts.unknown(name, value);
                continue;
            }
        };
        if !exact.has(field) {
            // GGF has no escapes of its own, so any other backslash is part of the text.
            facts.set(field, &unescape(value, |c| "[]\\".contains(c)));
        }
    }
    facts
}

/// Reads a type such as `s8r18`: a size, and letters of which only `a` changes the rules.
fn size_of_type(kind: &str) -> Result<Option<Size>, Cause> {
    let kind = notation(kind);
    if kind.contains('a') {
        return Err(Cause::variant("anti-Othello"));
    }
    // The number after `r` counts the discs of a random start.
    let before_random = kind.split('r').next().unwrap_or(&kind);
    match before_random.trim_matches(|c: char| !c.is_ascii_digit()) {
        "" => Ok(None),
        "88" => Err(Cause::variant("10x10 octagon")),
        width => values::size(width, "TY").map(Some),
    }
}

fn board(value: &str) -> Result<Position, Cause> {
    let value = notation(value);
    let cells = value.trim_start_matches(|c: char| c.is_ascii_digit());
    let size = values::size(&value[..value.len() - cells.len()], "BO")?;
    let position: Position = cells.parse()?;
    if position.size() == size { Ok(position) } else { Err(Cause::BadValue("BO".into())) }
}

fn komi(tags: &MainLine) -> Option<f64> {
    notation(tags.get("KM")?).parse().ok().filter(|komi: &f64| komi.abs() <= 64.0)
}

/// `RE` is the disc difference less the komi. `?` and Edax's -127 stand for no result.
fn outcome(result: &str, komi: Option<f64>, size: Size) -> Option<Outcome> {
    let result = notation(result);
    let (margin, reason) = result.split_once(':').unwrap_or((&result, ""));
    let ending = match reason {
        "r" => Ending::Resignation,
        "t" => Ending::Timeout,
        "l" => Ending::Abandonment,
        "s" => Ending::Agreement,
        _ => Ending::Unstated,
    };
    let komi = komi.filter(|_| reason.is_empty());
    let margin = margin.replace(',', ".").parse::<f64>().ok()? + komi.unwrap_or(0.0);
    Some(Outcome::of_margin(margin, size)?.ended_by(ending))
}
