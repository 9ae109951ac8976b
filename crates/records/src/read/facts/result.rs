//! Weighs all that a file says about a result against the rest of it, and against the board.

use gusheh_rules::{ByColor, Color, Position, Scoring};

use super::Facts;
use crate::{
    Concern, Ending, Outcome, Record,
    error::quoted,
    read::{Notes, claim::Claim, labels::Field, values::notation},
};

/// Gives the record its outcome, and takes from `facts` what has gone into that.
pub(super) fn conclude(facts: &mut Facts, record: &mut Record, notes: &mut Notes) {
    let has_counts = Color::ALL.into_iter().any(|color| facts.has(Field::Discs(color)));
    let may_be_turned =
        facts.is_white_first && !has_counts && facts.stated.is_none() && !record.game.position().is_over();
    let claims = claims(facts, record);
    let as_written = || {
        let mut texts: Vec<&str> = claims.iter().map(|(_, text)| text.trim()).collect();
        texts.dedup();
        quoted(&texts.join(", "))
    };
    let ending = claims.iter().find_map(|(claim, _)| claim.ending).unwrap_or(Ending::Unstated);
    let mut winners = claims.iter().filter_map(|(claim, _)| claim.winner);
    let mut scores = claims.iter().filter_map(|(claim, _)| claim.score);
    let (winner, score) = (winners.next(), scores.next());
    let mut differ = winners.any(|other| Some(other) != winner) || scores.any(|other| Some(other) != score);

    let stated = match (winner, score) {
        (Some(winner), Some(score)) if Outcome::scored(score, ending).winner() != winner => {
            differ = true;
            let turned = Outcome::scored(ByColor { black: score.white, white: score.black }, ending);
            Some(if turned.winner() == winner { turned } else { Outcome::decided(winner, ending) })
        }
        (_, Some(score)) => Some(Outcome::scored(score, ending)),
        (winner, None) => winner.map(|winner| Outcome::decided(winner, ending)),
    };
    if differ {
        notes.add(Concern::ResultsDiffer(as_written()));
    } else if may_be_turned
        && stated.is_some_and(|stated| stated.winner().is_some())
        && claims.iter().all(|(claim, text)| Outcome::of_pair(text).is_some() || claim.is_only_ending())
    {
        notes.add(Concern::ScoreOrder(as_written()));
    } else if stated.is_none() && !claims.is_empty() {
        facts.asides.push((None, as_written()));
    }
    if let Some(concern) = record.conclude(stated, as_written) {
        if facts.is_paired && matches!(concern, Concern::ResultSetAside { .. }) {
            std::mem::swap(&mut record.players.black, &mut record.players.white);
        }
        notes.add(concern);
    }
}

fn claims(facts: &mut Facts, record: &Record) -> Vec<(Claim, String)> {
    let end = record.game.position();
    let read = |text: &str| Claim::read(text, &record.players, end.size());
    let mut claims: Vec<_> =
        facts.stated.take().map(|(outcome, text)| (outcome.into(), text)).into_iter().collect();
    claims.extend(discs(facts, &end));
    facts.values.retain(|(field, value)| {
        let claim = match field {
            Field::Result => read(value),
            Field::Winner => numbered_winner(value).or_else(|| read(value)),
            Field::Ending => Some(Ending::mentioned_in(value))
                .filter(|&ending| ending != Ending::Unstated)
                .map(|ending| Claim { ending: Some(ending), ..Claim::default() }),
            _ => return true,
        };
        claims.extend(claim.map(|claim| (claim, value.clone())));
        claim.is_none() && !adds_nothing(value, &end)
    });
    facts.asides.retain(|(_, text)| {
        // A lone name or side is a title, and two numbers may be anything.
        let is_telling = |claim: &Claim| match (claim.winner, claim.score) {
            (None, Some(score)) => {
                score.black + score.white == end.size().squares().count()
                    || end.is_over() && !text.contains(':') && score.black + score.white > 12
            }
            (Some(Some(_)), None) => says_more_than_who(text, record),
            (winner, _) => winner.is_some(),
        };
        let claim = read(text).filter(|_| text.len() < 200);
        let is_count = claim.is_some_and(|claim| claim.winner.is_none() && claim.score == Some(end.counts()));
        let claim = claim.filter(|claim| is_telling(claim) && !is_count);
        claims.extend(claim.map(|claim| (claim, text.clone())));
        claim.is_none() && !is_count
    });
    claims
}

fn says_more_than_who(text: &str, record: &Record) -> bool {
    let is_verdict = |word: &str| {
        let is_side = crate::read::labels::color(word).is_some()
            || Color::ALL.iter().any(|&color| record.players[color].contains(word));
        !is_side && crate::read::claim::is_opened_by(word)
    };
    Outcome::of_pair(text).is_some()
        || text.contains('+')
        || text.split(|c: char| !c.is_alphabetic()).any(is_verdict)
}

/// Each side's discs in a field of its own. One side's alone leaves the other the rest of the board.
fn discs(facts: &mut Facts, end: &Position) -> Option<(Claim, String)> {
    let count =
        |color| facts.get(Field::Discs(color)).map(|count| notation(count).trim_end_matches(".0").to_owned());
    let rest = |count: &str| Some(end.size().squares().count().checked_sub(count.parse().ok()?)?.to_string());
    let text = match (count(Color::Black), count(Color::White)) {
        (Some(black), Some(white)) => format!("{black}-{white}"),
        (Some(black), None) => format!("{black}-{}", rest(&black)?),
        (None, white) => format!("{}-{}", rest(white.as_ref()?)?, white?),
    };
    let outcome = Outcome::of_pair(&text)?;
    for color in Color::ALL {
        let first = facts.values.iter().position(|(field, _)| *field == Field::Discs(color));
        first.map(|at| facts.values.remove(at));
    }
    Some((outcome.into(), text))
}

/// eOthello writes 1 for Black, -1 for White and 0 for a draw.
fn numbered_winner(value: &str) -> Option<Claim> {
    let winner = match notation(value).replace(',', ".").parse::<f64>().ok()? {
        1.0 => Some(Color::Black),
        -1.0 => Some(Color::White),
        0.0 => None,
        _ => return None,
    };
    Some(Outcome::decided(winner, Ending::Unstated).into())
}

/// Whether a value only says that the game ended as usual or not at all, or gives a number that the board does.
fn adds_nothing(value: &str, end: &Position) -> bool {
    let (value, score) = (notation(value), end.score(Scoring::Official).map(i64::from));
    ["normal", "board", "unknown", "unfinished", "unterminated", "void", "ناتمام"].contains(&value.as_str())
        || end.is_over()
            && value.parse().is_ok_and(|number| [score.black, score.black - score.white].contains(&number))
}
