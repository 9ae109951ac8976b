//! The game that an NBoard client sends as GGF. The file reader will not do here: it makes forced
//! passes, while the client expects to be asked for each, and it keeps no running clock.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use gusheh_engine::time_for_move;
use gusheh_rules::{ByColor, Color, Move, Position, plain_text};

use crate::protocol::History;

#[derive(Default)]
pub struct ClientGame {
    pub history: History,
    clocks: ByColor<Option<Clock>>,
}

#[derive(Clone, Copy)]
struct Clock {
    left: Duration,
    increment: Duration,
}

impl ClientGame {
    pub fn from_ggf(text: &str) -> Result<Self> {
        let body = text.strip_prefix("(;").and_then(|rest| rest.strip_suffix(";)"));
        let body = body.context("a game begins with (; and ends with ;)")?;
        let (mut game, mut has_board) = (Self::default(), false);
        for (tag, value) in body.split(']').filter_map(|property| property.split_once('[')) {
            match tag.trim() {
                "BO" => (game.history, has_board) = (History::new(board(value)?), true),
                "TI" => game.clocks = ByColor::from_fn(|_| Clock::read(value)),
                "TB" => game.clocks.black = Clock::read(value),
                "TW" => game.clocks.white = Clock::read(value),
                "B" => game.play(Some(Color::Black), value)?,
                "W" => game.play(Some(Color::White), value)?,
                "TY" => ensure!(!value.contains('a'), "anti-Othello is not supported"),
                _ => {}
            }
        }
        ensure!(has_board, "the game has no BO tag");
        Ok(game)
    }

    /// Plays `square/eval/seconds`. With no colour given, a forced pass may have been left out.
    pub fn play(&mut self, color: Option<Color>, text: &str) -> Result<()> {
        let mut fields = text.split(['/', ' ']);
        let name = fields.next().unwrap_or_default();
        let played: Move = name.parse().with_context(|| format!("{name:.12} is not a move"))?;
        let position = self.history.position();
        let color = color.unwrap_or(if played == Move::Pass { position } else { position.settled() }.turn());
        self.history.play(color, played).with_context(|| format!("{played} is illegal"))?;
        if let Some(clock) = &mut self.clocks[color] {
            let spent = fields.nth(1).and_then(duration).unwrap_or_default();
            clock.left = clock.left.saturating_sub(spent) + clock.increment;
        }
        Ok(())
    }

    /// How long the side to move may think, if it has a clock.
    pub fn allowance(&self) -> Option<Duration> {
        let position = self.history.position();
        self.clocks[position.turn()].map(|clock| time_for_move(&position, clock.left, clock.increment))
    }
}

impl Clock {
    /// Reads `main/increment/grace`. The grace time is left alone: using it costs the win.
    fn read(text: &str) -> Option<Self> {
        let mut times = text.split('/').map(duration);
        let left = times.next().flatten().filter(|main| !main.is_zero())?;
        Some(Self { left, increment: times.next().flatten().unwrap_or_default() })
    }
}

fn board(value: &str) -> Result<Position> {
    let (width, cells) = value.trim().split_once(' ').unwrap_or_default();
    ensure!(["6", "8"].contains(&width), "the board must be 6x6 or 8x8");
    Ok(cells.parse()?)
}

/// Reads `[[hours:]minutes:]seconds`, up to any move count after a comma. NBoard writes them in its system's digits.
fn duration(text: &str) -> Option<Duration> {
    let text = plain_text(text);
    let mut parts = text.split(',').next()?.split(':');
    let seconds = parts.try_fold(0.0, |sum, part| Some(sum * 60.0 + part.trim().parse::<f64>().ok()?))?;
    Duration::try_from_secs_f64(seconds.clamp(0.0, 1e7)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clocks_run_down_by_the_times_of_the_moves() {
        let board = Position::default();
        let text = format!("(;TI[1:00:00/2/02:00]TW[01:30]BO[8 {board}]B[f5//10.5]W[d6/-1.0/1:00];)");
        let left = ClientGame::from_ggf(&text).unwrap().clocks.map(|clock| clock.unwrap().left.as_secs_f64());
        assert_eq!(left, ByColor { black: 3591.5, white: 30.0 });
        assert_eq!(ClientGame::from_ggf(&format!("(;TI[0]BO[8 {board}];)")).unwrap().allowance(), None);
    }

    #[test]
    fn a_clock_in_persian_digits_is_a_clock() {
        let text = format!("(;TI[15:۰۰/۲]TW[0:۳۰٫۵]BO[8 {}]B[F5/−۱٫۰۰/10.0];)", Position::default());
        let left = ClientGame::from_ggf(&text).unwrap().clocks.map(|clock| clock.unwrap().left.as_secs_f64());
        assert_eq!(left, ByColor { black: 892.0, white: 30.5 });
    }
}
