use gusheh_rules::{ByColor, Color};

use crate::{Grade, Takeaway, Theme};

const MOMENTS: usize = 3;
/// A move that loses this many discs counts as 37% accurate.
const ACCURACY_SCALE: f32 = 8.0;
/// Lets the loss rank mistakes in a game that is already decided.
const SWING_PER_DISC: f32 = 0.002;

/// The numbers of a [`Judgement`](crate::Judgement) that a summary is made from.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "MoveRating"))]
pub struct Rating {
    pub(crate) color: Color,
    pub(crate) grade: Grade,
    pub(crate) loss: f32,
    pub(crate) swing: f32,
    #[cfg_attr(feature = "ts", ts(optional))]
    pub(crate) score: Option<f32>,
    /// That of the first reason.
    #[cfg_attr(feature = "ts", ts(optional))]
    pub(crate) theme: Option<Theme>,
}

impl Rating {
    /// How much the move did to decide the game.
    pub(crate) fn weight(&self) -> f32 {
        self.swing + SWING_PER_DISC * self.loss
    }

    /// The idea that the move went against, if it is at fault and has a simple reason.
    pub(crate) fn fault(&self) -> Option<Theme> {
        self.theme.filter(|&theme| self.grade >= Grade::Inaccuracy && theme != Theme::General)
    }
}

/// A reviewed game in a few figures.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "ReviewSummary"))]
#[non_exhaustive]
pub struct Summary {
    /// From 0 to 100, over the moves where a side had a choice; `None` if it never had one.
    pub accuracy: ByColor<Option<u32>>,
    /// The numbers, from 1 and in order, of up to three moves that did most to decide the game.
    pub moments: Vec<usize>,
    /// What each side can learn; `None` if it hardly had a choice.
    pub takeaways: ByColor<Option<Takeaway>>,
}

impl Summary {
    /// Sums up every move of a game, given in order.
    pub fn of(moves: &[Rating]) -> Self {
        let accuracy = ByColor::from_fn(|color| {
            let choices = moves.iter().filter(|rated| rated.color == color && rated.grade != Grade::Forced);
            let marks: Vec<f32> =
                choices.map(|rated| (-rated.loss.max(0.0) / ACCURACY_SCALE).exp()).collect();
            (!marks.is_empty())
                .then(|| (100.0 * marks.iter().sum::<f32>() / marks.len() as f32).round() as u32)
        });

        let weight = |number: usize| moves[number - 1].weight();
        let mut moments: Vec<usize> =
            (1..=moves.len()).filter(|&number| moves[number - 1].grade >= Grade::Inaccuracy).collect();
        moments.sort_by(|&a, &b| weight(b).total_cmp(&weight(a)));
        moments.truncate(MOMENTS);
        moments.sort_unstable();
        Self { accuracy, moments, takeaways: ByColor::from_fn(|color| Takeaway::of(moves, color)) }
    }
}
