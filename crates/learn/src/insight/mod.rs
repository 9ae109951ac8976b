//! What a player's games say about them. Each game is looked through once, into a [`Survey`], and
//! [`Insights`] sums the surveys up.

mod survey;
mod usual;
mod weakness;

use std::collections::BTreeMap;

use gusheh_coach::Theme;
use gusheh_rules::{Color, Size};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use survey::{Phase, Survey, Topic};
pub use usual::usual_row;
pub use weakness::Weakness;

/// Nothing is said of fewer games.
const FEWEST_GAMES: usize = 10;
/// The same for one colour, one opening, or one point of the trend.
const FEWEST_IN_GROUP: usize = 5;
/// A game in which the player had fewer choices says nothing of them.
const FEWEST_CHOICES: u32 = 5;
const TREND_POINTS: usize = 10;
/// By how many standard errors the later games must differ from the earlier ones to be a trend.
const CLEAR_TREND: f32 = 2.0;

/// One of the player's games.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct SurveyedGame {
    color: Color,
    /// The named openings that it passed, in order.
    openings: Vec<String>,
    survey: Survey,
}

impl SurveyedGame {
    /// A game that the player had as `color`.
    pub fn new(color: Color, openings: Vec<String>, survey: Survey) -> Self {
        Self { color, openings, survey }
    }
}

/// The discs that a player loses in a game, on average, under one heading.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Cost<Of> {
    /// The heading.
    pub of: Of,
    /// Discs in a game.
    pub lost: f32,
    /// How many games that rests on.
    pub games: usize,
}

/// How the later half of the games compares with the earlier half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Trend {
    /// Each move loses clearly less.
    Better,
    /// Chance would explain the difference.
    Steady,
    /// Each move loses clearly more.
    Worse,
}

/// Where a player's discs go. Each list is empty, and each option `None`, until enough games bear it out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Insights {
    /// How many games count.
    pub games: usize,
    /// How many more it takes before anything is said.
    pub wanted: usize,
    /// What to work on first.
    pub weakness: Option<Weakness>,
    /// In the order of a game.
    pub phases: Vec<Cost<Phase>>,
    /// The costliest first.
    pub ideas: Vec<Cost<Theme>>,
    /// Black, then White.
    pub colors: Vec<Cost<Color>>,
    /// The most played first.
    pub openings: Vec<Cost<String>>,
    /// Discs lost in a game over equal runs of games, the oldest first.
    pub history: Vec<f32>,
    /// Whether that is going anywhere.
    pub trend: Option<Trend>,
}

impl Insights {
    /// Sums up a player's games on one board, given the oldest first.
    pub fn of(size: Size, games: &[SurveyedGame]) -> Self {
        let games: Vec<_> = games.iter().filter(|game| game.survey.choices() >= FEWEST_CHOICES).collect();
        let count = games.len();
        if count < FEWEST_GAMES {
            return Self { games: count, wanted: FEWEST_GAMES - count, ..Self::default() };
        }
        let surveys: Vec<_> = games.iter().map(|game| &game.survey).collect();
        let lost_on = |topic| mean(surveys.iter().map(|survey| survey.lost_on(topic)));
        let phases = Phase::ALL
            .into_iter()
            .filter(|&phase| surveys.iter().any(|survey| survey.choices_in(phase) > 0))
            .map(|of| Cost { of, lost: lost_on(Topic::Phase(of)), games: count });
        let mut ideas: Vec<_> =
            Theme::ALL.iter().map(|&of| Cost { of, lost: lost_on(Topic::Idea(of)), games: count }).collect();
        ideas.retain(|idea| idea.lost > 0.0);
        ideas.sort_by(|a, b| b.lost.total_cmp(&a.lost));
        let as_color = |color| cost(color, games.iter().copied().filter(|game| game.color == color));
        let has_trend = count >= 2 * FEWEST_GAMES;
        Self {
            games: count,
            wanted: 0,
            weakness: Weakness::of(size, &surveys),
            phases: phases.collect(),
            ideas,
            colors: [Color::Black, Color::White].into_iter().filter_map(as_color).collect(),
            openings: by_opening(&games),
            history: if has_trend { history(&surveys) } else { Vec::new() },
            trend: has_trend.then(|| trend(&surveys)),
        }
    }
}

fn cost<'a, Of>(of: Of, games: impl Iterator<Item = &'a SurveyedGame>) -> Option<Cost<Of>> {
    let losses: Vec<f32> = games.map(|game| game.survey.lost()).collect();
    let games = losses.len();
    (games >= FEWEST_IN_GROUP).then(|| Cost { of, lost: mean(losses), games })
}

/// A game goes under the last of its names that enough games share, so that rare lines join their parent.
fn by_opening(games: &[&SurveyedGame]) -> Vec<Cost<String>> {
    let mut passes = BTreeMap::<&String, usize>::new();
    for name in games.iter().flat_map(|game| &game.openings) {
        *passes.entry(name).or_default() += 1;
    }
    let is_common = |name: &&String| passes[name] >= FEWEST_IN_GROUP;
    let mut groups = BTreeMap::<&String, Vec<&SurveyedGame>>::new();
    for game in games {
        if let Some(name) = game.openings.iter().rfind(is_common) {
            groups.entry(name).or_default().push(game);
        }
    }
    let mut costs: Vec<_> =
        groups.into_iter().filter_map(|(name, games)| cost(name.clone(), games.into_iter())).collect();
    costs.sort_by_key(|cost| std::cmp::Reverse(cost.games));
    costs
}

fn history(surveys: &[&Survey]) -> Vec<f32> {
    let run = surveys.len().div_ceil(TREND_POINTS).max(FEWEST_IN_GROUP);
    surveys.rchunks_exact(run).rev().map(|run| mean(run.iter().map(|survey| survey.lost()))).collect()
}

/// By the move, so that a run of short games is no improvement.
fn trend(surveys: &[&Survey]) -> Trend {
    let rates: Vec<f32> = surveys.iter().map(|survey| survey.lost() / survey.choices() as f32).collect();
    let (earlier, later) = rates.split_at(rates.len() / 2);
    let ((before, one_error), (after, other_error)) = (estimate(earlier), estimate(later));
    match after - before {
        change if change.abs() <= CLEAR_TREND * one_error.hypot(other_error) => Trend::Steady,
        ..0.0 => Trend::Better,
        _ => Trend::Worse,
    }
}

fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

/// The mean of two or more values, and its standard error.
fn estimate(values: &[f32]) -> (f32, f32) {
    let middle = mean(values.iter().copied());
    let spread = mean(values.iter().map(|value| (value - middle).powi(2)));
    (middle, (spread / (values.len() - 1) as f32).sqrt())
}
