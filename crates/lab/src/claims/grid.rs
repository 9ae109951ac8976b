//! The checker's own board: cells in rows, with the rules written out the slow way. It uses nothing
//! from the rules library or the coach, so that it cannot share a fault with them.

/// A column and a row, from 0.
pub type Cell = (i32, i32);

pub const EMPTY: u8 = b'-';
const STEPS: [Cell; 8] = [(1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1)];

pub fn enemy(side: u8) -> u8 {
    if side == b'X' { b'O' } else { b'X' }
}

/// `None` for a pass.
pub fn cell(name: &str) -> Option<Cell> {
    match *name.as_bytes() {
        [column, row] => Some((i32::from(column - b'a'), i32::from(row - b'1'))),
        _ => None,
    }
}

pub fn touch(a: Cell, b: Cell) -> bool {
    a != b && (a.0 - b.0).abs() <= 1 && (a.1 - b.1).abs() <= 1
}

#[derive(Clone, Copy)]
pub struct Grid {
    pub width: i32,
    pub turn: u8,
    rows: [[u8; 8]; 8],
}

impl Grid {
    /// Reads a board string.
    pub fn new(text: &str) -> Self {
        let marks = text.as_bytes();
        let width = if marks.len() > 64 { 8 } else { 6 };
        let mut rows = [[0; 8]; 8];
        for (row, marks) in marks.chunks(width).take(width).enumerate() {
            rows[row][..width].copy_from_slice(marks);
        }
        Self { width: width as i32, turn: marks[marks.len() - 1], rows }
    }

    /// What stands on a cell; `None` off the board.
    pub fn at(&self, (column, row): Cell) -> Option<u8> {
        let inside = column >= 0 && row >= 0 && column < self.width && row < self.width;
        inside.then(|| self.rows[row as usize][column as usize])
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..width * width).map(move |index| (index % width, index / width))
    }

    pub fn holding(&self, mark: u8) -> Vec<Cell> {
        self.cells().filter(|&cell| self.at(cell) == Some(mark)).collect()
    }

    /// How many edges a cell lies on: two for a corner.
    pub fn edges_at(&self, (column, row): Cell) -> usize {
        [column, row].into_iter().filter(|&place| place == 0 || place == self.width - 1).count()
    }

    pub fn touches_empty(&self, cell: Cell) -> bool {
        STEPS.iter().any(|step| self.at((cell.0 + step.0, cell.1 + step.1)) == Some(EMPTY))
    }

    fn ray(&self, from: Cell, step: Cell) -> impl Iterator<Item = Cell> {
        (1..)
            .map(move |n| (from.0 + n * step.0, from.1 + n * step.1))
            .take_while(|&cell| self.at(cell).is_some())
    }

    pub fn flips(&self, side: u8, cell: Cell) -> Vec<Cell> {
        let mut flips = Vec::new();
        for step in STEPS.into_iter().filter(|_| self.at(cell) == Some(EMPTY)) {
            let run = self.ray(cell, step).take_while(|&next| self.at(next) == Some(enemy(side))).count();
            if run > 0 && self.ray(cell, step).nth(run).and_then(|end| self.at(end)) == Some(side) {
                flips.extend(self.ray(cell, step).take(run));
            }
        }
        flips
    }

    pub fn can_play(&self, side: u8, cell: Cell) -> bool {
        !self.flips(side, cell).is_empty()
    }

    pub fn moves(&self, side: u8) -> Vec<Cell> {
        self.cells().filter(|&cell| self.can_play(side, cell)).collect()
    }

    pub fn is_over(&self) -> bool {
        self.moves(b'X').is_empty() && self.moves(b'O').is_empty()
    }

    /// The board after a move or a pass, if that is legal.
    pub fn play(&self, played: Option<Cell>) -> Option<Self> {
        let mut next = Self { turn: enemy(self.turn), ..*self };
        let Some(cell) = played else {
            return (self.moves(self.turn).is_empty() && !self.is_over()).then_some(next);
        };
        let flips = self.flips(self.turn, cell);
        for &(column, row) in flips.iter().chain([&cell]).filter(|_| !flips.is_empty()) {
            next.rows[row as usize][column as usize] = self.turn;
        }
        (!flips.is_empty()).then_some(next)
    }

    /// The board with `mark` on some cells.
    pub fn with(&self, cells: &[Cell], mark: u8) -> Self {
        let mut changed = *self;
        cells.iter().for_each(|&(column, row)| changed.rows[row as usize][column as usize] = mark);
        changed
    }

    fn followers(&self) -> Vec<Self> {
        let placed: Vec<Self> = self.cells().filter_map(|cell| self.play(Some(cell))).collect();
        if placed.is_empty() { self.play(None).into_iter().collect() } else { placed }
    }

    /// The final difference for `side`, with the empty cells going to the winner.
    pub fn margin(&self, side: u8) -> i32 {
        let lead = self.holding(side).len() as i32 - self.holding(enemy(side)).len() as i32;
        lead + lead.signum() * self.holding(EMPTY).len() as i32
    }

    /// The result of perfect play for the side to move, clamped to the window.
    pub fn solve(&self, mut alpha: i32, beta: i32) -> i32 {
        let followers = self.followers();
        if followers.is_empty() {
            return self.margin(self.turn).clamp(alpha, beta);
        }
        for next in followers {
            if alpha < beta {
                alpha = alpha.max(-next.solve(-beta, -alpha));
            }
        }
        alpha
    }

    /// Whether `side` gets `corner` within so many of its turns, however the other side plays.
    pub fn forces(&self, side: u8, corner: Cell, turns: u32) -> bool {
        if turns == 0 || self.at(corner) != Some(EMPTY) {
            return false;
        }
        if self.turn == side {
            return self.can_play(side, corner)
                || (turns > 1 && self.followers().iter().any(|next| next.forces(side, corner, turns - 1)));
        }
        let defences = self.followers();
        !defences.is_empty() && defences.iter().all(|next| next.forces(side, corner, turns))
    }

    /// Starts from every disc, and drops those that some line might still flip until none is left to drop.
    pub fn stable(&self) -> Vec<Cell> {
        let mut kept: Vec<Cell> = self.cells().filter(|&cell| self.at(cell) != Some(EMPTY)).collect();
        loop {
            let safe = |&cell: &Cell| STEPS[..4].iter().all(|&step| !self.may_flip(cell, step, &kept));
            let fewer: Vec<Cell> = kept.iter().copied().filter(safe).collect();
            if fewer.len() == kept.len() {
                return kept;
            }
            kept = fewer;
        }
    }

    /// Whether `cell` could be among the first of `kept` to flip, along one line. That takes a new
    /// disc at one end of a run of its colour, and an enemy disc at the other.
    fn may_flip(&self, cell: Cell, step: Cell, kept: &[Cell]) -> bool {
        let fixed = |other: &Cell| kept.contains(other);
        let wall = |other: &Cell| fixed(other) && self.at(*other) != self.at(cell);
        let can_enter = |step| {
            self.ray(cell, step).take_while(|other| !wall(other)).any(|other| self.at(other) == Some(EMPTY))
        };
        let can_close = |step| self.ray(cell, step).any(|other| !fixed(&other) || wall(&other));
        let back = (-step.0, -step.1);
        (can_enter(step) && can_close(back)) || (can_enter(back) && can_close(step))
    }
}
