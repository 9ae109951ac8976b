//! The evaluation: a small quantised network on board patterns.
//!
//! The board is seen from each of its four corners. In each view, some patterns and a few counts
//! pick rows of weights, which are summed, clipped and perhaps gated. The four views feed one hidden
//! layer, of which each phase of the game has its own.

pub(crate) mod counts;
pub(crate) mod file;
mod memo;
pub(crate) mod network;
pub(crate) mod patterns;
pub(crate) mod rows;
mod weights;

pub use file::WeightsError;
pub(crate) use memo::Memo;
pub(crate) use network::{Estimate, HIDDEN, Layer, Network};
pub(crate) use patterns::Patterns;
pub(crate) use rows::Activations;
pub use weights::Weights;
