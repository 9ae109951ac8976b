//! Blames each real mistake, and then the better move in its place, and counts the reasons that are found.

use std::{cmp::Reverse, collections::BTreeMap, fmt};

use anyhow::Result;
use gusheh_coach::{Kind, Reason, explain, workbench::sighting};
use indicatif::ProgressIterator;

use crate::{
    coach::{Coach, Mistake, games::Sample},
    progress,
};

/// For the real mistakes, and for their placebos.
type Pair = [usize; 2];

/// How often a kind is found at all, and how often it is the first reason of `explain` and of review.
#[derive(Clone, Copy, Default)]
pub struct Counts {
    found: Pair,
    pub explain: Pair,
    pub review: Pair,
}

#[derive(Default)]
pub struct Trial {
    pub mistakes: usize,
    pub any: Counts,
    kinds: BTreeMap<Kind, Counts>,
}

pub fn run(sample: Sample) -> Result<()> {
    let (mut coach, sets) = sample.draw()?;
    for (name, games) in sets {
        let mut trial = Trial::default();
        for game in games.iter().progress_with(progress::bar(name, games.len())) {
            coach.mistakes(game).iter().for_each(|mistake| trial.add(&mut coach, mistake));
        }
        println!("{name}: {} mistakes in {} games; real / placebo\n{trial}", trial.mistakes, games.len());
    }
    Ok(())
}

impl Trial {
    pub fn add(&mut self, coach: &mut Coach, mistake: &Mistake) {
        self.mistakes += 1;
        for (side, blamed) in [mistake, &mistake.placebo()].into_iter().enumerate() {
            let Mistake { position, played, best } = blamed;
            let mut found: Vec<Kind> = sighting(position, played, best)
                .into_iter()
                .flat_map(|seen| seen.faults)
                .map(|(kind, _)| kind)
                .collect();
            found.sort();
            found.dedup();
            let mut count = |kinds: &[Kind], column: fn(&mut Counts) -> &mut Pair| {
                column(&mut self.any)[side] += usize::from(!kinds.is_empty());
                kinds.iter().for_each(|&kind| column(self.kinds.entry(kind).or_default())[side] += 1);
            };
            count(&found, |counts| &mut counts.found);
            count(concrete(&explain(position, played, best)).as_slice(), |counts| &mut counts.explain);
            let reviewed = coach.judge(position, &blamed.comparison()).reasons;
            count(concrete(&reviewed).as_slice(), |counts| &mut counts.review);
        }
    }
}

fn concrete(reasons: &[Reason]) -> Option<Kind> {
    reasons.first().map(|reason| reason.kind).filter(|&kind| kind != Kind::Unclear)
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut row = |name: &str, cells: [String; 3]| {
            writeln!(f, "{name:<22}{}", cells.map(|cell| format!("{cell:>18}")).concat())
        };
        let columns = |counts: &Counts| [counts.found, counts.explain, counts.review];
        row("", ["found, untested", "first in explain", "first in review"].map(String::from))?;
        let percent = |count: usize| 100.0 * count as f64 / self.mistakes.max(1) as f64;
        row(
            "any reason",
            columns(&self.any)
                .map(|[real, placebo]| format!("{:.1}% / {:.1}%", percent(real), percent(placebo))),
        )?;
        let mut kinds: Vec<_> = self.kinds.iter().collect();
        kinds.sort_by_key(|(_, counts)| Reverse(counts.review[0]));
        for (kind, counts) in kinds {
            row(kind.name(), columns(counts).map(|[real, placebo]| format!("{real} /{placebo:>4}")))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use gusheh_coach::Effort;
    use gusheh_rules::Size;

    use super::*;
    use crate::coach::games::{LOW_LEVELS, self_play};

    #[test]
    fn most_mistakes_of_low_levels_get_a_reason_and_few_placebos_do() {
        let (mut coach, mut trial) = (Coach::new(Effort::review(), None).unwrap(), Trial::default());
        for game in Size::ALL.map(|size| self_play(&mut coach.engine, size, LOW_LEVELS, 3, 7)).concat() {
            coach.mistakes(&game).iter().for_each(|mistake| trial.add(&mut coach, mistake));
        }
        assert!(trial.mistakes >= 80, "{trial}");
        for [real, placebo] in [trial.any.explain, trial.any.review] {
            assert!(4 * real >= 3 * trial.mistakes && 5 * placebo <= trial.mistakes, "{trial}");
        }
    }
}
