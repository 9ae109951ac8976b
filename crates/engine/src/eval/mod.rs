//! The evaluation: a small quantised network on board patterns.
//!
//! The board is seen from each of its four corners, and perhaps in a mirror too. In each view, some
//! patterns and a few counts pick rows of weights, which are summed and clipped. The views feed one
//! hidden layer, of which each phase of the game has its own.

pub(crate) mod counts;
pub(crate) mod file;
pub(crate) mod gated;
pub(crate) mod hunches;
mod memo;
pub(crate) mod network;
pub(crate) mod patterns;
mod plain;
pub(crate) mod rows;
pub(crate) mod shapes;
mod weights;

pub use file::WeightsError;
pub(crate) use hunches::Reading;
pub(crate) use memo::Memo;
pub(crate) use network::{Estimate, HIDDEN, Layer, Network};
pub(crate) use patterns::Patterns;
pub(crate) use rows::Activations;
pub use weights::Weights;
