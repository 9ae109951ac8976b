//! Claims about corners and the squares beside them.

use anyhow::{Context, Result, ensure};

use super::{
    claim::Claim,
    grid::{Cell, EMPTY, touch},
    timing,
};

fn empty_corner(claim: &Claim) -> Result<Cell> {
    let corner = claim.square()?;
    ensure!(claim.start.edges_at(corner) == 2, "that is no corner");
    ensure!(claim.start.at(corner) == Some(EMPTY), "the corner is taken already");
    Ok(corner)
}

pub fn taken(claim: &Claim) -> Result<()> {
    ensure!(claim.line.first == empty_corner(claim)?, "the move is not that corner");
    ensure!(claim.start.edges_at(claim.contrast.first) < 2, "the other move is a corner too");
    Ok(())
}

pub fn opened(claim: &Claim, threatened: bool) -> Result<()> {
    let corner = empty_corner(claim)?;
    ensure!(
        claim.line.moves.len() == 2 && claim.line.ends_with(claim.foe, Some(corner)),
        "it is not the reply"
    );
    ensure!(!claim.contrast.next().can_play(claim.foe, corner), "the other move allows it too");
    ensure!(claim.start.can_play(claim.foe, corner) == threatened, "the threat before the move is mistaken");
    Ok(())
}

pub fn forced(claim: &Claim, taker: u8) -> Result<()> {
    let corner = empty_corner(claim)?;
    ensure!(!claim.start.can_play(taker, corner), "the corner can be taken now");
    let turns = claim.line.count.context("no number of moves")?;
    let shown = claim.line.turns().skip(1).filter(|&(side, _)| side == taker).count();
    ensure!(claim.line.ends_with(taker, Some(corner)) && shown <= turns, "the line does not show it");
    ensure!(claim.line.next().forces(taker, corner, turns as u32), "there is a defence");
    ensure!(
        !claim.contrast.next().forces(taker, corner, turns as u32),
        "it is forced after the other move too"
    );
    Ok(())
}

pub fn can_wait(claim: &Claim) -> Result<()> {
    let corner = empty_corner(claim)?;
    ensure!(claim.played == corner, "the move is not that corner");
    timing::spare_move(claim)
}

/// Whether `cell` lies on so many edges and touches an empty corner.
fn beside_empty_corner(claim: &Claim, cell: Cell, edges: usize) -> bool {
    let grid = &claim.start;
    let mut corners = grid.holding(EMPTY).into_iter().filter(|&empty| grid.edges_at(empty) == 2);
    grid.edges_at(cell) == edges && corners.any(|corner| touch(corner, cell))
}

fn only_this_move_is_beside(claim: &Claim, edges: usize) -> Result<Cell> {
    let corner = empty_corner(claim)?;
    ensure!(
        touch(corner, claim.played) && claim.start.edges_at(claim.played) == edges,
        "it is no such square"
    );
    ensure!(!beside_empty_corner(claim, claim.contrast.first, edges), "the other move is one too");
    Ok(corner)
}

/// An X-square lies on no edge, and a C-square on one.
pub fn risky(claim: &Claim, edges: usize) -> Result<()> {
    let corner = only_this_move_is_beside(claim, edges)?;
    ensure!(
        claim.line.moves.len() == 1 || claim.line.ends_with(claim.foe, Some(corner)),
        "the corner does not fall"
    );
    Ok(())
}

pub fn safe_x(claim: &Claim) -> Result<()> {
    let corner = only_this_move_is_beside(claim, 0)?;
    ensure!(!claim.line.next().can_play(claim.foe, corner), "the corner can be taken at once");
    Ok(())
}
