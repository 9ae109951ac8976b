//! What each kind of reason says, written again from its wording.

use anyhow::{Result, bail, ensure};

use super::{
    access,
    claim::Claim,
    corners,
    grid::{Cell, Grid},
    shapes, timing,
};

/// The checker's own solver is slow; longer endings are checked by replaying their lines.
const SOLVED_EMPTIES: usize = 8;

/// The kinds whose line begins with the other move.
const SHOWN_BY_OTHER: [&str; 3] = ["corner-can-wait", "spends-spare-move", "guards-corner"];

/// The kinds that tell what was missed, and yet show the move that was played.
const SHOWN_BY_PLAYED: [&str; 2] = ["misses-odd-region", "misses-free-move"];

/// Fails with the cause if a reason, given as JSON, is false on the board that it was given for.
pub fn check(board: &str, reason: serde_json::Value) -> Result<()> {
    let claim = &Claim::read(board, reason)?;
    let Claim { me, foe, line, contrast, .. } = claim;
    let kind = claim.kind.as_str();
    let by_other = kind.starts_with("misses-") && !SHOWN_BY_PLAYED.contains(&kind)
        || kind == "unclear"
        || SHOWN_BY_OTHER.contains(&kind);
    ensure!(by_other == (line.first != claim.played), "the line shows the wrong move");

    match kind {
        "only-move" => ensure!(claim.start.moves(*me) == [claim.played], "there are other moves"),
        "unclear" => {}
        "misses-corner" | "takes-corner" => corners::taken(claim)?,
        "gives-corner" | "sacrifice" | "misses-sacrifice" => corners::opened(claim, false)?,
        "ignores-threat" | "guards-corner" => corners::opened(claim, true)?,
        "loses-corner" => corners::forced(claim, *foe)?,
        "wins-corner" | "misses-forced-corner" => corners::forced(claim, *me)?,
        "corner-can-wait" => corners::can_wait(claim)?,
        "x-square" => corners::risky(claim, 0)?,
        "c-square" => corners::risky(claim, 1)?,
        "safe-x-square" => corners::safe_x(claim)?,
        "gives-stable" => shapes::stable(claim, *foe)?,
        "misses-stable" | "gains-stable" => shapes::stable(claim, *me)?,
        "gives-moves" => mobility(claim, *foe, More)?,
        "limits-moves" => mobility(claim, *foe, Fewer)?,
        "loses-moves" => mobility(claim, *me, Fewer)?,
        "keeps-moves" => mobility(claim, *me, More)?,
        "greedy" => flips(claim, More).and(mobility(claim, *me, Fewer))?,
        "takes-few" => flips(claim, Fewer).and(mobility(claim, *me, More))?,
        "loses-square" => {
            ensure!(line.moves.len() == 2 && line.ends_with(*foe, claim.square), "that is not the reply");
            ensure!(claim.square == Some(contrast.first), "the other move is not on that square");
        }
        "gives-access" => access::given(claim)?,
        "poisoned-flip" => access::poisoned(claim)?,
        "misses-block" | "denies-access" => access::changed(claim, *foe, false)?,
        "misses-access" | "gains-access" => access::changed(claim, *me, true)?,
        "loses-access" => access::changed(claim, *me, false)?,
        "opens-moves" => access::opened(claim)?,
        "misses-free-move" => timing::free_move(claim, contrast, line)?,
        "free-move" => timing::free_move(claim, line, contrast)?,
        "reply-sweeps" => shapes::swept(claim, 1)?,
        "misses-sweep" | "sweeps" => shapes::swept(claim, 0)?,
        "breaks-wall" => access::wall(claim)?,
        "reply-takes-edge" => access::reply_takes_edge(claim)?,
        "reply-blocks" => access::reply_blocks(claim)?,
        "reply-prepares" => access::reply_prepares(claim)?,
        "opens-reply" => access::reply_is_opened(claim)?,
        "reply-is-unpoisoned" => access::reply_is_unpoisoned(claim)?,
        "reply-gains-tempo" => timing::free_reply(claim)?,
        "reply-cramps" => timing::cramping_reply(claim)?,
        "reply-is-quiet" => access::reply_is_quiet(claim)?,
        "misses-tempo" | "gains-tempo" => timing::short_of_safe_moves(claim, *foe)?,
        "loses-tempo" => timing::short_of_safe_moves(claim, *me)?,
        "spends-spare-move" | "keeps-spare-move" => timing::spare_move(claim)?,
        "wrong-order" => timing::order(claim, contrast, line)?,
        "right-order" => timing::order(claim, line, contrast)?,
        "misses-diagonal" | "takes-diagonal" => timing::held(claim, *me)?,
        "loses-diagonal" => timing::held(claim, *foe)?,
        "misses-cut" | "cuts-diagonal" => timing::cut(claim, *me)?,
        "allows-cut" => timing::cut(claim, *foe)?,
        "flips-too-many" => flips(claim, More).and(More.holds(shapes::loud_flips(claim)?))?,
        "flips-few" => flips(claim, Fewer).and(Fewer.holds(shapes::loud_flips(claim)?))?,
        "frontier" => More.holds(shapes::frontier(claim)?)?,
        "small-frontier" => Fewer.holds(shapes::frontier(claim)?)?,
        "misses-quiet" | "quiet-move" => shapes::quiet(claim)?,
        "allows-wedge" => shapes::wedge(claim, *foe)?,
        "misses-wedge" | "wedge" => shapes::wedge(claim, *me)?,
        "unbalanced-edge" => shapes::unbalanced(claim)?,
        "misses-odd-region" => entered(claim, contrast.first, 1)?,
        "opens-even-region" => entered(claim, line.first, 0)?,
        "loses-parity" => shapes::parity(claim, *foe)?,
        "parity" => shapes::parity(claim, *me)?,
        "misses-pass" | "forces-pass" => pass(claim, *foe)?,
        "must-pass" => pass(claim, *me)?,
        "miscounts" => discs(claim, Fewer)?,
        "counts" => discs(claim, More)?,
        "allows-wipeout" => wipeout(claim, *me)?,
        "misses-wipeout" | "wipeout" => wipeout(claim, *foe)?,
        "throws-win" => ensure!(matches!(results(claim)?, (..=0, 1..)), "no win is lost"),
        "throws-draw" => ensure!(matches!(results(claim)?, (..0, 0)), "no draw is lost"),
        "finds-win" => ensure!(matches!(results(claim)?, (1.., ..=0)), "no win is found"),
        "finds-draw" => ensure!(matches!(results(claim)?, (0, ..0)), "no draw is found"),
        _ => bail!("the checker does not know this kind"),
    }
    Ok(())
}

/// How the line's count stands to the contrast's.
#[derive(Clone, Copy, Debug)]
enum Amount {
    More,
    Fewer,
}
use Amount::{Fewer, More};

impl Amount {
    fn holds(self, (line, contrast): (usize, usize)) -> Result<()> {
        let holds = match self {
            More => line > contrast,
            Fewer => line < contrast,
        };
        ensure!(holds, "{line} is not {self:?} than {contrast}");
        Ok(())
    }
}

fn mobility(claim: &Claim, side: u8, amount: Amount) -> Result<()> {
    claim.side_by_side()?;
    ensure!(claim.line.end().turn == side, "it is not that side's turn");
    ensure!(claim.line.end().moves(side) == claim.squares, "other moves are marked");
    let counts = claim.counts(|end| end.moves(side).len())?;
    ensure!(counts.0.min(counts.1) <= 5, "neither count is short of choice");
    amount.holds(counts)
}

fn flips(claim: &Claim, amount: Amount) -> Result<()> {
    let flipped = |cell| claim.start.flips(claim.me, cell).len();
    amount.holds((flipped(claim.line.first), flipped(claim.contrast.first)))
}

/// The last move of a region is lost; `entry` is in it, and its size leaves this remainder.
fn entered(claim: &Claim, entry: Cell, remainder: usize) -> Result<()> {
    ensure!(claim.squares.contains(&entry) && claim.squares.len() % 2 == remainder, "it is no such region");
    shapes::parity(claim, claim.foe)
}

fn pass(claim: &Claim, side: u8) -> Result<()> {
    claim.side_by_side()?;
    ensure!(claim.line.ends_with(side, None), "the line ends with no such pass");
    ensure!(!claim.contrast.has(side, None), "the other line has one too");
    Ok(())
}

fn discs(claim: &Claim, amount: Amount) -> Result<()> {
    claim.side_by_side()?;
    amount.holds(claim.counts(|end| end.holding(claim.me).len())?)
}

fn wipeout(claim: &Claim, loser: u8) -> Result<()> {
    ensure!(claim.line.end().holding(loser).is_empty(), "discs are left");
    ensure!(!claim.contrast.end().holding(loser).is_empty(), "the other line is a wipe-out too");
    Ok(())
}

/// The mover's final margins in the line and in the contrast.
fn results(claim: &Claim) -> Result<(i32, i32)> {
    ensure!(claim.exact, "an estimate is told as certain");
    claim.counts(|end: &Grid| end.margin(claim.me).unsigned_abs() as usize)?;
    for walk in [&claim.line, &claim.contrast] {
        ensure!(walk.end().is_over(), "a line stops before the end");
        // Perfect play keeps the same result at every point of the line.
        let early = walk.boards.iter().skip(1).find(|board| board.holding(b'-').len() <= SOLVED_EMPTIES);
        if let Some(board) = early {
            let margin = walk.end().margin(board.turn);
            ensure!(board.solve(margin - 1, margin + 1) == margin, "a line is not perfect play");
        }
    }
    Ok((claim.line.end().margin(claim.me), claim.contrast.end().margin(claim.me)))
}
