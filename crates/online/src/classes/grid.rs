//! What the pupils' tries say: about each pupil, each task and each idea.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use gusheh_coach::Theme;
use gusheh_rules::Position;

use super::{Cell, Class, Mark, PupilId};

/// Whether a pupil needs help is judged by so many of their latest tasks.
const LATEST: usize = 6;
/// A pupil is stuck after so many misses at the task that they are at.
const STUCK: usize = 3;
/// An idea is taken to have had so many more tries that were right, so that one slip does not make it the worst.
const BENEFIT_OF_DOUBT: usize = 4;

/// Cells, found by pupil and by task.
pub struct Grid<'a> {
    by_pupil: BTreeMap<PupilId, Vec<&'a Cell>>,
    by_task: BTreeMap<(u32, &'a str), Vec<&'a Cell>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub first: usize,
    pub later: usize,
    pub failed: usize,
}

/// A wrong answer, and who gave it.
#[derive(Debug, PartialEq)]
pub struct Mistake<'a> {
    pub position: Option<Position>,
    pub answer: &'a str,
    pub pupils: BTreeSet<PupilId>,
}

/// How often an idea's tasks were tried, and not solved at the first try.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Missed {
    pub theme: Theme,
    pub missed: usize,
    pub tried: usize,
}

impl Marks {
    pub fn of(cells: &[&Cell]) -> Self {
        let count = |mark| cells.iter().filter(|cell| cell.tries.mark() == mark).count();
        Self { first: count(Mark::First), later: count(Mark::Later), failed: count(Mark::Failed) }
    }
}

impl<'a> Grid<'a> {
    pub fn new(cells: &'a [Cell]) -> Self {
        let mut grid = Self { by_pupil: BTreeMap::new(), by_task: BTreeMap::new() };
        for cell in cells {
            grid.by_pupil.entry(cell.pupil).or_default().push(cell);
            grid.by_task.entry((cell.assignment, &cell.task)).or_default().push(cell);
        }
        grid
    }

    pub fn row(&self, pupil: PupilId) -> &[&'a Cell] {
        self.by_pupil.get(&pupil).map_or(&[], Vec::as_slice)
    }

    pub fn column(&self, assignment: u32, task: &'a str) -> &[&'a Cell] {
        self.by_task.get(&(assignment, task)).map_or(&[], Vec::as_slice)
    }

    /// Whether the pupil is stuck, or struggled with two or more of their latest tasks and at least half of them.
    pub fn needs_help(&self, pupil: PupilId) -> bool {
        let mut latest: Vec<_> = self.row(pupil).iter().map(|cell| &cell.tries).collect();
        latest.sort_by_key(|tries| Reverse(tries.recency()));
        latest.truncate(LATEST);
        let is_stuck = latest.first().is_some_and(|at| at.ending().is_none() && at.misses().count() >= STUCK);
        let struggles =
            latest.iter().filter(|tries| tries.mark() == Mark::Failed || tries.misses().count() > 1);
        is_stuck || struggles.count() >= latest.len().div_ceil(2).max(2)
    }

    /// The commonest first.
    pub fn mistakes(&self, assignment: u32, task: &'a str) -> Vec<Mistake<'a>> {
        let mut made: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for &cell in self.column(assignment, task) {
            for miss in cell.tries.misses() {
                if let Some(answer) = &miss.answer {
                    made.entry((miss.position, answer.as_str())).or_default().insert(cell.pupil);
                }
            }
        }
        let mut mistakes: Vec<_> = made
            .into_iter()
            .map(|((position, answer), pupils)| Mistake { position, answer, pupils })
            .collect();
        mistakes.sort_by_key(|mistake| Reverse(mistake.pupils.len()));
        mistakes
    }

    /// The idea with the largest share of misses, so not merely the one that was set most often.
    pub fn most_missed(&self, class: &'a Class) -> Option<Missed> {
        let mut ideas = BTreeMap::new();
        for (assignment, task) in class.tasks() {
            let cells = self.column(assignment, &task.id);
            for &theme in task.themes.iter().filter(|&&theme| theme != Theme::General) {
                let idea = ideas.entry(theme).or_insert(Missed { theme, missed: 0, tried: 0 });
                idea.tried += cells.len();
                idea.missed += cells.len() - Marks::of(cells).first;
            }
        }
        let share = |idea: &Missed| idea.missed as f64 / (idea.tried + BENEFIT_OF_DOUBT) as f64;
        ideas.into_values().filter(|idea| idea.missed > 0).max_by(|a, b| share(a).total_cmp(&share(b)))
    }
}
