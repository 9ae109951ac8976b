use gusheh_rules::Color;

use super::{date, letter, push_property, push_square};
use crate::{Ending, Record, clock::Clock, record::DEALT_MOVES};

/// Squares as `f5`, the start spelt out and no pass nodes: the one style that Quarry and Edax both load.
pub(super) fn write(text: &mut String, record: &Record) {
    let start = record.game.initial();
    text.push_str(&format!("(;FF[4]GM[2]CA[UTF-8]SZ[{}]", start.size().width()));
    push_property(text, "EV", &record.event);
    push_property(text, "PC", &record.place);
    push_property(text, "RO", &record.round);
    push_property(text, "DT", &date(record, '-', None));
    let main = Clock::parse(&record.time_control).map_or(String::new(), |clock| clock.main.to_string());
    push_property(text, "TM", &main);
    push_property(text, "OT", if main == record.time_control { "" } else { &record.time_control });
    push_property(text, "PB", &record.players.black);
    push_property(text, "PW", &record.players.white);
    push_property(text, "BR", &record.ratings.black);
    push_property(text, "WR", &record.ratings.white);
    push_property(text, "RE", &result(record));
    if record.dealt > 0 {
        push_property(text, "ON", &format!("{}{DEALT_MOVES}", record.dealt));
    }
    text.push('\n');
    for color in Color::ALL.into_iter().filter(|&color| !start.discs(color).is_empty()) {
        text.extend(['A', letter(color)]);
        for square in start.discs(color) {
            text.push('[');
            push_square(text, square);
            text.push(']');
        }
    }
    if start.empties() == start.size().squares() {
        // Without any set-up, a reader would assume the usual four discs.
        text.push_str("AE[a1]");
    }
    text.extend(['P', 'L', '[', letter(start.turn()), ']']);
    for (index, ply) in record.game.plies().iter().enumerate() {
        if index % 12 == 0 {
            text.push('\n');
        }
        text.push(';');
        text.push(letter(ply.color()));
        text.push('[');
        push_square(text, ply.square());
        text.push(']');
    }
    text.push_str(")\n");
}

fn result(record: &Record) -> String {
    let Some(outcome) = record.outcome else { return String::new() };
    let Some(winner) = outcome.winner() else { return "0".into() };
    let detail = match (outcome.ending(), outcome.score()) {
        (Ending::Resignation, _) => "R".into(),
        (Ending::Timeout, _) => "T".into(),
        (Ending::Abandonment, _) => "F".into(),
        (_, Some(score)) => score.black.abs_diff(score.white).to_string(),
        (_, None) => String::new(),
    };
    format!("{}+{detail}", letter(winner))
}
