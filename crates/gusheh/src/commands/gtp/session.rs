use std::{
    str::FromStr,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use gusheh_engine::Cancel;
use gusheh_rules::{ByColor, Color, Move, Position, Size, Start};

use super::clock::Clock;
use crate::{
    diagram,
    protocol::{History, Player},
};

const COMMANDS: [&str; 19] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "list_games",
    "set_game",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "reg_genmove",
    "undo",
    "time_settings",
    "time_left",
    "final_score",
    "showboard",
];

/// One client's game, and the answers to its commands. Errors begin with the protocol's own words.
pub struct Session {
    player: Player,
    history: History,
    komi: f64,
    clocks: ByColor<Option<Clock>>,
}

impl Session {
    pub fn new(player: Player) -> Self {
        Self { player, history: History::default(), komi: 0.0, clocks: ByColor::default() }
    }

    pub fn answer(&mut self, command: &str, arguments: &[&str]) -> Result<String> {
        Ok(match (command, arguments) {
            ("protocol_version", []) => "2".to_owned(),
            ("name", []) => "Gusheh".to_owned(),
            ("version", []) => env!("CARGO_PKG_VERSION").to_owned(),
            ("known_command", [name]) => COMMANDS.contains(name).to_string(),
            ("list_commands", []) => COMMANDS.join("\n"),
            ("list_games", []) => "Othello".to_owned(),
            ("genmove", [side]) => self.generate(color(side)?)?.to_string(),
            ("reg_genmove", [side]) => self.suggest(color(side)?)?.to_string(),
            ("final_score", []) => self.final_score()?,
            ("showboard", []) => format!("\n{}", diagram::board(&self.history.position().settled())),
            _ => return self.obey(command, arguments).map(|()| String::new()),
        })
    }

    /// The commands whose reply is empty.
    fn obey(&mut self, command: &str, arguments: &[&str]) -> Result<()> {
        match (command, arguments) {
            ("quit", _) => {}
            ("set_game", [game]) => {
                ensure!(["othello", "reversi"].contains(&&*game.to_ascii_lowercase()), "unsupported game");
            }
            ("boardsize", [width]) => {
                let width = u8::try_from(number::<u64>(width)?).ok();
                self.restart(width.and_then(Size::from_width).context("unacceptable size")?);
            }
            ("clear_board", []) => self.restart(self.history.position().size()),
            ("komi", [komi]) => {
                self.komi =
                    Some(number::<f64>(komi)?).filter(|komi| komi.is_finite()).context("syntax error")?;
            }
            ("play", [side, played]) => {
                let played = played.parse().context("syntax error")?;
                self.history.play(color(side)?, played).context("illegal move")?;
            }
            ("undo", []) => self.history.undo().context("cannot undo")?,
            ("time_settings", [main, period, moves]) => {
                let clock = Clock::new(seconds(main)?, seconds(period)?, number(moves)?);
                self.clocks = ByColor::from_fn(|_| clock);
            }
            ("time_left", [side, left, moves]) => {
                let clock = &mut self.clocks[color(side)?];
                *clock = Some(clock.unwrap_or_default().reported(seconds(left)?, number(moves)?));
            }
            _ if COMMANDS.contains(&command) => bail!("syntax error: wrong number of arguments"),
            _ => bail!("unknown command"),
        }
        Ok(())
    }

    fn restart(&mut self, size: Size) {
        self.history = History::new(Position::start(size, Start::Standard));
        self.clocks = self.clocks.map(|clock| clock.and_then(Clock::for_new_game));
    }

    fn suggest(&mut self, color: Color) -> Result<Move> {
        let position = self.history.facing(color)?;
        let allowed = self.clocks[color].map(|clock| clock.allowance(&position));
        Ok(self.player.decide(&position, allowed, Cancel::default()).played)
    }

    fn generate(&mut self, color: Color) -> Result<Move> {
        let began = Instant::now();
        let played = self.suggest(color)?;
        self.history.play(color, played)?;
        self.clocks[color] = self.clocks[color].map(|clock| clock.charged(began.elapsed()));
        Ok(played)
    }

    fn final_score(&self) -> Result<String> {
        let position = self.history.position();
        ensure!(position.is_over(), "cannot score: the game is not over");
        Ok(match f64::from(position.margin(Color::Black)) - self.komi {
            0.0 => "0".to_owned(),
            lead @ ..0.0 => format!("W+{}", -lead),
            lead => format!("B+{lead}"),
        })
    }
}

fn color(word: &str) -> Result<Color> {
    match word.to_ascii_lowercase().as_str() {
        "b" => Ok(Color::Black),
        "w" => Ok(Color::White),
        name => name.parse().context("syntax error"),
    }
}

fn number<T: FromStr>(word: &str) -> Result<T> {
    word.parse().ok().context("syntax error: expected a number")
}

/// Some clients send fractions, and a flag that has fallen as a negative time.
fn seconds(word: &str) -> Result<Duration> {
    Duration::try_from_secs_f64(number::<f64>(word)?.clamp(0.0, 1e7)).context("syntax error")
}
