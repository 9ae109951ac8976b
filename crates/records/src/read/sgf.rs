//! SGF for game 2, in the dialects of Quarry, Edax, Cassio, PlayStrategy and Little Golem.

use gusheh_rules::{Bitboard, ByColor, Color, Move, Position, Size, Square};

use super::{
    tree::{MainLine, unescape},
    values::{self, Turns, notation},
};
use crate::{Cause, Ending, Outcome, Record, record::DEALT_MOVES};

pub(super) fn read(tags: &MainLine, size: Option<Size>) -> Result<Record, Cause> {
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
                if let Some(color) = values::color(&name[1..]) {
                    discs[color] |= area;
                }
            }
            _ => {}
        }
    }

    let turn = tags.get("PL").and_then(values::color).or(first).unwrap_or(Color::Black);
    let start = (discs != ByColor::default() || tags.get("AE").is_some())
        .then(|| Position::new(size.unwrap_or_default(), discs, turn))
        .transpose()
        .map_err(|_| Cause::BadValue("AB/AW".into()))?;
    let text = |name| values::name(&unescape(tags.get(name).unwrap_or(""), |_| true));
    let mut record = Record {
        game: turns.replay(start, size)?,
        players: ByColor { black: text("PB"), white: text("PW") },
        ratings: ByColor { black: text("BR"), white: text("WR") },
        event: text("EV"),
        place: text("PC"),
        date: values::date(&text("DT")),
        ..Record::default()
    };
    record.note_dealt(text("ON").strip_suffix(DEALT_MOVES).unwrap_or(""));
    let stated = tags.get("RE").and_then(|result| outcome(&notation(result), &record.game.position()));
    record.conclude(resigned.map(|loser| Outcome::decided(Some(!loser), Ending::Resignation)).or(stated));
    Ok(record)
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
    let winner = values::color(winner)?;
    let Ok(margin) = detail.parse::<f64>() else {
        let ending = match detail {
            "r" => Ending::Resignation,
            "t" => Ending::Timeout,
            "f" => Ending::Abandonment,
            phrase => Ending::mentioned_in(phrase),
        };
        return Some(Outcome::decided(Some(winner), ending));
    };
    // Cassio's export writes `B+` for White's wins too.
    if end.is_over() && winner == Color::Black && margin == f64::from(end.margin(Color::White)) {
        return None;
    }
    Outcome::of_margin(if winner == Color::Black { margin } else { -margin }, end.size())
}
