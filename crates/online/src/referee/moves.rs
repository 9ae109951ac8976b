use gusheh_rules::{Color, Game, Square};

use super::{Ending, Moment, OfferKind, Record};
use crate::Refusal;

#[derive(Clone, Copy, Debug)]
pub struct Move {
    /// Its place in the game, from 1.
    pub number: usize,
    pub square: Square,
    /// The game's count when the move was made, so that a late copy cannot undo a take-back.
    pub takebacks: Option<u32>,
}

impl Record {
    /// Plays a move. One that is already on the board is accepted again, and changes nothing.
    pub(crate) fn play(&mut self, color: Color, played: Move, at: Moment) -> Result<(), Refusal> {
        let mut game = self.game();
        let earlier = played.number.checked_sub(1).and_then(|index| game.plies().get(index));
        if earlier.is_some_and(|ply| (ply.color(), ply.square()) == (color, played.square)) {
            return Ok(());
        }
        self.ensure_playing()?;
        self.ensure_current(played.takebacks)?;
        let expected = game.plies().len() + 1;
        if played.number != expected {
            return Err(Refusal::WrongNumber { expected });
        }
        if game.position().turn() != color {
            return Err(Refusal::NotYourTurn);
        }
        let position = game.play(played.square)?.after();
        if let Some(clock) = &mut self.clock {
            clock.press(at.now.uptime_ms, at.lag_ms);
        }
        // A draw offer stands until the other side answers it with a move.
        self.offer = self.offer.filter(|offer| offer.kind == OfferKind::Draw && offer.by == color);
        self.begin_turn(&game, at);
        if position.is_over() {
            self.end(position.leader(), Ending::Board, at);
        }
        Ok(())
    }

    /// Undoes `color`'s last move and all that followed it. Time that was spent stays spent, and time
    /// that those moves earned goes.
    pub(super) fn take_back(&mut self, color: Color, at: Moment) {
        let mut game = self.game();
        if let Some(clock) = &mut self.clock {
            clock.stop(at.now.uptime_ms, at.lag_ms);
        }
        while let Some(ply) = game.undo() {
            let was_timed = self.both_have_moved(&game);
            if let Some(clock) = self.clock.as_mut().filter(|_| was_timed) {
                clock.unpress(ply.color());
            }
            if ply.color() == color {
                break;
            }
        }
        self.takebacks += 1;
        self.begin_turn(&game, at);
    }

    pub(super) fn ensure_current(&self, takebacks: Option<u32>) -> Result<(), Refusal> {
        if takebacks.is_none_or(|seen| seen == self.takebacks) { Ok(()) } else { Err(Refusal::TakenBack) }
    }

    /// A dealt move is nobody's.
    pub(super) fn has_moved(&self, game: &Game, color: Color) -> bool {
        game.plies().iter().skip(self.dealt).any(|ply| ply.color() == color)
    }

    fn both_have_moved(&self, game: &Game) -> bool {
        Color::ALL.into_iter().all(|color| self.has_moved(game, color))
    }

    fn begin_turn(&mut self, game: &Game, at: Moment) {
        self.moves = game.transcript();
        self.declined = None;
        let is_timed = self.both_have_moved(game);
        if let Some(clock) = self.clock.as_mut().filter(|_| is_timed) {
            clock.start(game.position().turn(), at.now.uptime_ms);
        }
        self.await_first_move(at);
    }
}
