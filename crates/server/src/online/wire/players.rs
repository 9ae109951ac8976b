use gusheh_api::players::{MatchedSeat, PlayedGame, PlayerKey, PlayerProfile, PlayerRating, SeatedPlayer};
use gusheh_online::{Match, Played, Player, Profile, Rating, Seat, Token};
use gusheh_rules::ByColor;

use super::{result, shown_control};

pub fn player_key((Player { id, name, .. }, token): (Player, Token)) -> PlayerKey {
    PlayerKey { id, name, token: token.reveal() }
}

pub fn profile(Profile { player, ratings }: Profile) -> PlayerProfile {
    let ratings = ratings.into_iter().map(|(size, on_size)| (size.width(), rating(on_size))).collect();
    PlayerProfile { id: player.id, name: player.name, created_ms: player.created_ms, ratings }
}

pub fn rating(stored: Rating) -> PlayerRating {
    let Rating { rating, deviation, games, .. } = stored;
    PlayerRating { rating, deviation, games, provisional: stored.is_provisional() }
}

pub fn seated_player(seat: &Seat) -> Option<SeatedPlayer> {
    let player = seat.player.as_ref().filter(|player| player.name.is_some())?;
    Some(SeatedPlayer {
        id: player.id.clone(),
        before: rating(player.before),
        after: player.after.map(rating),
    })
}

/// `token` is the player's own.
pub fn matched_seat(found: Match, token: &Token) -> MatchedSeat {
    MatchedSeat { id: found.game, color: found.color, token: token.for_seats().reveal() }
}

pub fn played_game(played: Played) -> PlayedGame {
    let record = played.record;
    let end = record.game().position();
    PlayedGame {
        ended_ms: played.ended_ms,
        size: record.size,
        clock: record.clock.map(|clock| shown_control(clock.control)),
        rated: record.rated,
        color: played.color,
        names: ByColor::from_fn(|color| record.seats[color].as_ref().map_or("", Seat::name).into()),
        players: ByColor::from_fn(|color| seated_player(record.seats[color].as_ref()?)),
        result: result(played.result),
        score: end.is_over().then(|| end.score(record.scoring)),
        id: record.id,
    }
}
