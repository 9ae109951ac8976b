//! Lessons, puzzles and the practice of mistakes. The page reads the lesson files and keeps the
//! player's progress, so both come with the request.

mod attempt;
mod lesson;
mod making;
mod puzzle;

use gusheh_learn::{Fault, Rating, Repetition, Step};
use gusheh_rules::Square;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{Context, Error};
pub(crate) use attempt::Exercise;
use attempt::Verdict;
use lesson::StepView;
use making::{LessonBytes, ReadLesson};
use puzzle::{CountingView, DailyPuzzle, PuzzleChoice, PuzzleView, RunPuzzle, ThemeCount};

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum LearnRequest {
    /// What to draw for each step of a lesson.
    Steps {
        steps: Vec<Step>,
    },
    /// Holds a teacher's lesson to the rules and the engine.
    CheckLesson {
        #[ts(as = "gusheh_learn::Lesson")]
        lesson: Value,
    },
    /// Reads a lesson, and holds it to the rules. With `prove`, that step is held to the engine too:
    /// a whole lesson may take longer than one call has.
    ReadLesson {
        from: LessonBytes,
        #[ts(optional)]
        prove: Option<usize>,
    },
    /// A lesson's text, made short for a link.
    PackLesson {
        source: String,
    },
    /// The step with the answer to its task, and the wrong tries that tempt most.
    FillStep {
        step: Box<Step>,
    },
    /// Judges a square or an option. `earlier` has the moves made, or the squares found, so far.
    Attempt {
        exercise: Exercise,
        earlier: Vec<Square>,
        attempt: String,
    },
    Puzzle {
        choice: PuzzleChoice,
    },
    /// A day's puzzles. Days are counted from 1 January 1970.
    Dailies {
        day: u32,
        rating: Option<Rating>,
    },
    /// A puzzle of the run that `seed` names, counted from 0.
    Run {
        seed: u32,
        index: u32,
    },
    /// A line of so many moves to count.
    Counting {
        length: u32,
        seed: u32,
    },
    /// A puzzle's solution; an ending's is played to the end.
    Solution {
        id: String,
    },
    Themes,
    /// The rating after a first go at a puzzle. A null rating is a new player's.
    Rate {
        rating: Option<Rating>,
        id: String,
        solved: bool,
    },
    /// When a mistake comes back after a first try today.
    Schedule {
        repetition: Option<Repetition>,
        right: bool,
        today: u32,
    },
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum LearnResponse {
    Steps {
        steps: Vec<StepView>,
    },
    CheckLesson,
    ReadLesson(ReadLesson),
    PackLesson {
        packed: String,
    },
    FillStep {
        #[ts(as = "Step")]
        step: Value,
    },
    Attempt(Box<Verdict>),
    Puzzle(Box<PuzzleView>),
    Dailies {
        dailies: Vec<DailyPuzzle>,
    },
    Run(Box<RunPuzzle>),
    Counting(CountingView),
    Solution(Box<Verdict>),
    Themes {
        themes: Vec<ThemeCount>,
    },
    Rate {
        before: Rating,
        after: Rating,
    },
    Schedule {
        repetition: Repetition,
    },
}

pub(crate) fn call(request: LearnRequest, cx: &mut Context) -> Result<LearnResponse, Error> {
    Ok(match request {
        LearnRequest::Steps { steps } => LearnResponse::Steps { steps: lesson::views(&steps)? },
        LearnRequest::CheckLesson { lesson } => {
            lesson::check(lesson, cx)?;
            LearnResponse::CheckLesson
        }
        LearnRequest::ReadLesson { from, prove } => LearnResponse::ReadLesson(making::read(from, prove, cx)?),
        LearnRequest::PackLesson { source } => LearnResponse::PackLesson { packed: making::pack(&source) },
        LearnRequest::FillStep { step } => LearnResponse::FillStep { step: making::fill(&step, cx)? },
        LearnRequest::Attempt { exercise, earlier, attempt } => {
            LearnResponse::Attempt(Box::new(exercise.attempt(&earlier, &attempt, cx)?))
        }
        LearnRequest::Puzzle { choice } => LearnResponse::Puzzle(Box::new(choice.view(cx.seed)?)),
        LearnRequest::Dailies { day, rating } => {
            LearnResponse::Dailies { dailies: puzzle::dailies(day, rating.unwrap_or_default()) }
        }
        LearnRequest::Run { seed, index } => LearnResponse::Run(Box::new(puzzle::in_run(seed, index))),
        LearnRequest::Counting { length, seed } => LearnResponse::Counting(puzzle::counting(length, seed)?),
        LearnRequest::Solution { id } => {
            LearnResponse::Solution(Box::new(Verdict::solution(puzzle::find(&id)?)?))
        }
        LearnRequest::Themes => LearnResponse::Themes { themes: puzzle::themes() },
        LearnRequest::Rate { rating, id, solved } => {
            let before = rating.unwrap_or_default();
            LearnResponse::Rate { before, after: before.after(puzzle::find(&id)?.difficulty(), solved) }
        }
        LearnRequest::Schedule { repetition, right, today } => {
            LearnResponse::Schedule { repetition: repetition.unwrap_or_default().after(right, today) }
        }
    })
}

fn bad_exercise(fault: Fault) -> Error {
    match fault {
        Fault::Stopped(cause) => Error::new("out-of-time", cause),
        fault => Error::new("bad-exercise", &fault).with("cause", fault.to_string()),
    }
}
