//! Everyone against everyone: by the usual table, and by matching once a late entry or a change by hand has upset it.

use std::collections::HashMap;

use gusheh_rules::Color;
use integer_blossom::max_weight_matching;

use super::History;
use crate::{Decision, Event, Pairing, Round, Score, System};

// As many games as can be, then the table's own, and then those of the players who are most behind.
const A_GAME: i64 = 1 << 40;
const IN_THE_TABLE: i64 = 1 << 20;

pub(super) fn cycles(event: &Event) -> usize {
    if event.settings.system == System::DoubleRoundRobin { 2 } else { 1 }
}

/// How often all will have met at the end of the cycle that is under way; `None` when all is played.
pub(super) fn cycle(event: &Event, players: &[History]) -> Option<usize> {
    let present = players.iter().filter(|player| !player.withdrawn);
    let meetings = present.flat_map(|one| {
        players.iter().filter(|other| other.id != one.id).map(|other| one.meetings(other.id).count())
    });
    Some(meetings.min()? + 1).filter(|&cycle| cycle <= cycles(event))
}

pub(super) fn pair(event: &Event, players: &[History]) -> Round {
    let (count, cycle) = (players.len(), cycle(event, players).unwrap_or(1));
    let table = table_round(count.next_multiple_of(2), event.rounds.len());
    let in_table = |one, other| table.get(&one) == Some(&other);
    let weight = |one: usize, other: usize| {
        let (a, b) = (&players[one], &players[other]);
        if a.withdrawn && b.withdrawn || a.meetings(b.id).count() >= cycle {
            return 0;
        }
        let listed = in_table(one, other) || in_table(other, one);
        A_GAME + IN_THE_TABLE * i64::from(listed) - (a.games.len() + b.games.len()) as i64
    };
    let weights: Vec<i64> = (0..count * count).map(|cell| weight(cell / count, cell % count)).collect();

    let mut round = Round::default();
    for (one, mate) in max_weight_matching(&weights, count).into_iter().enumerate() {
        let a = &players[one];
        match mate {
            Some(other) if one < other => {
                let b = &players[other];
                let is_black = match a.meetings(b.id).last() {
                    Some(earlier) => earlier.color == Color::White,
                    None if in_table(one, other) || in_table(other, one) => in_table(one, other),
                    None => a.lead(Color::Black) <= b.lead(Color::Black),
                };
                round.tables.push(if is_black { seated(event, a, b) } else { seated(event, b, a) });
            }
            None if count % 2 == 1 && (a.byes as usize) < cycle && !a.withdrawn => round.byes.push(a.id),
            _ => {}
        }
    }
    round
}

/// Others may have beaten a player who has since withdrawn, so the rest win by forfeit.
fn seated(event: &Event, black: &History, white: &History) -> Pairing {
    let winner =
        [(white, Color::Black), (black, Color::White)].into_iter().find(|(loser, _)| loser.withdrawn);
    let score =
        winner.map(|(_, winner)| Score::decided(Decision::Forfeit(Some(winner))).under(&event.settings));
    Pairing { score, ..Pairing::new(black.id, white.id) }
}

/// From each Black's seat to White's. The last seat stays while the others go round it.
fn table_round(seats: usize, round: usize) -> HashMap<usize, usize> {
    let circle = seats - 1;
    let turn = round % circle;
    let game = |step: usize| {
        let ahead = (turn + step) % circle;
        let (behind, is_ahead_black) = if step == 0 {
            (circle, turn.is_multiple_of(2))
        } else {
            ((turn + circle - step) % circle, step % 2 == 1)
        };
        if is_ahead_black { (ahead, behind) } else { (behind, ahead) }
    };
    (0..seats / 2).map(game).collect()
}
