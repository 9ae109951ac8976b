//! `gusheh gtp`: the Go Text Protocol, version 2, as Othello programs speak it.

mod clock;
mod session;

use crate::{
    lines, output,
    protocol::{Player, PlayerOptions},
};
use session::Session;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    player: PlayerOptions,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut session = Session::new(Player::new(args.player));
    for line in lines::from_stdin() {
        let line = line?.replace(|character: char| character.is_control() && character != '\t', "");
        let words: Vec<&str> = line.split('#').next().unwrap_or_default().split_whitespace().collect();
        let (id, request) = match &words[..] {
            [] => continue,
            [id, request @ ..] if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, request),
            request => ("", request),
        };
        let (command, arguments) = request.split_first().unwrap_or((&"", &[]));
        match session.answer(command, arguments) {
            Ok(reply) => output::line(format!("={id} {reply}\n"))?,
            Err(error) => output::line(format!("?{id} {error:#}\n"))?,
        }
        if *command == "quit" {
            break;
        }
    }
    Ok(())
}
