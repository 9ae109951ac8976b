//! A table of results: `round, black, white, black_discs, white_discs`.

use std::collections::HashMap;

use gusheh_rules::{Size, plain_text};

use super::{Row, RowError, cell, column, filled};
use crate::{
    Decision, Entrant, EntrantId, Event, MAX_ENTRANTS, MAX_ROUNDS, Pairing, Refusal, Round, Score, Settings,
    entrant::name_key,
};

/// The first name of each is the one that Gusheh writes.
pub(super) const COLUMNS: [&[&str]; 5] = [
    &["round", "rd", "r", "round number", "دور", "راند", "شماره دور"],
    &["black", "black player", "player black", "black name", "سیاه", "بازیکن سیاه"],
    &["white", "white player", "player white", "white name", "سفید", "بازیکن سفید"],
    &["black_discs", "black score", "black disks", "discs black", "مهره سیاه", "مهره‌های سیاه", "امتیاز سیاه"],
    &["white_discs", "white score", "white disks", "discs white", "مهره سفید", "مهره‌های سفید", "امتیاز سفید"],
];
/// Both counts in one cell, Black's first.
const SCORE: &[&str] = &["score", "result", "discs", "نتیجه", "امتیاز", "مهره", "مهره‌ها"];
const BYE: &[&str] = &["", "bye", "-", "--", "استراحت", "بای"];

struct Line<'a> {
    line: usize,
    round: usize,
    players: Vec<&'a str>,
    discs: [Option<u32>; 2],
}

impl Event {
    /// The event that a table of results describes. A row with one player is a bye, and whoever is not in the last
    /// round has withdrawn. The board's size is the one that most scores add up to.
    pub fn from_results(rows: &[Row], settings: Settings) -> Result<Self, RowError> {
        let lines = read_lines(rows)?;
        let with_sum = |squares| {
            lines
                .iter()
                .filter(|line| line.discs.iter().copied().sum::<Option<u32>>() == Some(squares))
                .count()
        };
        let size = if with_sum(36) > with_sum(64) { Size::Six } else { Size::Eight };
        let mut event = Self::new(Settings { size, ..settings })?;
        let mut ids = HashMap::new();
        for line in &lines {
            event.add_line(line, &mut ids).map_err(|cause| RowError { line: Some(line.line), cause })?;
        }
        if let Some(index) = event.rounds.iter().position(|round| round.players().next().is_none()) {
            return Err(Refusal::EmptyRound(index + 1).into());
        }
        let last: Vec<EntrantId> = event.rounds.last().ok_or(Refusal::NoRows)?.players().collect();
        event.entrants.iter_mut().for_each(|entrant| entrant.withdrawn = !last.contains(&entrant.id));
        Ok(event)
    }

    fn add_line(&mut self, line: &Line, ids: &mut HashMap<String, EntrantId>) -> Result<(), Refusal> {
        self.rounds.resize_with(self.rounds.len().max(line.round), Round::default);
        let mut seated = Vec::new();
        for &name in &line.players {
            let id = *ids.entry(name_key(name)).or_insert(self.entered + 1);
            if id > self.entered {
                if self.entrants.len() == MAX_ENTRANTS {
                    return Err(Refusal::TooManyPlayers);
                }
                self.entered = id;
                self.entrants.push(Entrant { id, ..Entrant::named(name).tidied()? });
            }
            if seated.contains(&id) || self.rounds[line.round - 1].players().any(|other| other == id) {
                return Err(Refusal::PlaysTwice { round: line.round, name: self.name_of(id).into() });
            }
            seated.push(id);
        }
        match seated[..] {
            [alone] => self.rounds[line.round - 1].byes.push(alone),
            [black, white] => {
                let table = Pairing {
                    score: score(line.discs, self.settings.squares()),
                    ..Pairing::new(black, white)
                };
                self.check_result(line.round, &table)?;
                self.rounds[line.round - 1].tables.push(table);
            }
            _ => return Err(Refusal::EmptyName),
        }
        Ok(())
    }
}

fn score(discs: [Option<u32>; 2], squares: u32) -> Option<Score> {
    Some(match discs {
        [None, None] => return None,
        [Some(0), Some(0)] => Score::decided(Decision::Forfeit(None)),
        [Some(black), Some(white)] => Score::played(black, white),
        [Some(black), None] => Score::played(black, squares.saturating_sub(black)),
        [None, Some(white)] => Score::played(squares.saturating_sub(white), white),
    })
}

fn read_lines(rows: &[Row]) -> Result<Vec<Line<'_>>, RowError> {
    let is_heading = |cells: &[String]| {
        COLUMNS[1..3].iter().any(|names| column(cells, names).is_some())
            && cells.len() > 2
            && number(&cells[0]).is_err()
    };
    let heading = filled(rows).take(5).position(|(_, cells)| is_heading(cells));
    let headings = heading.and_then(|at| filled(rows).nth(at)).map(|(_, cells)| cells);
    let mut columns = [0, 1, 2, 3, 4].map(Some);
    let both = headings.and_then(|headings| column(headings, SCORE));
    if let Some(headings) = headings {
        columns = COLUMNS.map(|names| column(headings, names));
        // `Black, Score, White, Score`
        let scores = (0..headings.len()).filter(|&at| column(&headings[at..=at], SCORE).is_some());
        if let ([black, white], [.., None, None]) = (&scores.collect::<Vec<_>>()[..], columns) {
            let counts = if columns[1] < columns[2] { [*black, *white] } else { [*white, *black] };
            columns[3..].copy_from_slice(&counts.map(Some));
        }
        let has_score = both.or(columns[4]).is_some();
        let needed = if has_score { 3 } else { 4 };
        if let Some(missing) = columns[..needed].iter().position(Option::is_none) {
            return Err(Refusal::NoColumn(COLUMNS[missing][0]).into());
        }
    }

    let mut round = 0;
    // A long table may repeat its headings, and give a round's number on its first row alone.
    let body = filled(rows).skip(heading.map_or(0, |at| at + 1)).filter(|(_, cells)| Some(cells) != headings);
    let read =
        |(line, cells): &'_ Row, round: &mut usize| -> Result<(usize, usize, [Option<u32>; 2]), Refusal> {
            let [number_text, _, _, black, white] = columns.map(|column| cell(cells, column));
            let digits = number_text.trim_start_matches(|letter: char| !letter.is_numeric() && letter != '-');
            *round = number(if digits.is_empty() { number_text } else { digits })?
                .map_or(*round, |round| round as usize);
            if !(1..=MAX_ROUNDS).contains(round) {
                return Err(Refusal::BadNumber(number_text.into()));
            }
            let pair = plain_text(cell(cells, both.filter(|_| columns[3].or(columns[4]).is_none())));
            let (black, white) = if pair.is_empty() {
                (black, white)
            } else {
                pair.split_once(['-', ':']).ok_or(Refusal::BadNumber(pair.clone()))?
            };
            Ok((*line, *round, [number(black)?, number(white)?]))
        };
    body.map(|row| {
        let (line, round, discs) =
            read(row, &mut round).map_err(|cause| RowError { line: Some(row.0), cause })?;
        let names = columns[1..3].iter().map(|&column| cell(&row.1, column));
        let players = names.filter(|name| !BYE.contains(&name_key(name).as_str())).collect();
        Ok(Line { line, round, players, discs })
    })
    .collect()
}

/// A workbook may hold 33 as `33.0`.
fn number(text: &str) -> Result<Option<u32>, Refusal> {
    match plain_text(text).trim() {
        "" => Ok(None),
        digits => match digits.strip_suffix(".0").unwrap_or(digits).parse::<u16>() {
            Ok(number) => Ok(Some(number.into())),
            Err(_) => Err(Refusal::BadNumber(text.chars().take(20).collect())),
        },
    }
}
