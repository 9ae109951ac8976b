//! A class's names, and the phones that hold them.

use serde::{Deserialize, Serialize};

use super::{
    Class, ClassRefusal, NameFault,
    refusal::{ensure, ensure_room},
};
use crate::{Refusal, name::Name, secret::TokenHash};

const MOST_PUPILS: usize = 100;
const FORMER_HOLDERS: usize = 3;

pub type PupilId = u32;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Pupil {
    pub id: PupilId,
    name: Name,
    /// The phones that last held the name, the latest last. Only that one may still hold it.
    holders: Vec<Holder>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct Holder {
    token_hash: TokenHash,
    /// Its place among all who have held the name.
    pub number: u32,
    freed_ms: Option<u64>,
    /// It was freed with all the others, so its pupil may be working on at the server's old address.
    #[serde(default)]
    is_stranded: bool,
}

impl Holder {
    /// Whether work that was done at this time is the pupil's.
    pub(super) fn answers_for(&self, at_ms: u64) -> bool {
        self.is_stranded || self.freed_ms.is_none_or(|freed_ms| at_ms < freed_ms)
    }
}

impl Pupil {
    pub fn name(&self) -> &str {
        self.name.as_str()
    }

    pub fn is_taken(&self) -> bool {
        self.holder().is_some()
    }

    fn holder(&self) -> Option<&Holder> {
        self.holders.last().filter(|holder| holder.freed_ms.is_none())
    }

    fn is_held_by(&self, token: &TokenHash) -> bool {
        self.holder().is_some_and(|holder| holder.token_hash == *token)
    }

    pub(super) fn free(&mut self, now_ms: u64) {
        if let Some(holder) =
            self.holders.last_mut().filter(|last| last.freed_ms.is_none() || last.is_stranded)
        {
            (holder.freed_ms, holder.is_stranded) = (Some(now_ms), false);
        }
    }

    /// Frees the name, but lets its phone's work count until the name is taken again.
    pub(super) fn strand(&mut self, now_ms: u64) {
        if let Some(holder) = self.holders.last_mut().filter(|last| last.freed_ms.is_none()) {
            (holder.freed_ms, holder.is_stranded) = (Some(now_ms), true);
        }
    }
}

impl Class {
    pub fn pupil(&self, id: PupilId) -> Option<&Pupil> {
        self.pupils.iter().find(|pupil| pupil.id == id)
    }

    /// Empty for the computer, and for a pupil who was removed.
    pub fn name_of(&self, id: Option<PupilId>) -> &str {
        id.and_then(|id| self.pupil(id)).map_or("", Pupil::name)
    }

    pub(super) fn pupil_mut(&mut self, id: PupilId) -> Result<&mut Pupil, ClassRefusal> {
        self.pupils.iter_mut().find(|pupil| pupil.id == id).ok_or(ClassRefusal::NoPupil)
    }

    /// The pupil whose name this token holds now.
    pub(crate) fn held_by(&self, token: &TokenHash) -> Result<&Pupil, ClassRefusal> {
        self.pupils.iter().find(|pupil| pupil.is_held_by(token)).ok_or(ClassRefusal::NotPupil)
    }

    /// The pupil whose name this token holds, or held lately.
    pub(super) fn once_held_by(&self, token: &TokenHash) -> Option<(PupilId, &Holder)> {
        let holders =
            self.pupils.iter().flat_map(|pupil| pupil.holders.iter().map(|holder| (pupil.id, holder)));
        holders.rev().find(|(_, holder)| holder.token_hash == *token)
    }

    /// Adds a pupil for each line that is not blank.
    pub(super) fn enrol(&mut self, lines: &[String]) -> Result<(), ClassRefusal> {
        let lines = (1..).zip(lines).filter(|(_, typed)| !typed.trim().is_empty());
        ensure_room(self.pupils.len() + lines.clone().count(), MOST_PUPILS, "pupils")?;
        let mut looks = self.looks(None);
        for (line, typed) in lines {
            let name = distinct(typed, line, &looks)?;
            looks.push((name.look(), name.clone()));
            let id = self.next_id();
            self.pupils.push(Pupil { id, name, holders: Vec::new() });
        }
        Ok(())
    }

    pub(super) fn rename_pupil(&mut self, id: PupilId, typed: &str) -> Result<(), ClassRefusal> {
        self.pupil_mut(id)?.name = distinct(typed, 1, &self.looks(Some(id)))?;
        Ok(())
    }

    pub(super) fn remove_pupil(&mut self, id: PupilId) {
        self.pupils.retain(|pupil| pupil.id != id);
        self.stage.votes.remove(&id);
    }

    /// Those among whom a newcomer with the code may choose.
    pub fn at_the_door(&self) -> Result<&[Pupil], ClassRefusal> {
        if self.is_open { Ok(&self.pupils) } else { Err(ClassRefusal::Closed) }
    }

    /// Gives a name to a token. With the same token it can be repeated.
    pub(super) fn admit(&mut self, typed: &str, token: &TokenHash, now_ms: u64) -> Result<(), ClassRefusal> {
        let look = typed.parse::<Name>().ok().map(|name| name.look());
        let named = self.pupils.iter().find(|pupil| Some(pupil.name.look()) == look);
        if named.is_some_and(|pupil| pupil.is_held_by(token)) {
            return Ok(());
        }
        self.at_the_door()?;
        let id = named.ok_or(ClassRefusal::NoPupil)?.id;
        let is_anothers = self.once_held_by(token).is_some_and(|(other, _)| other != id);
        let pupil = self.pupil_mut(id)?;
        if pupil.is_taken() {
            return Err(ClassRefusal::NameTaken);
        }
        ensure(!is_anothers, "each pupil needs a token of their own")?;
        pupil.free(now_ms);
        let number = pupil.holders.last().map_or(1, |last| last.number + 1);
        pupil.holders.drain(..pupil.holders.len().saturating_sub(FORMER_HOLDERS));
        pupil.holders.push(Holder { token_hash: token.clone(), number, freed_ms: None, is_stranded: false });
        Ok(())
    }

    fn looks(&self, except: Option<PupilId>) -> Vec<(String, Name)> {
        let others = self.pupils.iter().filter(|pupil| Some(pupil.id) != except);
        others.map(|pupil| (pupil.name.look(), pupil.name.clone())).collect()
    }
}

fn distinct(typed: &str, line: usize, others: &[(String, Name)]) -> Result<Name, ClassRefusal> {
    let bad = |fault| ClassRefusal::BadPupil { line, name: typed.trim().to_owned(), fault };
    let name = Name::of_player(typed).map_err(|refusal| {
        bad(if refusal == Refusal::EmptyName { NameFault::Empty } else { NameFault::Long })
    })?;
    let look = name.look();
    match others.iter().find(|(other, _)| *other == look) {
        Some((_, twin)) => Err(bad(NameFault::Twice(twin.as_str().to_owned()))),
        None => Ok(name),
    }
}
