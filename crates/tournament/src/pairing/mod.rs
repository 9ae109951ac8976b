//! Who meets whom next.

mod history;
mod reasons;
mod round_robin;
mod swiss;

use self::history::History;
pub use self::reasons::PairingReason;
use crate::{Event, Pairing, Refusal, Round, System};

impl Event {
    /// The round that pairing would add now. The same event always gives the same one.
    pub fn next_round(&self) -> Result<Round, Refusal> {
        if self.rounds.len() > self.main_rounds().len() {
            return Err(Refusal::AfterFinal);
        }
        self.all_scored()?;
        if self.entrants.iter().filter(|entrant| !entrant.withdrawn).count() < 2 {
            return Err(Refusal::TooFewPlayers(2));
        }
        if self.is_fully_paired() {
            return Err(Refusal::AllPaired(self.rounds.len()));
        }
        let histories = History::of_all(self, self.rounds.len());
        Ok(match self.settings.system {
            System::Swiss => swiss::pair(self, histories),
            _ => round_robin::pair(self, &histories),
        })
    }

    /// Whether the last round before any final is paired. A Swiss event with no set length never is.
    pub fn is_fully_paired(&self) -> bool {
        let paired = self.main_rounds().len();
        match self.settings.system {
            _ if self.rounds.len() > paired => true,
            System::Swiss => self.settings.rounds.is_some_and(|planned| paired >= planned),
            _ => paired > 0 && round_robin::cycle(self, &History::of_all(self, paired)).is_none(),
        }
    }

    /// How many rounds there will be before any final, as far as that is known.
    pub(crate) fn planned_rounds(&self) -> Option<usize> {
        let paired = self.main_rounds().len();
        let planned = match self.settings.system {
            System::Swiss => self.settings.rounds?,
            _ => round_robin::cycles(self) * self.entrants.len().next_multiple_of(2).saturating_sub(1),
        };
        Some(if self.is_fully_paired() { paired } else { planned.max(paired + 1) })
    }

    /// The higher player has Black first.
    pub(crate) fn next_final(&self, for_third: bool) -> Result<Round, Refusal> {
        self.all_scored()?;
        let tables = if let Some(last) = self.rounds.last().filter(|round| round.is_final) {
            let again = last.tables.iter().take(1 + usize::from(for_third));
            again.map(|table| Pairing::new(table.white, table.black)).collect()
        } else {
            let needed = if for_third { 4 } else { 2 };
            let is_present = |id: &_| self.entrant(*id).is_ok_and(|entrant| !entrant.withdrawn);
            let top: Vec<_> = self.ranked().iter().map(|row| row.id).filter(is_present).collect();
            let top = top.get(..needed).ok_or(Refusal::TooFewPlayers(needed))?;
            top.chunks(2).map(|pair| Pairing::new(pair[0], pair[1])).collect()
        };
        Ok(Round { tables, is_final: true, ..Round::default() })
    }
}
