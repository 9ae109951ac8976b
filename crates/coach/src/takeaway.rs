use gusheh_rules::Color;

use crate::{Grade, Rating, Theme, kind::named};

/// A side that is less than this many discs behind is still in the game.
const LEVEL: f32 = 2.0;
/// With fewer moves of its own choosing, a side did not get anywhere little by little.
const FEWEST_CHOICES: usize = 3;

named! {
    /// How a game went for one side, on the board: a resignation or a clock does not count.
    #[cfg_attr(feature = "ts", ts(rename = "GameCourse"))]
    Course {
        /// It took the lead for good when the opponent made one mistake.
        Seized = "seized",
        /// It came out ahead, with no one mistake to thank.
        Outplayed = "outplayed",
        /// It ended level.
        Level = "level",
        /// It came out behind, with no one mistake to blame.
        Slipped = "slipped",
        /// It fell behind for good with one mistake.
        Threw = "threw",
    }
}

/// What one side can learn from a reviewed game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Takeaway {
    /// How the game was won or lost.
    pub course: Course,
    /// The number, from 1, of the mistake that decided it, if one did.
    pub turn: Option<usize>,
    /// What that mistake was about, if it has a simple reason.
    pub cause: Option<Theme>,
    /// The idea that cost this side the most.
    pub habit: Option<Theme>,
    /// How many of its moves went against that idea.
    pub times: usize,
}

impl Takeaway {
    /// `None` without the moves' scores, or if the side had too few choices to tell of.
    pub(crate) fn of(moves: &[Rating], color: Color) -> Option<Self> {
        let choices =
            moves.iter().filter(|rated| rated.color == color && rated.grade != Grade::Forced).count();
        let last = moves.last()?;
        let lead = last.score? * if last.color == color { 1.0 } else { -1.0 };
        let loser = if lead > 0.0 { !color } else { color };
        let was_level = |rated: &Rating| {
            rated.color == loser && rated.score.is_some_and(|score| score + rated.loss > -LEVEL)
        };
        let last_chance = moves.iter().rposition(was_level).filter(|_| lead.abs() >= 1.0);
        let turn = last_chance.filter(|&index| moves[index].grade >= Grade::Mistake);
        if choices == 0 || choices < FEWEST_CHOICES && turn.is_none() {
            return None;
        }
        let course = match (loser == color, turn) {
            _ if lead.abs() < 1.0 => Course::Level,
            (true, Some(_)) => Course::Threw,
            (true, None) => Course::Slipped,
            (false, Some(_)) => Course::Seized,
            (false, None) => Course::Outplayed,
        };

        let faults =
            |theme| moves.iter().filter(move |rated| rated.color == color && rated.fault() == Some(theme));
        let cost = |theme| faults(theme).map(Rating::weight).sum::<f32>();
        let costly = Theme::ALL
            .iter()
            .copied()
            .filter(|&theme| faults(theme).any(|rated| rated.grade >= Grade::Mistake));
        let habit = costly.max_by(|&a, &b| cost(a).total_cmp(&cost(b)));
        Some(Self {
            course,
            turn: turn.map(|index| index + 1),
            cause: turn.and_then(|index| moves[index].fault()),
            habit,
            times: habit.map_or(0, |theme| faults(theme).count()),
        })
    }
}
