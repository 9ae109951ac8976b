use gusheh_coach::Reason;
use gusheh_learn::{Fault, Feedback, Judge, Puzzle, Remark, Step, Text};
use gusheh_rules::{Game, IllegalMove, Position, Square};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{bad_exercise, puzzle};
use crate::{
    Context, Error,
    play::view::{Frame, GameView},
};

/// What is being tried.
#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Exercise {
    Step { step: Box<Step> },
    Puzzle { id: String },
    Mistake { position: Position, played: Square, advised: Square },
}

/// The answer to a try.
#[derive(Serialize, TS)]
#[ts(rename = "TryVerdict")]
pub(crate) struct Verdict {
    right: bool,
    finished: bool,
    /// The try and what follows it, a frame a move.
    frames: Vec<Frame>,
    /// The position to play on from, when a right move was not the last.
    next: Option<GameView>,
    illegal: Option<IllegalMove>,
    written: Option<Text>,
    remark: Option<Remark>,
    reasons: Vec<Reason>,
}

impl Exercise {
    pub(super) fn attempt(
        &self,
        earlier: &[Square],
        attempt: &str,
        cx: &mut Context,
    ) -> Result<Verdict, Error> {
        let limits = cx.query();
        let judge = &mut Judge::new(cx.engine, limits);
        let square = || attempt.parse().map_err(|_| bad_exercise(Fault::NotASquare(attempt.to_owned())));
        let (game, made, feedback) = match self {
            Self::Step { step } => {
                let made = if step.plays_on() { earlier } else { &[] };
                (step.game().map_err(bad_exercise)?, made, step.attempt(earlier, attempt, judge))
            }
            Self::Puzzle { id } => {
                let puzzle = puzzle::find(id)?;
                (Game::from(puzzle.position()), earlier, puzzle.attempt(earlier, square()?, judge))
            }
            Self::Mistake { position, played, advised } => {
                let feedback =
                    judge.retry(&position.settled(), *played, *advised, square()?).map_err(Fault::from);
                (Game::from(*position), &[][..], feedback)
            }
        };
        feedback.and_then(|feedback| Verdict::new(game, made, feedback)).map_err(bad_exercise)
    }
}

impl Verdict {
    pub(super) fn solution(puzzle: &Puzzle) -> Result<Self, Error> {
        Self::new(Game::from(puzzle.position()), &[], puzzle.give_up()).map_err(bad_exercise)
    }

    fn new(mut game: Game, made: &[Square], feedback: Feedback) -> Result<Self, Fault> {
        frames_of(&mut game, made)?;
        let Feedback { right, finished, line, illegal, written, remark, reasons, .. } = feedback;
        let frames = frames_of(&mut game, &line)?;
        let next = (right && !finished && !frames.is_empty()).then(|| GameView::of(&game));
        Ok(Self { right, finished, frames, next, illegal, written, remark, reasons })
    }
}

/// Plays `line` on in `game`.
pub(super) fn frames_of(game: &mut Game, line: &[Square]) -> Result<Vec<Frame>, Fault> {
    let play = |&square| game.play(square).map(|ply| Frame::after(&ply)).map_err(|_| Fault::NotLegal(square));
    line.iter().map(play).collect()
}
