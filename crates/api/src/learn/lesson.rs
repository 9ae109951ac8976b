use gusheh_learn::{Fault, Judge, Lesson, Step};
use gusheh_rules::{Bitboard, Game, Square};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::{attempt::frames_of, bad_exercise};
use crate::{
    Context, Error,
    play::view::{Frame, GameView},
};

const MOST_STEPS: usize = 200;

/// A step of a lesson, as it is drawn.
#[derive(Serialize, TS)]
pub(crate) struct StepView {
    view: GameView,
    marks: Bitboard,
    arrows: Vec<[Square; 2]>,
    /// What the step plays by itself.
    frames: Vec<Frame>,
}

pub(super) fn views(steps: &[Step]) -> Result<Vec<StepView>, Error> {
    if steps.len() > MOST_STEPS {
        return Err(bad_lesson(None, format!("at most {MOST_STEPS} steps can be drawn at once")));
    }
    let view = |step: &Step| -> Result<StepView, Fault> {
        let game: Game = step.game()?;
        let frames = frames_of(&mut game.clone(), &step.demonstration()?)?;
        Ok(StepView { view: GameView::of(&game), marks: step.marks()?, arrows: step.arrows()?, frames })
    };
    (1..)
        .zip(steps)
        .map(|(number, step)| view(step).map_err(|fault| bad_lesson(Some(number), fault)))
        .collect()
}

pub(super) fn check(lesson: Value, cx: &mut Context) -> Result<(), Error> {
    // Each step is read alone first, so that a misspelt key is reported with its step.
    for (number, step) in (1..).zip(lesson["step"].as_array().into_iter().flatten()) {
        Step::deserialize(step).map_err(|cause| bad_lesson(Some(number), cause))?;
    }
    let lesson = Lesson::deserialize(lesson).map_err(|cause| bad_lesson(None, cause))?;
    let limits = cx.query();
    lesson.check(&mut Judge::new(cx.engine, limits)).map_err(|error| match error.fault {
        Fault::Stopped(_) => bad_exercise(error.fault),
        fault => bad_lesson(error.step, fault),
    })?;
    let Some(slip) = lesson.warnings().into_iter().next() else { return Ok(()) };
    let cause = format!("`{}` cannot be meant as it stands ({})", slip.key, slip.code);
    Err(bad_lesson(slip.step, cause).with("finding", serde_json::json!(slip)))
}

fn bad_lesson(step: Option<usize>, cause: impl ToString) -> Error {
    let cause = cause.to_string();
    Error::new("bad-lesson", &cause).with("step", step.unwrap_or(0)).with("cause", cause)
}
