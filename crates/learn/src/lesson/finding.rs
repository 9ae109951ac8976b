//! What the author of a lesson is told about it, in a form that can be worded in any language.

use gusheh_rules::{ParseGameError, ParsePositionError};
use serde::Serialize;
use ts_rs::TS;

use super::{
    Fault,
    check::{FORMAT, Keyed, MOST_STEPS, UNDECIDED},
};
use crate::Judge;

/// The most of an author's text that a message repeats.
const MOST_QUOTED: usize = 60;

/// A fault or a doubt, and its place. The message `lesson-finding-CODE` words it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LessonFinding")]
#[non_exhaustive]
pub struct Finding {
    /// What kind of thing was found.
    pub code: &'static str,
    /// The lesson can be played all the same.
    pub is_warning: bool,
    /// The line of the file, counted from 1.
    pub line: Option<usize>,
    /// The step, counted from 1, unless it is in the lesson's head.
    pub step: Option<usize>,
    /// The key as it is written, such as `say.fa` or `wrong.try`; empty if there is none.
    pub key: String,
    /// What stands there.
    pub given: String,
    /// What should or may stand there.
    pub wanted: String,
    /// A figure that the message needs.
    pub number: usize,
    /// The key with the numbers of its tables, such as `step.2.wrong.1.try`.
    #[serde(skip)]
    path: String,
}

impl Finding {
    pub(super) fn new(code: &'static str) -> Self {
        Self { code, ..Self::default() }
    }

    pub(super) fn warning(code: &'static str) -> Self {
        Self { is_warning: true, ..Self::new(code) }
    }

    pub(super) fn given(self, given: impl ToString) -> Self {
        Self { given: quoted(&given.to_string()), ..self }
    }

    pub(super) fn wanted(self, wanted: impl ToString) -> Self {
        Self { wanted: wanted.to_string(), ..self }
    }

    pub(super) fn number(self, number: usize) -> Self {
        Self { number, ..self }
    }

    /// Says where it is, unless that is known more closely already.
    pub(super) fn at(self, path: &str) -> Self {
        if !self.path.is_empty() {
            return self;
        }
        let in_step = path.strip_prefix("step.").and_then(|rest| {
            let (number, key) = rest.split_once('.').unwrap_or((rest, ""));
            Some((number.parse().ok()?, key))
        });
        let names = in_step.map_or(path, |(_, key)| key).split('.');
        let key = names.filter(|name| name.parse::<usize>().is_err()).collect::<Vec<_>>().join(".");
        Self { step: in_step.map(|(number, _)| number), key: quoted(&key), path: path.to_owned(), ..self }
    }

    pub(super) fn path(&self) -> &str {
        &self.path
    }

    pub(super) fn in_step(number: usize, (key, fault): Keyed) -> Self {
        Self::from(fault).at(&format!("step.{number}.{key}"))
    }
}

fn quoted(text: &str) -> String {
    match text.char_indices().nth(MOST_QUOTED) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

impl From<Fault> for Finding {
    fn from(fault: Fault) -> Self {
        let new = Self::new;
        match fault {
            Fault::Format(format) => new("format").given(format).wanted(FORMAT),
            Fault::Length(0) => new("no-steps"),
            Fault::Length(_) => new("many-steps").number(MOST_STEPS),
            Fault::Board(ParsePositionError::BadCell { cell, found }) => {
                new("board-cell").given(found).number(cell)
            }
            Fault::Board(ParsePositionError::BadLength(marks)) => new("board-length").number(marks),
            Fault::Board(_) => new("board-turn"),
            Fault::Line(ParseGameError::Illegal { played, .. }) => new("line").given(played),
            Fault::Line(other) => new("line").given(other.number()),
            Fault::NotASquare(found) => new("not-a-square").given(found),
            Fault::NotAnArrow(found) => new("not-an-arrow").given(found),
            Fault::NotLegal(square) => new("not-legal").given(square),
            Fault::TwoTasks => new("two-tasks"),
            Fault::NothingAsked => new("no-task"),
            Fault::Missing("answer") => new("no-answer"),
            Fault::Missing("options") => new("options"),
            Fault::Missing("say") => new("no-words"),
            Fault::Missing(_) => new("missing"),
            Fault::WrongAnswer { found, .. } if found.is_empty() => new("no-solution"),
            Fault::WrongAnswer { found, .. } if found == UNDECIDED => new("undecided"),
            Fault::WrongAnswer { given, found } => new("wrong-answer").given(given).wanted(found),
            Fault::NotWrong(tried) => new("not-wrong").given(tried),
            Fault::Unexplained(tried) => new("unexplained").given(tried),
            // An estimate differs a little from one device to the next, and a teacher may know better.
            Fault::Unclear(rival) => Self::warning("unclear").given(rival),
            Fault::TooLong => new("too-long").number(Judge::QUICK as usize),
            Fault::Stopped(_) => Self::warning("unproven"),
        }
    }
}
