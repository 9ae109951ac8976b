//! The server's limits as flags. One that is not given keeps the server's default.

use std::{
    num::{NonZeroU8, NonZeroU16, NonZeroU32, NonZeroUsize},
    time::Duration,
};

use gusheh_server::Limits;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(clap::Args)]
pub struct LimitFlags {
    #[arg(long, value_name = "N", env = "GUSHEH_SEARCHES", hide_short_help = true)]
    searches: Option<NonZeroU16>,
    #[arg(long, value_name = "N", env = "GUSHEH_WAITING_SEARCHES", hide_short_help = true)]
    waiting_searches: Option<u16>,
    #[arg(long, value_name = "SECONDS", env = "GUSHEH_SEARCH_TIME", hide_short_help = true, value_parser = seconds)]
    search_time: Option<Duration>,
    #[arg(long, value_name = "BYTES", env = "GUSHEH_CALL_BYTES", hide_short_help = true)]
    call_bytes: Option<usize>,
    #[arg(long, value_name = "BYTES", env = "GUSHEH_MESSAGE_BYTES", hide_short_help = true)]
    message_bytes: Option<usize>,
    #[arg(long, value_name = "N", env = "GUSHEH_GAMES_PER_MINUTE", hide_short_help = true)]
    games_per_minute: Option<NonZeroU32>,
    #[arg(long, value_name = "N", env = "GUSHEH_CODES_PER_MINUTE", hide_short_help = true)]
    codes_per_minute: Option<NonZeroU32>,
    #[arg(long, value_name = "N", env = "GUSHEH_SOCKETS", hide_short_help = true)]
    sockets: Option<usize>,
    #[arg(long, value_name = "N", env = "GUSHEH_SOCKETS_PER_ADDRESS", hide_short_help = true)]
    sockets_per_address: Option<usize>,
    #[arg(long, value_name = "N", env = "GUSHEH_SOCKET_QUEUE", hide_short_help = true)]
    socket_queue: Option<NonZeroU8>,
    #[arg(long, value_name = "SECONDS", env = "GUSHEH_SOCKET_PATIENCE", hide_short_help = true, value_parser = seconds)]
    socket_patience: Option<Duration>,
    #[arg(long, value_name = "SECONDS", env = "GUSHEH_INVITATION_TIME", hide_short_help = true, value_parser = seconds)]
    invitation_time: Option<Duration>,
    #[arg(long, value_name = "SECONDS", env = "GUSHEH_ABANDON_AFTER", hide_short_help = true, value_parser = seconds)]
    abandon_after: Option<Duration>,
    #[arg(long, value_name = "SECONDS", env = "GUSHEH_FIRST_MOVE_TIME", hide_short_help = true, value_parser = seconds)]
    first_move_time: Option<Duration>,
    #[arg(long, value_name = "DAYS", env = "GUSHEH_KEEP_ANONYMOUS_GAMES", hide_short_help = true)]
    keep_anonymous_games: Option<NonZeroU16>,
    #[arg(long, value_name = "MS", env = "GUSHEH_LAG_ALLOWANCE", hide_short_help = true)]
    lag_allowance: Option<u16>,
    #[arg(long, value_name = "MB", env = "GUSHEH_DATABASE_SIZE", hide_short_help = true)]
    database_size: Option<NonZeroU32>,
}

impl LimitFlags {
    pub fn apply(&self, limits: &mut Limits) {
        fn set<T>(limit: &mut T, flag: Option<impl Into<T>>) {
            if let Some(value) = flag {
                *limit = value.into();
            }
        }
        set::<NonZeroUsize>(&mut limits.searches, self.searches);
        set(&mut limits.waiting_searches, self.waiting_searches);
        set(&mut limits.search_time, self.search_time);
        set(&mut limits.call_bytes, self.call_bytes);
        set(&mut limits.message_bytes, self.message_bytes);
        set(&mut limits.games_per_minute, self.games_per_minute);
        set(&mut limits.codes_per_minute, self.codes_per_minute);
        set(&mut limits.sockets, self.sockets);
        set(&mut limits.sockets_per_address, self.sockets_per_address);
        set(&mut limits.socket_queue, self.socket_queue);
        set(&mut limits.socket_patience, self.socket_patience);
        set(&mut limits.invitation_time, self.invitation_time);
        set(&mut limits.abandon_after, self.abandon_after);
        set(&mut limits.first_move_time, self.first_move_time);
        set(&mut limits.keep_anonymous_games, self.keep_anonymous_games.map(|days| DAY * days.get().into()));
        set(&mut limits.lag_allowance, self.lag_allowance.map(|ms| Duration::from_millis(ms.into())));
        set(&mut limits.database_bytes, self.database_size.map(|mb| u64::from(mb.get()) << 20));
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| (0.001..=31_536_000.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.001 to 31536000")
}
