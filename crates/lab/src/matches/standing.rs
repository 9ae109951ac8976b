use std::time::Duration;

use super::referee::Pair;

/// The results so far, from the first program's side.
#[derive(Default)]
pub struct Standing {
    /// The disc margins of each opening's two games.
    margins: Vec<[i32; 2]>,
    /// Every move's time, for the first program and the second.
    pub times: [Vec<Duration>; 2],
    /// How many games each lost on time.
    pub lost_on_time: [usize; 2],
}

impl Standing {
    pub fn add(&mut self, pair: &Pair) {
        self.add_margins(pair.each_ref().map(|played| played.margin));
        for played in pair {
            self.times.iter_mut().zip(&played.times).for_each(|(all, more)| all.extend(more));
            self.lost_on_time
                .iter_mut()
                .zip(played.out_of_time)
                .for_each(|(all, lost)| *all += usize::from(lost));
        }
    }

    pub fn add_margins(&mut self, margins: [i32; 2]) {
        self.margins.push(margins);
    }

    pub fn games(&self) -> usize {
        2 * self.margins.len()
    }

    pub fn wins_draws_losses(&self) -> [usize; 3] {
        [1, 0, -1].map(|sign| self.margins.iter().flatten().filter(|margin| margin.signum() == sign).count())
    }

    pub fn mean_margin(&self) -> f64 {
        f64::from(self.margins.iter().flatten().sum::<i32>()) / self.games() as f64
    }

    fn pair_scores(&self) -> impl Iterator<Item = f64> {
        self.margins.iter().map(|[black, white]| f64::from(2 + black.signum() + white.signum()) / 4.0)
    }

    /// The share of the points, from 0 to 1.
    pub fn score(&self) -> f64 {
        self.pair_scores().sum::<f64>() / self.margins.len() as f64
    }

    /// The score and its variance. An opening's two games are not independent, so the pair is the
    /// sample. One lost and one won pair are added (Agresti and Coull's idea, for pairs), or a short or
    /// one-sided match would claim no uncertainty at all.
    pub fn cautious_score(&self) -> (f64, f64) {
        let samples: Vec<f64> = self.pair_scores().chain([0.0, 1.0]).collect();
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
        (mean, variance / count)
    }

    /// The 95% interval of the score.
    pub fn score_interval(&self) -> [f64; 2] {
        let (mean, variance) = self.cautious_score();
        let error = 1.96 * variance.sqrt();
        [(mean - error).max(0.0), (mean + error).min(1.0)]
    }
}

/// The rating difference that a score implies; infinite for 0 and 1.
pub fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn standing(pairs: &[([i32; 2], usize)]) -> Standing {
        let margins = pairs.iter().flat_map(|&(margins, count)| vec![margins; count]).collect();
        Standing { margins, ..Standing::default() }
    }

    #[test]
    fn counts_points_and_discs() {
        let standing = standing(&[([10, -2], 1), ([0, 4], 1)]);
        assert_eq!(
            (standing.wins_draws_losses(), standing.score(), standing.mean_margin()),
            ([2, 1, 1], 0.625, 3.0)
        );
    }

    #[test]
    fn elo_follows_the_logistic_curve() {
        assert_eq!(
            [0.5, 0.75, 1.0 / 11.0, 1.0].map(|score| elo(score).round()),
            [0.0, 191.0, -400.0, f64::INFINITY]
        );
    }

    #[test]
    fn the_interval_comes_from_pairs() {
        let [low, high] = standing(&[([2, 2], 49), ([-2, -2], 49)]).score_interval();
        assert!((low - 0.4015).abs() < 1e-4 && (high - 0.5985).abs() < 1e-4, "{low} {high}");
        let [low, _] = standing(&[([2, -2], 98)]).score_interval();
        assert!(low > 0.48, "openings that decide their games add no doubt");
        let [low, high] = standing(&[([2, 2], 10)]).score_interval();
        assert!(low < 0.8 && high == 1.0, "a clean sweep is not certainty");
    }
}
