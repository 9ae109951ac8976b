//! The play that is expected after a move, read back from the table.

use gusheh_rules::Move;

use super::{Draft, Node, Searcher, Stop};
use crate::{board::Bits, kernel::Kernel, table::NO_MOVE};

impl<K: Kernel> Searcher<'_, K> {
    /// The line that begins with `square`, a move for which a search of `draft` gave `score`.
    pub(super) fn line(&mut self, root: &Node, square: u32, score: i32, draft: Draft) -> Vec<Move> {
        let geometry = self.shared.geometry;
        let mut line = vec![Move::Place(geometry.square(square))];
        let (mut node, mut score) = (self.child(root, square), -score);
        for _ in 1..draft.depth {
            if self.moves(node.board) == 0 {
                if self.moves(node.board.passed()) == 0 {
                    break;
                }
                line.push(Move::Pass);
                (node, score) = (node.passed(), -score);
            }
            let next = if draft == Draft::exact(root.empties) {
                self.proven_move(&node, score).ok().flatten()
            } else {
                self.likely_move(&node)
            };
            let Some(square) = next else { break };
            line.push(Move::Place(geometry.square(square)));
            (node, score) = (self.child(&node, square), -score);
        }
        line
    }

    fn table_move(&self, node: &Node) -> Option<u32> {
        let entry = self.shared.table.probe(self.shared.geometry.key(node.board))?;
        (entry.best != NO_MOVE).then_some(entry.best)
    }

    fn likely_move(&self, node: &Node) -> Option<u32> {
        let by_evaluation =
            || Bits(self.moves(node.board)).min_by_key(|&square| self.evaluate(&self.child(node, square)));
        self.table_move(node).or_else(by_evaluation)
    }

    /// A move that keeps the exact `score`. The table usually has the proof at hand.
    fn proven_move(&mut self, node: &Node, score: i32) -> Result<Option<u32>, Stop> {
        for square in self.table_move(node).into_iter().chain(Bits(self.moves(node.board))) {
            let child = self.child(node, square);
            if self.search_from_outside(&child, -score, 1 - score, Draft::exact(child.empties))? <= -score {
                return Ok(Some(square));
            }
        }
        Ok(None)
    }
}
