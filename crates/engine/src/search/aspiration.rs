//! A narrow window around the expected score, which follows the results until one lies inside.

use crate::board::{DISC, INFINITY};

const FIRST_REACH: i32 = 20;
/// A solve steps from one final score to the next this often before its steps grow.
const SINGLE_STEPS: u32 = 2;
/// For this many tries, a solve trusts the bound that it has just found.
const TRUSTED_BOUNDS: u32 = 4;

pub(super) struct Aspiration {
    pub alpha: i32,
    pub beta: i32,
    reach: i32,
    tries: u32,
    is_solve: bool,
}

impl Aspiration {
    pub fn new(guess: i32, is_solve: bool) -> Self {
        // A game ends on an even score.
        let (guess, reach) = if is_solve {
            ((guess + DISC).div_euclid(2 * DISC) * 2 * DISC, DISC)
        } else {
            (guess, FIRST_REACH)
        };
        Self {
            alpha: (guess - reach).max(-INFINITY),
            beta: (guess + reach).min(INFINITY),
            reach,
            tries: 0,
            is_solve,
        }
    }

    pub fn holds(&self, score: i32) -> bool {
        self.alpha < score && score < self.beta
    }

    /// Moves to a score that fell outside. Pruned searches can contradict each other for ever, so
    /// in the end both sides open up.
    pub fn follow(&mut self, score: i32) {
        self.tries += 1;
        if !self.is_solve {
            self.reach *= 2;
        } else if self.tries > SINGLE_STEPS {
            self.reach = 2 * self.reach + DISC;
        }
        let slack = if self.is_solve && self.tries <= TRUSTED_BOUNDS { DISC } else { self.reach / 2 };
        let (below, above) = if score <= self.alpha { (self.reach, slack) } else { (slack, self.reach) };
        (self.alpha, self.beta) = ((score - below).max(-INFINITY), (score + above).min(INFINITY));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_that_contradict_each_other_cannot_keep_it_going() {
        for is_solve in [false, true] {
            let mut window = Aspiration::new(0, is_solve);
            for _ in 0..12 {
                let outside = [window.alpha, window.beta].into_iter().filter(|score| score.abs() < INFINITY);
                let Some(score) = outside.min_by_key(|score| score.abs()) else { break };
                window.follow(score);
            }
            assert_eq!((window.alpha, window.beta), (-INFINITY, INFINITY));
        }
    }
}
