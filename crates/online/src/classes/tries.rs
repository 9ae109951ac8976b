//! What pupils' phones report. Tries come late, in any order and more than once, and give the same marks.

use gusheh_rules::Position;
use serde::{Deserialize, Serialize};

use super::{Class, ClassRefusal, PupilId, refusal::ensure};
use crate::secret::TokenHash;

const MOST_AT_ONCE: usize = 200;
const MOST_MISSES: usize = 30;
const LONGEST_ID: usize = 64;
pub(super) const LONGEST_ANSWER: usize = 24;

/// Of two tries at one instant, the earlier of these came first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Wrong,
    Shown,
    Right,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Try {
    pub id: String,
    /// By the phone's clock.
    pub at_ms: u64,
    pub verdict: Verdict,
    pub position: Option<Position>,
    pub answer: Option<String>,
}

/// A try, with the task that it was made at.
#[derive(Clone, Debug)]
pub struct Report {
    pub assignment: u32,
    pub task: String,
    pub attempt: Try,
}

/// What a phone sends at once.
#[derive(Clone, Debug)]
pub struct Delivery {
    pub reports: Vec<Report>,
    /// The time of sending by the phone's clock, which may be wrong.
    pub sent_ms: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    First,
    Later,
    Failed,
}

/// A pupil's tries at one task, in order, up to the one that finished it. Each has the number of the phone that
/// held the name, since two phones' clocks need not agree. Its JSON is stored.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Tries(Vec<(u32, Try)>);

/// A cell of the grid.
#[derive(Clone, Debug)]
pub struct Cell {
    pub pupil: PupilId,
    pub assignment: u32,
    pub task: String,
    pub tries: Tries,
}

impl Tries {
    pub(crate) fn add(&mut self, phone: u32, attempt: Try) {
        if self.0.iter().any(|(_, known)| known.id == attempt.id) {
            return;
        }
        self.0.push((phone, attempt));
        self.0.sort_by_key(|(phone, attempt)| (*phone, attempt.at_ms, attempt.verdict, attempt.id.clone()));
        let misses = self.misses().count();
        self.0.truncate(misses + 1);
        self.0.drain(misses.min(MOST_MISSES)..misses);
    }

    pub fn mark(&self) -> Mark {
        match (self.ending(), self.misses().next()) {
            (Some(Verdict::Right), None) => Mark::First,
            (Some(Verdict::Right), Some(_)) => Mark::Later,
            _ => Mark::Failed,
        }
    }

    pub fn misses(&self) -> impl Iterator<Item = &Try> {
        self.0.iter().map(|(_, attempt)| attempt).take_while(|attempt| attempt.verdict == Verdict::Wrong)
    }

    /// `None` while the pupil is still at it.
    pub(super) fn ending(&self) -> Option<Verdict> {
        self.0.last().map(|(_, attempt)| attempt.verdict).filter(|&verdict| verdict != Verdict::Wrong)
    }

    /// Orders a pupil's tasks by their last tries.
    pub(super) fn recency(&self) -> Option<(u32, u64)> {
        self.0.last().map(|(phone, attempt)| (*phone, attempt.at_ms))
    }
}

impl Delivery {
    pub(super) fn check(&self) -> Result<(), ClassRefusal> {
        let is_small = |Report { attempt: Try { id, answer, .. }, .. }: &Report| {
            id.len() <= LONGEST_ID
                && answer.as_ref().is_none_or(|answer| answer.chars().count() <= LONGEST_ANSWER)
        };
        ensure(self.reports.len() <= MOST_AT_ONCE, "send at most 200 tries at once")?;
        ensure(self.reports.iter().all(is_small), "a try's id has at most 64 characters, and its answer 24")
    }

    /// The pupil, their phone's number, and the reports that count. A phone that has lost its name may have been
    /// out of reach, so it can still hand in what was done before that.
    pub(crate) fn sifted(
        &self,
        class: &Class,
        token: &TokenHash,
        now_ms: u64,
    ) -> Result<(PupilId, u32, Vec<&Report>), ClassRefusal> {
        let (pupil, holder) = class.once_held_by(token).ok_or(ClassRefusal::NotPupil)?;
        let counts = |report: &&Report| {
            let age_ms = self.sent_ms.unwrap_or(now_ms).saturating_sub(report.attempt.at_ms);
            holder.answers_for(now_ms.saturating_sub(age_ms))
                && class
                    .tasks()
                    .any(|(assignment, task)| assignment == report.assignment && task.id == report.task)
        };
        Ok((pupil, holder.number, self.reports.iter().filter(counts).collect()))
    }
}
