//! "My match": the rating that gives a player even games, from their results alone.

use gusheh_rules::Size;

use super::Strength;

/// The points between the ratings that a player is thought to have.
const STEP: u16 = 25;
/// Older games say little about a player who is learning.
const REMEMBERED_GAMES: usize = 60;
/// Most newcomers are beginners: each this many points up the scale, they are half as likely.
const NEWCOMER_HALVING: f32 = 200.0;
/// Beside them, some already play, at any strength.
const NOT_NEW: f32 = 0.03;
/// The share of belief that moves one step up, and one step down, between two games.
const DRIFT: f32 = 0.3;
/// The chance that someone else has taken over the device, or that the player has made a leap.
const LEAP: f32 = 0.004;

/// The rating at which a player should score half the points on this board.
///
/// Each of `games`, the oldest first, is an opponent and the player's score: 1, ½ or 0. Games
/// against the engine at full strength are left out, because it has no rating.
///
/// ```
/// use gusheh_engine::{Level, my_match};
/// use gusheh_rules::Size;
/// let fox = Level::ALL[4].into();
/// assert!(my_match(Size::Eight, &[(fox, 1.0)]) > my_match(Size::Eight, &[(fox, 0.0)]));
/// ```
pub fn my_match(size: Size, games: &[(Strength, f32)]) -> u16 {
    let ratings: Vec<u16> = Strength::scale(size).step_by(STEP.into()).collect();
    let newcomer = |&rating: &u16| (-f32::from(rating - ratings[0]) / NEWCOMER_HALVING).exp2() + NOT_NEW;
    let mut belief: Vec<f32> = ratings.iter().map(newcomer).collect();
    for &(opponent, score) in &games[games.len().saturating_sub(REMEMBERED_GAMES)..] {
        let Some(opponent) = opponent.rating(size) else { continue };
        belief = loosened(&belief);
        for (chance, &rating) in belief.iter_mut().zip(&ratings) {
            let expected = expected_score(f32::from(rating) - f32::from(opponent));
            *chance *= score * expected + (1.0 - score) * (1.0 - expected);
        }
    }
    ratings[median(&belief)]
}

/// Elo's curve.
fn expected_score(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead / 400.0 * std::f32::consts::LOG2_10).exp2())
}

/// The belief one game later, adding up to about 1.
fn loosened(belief: &[f32]) -> Vec<f32> {
    let (total, last) = (belief.iter().sum::<f32>(), belief.len() - 1);
    let at = |index: usize| {
        let neighbors = belief[index.saturating_sub(1)] + belief[last.min(index + 1)];
        (DRIFT * neighbors + (1.0 - 2.0 * DRIFT) * belief[index]) / total + LEAP / belief.len() as f32
    };
    (0..=last).map(at).collect()
}

fn median(belief: &[f32]) -> usize {
    let mut left = belief.iter().sum::<f32>() / 2.0;
    let is_past_half = |chance: &f32| {
        left -= chance;
        left <= 0.0
    };
    belief.iter().position(is_past_half).unwrap_or_default()
}
