//! What the terminal says once the server is ready.

use std::io::{self, IsTerminal};

use gusheh_server::Server;
use qrcode::{EcLevel, QrCode, render::unicode::Dense1x2};

use crate::{
    output,
    wording::{Words, say},
};

/// Each address has a line to itself, where no right-to-left text can reorder it.
pub fn print(server: &Server, words: &Words) -> io::Result<()> {
    output::line(format_args!("{}\n  {}", say!(words, "serve-ready"), server.local_url()))?;
    match server.shared_url() {
        Some(url) => print_shared(&url, words)?,
        None => {
            output::line(format_args!("{}\n  gusheh serve --host 0.0.0.0", say!(words, "serve-private")))?
        }
    }
    output::line(say!(words, "serve-stop"))
}

pub fn print_opened(url: Option<String>, words: &Words) -> io::Result<()> {
    output::line(say!(words, "serve-opened"))?;
    url.map_or(Ok(()), |url| print_shared(&url, words))
}

fn print_shared(url: &str, words: &Words) -> io::Result<()> {
    output::line(format_args!("{}\n  {url}\n{}", say!(words, "serve-shared"), qr_code(url)))
}

fn qr_code(url: &str) -> String {
    let Ok(code) = QrCode::with_error_correction_level(url, EcLevel::L) else { return String::new() };
    let drawn = code.render::<Dense1x2>().build();
    // Cameras want dark on light, whatever the terminal's own colours.
    let (paint, reset) = if io::stdout().is_terminal() { ("\x1b[30;107m", "\x1b[0m") } else { ("", "") };
    drawn.lines().map(|line| format!("  {paint}{line}{reset}\n")).collect()
}
