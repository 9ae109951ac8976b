use crate::{Error, Refusal};

/// Why a class says no. No message holds a pupil's name, so none can reach a log.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClassRefusal {
    #[error("there is no such class")]
    NoClass,
    #[error("the class has no such pupil")]
    NoPupil,
    #[error("the class has no such assignment")]
    NoAssignment,
    #[error("only the class's teacher may do this")]
    NotTeacher,
    #[error("this token is no pupil's; the name may have been freed")]
    NotPupil,
    #[error("this is not the class's code")]
    WrongCode,
    #[error("the class is closed to newcomers")]
    Closed,
    #[error("this name is taken until the teacher frees it")]
    NameTaken,
    #[error("the name on line {line} {fault}")]
    BadPupil { line: usize, name: String, fault: NameFault },
    #[error("there is room for {limit} {what}")]
    Limit { what: &'static str, limit: usize },
    #[error("there is no puzzle of this kind")]
    NoPuzzles,
    #[error("everyone has a game in this round, and some are still being played")]
    RoundOpen,
    #[error("nobody who has joined is present")]
    NobodyToPair,
    #[error("a class's game has no claims or rematches, and only the teacher can stop it")]
    ClassGame,
    #[error("this question is not open")]
    NoQuestion,
    #[error("this is not among the question's answers")]
    BadVote,
    #[error("delete this player's classes first")]
    HasClasses,
    #[error("{0}")]
    Malformed(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameFault {
    #[error("is too long")]
    Long,
    #[error("has no visible character")]
    Empty,
    /// With the name that it repeats.
    #[error("is, or looks like, another pupil's")]
    Twice(String),
}

impl From<ClassRefusal> for Error {
    fn from(refusal: ClassRefusal) -> Self {
        Refusal::from(refusal).into()
    }
}

pub(super) fn ensure(holds: bool, rule: &'static str) -> Result<(), ClassRefusal> {
    if holds { Ok(()) } else { Err(ClassRefusal::Malformed(rule)) }
}

pub(crate) fn ensure_room(wanted: usize, limit: usize, what: &'static str) -> Result<(), ClassRefusal> {
    if wanted <= limit { Ok(()) } else { Err(ClassRefusal::Limit { what, limit }) }
}
