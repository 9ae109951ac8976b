//! Asking the engine about a try.

use gusheh_coach::{Candidate, explain};
use gusheh_engine::{Engine, Query};
use gusheh_rules::{Bitboard, Game, Move, Position, Square};

use crate::{Fault, Feedback, Remark, RemarkKind};

/// How far the engine looks where it cannot see to the end.
const DEPTH: u32 = 10;
/// How many discs an estimate must favour a lesson's answer by.
const CLEAR_ESTIMATE: f32 = 3.0;
/// How many discs a move may seem to lose and still mend a mistake.
const CLOSE_ESTIMATE: f32 = 2.0;
/// The longest ending that is played out in full after a wrong try. Of others, the reply is shown.
const SHOWN_IN_FULL: usize = 6;

/// An engine, and the limits that its caller puts on it.
pub struct Judge<'a> {
    engine: &'a mut Engine,
    limits: Query,
}

/// A search was cancelled or ran out of time before it could tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped before it had an answer")]
#[non_exhaustive]
pub struct Stopped;

impl<'a> Judge<'a> {
    /// Up to this many empty squares, a try is solved exactly while the player waits.
    pub(crate) const QUICK: u32 = 18;
    /// Up to this many, a lesson's `best` is proven.
    const PROVEN: u32 = 22;

    /// Only the `time` and `cancel` of `limits` count. All its searches share that time.
    pub fn new(engine: &'a mut Engine, limits: Query) -> Self {
        Self { engine, limits }
    }

    pub(crate) fn forget(&mut self) {
        self.engine.clear();
    }

    /// The lines of the `top` moves of `among`, best first; exact up to `exact_to` empty squares.
    pub(crate) fn lines(
        &mut self,
        position: &Position,
        among: Bitboard,
        top: usize,
        exact_to: u32,
    ) -> Result<Vec<Candidate>, Stopped> {
        let exact = position.empties().count() <= exact_to;
        let depth = (!exact).then_some(DEPTH);
        let query = Query { top, among: Some(among), depth, nodes: None, ..self.limits.clone() };
        let analysis = self.engine.analyze(position, &query);
        self.limits.time = self.limits.time.map(|left| left.saturating_sub(analysis.elapsed));
        let is_spent =
            self.limits.cancel.is_cancelled() || self.limits.time.is_some_and(|left| left.is_zero());
        let cut_short = is_spent || exact && !analysis.exact;
        if cut_short || analysis.lines.is_empty() {
            Err(Stopped)
        } else {
            Ok(analysis.lines.iter().map(Candidate::from).collect())
        }
    }

    pub(crate) fn all_lines(
        &mut self,
        position: &Position,
        exact_to: u32,
    ) -> Result<Vec<Candidate>, Stopped> {
        let legal = position.legal_moves();
        self.lines(position, legal, legal.count() as usize, exact_to)
    }

    pub(crate) fn line(&mut self, position: &Position, square: Square) -> Result<Candidate, Stopped> {
        Ok(self.lines(position, square.into(), 1, Self::QUICK)?.swap_remove(0))
    }

    /// Every best move. Where that cannot be proven, the `claimed` ones if all others seem far worse.
    pub(crate) fn clearly_best(&mut self, position: &Position, claimed: Bitboard) -> Result<Bitboard, Fault> {
        if position.is_over() {
            return Ok(Bitboard::EMPTY);
        }
        let lines = self.all_lines(position, Self::PROVEN)?;
        let best = &lines[0];
        let within = |margin: f32| -> Bitboard {
            lines.iter().filter(|line| best.score - line.score < margin).filter_map(first_square).collect()
        };
        if best.exact {
            return Ok(within(1.0));
        }
        let close = within(CLEAR_ESTIMATE);
        match (close & !claimed).first() {
            Some(rival) if !(close & claimed).is_empty() => Err(Fault::Unclear(rival)),
            _ => Ok(close),
        }
    }

    /// Accepts any move with the best exact score, and answers it.
    pub(crate) fn perfect_move(&mut self, position: &Position, tried: Square) -> Result<Feedback, Stopped> {
        self.compare(position, tried, |best, line| {
            let (squares, over) = through_reply(position, line);
            (line.score >= best.score).then(|| Feedback::right(squares, over))
        })
    }

    /// Judges another go at a position where `mistake` was played in a game. An estimate never
    /// overrules the move that its review `advised`.
    pub fn retry(
        &mut self,
        position: &Position,
        mistake: Square,
        advised: Square,
        tried: Square,
    ) -> Result<Feedback, Stopped> {
        let mut feedback = self.compare(position, tried, |best, line| {
            let loss = best.score - line.score;
            let is_close = tried == advised || tried != mistake && loss < CLOSE_ESTIMATE;
            let forgiven = is_close && !(best.exact && line.exact);
            (loss <= 0.0 || forgiven).then(|| Feedback::right(through_reply(position, line).0, true))
        })?;
        if feedback.right && tried != mistake && position.legal_moves().contains(mistake) {
            let (better, worse) = (self.line(position, tried)?, self.line(position, mistake)?);
            if better.score > worse.score {
                feedback.reasons = explain(position, &better, &worse);
            }
        }
        Ok(feedback)
    }

    fn compare(
        &mut self,
        position: &Position,
        tried: Square,
        accept: impl FnOnce(&Candidate, &Candidate) -> Option<Feedback>,
    ) -> Result<Feedback, Stopped> {
        if let Err(reason) = position.play(tried) {
            return Ok(Feedback::illegal(reason));
        }
        let best = self.lines(position, position.legal_moves(), 1, Self::QUICK)?.swap_remove(0);
        let line =
            if first_square(&best) == Some(tried) { best.clone() } else { self.line(position, tried)? };
        Ok(accept(&best, &line).unwrap_or_else(|| Feedback::worse(position, best, line)))
    }
}

impl Feedback {
    /// A move that scores less than the best one, with its consequences played out.
    pub(crate) fn worse(position: &Position, better: Candidate, worse: Candidate) -> Self {
        let mut line = squares_of(&worse);
        if !worse.exact || line.len() > SHOWN_IN_FULL {
            line.truncate(2);
        }
        let kind = if better.exact && worse.exact { RemarkKind::Exact } else { RemarkKind::Estimate };
        let (count, wanted) = (worse.score.round() as i32, better.score.round() as i32);
        let remark = Remark { kind, count, wanted, squares: Bitboard::EMPTY };
        let mut reasons = explain(position, &worse, &better);
        reasons.retain(|reason| reason.kind.is_fault() && !reason.kind.is_result());
        Self { reasons, ..Self::wrong(line, remark) }
    }
}

pub(crate) fn squares_of(line: &Candidate) -> Vec<Square> {
    let placed = |played: &Move| if let Move::Place(square) = *played { Some(square) } else { None };
    line.moves.iter().filter_map(placed).collect()
}

pub(crate) fn first_square(line: &Candidate) -> Option<Square> {
    squares_of(line).first().copied()
}

/// The start of `line` up to the mover's next turn, and whether the game is over by then.
pub(crate) fn through_reply(position: &Position, line: &Candidate) -> (Vec<Square>, bool) {
    let mut game = Game::from(*position);
    for square in squares_of(line) {
        if game.play(square).is_err() || game.position().turn() == position.turn() {
            break;
        }
    }
    (game.plies().iter().map(|ply| ply.square()).collect(), game.position().is_over())
}
