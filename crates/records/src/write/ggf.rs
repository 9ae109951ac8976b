use gusheh_rules::Color;

use super::{letter, push_property, push_square, turns};
use crate::{Ending, Record};

pub(super) fn write(text: &mut String, record: &Record) {
    let start = record.game.initial();
    let width = start.size().width();
    text.push_str("(;GM[Othello]");
    // GGF has no tag for the tournament, and its readers may refuse one that they don't know.
    push_property(text, "PC", if record.place.is_empty() { &record.event } else { &record.place });
    push_property(text, "DT", &record.date);
    push_property(text, "PB", &record.players.black);
    push_property(text, "PW", &record.players.white);
    push_property(text, "RB", &record.ratings.black);
    push_property(text, "RW", &record.ratings.white);
    text.push_str(&match record.komi {
        0 => format!("TY[{width}]"),
        _ => format!("TY[{width}k]KM[{:.3}]", komi(record)),
    });
    text.push_str(&format!("RE[{}]BO[{width}", result(record)));
    for square in start.size().squares() {
        if square.column() == 0 {
            text.push(' ');
        }
        text.push(start.disc_at(square).map_or('-', mark));
    }
    text.extend([' ', mark(start.turn()), ']']);
    for (color, square) in turns(&record.game) {
        text.push(letter(color));
        text.push('[');
        match square {
            Some(square) => push_square(text, square),
            None => text.push_str("PA"),
        }
        text.push(']');
    }
    text.push_str(";)\n");
}

fn mark(color: Color) -> char {
    if color == Color::Black { '*' } else { 'O' }
}

fn result(record: &Record) -> String {
    let Some(outcome) = record.outcome else { return "?".into() };
    let reason = match outcome.ending() {
        Ending::Resignation => ":r",
        Ending::Timeout => ":t",
        Ending::Abandonment => ":l",
        Ending::Agreement => ":s",
        Ending::Played | Ending::Unstated => "",
    };
    let margin = f64::from(outcome.margin(record.game.initial().size()));
    format!("{:+.3}{reason}", if reason.is_empty() { margin - komi(record) } else { margin })
}

fn komi(record: &Record) -> f64 {
    f64::from(record.komi) / 1000.0
}
