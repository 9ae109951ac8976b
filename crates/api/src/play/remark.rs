//! When the computer's character has a word to say.

use gusheh_rules::{Color, Game, Ply};
use serde::Serialize;
use ts_rs::TS;

/// The fewest moves between two remarks.
const SILENCE: usize = 8;
const ENDING_EMPTIES: u32 = 10;
const MANY_FLIPS: u32 = 7;

/// What has just happened. None of these says that a move was good: that is the coach's job.
#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "OpponentRemark")]
pub(crate) enum Remark {
    YourCorner,
    MyCorner,
    FewMoves,
    ManyFlips,
    Ending,
    Greeting,
}

/// What `computer` says with the game's last move. Each remark is made at most once in a game.
pub(super) fn latest(game: &Game, computer: Color) -> Option<Remark> {
    let (mut said, mut last_said) = (Vec::new(), None);
    for (index, pair) in game.plies().windows(2).enumerate() {
        let [theirs, own] = pair else { continue };
        let is_exchange = theirs.color() != computer && own.color() == computer && !own.passed();
        if is_exchange && last_said.is_none_or(|last| index >= last + SILENCE) {
            let fresh = fitting(theirs, own, index).find(|remark| !said.contains(remark));
            said.extend(fresh);
            last_said = fresh.map(|_| index).or(last_said);
        }
    }
    said.pop().filter(|_| last_said.is_some_and(|index| index + 2 == game.plies().len()))
}

/// The remarks that fit a player's move and the answer to it, the most striking first.
fn fitting(theirs: &Ply, own: &Ply, index: usize) -> impl Iterator<Item = Remark> {
    let (corners, empties) = (own.after().size().corners(), own.after().empties().count());
    let is_cramped = index >= SILENCE && own.before().legal_moves().count() <= 2;
    [
        (corners.contains(theirs.square()), Remark::YourCorner),
        (corners.contains(own.square()), Remark::MyCorner),
        (is_cramped && empties > ENDING_EMPTIES, Remark::FewMoves),
        (theirs.flips().count() >= MANY_FLIPS, Remark::ManyFlips),
        ((4..=ENDING_EMPTIES).contains(&empties), Remark::Ending),
        (index < 2, Remark::Greeting),
    ]
    .into_iter()
    .filter_map(|(fits, remark)| fits.then_some(remark))
}
