use anyhow::{Context, Result};
use gusheh_rules::{Color, Game, Ply, Square};

use super::{process::Process, referee::Player};

/// An NBoard program. It is told every move, its own and passes included.
pub struct Nboard {
    process: Process,
    pings: u32,
}

impl Nboard {
    pub fn new(mut process: Process, depth: u32) -> Result<Self> {
        process.send(&format!("nboard 2\nset depth {depth}"))?;
        Ok(Self { process, pings: 0 })
    }

    /// Asks for a move, which comes with its score if the program gives one.
    pub fn go(&mut self) -> Result<(Square, Option<f32>)> {
        self.process.send("go")?;
        let reply = self.process.read(|line| Some(line.strip_prefix("===")?.trim().to_owned()))?;
        let mut fields = reply.split(['/', ' ']);
        let square = fields.next().and_then(|name| name.parse().ok());
        let square =
            square.with_context(|| format!("`{}` answered `{reply}` for a move", self.process.name))?;
        Ok((square, fields.next().and_then(|score| score.parse().ok())))
    }

    /// Waits until it has taken in all that was sent, which keeps its start-up off the clock.
    fn ping(&mut self) -> Result<()> {
        self.pings += 1;
        self.process.send(&format!("ping {}", self.pings))?;
        let pong = format!("pong {}", self.pings);
        self.process.read(|line| (line == pong).then_some(()))
    }
}

impl Player for Nboard {
    fn name(&self) -> &str {
        &self.process.name
    }

    fn begin(&mut self, opening: &Game) -> Result<()> {
        let (size, board) = (opening.initial().size(), opening.initial().to_string().replace('X', "*"));
        // Some programs need a clock. This one is long enough that only the depth limits them.
        let tags = "GM[Othello]PC[lab]PB[black]PW[white]RE[?]TI[10:00:00]";
        self.process.send(&format!("set game (;{tags}TY[{size}]BO[{size} {board}];)"))?;
        opening.plies().iter().try_for_each(|ply| self.tell(ply, false))?;
        self.ping()
    }

    fn choose(&mut self, _: Color) -> Result<Option<Square>> {
        Ok(Some(self.go()?.0))
    }

    fn tell(&mut self, ply: &Ply, _: bool) -> Result<()> {
        let pass = if ply.passed() { "\nmove PA" } else { "" };
        self.process.send(&format!("move {}{pass}", ply.square().to_string().to_uppercase()))
    }
}
