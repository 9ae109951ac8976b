//! Between the stored types and the JSON of `gusheh_api`. They are apart so that a change to a reply is no
//! migration.

pub(super) mod classes;
mod events;
mod games;
mod players;

pub(super) use events::*;
pub(super) use games::*;
pub(super) use players::*;
