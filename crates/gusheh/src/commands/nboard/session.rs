use std::{io, time::Instant};

use anyhow::{Context, Result, ensure};
use gusheh_engine::{Analysis, Cancel, Query};
use gusheh_rules::{Color, Move};

use super::game::ClientGame;
use crate::{output, protocol::Player, search::hundredths};

/// One client's game, and the answers to its commands.
pub struct Session {
    player: Player,
    game: ClientGame,
}

impl Session {
    pub fn new(player: Player) -> Self {
        Self { player, game: ClientGame::default() }
    }

    pub fn obey(&mut self, line: &str, cancel: &Cancel) -> Result<()> {
        match split(line) {
            ("", _) => {}
            ("nboard", _) => output::line("set myname Gusheh")?,
            ("set", setting) => self.set(setting)?,
            ("move", played) => self.game.play(None, played)?,
            ("go", _) => self.go(cancel)?,
            ("hint", count) => self.hint(positive(count)? as usize, cancel)?,
            ("analyze", _) => self.analyze(cancel)?,
            ("ping", number) => output::line(format!("pong {}", output::safe(number)).trim_end())?,
            ("learn", _) => output::line("learned")?,
            // The protocol wants no reply to these.
            (unknown, _) => output::complain(&format!("unknown command: {unknown:.40}")),
        }
        Ok(())
    }

    fn set(&mut self, setting: &str) -> Result<()> {
        match split(setting) {
            ("depth", depth) => self.player.client_depth = Some(positive(depth)?.min(64)),
            ("game", text) => self.game = ClientGame::from_ggf(text)?,
            // Also `contempt`, which only steers an opening book away from draws.
            _ => {}
        }
        Ok(())
    }

    fn go(&mut self, cancel: &Cancel) -> Result<()> {
        let began = Instant::now();
        output::line("status Thinking")?;
        let decision =
            self.player.decide(&self.game.history.position(), self.game.allowance(), cancel.clone());
        let score = decision.score.map(eval).unwrap_or_default();
        output::line("status")?;
        Ok(output::line(format!(
            "=== {}/{score}/{:.3}",
            name(decision.played),
            began.elapsed().as_secs_f64()
        ))?)
    }

    fn hint(&mut self, top: usize, cancel: &Cancel) -> Result<()> {
        let position = self.game.history.position();
        ensure!(!position.is_over(), "the game is over");
        output::line("status Analysing")?;
        let query = Query { top, ..self.player.advice(&position, cancel.clone()) };
        let mut shown = String::new();
        let mut show = |analysis: &Analysis| -> io::Result<()> {
            let lines = hint_lines(analysis);
            if lines != shown {
                output::line(&lines)?;
                shown = lines;
            }
            Ok(())
        };
        let analysis = self.player.engine.analyze_with_progress(&position, &query, |so_far: &Analysis| {
            // The client has gone.
            if show(so_far).is_err() {
                cancel.cancel();
            }
        });
        show(&analysis)?;
        output::line(format!("nodestats {} {:.3}", analysis.nodes, analysis.elapsed.as_secs_f64()))?;
        Ok(output::line("status")?)
    }

    /// Goes from the end, where results are exact and help the searches before them.
    fn analyze(&mut self, cancel: &Cancel) -> Result<()> {
        output::line("status Analysing the game")?;
        for (moves_made, position) in self.game.history.positions().into_iter().enumerate().rev() {
            let query = self.player.advice(&position, cancel.clone());
            let score = self.player.engine.analyze(&position, &query).best().score;
            // Unlike a hint's, these scores are Black's.
            let score = if position.turn() == Color::Black { score } else { -score };
            if cancel.is_cancelled() {
                break;
            }
            output::line(format!("analysis {moves_made} {}", eval(score)))?;
        }
        Ok(output::line("status")?)
    }
}

fn hint_lines(analysis: &Analysis) -> String {
    let lines = analysis.lines.iter().map(|line| {
        let moves: String = line.moves.iter().copied().map(name).collect();
        let depth = if line.exact { "100%".to_owned() } else { analysis.depth.to_string() };
        format!("search {moves} {} 0 {depth}", eval(line.score))
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn split(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(first, rest)| (first, rest.trim_start()))
}

fn positive(text: &str) -> Result<u32> {
    text.parse().ok().filter(|&number| number > 0).context("expected a whole number above 0")
}

fn name(played: Move) -> String {
    match played {
        Move::Place(square) => square.to_string().to_uppercase(),
        Move::Pass => "PA".to_owned(),
    }
}

fn eval(score: f32) -> String {
    format!("{:.2}", hundredths(score))
}
