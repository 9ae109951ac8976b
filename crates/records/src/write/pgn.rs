use gusheh_rules::{Color, Position, Square};

use super::{date, hour, letter, push_escaped, push_square, turns};
use crate::{Ending, Record, clock::Clock, record::XOT_MOVES};

const PAIRS_IN_A_LINE: usize = 7;

pub(super) fn write(text: &mut String, record: &Record) {
    let (start, result) = (record.game.initial(), result(record));
    let date = if record.date.is_empty() { "????.??.??".into() } else { date(record, '.', Some("??")) };
    let always = [
        ("Event", &record.event),
        ("Site", &record.place),
        ("Date", &date),
        ("Black", &record.players.black),
        ("White", &record.players.white),
        ("Result", &result),
    ];
    for (name, value) in always {
        push_tag(text, name, if value.is_empty() { "?" } else { value });
    }
    let fen = if start == Position::default() { String::new() } else { fen(&start) };
    let dealt = if record.dealt == 0 { String::new() } else { record.dealt.to_string() };
    let clock = Clock::parse(&record.time_control);
    let time_control = clock.map_or_else(|| record.time_control.clone(), Clock::pgn);
    let if_known = [
        ("Round", record.round.as_str()),
        ("Time", hour(record)),
        ("TimeControl", &time_control),
        ("Overtime", if clock.is_some_and(|clock| clock.grace > 0) { &record.time_control } else { "" }),
        ("BlackElo", &record.ratings.black),
        ("WhiteElo", &record.ratings.white),
        ("Termination", termination(record)),
        ("Variant", if record.xot && record.dealt == XOT_MOVES { "xot" } else { "" }),
        ("Dealt", &dealt),
        ("FEN", &fen),
    ];
    for (name, value) in if_known.into_iter().filter(|(_, value)| !value.is_empty()) {
        push_tag(text, name, value);
    }

    text.push('\n');
    let mut pairs = 0;
    for (color, square) in turns(&record.game) {
        if color == Color::Black || pairs == 0 {
            if pairs > 0 && pairs % PAIRS_IN_A_LINE == 0 {
                text.pop();
                text.push('\n');
            }
            pairs += 1;
            let digits = [pairs / 10, pairs % 10].map(|digit| char::from(b'0' + digit as u8));
            text.extend(&digits[usize::from(pairs < 10)..]);
            text.push_str(if color == Color::Black { ". " } else { "... " });
        }
        match square {
            Some(square) => push_square(text, square),
            None => text.push_str("--"),
        }
        text.push(' ');
    }
    text.push_str(&result);
    text.push_str("\n\n");
}

fn push_tag(text: &mut String, name: &str, value: &str) {
    text.extend(["[", name, " \""]);
    push_escaped(text, value, '"');
    text.push_str("\"]\n");
}

fn result(record: &Record) -> String {
    let Some(outcome) = record.outcome else { return "*".into() };
    match (outcome.score(), outcome.winner()) {
        (Some(score), _) if score.black + score.white > 1 => format!("{}-{}", score.black, score.white),
        (_, Some(Color::Black)) => "1-0".into(),
        (_, Some(Color::White)) => "0-1".into(),
        (_, None) => "1/2-1/2".into(),
    }
}

fn termination(record: &Record) -> &'static str {
    match record.outcome.map(|outcome| outcome.ending()) {
        Some(Ending::Resignation) => "resignation",
        Some(Ending::Timeout) => "time forfeit",
        Some(Ending::Abandonment) => "abandoned",
        Some(Ending::Agreement) => "agreement",
        Some(Ending::Played | Ending::Unstated) | None => "",
    }
}

/// Edax's FEN: the last row first, `p` for Black, `P` for White, digits for empty squares.
fn fen(position: &Position) -> String {
    let width = position.size().width();
    let row = |row| {
        let cells = (0..width).map(|column| {
            match Square::new(column, row).and_then(|square| position.disc_at(square)) {
                Some(Color::Black) => 'p',
                Some(Color::White) => 'P',
                None => '-',
            }
        });
        (1..=width).rev().fold(cells.collect::<String>(), |row, run| {
            row.replace(&"-".repeat(run.into()), &run.to_string())
        })
    };
    let rows: Vec<String> = (0..width).rev().map(row).collect();
    format!("{} {} - - 0 1", rows.join("/"), letter(position.turn()).to_ascii_lowercase())
}
