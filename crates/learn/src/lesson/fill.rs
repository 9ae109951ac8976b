//! Working out a step's answer, so that a teacher need only choose a position and a task.

use std::cmp::Reverse;

use gusheh_coach::Candidate;
use gusheh_rules::{Bitboard, Position, Square};

use super::{Fault, Goal, Step, Task, Text, Wrong, spaced, squares_in};
use crate::{
    Judge,
    judge::{first_square, worth_showing},
};

/// How many wrong tries a step is given.
const WRONG_TRIES: usize = 3;

impl Step {
    /// The step with every right answer to its task. Where the engine decides that, it also gets the
    /// moves that follow, and the wrong tries that tempt most, each with its refutation. The wrong
    /// tries that it had stay, with their words, if they are still wrong.
    ///
    /// ```
    /// # use gusheh_engine::{Config, Engine, Query, Weights, system_clock};
    /// # let mut engine = Engine::new(Config::new(Weights::embedded(), system_clock));
    /// let step: gusheh_learn::Step = toml::from_str(r#"
    ///     board = "OOOOO- OXXOOO OXOXOX OOXOXX OXOX-X XXXXX-"
    ///     move = ["best"]"#)?;
    /// let filled = step.filled(&mut gusheh_learn::Judge::new(&mut engine, Query::default()))?;
    /// assert_eq!(filled.answers()?, ["f1".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn filled(&self, judge: &mut Judge) -> Result<Self, Fault> {
        let position = self.game()?.position();
        let mut step = Self { then: None, ..self.clone() };
        let (mut answers, mut tempting) = (Vec::new(), Vec::new());
        match self.task()? {
            Task::Read | Task::Choose(_) => return Err(Fault::NothingAsked),
            Task::Finish if position.empties().count() > Judge::QUICK => return Err(Fault::TooLong),
            _ if position.is_over() && self.pick.is_none() => {}
            Task::Pick(pick) => answers.extend(pick.solutions(&position, self.at)?.unwrap_or_default()),
            Task::Finish | Task::Move([Goal::Best]) => {
                // An estimate depends on what was searched before, and the check must come to the same.
                judge.forget();
                let (lines, right) = judge.ranked(&position)?;
                answers.extend(lines[..right].iter().filter_map(first_square));
                tempting = most_tempting(&position, &lines, right);
                step.then = following(&worth_showing(&lines[0])).filter(|_| !self.plays_on());
            }
            Task::Move(goals) => {
                let meets = |goal: &Goal| goal.solutions(&position).unwrap_or_default();
                answers.extend(goals.iter().map(meets).fold(position.legal_moves(), |all, some| all & some));
            }
        }
        if answers.is_empty() {
            return Err(Fault::WrongAnswer { given: String::new(), found: String::new() });
        }
        step.answer = Some(spaced(answers.iter().copied()));
        step.wrong = None;
        let open = if self.pick.is_some() { position.size().squares() } else { position.legal_moves() };
        let wrong = self.wrong_tries(open & !answers.into_iter().collect::<Bitboard>(), tempting);
        let refuted = wrong.into_iter().map(|wrong| step.refuted(wrong, judge)).collect::<Result<_, _>>()?;
        Ok(Self { wrong: Some(refuted), ..step })
    }

    /// Those that it has and that are among the `possible`, and then the `tempting`.
    fn wrong_tries(&self, possible: Bitboard, tempting: Vec<Square>) -> Vec<Wrong> {
        let still_wrong = |wrong: &Wrong| {
            let tries = squares_in(Some(&wrong.tries)).ok()?.into_iter();
            let tries = spaced(tries.filter(|&tried| possible.contains(tried)));
            (!tries.is_empty()).then(|| Wrong { tries, then: None, say: wrong.say.clone() })
        };
        let mut all: Vec<Wrong> = self.wrongs().iter().filter_map(still_wrong).collect();
        let new = tempting.into_iter().map(|square| square.to_string());
        let new = new.filter(|tried| self.written_for(tried).is_none());
        let room = WRONG_TRIES.saturating_sub(all.len());
        all.extend(new.take(room).map(|tries| Wrong { tries, then: None, say: Text::default() }));
        all
    }

    /// A single wrong move gets the line that a learner is shown after it, which keeps the answer secret.
    fn refuted(&self, wrong: Wrong, judge: &mut Judge) -> Result<Wrong, Fault> {
        if self.pick.is_some() || wrong.tries.contains(' ') {
            return Ok(wrong);
        }
        Ok(Wrong { then: following(&self.attempt(&[], &wrong.tries, judge)?.line), ..wrong })
    }
}

/// The moves after the `right` ones of `lines`: corners, the greediest, and then those that come closest.
fn most_tempting(position: &Position, lines: &[Candidate], right: usize) -> Vec<Square> {
    let rank =
        |square| lines.iter().position(|line| first_square(line) == Some(square)).unwrap_or(usize::MAX);
    let greed = |square| Reverse(position.flips(square).count());
    let mut wrong: Vec<Square> =
        position.legal_moves().into_iter().filter(|&square| rank(square) >= right).collect();
    let greediest = wrong.iter().copied().min_by_key(|&square| greed(square));
    let corners = position.size().corners();
    wrong.sort_by_key(|&square| {
        (!corners.contains(square), Some(square) != greediest, rank(square), greed(square))
    });
    wrong
}

fn following(line: &[Square]) -> Option<String> {
    (line.len() > 1).then(|| spaced(line[1..].iter().copied()))
}
