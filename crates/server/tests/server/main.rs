//! The server in this process, on loopback, used over real connections.

mod calls;
mod explorer;
mod games;
mod harness;
mod http;
mod invitations;
mod limits;
#[path = "../../build/node.rs"]
mod node;
mod sockets;
mod storage;
