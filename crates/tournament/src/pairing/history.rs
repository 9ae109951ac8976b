use std::{cmp::Ordering, collections::HashMap};

use gusheh_rules::Color;

use crate::{EntrantId, Event};

/// What pairing needs to know of a player's rounds so far.
#[derive(Clone, Debug)]
pub(super) struct History {
    pub id: EntrantId,
    pub withdrawn: bool,
    pub half_points: u32,
    pub byes: u32,
    pub games: Vec<Meeting>,
    /// Their points against their opponent's, before the last round.
    pub last_float: Ordering,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Meeting {
    pub round: usize,
    pub opponent: EntrantId,
    pub color: Color,
}

impl History {
    /// Every player's after this many rounds, in order of entry.
    pub fn of_all(event: &Event, rounds: usize) -> Vec<Self> {
        let blank = |id, withdrawn| Self {
            id,
            withdrawn,
            half_points: 0,
            byes: 0,
            games: Vec::new(),
            last_float: Ordering::Equal,
        };
        let mut all: Vec<Self> = event.entrants.iter().map(|one| blank(one.id, one.withdrawn)).collect();
        let index: HashMap<EntrantId, usize> = all.iter().map(|one| one.id).zip(0..).collect();
        for (number, round) in (1..).zip(&event.rounds[..rounds]) {
            all.iter_mut().for_each(|player| player.last_float = Ordering::Equal);
            for table in &round.tables {
                let players = table.players();
                let before = players.map(|id| all[index[&id]].half_points);
                for color in [Color::Black, Color::White] {
                    let player = &mut all[index[&players[color]]];
                    player.games.push(Meeting { round: number, opponent: players[!color], color });
                    player.half_points += table.score.map_or(0, |score| score.half_points(color));
                    player.last_float = before[color].cmp(&before[!color]);
                }
            }
            for id in &round.byes {
                let player = &mut all[index[id]];
                (player.byes, player.half_points) = (player.byes + 1, player.half_points + 2);
            }
        }
        all
    }

    pub fn meetings(&self, other: EntrantId) -> impl Iterator<Item = &Meeting> {
        self.games.iter().filter(move |game| game.opponent == other)
    }

    pub fn has_met(&self, other: EntrantId) -> bool {
        self.meetings(other).next().is_some()
    }

    /// How many more games they had with this colour than with the other.
    pub fn lead(&self, color: Color) -> i64 {
        self.games.iter().map(|game| if game.color == color { 1 } else { -1 }).sum()
    }
}
