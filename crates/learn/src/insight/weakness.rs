//! What a player should work on first.
//!
//! Nearly everybody loses most in the middle of the game and around the corners, so the largest sum
//! says little. A weakness is where a player loses clearly more than others who lose as much elsewhere.

use gusheh_rules::Size;
use serde::Serialize;
use ts_rs::TS;

use super::{Survey, Topic, estimate, mean, usual::Usual};

/// By how many standard errors a loss must exceed the usual one. Chance has some twenty ideas to
/// pick from, but only four phases.
const CLEAR_IDEA: f32 = 3.0;
const CLEAR_PHASE: f32 = 2.0;
/// And how many times as large it must be.
const LEAST_RATIO: f32 = 1.4;
/// And how many discs a game the excess must be, to be worth the player's time: two of the least slips.
const LEAST_EXCESS: f32 = 4.0;
/// A habit also shows in the phase in which it strikes. It is named if it explains this much of that.
const EXPLAINS: f32 = 0.7;

/// The topic to work on first.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Weakness {
    /// What it is.
    pub topic: Topic,
    /// The discs that it costs in a game.
    pub lost: f32,
    /// What it usually costs at the player's strength. `None` when nothing stands out from the usual,
    /// and this is merely the costliest idea.
    pub usual: Option<f32>,
}

impl Weakness {
    /// `None` if no slip had an idea to name, and no phase stands out.
    pub(super) fn of(size: Size, surveys: &[&Survey]) -> Option<Self> {
        let lost_on = |topic| mean(surveys.iter().map(|survey| survey.lost_on(topic)));
        let standing_out = |topic| {
            let usual = Usual::like(size, surveys, topic);
            let beyond = |survey: &&Survey| survey.lost_on(topic) - usual.share(survey) * survey.lost();
            let (excess, error) = estimate(&surveys.iter().map(beyond).collect::<Vec<_>>());
            let lost = lost_on(topic);
            let (errors, weight) = match topic {
                Topic::Phase(_) => (CLEAR_PHASE, EXPLAINS * excess),
                Topic::Idea(_) => (CLEAR_IDEA, excess),
            };
            let is_clear =
                excess > errors * error && lost > LEAST_RATIO * (lost - excess) && excess > LEAST_EXCESS;
            is_clear.then_some((weight, Self { topic, lost, usual: Some(lost - excess) }))
        };
        let costly = |topic| {
            let lost = lost_on(topic);
            (matches!(topic, Topic::Idea(_)) && lost > 0.0)
                .then_some((lost, Self { topic, lost, usual: None }))
        };
        heaviest(standing_out).or_else(|| heaviest(costly))
    }
}

fn heaviest(weigh: impl Fn(Topic) -> Option<(f32, Weakness)>) -> Option<Weakness> {
    Topic::all().filter_map(weigh).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, weakness)| weakness)
}
