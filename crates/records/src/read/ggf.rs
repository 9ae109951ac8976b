//! GGF, as GGS, NBoard and Edax write it.

use gusheh_rules::{ByColor, Color, Position, Size};

use super::{
    tree::{MainLine, unescape},
    values::{self, Turns, notation},
};
use crate::{Cause, Ending, Outcome, Record};

pub(super) fn read(tags: &MainLine, size: Option<Size>) -> Result<Record, Cause> {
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

    // GGF has no escapes of its own, so any other backslash is part of the text.
    let text = |name| values::name(&unescape(tags.get(name).unwrap_or(""), |c| "[]\\".contains(c)));
    let mut record = Record {
        game: turns.replay(start, size)?,
        players: ByColor { black: text("PB"), white: text("PW") },
        ratings: ByColor { black: text("RB"), white: text("RW") },
        event: text("EV"),
        place: text("PC"),
        date: values::date(&text("DT")),
        komi: komi(tags).map_or(0, |komi| (1000.0 * komi).round() as i32),
        ..Record::default()
    };
    record.conclude(outcome(tags, record.game.initial().size()));
    Ok(record)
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
fn outcome(tags: &MainLine, size: Size) -> Option<Outcome> {
    let result = notation(tags.get("RE")?);
    let (margin, reason) = result.split_once(':').unwrap_or((&result, ""));
    let ending = match reason {
        "r" => Ending::Resignation,
        "t" => Ending::Timeout,
        "l" => Ending::Abandonment,
        "s" => Ending::Agreement,
        _ => Ending::Unstated,
    };
    let komi = komi(tags).filter(|_| reason.is_empty());
    let margin = margin.replace(',', ".").parse::<f64>().ok()? + komi.unwrap_or(0.0);
    Some(Outcome::of_margin(margin, size)?.ended_by(ending))
}
