//! A reason as the checker sees it: read from JSON, with both of its lines replayed.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::grid::{Cell, Grid, cell, enemy};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Written {
    kind: String,
    color: String,
    r#move: String,
    other: String,
    flips: usize,
    square: Option<String>,
    squares: Vec<String>,
    discs: Vec<String>,
    line: Vec<String>,
    contrast: Vec<String>,
    count: Option<usize>,
    contrast_count: Option<usize>,
    exact: bool,
}

/// A line and the boards along it.
pub struct Walk {
    pub moves: Vec<Option<Cell>>,
    pub boards: Vec<Grid>,
    pub first: Cell,
    /// What the reason says is counted in this line.
    pub count: Option<usize>,
}

impl Walk {
    fn new(start: Grid, names: &[String], count: Option<usize>) -> Result<Self> {
        let moves: Vec<Option<Cell>> = names.iter().map(|name| cell(name)).collect();
        let mut boards = vec![start];
        for (&played, name) in moves.iter().zip(names) {
            let next = boards[boards.len() - 1].play(played);
            boards.push(next.with_context(|| format!("{name} is not legal in {names:?}"))?);
        }
        let first = moves.first().copied().flatten().context("a line must begin with a move")?;
        Ok(Self { moves, boards, first, count })
    }

    pub fn end(&self) -> &Grid {
        &self.boards[self.moves.len()]
    }

    /// The board after the first move.
    pub fn next(&self) -> &Grid {
        &self.boards[1]
    }

    /// Each move with the side that makes it.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = (u8, Option<Cell>)> {
        self.boards.iter().zip(&self.moves).map(|(board, &played)| (board.turn, played))
    }

    pub fn ends_with(&self, side: u8, played: Option<Cell>) -> bool {
        self.turns().next_back() == Some((side, played))
    }

    pub fn has(&self, side: u8, played: Option<Cell>) -> bool {
        self.turns().any(|turn| turn == (side, played))
    }
}

pub struct Claim {
    pub kind: String,
    pub start: Grid,
    pub me: u8,
    pub foe: u8,
    pub played: Cell,
    pub square: Option<Cell>,
    /// In reading order.
    pub squares: Vec<Cell>,
    pub discs: Vec<Cell>,
    pub line: Walk,
    pub contrast: Walk,
    pub exact: bool,
}

impl Claim {
    /// Fails unless what every reason says is true: whose move it is, and that its lines are legal.
    pub fn read(board: &str, reason: serde_json::Value) -> Result<Self> {
        let written: Written = serde_json::from_value(reason)?;
        let start = Grid::new(board);
        let me = start.turn;
        let line = Walk::new(start, &written.line, written.count)?;
        let contrast = Walk::new(start, &written.contrast, written.contrast_count)?;
        let played = cell(&written.r#move).context("the move is a square")?;
        let other = cell(&written.other).context("the other move is a square")?;

        ensure!(written.color == if me == b'X' { "black" } else { "white" }, "the wrong side is named");
        ensure!(start.flips(me, played).len() == written.flips, "the flips are miscounted");
        let firsts = (line.first, contrast.first);
        ensure!(firsts == (played, other) || firsts == (other, played), "the lines begin with other moves");
        ensure!(played != other || written.kind == "only-move", "a move is compared with itself");
        Ok(Self {
            kind: written.kind,
            start,
            me,
            foe: enemy(me),
            played,
            square: written.square.as_deref().and_then(cell),
            squares: written.squares.iter().filter_map(|name| cell(name)).collect(),
            discs: written.discs.iter().filter_map(|name| cell(name)).collect(),
            line,
            contrast,
            exact: written.exact,
        })
    }

    pub fn square(&self) -> Result<Cell> {
        self.square.context("no square is named")
    }

    /// Checks both counts, and returns them: the line's, then the contrast's.
    pub fn counts(&self, count: impl Fn(&Grid) -> usize) -> Result<(usize, usize)> {
        let found = (count(self.line.end()), count(self.contrast.end()));
        ensure!(
            (self.line.count, self.contrast.count) == (Some(found.0), Some(found.1)),
            "the counts are {found:?}"
        );
        Ok(found)
    }

    /// Counts may be compared only at the same point of both lines.
    pub fn side_by_side(&self) -> Result<()> {
        let both_end = self.line.end().is_over() || self.contrast.end().is_over();
        ensure!(self.line.moves.len() == self.contrast.moves.len() || both_end, "the lines differ in length");
        Ok(())
    }
}
