//! Where the server listens, and how the person at its machine opens it to the room's network without a restart.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
};

use axum::{
    Json, Router,
    extract::{ConnectInfo, Request, State},
    http::{StatusCode, Version, header},
    routing::get,
};
use gusheh_api::online::NetworkAccess;
use tokio::{
    net::{TcpListener, TcpStream},
    sync::{mpsc, oneshot, watch},
};

use crate::{connections::listen, error::ApiError};

const FORWARDING: [&str; 5] = ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-real-ip"];

type Ask = oneshot::Sender<io::Result<()>>;

pub(crate) struct Listener {
    /// `None` only between two sockets.
    socket: Option<TcpListener>,
    bound: watch::Sender<SocketAddr>,
    asks: mpsc::Receiver<Ask>,
    asker: mpsc::Sender<Ask>,
    pub may_open: bool,
}

struct Opener {
    bound: watch::Receiver<SocketAddr>,
    asker: Option<mpsc::Sender<Ask>>,
}

impl Listener {
    pub fn bind(address: SocketAddr) -> io::Result<Self> {
        let (socket, (asker, asks)) = (listen(address)?, mpsc::channel(1));
        let bound = watch::Sender::new(socket.local_addr()?);
        Ok(Self { socket: Some(socket), bound, asks, asker, may_open: false })
    }

    pub fn address(&self) -> SocketAddr {
        *self.bound.borrow()
    }

    pub fn bound(&self) -> watch::Receiver<SocketAddr> {
        self.bound.subscribe()
    }

    pub fn router(&self) -> Router {
        let opener = Opener { bound: self.bound(), asker: self.may_open.then(|| self.asker.clone()) };
        Router::new().route("/api/network", get(look).post(open)).with_state(Arc::new(opener))
    }

    pub async fn accept(&mut self) -> io::Result<(TcpStream, SocketAddr)> {
        loop {
            let socket = self.socket.take().map_or_else(|| listen(self.address()), Ok)?;
            tokio::select! {
                accepted = self.socket.insert(socket).accept() => return accepted,
                Some(asker) = self.asks.recv() => drop(asker.send(self.open())),
            }
        }
    }

    /// Listens on all addresses, since a laptop's own may change. Linux refuses that beside a socket on loopback,
    /// so that one goes first; its connections stay, and `accept` brings it back after a failure.
    fn open(&mut self) -> io::Result<()> {
        let address = SocketAddr::new(Ipv4Addr::UNSPECIFIED.into(), self.address().port());
        if self.address() != address {
            self.socket = None;
            self.socket = Some(listen(address)?);
            self.bound.send_replace(address);
            tracing::info!(%address, "opened to the network");
        }
        Ok(())
    }
}

impl Opener {
    /// The way to ask, for a request that a browser on this machine sent straight here. The host's name shuts out
    /// a site whose own name leads to loopback, and the version a proxy that adds no header.
    fn asker_for(&self, request: &Request) -> Option<&mpsc::Sender<Ask>> {
        let (headers, port) = (request.headers(), self.bound.borrow().port());
        let ConnectInfo(peer) = request.extensions().get::<ConnectInfo<SocketAddr>>()?;
        let host = headers.get(header::HOST)?;
        let is_here = peer.ip().is_loopback()
            && request.version() == Version::HTTP_11
            && !FORWARDING.iter().any(|&name| headers.contains_key(name))
            && ["localhost", "127.0.0.1"].iter().any(|name| *host == format!("{name}:{port}"));
        self.asker.as_ref().filter(|_| is_here)
    }

    fn access(&self, may_ask: bool) -> Json<NetworkAccess> {
        let is_open = !self.bound.borrow().ip().is_loopback();
        Json(NetworkAccess { is_open, can_open: may_ask && !is_open })
    }
}

async fn look(State(opener): State<Arc<Opener>>, request: Request) -> Json<NetworkAccess> {
    opener.access(opener.asker_for(&request).is_some())
}

async fn open(State(opener): State<Arc<Opener>>, request: Request) -> Result<Json<NetworkAccess>, ApiError> {
    let Some(asker) = opener.asker_for(&request).filter(|_| is_from_own_page(&request)) else {
        let reason =
            "only the page on the server's own machine may do this, and only if it was given no address";
        return Err(ApiError::new(StatusCode::FORBIDDEN, "not-here", reason));
    };
    let (reply, opened) = oneshot::channel();
    asker.send(reply).await.map_err(ApiError::busy)?;
    let opened = opened.await.map_err(ApiError::busy)?;
    opened.map_err(|cause| ApiError::new(StatusCode::CONFLICT, "cannot-open", cause))?;
    Ok(opener.access(true))
}

fn is_from_own_page(request: &Request) -> bool {
    let text =
        |name: &str| request.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    // A browser may withhold the origin of a page that sends no referrer, as this one does.
    let is_same_origin = text("origin").strip_prefix("http://") == Some(text("host"))
        || text("sec-fetch-site") == "same-origin";
    is_same_origin && text("content-type").starts_with("application/json")
}
