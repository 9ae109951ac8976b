use gusheh_rules::Scoring;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Entrant, EntrantId, Event, MAX_ENTRANTS, Moves, Pairing, Refusal, Round, Score, Settings, System,
};

/// What a director does. Each names the round and the players that it means, so that one made on an old
/// view of the event is refused.
#[derive(Clone, Debug, Deserialize, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "EventChange")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence explains its fields")]
pub enum Change {
    /// Replaces the settings.
    Settings { settings: Settings },
    /// Adds players, who are paired from the next round on.
    Enter { players: Vec<Entrant> },
    /// Replaces the player with this id: their names, or whether they have withdrawn.
    Edit { player: Entrant },
    /// Takes out a player who was never paired.
    Remove { player: EntrantId },
    /// Pairs the next round, which has this number.
    Pair { round: usize },
    /// Adds a final between the first two, and perhaps a game for third place. A further one swaps the colours.
    Final { round: usize, for_third: bool },
    /// Seats two players of the last round together, or gives one the bye. Those whom they leave meet each other.
    Seat { round: usize, black: EntrantId, white: Option<EntrantId> },
    /// Enters, corrects or clears a result in any round.
    Score { round: usize, black: EntrantId, white: EntrantId, score: Option<Score> },
    /// Enters or clears a score sheet. A whole game gives its result to a table that has none.
    Moves { round: usize, black: EntrantId, white: EntrantId, moves: Option<Moves> },
    /// Takes back the last round, with its results.
    Unpair { round: usize },
}

impl Event {
    /// Makes the change, or refuses it and stays as it was.
    pub fn apply(&mut self, change: Change) -> Result<(), Refusal> {
        let mut next = self.clone();
        next.make(change)?;
        next.check()?;
        *self = next;
        Ok(())
    }

    fn make(&mut self, change: Change) -> Result<(), Refusal> {
        match change {
            Change::Settings { settings } => self.set(settings.tidied()?)?,
            Change::Enter { players } => self.enter(players)?,
            Change::Edit { player } => {
                let entrant = self.entrants.iter_mut().find(|entrant| entrant.id == player.id);
                *entrant.ok_or(Refusal::UnknownPlayer)? = player.tidied()?;
            }
            Change::Remove { player } => {
                let name = &self.entrant(player)?.name;
                if self.rounds.iter().flat_map(Round::players).any(|paired| paired == player) {
                    return Err(Refusal::WasPaired(name.clone()));
                }
                self.entrants.retain(|entrant| entrant.id != player);
            }
            Change::Pair { round } => {
                self.expect_rounds(round.saturating_sub(1), round)?;
                self.rounds.push(self.next_round()?);
            }
            Change::Final { round, for_third } => {
                self.expect_rounds(round.saturating_sub(1), round)?;
                self.rounds.push(self.next_final(for_third)?);
            }
            Change::Seat { round, black, white } => self.seat(round, black, white)?,
            Change::Score { round, black, white, score } => {
                let score = score.map(|score| score.under(&self.settings));
                let before = std::mem::replace(&mut self.table(round, black, white)?.score, score);
                self.rounds[round..].iter_mut().for_each(|later| later.follows_correction |= before != score);
            }
            Change::Moves { round, black, white, moves } => {
                let game = moves.as_ref().map(|moves| moves.replay(self.settings.size)).transpose()?;
                let end = game.as_ref().map(|game| game.position()).filter(|end| end.is_over());
                let board = end.map(|end| end.score(Scoring::Official));
                let table = self.table(round, black, white)?;
                table.score = table.score.or(board.map(|discs| Score::played(discs.black, discs.white)));
                table.moves = game.zip(moves).map(|(game, moves)| Moves::of(&game, moves.dealt));
            }
            Change::Unpair { round } => {
                self.expect_rounds(round, round)?;
                self.rounds.pop();
            }
        }
        Ok(())
    }

    fn set(&mut self, settings: Settings) -> Result<(), Refusal> {
        let fixed = |settings: &Settings| (settings.size, settings.system, settings.seed);
        if !self.rounds.is_empty() && fixed(&settings) != fixed(&self.settings) {
            return Err(Refusal::Begun);
        }
        for table in self.rounds.iter_mut().flat_map(|round| &mut round.tables) {
            table.score = table.score.map(|score| score.under(&settings));
        }
        self.settings = settings;
        Ok(())
    }

    fn enter(&mut self, players: Vec<Entrant>) -> Result<(), Refusal> {
        if self.entrants.len() + players.len() > MAX_ENTRANTS {
            return Err(Refusal::TooManyPlayers);
        }
        for player in players {
            self.entered = self.entered.saturating_add(1);
            self.entrants.push(Entrant { id: self.entered, ..player.tidied()? });
        }
        Ok(())
    }

    fn expect_rounds(&self, paired: usize, named: usize) -> Result<(), Refusal> {
        if self.rounds.len() == paired && named > 0 { Ok(()) } else { Err(Refusal::Outdated(named)) }
    }

    fn table(&mut self, round: usize, black: EntrantId, white: EntrantId) -> Result<&mut Pairing, Refusal> {
        let tables =
            self.rounds.get_mut(round.wrapping_sub(1)).into_iter().flat_map(|round| &mut round.tables);
        tables
            .into_iter()
            .find(|table| (table.black, table.white) == (black, white))
            .ok_or(Refusal::Outdated(round))
    }

    fn seat(&mut self, number: usize, black: EntrantId, white: Option<EntrantId>) -> Result<(), Refusal> {
        self.expect_rounds(number, number)?;
        let is_chosen = |player: &EntrantId| *player == black || Some(*player) == white;
        let is_touched = |table: &Pairing| is_chosen(&table.black) || is_chosen(&table.white);
        let mut round = self.rounds[number - 1].clone();
        if let Some(table) = round.tables.iter().find(|table| is_touched(table) && table.score.is_some()) {
            return Err(Refusal::HasResult { round: number, players: self.names_at(table) });
        }
        let touched = round.tables.iter().filter(|table| is_touched(table));
        let mut left: Vec<EntrantId> = touched.flat_map(|table| [table.black, table.white]).collect();
        left.retain(|player| !is_chosen(player));
        round.byes.retain(|player| !is_chosen(player));
        if left.len() == 1 {
            left.extend(round.byes.pop());
        }
        let by_hand = |black, white| Pairing { by_hand: true, ..Pairing::new(black, white) };
        let mut made = Vec::from_iter(white.map(|white| by_hand(black, white)));
        match left[..] {
            [one, other] => made.push(by_hand(one, other)),
            // Whoever is left out of a final gets no point for it.
            [alone] if !round.is_final => round.byes.push(alone),
            _ => {}
        }
        round.byes.extend(white.is_none().then_some(black));
        // Everyone else keeps their board.
        let mut made = made.into_iter();
        let kept = round
            .tables
            .iter()
            .filter_map(|table| if is_touched(table) { made.next() } else { Some(table.clone()) });
        round.tables = kept.collect();
        round.tables.extend(made);
        self.rounds[number - 1] = round;
        Ok(())
    }

    /// In a round robin that someone joined late, not everyone would get a bye, so none counts.
    pub(crate) fn byes_count(&self) -> bool {
        let first = self.rounds.first().map_or(0, |round| round.players().count());
        self.settings.system == System::Swiss || first == self.entrants.len()
    }
}
