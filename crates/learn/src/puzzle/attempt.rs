//! Playing a puzzle: the first move is judged by its stored lines, later ones by the solver.

use gusheh_coach::Candidate;
use gusheh_rules::{Position, Square};

use super::Puzzle;
use crate::{
    Fault, Feedback, Judge, Stopped,
    judge::{squares_of, through_reply},
    lesson::replay,
};

/// A puzzle with no more empty squares than this is played to the end of the game.
const SHORT: u32 = 8;
/// A longer one asks for at most this many moves.
const MOST_MOVES: usize = 3;

impl Puzzle {
    /// Judges a move, after the `earlier` ones of both sides. A right move gets the opponent's answer.
    pub fn attempt(&self, earlier: &[Square], tried: Square, judge: &mut Judge) -> Result<Feedback, Fault> {
        let game = replay(self.position, earlier)?;
        let position = game.position();
        let mut feedback = match self.solution(tried) {
            _ if !earlier.is_empty() => judge.perfect_move(&position, tried)?,
            Some(_) if !self.is_proven() => Feedback::right(self.shown(), true),
            Some(solution) => {
                let (line, over) = through_reply(&position, solution);
                Feedback::right(line, over)
            }
            None => match position.play(tried) {
                Ok(_) => {
                    Feedback::worse(&position, self.solutions[0].clone(), self.wrong_line(tried, judge)?)
                }
                Err(reason) => Feedback::illegal(reason),
            },
        };
        if feedback.right {
            let made = 1 + game.plies().iter().filter(|ply| ply.color() == position.turn()).count();
            let next = replay(position, &feedback.line)?.position();
            feedback.finished = feedback.finished || !self.asks_more(&next, made, judge)?;
        }
        if feedback.finished {
            feedback.reasons = self.explanation(earlier.first().copied().unwrap_or(tried));
        }
        Ok(feedback)
    }

    /// The solution, for a player who gives up. An ending's is perfect play to the end of the game.
    pub fn give_up(&self) -> Feedback {
        let line = self.shown();
        Feedback { reasons: self.explanation(line[0]), ..Feedback::right(line, true) }
    }

    /// The solution's line if it ends the game. Otherwise only its move, since the rest is a guess.
    fn shown(&self) -> Vec<Square> {
        let mut line = squares_of(&self.solutions[0]);
        if !replay(self.position, &line).is_ok_and(|game| game.position().is_over()) {
            line.truncate(1);
        }
        line
    }

    fn wrong_line(&self, tried: Square, judge: &mut Judge) -> Result<Candidate, Stopped> {
        if tried == self.tempting() { Ok(self.tempting.clone()) } else { judge.line(&self.position, tried) }
    }

    /// A puzzle goes on only while every move short of the best throws the result away, so that
    /// nobody fails with a move that also wins.
    fn asks_more(&self, next: &Position, made: usize, judge: &mut Judge) -> Result<bool, Stopped> {
        let is_short = self.position.empties().count() <= SHORT;
        if !is_short && (made >= MOST_MOVES || next.empties().count() > Judge::QUICK - 2) {
            return Ok(false);
        }
        let lines = judge.all_lines(next, Judge::QUICK)?;
        let best = lines[0].score as i32;
        let runner_up = lines.iter().map(|line| line.score as i32).find(|&score| score < best);
        Ok(runner_up.map_or(is_short, |score| score.signum() < best.signum()))
    }
}
