//! `gusheh nboard`: the NBoard protocol, version 2.

mod game;
mod session;

use std::{io, sync::mpsc, thread, time::Duration};

use gusheh_engine::Cancel;

use crate::{
    lines, output,
    protocol::{Player, PlayerOptions},
};
use session::Session;

/// A script may send `go` and `quit` in one breath and still expect a good move.
const GRACE_AFTER_QUIT: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    player: PlayerOptions,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut session = Session::new(Player::new(args.player));
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || listen(&sender));
    for (line, cancel) in requests {
        let line = line?;
        if line == "quit" {
            break;
        }
        if let Err(error) = session.obey(&line, &cancel) {
            if output::is_closed_pipe(&error) {
                return Err(error);
            }
            output::line(format!("status Error: {}", output::safe(&format!("{error:#}"))))?;
        }
    }
    Ok(())
}

/// Reads ahead of the search, so that a `ping` stops all the work that was asked for before it.
fn listen(requests: &mpsc::Sender<(io::Result<String>, Cancel)>) {
    let mut cancel = Cancel::default();
    for line in lines::from_stdin() {
        let command = line.as_ref().ok().and_then(|line| line.split_whitespace().next());
        let is_last = line.is_err() || line.as_ref().is_ok_and(|line| line == "quit");
        if command == Some("ping") {
            std::mem::take(&mut cancel).cancel();
        }
        if requests.send((line, cancel.clone())).is_err() || is_last {
            thread::sleep(GRACE_AFTER_QUIT);
            return cancel.cancel();
        }
    }
}
