//! What the server sends and receives about classes; `docs/api.md` describes it. A `version` changes whenever
//! the rest of its reply does.

#![allow(missing_docs)]

mod games;
mod stage;
mod work;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::{games::*, stage::*, work::*};
pub use crate::game_spec::GameSpec;

#[derive(Deserialize, TS)]
pub struct NewClass {
    pub name: String,
    /// Blank lines are skipped.
    pub pupils: Vec<String>,
    /// The same key gives the same class.
    #[ts(optional)]
    pub key: Option<String>,
}

#[derive(Serialize, TS)]
pub struct ClassSummary {
    pub id: String,
    pub name: String,
    pub code: String,
    pub is_open: bool,
    pub pupils: usize,
    pub created_ms: u64,
}

/// What the code of an open class shows.
#[derive(Serialize, TS)]
pub struct ClassDoor {
    pub id: String,
    pub name: String,
    pub pupils: Vec<DoorName>,
}

#[derive(Serialize, TS)]
pub struct DoorName {
    pub name: String,
    pub is_taken: bool,
}

#[derive(Deserialize, TS)]
#[serde(tag = "change", rename_all = "kebab-case")]
pub enum ClassChange {
    Rename {
        name: String,
    },
    Open {
        is_open: bool,
    },
    NewCode,
    AddPupils {
        names: Vec<String>,
    },
    RenamePupil {
        pupil: u32,
        name: String,
    },
    RemovePupil {
        pupil: u32,
    },
    Free {
        pupil: u32,
    },
    /// Frees every name, and opens the class.
    FreeAll,
    /// With the same key it assigns once.
    Assign {
        work: NewWork,
        #[ts(optional)]
        key: Option<String>,
    },
    Unassign {
        assignment: u32,
    },
}

/// A class as its teacher sees it.
#[derive(Serialize, TS)]
pub struct ClassView {
    pub id: String,
    pub version: String,
    pub name: String,
    pub code: String,
    pub is_open: bool,
    pub created_ms: u64,
    pub pupils: Vec<ClassPupil>,
    pub assignments: Vec<ClassAssignment>,
    /// One for each task of the assignments, in their order.
    pub tasks: Vec<TaskSummary>,
    pub most_missed: Option<MissedIdea>,
    pub rounds: usize,
    pub is_playing: bool,
    pub is_showing: bool,
}

#[derive(Serialize, TS)]
pub struct ClassPupil {
    pub id: u32,
    pub name: String,
    pub is_taken: bool,
    /// Their phone has asked within the last minute.
    pub is_here: bool,
    pub results: Vec<TaskResult>,
    pub first: usize,
    pub later: usize,
    pub failed: usize,
    pub needs_help: bool,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

/// A class as one pupil sees it.
#[derive(Serialize, TS)]
pub struct PupilView {
    pub version: String,
    pub id: String,
    pub name: String,
    pub pupil: PupilName,
    pub assignments: Vec<ClassAssignment>,
    pub results: Vec<TaskResult>,
    /// Theirs in the latest round.
    pub game: Option<PupilGame>,
    pub show: Option<PupilShow>,
}

#[derive(Serialize, TS)]
pub struct PupilName {
    pub id: u32,
    pub name: String,
}

#[derive(Serialize, TS)]
pub struct ClassExport {
    pub class: ClassView,
    pub rounds: Vec<ClassWall>,
    pub lessons: Vec<OwnLessonText>,
}

/// Names the types that no request or response holds.
pub(crate) type Declared = (
    NewClass,
    ClassSummary,
    ClassDoor,
    ClassChange,
    ClassExport,
    ClassPairing,
    ClassStage,
    ClassTries,
    PupilView,
);
