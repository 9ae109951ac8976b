use std::sync::Arc;

use gusheh_api::online::{OnlineGame, OnlinePlayer, OnlineStatus};
use gusheh_rules::{Bitboard, ByColor, Color, Position};

use super::{Online, presence::Presence, referee::Record, secret::TokenHash, time::millis};

/// A game at one moment, cheap to hand to everyone who watches it.
#[derive(Clone)]
pub(super) struct Snapshot {
    pub record: Arc<Record>,
    pub position: Position,
    pub presence: Presence,
}

impl Snapshot {
    pub fn seat_of(&self, token: Option<&TokenHash>) -> Option<Color> {
        self.record.seat_of(token?)
    }

    pub fn claim_in_ms(&self, online: &Online) -> Option<u64> {
        let patience_ms = millis(online.limits.abandon_after);
        let wait = self.presence.abandons_in_ms(self.position.turn(), online.now().uptime_ms, patience_ms);
        wait.filter(|_| self.record.status() == OnlineStatus::Playing)
    }

    /// The game as the holder of `token` sees it now.
    pub fn describe(&self, token: Option<&TokenHash>, online: &Online) -> OnlineGame {
        let Self { record, position, presence } = self;
        let (now, you) = (online.now(), self.seat_of(token));
        let turn = record.result.is_none().then(|| position.turn());
        let mut board = position.to_string();
        board.truncate(position.size().squares().count() as usize);
        let player = |color| {
            let name = (&record.seats[color].as_ref()?.name).into();
            Some(OnlinePlayer { name, connected: presence.is_connected(color), player: None })
        };
        OnlineGame {
            id: record.id.clone(),
            version: record.version,
            status: record.status(),
            code: record.code.clone().filter(|_| now.wall_ms < record.expires_ms),
            listed: record.listed,
            created_ms: record.created_ms,
            size: record.size,
            start: record.start,
            scoring: record.scoring,
            moves: record.moves.clone(),
            dealt: record.dealt,
            board,
            turn,
            legal: turn.map_or(Bitboard::EMPTY, |_| position.legal_moves()),
            discs: position.counts(),
            score: position.is_over().then(|| position.score(record.scoring)),
            result: record.result,
            players: ByColor::from_fn(player),
            you,
            watchers: presence.watchers,
            clock: record.clock.map(|clock| clock.face(now.uptime_ms)),
            offer: record.offer,
            declined: record.declined,
            takebacks: record.takebacks,
            claim_in_ms: self.claim_in_ms(online).filter(|_| you == Some(!position.turn())),
            rematch: record.rematch.clone(),
            matched: false,
            rated: false,
            first_move_in_ms: None,
            called_off: None,
            held_ms: 0,
            view: None,
        }
    }
}
