//! GGF as NBoard takes it: no escapes, and no tag or result that it does not know. What that leaves no
//! place for goes into comments, as `CO[round=2]`.

use gusheh_rules::Color;

use super::{date, hour, letter, push_property, push_square, turns};
use crate::{Date, Ending, Record, clock::Clock, fit_name};

const UNSAFE: [char; 3] = ['[', ']', '\\'];

pub(super) fn write(text: &mut String, record: &Record) {
    let start = record.game.initial();
    let width = start.size().width();
    text.push_str("(;GM[Othello]");
    if record.place.is_empty() {
        push_text(text, "PC", "event", &record.event);
    } else {
        push_text(text, "PC", "place", &record.place);
        push_comment(text, "event", &record.event);
    }
    push_text(text, "DT", "date", &moment(record));
    push_text(text, "PB", "black", &record.players.black);
    push_text(text, "PW", "white", &record.players.white);
    for (tag, label, rating) in
        [("RB", "blackelo", &record.ratings.black), ("RW", "whiteelo", &record.ratings.white)]
    {
        let is_number =
            rating.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') && rating.parse::<f64>().is_ok();
        if is_number { push_property(text, tag, rating) } else { push_comment(text, label, rating) }
    }
    match Clock::parse(&record.time_control) {
        Some(clock) => push_property(text, "TI", &clock.ggf()),
        None => push_comment(text, "timecontrol", &record.time_control),
    }
    push_comment(text, "round", &record.round);
    if record.dealt > 0 {
        push_comment(text, "dealt", &record.dealt.to_string());
    }
    if let Some(outcome) = record.outcome {
        push_comment(
            text,
            "termination",
            if outcome.ending() == Ending::Agreement { "agreement" } else { "" },
        );
        push_comment(text, "score", if outcome.score().is_none() { "none" } else { "" });
    }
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

/// Adds `TAG[value]`. A value with brackets or backslashes gets look-alikes, and a comment with its true text.
fn push_text(text: &mut String, tag: &str, label: &str, value: &str) {
    if value.contains(UNSAFE) {
        push_property(text, tag, &value.replace('[', "(").replace(']', ")").replace('\\', "/"));
        push_comment(text, label, value);
    } else {
        push_property(text, tag, value);
    }
}

fn push_comment(text: &mut String, label: &str, value: &str) {
    if value.is_empty() {
        return;
    }
    text.extend(["CO[", label, "="]);
    for character in fit_name(value).chars() {
        match character {
            '[' | ']' | '\\' | '%' | '&' | '+' | ';' => {
                text.push_str(&format!("%{:X}", u32::from(character)))
            }
            _ => text.push(if character.is_control() { ' ' } else { character }),
        }
    }
    text.push(']');
}

/// Unix seconds and Gregorian dates with a time are what GGS writes, and stay as they are.
fn moment(record: &Record) -> String {
    let (written, hour) = (&record.date, hour(record));
    let is_gregorian =
        || Date::parse(written).is_none_or(|date| written.starts_with(&date.year().to_string()));
    if written.len() > 8 && written.parse::<u64>().is_ok() || written.contains(':') && is_gregorian() {
        written.clone()
    } else if hour.is_empty() || written.is_empty() {
        date(record, '.', None)
    } else {
        format!("{}_{hour}", date(record, '.', None))
    }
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
        Ending::Agreement | Ending::Played | Ending::Unstated => "",
    };
    let margin = f64::from(outcome.margin(record.game.initial().size()));
    format!("{:+.3}{reason}", if reason.is_empty() { margin - komi(record) } else { margin })
}

fn komi(record: &Record) -> f64 {
    f64::from(record.komi) / 1000.0
}
