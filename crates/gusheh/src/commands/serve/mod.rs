//! `gusheh serve`: the app's server.

mod data_folder;
mod welcome;

use std::{
    io::{self, ErrorKind},
    net::{SocketAddr, ToSocketAddrs},
    path::PathBuf,
};

use anyhow::{Context, anyhow, ensure};
use gusheh_server::{Config, Server, StartError};

use crate::wording::{Words, say};
pub use data_folder::DataFolder;

#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on; 0.0.0.0 lets in phones on the same network
    #[arg(long, env = "GUSHEH_HOST", default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on; 0 takes any free one
    #[arg(long, env = "GUSHEH_PORT", default_value_t = 8064)]
    port: u16,
    /// The address that invitations carry, for a server behind a proxy or a name
    #[arg(long, value_name = "URL", env = "GUSHEH_PUBLIC_URL")]
    public_url: Option<String>,
    #[command(flatten)]
    data: DataFolder,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
    /// Serve the built page from this folder in place of the embedded one
    #[arg(long, value_name = "DIR", env = "GUSHEH_PAGE", hide_short_help = true)]
    page: Option<PathBuf>,
}

pub fn run(args: Args, words: &Words) -> anyhow::Result<()> {
    let config = args.config(words)?;
    tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).init();
    tokio::runtime::Runtime::new()?.block_on(async {
        let stop = stop_signal()?;
        let server = Server::bind(config).await.map_err(|error| explain(error, words))?;
        // A service may have nobody reading its output, and no browser to open.
        let _ = welcome::print(&server, words);
        if !args.no_open {
            let _ = open::that_detached(server.local_url());
        }
        server.run(stop).await;
        Ok(())
    })
}

impl Args {
    fn config(&self, words: &Words) -> anyhow::Result<Config> {
        let mut config = Config::new(self.address(words)?, self.data.path(words)?);
        config.public_url = self.public_url.as_deref().map(|url| public_url(url, words)).transpose()?;
        config.page = self.page.clone().or(config.page);
        Ok(config)
    }

    fn address(&self, words: &Words) -> anyhow::Result<SocketAddr> {
        let found = (self.host.trim_matches(['[', ']']), self.port).to_socket_addrs().into_iter().flatten();
        found
            .min_by_key(SocketAddr::is_ipv6)
            .with_context(|| say!(words, "serve-bad-host", host = &self.host))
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
