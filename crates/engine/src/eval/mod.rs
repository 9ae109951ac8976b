//! The evaluation: a small quantised network on board patterns.
//!
//! The board is seen from each of its four corners. In each view, eight patterns and a few counts
//! pick rows of weights, which are summed and clipped. The four views feed one hidden layer, of
//! which each phase of the game has its own.

pub(crate) mod counts;
pub(crate) mod file;
pub(crate) mod network;
pub(crate) mod patterns;
mod weights;

pub use file::WeightsError;
pub(crate) use network::{Activations, HIDDEN, Layer, Network};
pub(crate) use patterns::{Features, Patterns};
pub use weights::Weights;
