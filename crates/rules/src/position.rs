use std::cmp::Ordering;

use crate::{Bitboard, ByColor, Color, Direction, IllegalMove, Scoring, Size, Square, Start, Symmetry};

/// The discs on a board and the side to move.
///
/// [`play`](Self::play) always hands the turn over; [`settled`](Self::settled) makes a forced pass.
///
/// ```
/// use gusheh_rules::{Color, Position, Size, Start};
/// let start = Position::start(Size::Eight, Start::Mirrored);
/// let next = start.play("f4".parse().unwrap())?;
/// assert_eq!(next.turn(), Color::White);
/// assert_eq!(format!("{:?}", next.legal_moves()), "{d3, f3, f5}");
/// # Ok::<(), gusheh_rules::IllegalMove>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(type = "string"))]
pub struct Position {
    size: Size,
    discs: ByColor<Bitboard>,
    turn: Color,
}

/// Why discs do not make a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// Both sides have a disc on this square.
    #[error("both sides have a disc on {0}")]
    Overlap(Square),
    /// A disc lies outside a 6x6 board.
    #[error("{0} is not on this board")]
    OffBoard(Square),
}

impl Default for Position {
    fn default() -> Self {
        Self::start(Size::Eight, Start::Standard)
    }
}

impl Position {
    /// The four centre discs, with Black to move.
    pub const fn start(size: Size, start: Start) -> Self {
        let top_left = (size.width() / 2 - 1) * 9;
        let falling = Bitboard(0x0201 << top_left);
        let rising = Bitboard(0x0102 << top_left);
        let discs = match start {
            Start::Standard => ByColor { black: rising, white: falling },
            Start::Mirrored => ByColor { black: falling, white: rising },
        };
        Self { size, discs, turn: Color::Black }
    }

    /// A set-up position. It need not be reachable in a game.
    pub fn new(size: Size, discs: ByColor<Bitboard>, turn: Color) -> Result<Self, SetupError> {
        if let Some(square) = (discs.black & discs.white).first() {
            return Err(SetupError::Overlap(square));
        }
        if let Some(square) = ((discs.black | discs.white) & !size.squares()).first() {
            return Err(SetupError::OffBoard(square));
        }
        Ok(Self { size, discs, turn })
    }

    /// Which start this is, if it is one.
    pub fn as_start(&self) -> Option<Start> {
        Start::ALL.into_iter().find(|&start| *self == Self::start(self.size, start))
    }

    /// The size of the board.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The side to move, even if it has no move.
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// The same discs with `turn` to move.
    pub const fn with_turn(&self, turn: Color) -> Self {
        Self { turn, ..*self }
    }

    /// One side's discs.
    pub fn discs(&self, color: Color) -> Bitboard {
        self.discs[color]
    }

    /// The empty squares of the board.
    pub fn empties(&self) -> Bitboard {
        self.size.squares() & !(self.discs.black | self.discs.white)
    }

    /// The disc on a square, if there is one.
    pub fn disc_at(&self, square: Square) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.discs[color].contains(square))
    }

    /// The squares that the side to move may play on.
    pub fn legal_moves(&self) -> Bitboard {
        let mut ends = Bitboard::EMPTY;
        for direction in Direction::ALL {
            ends |= self.opposing_run(self.discs[self.turn], direction).shift(direction);
        }
        ends & self.empties()
    }

    /// The discs that a move on `square` flips: none if it is illegal.
    pub fn flips(&self, square: Square) -> Bitboard {
        let placed = self.empties() & square;
        let mut flips = Bitboard::EMPTY;
        for direction in Direction::ALL {
            let run = self.opposing_run(placed, direction);
            if !(run.shift(direction) & self.discs[self.turn]).is_empty() {
                flips |= run;
            }
        }
        flips
    }

    /// The opposing discs that follow `from` without a break.
    #[inline(always)]
    fn opposing_run(&self, from: Bitboard, direction: Direction) -> Bitboard {
        const LONGEST_RUN: usize = 6;
        let opposing = self.discs[!self.turn];
        (0..LONGEST_RUN).fold(Bitboard::EMPTY, |run, _| (from | run).shift(direction) & opposing)
    }

    /// The position after a move, with the other side to move even if it must pass.
    pub fn play(&self, square: Square) -> Result<Self, IllegalMove> {
        let flips = self.flips(square);
        if flips.is_empty() {
            return Err(self.refusal(square));
        }
        let mut next = self.with_turn(!self.turn);
        next.discs[self.turn] |= flips | square;
        next.discs[!self.turn] ^= flips;
        Ok(next)
    }

    /// The position after a pass, which is legal only when forced.
    pub fn pass(&self) -> Result<Self, IllegalMove> {
        let legal = self.legal_moves();
        if !legal.is_empty() {
            Err(IllegalMove::PassWithMoves { legal })
        } else if self.is_over() {
            Err(IllegalMove::GameOver)
        } else {
            Ok(self.with_turn(!self.turn))
        }
    }

    /// Whether the side to move has no move while the other side has one.
    pub fn must_pass(&self) -> bool {
        self.pass().is_ok()
    }

    /// The position with a forced pass made, if there is one.
    pub fn settled(&self) -> Self {
        self.pass().unwrap_or(*self)
    }

    /// Whether neither side can move.
    pub fn is_over(&self) -> bool {
        Color::ALL.into_iter().all(|color| self.with_turn(color).legal_moves().is_empty())
    }

    /// How many discs each side has.
    pub fn counts(&self) -> ByColor<u32> {
        self.discs.map(Bitboard::count)
    }

    /// The side with more discs: the winner, once the game is over.
    pub fn leader(&self) -> Option<Color> {
        let counts = self.counts();
        match counts.black.cmp(&counts.white) {
            Ordering::Greater => Some(Color::Black),
            Ordering::Less => Some(Color::White),
            Ordering::Equal => None,
        }
    }

    /// The score to record if the game ends here.
    pub fn score(&self, scoring: Scoring) -> ByColor<u32> {
        let mut score = self.counts();
        let empties = self.empties().count();
        match (scoring, self.leader()) {
            (Scoring::Official, None) => score = score.map(|discs| discs + empties / 2),
            (Scoring::Official, Some(winner)) => score[winner] += empties,
            (Scoring::Wipeout, Some(winner)) if score[!winner] == 0 => score[winner] += empties,
            _ => {}
        }
        score
    }

    /// The official disc difference for `color` if the game ends here.
    pub fn margin(&self, color: Color) -> i32 {
        let score = self.score(Scoring::Official);
        score[color] as i32 - score[!color] as i32
    }

    /// The board turned or mirrored.
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        Self { discs: self.discs.map(|discs| symmetry.squares(discs, self.size)), ..*self }
    }

    /// The one image that all eight images of this position share, and a symmetry that gives it.
    pub fn canonical(&self) -> (Self, Symmetry) {
        let images = Symmetry::ALL.map(|symmetry| (self.transformed(symmetry), symmetry));
        images.into_iter().fold(images[0], |least, image| if image.0 < least.0 { image } else { least })
    }
}
