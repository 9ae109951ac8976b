use std::collections::HashMap;

use gusheh_rules::Color;
use serde::Serialize;
use ts_rs::TS;

use crate::{Entrant, EntrantId, Event, Pairing, Round};

/// A player's line in the standings.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Standing {
    /// From 1. Players who are level in everything share one.
    pub place: usize,
    /// The player.
    pub id: EntrantId,
    /// Their name.
    pub name: String,
    /// One for a win, and a half for a draw.
    pub points: f64,
    /// The sum of the terms' values.
    pub brightwell: f64,
    /// Their own discs, a bye's included.
    pub discs: u32,
    /// One for each round before the finals.
    pub terms: Vec<Term>,
}

/// What a round was for a player, and what it adds to their quotient.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "StandingTerm")]
#[non_exhaustive]
pub struct Term {
    /// Why it counts as it does.
    pub kind: TermKind,
    /// Whom they met.
    pub opponent: Option<EntrantId>,
    /// With which colour.
    pub color: Option<Color>,
    /// The points that they scored.
    pub points: f64,
    /// The discs that they scored.
    pub discs: u32,
    /// The quotient takes these discs,
    pub counted_discs: u32,
    /// and the constant times these points,
    pub counted_points: f64,
    /// which make this.
    pub value: f64,
}

/// All but a game and one that is going on count as a draw against oneself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TermKind {
    /// Own discs, and the opponent's points.
    Game,
    /// It has no result yet, and adds nothing.
    Playing,
    /// A win with no opponent.
    Bye,
    /// They were not paired.
    Absent,
    /// The opponent has since withdrawn.
    OpponentLeft,
}

impl Event {
    /// Everyone, by points, quotient and discs, except where a final has decided otherwise.
    pub fn standings(&self) -> Vec<Standing> {
        let mut rows = self.ranked();
        if let Some(first) = self.rounds.iter().find(|round| round.is_final) {
            let finalists = first.tables.iter().flat_map(|table| self.by_finals(table, &rows));
            let places: HashMap<EntrantId, usize> = finalists.zip(1..).collect();
            rows.sort_by_key(|row| places.get(&row.id).copied().unwrap_or(usize::MAX));
            number(&mut rows, places.len());
        }
        rows
    }

    /// The standings before any final.
    pub(crate) fn ranked(&self) -> Vec<Standing> {
        let byes_count = self.byes_count();
        let played = |entrant: &Entrant| -> Vec<Term> {
            self.main_rounds().iter().map(|round| self.term(round, entrant.id, byes_count)).collect()
        };
        let terms: Vec<Vec<Term>> = self.entrants.iter().map(played).collect();
        // Adding to zero, because an empty sum of floats is a negative zero.
        let sum =
            |terms: &[Term], part: fn(&Term) -> f64| terms.iter().map(part).fold(0.0, |sum, part| sum + part);
        let totals: HashMap<EntrantId, (f64, bool)> = (self.entrants.iter().zip(&terms))
            .map(|(entrant, terms)| (entrant.id, (sum(terms, |term| term.points), entrant.withdrawn)))
            .collect();

        let mut rows = Vec::new();
        for (entrant, mut terms) in self.entrants.iter().zip(terms) {
            let points = totals[&entrant.id].0;
            for term in terms.iter_mut().filter(|term| term.kind != TermKind::Playing) {
                (term.counted_discs, term.counted_points) = (self.settings.squares() / 2, points);
                match term.opponent.map(|opponent| totals[&opponent]) {
                    Some((theirs, false)) => (term.counted_discs, term.counted_points) = (term.discs, theirs),
                    Some((_, true)) => term.kind = TermKind::OpponentLeft,
                    None => {}
                }
                term.value = f64::from(term.counted_discs) + self.settings.brightwell * term.counted_points;
            }
            // A constant such as 0.1 must not part equal sums.
            let brightwell = (sum(&terms, |term| term.value) * 1e6).round() / 1e6;
            let discs = terms.iter().map(|term| term.discs).sum();
            rows.push(Standing {
                place: 0,
                id: entrant.id,
                name: entrant.name.clone(),
                points,
                brightwell,
                discs,
                terms,
            });
        }
        rows.sort_by(|one, other| {
            let by_points = other.points.total_cmp(&one.points);
            by_points.then(other.brightwell.total_cmp(&one.brightwell)).then(other.discs.cmp(&one.discs))
        });
        number(&mut rows, 0);
        rows
    }

    fn term(&self, round: &Round, player: EntrantId, byes_count: bool) -> Term {
        let absent = Term {
            kind: TermKind::Absent,
            opponent: None,
            color: None,
            points: 0.0,
            discs: 0,
            counted_discs: 0,
            counted_points: 0.0,
            value: 0.0,
        };
        if byes_count && round.byes.contains(&player) {
            return Term { kind: TermKind::Bye, points: 1.0, discs: self.settings.bye(), ..absent };
        }
        let seat = round.tables.iter().find_map(|table| Some((table, table.color_of(player)?)));
        let Some((table, color)) = seat else { return absent };
        let seated = Term { opponent: Some(table.players()[!color]), color: Some(color), ..absent };
        let Some(score) = table.score else { return Term { kind: TermKind::Playing, ..seated } };
        let points = f64::from(score.half_points(color)) / 2.0;
        Term { kind: TermKind::Game, points, discs: score.discs()[color], ..seated }
    }

    /// Two finalists by their points in the finals, then their discs there, and then as they stood before.
    fn by_finals(&self, pair: &Pairing, before: &[Standing]) -> [EntrantId; 2] {
        let finals = &self.rounds[self.main_rounds().len()..];
        let merit = |player: EntrantId| {
            let seats = finals.iter().flat_map(|round| &round.tables);
            let scores = seats.filter_map(|table| Some((table.score?, table.color_of(player)?)));
            let (points, discs) = scores.fold((0, 0), |(points, discs), (score, color)| {
                (points + score.half_points(color), discs + score.discs()[color])
            });
            (std::cmp::Reverse((points, discs)), before.iter().position(|row| row.id == player))
        };
        let mut both = [pair.black, pair.white];
        both.sort_by_key(|&player| merit(player));
        both
    }
}

/// The first `decided` places are never shared.
fn number(rows: &mut [Standing], decided: usize) {
    let merit = |row: &Standing| (row.points, row.brightwell, row.discs);
    for index in 0..rows.len() {
        let is_level = index > decided && merit(&rows[index]) == merit(&rows[index - 1]);
        rows[index].place = if is_level { rows[index - 1].place } else { index + 1 };
    }
}
