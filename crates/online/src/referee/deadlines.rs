//! What time alone does to a game.

use gusheh_rules::Color;

use super::{Ending, Moment, Record, Status};

/// A game with no clock allows this many times as long for a first move.
const UNTIMED_PATIENCE: u64 = 10;

impl Record {
    /// Whether the game will end by itself, even if nobody comes back to it.
    pub(crate) fn is_on_the_clock(&self) -> bool {
        self.running().is_some() || self.first_move_by_ms.is_some()
    }

    /// The side whose clock runs.
    pub fn running(&self) -> Option<Color> {
        self.clock?.running()
    }

    /// How long until [`lapse`](Self::lapse) has something to do.
    pub(crate) fn due_in_ms(&self, at: Moment) -> Option<u64> {
        match self.status() {
            Status::Waiting => Some(self.expires_ms.saturating_sub(at.now.wall_ms)),
            Status::Playing => match self.first_move_by_ms.or_else(|| self.clock?.falls_at(at.lag_ms)) {
                Some(end) => Some(end.saturating_sub(at.now.uptime_ms)),
                None => self.owes_first_move(at).then_some(0),
            },
            Status::Finished => Some(self.offer.and(self.offer_expires_ms)?.saturating_sub(at.now.wall_ms)),
            Status::Withdrawn => None,
        }
    }

    pub(crate) fn lapse(&mut self, at: Moment) {
        if self.due_in_ms(at) != Some(0) {
            return;
        }
        match (self.status(), self.running()) {
            (Status::Waiting, _) => self.is_void = true,
            (Status::Playing, Some(loser)) => self.end(Some(!loser), Ending::Time, at),
            (Status::Playing, None) if self.first_move_by_ms.is_none() => self.await_first_move(at),
            (Status::Playing, None) => self.call_off(self.game().position().turn()),
            (Status::Finished | Status::Withdrawn, _) => self.offer = None,
        }
    }

    /// Sets the deadline for the turn that begins, if it is to have one.
    pub(super) fn await_first_move(&mut self, at: Moment) {
        let allowed_ms = at.first_move_ms * if self.clock.is_some() { 1 } else { UNTIMED_PATIENCE };
        let allowed_ms = self.event.as_ref().map_or(allowed_ms, |event| event.first_move_ms);
        self.first_move_by_ms = self.owes_first_move(at).then_some(at.now.uptime_ms + allowed_ms);
    }

    /// A link may be opened hours after it was sent, so its player is not hurried before they are here.
    /// Nor is a pupil ever: their teacher can stop the game.
    fn owes_first_move(&self, at: Moment) -> bool {
        self.class.is_none()
            && self.moves.len() / 2 < self.dealt + 2
            && (self.matched || at.connected[self.game().position().turn()])
    }
}
