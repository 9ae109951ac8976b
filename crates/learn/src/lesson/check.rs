//! Holding what a lesson claims to the rules and the engine.

use gusheh_rules::{Bitboard, ParseGameError, ParsePositionError, Position, Square};

use super::{Goal, Lesson, Pick, Question, Step, Task, is_same, replay, spaced, square, squares_in, words};
use crate::{Judge, Stopped};

pub(super) const FORMAT: u32 = 1;
pub(super) const MOST_STEPS: usize = 50;
/// The true answer to a question about the end of a game that goes on.
pub(super) const UNDECIDED: &str = "not decided yet";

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

/// A fault, and the key that it lies in, such as `wrong.2.try`.
pub(super) type Keyed = (String, Fault);

trait At<T> {
    fn at(self, key: &str) -> Result<T, Keyed>;
}

impl<T> At<T> for Result<T, Fault> {
    fn at(self, key: &str) -> Result<T, Keyed> {
        self.map_err(|fault| (key.to_owned(), fault))
    }
}

fn missing<T>(key: &'static str) -> Result<T, Keyed> {
    Err(Fault::Missing(key)).at(key)
}

impl Lesson {
    /// Checks that every line plays, that every answer is the whole truth, and that every wrong
    /// try is wrong and has a reason. It stops at the first fault; a [`LessonFile`](super::LessonFile)
    /// tells of each step's, with its key and line.
    pub fn check(&self, judge: &mut Judge) -> Result<(), LessonError> {
        self.check_head().map_err(|(_, fault)| LessonError { step: None, fault })?;
        (1..).zip(&self.steps).try_for_each(|(number, step)| {
            step.check(Some(judge)).map_err(|(_, fault)| LessonError { step: Some(number), fault })
        })
    }

    pub(super) fn check_head(&self) -> Result<(), Keyed> {
        match (self.format, self.steps.len()) {
            (FORMAT, 1..=MOST_STEPS) => Ok(()),
            (FORMAT, length) => Err(Fault::Length(length)).at("step"),
            (format, _) => Err(Fault::Format(format)).at("format"),
        }
    }
}

impl Step {
    /// Without a `judge`, a legal move that is called the best is believed.
    pub(super) fn check(&self, judge: Option<&mut Judge>) -> Result<(), Keyed> {
        self.initial().at("board")?;
        let position = self.game().at("moves")?.position();
        let on_board = |squares: Bitboard| match (squares & !position.size().squares()).first() {
            Some(outside) => Err(Fault::NotASquare(outside.to_string())),
            None => Ok(()),
        };
        self.marks().and_then(on_board).at("marks")?;
        self.arrows().and_then(|arrows| on_board(arrows.into_iter().flatten().collect())).at("arrows")?;
        on_board(self.at.into_iter().collect()).at("at")?;
        let task = self.task().at(self.task_key())?;
        if self.say.is_blank() && task.needs_words() {
            return missing("say");
        }
        let first = words(self.answer.as_deref()).next();
        let first = match (task, first) {
            (Task::Read, _) => {
                return self.demonstration().and_then(|line| replay(position, &line)).map(drop).at("then");
            }
            (Task::Finish, _) if position.is_over() || position.empties().count() > Judge::QUICK => {
                return Err(Fault::TooLong).at("finish");
            }
            (_, None) => return missing("answer"),
            (_, Some(first)) => first,
        };
        match task {
            Task::Move(goals) => self.check_move(goals, &position, judge).at("answer")?,
            Task::Pick(Pick::Flips) if self.at.is_none() => return missing("at"),
            Task::Pick(pick) => self.check_pick(pick, &position).at("answer")?,
            Task::Choose(question) => self.check_choice(question, &position)?,
            Task::Finish | Task::Read => self.check_move(&[Goal::Best], &position, judge).at("answer")?,
        }
        let plays = |tried: &str, then: Option<&str>| replay(position, &self.line_after(tried, then)?);
        plays(first, self.then.as_deref()).at("then")?;
        for (number, wrong) in (1..).zip(self.wrongs()) {
            let key = |name: &str| format!("wrong.{number}.{name}");
            for tried in wrong.tries.split_whitespace() {
                if words(self.answer.as_deref()).any(|answer| is_same(answer, tried)) {
                    return Err(Fault::NotWrong(tried.to_owned())).at(&key("try"));
                }
                if self.choose.is_none() {
                    square(tried).at(&key("try"))?;
                }
                if wrong.then.is_some() {
                    plays(tried, wrong.then.as_deref()).at(&key("then"))?;
                }
            }
        }
        Ok(())
    }

    /// Of two tasks, the second is the one too many.
    fn task_key(&self) -> &'static str {
        let given = [
            ("game", self.game == Some(true)),
            ("finish", self.finish == Some(true)),
            ("choose", self.choose.is_some()),
            ("pick", self.pick.is_some()),
        ];
        given.into_iter().find(|&(_, is_given)| is_given).map_or("move", |(key, _)| key)
    }

    /// The answers are the moves that meet every goal, and `best` must hold by itself: a learner
    /// who finds a move as good as the answer is never told that it is wrong.
    fn check_move(
        &self,
        goals: &[Goal],
        position: &Position,
        mut judge: Option<&mut Judge>,
    ) -> Result<(), Fault> {
        let given: Bitboard = self.answers()?.into_iter().collect();
        let mut found = position.legal_moves();
        if let Some(illegal) = (given & !found).first() {
            return Err(Fault::NotLegal(illegal));
        }
        for goal in goals {
            found &= match (goal, judge.as_deref_mut()) {
                (Goal::Named, _) | (Goal::Best, None) => given,
                (Goal::Best, Some(judge)) => {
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

    fn check_choice(&self, question: Question, position: &Position) -> Result<(), Keyed> {
        let ahead = squares_in(self.then.as_deref().filter(|_| question.looks_ahead()));
        let later = ahead.and_then(|line| replay(*position, &line)).at("then")?.position();
        let found = question.answer(&later, position.turn());
        let given = self.answer.clone().unwrap_or_default();
        if found.as_ref() != Some(&given) {
            let found = found.unwrap_or(UNDECIDED.to_owned());
            return Err(Fault::WrongAnswer { given, found }).at("answer");
        }
        let options = || words(self.options.as_deref());
        if !options().any(|option| option == given) {
            return missing("options");
        }
        let has_words = |option| self.written_for(option).is_some_and(|wrong| !wrong.say.is_blank());
        match options().find(|&option| option != given && !has_words(option)) {
            Some(option) => Err(Fault::Unexplained(option.to_owned())).at("options"),
            None => Ok(()),
        }
    }
}

impl Task<'_> {
    /// Whether `lessons/defaults.toml` has no sentence that asks for it.
    fn needs_words(self) -> bool {
        matches!(self, Self::Move([_, _, ..]) | Self::Pick(Pick::Named | Pick::Flips) | Self::Choose(_))
    }
}

fn same(given: Bitboard, found: Bitboard) -> Result<(), Fault> {
    if given == found {
        Ok(())
    } else {
        Err(Fault::WrongAnswer { given: spaced(given), found: spaced(found) })
    }
}
