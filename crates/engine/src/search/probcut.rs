//! Multi-ProbCut: a shallow search that lands far enough from the window stands in for a deep one.

use super::{Draft, Node, Searcher, Stop};
use crate::{board::DISC, eval::Estimate, kernel::Kernel};

/// For each confidence of a solve, how far is far enough, in 64ths of the expected error. The steps
/// are small because a search that is stopped answers with its last finished pass.
pub const CONFIDENCES: [i32; 9] = [32, 42, 54, 70, 90, 116, 150, 195, 250];
/// The same for an estimate.
const ESTIMATE_CONFIDENCE: i32 = 63;
/// One good move bears out a lead, but any move can upset a deficit.
const LEAD_RELIEF: i32 = 9;
/// The evaluation alone needs a wider margin, in sixteenths, and more so where a deep probe could be asked.
const ALONE_WIDENING: i32 = 18;
const UNPROBED_WIDENING: i32 = 28;
const UNPROBED_GROWTH: i32 = 7;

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
    if depth == empties { (depth.saturating_sub(11) / 2).min(depth / 3) } else { depth.saturating_sub(1) / 2 }
}

/// What a null-window search asks: is the score at most `low`, or at least `high`?
#[derive(Clone, Copy)]
struct Question {
    low: i32,
    high: i32,
}

impl Question {
    #[inline(always)]
    fn new(node: &Node, alpha: i32, draft: Draft) -> Self {
        // A game ends on an even score.
        let step = if draft.depth == node.empties { 2 * DISC } else { 1 };
        Self { low: alpha & -step, high: (alpha & -step) + step }
    }

    #[inline(always)]
    fn middle(self) -> i32 {
        (self.low + self.high) >> 1
    }

    #[inline(always)]
    fn answer(self, lead: i32) -> i32 {
        if lead > 0 { self.high } else { self.low }
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// The result of a null-window search above `alpha`, if the evaluation alone makes it likely enough.
    #[inline(always)]
    pub(super) fn presume(&self, node: &Node, estimate: Estimate, alpha: i32, draft: Draft) -> Option<i32> {
        let question = Question::new(node, alpha, draft);
        let lead = estimate.score - question.middle();
        let [margin, _] = self.margins(node, draft, lead, estimate.doubt)?;
        (lead.abs() > margin).then_some(question.answer(lead))
    }

    /// The same if a shallow search does.
    #[inline(always)]
    pub(super) fn probcut(&mut self, node: &Node, alpha: i32, draft: Draft) -> Result<Option<i32>, Stop> {
        let depth = probe_depth(node.empties, draft.depth);
        if depth == 0 || draft.confidence == Draft::CERTAIN {
            return Ok(None);
        }
        let (question, estimate) = (Question::new(node, alpha, draft), self.estimate(node));
        let lead = estimate.score - question.middle();
        let Some([_, margin]) = self.margins(node, draft, lead, estimate.doubt) else { return Ok(None) };
        let bound = question.middle() + margin * lead.signum();
        if lead.abs() < margin / 2 || bound.abs() >= DISC * self.shared.geometry.cells {
            return Ok(None);
        }
        let alpha = bound - i32::from(lead > 0);
        let is_above = self.search_from_outside(node, alpha, alpha + 1, Draft::estimate(depth))? > alpha;
        Ok((is_above == (lead > 0)).then_some(question.answer(lead)))
    }

    /// How far is far enough for the evaluation, and for a probe.
    #[inline(always)]
    fn margins(&self, node: &Node, draft: Draft, lead: i32, doubt: i32) -> Option<[i32; 2]> {
        let (&of_solve, depth) = (CONFIDENCES.get(usize::from(draft.confidence))?, i32::from(draft.depth));
        // A wrong cut does more harm near the root.
        let confidence = if draft.depth == node.empties {
            of_solve * (86 + 3 * depth) / 128
        } else {
            ESTIMATE_CONFIDENCE + 3 * depth / 2
        };
        let confidence = confidence + if lead > 0 { -LEAD_RELIEF } else { LEAD_RELIEF };
        // Errors are measured from two moves on.
        let [unprobed, probed] = self.shared.network.spreads[spread_index(node.empties, draft.depth.max(2))];
        let widening = match probe_depth(node.empties, draft.depth) {
            0 => ALONE_WIDENING,
            depth => UNPROBED_WIDENING + UNPROBED_GROWTH * i32::from(depth),
        };
        let margin = |spread: u8| i32::from(spread) * confidence * doubt / (64 * Estimate::USUAL_DOUBT);
        Some([margin(unprobed) * widening / 16, margin(probed)])
    }
}
