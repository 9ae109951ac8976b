//! Answering a learner's try at a step.

use gusheh_rules::{Bitboard, Position, Square};

use super::{Fault, Goal, Pick, Step, Task, replay, square, squares_in, words};
use crate::{Feedback, Judge, RemarkKind};

impl Step {
    /// Judges a tapped square or a chosen option. `earlier` holds the moves already played in this
    /// step, or the squares already found.
    pub fn attempt(&self, earlier: &[Square], attempt: &str, judge: &mut Judge) -> Result<Feedback, Fault> {
        let position = self.game()?.position();
        let mut feedback = match self.task()? {
            Task::Read => return Err(Fault::NothingAsked),
            Task::Choose(_) if words(self.answer.as_deref()).any(|answer| answer == attempt) => {
                Feedback::right(squares_in(self.then.as_deref())?, true)
            }
            Task::Choose(_) => Feedback::default(),
            Task::Move(goals) => {
                let feedback = self.try_move(goals, &position, square(attempt)?, judge)?;
                feedback.hiding(&position, self.answers()?.into_iter().collect())
            }
            Task::Pick(pick) => self.try_pick(pick, &position, earlier, square(attempt)?)?,
            Task::Finish => {
                let position = replay(position, earlier)?.position();
                let mut feedback = judge.perfect_move(&position, square(attempt)?)?;
                if feedback.remark.is_some() {
                    feedback = feedback.hiding(&position, judge.clearly_best(&position, Bitboard::EMPTY)?);
                }
                // What is written is about the first move.
                if !earlier.is_empty() {
                    return Ok(feedback);
                }
                feedback
            }
        };
        if let Some(wrong) = self.written_for(attempt).filter(|_| !feedback.right) {
            feedback.written = Some(wrong.say.clone()).filter(|say| !say.is_blank());
            if wrong.then.is_some() {
                feedback.line = self.line_after(attempt, wrong.then.as_deref())?;
            }
        }
        Ok(feedback)
    }

    /// The moves in `then`, after the try itself if that is a move.
    pub(super) fn line_after(&self, attempt: &str, then: Option<&str>) -> Result<Vec<Square>, Fault> {
        let first = match self.task()? {
            Task::Move(_) | Task::Finish => Some(square(attempt)?),
            Task::Pick(Pick::Flips) => self.at,
            _ => None,
        };
        Ok(first.into_iter().chain(squares_in(then)?).collect())
    }

    fn try_move(
        &self,
        goals: &[Goal],
        position: &Position,
        tried: Square,
        judge: &mut Judge,
    ) -> Result<Feedback, Fault> {
        if let Err(reason) = position.play(tried) {
            return Ok(Feedback::illegal(reason));
        }
        let answers = self.answers()?;
        let &first = answers.first().ok_or(Fault::Missing("answer"))?;
        if answers.contains(&tried) {
            let then = self.then.as_deref().filter(|_| tried == first);
            return Ok(Feedback::right(self.line_after(&tried.to_string(), then)?, true));
        }
        match goals.iter().find_map(|goal| goal.shortfall(position, tried, first)) {
            Some(remark) if remark.kind == RemarkKind::GivesCorner => {
                Ok(Feedback::wrong([tried].into_iter().chain(remark.squares.first()).collect(), remark))
            }
            Some(remark) => Ok(Feedback::wrong(vec![tried], remark)),
            None => {
                position.play(first).map_err(|_| Fault::NotLegal(first))?;
                let better = judge.line(position, first)?;
                Ok(Feedback::worse(position, better, judge.line(position, tried)?))
            }
        }
    }

    fn try_pick(
        &self,
        pick: Pick,
        position: &Position,
        found: &[Square],
        tried: Square,
    ) -> Result<Feedback, Fault> {
        let answers: Bitboard = self.answers()?.into_iter().collect();
        if !answers.contains(tried) {
            return pick.refute(position, self.at, tried).ok_or(Fault::Unexplained(tried.to_string()));
        }
        let finished = answers.into_iter().all(|answer| answer == tried || found.contains(&answer));
        let line = if finished { self.line_after("", self.then.as_deref())? } else { Vec::new() };
        Ok(Feedback::right(line, finished))
    }
}
