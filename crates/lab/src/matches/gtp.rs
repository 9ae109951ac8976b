use std::time::Duration;

use anyhow::{Context, Result, ensure};
use gusheh_rules::{Color, Game, Ply, Square};

use super::{process::Process, referee::Player};

/// A GTP program. Passes are left out, as in Quarry: GRhino refuses them, and all take a side moving twice.
pub struct Gtp {
    process: Process,
    clock: Option<Duration>,
}

impl Gtp {
    pub fn new(process: Process, clock: Option<Duration>) -> Result<Self> {
        let mut program = Self { process, clock };
        if program.ask("list_commands")?.lines().any(|name| name == "set_game") {
            program.ask("set_game Othello")?;
        }
        Ok(program)
    }

    fn ask(&mut self, command: &str) -> Result<String> {
        self.process.send(command)?;
        let head = self.process.read(head_of_reply)?;
        self.finish_reply(command, head)
    }

    fn finish_reply(&mut self, command: &str, mut reply: String) -> Result<String> {
        self.process.read(|line| {
            reply = format!("{reply}\n{line}");
            line.is_empty().then_some(())
        })?;
        let text = reply[1..].trim();
        ensure!(reply.starts_with('='), "`{}` refused `{command}`: {text}", self.process.name);
        Ok(text.to_owned())
    }
}

fn head_of_reply(line: &str) -> Option<String> {
    line.starts_with(['=', '?']).then(|| line.to_owned())
}

impl Player for Gtp {
    fn name(&self) -> &str {
        &self.process.name
    }

    fn begin(&mut self, opening: &Game) -> Result<()> {
        self.ask(&format!("boardsize {}", opening.initial().size()))?;
        self.ask("clear_board")?;
        // The program counts down by itself: `time_left` is too coarse for the short games of a long match.
        if let Some(clock) = self.clock {
            self.ask(&format!("time_settings {} 0 0", clock.as_secs_f64()))?;
        }
        opening.plies().iter().try_for_each(|ply| self.tell(ply, false))
    }

    fn choose(&mut self, color: Color) -> Result<Option<Square>> {
        let command = format!("genmove {color}");
        self.process.send(&command)?;
        let Some(head) = self.process.read_within(self.clock.unwrap_or(Duration::MAX), head_of_reply)? else {
            return Ok(None);
        };
        let reply = self.finish_reply(&command, head)?;
        if reply.eq_ignore_ascii_case("resign") {
            return Ok(None);
        }
        reply
            .parse()
            .ok()
            .map(Some)
            .with_context(|| format!("`{}` answered `{reply}` for a move", self.process.name))
    }

    fn tell(&mut self, ply: &Ply, is_own: bool) -> Result<()> {
        if !is_own {
            self.ask(&format!("play {} {}", ply.color(), ply.square()))?;
        }
        Ok(())
    }
}
