//! Holding what a lesson claims to the rules and the engine.

use gusheh_rules::{Bitboard, ParseGameError, ParsePositionError, Position, Square};

use super::{Goal, Lesson, Pick, Question, Step, Task, Text, is_same, replay, square, squares_in, words};
use crate::{Judge, Stopped};

const FORMAT: u32 = 1;
const MOST_STEPS: usize = 50;

/// What is wrong with a lesson.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Fault {
    #[error("this is format {0}, but only format {FORMAT} is known")]
    Format(u32),
    #[error("a lesson has from 1 to {MOST_STEPS} steps, but this has {0}")]
    Length(usize),
    #[error("board: {0}")]
    Board(#[from] ParsePositionError),
    #[error("a line does not play: {0}")]
    Line(#[from] ParseGameError),
    #[error("{0:?} is not a square of this board")]
    NotASquare(String),
    #[error("{0:?} is not an arrow such as a1-c3")]
    NotAnArrow(String),
    #[error("{0} is not a legal move")]
    NotLegal(Square),
    #[error("a step takes only one of move, pick, choose, finish and game")]
    TwoTasks,
    #[error("this step asks nothing")]
    NothingAsked,
    #[error("`{0}` is missing or empty")]
    Missing(&'static str),
    #[error("the answer is given as {given:?}, but it is {found:?}")]
    WrongAnswer { given: String, found: String },
    #[error("{0} is called wrong, but it is a right answer")]
    NotWrong(String),
    #[error("nothing says why {0} is wrong")]
    Unexplained(String),
    #[error("the engine cannot see to the end, and does not find {0} clearly worse than the answer")]
    Unclear(Square),
    #[error("`finish` needs a game that is not over and has at most {} empty squares", Judge::QUICK)]
    TooLong,
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// A [`Fault`] and where it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{fault}", step.map(|number| format!("step {number}: ")).unwrap_or_default())]
#[non_exhaustive]
pub struct LessonError {
    /// The step, counted from 1, unless the fault is in the lesson's head.
    pub step: Option<usize>,
    /// What is wrong.
    pub fault: Fault,
}

impl Lesson {
    /// Checks that every line plays, that every answer is the whole truth, and that every wrong
    /// try is wrong and has a reason.
    pub fn check(&self, judge: &mut Judge) -> Result<(), LessonError> {
        let head = match (self.format, self.steps.len()) {
            (FORMAT, 1..=MOST_STEPS) => self.title.check("title"),
            (FORMAT, length) => Err(Fault::Length(length)),
            (format, _) => Err(Fault::Format(format)),
        };
        head.map_err(|fault| LessonError { step: None, fault })?;
        (1..).zip(&self.steps).try_for_each(|(number, step)| {
            step.check(judge).map_err(|fault| LessonError { step: Some(number), fault })
        })
    }
}

impl Text {
    fn check(&self, key: &'static str) -> Result<(), Fault> {
        if self.en.trim().is_empty() || self.fa.trim().is_empty() { Err(Fault::Missing(key)) } else { Ok(()) }
    }
}

impl Step {
    fn check(&self, judge: &mut Judge) -> Result<(), Fault> {
        let position = self.game()?.position();
        self.say.check("say")?;
        let drawn = self.marks()?.into_iter().chain(self.arrows()?.into_iter().flatten()).chain(self.at);
        if let Some(outside) = (drawn.collect::<Bitboard>() & !position.size().squares()).first() {
            return Err(Fault::NotASquare(outside.to_string()));
        }
        match self.task()? {
            Task::Read => return replay(position, &self.demonstration()?).map(drop),
            Task::Move(goals) => self.check_move(goals, &position, judge)?,
            Task::Finish if position.is_over() || position.empties().count() > Judge::QUICK => {
                return Err(Fault::TooLong);
            }
            Task::Finish => self.check_move(&[Goal::Best], &position, judge)?,
            Task::Pick(pick) => self.check_pick(pick, &position)?,
            Task::Choose(question) => self.check_choice(question, &position)?,
        }
        self.done.as_ref().ok_or(Fault::Missing("done"))?.check("done")?;
        let first = words(self.answer.as_deref()).next().ok_or(Fault::Missing("answer"))?;
        replay(position, &self.line_after(first, self.then.as_deref())?)?;
        for wrong in self.wrongs() {
            wrong.say.check("wrong.say")?;
            for tried in wrong.tries.split_whitespace() {
                if words(self.answer.as_deref()).any(|answer| is_same(answer, tried)) {
                    return Err(Fault::NotWrong(tried.to_owned()));
                }
                if self.choose.is_none() {
                    square(tried)?;
                }
                if wrong.then.is_some() {
                    replay(position, &self.line_after(tried, wrong.then.as_deref())?)?;
                }
            }
        }
        Ok(())
    }

    /// The answers are the moves that meet every goal, and `best` must hold by itself: a learner
    /// who finds a move as good as the answer is never told that it is wrong.
    fn check_move(&self, goals: &[Goal], position: &Position, judge: &mut Judge) -> Result<(), Fault> {
        let given: Bitboard = self.answers()?.into_iter().collect();
        let mut found = position.legal_moves();
        for goal in goals {
            found &= match goal {
                Goal::Named => given,
                Goal::Best => {
                    let best = judge.clearly_best(position, given)?;
                    same(given, best)?;
                    best
                }
                _ => goal.solutions(position).unwrap_or_default(),
            };
        }
        same(given, found)
    }

    fn check_pick(&self, pick: Pick, position: &Position) -> Result<(), Fault> {
        let board = position.size().squares();
        let given: Bitboard = self.answers()?.into_iter().collect();
        same(given, pick.solutions(position, self.at)?.unwrap_or(given & board))?;
        match (board & !given).into_iter().find(|&tried| pick.refute(position, self.at, tried).is_none()) {
            Some(tried) => Err(Fault::Unexplained(tried.to_string())),
            None => Ok(()),
        }
    }

    fn check_choice(&self, question: Question, position: &Position) -> Result<(), Fault> {
        let ahead = squares_in(self.then.as_deref().filter(|_| question.looks_ahead()))?;
        let found = question.answer(&replay(*position, &ahead)?.position(), position.turn());
        let given = self.answer.clone().unwrap_or_default();
        if found.as_ref() != Some(&given) {
            return Err(Fault::WrongAnswer { given, found: found.unwrap_or("not decided yet".to_owned()) });
        }
        let options = || words(self.options.as_deref());
        if !options().any(|option| option == given) {
            return Err(Fault::Missing("options"));
        }
        match options().find(|&option| option != given && self.written_for(option).is_none()) {
            Some(option) => Err(Fault::Unexplained(option.to_owned())),
            None => Ok(()),
        }
    }
}

fn same(given: Bitboard, found: Bitboard) -> Result<(), Fault> {
    let list = |set: Bitboard| set.into_iter().map(|square| square.to_string()).collect::<Vec<_>>().join(" ");
    if given == found { Ok(()) } else { Err(Fault::WrongAnswer { given: list(given), found: list(found) }) }
}
