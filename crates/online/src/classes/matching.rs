//! Who meets whom in a class.

use std::collections::HashMap;

use gusheh_rules::{ByColor, Color, Size};
use gusheh_tournament::{Change, Entrant, EntrantId, Event, MAX_ROUNDS, Score, Settings};
use skillratings::{
    Outcomes,
    elo::{EloConfig, EloRating, elo},
};

use super::{Class, End, Grid, Marks, Method, PupilId, Seats};
use crate::{Record, Refusal, events::score_of, referee::Moment};

/// The Elo points between a pupil who solves every task at once and one who solves none.
const TASKS_SPAN: f64 = 400.0;
/// A class plays few games, so each counts for much.
const GAMES: EloConfig = EloConfig { k: 80.0 };

/// A line of the Swiss standings.
pub struct Standing {
    pub pupil: PupilId,
    pub place: usize,
    pub points: f64,
}

impl Class {
    /// The strongest first, by an Elo rating of the games between pupils that starts from their tasks.
    pub(super) fn by_strength(&self, pupils: Vec<PupilId>, grid: &Grid, at: Moment) -> Vec<PupilId> {
        let from_tasks = |id| {
            let Marks { first, later, failed } = Marks::of(grid.row(id));
            let share = (first as f64 + later as f64 / 2.0 + 1.0) / (first + later + failed + 2) as f64;
            (id, EloRating { rating: TASKS_SPAN * share })
        };
        let mut ratings: HashMap<_, _> = self.pupils.iter().map(|pupil| from_tasks(pupil.id)).collect();
        for board in self.rounds.iter().flat_map(|round| &round.boards) {
            let outcome = match board.end {
                Some(End::Won(Color::Black)) => Outcomes::WIN,
                Some(End::Won(Color::White)) => Outcomes::LOSS,
                Some(End::Drawn) => Outcomes::DRAW,
                Some(End::Stopped) | None => continue,
            };
            if let Some((black, white)) = board.seats.black.zip(board.seats.white)
                && let [Some(black), Some(white)] = ratings.get_disjoint_mut([&black, &white])
            {
                (*black, *white) = elo(black, white, &outcome, &GAMES);
            }
        }
        let mut pupils = at.shuffled(pupils);
        pupils.sort_by(|a, b| ratings[b].rating.total_cmp(&ratings[a].rating));
        pupils
    }

    /// Each meets the next in the line who was not their last opponent. The computer gets the last of those who
    /// have met it least, and Black goes to whoever has had it less.
    pub(super) fn meet_neighbours(&self, mut line: Vec<PupilId>) -> Vec<Seats> {
        let with_computer = |id| self.boards_of(id).filter(|(board, _)| board.level.is_some()).count();
        let odd =
            line.iter().copied().rev().min_by_key(|&id| with_computer(id)).filter(|_| line.len() % 2 == 1);
        line.retain(|&id| Some(id) != odd);
        let just_met = |one, other| {
            self.boards_of(one).next_back().is_some_and(|(board, color)| board.seats[!color] == Some(other))
        };
        for place in (0..line.len()).step_by(2) {
            if just_met(line[place], line[place + 1]) {
                // The last two have nobody after them, so the upper one changes with the board above.
                if place + 2 < line.len() {
                    line.swap(place + 1, place + 2);
                } else if place > 0 {
                    line.swap(place, place - 1);
                }
            }
        }
        let blacks =
            |id| -> i32 { self.boards_of(id).map(|(_, had)| if had == Color::Black { 1 } else { -1 }).sum() };
        let seat = |pair: &[PupilId]| {
            let black = usize::from(blacks(pair[1]) <= blacks(pair[0]));
            ByColor { black: Some(pair[black]), white: Some(pair[1 - black]) }
        };
        line.chunks(2).map(seat).chain(odd.map(against_computer)).collect()
    }

    /// Whoever has the bye gets its point, and plays the computer for practice.
    pub(super) fn pair_swiss(
        &mut self,
        present: &[PupilId],
        size: Size,
        is_fresh: bool,
        at: Moment,
    ) -> Result<Vec<Seats>, Refusal> {
        let goes_on =
            |event: &Event| !is_fresh && event.settings().size == size && event.rounds().len() < MAX_ROUNDS;
        let mut settings = Settings::named("class");
        (settings.size, settings.seed) = (size, (at.random)() as u32);
        let mut event = self.swiss.take().filter(goes_on).map_or_else(|| Event::new(settings), Ok)?;
        let newcomers = present.iter().filter(|&&id| entrant_of(&event, Some(id)).is_none());
        let players = newcomers.map(|id| Entrant::named(&id.to_string())).collect();
        event.apply(Change::Enter { players })?;
        for mut player in event.entrants().to_vec() {
            let is_absent = pupil_of(&event, player.id).is_none_or(|id| !present.contains(&id));
            if player.withdrawn != is_absent {
                player.withdrawn = is_absent;
                event.apply(Change::Edit { player })?;
            }
        }
        let paired = event.rounds().len();
        event.apply(Change::Pair { round: paired + 1 })?;
        let (round, pupil) = (&event.rounds()[paired], |id| pupil_of(&event, id));
        let tables =
            round.tables.iter().map(|table| ByColor { black: table.black, white: table.white }.map(pupil));
        let seats =
            tables.chain(round.byes.iter().filter_map(|&id| pupil(id)).map(against_computer)).collect();
        self.swiss = Some(event);
        Ok(seats)
    }

    /// A game that the teacher stopped counts as drawn. Those of latecomers and the computer do not count.
    pub(super) fn score_swiss(&mut self, seats: Seats, game: &Record) -> Result<(), Refusal> {
        let Some(event) = &mut self.swiss else { return Ok(()) };
        let (round, entrants) = (event.rounds().len(), seats.map(|pupil| entrant_of(event, pupil)));
        let mut tables = event.rounds().last().into_iter().flat_map(|round| &round.tables);
        let Some(table) =
            tables.find(|table| entrants.black.zip(entrants.white) == Some((table.black, table.white)))
        else {
            return Ok(());
        };
        let half = game.size.squares().count() / 2;
        let score = Some(if game.result.is_some() { score_of(game) } else { Score::played(half, half) });
        Ok(event.apply(Change::Score { round, black: table.black, white: table.white, score })?)
    }

    /// Empty unless the latest round is Swiss.
    pub fn standings(&self) -> Vec<Standing> {
        let is_swiss = self.rounds.last().is_some_and(|round| round.by == Method::Swiss);
        let rows = self.swiss.iter().filter(|_| is_swiss).flat_map(Event::standings);
        rows.filter_map(|row| {
            Some(Standing {
                pupil: self.pupil(row.name.parse().ok()?)?.id,
                place: row.place,
                points: row.points,
            })
        })
        .collect()
    }
}

fn against_computer(pupil: PupilId) -> Seats {
    ByColor { black: Some(pupil), white: None }
}

fn pupil_of(event: &Event, id: EntrantId) -> Option<PupilId> {
    event.entrant(id).ok()?.name.parse().ok()
}

fn entrant_of(event: &Event, pupil: Option<PupilId>) -> Option<EntrantId> {
    let name = pupil?.to_string();
    event.entrants().iter().find(|entrant| entrant.name == name).map(|entrant| entrant.id)
}
