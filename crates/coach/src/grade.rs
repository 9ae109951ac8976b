use crate::kind::named;

/// The least loss, in discs, of each grade.
const GOOD: f32 = 0.5;
pub(crate) const INACCURACY: f32 = 2.0;
const MISTAKE: f32 = 6.0;
const BLUNDER: f32 = 12.0;

named! {
    /// How good a move was, from best to worst.
    Grade {
        /// No other move was legal.
        Forced = "forced",
        /// It loses under half a disc.
        Best = "best",
        /// It loses under 2 discs.
        Good = "good",
        /// It loses under 6 discs.
        Inaccuracy = "inaccuracy",
        /// It loses under 12 discs; or fewer than 6, but with them a proven win or draw.
        Mistake = "mistake",
        /// It loses 12 discs or more.
        Blunder = "blunder",
    }
}

impl Grade {
    pub(crate) fn of(loss: f32, changes_result: bool) -> Self {
        match loss {
            BLUNDER.. => Self::Blunder,
            MISTAKE.. => Self::Mistake,
            _ if changes_result => Self::Mistake,
            INACCURACY.. => Self::Inaccuracy,
            GOOD.. => Self::Good,
            _ => Self::Best,
        }
    }
}

/// How good a score is for the result, from 0 (lost) to 1 (won). A lead means more near the end,
/// and ten more discs mean little to a side that is forty ahead.
pub(crate) fn prospects(score: f32, empties: u32) -> f32 {
    let doubt = 2.0 + empties as f32 / 6.0;
    1.0 / (1.0 + (-score / doubt).exp())
}
