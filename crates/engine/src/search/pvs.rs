//! The recursive search. Scores fail soft: outside the window they are bounds.

use super::{Draft, Node, Outcome, Searcher, Stop, hopes::Hopes, order::MoveOrder, team};
use crate::{
    board::{Bits, Board, DISC, INFINITY},
    endgame::{MOST_SOLVER_EMPTIES, SOLVER_EMPTIES},
    kernel::Kernel,
    table::{Entry, NO_MOVE},
};

/// In an estimate, the moves after this many are first searched less deep.
const UNREDUCED_MOVES: u8 = 2;
/// From this depth on, an estimate first asks the table about every move.
const REFUTED_DEPTH: u8 = 9;
/// A solve that prunes goes on doing so until this many squares are empty.
const UNPRUNED_EMPTIES: u8 = 7;

impl<K: Kernel> Searcher<'_, K> {
    /// [`search`](Self::search), for callers that are not inside the kernel.
    pub fn search_from_outside(&mut self, node: &Node, alpha: i32, beta: i32, draft: Draft) -> Outcome {
        self.kernel.enter(
            #[inline(always)]
            move || self.search(node, alpha, beta, draft),
        )
    }

    #[inline(always)]
    pub(super) fn search(&mut self, node: &Node, alpha: i32, beta: i32, draft: Draft) -> Outcome {
        if draft.depth == node.empties {
            if node.empties == 0 || (beta == alpha + 1 && self.is_for_plain_solver(node, alpha, draft)) {
                return Ok(DISC * self.solve(node.board, alpha.div_euclid(DISC)));
            }
        } else if draft.depth == 0 {
            self.nodes += 1;
            return Ok(self.evaluate(node));
        }
        if beta == alpha + 1
            && draft.confidence < Draft::CERTAIN
            && let Some(score) = self.presume(node, self.estimate(node), alpha, draft)
        {
            self.nodes += 1;
            return Ok(score);
        }
        if draft.depth == 1 && node.empties > 1 {
            return self.look_once(node, alpha, beta);
        }
        // No score lies beyond a wipe-out.
        let most = DISC * self.shared.geometry.cells;
        if alpha >= most || beta <= -most {
            return Ok(alpha.signum() * most);
        }
        if self.seat.is_some() && team::is_shared(node, draft) {
            self.expand_in_team(node, alpha, beta, draft)
        } else {
            self.expand(node, alpha, beta, draft)
        }
    }

    /// Whether the rest is too small for the network to save what it costs. A clear lead makes it smaller.
    #[inline(always)]
    fn is_for_plain_solver(&self, node: &Node, alpha: i32, draft: Draft) -> bool {
        if draft.confidence < Draft::CERTAIN {
            return node.empties <= UNPRUNED_EMPTIES;
        }
        let beyond = i32::from(node.empties) - i32::from(SOLVER_EMPTIES);
        beyond < 0
            || (node.empties <= MOST_SOLVER_EMPTIES
                && (self.evaluate(node) - alpha - 4 * DISC).abs() > (18 + 9 * beyond) * DISC)
    }

    /// The last move before the horizon, where neither the table nor sorting would pay.
    #[inline(always)]
    fn look_once(&mut self, node: &Node, alpha: i32, beta: i32) -> Outcome {
        self.kernel.enter(
            #[inline(always)]
            move || {
                let mut hopes = Hopes::new(self.moves(node.board));
                if hopes.moves == 0 {
                    return Ok(self.evaluate(node));
                }
                let mut best = -INFINITY;
                while hopes.moves != 0 {
                    let (square, hope) = self.most_hopeful(node, &mut hopes);
                    if best > -INFINITY && hope <= alpha.max(best) {
                        return Ok(best.max(hope));
                    }
                    hopes.take(square);
                    self.nodes += 1;
                    best = best.max(-self.evaluate(&self.child(node, square)));
                    if best >= beta {
                        self.killers.note(node, square);
                        break;
                    }
                }
                Ok(best)
            },
        )
    }

    #[inline(always)]
    pub(super) fn expand(&mut self, node: &Node, alpha: i32, beta: i32, draft: Draft) -> Outcome {
        self.kernel.enter(
            #[inline(always)]
            move || {
                let key = self.shared.geometry.key(node.board);
                self.shared.table.prefetch(key);
                self.poll()?;
                self.nodes += 1;
                let moves = self.moves(node.board);
                if moves == 0 {
                    if self.moves(node.board.passed()) == 0 {
                        return Ok(DISC * self.shared.geometry.final_score(node.board));
                    }
                    return Ok(-self.search(&node.passed(), -beta, -alpha, draft)?);
                }
                if draft.depth == node.empties
                    && let Some(ceiling) =
                        self.ceiling(node.board, alpha.div_euclid(DISC), node.empties.into())
                {
                    return Ok(DISC * ceiling);
                }

                let entry = self.shared.table.probe(key);
                if let Some(entry) = entry
                    && let Some(score) = entry.answer(alpha, beta, draft)
                {
                    return Ok(score);
                }
                if beta == alpha + 1
                    && let Some(score) = self.probcut(node, alpha, draft)?
                {
                    return Ok(score);
                }
                let (score, best) = match self.known_refutation(node, moves, beta, draft) {
                    Some(found) => found,
                    None => {
                        // What was best for an estimate is seldom the cheapest to prove.
                        let entry = entry
                            .filter(|entry| !draft.is_proof(alpha, beta) || entry.draft.depth == draft.depth);
                        let order = MoveOrder::new(moves, entry.map_or(NO_MOVE, |entry| entry.best));
                        self.try_moves(node, order, alpha, beta, draft)?
                    }
                };
                self.stored += 1;
                self.shared.table.store(key, Entry::new(score, alpha, beta, best, draft));
                Ok(score)
            },
        )
    }

    /// A move that the table already knows to reach `beta`.
    #[inline(always)]
    fn known_refutation(&self, node: &Node, moves: u64, beta: i32, draft: Draft) -> Option<(i32, u32)> {
        if draft.depth < if draft.depth == node.empties { SOLVER_EMPTIES + 2 } else { REFUTED_DEPTH } {
            return None;
        }
        for square in Bits(moves) {
            self.shared.table.prefetch(self.key_after(node, square));
        }
        for square in Bits(moves) {
            if let Some(entry) = self.shared.table.probe(self.key_after(node, square))
                && let Some(score) = entry.answer(-beta, INFINITY, draft.below())
                && -score >= beta
            {
                return Some((-score, square));
            }
        }
        None
    }

    #[inline(always)]
    fn key_after(&self, node: &Node, square: u32) -> Board {
        self.shared.geometry.key(node.board.after(square, self.kernel.flips(node.board, square)))
    }

    /// The best score and its move.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node,
        mut order: MoveOrder,
        mut alpha: i32,
        beta: i32,
        draft: Draft,
    ) -> Result<(i32, u32), Stop> {
        let (mut best_score, mut best) = (-INFINITY, NO_MOVE);
        let mut tried = 0;
        while let Some(square) = self.next_move(&mut order, node, alpha, beta, draft) {
            let (child, is_first) = (self.child(node, square), best == NO_MOVE);
            if !is_first && self.is_taken(&child, -alpha, draft.below()) && order.postpone(square) {
                continue;
            }
            tried += 1;
            if tried > UNREDUCED_MOVES && (4..node.empties).contains(&draft.depth) {
                // So late a move is seldom the best, and must first show promise one move less deep.
                let score = -self.search_from_outside(&child, -alpha - 1, -alpha, draft.below().below())?;
                if score <= alpha {
                    best_score = best_score.max(score);
                    continue;
                }
            }
            // Later moves need only be shown to be no better, which a null window does faster.
            let mut ceiling = if is_first { beta } else { alpha + 1 };
            let score = loop {
                let score = -self.search(&child, -ceiling, -alpha, draft.below())?;
                if score < ceiling || score >= beta {
                    break score;
                }
                ceiling = beta;
            };
            if score > best_score {
                (best_score, best, alpha) = (score, square, alpha.max(score));
                if score >= beta {
                    self.killers.note(node, square);
                    break;
                }
            }
        }
        Ok((best_score.max(order.pruned), best))
    }
}
