use crate::{Bitboard, Color, Direction, Position};

const AXES: [Direction; 4] = [Direction::North, Direction::NorthEast, Direction::East, Direction::SouthEast];

impl Position {
    /// Discs of both sides that can never flip again. A rare stable disc may be missed, but no
    /// disc in the set ever flips.
    ///
    /// ```
    /// let game: gusheh_rules::Game = "e6f6c4c5c6d6g7f4g4g6e7h8".parse().unwrap();
    /// assert_eq!(format!("{:?}", game.position().stable()), "{h8}");
    /// ```
    pub fn stable(&self) -> Bitboard {
        let mut stable = Bitboard::EMPTY;
        loop {
            let mut grown = Bitboard::EMPTY;
            for color in Color::ALL {
                let safe = AXES.map(|axis| self.anchored(color, stable, axis));
                grown |= safe.into_iter().fold(self.discs(color), |all, safe| all & safe);
            }
            if grown == stable {
                return stable;
            }
            stable = grown;
        }
    }

    /// Squares where a disc of `color` cannot be flipped along `axis`, given the `stable` discs.
    fn anchored(&self, color: Color, stable: Bitboard, axis: Direction) -> Bitboard {
        let board = self.size().squares();
        let own = self.discs(color);
        let [ahead, behind] = [axis, axis.opposite()];
        // A flip needs a square on each side, and takes the whole run of that colour with it.
        let beside_anchor = |direction| !board.shift(direction) | (stable & own).shift(direction);
        // No run that is being flipped can pass through a stable disc, so a stretch between stable
        // discs or edges changes only when someone plays inside it.
        let filled = board & !self.empties();
        let walled_in = |direction| {
            let walls = stable.shift(direction) | !board.shift(direction);
            (1..self.size().width()).fold(walls, |walled, _| walled | (walled & filled).shift(direction))
        };
        beside_anchor(ahead) | beside_anchor(behind) | (walled_in(ahead) & walled_in(behind))
    }
}
