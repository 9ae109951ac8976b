//! Wald's sequential probability ratio test, on pairs of games whose scores are taken to be normal.

use std::{fmt, str::FromStr};

use super::standing::Standing;

/// The chance of each kind of wrong verdict.
const RISK: f64 = 0.05;

/// Decides whether the first program leads by `low` Elo or by `high`.
#[derive(Clone, Copy)]
pub struct Test {
    low: f64,
    high: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Passed,
    Failed,
    Undecided,
}

impl Test {
    pub fn log_likelihood_ratio(self, standing: &Standing) -> f64 {
        let [low, high] = [self.low, self.high].map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        let (mean, variance_of_mean) = standing.cautious_score();
        (high - low) * (2.0 * mean - low - high) / (2.0 * variance_of_mean)
    }

    pub fn verdict(self, standing: &Standing) -> Verdict {
        let bound = ((1.0 - RISK) / RISK).ln();
        match self.log_likelihood_ratio(standing) {
            ratio if ratio >= bound => Verdict::Passed,
            ratio if ratio <= -bound => Verdict::Failed,
            _ => Verdict::Undecided,
        }
    }
}

impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:+} Elo against {:+}", self.high, self.low)
    }
}

impl FromStr for Test {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let elo = |text: &str| text.trim().parse::<f64>().ok().filter(|elo| elo.is_finite());
        let bounds = text.split_once(',').and_then(|(low, high)| elo(low).zip(elo(high)));
        let (low, high) = bounds
            .filter(|(low, high)| low < high)
            .ok_or("give two Elo leads, the lower first, as in 0,10")?;
        Ok(Self { low, high })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of 200 simulated matches pass, when each game is won with this chance and never drawn.
    fn passes(chance: f64) -> usize {
        let (test, mut rng): (Test, _) = ("0,40".parse().unwrap(), fastrand::Rng::with_seed(1));
        let mut play = || {
            let mut standing = Standing::default();
            while test.verdict(&standing) == Verdict::Undecided {
                standing.add_margins([0; 2].map(|_| if rng.f64() < chance { 2 } else { -2 }));
            }
            test.verdict(&standing)
        };
        (0..200).filter(|_| play() == Verdict::Passed).count()
    }

    #[test]
    fn it_errs_about_as_often_as_it_says() {
        let (equal, better) = (passes(0.5), passes(0.5573));
        assert!((2..=20).contains(&equal) && (180..=198).contains(&better), "{equal} {better}");
    }

    #[test]
    fn bounds_must_be_two_rising_numbers() {
        assert!("-5, 5".parse::<Test>().is_ok());
        assert!(["5", "10,0", "0,0", "a,b", "0,inf"].iter().all(|text| text.parse::<Test>().is_err()));
    }
}
