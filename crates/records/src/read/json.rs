//! JSON: one game, an array of games, or one game a line, from Othello Quest or with keys such as `moves`.

use gusheh_rules::{Color, Game, Move, MoveList, Size};
use serde_json::{Deserializer, Map, Value};

use super::{
    Notes,
    facts::Facts,
    labels::Field,
    lines::{self, Written},
    text::{Parser, Step, first_line},
    values::{self, Turns, is_blank, notation},
};
use crate::{Cause, Ending, Outcome};

/// What `gusheh show --json` adds, all of which follows from the game.
const DERIVED: [&str; 5] = ["legal", "stable", "opening", "discs", "score"];

pub(super) struct Json {
    pub(super) size: Option<Size>,
    /// The last object's text up to the end of its first key, which is how the next one will begin.
    pub(super) opening: String,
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

impl Parser for Json {
    fn step(&mut self, text: &str, notes: &mut Notes) -> Step {
        if !text.starts_with('{') {
            let between = text.len() - text.trim_start_matches(|c| is_blank(c) || "[,]}".contains(c)).len();
            return if between > 0 { Step::skip(between) } else { Step::unused(first_line(text), notes) };
        }
        if let Some(inside) = inside_list(text) {
            return Step::skip(text.len() - inside.len());
        }
        self.opening = text.split_inclusive('"').take(2).flat_map(str::chars).take(40).collect();
        let mut objects = Deserializer::from_str(text).into_iter::<Map<String, Value>>();
        match objects.next() {
            Some(Ok(object)) => {
                let mut facts = Facts::default();
                let is_quest = object.get("position").is_some_and(Value::is_object);
                let game = if is_quest { quest } else { keyed }(&object, &mut facts, self.size);
                Step::game(objects.byte_offset(), facts.finish(game, notes))
            }
            fault => {
                let cause = match fault {
                    Some(Err(error)) if !error.is_eof() => Cause::BadValue(format!("JSON ({error})")),
                    _ => Cause::CutShort,
                };
                Step::game(self.next_game(&text[1..]).map_or(text.len(), |at| at + 1), Err(cause))
            }
        }
    }

    fn next_game(&self, text: &str) -> Option<usize> {
        let begins = |&at: &usize| text[..at].ends_with('\n') || text[at..].starts_with(&self.opening);
        text.match_indices('{').map(|(at, _)| at).find(begins)
    }
}

fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        Value::Array(items) => {
            items.iter().map(|item| text_of(item.get("m").unwrap_or(item)) + " ").collect()
        }
        other => other.to_string(),
    }
}

/// An object whose keys are labels.
fn keyed(object: &Map<String, Value>, facts: &mut Facts, size: Option<Size>) -> Result<Game, Cause> {
    let (is_shown, mut moves) = (object.contains_key("legal"), None);
    for (key, value) in object.iter().filter(|(key, _)| !(is_shown && DERIVED.contains(&key.as_str()))) {
        let text = text_of(value);
        if Field::of(key) == Some(Field::Moves) && moves.is_none() && lines::moves_in(&text).is_some() {
            moves = Some(Written::strict(&text));
        } else if value.is_object() {
            facts.unknown(key, &text);
        } else {
            facts.take(key, &text);
        }
    }
    if is_shown && !facts.has(Field::Turn) {
        facts.set(Field::Turn, "black");
    }
    let size = facts.size(size)?;
    match (moves, facts.start(size)?) {
        // The board of `show` is the one that the moves lead to.
        (Some(moves), Some(end)) if is_shown => {
            let played = moves.replay(None, size).ok().filter(|game| game.position().cells() == end.cells());
            if played.is_none() {
                facts.unknown("moves", "unused");
            }
            Ok(played.unwrap_or(end.into()))
        }
        (Some(moves), _) => moves.play(facts, size),
        (None, start) => start.map(Game::from).ok_or(Cause::NoMoves),
    }
}

fn quest(object: &Map<String, Value>, facts: &mut Facts, size: Option<Size>) -> Result<Game, Cause> {
    let kind = notation(&object.get("gtype").map(text_of).unwrap_or_default());
    if kind.contains("anti") || !(kind.is_empty() || kind.contains("reversi") || kind.contains("othello")) {
        return Err(Cause::variant(&kind));
    }
    let position = &object["position"];
    let items = position["moves"].as_array().ok_or(Cause::NoMoves)?;
    let size = match text_of(&position["size"]).as_str() {
        "" => size,
        stated => Some(values::size(stated, "size")?),
    };

    let mut turns = Turns::default();
    let opening = text_of(&position["startPos"]).parse::<MoveList>()?.0;
    for &played in &opening {
        turns.push(None, Some(played), "")?;
    }
    let written = items.iter().map(|item| item.get("m").unwrap_or(item)).filter(|played| !played.is_object());
    for written in written.map(text_of).filter(|written| !written.is_empty()) {
        turns.push(None, written.parse().ok(), &written)?;
    }
    let game = turns.replay(None, size)?;

    facts.set(Field::Place, "Othello Quest");
    facts.set(Field::Dealt, &opening.iter().filter(|&&played| played != Move::Pass).count().to_string());
    for (key, value) in object {
        match (key.as_str(), value) {
            ("gtype" | "finished", _) => {}
            ("position", Value::Object(inner)) => (inner.iter())
                .filter(|(key, _)| !["moves", "size", "startPos"].contains(&key.as_str()))
                .for_each(|(key, value)| facts.unknown(key, &text_of(value))),
            ("tcb", Value::Number(ms)) => {
                facts.set(Field::TimeControl, &(ms.as_u64().unwrap_or(0) / 1000).to_string())
            }
            ("players", Value::Array(players)) => {
                for (color, player) in Color::ALL.into_iter().zip(players.iter().filter_map(Value::as_object))
                {
                    player.iter().for_each(|(key, value)| match key.as_str() {
                        "name" => facts.set(Field::Name(color), &text_of(value)),
                        "oldR" => facts.set(Field::Rating(color), &text_of(value)),
                        "id" => {}
                        _ => facts.unknown(key, &text_of(value)),
                    });
                }
            }
            _ => facts.take(key, &text_of(value)),
        }
    }
    if let Some((outcome, item)) = items.iter().rev().find_map(|item| Some((outcome(item, &game)?, item))) {
        facts.state(outcome, &text_of(&item["s"]));
    }
    Ok(game)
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
