//! The server in this process, on loopback, used over real connections.

mod access;
mod calls;
mod classes;
mod events;
mod explorer;
mod fairness;
mod games;
mod harness;
mod http;
mod invitations;
mod limits;
mod network;
#[path = "../../build/node.rs"]
mod node;
mod players;
mod seeks;
mod sockets;
#[path = "../../build/sources.rs"]
mod sources;
mod storage;
mod upkeep;
