//! Claims about the squares that a move or its reply opens and shuts.

use anyhow::{Context, Result, ensure};

use super::{
    claim::{Claim, Walk},
    grid::{Cell, Grid},
};

fn flipped(claim: &Claim, walk: &Walk) -> Vec<Cell> {
    claim.start.flips(claim.me, walk.first)
}

fn all_among(cells: &[Cell], among: &[Cell]) -> bool {
    cells.iter().all(|cell| among.contains(cell))
}

/// The line's move lets `side` play on the square, or stops it; neither held before, nor after the other move.
pub fn changed(claim: &Claim, side: u8, opens: bool) -> Result<()> {
    let square = claim.square()?;
    let is_open = |grid: &Grid| grid.can_play(side, square);
    ensure!(is_open(claim.line.next()) == opens, "the move does not do that");
    ensure!(is_open(&claim.start) != opens, "it was so before");
    let is_played = side == claim.me && !opens && claim.contrast.first == square;
    ensure!(is_played || is_open(claim.contrast.next()) != opens, "the other move does it too");
    let mut touched = flipped(claim, &claim.line);
    touched.push(claim.line.first);
    ensure!(all_among(&claim.discs, &touched), "the move does not touch the marked discs");
    Ok(())
}

pub fn given(claim: &Claim) -> Result<()> {
    changed(claim, claim.foe, true)?;
    let bridge = claim.line.next().flips(claim.foe, claim.square()?);
    ensure!(!claim.discs.is_empty() && all_among(&claim.discs, &bridge), "the way in is over other discs");
    Ok(())
}

pub fn poisoned(claim: &Claim) -> Result<()> {
    given(claim)?;
    let (column, row) = claim.played;
    let heading = |cell: &Cell| ((cell.0 - column).signum(), (cell.1 - row).signum());
    let poison = heading(&claim.discs[0]);
    ensure!(claim.discs.iter().all(|disc| heading(disc) == poison), "the discs lie in several directions");
    ensure!(flipped(claim, &claim.line).iter().any(|disc| heading(disc) != poison), "it flips only one way");
    let without = claim.line.next().with(&claim.discs, claim.foe);
    ensure!(!without.can_play(claim.foe, claim.square()?), "the square is open without that flip");
    Ok(())
}

pub fn opened(claim: &Claim) -> Result<()> {
    let new = |grid: &Grid| -> Vec<Cell> {
        grid.moves(claim.foe).into_iter().filter(|&cell| !claim.start.can_play(claim.foe, cell)).collect()
    };
    ensure!(claim.line.moves.len() == 1 && new(claim.line.end()) == claim.squares, "it opens other squares");
    let (many, few) = claim.counts(|end| new(end).len())?;
    ensure!(many > few, "the other move opens as many");
    Ok(())
}

pub fn wall(claim: &Claim) -> Result<()> {
    opened(claim)?;
    let (wall, start) = (&claim.discs, &claim.start);
    let is_outer = |&cell: &Cell| start.at(cell) == Some(claim.foe) && start.touches_empty(cell);
    let is_joined = |a: &Cell| wall.iter().any(|b| (a.0 - b.0).abs() + (a.1 - b.1).abs() == 1);
    ensure!(
        2 * wall.len() >= start.width as usize && wall.iter().all(is_outer) && wall.iter().all(is_joined),
        "that is no wall"
    );
    let breaks = |walk: &Walk| flipped(claim, walk).iter().any(|cell| wall.contains(cell));
    ensure!(breaks(&claim.line) && !breaks(&claim.contrast), "the wrong move breaks it");
    Ok(())
}

/// The opponent's reply, with the boards before and after it.
fn reply(claim: &Claim) -> Result<(Cell, &Grid, &Grid)> {
    let [_, Some(reply)] = claim.line.moves[..] else { anyhow::bail!("the line is no move and reply") };
    Ok((reply, claim.line.next(), claim.line.end()))
}

pub fn reply_takes_edge(claim: &Claim) -> Result<()> {
    let (reply, before, _) = reply(claim)?;
    let along = |grid: &Grid| -> Vec<Cell> {
        grid.flips(claim.foe, reply).into_iter().filter(|&cell| grid.edges_at(cell) > 0).collect()
    };
    let taken = along(before);
    ensure!(claim.square == Some(reply) && !taken.is_empty(), "it flips no edge disc");
    ensure!(taken.len() == claim.discs.len() && all_among(&taken, &claim.discs), "it flips other discs");
    ensure!(along(claim.contrast.next()).is_empty(), "the other move allows it too");
    Ok(())
}

pub fn reply_blocks(claim: &Claim) -> Result<()> {
    let ((_, before, after), square) = (reply(claim)?, claim.square()?);
    ensure!(before.can_play(claim.me, square) && !after.can_play(claim.me, square), "it shuts nothing");
    ensure!(claim.contrast.ends_with(claim.me, Some(square)), "the other line does not play there");
    Ok(())
}

pub fn reply_prepares(claim: &Claim) -> Result<()> {
    let ((_, before, after), square) = (reply(claim)?, claim.square()?);
    ensure!(!before.can_play(claim.foe, square) && after.can_play(claim.foe, square), "it opens nothing");
    claim.side_by_side()?;
    ensure!(!claim.contrast.end().can_play(claim.foe, square), "it is open in the other line too");
    Ok(())
}

pub fn reply_is_quiet(claim: &Claim) -> Result<()> {
    let (reply, before, _) = reply(claim)?;
    let is_quiet = |grid: &Grid| {
        let inside =
            |after: Grid| grid.flips(claim.foe, reply).iter().all(|&cell| !after.touches_empty(cell));
        grid.play(Some(reply)).is_some_and(inside)
    };
    ensure!(claim.square.context("no reply is named")? == reply && is_quiet(before), "it is not quiet");
    ensure!(all_among(&claim.discs, &before.flips(claim.foe, reply)), "it flips other discs");
    ensure!(!is_quiet(claim.contrast.next()), "the other move allows it too");
    Ok(())
}

pub fn reply_is_opened(claim: &Claim) -> Result<()> {
    let (reply, ..) = reply(claim)?;
    ensure!(claim.square == Some(reply), "that is not the reply");
    ensure!(!claim.contrast.next().can_play(claim.foe, reply), "the other move allows it too");
    Ok(())
}

pub fn reply_is_unpoisoned(claim: &Claim) -> Result<()> {
    let ((reply, before, _), other) = (reply(claim)?, claim.contrast.next());
    let spoilt = other.play(Some(reply)).context("the reply is not legal after the other move")?;
    ensure!(claim.square == Some(reply) && !claim.squares.is_empty(), "no poison is named");
    for cell in &claim.squares {
        ensure!(
            other.flips(claim.foe, reply).contains(cell) && spoilt.touches_empty(*cell),
            "it is no poison"
        );
        ensure!(!before.flips(claim.foe, reply).contains(cell), "the reply flips it in both lines");
    }
    Ok(())
}
