use gusheh_rules::{Color, IllegalMove, Move, Position};

/// A game as a client tells it. Unlike in a `Game`, a pass is a step of its own when the client
/// sends one, so that undoing and counting moves agree with the client; it may also be left out.
#[derive(Default)]
pub struct History {
    earlier: Vec<Position>,
    now: Position,
}

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("it is {0}'s turn")]
    OutOfTurn(Color),
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

impl History {
    pub fn new(initial: Position) -> Self {
        Self { earlier: Vec::new(), now: initial }
    }

    /// The side to move in it may have to pass.
    pub fn position(&self) -> Position {
        self.now
    }

    /// The position before each step, and then the present one.
    pub fn positions(&self) -> Vec<Position> {
        [&self.earlier[..], &[self.now]].concat()
    }

    /// The position with `color` to move, which it is unless the other side is to move and can.
    pub fn facing(&self, color: Color) -> Result<Position, Refusal> {
        if self.now.turn() != color && !self.now.legal_moves().is_empty() {
            return Err(Refusal::OutOfTurn(!color));
        }
        Ok(self.now.with_turn(color))
    }

    pub fn play(&mut self, color: Color, played: Move) -> Result<(), Refusal> {
        let position = self.facing(color)?;
        let next = match played {
            Move::Place(square) => position.play(square)?,
            // Clients that know only Go end a game with two passes.
            Move::Pass if position.is_over() => position.with_turn(!color),
            Move::Pass => position.pass()?,
        };
        self.earlier.push(self.now);
        self.now = next;
        Ok(())
    }

    /// Takes back one step, if there is one.
    pub fn undo(&mut self) -> Option<()> {
        self.now = self.earlier.pop()?;
        Some(())
    }
}
