//! The rules, square by square, and minimax with no pruning.

use gusheh_rules::{Position, Square};

#[derive(Clone)]
pub struct Referee {
    width: i32,
    /// 1 for the side to move, -1 for the other, by row and column.
    cells: [[i32; 8]; 8],
}

impl Referee {
    pub fn of(position: &Position) -> Self {
        let mut cells = [[0; 8]; 8];
        for square in position.size().squares() {
            let owner = position.disc_at(square).map(|color| if color == position.turn() { 1 } else { -1 });
            cells[square.row() as usize][square.column() as usize] = owner.unwrap_or(0);
        }
        Self { width: position.size().width().into(), cells }
    }

    fn at(&self, row: i32, column: i32) -> i32 {
        let is_inside = (0..self.width).contains(&row) && (0..self.width).contains(&column);
        if is_inside { self.cells[row as usize][column as usize] } else { 0 }
    }

    pub fn flips(&self, square: Square) -> Vec<Square> {
        let (row, column) = (i32::from(square.row()), i32::from(square.column()));
        let mut flips = Vec::new();
        if self.at(row, column) != 0 {
            return flips;
        }
        for (down, right) in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)] {
            let mut distance = 1;
            while self.at(row + distance * down, column + distance * right) == -1 {
                distance += 1;
            }
            if self.at(row + distance * down, column + distance * right) == 1 {
                let on_line =
                    |step: i32| Square::new((column + step * right) as u8, (row + step * down) as u8);
                flips.extend((1..distance).filter_map(on_line));
            }
        }
        flips
    }

    pub fn moves(&self) -> Vec<Square> {
        let width = self.width as u8;
        let squares = (0..width * width).filter_map(|index| Square::new(index % width, index / width));
        squares.filter(|&square| !self.flips(square).is_empty()).collect()
    }

    pub fn after(&self, square: Square) -> Self {
        let mut next = self.clone();
        for square in self.flips(square).into_iter().chain([square]) {
            next.cells[square.row() as usize][square.column() as usize] = 1;
        }
        next.passed()
    }

    fn passed(&self) -> Self {
        Self { width: self.width, cells: self.cells.map(|row| row.map(|cell| -cell)) }
    }

    pub fn minimax(&self) -> i32 {
        if let Some(best) = self.moves().into_iter().map(|square| -self.after(square).minimax()).max() {
            return best;
        }
        if !self.passed().moves().is_empty() {
            return -self.passed().minimax();
        }
        let lead: i32 = self.cells.as_flattened().iter().sum();
        let discs: i32 = self.cells.as_flattened().iter().map(|cell| cell.abs()).sum();
        lead + lead.signum() * (self.width * self.width - discs)
    }
}
