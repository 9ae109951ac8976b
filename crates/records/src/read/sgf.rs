//! SGF for game 2, in the dialects of Quarry, Edax, Cassio, PlayStrategy and Little Golem.

use gusheh_rules::{Bitboard, ByColor, Color, Move, Position, Size, Square};

use super::{
    Notes, claim,
    facts::Facts,
    labels::{self, Field},
    tree::{MainLine, unescape},
    values::{self, Turns, notation},
};
use crate::{Cause, Concern, Ending, Outcome, Record, clock::Clock, record::DEALT_MOVES};

pub(super) fn read(tags: &MainLine, size: Option<Size>, notes: &mut Notes) -> Result<Record, Cause> {
    match tags.get("GM").map(notation).as_deref() {
        None | Some("2" | "othello" | "reversi") => {}
        Some("1") => return Err(Cause::variant("Go")),
        Some(game) => return Err(Cause::variant(&format!("GM[{game}]"))),
    }
    if ["RU", "VA"].iter().filter_map(|name| tags.get(name)).any(|rules| notation(rules).contains("anti")) {
        return Err(Cause::variant("anti-Othello"));
    }
    let size = tags.get("SZ").map(|size| values::size(size, "SZ")).transpose()?.or(size);

    let mut turns = Turns::default();
    let (mut discs, mut first, mut resigned) = (ByColor::<Bitboard>::default(), None, None);
    for (name, value) in &tags.0 {
        match name.as_ref() {
            "B" | "W" => {
                let side = if name == "B" { Color::Black } else { Color::White };
                first.get_or_insert(side);
                match notation(value).as_str() {
                    "resign" => resigned = Some(side),
                    "" | "tt" => turns.push(Some(side), Some(Move::Pass), value)?,
                    text => {
                        turns.push(Some(side), point(text).map(Move::from).or(text.parse().ok()), value)?
                    }
                }
            }
            "AB" | "AW" | "AE" => {
                // Discs that are set in the middle of a game would make it another game.
                let area = area(&notation(value)).filter(|_| first.is_none());
                let area = area.ok_or_else(|| Cause::BadValue(name.to_string()))?;
                discs = discs.map(|discs| discs & !area);
                if let Some(color) = labels::color(&name[1..]) {
                    discs[color] |= area;
                }
            }
            _ => {}
        }
    }

    let turn = tags.get("PL").and_then(labels::color).or(first).unwrap_or(Color::Black);
    let start = (discs != ByColor::default() || tags.get("AE").is_some())
        .then(|| Position::new(size.unwrap_or_default(), discs, turn))
        .transpose()
        .map_err(|_| Cause::BadValue("AB/AW".into()))?;
    let game = turns.replay(start, size)?;
    let mut facts = facts(tags, &game.position(), notes);
    if let Some(loser) = resigned {
        facts.state(Outcome::decided(Some(!loser), Ending::Resignation), "resign");
    }
    facts.finish(Ok(game), notes)
}

fn facts(tags: &MainLine, end: &Position, notes: &mut Notes) -> Facts {
    let mut facts = Facts::default();
    for (name, value) in &tags.0 {
        // What the moves have used, and what only tells how the file was made or is to be shown.
        if matches!(
            name.as_ref(),
            "B" | "W" | "AB" | "AW" | "AE" | "PL" | "SZ" | "GM" | "FF" | "CA" | "AP" | "ST"
        ) {
            continue;
        }
        let text = unescape(value, |_| true);
        match name.as_ref() {
            "PB" => facts.set(Field::Name(Color::Black), &text),
            "PW" => facts.set(Field::Name(Color::White), &text),
            "BR" => facts.set(Field::Rating(Color::Black), &text),
            "WR" => facts.set(Field::Rating(Color::White), &text),
            "EV" => facts.set(Field::Event, &text),
            "PC" => facts.set(Field::Place, &text),
            "RO" => facts.set(Field::Round, &text),
            "DT" => facts.set(Field::Date, &text),
            "TM" | "OT" => {}
            "ON" if text.ends_with(DEALT_MOVES) => {
                facts.set(Field::Dealt, text.trim_end_matches(DEALT_MOVES))
            }
            "RE" => match outcome(&notation(value), end) {
                Some(outcome) => facts.state(outcome, value),
                None => facts.set(Field::Result, &text),
            },
            "C" | "GC" => notes.once(Concern::Comments),
            _ => facts.unknown(name, &text),
        }
    }
    let [main, overtime] = ["TM", "OT"].map(|name| unescape(tags.get(name).unwrap_or(""), |_| true));
    facts.set(Field::TimeControl, &time_control(main.trim_end_matches(".0"), &overtime));
    facts
}

/// `OT` is free text. Gusheh puts the whole control there, and others what a move adds.
fn time_control(main: &str, overtime: &str) -> String {
    match notation(overtime).strip_suffix("fischer") {
        Some(increment) => format!("{main}+{}", increment.trim()),
        None if Clock::parse(overtime).is_some_and(|clock| clock.main.to_string() == main) => {
            overtime.to_owned()
        }
        None => format!("{main} {overtime}").trim().to_owned(),
    }
}

/// `f5` or `fe`.
fn point(text: &str) -> Option<Square> {
    let &[column, row] = text.as_bytes() else { return None };
    let first_row = if row.is_ascii_digit() { b'1' } else { b'a' };
    Square::new(column.wrapping_sub(b'a'), row.wrapping_sub(first_row))
}

/// A point, or the rectangle `aa:cc`.
fn area(text: &str) -> Option<Bitboard> {
    let (from, to) = text.split_once(':').unwrap_or((text, text));
    let (from, to) = (point(from)?, point(to)?);
    let rows = from.row()..=to.row();
    rows.flat_map(|row| (from.column()..=to.column()).map(move |column| Square::new(column, row))).collect()
}

fn outcome(result: &str, end: &Position) -> Option<Outcome> {
    let Some((winner, detail)) = result.split_once('+') else {
        let drawn =
            matches!(result, "0" | "draw" | "jigo").then_some(Outcome::decided(None, Ending::Unstated));
        return drawn.or_else(|| Outcome::of_pair(result));
    };
    let winner = labels::color(winner)?;
    let Ok(margin) = detail.parse::<f64>() else {
        let ending = claim::letter_ending(detail).unwrap_or_else(|| Ending::mentioned_in(detail));
        return Some(Outcome::decided(Some(winner), ending));
    };
    Outcome::of_margin(if winner == Color::Black { margin } else { -margin }, end.size())
}
