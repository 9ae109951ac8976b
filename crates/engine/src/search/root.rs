//! Iterative deepening over the moves of the position that was asked about.

use std::cmp::Reverse;

use gusheh_rules::{Position, Square};

use super::{Draft, Node, Stop, aspiration::Aspiration, crew::Crew, mirrors::Mirrors};
use crate::{
    Analysis, Line, Query,
    board::{Board, DISC, INFINITY},
    endgame::SOLVER_EMPTIES,
    kernel::Kernel,
};

/// Once an estimate would leave fewer squares empty, a solve is the better next pass.
const UNESTIMATED_EMPTIES: u8 = 13;

pub(crate) type Progress<'a> = Option<&'a mut dyn FnMut(&Analysis)>;

#[derive(Clone, Copy)]
struct Candidate {
    square: u32,
    score: i32,
}

/// Searches a position in which the side to move has a move.
pub(crate) fn analyze<K: Kernel>(
    crew: Crew<K>,
    position: &Position,
    query: &Query,
    mut progress: Progress,
) -> Analysis {
    let mut root = Root::new(crew, position, query);
    let mut finished = Draft::estimate(1);
    for draft in passes(root.node.empties, query.depth) {
        let before = root.candidates.clone();
        if root.pass(draft).is_err() {
            // A move that overtook the best one in the unfinished pass is the better guess.
            if root.top > 1 || root.candidates[0].square == before[0].square {
                root.candidates = before;
            }
            break;
        }
        finished = draft;
        if let Some(progress) = &mut progress {
            progress(&root.analysis(finished));
        }
    }
    root.analysis(finished)
}

/// Ever deeper estimates; then, if the end is in reach, solves of rising confidence. Each pass
/// orders the moves for the next.
pub(crate) fn passes(empties: u8, limit: Option<u32>) -> Vec<Draft> {
    // The shallow passes go up by two, to end on the last one.
    let estimates =
        |last: u8| (2..=last).filter(move |depth| *depth > 8 || depth % 2 == last % 2).map(Draft::estimate);
    if let Some(limit) = limit.filter(|&limit| limit < empties.into()) {
        return estimates(limit as u8).collect();
    }
    // A small solve is over before many passes could pay.
    let confidences = (0..Draft::CERTAIN).filter(|&confidence| empties >= SOLVER_EMPTIES + 2 * confidence);
    let solves = confidences.map(|confidence| Draft { depth: empties, confidence });
    estimates(empties.saturating_sub(UNESTIMATED_EMPTIES))
        .chain(solves)
        .chain([Draft::exact(empties)])
        .collect()
}

struct Root<'a, K> {
    crew: Crew<'a, K>,
    node: Node,
    /// Best first.
    candidates: Vec<Candidate>,
    mirrors: Mirrors,
    /// How many candidates get a score, and how many lines are wanted with their mirror images.
    top: usize,
    lines: usize,
}

impl<'a, K: Kernel> Root<'a, K> {
    /// Scores each move by the evaluation alone, so that there is an answer from the start.
    fn new(mut crew: Crew<'a, K>, position: &Position, query: &Query) -> Self {
        let searcher = &mut crew.leader;
        let node = searcher.node(Board::of(position));
        let score = |square: Square| {
            let square = searcher.shared.geometry.bits(square.into()).trailing_zeros();
            Candidate { square, score: -searcher.evaluate(&searcher.child(&node, square)) }
        };
        let mirrors = Mirrors::new(position, query.among);
        let mut candidates: Vec<Candidate> = mirrors.moves_to_search().map(score).collect();
        candidates.sort_by_key(|candidate| Reverse(candidate.score));
        searcher.nodes += 1 + candidates.len() as u64;
        let lines = query.top.max(1);
        Self { top: lines.min(candidates.len()), lines, crew, node, candidates, mirrors }
    }

    fn pass(&mut self, draft: Draft) -> Result<(), Stop> {
        self.crew.leader.shared.budget.charge(0)?;
        let count = self.candidates.len();
        for rank in 0..self.top {
            // Where every move gets a score, none needs to be compared with the others.
            self.find_best(rank, if self.top == count { rank + 1 } else { count }, draft)?;
        }
        self.candidates[..self.top].sort_by_key(|candidate| Reverse(candidate.score));
        Ok(())
    }

    /// Brings the best of the candidates from `first` to `end` to the front, with its score.
    fn find_best(&mut self, first: usize, end: usize, draft: Draft) -> Result<(), Stop> {
        let mut window = Aspiration::new(self.candidates[first].score, draft.depth == self.node.empties);
        loop {
            let score = self.search_window(first, end, window.alpha, window.beta, draft)?;
            if window.holds(score) {
                self.candidates[first].score = score;
                return Ok(());
            }
            window.follow(score);
        }
    }

    fn search_window(
        &mut self,
        first: usize,
        end: usize,
        mut alpha: i32,
        beta: i32,
        draft: Draft,
    ) -> Result<i32, Stop> {
        let mut best = -INFINITY;
        for index in first..end {
            let child = self.crew.leader.child(&self.node, self.candidates[index].square);
            let mut score = alpha + 1;
            if index > first {
                score = -self.crew.search(&child, -alpha - 1, -alpha, draft.below())?;
            }
            if index == first || (alpha < score && score < beta) {
                score = -self.crew.search(&child, -beta, -alpha, draft.below())?;
            }
            best = best.max(score);
            if score > alpha {
                alpha = score;
                self.candidates[index].score = score;
                self.candidates[first..=index].rotate_right(1);
                if score >= beta {
                    break;
                }
            }
        }
        Ok(best)
    }

    fn analysis(&mut self, draft: Draft) -> Analysis {
        let exact = draft == Draft::exact(self.node.empties);
        let searcher = &mut self.crew.leader;
        let budget = searcher.shared.budget;
        if exact {
            budget.waive();
        }
        let line = |&Candidate { square, score }: &Candidate| Line {
            score: score as f32 / DISC as f32,
            exact,
            moves: searcher.line(&self.node, square, score, draft),
        };
        let searched = self.candidates[..self.top].iter().map(line);
        let lines = searched.flat_map(|line| self.mirrors.images(&line)).take(self.lines).collect();
        Analysis {
            lines,
            depth: draft.depth.into(),
            exact,
            nodes: self.crew.nodes(),
            elapsed: budget.elapsed(),
        }
    }
}
