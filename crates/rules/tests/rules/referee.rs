//! The rules once more, square by square on a grid of characters, with no bit tricks.

use gusheh_rules::{Bitboard, Position, Square};

const STEPS: [(i8, i8); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// Opposing discs next to a square, and what follows them: `None` is the edge.
pub struct Line {
    pub discs: Vec<Square>,
    pub end: Option<char>,
}

#[derive(Clone)]
pub struct Referee {
    rows: Vec<Vec<char>>,
    pub mover: char,
}

impl Referee {
    pub fn of(position: Position) -> Self {
        let text: Vec<char> = position.to_string().chars().collect();
        let width = usize::from(position.size().width());
        Self {
            rows: text[..width * width].chunks(width).map(<[char]>::to_vec).collect(),
            mover: text[width * width + 1],
        }
    }

    pub fn text(&self) -> String {
        format!("{} {}", self.rows.concat().into_iter().collect::<String>(), self.mover)
    }

    fn opponent(&self) -> char {
        if self.mover == 'X' { 'O' } else { 'X' }
    }

    fn at(&self, column: i8, row: i8) -> Option<char> {
        self.rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?).copied()
    }

    pub fn cell(&self, square: Square) -> Option<char> {
        self.at(square.column() as i8, square.row() as i8)
    }

    pub fn lines(&self, from: Square) -> Vec<Line> {
        let line = |(right, down): (i8, i8)| {
            let (mut column, mut row) = (from.column() as i8 + right, from.row() as i8 + down);
            let mut discs = Vec::new();
            while self.at(column, row) == Some(self.opponent()) {
                discs.push(Square::new(column as u8, row as u8).unwrap());
                (column, row) = (column + right, row + down);
            }
            Line { discs, end: self.at(column, row) }
        };
        STEPS.into_iter().map(line).filter(|line| !line.discs.is_empty()).collect()
    }

    pub fn flips(&self, square: Square) -> Vec<Square> {
        if self.cell(square) != Some('-') {
            return Vec::new();
        }
        let enclosed = self.lines(square).into_iter().filter(|line| line.end == Some(self.mover));
        enclosed.flat_map(|line| line.discs).collect()
    }

    pub fn moves(&self) -> Vec<Square> {
        grid().filter(|&square| !self.flips(square).is_empty()).collect()
    }

    pub fn play(&self, square: Square) -> Self {
        let mut next = self.pass();
        for changed in self.flips(square).into_iter().chain([square]) {
            next.rows[usize::from(changed.row())][usize::from(changed.column())] = self.mover;
        }
        next
    }

    pub fn pass(&self) -> Self {
        Self { rows: self.rows.clone(), mover: self.opponent() }
    }

    pub fn is_over(&self) -> bool {
        self.moves().is_empty() && self.pass().moves().is_empty()
    }

    pub fn count(&self, mark: char) -> u32 {
        self.rows.iter().flatten().filter(|&&cell| cell == mark).count() as u32
    }
}

/// All 64 squares, so that those off a 6x6 board are tried too.
pub fn grid() -> impl Iterator<Item = Square> {
    (0..64).filter_map(Square::from_index)
}

pub fn set(squares: Vec<Square>) -> Bitboard {
    squares.into_iter().collect()
}
