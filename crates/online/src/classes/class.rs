//! A class and what its teacher changes in it, with no I/O.

use gusheh_tournament::Event;
use serde::{Deserialize, Serialize};

use super::{Assignment, NewWork, Pupil, PupilId, Round, Stage};
use crate::{Record, Refusal, name::Name, referee::Moment, secret};

const LONGEST_NAME: usize = 60;

/// All of a class but its pupils' tries, its games and its lessons' texts. Its JSON is stored, so a new field
/// needs a default.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Class {
    pub id: String,
    pub(crate) version: u32,
    /// A player's id.
    pub(crate) teacher: String,
    pub name: String,
    pub code: String,
    pub is_open: bool,
    pub created_ms: u64,
    pub pupils: Vec<Pupil>,
    pub assignments: Vec<Assignment>,
    /// The last id that a pupil or an assignment was given. None is given twice.
    pub(super) last_id: u32,
    pub rounds: Vec<Round>,
    /// Its entrants are named by their pupils' ids.
    pub(super) swiss: Option<Event>,
    pub stage: Stage,
}

/// What a teacher changes.
#[derive(Clone, Debug)]
pub enum Edit {
    Rename(String),
    Open(bool),
    NewCode,
    AddPupils(Vec<String>),
    RenamePupil(PupilId, String),
    RemovePupil(PupilId),
    Free(PupilId),
    /// For when no phone has its token any more, as after a change of the server's address.
    FreeAll,
    /// With the same key it assigns once.
    Assign(NewWork, Option<String>),
    Unassign(u32),
}

/// What is stored with a change to a class, in the same transaction.
#[derive(Default)]
pub(crate) struct Consequences {
    pub games: Vec<Record>,
    /// An assignment's id and text.
    pub lesson: Option<(u32, String)>,
}

impl Class {
    pub(super) fn new(
        id: String,
        teacher: String,
        name: &str,
        pupils: &[String],
        at: Moment,
    ) -> Result<Self, Refusal> {
        let mut class = Self {
            id,
            version: 1,
            teacher,
            name: class_name(name)?,
            code: secret::class_code((at.random)()),
            is_open: true,
            created_ms: at.now.wall_ms,
            pupils: Vec::new(),
            assignments: Vec::new(),
            last_id: 0,
            rounds: Vec::new(),
            swiss: None,
            stage: Stage::default(),
        };
        class.enrol(pupils)?;
        Ok(class)
    }

    pub(super) fn edit(&mut self, edit: Edit, at: Moment) -> Result<Consequences, Refusal> {
        let now_ms = at.now.wall_ms;
        match edit {
            Edit::Rename(name) => self.name = class_name(&name)?,
            Edit::Open(is_open) => self.is_open = is_open,
            Edit::NewCode => self.code = secret::class_code((at.random)()),
            Edit::AddPupils(names) => self.enrol(&names)?,
            Edit::RenamePupil(id, name) => self.rename_pupil(id, &name)?,
            Edit::RemovePupil(id) => self.remove_pupil(id),
            Edit::Free(id) => self.pupil_mut(id)?.free(now_ms),
            Edit::FreeAll => {
                self.pupils.iter_mut().for_each(|pupil| pupil.strand(now_ms));
                self.is_open = true;
            }
            Edit::Assign(work, key) => return Ok(self.assign(work, key, at)?),
            Edit::Unassign(id) => self.assignments.retain(|assignment| assignment.id != id),
        }
        Ok(Consequences::default())
    }

    pub(super) fn next_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }
}

fn class_name(typed: &str) -> Result<String, Refusal> {
    Ok(Name::within(typed, LONGEST_NAME)?.visible()?.as_str().to_owned())
}
