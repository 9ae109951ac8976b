use gusheh_api::classes::{
    ClassBoard, ClassPairing, ClassSeat, ClassStanding, ClassWall, GameSpec, PairBy, PupilGame, RoundStart,
};
use gusheh_online::{
    Error, Online, Snapshot,
    classes::{Board, Class, Method, Opening, Pairing, PupilId, Standing},
};
use gusheh_rules::ByColor;

use super::version;
use crate::online::wire::{asked_control, game};

pub fn pairing(ClassPairing { by, size, clock, start, absent, level, fresh }: ClassPairing) -> Pairing {
    Pairing {
        by: match by {
            PairBy::Strength => Method::Strength,
            PairBy::Random => Method::Random,
            PairBy::Swiss => Method::Swiss,
        },
        opening: match start {
            RoundStart::Standard => Opening::Standard(size),
            RoundStart::Even => Opening::Even(size),
            RoundStart::Position { position } => Opening::Position(position),
        },
        clock: clock.map(asked_control),
        absent,
        level: level.unwrap_or(1),
        is_fresh: fresh == Some(true),
    }
}

/// The round with this number, or else the latest.
pub async fn wall(class: &Class, number: Option<usize>, online: &Online) -> Result<ClassWall, Error> {
    let rounds = class.rounds.len();
    let number = number.filter(|number| (1..rounds).contains(number)).unwrap_or(rounds);
    let round = class.rounds[..number].last();
    let boards = round.map_or(&[][..], |round| &round.boards);
    let games = online.wall(boards).await?;
    let standing = |Standing { pupil, place, points }| ClassStanding {
        pupil,
        name: class.name_of(Some(pupil)).into(),
        place,
        points,
    };
    let mut wall = ClassWall {
        version: String::new(),
        round: number,
        rounds,
        by: round.map(|round| match round.by {
            Method::Strength => PairBy::Strength,
            Method::Random => PairBy::Random,
            Method::Swiss => PairBy::Swiss,
        }),
        boards: boards.iter().zip(&games).map(|(seated, game)| board(class, seated, game, online)).collect(),
        standings: class.standings().into_iter().filter(|_| number == rounds).map(standing).collect(),
    };
    // A clock that merely runs is no change.
    let clocks: Vec<_> = wall.boards.iter_mut().map(|board| board.clock.take()).collect();
    wall.version = version(&wall);
    wall.boards.iter_mut().zip(clocks).for_each(|(board, clock)| board.clock = clock);
    Ok(wall)
}

fn board(class: &Class, Board { seats, .. }: &Board, snapshot: &Snapshot, online: &Online) -> ClassBoard {
    let (shown, moves) = (game(snapshot, None, online), snapshot.record.game());
    let seat = |color| {
        let player = shown.players[color].as_ref();
        ClassSeat {
            pupil: seats[color],
            name: class.name_of(seats[color]).into(),
            level: player.and_then(|player| player.level),
            connected: player.is_some_and(|player| player.connected),
        }
    };
    ClassBoard {
        players: ByColor::from_fn(seat),
        id: shown.id,
        game: GameSpec { dealt: Some(shown.dealt).filter(|&dealt| dealt > 0), ..GameSpec::from(&moves) },
        position: snapshot.position,
        last: moves.plies().last().map(|ply| ply.square()),
        turn: shown.turn,
        discs: shown.discs,
        status: shown.status,
        result: shown.result,
        clock: shown.clock,
    }
}

pub(super) fn pupils_game(class: &Class, pupil: PupilId) -> Option<PupilGame> {
    class.boards().iter().find_map(|board| {
        let color = board.color_of(pupil)?;
        Some(PupilGame {
            id: board.game.clone(),
            color,
            opponent: class.name_of(board.seats[!color]).into(),
            level: board.level,
            is_over: board.end.is_some(),
        })
    })
}
