//! Lessons and puzzles: their formats, the proof that what they claim is so, and the answer to
//! each try.
//!
//! A [`Lesson`] is read from a [`LessonFile`] and holds [`Step`]s. The [`Puzzle`]s are built
//! in. Both answer a try with [`Feedback`], and reach the engine through a [`Judge`].

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod feedback;
mod insight;
mod judge;
mod lesson;
mod practice;
mod puzzle;

pub use feedback::{Feedback, Remark, RemarkKind};
#[doc(hidden)]
pub use insight::usual_row;
pub use insight::{Cost, Insights, Phase, Survey, SurveyedGame, Topic, Trend, Weakness};
pub use judge::{Judge, Stopped};
pub use lesson::{Fault, Finding, Lesson, LessonError, LessonFile, Step, Text};
pub use practice::{Rating, Repetition, Tier};
pub use puzzle::{CountingLine, ParsePuzzleError, ProofError, Puzzle};
