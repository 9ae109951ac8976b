//! The round of least cost, by weighted matching.

use std::{
    cmp::{Ordering, Reverse},
    collections::{BinaryHeap, HashSet},
};

use gusheh_rules::Color;
use integer_blossom::min_weight_perfect_matching;

use super::History;
use crate::{Event, Pairing, Round};

// Each of the first two outweighs all that is below it, summed over the largest round.
const SECOND_BYE: i64 = 1 << 52;
const REMATCH: i64 = 1 << 36;
/// Added to a rematch in which the colours are as before.
const SAME_COLORS: i64 = REMATCH >> 1;
const HALF_POINT: i64 = 20_000;
/// Times the square of the gap, so that two small gaps are better than one large one.
const WIDE_GAP: i64 = 2_000;
/// Times the square of a player's lead in one colour.
const COLOR_LEAD: i64 = 25;
const SAME_FLOAT: i64 = 25;
const SAME_COLOR_RUNNING: i64 = 15;

/// How many rounds are tried for one that leaves a way on.
const MOST_TRIES: usize = 300;

/// Two seats of the field. One past its last player is the bye.
type Edge = (usize, usize);

pub(super) fn pair(event: &Event, mut players: Vec<History>) -> Round {
    players.retain(|player| !player.withdrawn);
    let mut random =
        fastrand::Rng::with_seed(u64::from(event.settings.seed) << 8 | event.rounds.len() as u64);
    // Unlike `shuffle`, this is the same on 32-bit and 64-bit machines.
    players.sort_by_cached_key(|_| random.u64(..));
    let field = Field::new(players);
    let has_more_rounds = event.settings.rounds.is_some_and(|planned| event.rounds.len() + 1 < planned);
    let mut edges = field.best(has_more_rounds);

    let points = |seat: usize| field.players.get(seat).map_or(0, |player| player.half_points);
    edges.sort_by_key(|&(a, b)| Reverse((points(a).max(points(b)), points(a) + points(b))));
    let mut round = Round::default();
    for (one, other) in edges {
        match (&field.players[one], field.players.get(other)) {
            (alone, None) => round.byes.push(alone.id),
            (a, Some(b)) if seating_cost(a, b) <= seating_cost(b, a) => {
                round.tables.push(Pairing::new(a.id, b.id))
            }
            (a, Some(b)) => round.tables.push(Pairing::new(b.id, a.id)),
        }
    }
    round
}

struct Field {
    players: Vec<History>,
    seats: usize,
    /// Row by row, for `one < other`.
    costs: Vec<i64>,
}

impl Field {
    fn new(players: Vec<History>) -> Self {
        let seats = players.len().next_multiple_of(2);
        let lowest = players.iter().map(|player| player.half_points).min().unwrap_or(0);
        let cost = |one: usize, other: usize| match (players.get(one), players.get(other)) {
            _ if one >= other => 0,
            (Some(a), Some(b)) => seating_cost(a, b).min(seating_cost(b, a)),
            (Some(alone), None) => {
                i64::from(alone.byes) * SECOND_BYE + gap_cost(alone.half_points - lowest + 1)
            }
            (None, _) => 0,
        };
        let costs = (0..seats * seats).map(|cell| cost(cell / seats, cell % seats)).collect();
        Self { players, seats, costs }
    }

    /// The cheapest round. With more to come, the cheapest after which the next needs no repeat, if there is one.
    fn best(&self, has_more_rounds: bool) -> Vec<Edge> {
        let (cost, cheapest) = self.cheapest_without(&[]);
        if !has_more_rounds {
            return cheapest;
        }
        // Any other round lacks one of this one's games, so forbidding each in turn reaches them all.
        let mut open = BinaryHeap::from([Reverse((cost, cheapest.clone(), Vec::new()))]);
        let mut tried = HashSet::new();
        while let Some(Reverse((cost, round, forbidden))) = open.pop() {
            if cost >= REMATCH || tried.len() > MOST_TRIES {
                break;
            }
            if self.leaves_a_way_on(&round) {
                return round;
            }
            for &edge in &round {
                let mut more = [&forbidden[..], &[edge]].concat();
                more.sort_unstable();
                if tried.insert(more.clone()) {
                    let (cost, round) = self.cheapest_without(&more);
                    open.push(Reverse((cost, round, more)));
                }
            }
        }
        cheapest
    }

    fn leaves_a_way_on(&self, round: &[Edge]) -> bool {
        // Where all have yet to meet half of the field, there is always one (Dirac's theorem).
        let most_met = self.players.iter().map(|player| player.games.len() + player.byes as usize).max();
        let most_byes = self.players.iter().filter(|player| player.byes > 0).count();
        most_met.unwrap_or(0).max(most_byes) + 2 <= self.seats / 2 || self.cheapest_without(round).0 < REMATCH
    }

    fn cheapest_without(&self, avoided: &[Edge]) -> (i64, Vec<Edge>) {
        let mut costs = self.costs.clone();
        avoided.iter().for_each(|&(one, other)| costs[one * self.seats + other] = SECOND_BYE);
        let mates = min_weight_perfect_matching(&costs, self.seats);
        let round: Vec<Edge> = mates.into_iter().enumerate().filter(|(one, other)| one < other).collect();
        let total = round.iter().map(|&(one, other)| costs[one * self.seats + other]);
        (total.sum(), round)
    }
}

fn seating_cost(black: &History, white: &History) -> i64 {
    let repeats = black.meetings(white.id);
    let repeats =
        repeats.map(|game| if game.color == Color::Black { REMATCH + SAME_COLORS } else { REMATCH });
    let side = |player: &History, other: &History, color: Color| {
        let float = player.half_points.cmp(&other.half_points);
        let floats_again = float != Ordering::Equal && float == player.last_float;
        let color_again = player.games.last().is_some_and(|game| game.color == color);
        COLOR_LEAD * (player.lead(color) + 1).pow(2)
            + SAME_FLOAT * i64::from(floats_again)
            + SAME_COLOR_RUNNING * i64::from(color_again)
    };
    repeats.sum::<i64>()
        + gap_cost(black.half_points.abs_diff(white.half_points))
        + side(black, white, Color::Black)
        + side(white, black, Color::White)
}

fn gap_cost(half_points: u32) -> i64 {
    let gap = i64::from(half_points);
    HALF_POINT * gap + WIDE_GAP * gap * gap
}

#[cfg(test)]
mod tests;
