use std::{
    net::{IpAddr, SocketAddr},
    num::{NonZeroU32, NonZeroUsize},
    path::PathBuf,
    thread,
    time::Duration,
};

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
    /// Proxies on other machines whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpAddr>,
    /// What clients may cost.
    pub limits: Limits,
}

impl Config {
    /// The default settings, with this address and folder.
    pub fn new(address: SocketAddr, data: impl Into<PathBuf>) -> Self {
        // A build that was told of a folder embeds no page, and falls back on that folder.
        let page = option_env!("GUSHEH_PAGE").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        Self {
            address,
            data: data.into(),
            public_url: None,
            page,
            trusted_proxies: Vec::new(),
            limits: Limits::default(),
        }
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
    /// How many games, seeks, players and new names one address may make in a minute.
    pub games_per_minute: NonZeroU32,
    /// How many invitation and recovery codes one address may try in a minute.
    pub codes_per_minute: NonZeroU32,
    /// The largest body or socket message about an online game.
    pub message_bytes: usize,
    /// How many sockets may be open.
    pub sockets: usize,
    /// How many of them may come from one address.
    pub sockets_per_address: usize,
    /// How many changes wait for a slow reader before it skips the oldest.
    pub socket_queue: NonZeroUsize,
    /// How long a socket may neither answer nor read before it is closed.
    pub socket_patience: Duration,
    /// How long a game waits for its guest, and its code works.
    pub invitation_time: Duration,
    /// How long the side to move may be away before the other can claim the game.
    pub abandon_after: Duration,
    /// How long a first move may take before the game is called off; ten times that with no clock.
    pub first_move_time: Duration,
    /// How long a game by link is kept after its last change. `None` keeps it for ever.
    pub keep_anonymous_games: Option<Duration>,
    /// The part of each turn that no clock is charged for.
    pub lag_allowance: Duration,
    /// The size at which the database of games counts as a full disk.
    pub database_bytes: Option<u64>,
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
            games_per_minute: const { NonZeroU32::new(300).unwrap() },
            codes_per_minute: const { NonZeroU32::new(90).unwrap() },
            message_bytes: 4096,
            sockets: 20_000,
            sockets_per_address: 1000,
            socket_queue: const { NonZeroUsize::new(16).unwrap() },
            socket_patience: Duration::from_secs(30),
            invitation_time: Duration::from_secs(24 * 60 * 60),
            abandon_after: Duration::from_secs(120),
            first_move_time: Duration::from_secs(60),
            keep_anonymous_games: None,
            lag_allowance: Duration::from_millis(500),
            database_bytes: None,
        }
    }
}
