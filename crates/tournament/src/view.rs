//! An event as a screen shows it.

use serde::Serialize;
use ts_rs::TS;

use crate::{Entrant, EntrantId, Event, Pairing, Settings, Standing};

/// All that a page draws of an event. It is only ever sent, never stored.
#[derive(Debug, Serialize, TS)]
pub struct EventView {
    settings: Settings,
    /// The disc counts that are in force.
    discs: UsualDiscs,
    players: Vec<Entrant>,
    rounds: Vec<RoundView>,
    /// Null for a Swiss event with no set length.
    planned_rounds: Option<usize>,
    /// Only finals can be added.
    is_fully_paired: bool,
    standings: Vec<Standing>,
}

#[derive(Debug, Serialize, TS)]
struct UsualDiscs {
    squares: u32,
    bye: u32,
    time: u32,
    forfeit: u32,
}

#[derive(Debug, Serialize, TS)]
struct RoundView {
    tables: Vec<TableView>,
    byes: Vec<EntrantId>,
    is_final: bool,
    follows_correction: bool,
}

#[derive(Debug, Serialize, TS)]
struct TableView {
    #[serde(flatten)]
    pairing: Pairing,
    /// In a Swiss round, the two have met before.
    is_rematch: bool,
}

impl Event {
    /// What a page draws.
    pub fn view(&self) -> EventView {
        let mut met = std::collections::HashSet::new();
        let is_swiss = self.settings.system == crate::System::Swiss;
        let rounds = self.rounds.iter().map(|round| {
            let tables = round.tables.iter().map(|table| {
                let is_again = !met.insert((table.black.min(table.white), table.black.max(table.white)));
                TableView { pairing: table.clone(), is_rematch: is_again && is_swiss && !round.is_final }
            });
            RoundView {
                tables: tables.collect(),
                byes: if self.byes_count() { round.byes.clone() } else { Vec::new() },
                is_final: round.is_final,
                follows_correction: round.follows_correction && (is_swiss || round.is_final),
            }
        });
        let settings = &self.settings;
        EventView {
            settings: settings.clone(),
            discs: UsualDiscs {
                squares: settings.squares(),
                bye: settings.bye(),
                time: settings.least_on_time(),
                forfeit: settings.forfeit(),
            },
            players: self.entrants.clone(),
            rounds: rounds.collect(),
            planned_rounds: self.planned_rounds(),
            is_fully_paired: self.is_fully_paired(),
            standings: self.standings(),
        }
    }
}
