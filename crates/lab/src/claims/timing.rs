//! Claims about safe and spare moves, the order of two moves, and the long diagonals.

use anyhow::{Result, ensure};

use super::{
    claim::{Claim, Walk},
    grid::{Cell, EMPTY, Grid, enemy, touch},
};

/// The moves of the side to move that are on no X-square of an empty corner, and open no corner.
fn safe_moves(grid: &Grid) -> Vec<Cell> {
    let corners: Vec<Cell> =
        grid.holding(EMPTY).into_iter().filter(|&cell| grid.edges_at(cell) == 2).collect();
    let foe = enemy(grid.turn);
    let is_safe = |&cell: &Cell| {
        let opens = |corner| {
            !grid.can_play(foe, corner)
                && grid.play(Some(cell)).is_some_and(|next| next.can_play(foe, corner))
        };
        corners.iter().all(|&corner| !(opens(corner) || grid.edges_at(cell) == 0 && touch(cell, corner)))
    };
    grid.moves(grid.turn).into_iter().filter(is_safe).collect()
}

pub fn short_of_safe_moves(claim: &Claim, side: u8) -> Result<()> {
    claim.side_by_side()?;
    ensure!(claim.line.end().turn == side, "it is not that side's turn");
    ensure!(safe_moves(claim.line.end()) == claim.squares, "other moves are marked");
    let (few, many) = claim.counts(|end| safe_moves(end).len())?;
    ensure!(few < many && few <= 2, "{few} against {many} is not short");
    Ok(())
}

pub fn free_move(claim: &Claim, free: &Walk, costly: &Walk) -> Result<()> {
    let opened = |walk: &Walk| -> Vec<Cell> {
        safe_moves(walk.next()).into_iter().filter(|&cell| !claim.start.can_play(claim.foe, cell)).collect()
    };
    ensure!(safe_moves(&claim.start).contains(&free.first) && opened(free).is_empty(), "it is not free");
    ensure!(!opened(costly).is_empty(), "the other move is free too");
    ensure!(opened(&claim.line) == claim.squares, "other squares are marked");
    Ok(())
}

/// The claim's square, if it is the reply to the move and not to the other one.
fn own_reply(claim: &Claim) -> Result<Cell> {
    let reply = claim.square()?;
    ensure!(
        claim.line.moves.len() == 2 && claim.line.ends_with(claim.foe, Some(reply)),
        "that is not the reply"
    );
    ensure!(!claim.contrast.ends_with(claim.foe, Some(reply)), "it answers the other move too");
    Ok(reply)
}

pub fn free_reply(claim: &Claim) -> Result<()> {
    let line = &claim.line;
    ensure!(safe_moves(line.next()).contains(&own_reply(claim)?), "it is not safe");
    ensure!(
        safe_moves(line.end()).iter().all(|&cell| line.next().can_play(claim.me, cell)),
        "it opens a move"
    );
    Ok(())
}

pub fn cramping_reply(claim: &Claim) -> Result<()> {
    own_reply(claim)?;
    let is_lost = |&cell: &Cell| {
        claim.line.next().can_play(claim.me, cell) && !claim.line.end().can_play(claim.me, cell)
    };
    ensure!(!claim.squares.is_empty() && claim.squares.iter().all(is_lost), "those moves are not lost");
    Ok(())
}

pub fn spare_move(claim: &Claim) -> Result<()> {
    let square = claim.square()?;
    ensure!(claim.contrast.first == square, "the other move is not on that square");
    ensure!(claim.line.ends_with(claim.me, Some(square)), "the line does not come back for it");
    ensure!(
        claim.line.boards.iter().rev().skip(2).all(|board| !board.can_play(claim.foe, square)),
        "the opponent could take it"
    );
    Ok(())
}

pub fn order(claim: &Claim, right: &Walk, wrong: &Walk) -> Result<()> {
    ensure!(
        right.moves.len() == 3 && right.ends_with(claim.me, Some(wrong.first)),
        "one order does not get both"
    );
    ensure!(
        wrong.moves.len() == 2 && !wrong.end().can_play(claim.me, right.first),
        "the other gets both too"
    );
    Ok(())
}

/// The cells of a long diagonal, one of them the claim's square.
fn diagonal(claim: &Claim) -> Result<&[Cell]> {
    let (cells, width) = (&claim.squares, claim.start.width);
    let is_long =
        cells.iter().all(|cell| cell.0 == cell.1) || cells.iter().all(|cell| cell.0 + cell.1 == width - 1);
    ensure!(
        is_long && cells.len() == width as usize && cells.contains(&claim.square()?),
        "that is no diagonal"
    );
    Ok(cells)
}

fn holds(grid: &Grid, side: u8, cells: &[Cell]) -> bool {
    cells.iter().all(|&cell| grid.at(cell) != Some(enemy(side)))
}

/// Whether one of the two cells is an X-square and the other its empty corner.
fn is_x_square(grid: &Grid, cell: Cell, corner: Cell) -> bool {
    touch(cell, corner) && grid.edges_at(corner) == 2 && grid.at(corner) == Some(EMPTY)
}

pub fn held(claim: &Claim, side: u8) -> Result<()> {
    let (cells, square, end) = (diagonal(claim)?, claim.square()?, claim.line.end());
    claim.side_by_side()?;
    ensure!(
        holds(end, side, cells) && !holds(claim.contrast.end(), side, cells),
        "it is not held in this line alone"
    );
    ensure!(cells.iter().any(|&corner| is_x_square(end, square, corner)), "that is no X-square");
    Ok(())
}

/// The line's last move puts discs of `cutter` on a diagonal that the other side held up to an X-square.
pub fn cut(claim: &Claim, cutter: u8) -> Result<()> {
    let (cells, corner) = (diagonal(claim)?, claim.square()?);
    let (before, after) = (&claim.line.boards[claim.line.moves.len() - 1], claim.line.end());
    let is_exposed = |grid: &Grid| {
        let is_outpost =
            |&cell: &Cell| is_x_square(grid, cell, corner) && grid.at(cell) == Some(enemy(cutter));
        cells.iter().any(is_outpost) && !holds(grid, enemy(cutter), cells)
    };
    ensure!(before.turn == cutter && holds(before, enemy(cutter), cells), "it was not held");
    ensure!(is_exposed(after) && !is_exposed(claim.contrast.end()), "it is not cut in this line alone");
    ensure!(
        cells.iter().filter(|&&cell| after.at(cell) == Some(cutter)).eq(&claim.discs),
        "other discs cut it"
    );
    Ok(())
}
