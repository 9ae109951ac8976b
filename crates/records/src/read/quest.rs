//! Othello Quest's JSON: one game, an array of games, or one game a line.

use gusheh_rules::{ByColor, Color, Game, Move, MoveList, Size};
use serde_json::{Deserializer, Value};

use super::{
    text::{Parser, Step, first_line},
    values::{self, Turns, is_blank, notation},
};
use crate::{Cause, Ending, Outcome, Record};

pub(super) struct Quest {
    pub(super) size: Option<Size>,
}

/// Whether the text begins `{"` or `[{"`.
pub(super) fn begins_object(text: &str) -> bool {
    let item = text.strip_prefix('[').map_or(text, str::trim_start);
    item.strip_prefix('{').is_some_and(|inside| inside.trim_start().starts_with('"'))
}

/// The text after `{"games": [`, the wrapper of a player's list of games.
fn inside_list(text: &str) -> Option<&str> {
    ["{", "\"games\"", ":", "["].into_iter().try_fold(text, |rest, part| rest.trim_start().strip_prefix(part))
}

impl Parser for Quest {
    fn step(&mut self, text: &str) -> Step {
        if !text.starts_with('{') {
            let between = text.len() - text.trim_start_matches(|c| is_blank(c) || "[,]}".contains(c)).len();
            return Step::skip(if between > 0 { between } else { first_line(text).len() });
        }
        if let Some(inside) = inside_list(text) {
            return Step::skip(text.len() - inside.len());
        }
        let mut objects = Deserializer::from_str(text).into_iter::<Value>();
        match objects.next() {
            Some(Ok(game)) => Step::game(objects.byte_offset(), record(&game, self.size)),
            fault => {
                let cause = match fault {
                    Some(Err(error)) if !error.is_eof() => Cause::BadValue(format!("JSON ({error})")),
                    _ => Cause::CutShort,
                };
                Step::game(text.find("\n{").unwrap_or(text.len()), Err(cause))
            }
        }
    }
}

fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

fn record(game: &Value, size: Option<Size>) -> Result<Record, Cause> {
    let kind = notation(&text_of(&game["gtype"]));
    if kind.contains("anti") || !(kind.is_empty() || kind.contains("reversi") || kind.contains("othello")) {
        return Err(Cause::variant(&kind));
    }
    let position = &game["position"];
    let items = position["moves"].as_array().ok_or(Cause::NoMoves)?;
    let size = match text_of(&position["size"]).as_str() {
        "" => size,
        stated => Some(values::size(stated, "size")?),
    };

    let mut turns = Turns::default();
    let opening = match &position["startPos"] {
        Value::Array(moves) => {
            moves.iter().map(|item| text_of(item.get("m").unwrap_or(item)) + " ").collect()
        }
        moves => text_of(moves),
    };
    let opening = opening.parse::<MoveList>()?.0;
    for &played in &opening {
        turns.push(None, Some(played), "")?;
    }
    for written in items.iter().map(|item| text_of(item.get("m").unwrap_or(item))).filter(|m| !m.is_empty()) {
        turns.push(None, written.parse().ok(), &written)?;
    }

    let player =
        |field| ByColor { black: 0, white: 1 }.map(|seat: usize| text_of(&game["players"][seat][field]));
    let mut record = Record {
        game: turns.replay(None, size)?,
        players: player("name"),
        ratings: player("oldR"),
        dealt: opening.iter().filter(|&&played| played != Move::Pass).count(),
        place: "Othello Quest".into(),
        date: values::date(&text_of(&game["created"])),
        ..Record::default()
    };
    record.conclude(items.iter().rev().find_map(|item| outcome(item, &record.game)));
    Ok(record)
}

/// A status speaks for the player whose item it is: who made its move, or else was to move.
fn outcome(item: &Value, game: &Game) -> Option<Outcome> {
    let status = notation(item["s"].as_str()?);
    let player: Color = match (text_of(&item["m"]).parse(), game.plies().last()) {
        (Ok(Move::Place(_)), Some(last)) => last.color(),
        (Ok(Move::Pass), Some(last)) => !last.color(),
        _ => game.position().turn(),
    };
    let winner = match status.split(':').next()? {
        "lose" => Some(!player),
        "win" => Some(player),
        "draw" => None,
        _ => return None,
    };
    Some(Outcome::decided(winner, Ending::mentioned_in(&status)))
}
