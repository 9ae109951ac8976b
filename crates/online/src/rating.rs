//! Glicko-2, with each game as a rating period of its own. Time changes no rating, so the finished games
//! alone give every one.

use gusheh_rules::{ByColor, Color};
use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period},
};

const CONFIG: Glicko2Config = Glicko2Config { tau: 0.5, ..Glicko2Config::new() };
/// A rating that is less sure than this is provisional. The leaderboard's index holds the verdict.
const SETTLED_DEVIATION: f64 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Rating {
    pub rating: f64,
    pub deviation: f64,
    pub(crate) volatility: f64,
    pub games: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self { rating: 1500.0, deviation: 350.0, volatility: 0.06, games: 0 }
    }
}

impl Rating {
    pub fn is_provisional(&self) -> bool {
        self.deviation > SETTLED_DEVIATION
    }

    pub(crate) fn after_game(before: ByColor<Self>, winner: Option<Color>) -> ByColor<Self> {
        ByColor::from_fn(|color| {
            let outcome = match winner {
                None => Outcomes::DRAW,
                Some(winner) if winner == color => Outcomes::WIN,
                Some(_) => Outcomes::LOSS,
            };
            before[color].after(&[(before[!color], outcome)])
        })
    }

    fn after(self, games: &[(Self, Outcomes)]) -> Self {
        let plain =
            |Self { rating, deviation, volatility, .. }| Glicko2Rating { rating, deviation, volatility };
        let results: Vec<_> = games.iter().map(|&(opponent, outcome)| (plain(opponent), outcome)).collect();
        let Glicko2Rating { rating, deviation, volatility } =
            glicko2_rating_period(&plain(self), &results, &CONFIG);
        Self { rating, deviation, volatility, games: self.games + games.len() as u32 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rated(rating: f64, deviation: f64) -> Rating {
        Rating { rating, deviation, ..Rating::default() }
    }

    #[test]
    fn glickmans_example() {
        let after = rated(1500.0, 200.0).after(&[
            (rated(1400.0, 30.0), Outcomes::WIN),
            (rated(1550.0, 100.0), Outcomes::LOSS),
            (rated(1700.0, 300.0), Outcomes::LOSS),
        ]);
        assert!(
            (after.rating - 1464.06).abs() < 0.01 && (after.deviation - 151.52).abs() < 0.01,
            "{after:?}"
        );
    }

    #[test]
    fn both_sides_are_rated_from_the_ratings_before_the_game() {
        let shown = |winner| Rating::after_game(ByColor::default(), winner).map(|side| side.rating.round());
        assert_eq!(shown(Some(Color::White)), ByColor { black: 1338.0, white: 1662.0 });
        assert_eq!(shown(None), ByColor { black: 1500.0, white: 1500.0 });
    }
}
