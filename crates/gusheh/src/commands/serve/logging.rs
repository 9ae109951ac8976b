use std::io;

use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::LevelFilter;

const BACKLOG_LINES: usize = 8192;

#[derive(clap::Args)]
pub struct LogFlags {
    #[arg(
        long,
        value_name = "FORMAT",
        env = "GUSHEH_LOG_FORMAT",
        default_value = "text",
        hide_short_help = true
    )]
    log_format: Format,
    #[arg(
        long,
        value_name = "LEVEL",
        env = "GUSHEH_LOG_LEVEL",
        default_value = "info",
        hide_short_help = true
    )]
    log_level: LevelFilter,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

impl LogFlags {
    /// Logs to standard error until the guard is dropped. If nobody reads it, lines are lost, not games.
    pub fn start(&self) -> WorkerGuard {
        let (writer, guard) =
            NonBlockingBuilder::default().buffered_lines_limit(BACKLOG_LINES).finish(io::stderr());
        let log =
            tracing_subscriber::fmt().with_writer(writer).with_target(false).with_max_level(self.log_level);
        match self.log_format {
            Format::Text => log.init(),
            Format::Json => log.json().flatten_event(true).init(),
        }
        guard
    }
}
