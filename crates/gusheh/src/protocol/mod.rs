//! What the GTP and NBoard engines share. Programs read their replies, so they are not translated.

mod history;
mod player;

pub use history::History;
pub use player::{Player, PlayerOptions};
