use gusheh_api::online::{
    self as api, OnlineAction, OnlineClock, OnlineEnding, OnlineGame, OnlineMove, OnlinePlayer, OnlineResult,
    OnlineSetup, OnlineSide, OnlineStatus, OnlineTimeControl,
};
use gusheh_online::{
    Action, Ending, Key, Move, Offer, OfferKind, Online, Outcome, Setup, Snapshot, Status, TimeControl,
};
use gusheh_rules::{Bitboard, ByColor, Color};

use super::seated_player;

/// The game as the holder of `key` sees it now.
pub fn game(snapshot: &Snapshot, key: Option<&Key>, online: &Online) -> OnlineGame {
    let Snapshot { record, position, presence } = snapshot;
    let (now, you) = (online.now(), key.and_then(|key| record.seat_of(key)));
    let turn = (record.result.is_none() && record.called_off.is_none()).then(|| position.turn());
    let mut board = position.to_string();
    board.truncate(position.size().squares().count() as usize);
    let player = |color| {
        let seat = record.seats[color].as_ref()?;
        let level =
            record.class.as_ref().and_then(|class| class.level.filter(|_| class.seats[color].is_none()));
        Some(OnlinePlayer {
            name: key.and_then(|key| key.pupil_at(color)).unwrap_or(seat.name()).into(),
            connected: presence.is_connected(color) || level.is_some(),
            level,
            player: seated_player(seat),
        })
    };
    OnlineGame {
        id: record.id.clone(),
        version: record.version,
        status: status(record.status()),
        code: record.code.clone().filter(|_| now.wall_ms < record.expires_ms),
        listed: record.listed,
        created_ms: record.created_ms,
        size: record.size,
        start: record.start,
        setup: record.setup,
        scoring: record.scoring,
        moves: record.moves.clone(),
        dealt: record.dealt,
        board,
        turn,
        legal: turn.map_or(Bitboard::EMPTY, |_| position.legal_moves()),
        discs: position.counts(),
        score: position.is_over().then(|| position.score(record.scoring)),
        result: record.result.map(result),
        players: ByColor::from_fn(player),
        you,
        watchers: presence.watchers,
        clock: record.clock.map(|clock| OnlineClock {
            control: shown_control(clock.control),
            left_ms: clock.face(now.uptime_ms),
            running: clock.running(),
        }),
        offer: record.offer.map(offer),
        declined: record.declined.map(offer),
        takebacks: record.takebacks,
        claim_in_ms: snapshot.claim_in_ms(online, now.uptime_ms).filter(|_| {
            you == Some(!position.turn()) && (record.event.is_none() || record.first_move_by_ms.is_none())
        }),
        rematch: record.rematch.clone(),
        matched: record.matched,
        rated: record.rated,
        first_move_in_ms: record.first_move_by_ms.map(|end| end.saturating_sub(now.uptime_ms)),
        called_off: record.called_off,
        event: record.event.as_ref().map(|event| event.id.clone()),
        class: record.class.as_ref().map(|class| class.id.clone()),
        held_ms: if record.status() == Status::Playing { now.held_ms } else { 0 },
        view: None,
    }
}

fn status(status: Status) -> OnlineStatus {
    match status {
        Status::Waiting => OnlineStatus::Waiting,
        Status::Playing => OnlineStatus::Playing,
        Status::Finished => OnlineStatus::Finished,
        Status::Withdrawn => OnlineStatus::Withdrawn,
    }
}

pub fn result(Outcome { winner, reason }: Outcome) -> OnlineResult {
    let reason = match reason {
        Ending::Board => OnlineEnding::Board,
        Ending::Time => OnlineEnding::Time,
        Ending::Resignation => OnlineEnding::Resignation,
        Ending::Agreement => OnlineEnding::Agreement,
        Ending::Abandonment => OnlineEnding::Abandonment,
    };
    OnlineResult { winner, reason }
}

fn offer(Offer { kind, by }: Offer) -> api::Offer {
    let kind = match kind {
        OfferKind::Draw => api::OfferKind::Draw,
        OfferKind::Takeback => api::OfferKind::Takeback,
        OfferKind::Rematch => api::OfferKind::Rematch,
    };
    api::Offer { kind, by }
}

pub fn shown_control(TimeControl { seconds, increment }: TimeControl) -> OnlineTimeControl {
    OnlineTimeControl { seconds, increment }
}

pub fn asked_control(OnlineTimeControl { seconds, increment }: OnlineTimeControl) -> TimeControl {
    TimeControl { seconds, increment }
}

pub fn setup(asked: &OnlineSetup) -> Setup {
    Setup {
        size: asked.size,
        color: match asked.color {
            OnlineSide::Black => Some(Color::Black),
            OnlineSide::White => Some(Color::White),
            OnlineSide::Random => None,
        },
        start: asked.start,
        scoring: asked.scoring,
        clock: asked.clock.map(asked_control),
        listed: asked.listed,
        dealt: asked.dealt == Some(true),
    }
}

pub fn played(OnlineMove { number, square, takebacks }: OnlineMove) -> Move {
    Move { number, square, takebacks }
}

pub fn action(action: OnlineAction) -> Action {
    let asked = |kind| match kind {
        api::OfferKind::Draw => OfferKind::Draw,
        api::OfferKind::Takeback => OfferKind::Takeback,
        api::OfferKind::Rematch => OfferKind::Rematch,
    };
    match action {
        OnlineAction::Offer { kind } => Action::Offer { kind: asked(kind) },
        OnlineAction::Accept { kind } => Action::Accept { kind: asked(kind) },
        OnlineAction::Decline { kind } => Action::Decline { kind: asked(kind) },
        OnlineAction::Resign => Action::Resign,
        OnlineAction::Claim => Action::Claim,
        OnlineAction::Cancel => Action::Cancel,
    }
}
