//! All that a player can do besides moving.

use gusheh_rules::Color;
use serde::{Deserialize, Serialize};

use super::{Ending, Moment, Outcome, Record, Status};
use crate::{Refusal, classes::ClassRefusal, secret};

/// Long enough to look through the game first.
const REMATCH_OFFER_MS: u64 = 10 * 60 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Offer {
        kind: OfferKind,
    },
    Accept {
        kind: OfferKind,
    },
    Decline {
        kind: OfferKind,
    },
    Resign,
    Claim,
    Cancel,
    /// A teacher's, which no player can send.
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum OfferKind {
    Draw,
    Takeback,
    Rematch,
}

impl Record {
    pub(crate) fn act(
        &mut self,
        color: Color,
        action: Action,
        takebacks: Option<u32>,
        at: Moment,
    ) -> Result<(), Refusal> {
        match action {
            Action::Cancel | Action::Offer { kind: OfferKind::Takeback | OfferKind::Rematch }
                if self.event.is_some() =>
            {
                Err(Refusal::EventGame)
            }
            Action::Cancel | Action::Claim | Action::Offer { kind: OfferKind::Rematch }
                if self.class.is_some() =>
            {
                Err(ClassRefusal::ClassGame.into())
            }
            Action::Offer { kind } | Action::Accept { kind } => {
                self.ensure_current(takebacks)?;
                self.agree(color, kind, action == Action::Accept { kind }, at)
            }
            Action::Decline { kind } => {
                if let Some(offer) = self.offer.take_if(|offer| offer.kind == kind) {
                    self.declined = Some(offer).filter(|offer| offer.by != color);
                }
                Ok(())
            }
            Action::Resign => self.award(!color, Ending::Resignation, at),
            Action::Claim => self.claim(color, at),
            Action::Cancel => self.cancel(color),
            Action::Stop => {
                self.stop(at);
                Ok(())
            }
        }
    }

    fn award(&mut self, winner: Color, reason: Ending, at: Moment) -> Result<(), Refusal> {
        if self.result != Some(Outcome { winner: Some(winner), reason }) {
            self.ensure_playing()?;
            self.end(Some(winner), reason, at);
        }
        Ok(())
    }

    fn claim(&mut self, color: Color, at: Moment) -> Result<(), Refusal> {
        if self.called_off == Some(!color) {
            return Ok(());
        }
        if self.status() == Status::Playing {
            let game = self.game();
            // An event has its own wait for a player who has not come.
            let is_awaited = self.event.is_some() && self.first_move_by_ms.is_some();
            if !at.abandoned || game.position().turn() == color || is_awaited {
                return Err(Refusal::NotAbandoned);
            }
            // But for a guest, one who has not moved may not know that the game began.
            if !self.has_moved(&game, !color)
                && !self.seats[!color].as_ref().is_some_and(|seat| seat.is_guest)
            {
                self.call_off(!color);
                return Ok(());
            }
        }
        self.award(color, Ending::Abandonment, at)
    }

    fn stop(&mut self, at: Moment) {
        if self.status() == Status::Playing {
            self.clock.iter_mut().for_each(|clock| clock.stop(at.now.uptime_ms, at.lag_ms));
            self.call_off(self.game().position().turn());
        }
    }

    fn cancel(&mut self, color: Color) -> Result<(), Refusal> {
        match self.status() {
            Status::Waiting => self.is_void = true,
            Status::Playing if self.matched && !self.has_moved(&self.game(), color) => self.call_off(color),
            Status::Withdrawn => {}
            Status::Playing | Status::Finished => return Err(Refusal::SeatsTaken),
        }
        Ok(())
    }

    fn agree(&mut self, color: Color, kind: OfferKind, accepts: bool, at: Moment) -> Result<(), Refusal> {
        match kind {
            OfferKind::Rematch if self.rematch.is_some() => return Ok(()),
            OfferKind::Rematch if self.result.is_none() => return Err(Refusal::NotOver),
            OfferKind::Rematch => {}
            OfferKind::Takeback if self.rated => return Err(Refusal::RatedGame),
            OfferKind::Draw | OfferKind::Takeback => self.ensure_playing()?,
        }
        // Two offers that cross are an agreement, but two take-backs are of different moves.
        let is_offered = self.offer == Some(Offer { kind, by: !color });
        if !is_offered || (kind == OfferKind::Takeback && !accepts) {
            return if accepts { Err(Refusal::NoOffer) } else { self.propose(Offer { kind, by: color }, at) };
        }
        self.offer = None;
        match kind {
            OfferKind::Draw => self.end(None, Ending::Agreement, at),
            OfferKind::Takeback => self.take_back(!color, at),
            OfferKind::Rematch => self.rematch = Some(secret::id((at.random)())),
        }
        Ok(())
    }

    fn propose(&mut self, offer: Offer, at: Moment) -> Result<(), Refusal> {
        if self.offer.is_some_and(|standing| standing.by != offer.by) {
            return Err(Refusal::OfferStands);
        }
        if self.declined == Some(offer) {
            return Err(Refusal::Declined);
        }
        if offer.kind == OfferKind::Takeback && !self.has_moved(&self.game(), offer.by) {
            return Err(Refusal::NothingToTakeBack);
        }
        if self.offer != Some(offer) {
            self.offer = Some(offer);
            self.offer_expires_ms =
                (offer.kind == OfferKind::Rematch).then_some(at.now.wall_ms + REMATCH_OFFER_MS);
        }
        Ok(())
    }
}
