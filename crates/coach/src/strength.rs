//! How well the evidence tells a real mistake from a placebo, as the log-odds of logistic models: one
//! for each kind, and one for the drift of the lines. `lab causes fit` fits them on self-play.

use std::{collections::HashMap, sync::LazyLock};

use crate::{Kind, drift::Drift};

/// What a kind's model reads: one, the finding's size, and the discs at stake.
pub type Signs = [f32; 3];

/// Discs are counted in tens, and more than two of those say nothing more.
const DISCS_A_UNIT: f32 = 10.0;
const MOST_UNITS: f32 = 2.0;

static WEIGHTS: LazyLock<HashMap<&str, Vec<f32>>> = LazyLock::new(|| {
    let row = |row: &'static str| {
        let (name, weights) = row.split('#').next()?.split_once(' ')?;
        Some((
            name,
            weights.split_whitespace().map(|weight| weight.parse().expect("a weight is a number")).collect(),
        ))
    };
    include_str!("strengths.txt").lines().filter_map(row).collect()
});

pub(crate) fn signs(size: f32, discs: f32) -> Signs {
    [1.0, size, (discs / DISCS_A_UNIT).clamp(-MOST_UNITS, MOST_UNITS)]
}

pub(crate) fn of_finding(kind: Kind, signs: Signs) -> f32 {
    odds(kind.name(), &signs)
}

pub(crate) fn of_drift(exact: bool, drift: Drift) -> f32 {
    odds(drift_model(exact), &drift)
}

/// The name of a row. Lines that reach the end of the game have a model of their own.
pub fn drift_model(exact: bool) -> &'static str {
    if exact { "drift-exact" } else { "drift-estimate" }
}

/// What was never fitted is as likely to be a placebo as not.
fn odds(model: &str, signs: &[f32]) -> f32 {
    WEIGHTS
        .get(model)
        .map_or(0.0, |weights| weights.iter().zip(signs).map(|(weight, sign)| weight * sign).sum())
}
