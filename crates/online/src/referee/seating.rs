//! How a game comes about, and who sits at it.

use gusheh_openings::EvenStart;
use gusheh_rules::{ByColor, Color, Game, Scoring, Size, Start};
use serde::{Deserialize, Serialize};

use super::{Clock, Moment, Record, TimeControl};
use crate::{
    Key, Play, Rating, Refusal, Terms, Token,
    classes::Seats,
    name::Name,
    secret::{self, TokenHash},
};

/// What the maker of a game chooses.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub size: Size,
    /// The maker's side; `None` leaves it to chance.
    pub color: Option<Color>,
    pub start: Start,
    pub scoring: Option<Scoring>,
    pub clock: Option<TimeControl>,
    pub listed: bool,
    /// Whether the game begins with an even start.
    pub dealt: bool,
}

/// It is held by a token of its own or, in a matched game, by a player.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Seat {
    token_hash: Option<TokenHash>,
    name: Name,
    pub player: Option<SeatedPlayer>,
    /// Whether its holder began the game, by joining it.
    #[serde(default)]
    pub(super) is_guest: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct SeatedPlayer {
    pub id: String,
    /// The seek that led here.
    pub(crate) seek: String,
    /// The store looks it up, so that a new name shows in old games. A deleted player has none.
    #[serde(skip)]
    pub name: Option<String>,
    /// The store sets both ratings, in the commits that open and end the game.
    pub before: Rating,
    pub after: Option<Rating>,
}

/// The event whose pairing a game is.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct InEvent {
    pub id: String,
    pub(super) first_move_ms: u64,
}

/// The class whose board a game is. Its seats have no names or tokens: the class has those.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct InClass {
    pub id: String,
    pub seats: Seats,
    /// Of the computer, if it has a seat.
    pub level: Option<u8>,
}

impl Seat {
    pub(crate) fn anonymous(token: &Token, name: &str) -> Result<Self, Refusal> {
        Ok(Self { token_hash: Some(token.hash()), name: name.parse()?, ..Self::default() })
    }

    pub(crate) fn of_player(id: String, seek: String) -> Self {
        Self { player: Some(SeatedPlayer { id, seek, ..SeatedPlayer::default() }), ..Self::default() }
    }

    pub fn name(&self) -> &str {
        self.player.as_ref().and_then(|player| player.name.as_deref()).unwrap_or(self.name.as_str())
    }

    fn opens_to(&self, key: &Key) -> bool {
        match &self.player {
            Some(player) => key.player.as_ref() == Some(&player.id),
            None => self.token_hash.as_ref() == Some(&key.hash),
        }
    }
}

impl Record {
    /// A game that waits for its guest until `expires_ms`.
    pub(crate) fn new(setup: &Setup, host: Seat, expires_ms: u64, at: Moment) -> Result<Self, Refusal> {
        let mut seats = ByColor::default();
        seats[setup.color.unwrap_or_else(|| Color::ALL[(at.random)() as usize % 2])] = Some(host);
        Ok(Self {
            id: secret::id((at.random)()),
            version: 1,
            code: None,
            listed: setup.listed,
            matched: false,
            rated: false,
            created_ms: at.now.wall_ms,
            expires_ms,
            size: setup.size,
            start: setup.start,
            setup: None,
            scoring: setup.scoring.unwrap_or(Scoring::Official),
            seats,
            moves: String::new(),
            dealt: if setup.dealt { EvenStart::length(setup.size) } else { 0 },
            clock: setup.clock.map(Clock::new).transpose()?,
            first_move_by_ms: None,
            offer: None,
            offer_expires_ms: None,
            declined: None,
            takebacks: 0,
            result: None,
            called_off: None,
            rematch: None,
            event: None,
            class: None,
            is_void: false,
        })
    }

    /// The game of two players whose seeks met. Chance gives the colours.
    pub(crate) fn of_match(terms: Terms, [one, other]: [Seat; 2], at: Moment) -> Result<Self, Refusal> {
        let setup = Setup { size: terms.size, clock: Some(terms.clock), ..Setup::default() };
        let mut record =
            Self { matched: true, rated: terms.rated, ..Self::new(&setup, one, at.now.wall_ms, at)? };
        record.fill(other, at)?;
        Ok(record)
    }

    /// The unrated game of two players, by their ids, whom an event has paired.
    pub(crate) fn of_event(
        event: &str,
        size: Size,
        play: Play,
        players: ByColor<String>,
        deal: Option<&str>,
        at: Moment,
    ) -> Result<Self, Refusal> {
        let ByColor { black, white } = players.map(|id| Seat::of_player(id, event.to_owned()));
        let setup = Setup { size, color: Some(Color::Black), clock: Some(play.clock), ..Setup::default() };
        let mut record = Self::new(&setup, black, at.now.wall_ms, at)?;
        record.event =
            Some(InEvent { id: event.to_owned(), first_move_ms: u64::from(play.wait_seconds) * 1000 });
        (record.matched, record.seats.white) = (true, Some(white));
        record.moves = deal.unwrap_or_default().to_owned();
        record.dealt = record.moves.len() / 2;
        record.await_first_move(at);
        Ok(record)
    }

    /// A board of a class's round. The opening's moves count as dealt.
    pub(crate) fn of_class(
        class: InClass,
        opening: &Game,
        clock: Option<TimeControl>,
        at: Moment,
    ) -> Result<Self, Refusal> {
        let (initial, start) = (opening.initial(), opening.initial().as_start());
        let setup =
            Setup { size: initial.size(), start: start.unwrap_or_default(), clock, ..Setup::default() };
        Ok(Self {
            setup: start.is_none().then_some(initial),
            seats: ByColor::from_fn(|_| Some(Seat::default())),
            moves: opening.transcript(),
            dealt: opening.plies().len(),
            class: Some(Box::new(class)),
            ..Self::new(&setup, Seat::default(), at.now.wall_ms, at)?
        })
    }

    /// The agreed rematch: the same players, tokens and dealt moves, with colours swapped.
    pub(crate) fn next_game(&self, at: Moment) -> Option<Self> {
        let swapped = |color: Color| Some(Seat { is_guest: false, ..self.seats[!color].clone()? });
        let mut next = Self {
            id: self.rematch.clone()?,
            version: 1,
            code: None,
            listed: false,
            created_ms: at.now.wall_ms,
            seats: ByColor::from_fn(swapped),
            moves: self.moves.chars().take(2 * self.dealt).collect(),
            clock: self.clock.map(Clock::reset),
            declined: None,
            takebacks: 0,
            result: None,
            rematch: None,
            ..self.clone()
        };
        next.await_first_move(Moment { connected: ByColor::default(), ..at });
        Some(next)
    }

    /// Seats a guest. One who already has a seat keeps it, so a join whose reply was lost can be repeated.
    pub(crate) fn join(&mut self, guest: Seat, at: Moment) -> Result<(), Refusal> {
        if self.is_void {
            return Err(Refusal::NoGame);
        }
        let is_theirs =
            |color| self.seats[color].as_ref().is_some_and(|seat| seat.token_hash == guest.token_hash);
        if Color::ALL.into_iter().any(is_theirs) {
            Ok(())
        } else {
            self.fill(Seat { is_guest: true, ..guest }, at)
        }
    }

    fn fill(&mut self, seat: Seat, at: Moment) -> Result<(), Refusal> {
        let color = self.free_seat().ok_or(Refusal::SeatsTaken)?;
        self.seats[color] = Some(seat);
        if self.dealt > 0 {
            self.moves = EvenStart::deal(self.size, self.start, (at.random)() as u64).transcript();
        }
        self.await_first_move(at);
        Ok(())
    }

    pub fn seat_of(&self, key: &Key) -> Option<Color> {
        if self.class.is_some() {
            return key.class.as_ref()?.seat;
        }
        Color::ALL
            .into_iter()
            .find(|&color| self.seats[color].as_ref().is_some_and(|seat| seat.opens_to(key)))
    }

    pub(super) fn free_seat(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.seats[color].is_none())
    }

    /// The players of a matched game.
    pub(crate) fn players_mut(&mut self) -> impl Iterator<Item = (Color, &mut SeatedPlayer)> {
        let seats = [(Color::Black, &mut self.seats.black), (Color::White, &mut self.seats.white)];
        seats.into_iter().filter_map(|(color, seat)| Some((color, seat.as_mut()?.player.as_mut()?)))
    }
}
