//! Claims about stable discs, the frontier, edges and regions.

use anyhow::{Result, ensure};

use super::{
    claim::{Claim, Walk},
    grid::{Cell, EMPTY, Grid, enemy, touch},
};

pub fn stable(claim: &Claim, owner: u8) -> Result<()> {
    claim.side_by_side()?;
    let owned =
        |grid: &Grid| grid.stable().into_iter().filter(|&cell| grid.at(cell) == Some(owner)).collect();
    let (here, there): (Vec<Cell>, Vec<Cell>) = (owned(claim.line.end()), owned(claim.contrast.end()));
    ensure!(claim.line.count == Some(claim.squares.len()), "the marks are miscounted");
    ensure!(claim.squares.iter().all(|cell| here.contains(cell)), "a marked disc may still flip");
    ensure!(here.len() > there.len(), "the other line has {} stable discs to {}", there.len(), here.len());
    Ok(())
}

/// The marked discs are flipped at `ply` of the line, and never again.
pub fn swept(claim: &Claim, ply: usize) -> Result<()> {
    let (line, square) = (&claim.line, claim.square()?);
    let side = line.boards[ply].turn;
    ensure!(claim.exact && line.end().is_over() && claim.contrast.end().is_over(), "it is not proven");
    ensure!(line.moves[ply] == Some(square) && line.count == Some(claim.squares.len()), "it is miscounted");
    for cell in &claim.squares {
        ensure!(line.boards[ply].flips(side, square).contains(cell), "a marked disc is not flipped");
        ensure!(line.boards[ply + 1..].iter().all(|board| board.at(*cell) == Some(side)), "one flips back");
        ensure!(claim.contrast.end().at(*cell) == Some(enemy(side)), "one is won in the other line too");
    }
    Ok(())
}

pub fn frontier(claim: &Claim) -> Result<(usize, usize)> {
    claim.side_by_side()?;
    let exposed = |grid: &Grid| -> Vec<Cell> {
        grid.holding(claim.me).into_iter().filter(|&cell| grid.touches_empty(cell)).collect()
    };
    ensure!(exposed(claim.line.end()) == claim.squares, "other discs are marked");
    claim.counts(|end| exposed(end).len())
}

/// How many frontier discs each move flips.
pub fn loud_flips(claim: &Claim) -> Result<(usize, usize)> {
    let loud = |grid: &Grid| -> Vec<Cell> {
        let is_flipped = |cell: &Cell| claim.start.at(*cell) == Some(claim.foe) && grid.touches_empty(*cell);
        grid.holding(claim.me).into_iter().filter(is_flipped).collect()
    };
    ensure!(claim.line.moves.len() == 1 && loud(claim.line.end()) == claim.squares, "other discs are marked");
    claim.counts(|end| loud(end).len())
}

pub fn quiet(claim: &Claim) -> Result<()> {
    let flips = |walk: &Walk| claim.start.flips(claim.me, walk.first);
    let loud = |walk: &Walk| flips(walk).into_iter().filter(|&cell| walk.next().touches_empty(cell)).count();
    let mut flipped = flips(&claim.line);
    flipped.sort_by_key(|&(column, row)| (row, column));
    ensure!(flipped == claim.squares, "other discs are marked");
    ensure!(loud(&claim.line) == 0, "it flips a frontier disc");
    ensure!(loud(&claim.contrast) > 0, "the other move is quiet too");
    ensure!(claim.contrast.count == Some(loud(&claim.contrast)), "the frontier flips are miscounted");
    Ok(())
}

/// The two edge cells on either side of `cell`, if the other side holds both.
fn wedged_between(grid: &Grid, side: u8, cell: Cell) -> Option<Vec<Cell>> {
    let (column, row) = cell;
    let upright = column == 0 || column == grid.width - 1;
    let sides =
        if upright { [(column, row - 1), (column, row + 1)] } else { [(column - 1, row), (column + 1, row)] };
    let between = grid.edges_at(cell) == 1 && sides.iter().all(|&next| grid.at(next) == Some(enemy(side)));
    between.then(|| sides.to_vec())
}

pub fn wedge(claim: &Claim, side: u8) -> Result<()> {
    claim.side_by_side()?;
    let cell = claim.square()?;
    ensure!(claim.line.ends_with(side, Some(cell)), "the line does not show it");
    ensure!(wedged_between(claim.line.end(), side, cell).as_ref() == Some(&claim.squares), "it is no wedge");
    for ((mover, played), after) in claim.contrast.turns().zip(&claim.contrast.boards[1..]) {
        let wedges = mover == side && played.is_some_and(|cell| wedged_between(after, side, cell).is_some());
        ensure!(!wedges, "the other line has a wedge too");
    }
    Ok(())
}

fn edges(grid: &Grid) -> Vec<Vec<Cell>> {
    let along = |place: &dyn Fn(i32) -> Cell| (0..grid.width).map(place).collect();
    [0, grid.width - 1].into_iter().flat_map(|end| [along(&|n| (n, end)), along(&|n| (end, n))]).collect()
}

pub fn unbalanced(claim: &Claim) -> Result<()> {
    let run = "#".repeat(claim.start.width as usize - 3);
    let shaped = |grid: &Grid| -> Vec<Vec<Cell>> {
        let drawn = |edge: &[Cell]| -> String {
            edge.iter()
                .filter_map(|&cell| grid.at(cell))
                .map(|m| if m == claim.me { '#' } else { m as char })
                .collect()
        };
        let shapes = [format!("-{run}--"), format!("--{run}-")];
        edges(grid).into_iter().filter(|edge| shapes.contains(&drawn(edge))).collect()
    };
    let (gap, end) = (claim.square()?, claim.line.end());
    let marked = |edge: &Vec<Cell>| {
        edge.contains(&gap) && edge.iter().filter(|&&cell| end.at(cell) == Some(claim.me)).eq(&claim.squares)
    };
    ensure!(end.at(gap) == Some(EMPTY) && end.edges_at(gap) == 1, "that is no gap");
    ensure!(
        shaped(end).iter().any(marked) && claim.squares.contains(&claim.played),
        "the move makes no such edge"
    );
    ensure!(shaped(claim.contrast.end()).len() < shaped(end).len(), "the other move leaves as many");
    Ok(())
}

pub fn parity(claim: &Claim, last: u8) -> Result<()> {
    let region = &claim.squares;
    ensure!(claim.exact, "an estimate is told as certain");
    let mut reached = vec![claim.square()?];
    let empties = claim.start.holding(EMPTY);
    while let Some(&next) =
        empties.iter().find(|&cell| !reached.contains(cell) && reached.iter().any(|&old| touch(old, *cell)))
    {
        reached.push(next);
    }
    ensure!(
        reached.len() == region.len() && region.iter().all(|cell| reached.contains(cell)),
        "that is no region"
    );
    ensure!(claim.line.ends_with(last, claim.square), "the line does not end on that square");
    for (walk, side) in [(&claim.line, last), (&claim.contrast, enemy(last))] {
        ensure!(region.iter().all(|&cell| walk.end().at(cell) != Some(EMPTY)), "the region is not filled");
        ensure!(region.iter().any(|&cell| walk.ends_with(side, Some(cell))), "the wrong side moves last");
    }
    Ok(())
}
