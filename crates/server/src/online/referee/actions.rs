//! All that a player can do besides moving.

use gusheh_api::online::{Offer, OfferKind, OnlineAction, OnlineEnding, OnlineResult, OnlineStatus};
use gusheh_rules::{ByColor, Color};

use super::{Clock, Moment, Record, Refusal};
use crate::online::{secret, time::Now};

impl Record {
    pub fn act(
        &mut self,
        color: Color,
        action: OnlineAction,
        takebacks: Option<u32>,
        at: Moment,
    ) -> Result<(), Refusal> {
        match action {
            OnlineAction::Offer { kind } | OnlineAction::Accept { kind } => {
                self.ensure_current(takebacks)?;
                self.agree(color, kind, action == OnlineAction::Accept { kind }, at)
            }
            OnlineAction::Decline { kind } => {
                if let Some(offer) = self.offer.take_if(|offer| offer.kind == kind) {
                    self.declined = Some(offer).filter(|offer| offer.by != color);
                }
                Ok(())
            }
            OnlineAction::Resign => self.award(!color, OnlineEnding::Resignation, at),
            OnlineAction::Claim => self.award(color, OnlineEnding::Abandonment, at),
            OnlineAction::Cancel if self.status() == OnlineStatus::Waiting => {
                self.withdrawn = true;
                Ok(())
            }
            OnlineAction::Cancel => Err(Refusal::SeatsTaken),
        }
    }

    fn award(&mut self, winner: Color, reason: OnlineEnding, at: Moment) -> Result<(), Refusal> {
        if self.result == Some(OnlineResult { winner: Some(winner), reason }) {
            return Ok(());
        }
        self.ensure_playing()?;
        if reason == OnlineEnding::Abandonment && (!at.abandoned || self.game().position().turn() == winner) {
            return Err(Refusal::NotAbandoned);
        }
        self.end(Some(winner), reason, at);
        Ok(())
    }

    fn agree(&mut self, color: Color, kind: OfferKind, accepts: bool, at: Moment) -> Result<(), Refusal> {
        match kind {
            OfferKind::Rematch if self.rematch.is_some() => return Ok(()),
            OfferKind::Rematch if self.result.is_none() => return Err(Refusal::NotOver),
            OfferKind::Rematch => {}
            OfferKind::Draw | OfferKind::Takeback => self.ensure_playing()?,
        }
        // Two offers that cross are an agreement, but two take-backs are of different moves.
        let is_offered = self.offer == Some(Offer { kind, by: !color });
        if !is_offered || (kind == OfferKind::Takeback && !accepts) {
            return if accepts { Err(Refusal::NoOffer) } else { self.propose(Offer { kind, by: color }) };
        }
        self.offer = None;
        match kind {
            OfferKind::Draw => self.end(None, OnlineEnding::Agreement, at),
            OfferKind::Takeback => self.take_back(!color, at),
            OfferKind::Rematch => self.rematch = Some(secret::game_id()),
        }
        Ok(())
    }

    fn propose(&mut self, offer: Offer) -> Result<(), Refusal> {
        if self.offer.is_some_and(|standing| standing.by != offer.by) {
            return Err(Refusal::OfferStands);
        }
        if self.declined == Some(offer) {
            return Err(Refusal::Declined);
        }
        if offer.kind == OfferKind::Takeback && !self.has_moved(&self.game(), offer.by) {
            return Err(Refusal::NothingToTakeBack);
        }
        self.offer = Some(offer);
        Ok(())
    }

    /// The agreed rematch: the same players, tokens and dealt moves, with colours swapped.
    pub fn next_game(&self, now: Now) -> Option<Self> {
        Some(Self {
            id: self.rematch.clone()?,
            version: 1,
            code: None,
            listed: false,
            created_ms: now.wall_ms,
            seats: ByColor::from_fn(|color| self.seats[!color].clone()),
            moves: self.moves.chars().take(2 * self.dealt).collect(),
            clock: self.clock.map(Clock::reset),
            declined: None,
            takebacks: 0,
            result: None,
            rematch: None,
            ..self.clone()
        })
    }
}
