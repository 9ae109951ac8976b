//! Proves that a side gets a corner whatever the other side does.

use gusheh_rules::{Color, Move, Position, Square};

/// Longer sequences cost ten times as much for each move, and a learner cannot follow them.
const MOST_MOVES: u32 = 3;

#[derive(Clone, Copy)]
pub(crate) struct Attack {
    pub attacker: Color,
    pub corner: Square,
}

impl Attack {
    /// The fewest moves, the one on the corner included, in which the attacker is sure to take it.
    pub fn moves_needed(self, position: &Position) -> Option<u32> {
        (1..=MOST_MOVES).find(|&moves| self.succeeds(position, moves))
    }

    /// The attack against the longest defence, following `expected` wherever that is as good.
    pub fn line(self, position: &Position, expected: &[Move]) -> Vec<Move> {
        let (mut now, mut line) = (*position, Vec::new());
        while now.empties().contains(self.corner) {
            let attacking = now.turn() == self.attacker;
            let preference = |&(played, next): &(Move, Position)| {
                let taken = next.discs(self.attacker).contains(self.corner);
                let needed =
                    if taken { 0 } else { self.moves_needed(&next).map_or(99, |moves| moves as i32) };
                (if attacking { needed } else { -needed }, expected.get(line.len()) != Some(&played))
            };
            let Some((played, next)) = successors(&now).min_by_key(preference) else { break };
            line.push(played);
            now = next;
        }
        line
    }

    fn succeeds(self, position: &Position, moves: u32) -> bool {
        if !position.empties().contains(self.corner) {
            return false;
        }
        if position.turn() != self.attacker {
            return !position.is_over() && successors(position).all(|(_, next)| self.succeeds(&next, moves));
        }
        position.legal_moves().contains(self.corner)
            || moves > 1 && successors(position).any(|(_, next)| self.succeeds(&next, moves - 1))
    }
}

fn successors(position: &Position) -> impl Iterator<Item = (Move, Position)> {
    let legal = position.legal_moves();
    let pass = legal.is_empty().then(|| position.pass().ok()).flatten();
    let placed = legal.into_iter().filter_map(|square| Some((square.into(), position.play(square).ok()?)));
    placed.chain(pass.map(|next| (Move::Pass, next)))
}
