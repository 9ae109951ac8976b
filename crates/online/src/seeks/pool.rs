//! Who waits for an opponent, and which of them should meet.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use tokio_util::sync::CancellationToken;

use crate::{Rating, Terms};

/// A seek ends this long after the last request about it.
pub(super) const LEASE: Duration = Duration::from_secs(15);
/// Two seeks meet once their reaches, in rating points, span the gap between them.
const LEAST_REACH: f64 = 50.0;
const REACH_PER_SECOND: f64 = 25.0;

#[derive(Clone)]
pub(super) struct Seek {
    pub id: String,
    pub player: String,
    pub terms: Terms,
    pub rating: Rating,
    pub since: Instant,
    pub ends: Instant,
    /// How many requests are waiting for its end.
    pub waiters: u32,
    /// Its game is being stored.
    pub is_paired: bool,
    pub ended: CancellationToken,
}

impl Seek {
    pub fn new(id: String, player: String, terms: Terms, rating: Rating, now: Instant) -> Self {
        let ended = CancellationToken::new();
        Self { id, player, terms, rating, since: now, ends: now + LEASE, waiters: 0, is_paired: false, ended }
    }

    /// An unsure rating reaches further from the start.
    fn reach(&self, now: Instant) -> f64 {
        (self.rating.deviation / 2.0).max(LEAST_REACH) + REACH_PER_SECOND * (now - self.since).as_secs_f64()
    }
}

/// By player, so that nobody has two seeks or can meet themselves.
#[derive(Default)]
pub(super) struct Pool(HashMap<String, Seek>);

impl Pool {
    /// Gives the id of the player's seek. One on the same terms keeps its place.
    pub fn enter(&mut self, seek: Seek) -> String {
        match self.0.get(&seek.player) {
            Some(old) if old.terms == seek.terms || old.is_paired => old.id.clone(),
            _ => {
                self.remove(&seek.player);
                self.0.entry(seek.player.clone()).or_insert(seek).id.clone()
            }
        }
    }

    pub fn find(&mut self, player: &str, id: &str) -> Option<&mut Seek> {
        self.0.get_mut(player).filter(|seek| seek.id == id)
    }

    pub fn remove(&mut self, player: &str) {
        if let Some(seek) = self.0.remove(player) {
            seek.ended.cancel();
        }
    }

    /// Ends the seeks whose owners have left, and marks those that meet, the closest first.
    pub fn pair(&mut self, now: Instant) -> Vec<[Seek; 2]> {
        self.0.retain(|_, seek| seek.is_paired || seek.waiters > 0 || now < seek.ends);
        let mut open: Vec<_> = self.0.values_mut().filter(|seek| !seek.is_paired).collect();
        open.sort_by(|a, b| {
            a.terms
                .cmp(&b.terms)
                .then(a.rating.rating.total_cmp(&b.rating.rating))
                .then(a.since.cmp(&b.since))
        });
        // If two reach each other, whoever stands between them reaches one of them, so neighbours are enough.
        let gap = |high: usize| open[high].rating.rating - open[high - 1].rating.rating;
        let meets = |&high: &usize| {
            open[high].terms == open[high - 1].terms
                && gap(high) <= open[high].reach(now) + open[high - 1].reach(now)
        };
        let mut meetings: Vec<_> = (1..open.len()).filter(meets).collect();
        meetings.sort_by(|&a, &b| gap(a).total_cmp(&gap(b)));
        let mut pairs = Vec::new();
        for high in meetings {
            if !open[high - 1].is_paired && !open[high].is_paired {
                (open[high - 1].is_paired, open[high].is_paired) = (true, true);
                pairs.push([open[high - 1].clone(), open[high].clone()]);
            }
        }
        pairs
    }
}

#[cfg(test)]
mod tests {
    use gusheh_rules::Size;

    use super::*;
    use crate::TimeControl;

    const TERMS: Terms =
        Terms { size: Size::Eight, clock: TimeControl { seconds: 300, increment: 0 }, rated: true };

    fn pool(seeks: &[(&str, f64, Terms)], now: Instant) -> Pool {
        let mut pool = Pool::default();
        for (id, &(player, rating, terms)) in seeks.iter().enumerate() {
            let rating = Rating { rating, deviation: 60.0, ..Rating::default() };
            pool.enter(Seek::new(id.to_string(), player.into(), terms, rating, now));
        }
        pool
    }

    fn met(pool: &mut Pool, now: Instant, seconds: u64) -> Vec<String> {
        let pairs = pool.pair(now + Duration::from_secs(seconds));
        pairs.iter().map(|[low, high]| format!("{}{}", low.player, high.player)).collect()
    }

    #[test]
    fn the_closest_meet_first_and_the_range_widens() {
        let now = Instant::now();
        let mut pool = pool(
            &[("a", 1500.0, TERMS), ("b", 1580.0, TERMS), ("c", 1600.0, TERMS), ("d", 2000.0, TERMS)],
            now,
        );
        assert_eq!(met(&mut pool, now, 0), ["bc"]);
        assert!(met(&mut pool, now, 7).is_empty());
        assert_eq!(met(&mut pool, now, 8), ["ad"]);
        assert!(met(&mut pool, now, 9).is_empty());
    }

    #[test]
    fn nobody_meets_themselves_other_terms_or_one_who_has_left() {
        let (now, casual, small) =
            (Instant::now(), Terms { rated: false, ..TERMS }, Terms { size: Size::Six, ..TERMS });
        let seeks = [
            ("a", 1500.0, small),
            ("a", 1500.0, TERMS),
            ("a", 1500.0, TERMS),
            ("b", 1500.0, casual),
            ("c", 1500.0, small),
        ];
        assert!(met(&mut pool(&seeks, now), now, 10).is_empty());
        assert!(met(&mut pool(&[("a", 1500.0, TERMS), ("b", 1500.0, TERMS)], now), now, 15).is_empty());
    }
}
