//! Assignments, the tries at them, and the grid.

use gusheh_coach::Theme;
use gusheh_rules::{Position, Size};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A lesson's `steps` are the indexes of those that are marked.
#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum NewWork {
    Lesson { lesson: String, title: String, steps: Vec<usize>, themes: Vec<Theme> },
    Own { text: String, title: String, steps: Vec<usize>, themes: Vec<Theme> },
    Puzzles { theme: Option<Theme>, size: Option<Size>, rating: u16, count: usize },
    Opponent { level: String, size: Size },
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum ClassWork {
    Lesson { lesson: String, title: String },
    Own { title: String },
    Puzzles { theme: Option<Theme>, rating: u16 },
    Opponent { level: String, size: Size },
}

#[derive(Serialize, TS)]
pub struct ClassAssignment {
    pub id: u32,
    pub created_ms: u64,
    pub work: ClassWork,
    pub tasks: Vec<ClassTask>,
}

#[derive(Serialize, TS)]
pub struct ClassTask {
    /// A step's index, a puzzle's id, or `game`.
    pub id: String,
    pub themes: Vec<Theme>,
}

#[derive(Serialize, TS)]
pub struct OwnLessonText {
    pub assignment: u32,
    pub text: String,
}

#[derive(Deserialize, TS)]
pub struct ClassTries {
    pub tries: Vec<ClassTry>,
    /// The time of sending, by the same clock as the tries.
    #[ts(optional)]
    pub sent_ms: Option<u64>,
}

#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct ClassTry {
    /// The same id counts once.
    pub id: String,
    pub assignment: u32,
    pub task: String,
    pub at_ms: u64,
    pub outcome: TryOutcome,
    /// The board on which a wrong try was made.
    pub position: Option<Position>,
    /// A wrong try's square or option.
    pub answer: Option<String>,
}

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum TryOutcome {
    Right,
    Wrong,
    Shown,
}

#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum TaskMark {
    First,
    Later,
    /// The answer was shown, or all tries so far were wrong.
    Failed,
}

#[derive(Serialize, TS)]
pub struct TaskResult {
    pub assignment: u32,
    pub task: String,
    pub mark: TaskMark,
    pub misses: usize,
    pub wrong: Vec<WrongAnswer>,
}

#[derive(Serialize, TS)]
pub struct WrongAnswer {
    pub position: Option<Position>,
    pub answer: String,
}

#[derive(Serialize, TS)]
pub struct TaskSummary {
    pub assignment: u32,
    pub task: String,
    pub first: usize,
    pub later: usize,
    pub failed: usize,
    /// The commonest first.
    pub wrong: Vec<SharedWrongAnswer>,
}

#[derive(Serialize, TS)]
pub struct SharedWrongAnswer {
    pub position: Option<Position>,
    pub answer: String,
    pub pupils: Vec<u32>,
}

#[derive(Serialize, TS)]
pub struct MissedIdea {
    pub theme: Theme,
    pub missed: usize,
    pub tried: usize,
}
