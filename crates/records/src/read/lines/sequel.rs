//! What follows a board: OBF scores, or moves on its own line and on those below.

use gusheh_rules::{Game, Move, Position};

use super::{moves_in, wrapped::Line};
use crate::{
    Cause,
    read::{facts::Facts, labelled, labels::Field, text::first_line},
};

/// Fewer moves than this are legal from the start by mere chance.
const TELLING_LENGTH: usize = 3;

/// The game from `position`, and how much of `below` it covers. `rest` is the rest of the board's last line.
pub(super) fn read(
    position: Position,
    rest: &str,
    below: &str,
    facts: &mut Facts,
) -> (usize, Result<Game, Cause>) {
    facts.scores = scores(rest);
    let mut moves = moves_in(rest).filter(|_| facts.scores.is_empty()).unwrap_or_default();
    if moves.is_empty() {
        let is_scored = |item: &str| !scores(item).is_empty() || item.trim().starts_with("--:");
        let remarks = rest.split('%').next().unwrap_or("").split(';').filter(|item| !is_scored(item));
        remarks.for_each(|remark| facts.text(None, remark));
    }
    let (mut length, mut is_legal) = (0, true);
    while is_legal
        && facts.scores.is_empty()
        && let Some(line) = Line::take_next(&below[length..])
    {
        let mut all = moves.clone();
        all.append(&line.written);
        is_legal = all.replay(Some(position), None).is_ok();
        // After a `;` or an empty line, only moves that are no game by themselves go on from the board.
        let is_parted = rest.contains(';') || line.after_gap;
        let is_labelled = labelled::fields(first_line(&below[length..]))
            .iter()
            .any(|(field, _)| *field == Some(Field::Moves));
        let alone = line.written.replay(None, Some(position.size())).ok();

        // `gusheh show` prints the moves that have led to its diagram.
        if moves.is_empty() && !is_parted && line.written.squares().next().is_some() {
            if let Some(game) = alone.as_ref().filter(|game| game.position().cells() == position.cells()) {
                line.written.asides.iter().for_each(|aside| facts.text(None, aside));
                return (line.length, Ok(game.clone()));
            } else if is_labelled && line.written.squares().all(|square| position.disc_at(square).is_some()) {
                facts
                    .text(None, &line.written.squares().map(|square| square.to_string()).collect::<String>());
                return (line.length, Ok(position.into()));
            }
        }
        let is_another_game = if is_legal {
            is_parted && alone.is_some()
        } else {
            line.after_gap || line.start(None).is_some()
        };
        if is_another_game {
            break;
        } else if !is_labelled
            && alone.is_some_and(|game| game.plies().len() >= TELLING_LENGTH && game.initial() != position)
        {
            return (length + line.length, Err(Cause::AmbiguousStart));
        }
        (moves, length) = (all, length + line.length);
    }
    moves.asides.iter().for_each(|aside| facts.text(None, aside));
    (length, moves.replay(Some(position), None))
}

/// The `G8:+18` items of an OBF line, without the filler `--:-127`.
fn scores(text: &str) -> Vec<(Move, i32)> {
    let pieces: Vec<&str> = text.split(':').collect();
    let is_gap = |c: char| c.is_whitespace() || ";%,".contains(c);
    let item = |pair: &[&str]| {
        let played = pair[0].trim_end().rsplit(is_gap).next()?.parse().ok()?;
        let score: i32 = pair[1].trim_start().split(is_gap).next()?.parse().ok()?;
        (-64..=64).contains(&score).then_some((played, score))
    };
    pieces.windows(2).filter_map(item).collect()
}
