//! Asking the engine about a try.

use gusheh_coach::{Candidate, Comparison, Grade, Judgement, explain};
use gusheh_engine::{Engine, Query};
use gusheh_rules::{Bitboard, Game, Move, Position, Square};

use crate::{Fault, Feedback, Remark, RemarkKind};

/// How far the engine looks where it cannot see to the end.
const DEPTH: u32 = 10;
/// How many discs an estimate must favour a lesson's answer by.
const CLEAR_ESTIMATE: f32 = 3.0;
/// How many discs better than a mistake a move must be to mend it.
const REAL_GAIN: f32 = 2.0;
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
        let (lines, right) = self.ranked(position)?;
        let close: Bitboard = lines[..right].iter().filter_map(first_square).collect();
        match (close & !claimed).first() {
            Some(rival) if !lines[0].exact && !(close & claimed).is_empty() => Err(Fault::Unclear(rival)),
            _ => Ok(close),
        }
    }

    /// The lines of the leading moves, best first, and how many of them a lesson counts as best.
    pub(crate) fn ranked(&mut self, position: &Position) -> Result<(Vec<Candidate>, usize), Stopped> {
        let legal = position.legal_moves();
        let all = legal.count() as usize;
        // To prove the exact score of every poor move would take most of the time.
        let mut top = if position.empties().count() <= Self::PROVEN { all.min(2) } else { all };
        loop {
            let lines = self.lines(position, legal, top, Self::PROVEN)?;
            let margin = if lines[0].exact { 1.0 } else { CLEAR_ESTIMATE };
            let right = lines.iter().take_while(|line| lines[0].score - line.score < margin).count();
            if right < top || top == all {
                return Ok((lines, right));
            }
            top += 1;
        }
    }

    /// Accepts any move with the best exact score, and answers it.
    pub(crate) fn perfect_move(&mut self, position: &Position, tried: Square) -> Result<Feedback, Stopped> {
        if let Err(reason) = position.play(tried) {
            return Ok(Feedback::illegal(reason));
        }
        let (best, line) = self.best_and(position, tried)?;
        if line.score < best.score {
            return Ok(Feedback::worse(position, best, line));
        }
        let (squares, over) = through_reply(position, &line);
        Ok(Feedback::right(squares, over))
    }

    /// Judges another go at a position where `mistake` was played in a game. A move mends it if it
    /// is better and no mistake itself, or if it saves the win or the draw that was thrown away. An
    /// estimate never overrules the move that the review `advised`.
    ///
    /// A move that is accepted though it is proven not to be the best gets a remark that says so.
    pub fn retry(
        &mut self,
        position: &Position,
        mistake: Square,
        advised: Square,
        tried: Square,
    ) -> Result<Feedback, Stopped> {
        if let Err(reason) = position.play(tried) {
            return Ok(Feedback::illegal(reason));
        }
        let (best, line) = self.best_and(position, tried)?;
        let is_other = tried != mistake && position.legal_moves().contains(mistake);
        let earlier = if is_other { self.line(position, mistake)? } else { line.clone() };
        let exact = best.exact && line.exact;
        let (loss, gain) = (best.score - line.score, line.score - earlier.score);
        let result = |line: &Candidate| (line.score as i32).signum();
        let saves_result = exact && result(&line) == result(&best) && result(&earlier) < result(&best);
        let comparison = Comparison { played: line.clone(), other: Some(best.clone()) };
        let grade = Judgement::of(position, &comparison).map_or(Grade::Blunder, |judged| judged.grade);
        let is_mended = loss <= 0.0
            || saves_result
            || (grade < Grade::Mistake && gain >= REAL_GAIN)
            || (!exact && (tried == advised || is_other && grade < Grade::Inaccuracy));
        if !is_mended {
            return Ok(Feedback::worse(position, best, line));
        }
        Ok(Feedback {
            remark: (exact && loss > 0.0).then(|| shortfall(&best, &line)),
            reasons: if gain > 0.0 { explain(position, &line, &earlier) } else { Vec::new() },
            ..Feedback::right(through_reply(position, &line).0, true)
        })
    }

    /// The lines of the best move and of the `tried` one.
    fn best_and(&mut self, position: &Position, tried: Square) -> Result<(Candidate, Candidate), Stopped> {
        let best = self.lines(position, position.legal_moves(), 1, Self::QUICK)?.swap_remove(0);
        let line =
            if first_square(&best) == Some(tried) { best.clone() } else { self.line(position, tried)? };
        Ok((best, line))
    }
}

impl Feedback {
    /// A move that scores less than the best one, with its consequences played out.
    pub(crate) fn worse(position: &Position, better: Candidate, worse: Candidate) -> Self {
        let line = worth_showing(&worse);
        let mut reasons = explain(position, &worse, &better);
        reasons.retain(|reason| reason.kind.is_fault() && !reason.kind.is_result());
        Self { reasons, ..Self::wrong(line, shortfall(&better, &worse)) }
    }
}

/// A short ending in full; of any other line, the move and the reply.
pub(crate) fn worth_showing(line: &Candidate) -> Vec<Square> {
    let mut squares = squares_of(line);
    if !line.exact || squares.len() > SHOWN_IN_FULL {
        squares.truncate(2);
    }
    squares
}

fn shortfall(better: &Candidate, worse: &Candidate) -> Remark {
    let kind = if better.exact && worse.exact { RemarkKind::Exact } else { RemarkKind::Estimate };
    let (count, wanted) = (worse.score.round() as i32, better.score.round() as i32);
    Remark { kind, count, wanted, squares: Bitboard::EMPTY }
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
