use gusheh_api::hosted::{EventBoard, HostedEvent, OnlinePlay};
use gusheh_online::{Board, Hosted, Play};

use super::{asked_control, shown_control};

pub fn event(Hosted { id, version, code, event, play, roster, boards, .. }: Hosted) -> HostedEvent {
    let board =
        |Board { round, black, white, game, is_over, .. }| EventBoard { round, black, white, game, is_over };
    let shown = |Play { clock, dealt, wait_seconds, is_open }| OnlinePlay {
        clock: shown_control(clock),
        dealt,
        wait_seconds,
        is_open,
    };
    HostedEvent {
        id,
        version,
        code,
        play: play.map(shown),
        view: event.view(),
        event: (&event).into(),
        roster,
        boards: boards.into_iter().map(board).collect(),
    }
}

pub fn asked_play(OnlinePlay { clock, dealt, wait_seconds, is_open }: OnlinePlay) -> Play {
    Play { clock: asked_control(clock), dealt, wait_seconds, is_open }
}
