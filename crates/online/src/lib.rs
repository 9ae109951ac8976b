//! What people share on a server: players, games, seeks, ratings, tournaments and classes. It knows no HTTP.
//!
//! A command goes to its game's table, which asks the referee, has the [`Store`] commit the outcome
//! with all that follows from it, and only then replies and tells those who watch.

pub mod classes;
mod error;
mod events;
mod host;
mod name;
mod online;
mod players;
mod presence;
mod rating;
mod referee;
mod secret;
mod seeks;
mod snapshot;
mod store;
mod table;
mod tables;
mod uptime;

pub use error::{Error, OpenError, Refusal};
pub use events::{Board, Hosted, Play};
pub use host::{Event, Host, Settings};
pub use online::Online;
pub use players::{Played, Player, Profile};
pub use presence::Presence;
pub use rating::Rating;
pub use referee::{
    Action, Clock, Ending, InClass, InEvent, Move, Offer, OfferKind, Outcome, Record, Seat, SeatedPlayer,
    Setup, Status, TimeControl,
};
pub use secret::{Key, Token};
pub use seeks::{Match, Sought, Terms};
pub use snapshot::Snapshot;
pub use store::{DATABASE, Roster, Store, ensure_not_emptied, verify};
pub use tables::{Command, Feed, Handle, News, Visit};
pub use uptime::Now;
