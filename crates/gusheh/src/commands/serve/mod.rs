//! `gusheh serve`: the app's server.

mod data_folder;
mod limits;
mod logging;
mod welcome;

use std::{
    io::{self, ErrorKind},
    net::{IpAddr, SocketAddr, ToSocketAddrs},
    path::PathBuf,
};

use anyhow::{Context, anyhow, ensure};
use gusheh_server::{Config, Server, StartError};

use crate::wording::{Words, say};
pub use data_folder::DataFolder;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, env = "GUSHEH_HOST")]
    host: Option<String>,
    #[arg(long, env = "GUSHEH_PORT", default_value_t = 8064)]
    port: u16,
    #[arg(long, value_name = "URL", env = "GUSHEH_PUBLIC_URL")]
    public_url: Option<String>,
    #[command(flatten)]
    data: DataFolder,
    #[arg(long)]
    no_open: bool,
    #[arg(long, value_name = "DIR", env = "GUSHEH_PAGE", hide_short_help = true)]
    page: Option<PathBuf>,
    #[arg(
        long,
        value_name = "IP",
        env = "GUSHEH_TRUSTED_PROXY",
        value_delimiter = ',',
        hide_short_help = true
    )]
    trusted_proxy: Vec<IpAddr>,
    #[command(flatten)]
    log: logging::LogFlags,
    #[command(flatten)]
    limits: limits::LimitFlags,
}

pub fn run(args: Args, words: &Words) -> anyhow::Result<()> {
    let config = args.config(words)?;
    let _log = args.log.start();
    tokio::runtime::Runtime::new()?.block_on(async {
        let stop = stop_signal()?;
        let mut server = Server::bind(config).await.map_err(|error| explain(error, words))?;
        // A service may have nobody reading its output, and no browser to open.
        let _ = welcome::print(&server, words);
        if !args.no_open {
            let _ = open::that_detached(server.local_url());
        }
        let opened = args.host.is_none().then(|| server.allow_opening());
        tokio::join!(server.run(stop), async {
            let _ = welcome::print_opened(opened?.await?, words);
            Some(())
        });
        Ok(())
    })
}

impl Args {
    fn config(&self, words: &Words) -> anyhow::Result<Config> {
        let mut config = Config::new(self.address(words)?, self.data.path(words)?);
        config.public_url = self.public_url.as_deref().map(|url| public_url(url, words)).transpose()?;
        config.page = self.page.clone().or(config.page);
        config.trusted_proxies = self.trusted_proxy.clone();
        self.limits.apply(&mut config.limits);
        Ok(config)
    }

    fn address(&self, words: &Words) -> anyhow::Result<SocketAddr> {
        let host = self.host.as_deref().unwrap_or("127.0.0.1");
        let found = (host.trim_matches(['[', ']']), self.port).to_socket_addrs().into_iter().flatten();
        found.min_by_key(SocketAddr::is_ipv6).with_context(|| say!(words, "serve-bad-host", host = host))
    }
}

fn public_url(url: &str, words: &Words) -> anyhow::Result<String> {
    let rest = url.strip_prefix("https://").or(url.strip_prefix("http://")).unwrap_or_default();
    let is_plain = |character: char| !character.is_whitespace() && !"?#".contains(character);
    ensure!(
        rest.starts_with(|first| first != '/') && rest.chars().all(is_plain),
        say!(words, "serve-bad-url", url = url)
    );
    Ok(url.trim_end_matches('/').to_owned())
}

fn explain(error: StartError, words: &Words) -> anyhow::Error {
    match error {
        StartError::Listen(address, cause) => {
            let (host, port) = (address.ip().to_string(), address.port().to_string());
            anyhow!(match cause.kind() {
                ErrorKind::AddrInUse => say!(words, "serve-port-taken", port = port),
                ErrorKind::AddrNotAvailable => say!(words, "serve-bad-host", host = host),
                _ => say!(
                    words,
                    "serve-cannot-listen",
                    address = address.to_string(),
                    cause = cause.to_string()
                ),
            })
        }
        StartError::Folder(path, cause) => {
            anyhow!(say!(
                words,
                "serve-bad-folder",
                path = path.display().to_string(),
                cause = cause.to_string()
            ))
        }
        StartError::InUse(path) => {
            anyhow!(say!(words, "serve-folder-in-use", path = path.display().to_string()))
        }
        StartError::Newer(path) => {
            anyhow!(say!(words, "serve-newer-database", path = path.display().to_string()))
        }
        StartError::Emptied(path) => {
            anyhow!(say!(words, "serve-emptied-database", path = path.display().to_string()))
        }
        StartError::Database(path, cause) => {
            let (path, cause) = (path.display().to_string(), cause.to_string());
            anyhow!(say!(words, "serve-bad-database", path = path, cause = cause))
        }
        other => other.into(),
    }
}

/// Listens from now on, so that a signal during start-up is a clean stop too.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
