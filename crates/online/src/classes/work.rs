//! Assignments, and the tasks that are the grid's columns.

use std::collections::{BTreeSet, HashSet};

use gusheh_coach::Theme;
use gusheh_engine::{Level, Strength};
use gusheh_learn::Puzzle;
use gusheh_rules::Size;
use serde::{Deserialize, Serialize};

use super::{
    Class, ClassRefusal, Consequences,
    refusal::{ensure, ensure_room},
};
use crate::referee::Moment;

const MOST_ASSIGNMENTS: usize = 100;
const MOST_PUZZLES: usize = 20;
const MOST_STEPS: usize = 50;
const LESSON_BYTES: usize = 200 << 10;
const LONGEST_LABEL: usize = 200;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Assignment {
    pub id: u32,
    key: Option<String>,
    pub created_ms: u64,
    pub work: Work,
    pub tasks: Vec<Task>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Work {
    Lesson { lesson: String, title: String },
    Own { title: String },
    Puzzles { theme: Option<Theme>, rating: u16 },
    Opponent { level: String, size: Size },
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Task {
    /// A step's index, a puzzle's id, or `game`.
    pub id: String,
    pub themes: Vec<Theme>,
}

/// What a teacher sets.
#[derive(Clone, Debug)]
pub enum NewWork {
    /// A built-in lesson's id.
    Lesson(String, Outline),
    /// A lesson's TOML.
    Own(String, Outline),
    Puzzles {
        theme: Option<Theme>,
        size: Option<Size>,
        rating: u16,
        count: usize,
    },
    Opponent {
        level: String,
        size: Size,
    },
}

/// What the grid needs of a lesson. The page reads lessons, and so tells this.
#[derive(Clone, Debug)]
pub struct Outline {
    pub title: String,
    /// The steps that are marked.
    pub steps: BTreeSet<usize>,
    pub themes: BTreeSet<Theme>,
}

impl Outline {
    fn tasks(&self) -> Result<Vec<Task>, ClassRefusal> {
        ensure(is_label(&self.title), "a title has at most 200 characters")?;
        ensure(self.steps.iter().all(|&step| step < MOST_STEPS), "a lesson has at most 50 steps")?;
        let task =
            |step: &usize| Task { id: step.to_string(), themes: self.themes.iter().copied().collect() };
        Ok(self.steps.iter().map(task).collect())
    }
}

impl Class {
    pub(super) fn assign(
        &mut self,
        asked: NewWork,
        key: Option<String>,
        at: Moment,
    ) -> Result<Consequences, ClassRefusal> {
        if key.is_some() && self.assignments.iter().any(|assignment| assignment.key == key) {
            return Ok(Consequences::default());
        }
        ensure(key.as_deref().is_none_or(is_label), "a key has at most 200 characters")?;
        ensure_room(self.assignments.len() + 1, MOST_ASSIGNMENTS, "assignments")?;
        let (id, mut consequences) = (self.next_id(), Consequences::default());
        let (tasks, work) = match asked {
            NewWork::Lesson(lesson, outline) => {
                ensure(is_label(&lesson), "a lesson's id has at most 200 characters")?;
                (outline.tasks()?, Work::Lesson { lesson, title: outline.title })
            }
            NewWork::Own(text, outline) => {
                ensure(text.len() <= LESSON_BYTES, "a lesson has at most 200 KB")?;
                consequences.lesson = Some((id, text));
                (outline.tasks()?, Work::Own { title: outline.title })
            }
            NewWork::Puzzles { theme, size, rating, count } => (
                self.draw(|puzzle| puzzle.is_of(theme, size), rating, count, at)?,
                Work::Puzzles { theme, rating },
            ),
            NewWork::Opponent { level, size } => {
                ensure(is_opponent(&level), "the level must be from 1 to 10, or a character's name")?;
                (vec![Task { id: "game".into(), themes: Vec::new() }], Work::Opponent { level, size })
            }
        };
        self.assignments.push(Assignment { id, key, created_ms: at.now.wall_ms, work, tasks });
        Ok(consequences)
    }

    /// Every task, with its assignment's id.
    pub fn tasks(&self) -> impl Iterator<Item = (u32, &Task)> {
        self.assignments
            .iter()
            .flat_map(|assignment| assignment.tasks.iter().map(|task| (assignment.id, task)))
    }

    /// The puzzles nearest to a rating, the easiest first. One that is already set comes only if no other is left.
    fn draw(
        &self,
        suits: impl Fn(&&Puzzle) -> bool,
        rating: u16,
        count: usize,
        at: Moment,
    ) -> Result<Vec<Task>, ClassRefusal> {
        ensure((1..=MOST_PUZZLES).contains(&count), "an assignment has 1 to 20 puzzles")?;
        let set: HashSet<&str> = self.tasks().map(|(_, task)| task.id.as_str()).collect();
        let mut puzzles: Vec<&Puzzle> = at.shuffled(Puzzle::all().iter().filter(suits).collect());
        puzzles.sort_by_key(|puzzle| (set.contains(puzzle.id()), puzzle.difficulty().abs_diff(rating)));
        puzzles.truncate(count);
        puzzles.sort_by_key(|puzzle| puzzle.difficulty());
        if puzzles.is_empty() {
            return Err(ClassRefusal::NoPuzzles);
        }
        Ok(puzzles
            .iter()
            .map(|puzzle| Task { id: puzzle.id().into(), themes: vec![puzzle.theme()] })
            .collect())
    }
}

fn is_label(text: &str) -> bool {
    text.chars().count() <= LONGEST_LABEL
}

fn is_opponent(level: &str) -> bool {
    Level::ALL.iter().any(|known| known.number().to_string() == level)
        || Strength::CHARACTERS.iter().any(|(name, _)| *name == level)
}
