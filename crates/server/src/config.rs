use std::{net::SocketAddr, num::NonZeroUsize, path::PathBuf, thread, time::Duration};

/// Where a server listens and what it keeps.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The address to listen on. Port 0 takes any free one.
    pub address: SocketAddr,
    /// The folder of the databases. It is made if it is missing.
    pub data: PathBuf,
    /// The address that invitations carry, for a server behind a proxy or a name.
    pub public_url: Option<String>,
    /// A built page to serve in place of the embedded one.
    pub page: Option<PathBuf>,
    /// What clients may cost.
    pub limits: Limits,
}

impl Config {
    /// The default settings, with this address and folder.
    pub fn new(address: SocketAddr, data: impl Into<PathBuf>) -> Self {
        // A build that was told of a folder embeds no page, and falls back on that folder.
        let page = option_env!("GUSHEH_PAGE").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        Self { address, data: data.into(), public_url: None, page, limits: Limits::default() }
    }
}

/// What clients may cost. The defaults suit a classroom behind one address.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// The largest body of an analysis request, which may carry a file of games.
    pub call_bytes: usize,
    /// The longest that one request may search.
    pub search_time: Duration,
    /// How many searches run at once.
    pub searches: NonZeroUsize,
    /// How many more may wait for their turn.
    pub waiting_searches: usize,
}

impl Default for Limits {
    fn default() -> Self {
        // Two at the least, so that a long review never holds up the computer's move.
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Self {
            call_bytes: 8 << 20,
            search_time: Duration::from_secs(10),
            searches: NonZeroUsize::MIN.saturating_add(cores.saturating_sub(2).clamp(1, 7)),
            waiting_searches: 64,
        }
    }
}
