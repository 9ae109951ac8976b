//! Logistello's lines: `+d3-c3+c4: +26 10`, with `+` for Black, and Black's margin after the colon.

use gusheh_rules::{Color, Game};

use crate::{
    Cause, Outcome,
    read::{
        facts::Facts,
        values::{Turns, is_square},
    },
};

pub(super) fn is_game(line: &str) -> bool {
    let moves = line.split(':').next().unwrap_or(line).trim().as_bytes();
    let is_signed = |three: &[u8]| matches!(three[0], b'+' | b'-') && is_square(&three[1..]);
    moves.starts_with(b"+") && moves.len() > 3 && moves.chunks(3).all(is_signed) && moves.contains(&b'-')
}

pub(super) fn game(line: &str, facts: &mut Facts) -> Result<Game, Cause> {
    let (moves, end) = line.trim().split_once(':').unwrap_or((line.trim(), ""));
    let mut turns = Turns::default();
    for (at, sign) in moves.match_indices(['+', '-']) {
        let square = &moves[at + 1..at + 3];
        turns.push(
            Some(if sign == "+" { Color::Black } else { Color::White }),
            square.parse().ok(),
            square,
        )?;
    }
    let game = turns.replay(None, None)?;
    // The number after the margin is a flag of Logistello's book.
    let mut numbers = end.split_whitespace().map(str::parse::<i8>);
    let margin = numbers.next().and_then(Result::ok).filter(|_| numbers.all(|flag| flag.is_ok()));
    match margin.and_then(|margin| Outcome::of_margin(margin.into(), game.initial().size())) {
        Some(outcome) => facts.state(outcome, end.split_whitespace().next().unwrap_or(end)),
        None => facts.text(None, end),
    }
    Ok(game)
}
