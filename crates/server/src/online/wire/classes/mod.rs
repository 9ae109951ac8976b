mod games;
mod stage;
mod work;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use gusheh_api::classes::{
    ClassChange, ClassDoor, ClassPupil, ClassSummary, ClassView, DoorName, MissedIdea, PupilName, PupilView,
};
use gusheh_online::{
    Online,
    classes::{Attendance, Cell, Class, ClassRefusal, Edit, Grid, Marks, Missed, Pupil},
};
use serde::Serialize;

pub use self::{
    games::{pairing, wall},
    stage::{asked_show, stage},
    work::delivery,
};

/// It follows from what a reply says, so a page wakes only for what it shows, also across a restart.
fn version(reply: &impl Serialize) -> String {
    let json = serde_json::to_vec(reply).expect("a reply is plain data");
    format!("{:016x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(json))
}

pub fn summary(Class { id, name, code, is_open, pupils, created_ms, .. }: Class) -> ClassSummary {
    ClassSummary { id, name, code, is_open, pupils: pupils.len(), created_ms }
}

pub fn door(class: &Class) -> Result<ClassDoor, ClassRefusal> {
    let name = |pupil: &Pupil| DoorName { name: pupil.name().into(), is_taken: pupil.is_taken() };
    let pupils = class.at_the_door()?.iter().map(name).collect();
    Ok(ClassDoor { id: class.id.clone(), name: class.name.clone(), pupils })
}

pub fn edit(change: ClassChange) -> Edit {
    match change {
        ClassChange::Rename { name } => Edit::Rename(name),
        ClassChange::Open { is_open } => Edit::Open(is_open),
        ClassChange::NewCode => Edit::NewCode,
        ClassChange::AddPupils { names } => Edit::AddPupils(names),
        ClassChange::RenamePupil { pupil, name } => Edit::RenamePupil(pupil, name),
        ClassChange::RemovePupil { pupil } => Edit::RemovePupil(pupil),
        ClassChange::Free { pupil } => Edit::Free(pupil),
        ClassChange::FreeAll => Edit::FreeAll,
        ClassChange::Assign { work, key } => Edit::Assign(work::asked(work), key),
        ClassChange::Unassign { assignment } => Edit::Unassign(assignment),
    }
}

pub fn teachers_view(class: &Class, cells: &[Cell], online: &Online) -> ClassView {
    let grid = Grid::new(cells);
    let row = |pupil: &Pupil| {
        let (cells, [wins, draws, losses]) = (grid.row(pupil.id), class.games_of(pupil.id));
        let Marks { first, later, failed } = Marks::of(cells);
        ClassPupil {
            id: pupil.id,
            name: pupil.name().into(),
            is_taken: pupil.is_taken(),
            is_here: online.is_here(class, pupil),
            results: cells.iter().copied().map(work::result).collect(),
            first,
            later,
            failed,
            needs_help: grid.needs_help(pupil.id),
            wins,
            draws,
            losses,
        }
    };
    let idea = |Missed { theme, missed, tried }| MissedIdea { theme, missed, tried };
    let view = ClassView {
        id: class.id.clone(),
        version: String::new(),
        name: class.name.clone(),
        code: class.code.clone(),
        is_open: class.is_open,
        created_ms: class.created_ms,
        pupils: class.pupils.iter().map(row).collect(),
        assignments: work::assignments(class),
        tasks: work::summaries(class, &grid),
        most_missed: grid.most_missed(class).map(idea),
        rounds: class.rounds.len(),
        is_playing: class.is_playing(),
        is_showing: online.shown(class).is_some(),
    };
    ClassView { version: version(&view), ..view }
}

pub fn pupils_view(Attendance { class, pupil }: &Attendance, cells: &[Cell], online: &Online) -> PupilView {
    let view = PupilView {
        version: String::new(),
        id: class.id.clone(),
        name: class.name.clone(),
        pupil: PupilName { id: *pupil, name: class.name_of(Some(*pupil)).into() },
        assignments: work::assignments(class),
        results: cells.iter().map(work::result).collect(),
        game: games::pupils_game(class, *pupil),
        show: stage::pupils_show(class, *pupil, online),
    };
    PupilView { version: version(&view), ..view }
}
