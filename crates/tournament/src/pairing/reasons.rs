//! Why two players meet.

use gusheh_rules::Color;
use serde::Serialize;
use ts_rs::TS;

use super::History;
use crate::{EntrantId, Event, Refusal, Round, System};

/// One fact behind a pairing, as things stood before its round.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence explains its fields")]
pub enum PairingReason {
    /// The director chose it.
    ByHand,
    /// They stood highest after the last round.
    Final,
    /// In a round robin all meet.
    AllMeet,
    /// Nothing tells players apart in the first round, so the seed does.
    Lot { seed: u32 },
    /// Both had these points.
    Level { points: f64 },
    /// The higher one was `alone` on their points, had `met` all the others there, was one of an `odd` number, or
    /// else left the `rest` better paired.
    Gap { name: String, points: f64, other_points: f64, cause: String },
    /// They had not met.
    FirstMeeting,
    /// They last met in this round.
    Rematch { round: usize },
    /// How many games each had had with the colour that they now get, and with the other.
    Colors { name: String, color: Color, same: usize, other: usize },
    /// The bye goes low, to someone who has had the fewest.
    Bye { points: f64, earlier: u32 },
    /// A result that the pairing went by has since been corrected.
    Corrected,
}

impl Event {
    /// Why this player has their opponent, or the bye, in this round.
    pub fn reasons(&self, number: usize, player: EntrantId) -> Result<Vec<PairingReason>, Refusal> {
        let round = self.rounds.get(number.wrapping_sub(1)).ok_or(Refusal::Outdated(number))?;
        let all = History::of_all(self, number - 1);
        let history = |id| all.iter().find(|one| one.id == id).ok_or(Refusal::UnknownPlayer);
        let is_swiss = self.settings.system == System::Swiss;
        let table = round.tables.iter().find(|table| table.color_of(player).is_some());
        let mut reasons = match table {
            None if !round.byes.contains(&player) => return Err(Refusal::Outdated(number)),
            Some(table) if table.by_hand => return Ok(vec![PairingReason::ByHand]),
            _ if round.is_final => vec![PairingReason::Final],
            None if round.tables.iter().any(|table| table.by_hand) => return Ok(vec![PairingReason::ByHand]),
            _ if !is_swiss => return Ok(vec![PairingReason::AllMeet]),
            _ if number == 1 => vec![PairingReason::Lot { seed: self.settings.seed }],
            None => {
                vec![PairingReason::Bye { points: points(history(player)?), earlier: history(player)?.byes }]
            }
            Some(table) => {
                let (black, white) = (history(table.black)?, history(table.white)?);
                let earlier = black.meetings(white.id).last();
                vec![
                    self.closeness(round, &all, black, white),
                    earlier.map_or(PairingReason::FirstMeeting, |game| PairingReason::Rematch {
                        round: game.round,
                    }),
                    self.colors(black, Color::Black),
                    self.colors(white, Color::White),
                ]
            }
        };
        if round.follows_correction {
            // The first reason speaks of points, which are no longer those that the pairing saw.
            reasons[0] = PairingReason::Corrected;
        }
        Ok(reasons)
    }

    fn closeness(&self, round: &Round, all: &[History], one: &History, other: &History) -> PairingReason {
        if one.half_points == other.half_points {
            return PairingReason::Level { points: points(one) };
        }
        let (high, low) = if one.half_points > other.half_points { (one, other) } else { (other, one) };
        let is_peer = |peer: &&History| {
            peer.id != high.id
                && peer.half_points == high.half_points
                && round.players().any(|id| id == peer.id)
        };
        let peers: Vec<&History> = all.iter().filter(is_peer).collect();
        let cause = match peers.len() {
            0 => "alone",
            _ if peers.iter().all(|peer| high.has_met(peer.id)) => "met",
            others if others % 2 == 0 => "odd",
            _ => "rest",
        };
        let name = self.name_of(high.id).into();
        PairingReason::Gap { name, points: points(high), other_points: points(low), cause: cause.into() }
    }

    fn colors(&self, player: &History, color: Color) -> PairingReason {
        let same = player.games.iter().filter(|game| game.color == color).count();
        PairingReason::Colors {
            name: self.name_of(player.id).into(),
            color,
            same,
            other: player.games.len() - same,
        }
    }
}

fn points(player: &History) -> f64 {
    f64::from(player.half_points) / 2.0
}
