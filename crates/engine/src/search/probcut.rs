//! Multi-ProbCut: a shallow search that lands far enough from the window stands in for a deep one.

use super::{Draft, Node, Searcher, Stop};
use crate::{board::DISC, kernel::Kernel};

/// For each confidence of a solve, how far is far enough, in sixteenths of the expected error.
/// The first has only to find a likely line.
pub const CONFIDENCES: [i32; 4] = [14, 26, 36, 48];
/// The same for an estimate.
const ESTIMATE_CONFIDENCE: i32 = 19;

const DEPTHS: usize = 65;
/// How many pairs of expected errors a weights file holds.
pub const SPREADS: usize = DEPTHS * DEPTHS;

/// Where the expected errors for a search lie.
#[inline(always)]
pub fn spread_index(empties: u8, depth: u8) -> usize {
    usize::from(empties) * DEPTHS + usize::from(depth)
}

/// The depth of the search that stands in for one of `depth`.
#[inline(always)]
pub fn probe_depth(empties: u8, depth: u8) -> u8 {
    // Near the end a whole solve is cheap, so its probe must be cheaper still.
    if depth == empties {
        (depth.saturating_sub(11) / 2).min(depth / 3)
    } else {
        depth.saturating_sub(1) * 2 / 5
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// The likely result of a null-window search above `alpha`, if it is likely enough.
    #[inline(always)]
    pub(super) fn probcut(&mut self, node: &Node, alpha: i32, draft: Draft) -> Result<Option<i32>, Stop> {
        let Some(&confidence) = CONFIDENCES.get(usize::from(draft.confidence)) else { return Ok(None) };
        let is_solve = draft.depth == node.empties;
        let confidence = if is_solve { confidence } else { ESTIMATE_CONFIDENCE };
        // A game ends on an even score, so the question is which of two such scores is nearer.
        let step = if is_solve { 2 * DISC } else { 1 };
        let low = alpha.div_euclid(step) * step;
        let (middle, high) = (low + step / 2, low + step);

        // Errors are measured from two moves on.
        let spreads = self.shared.network.spreads[spread_index(node.empties, draft.depth.max(2))];
        let [static_margin, margin] =
            [i32::from(spreads[0]) * confidence / 16, i32::from(spreads[1]) * confidence / 16];
        let lead = self.evaluate(node) - middle;
        let verdict = Some(if lead > 0 { high } else { low });
        let depth = probe_depth(node.empties, draft.depth);
        if lead.abs() > if depth == 0 { static_margin } else { static_margin * 13 / 8 } {
            return Ok(verdict);
        }
        let bound = middle + margin * lead.signum();
        if depth == 0 || lead.abs() < margin * 3 / 8 || bound.abs() >= DISC * self.shared.geometry.cells {
            return Ok(None);
        }
        let alpha = bound - i32::from(lead > 0);
        let is_above = self.search_from_outside(node, alpha, alpha + 1, Draft::estimate(depth))? > alpha;
        Ok(verdict.filter(|_| is_above == (lead > 0)))
    }
}
