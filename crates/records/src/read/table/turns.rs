//! A table with a move, or a pair of moves, in each row.

use gusheh_rules::{Bitboard, ByColor, Color, Move, Size};

use super::{
    Table,
    layout::{is_header, single},
    rows::Row,
};
use crate::read::{
    Notes, labelled,
    labels::{self, Field},
    text::Step,
    values::{self, Turns, notation},
};

/// More rows than a game has moves and passes.
const MOST_ROWS: usize = 128;

impl Table {
    pub(super) fn game_down_the_rows(&mut self, text: &str, first: Row, notes: &mut Notes) -> Step {
        let (mut length, mut rows) = (first.length, vec![first]);
        while length < text.len() && rows.len() < MOST_ROWS {
            let row = self.rows.take(&text[length..]);
            if !self.goes_on(&rows, &row) {
                break;
            }
            length += row.length;
            rows.push(row);
        }

        let mut facts = self.common.clone();
        let sides = (0..rows[0].cells.len()).find(|&at| self.tells_sides(at, &rows));
        let mut turns = Turns::default();
        let pushed = rows.iter().try_for_each(|row| {
            let side = sides.and_then(|at| values::side(row.cell(at)));
            let mut cells = self
                .layout
                .moves
                .iter()
                .map(|&at| row.cell(at))
                .filter(|cell| !cell.trim_matches('-').is_empty());
            cells.try_for_each(|cell| turns.push(side, single(cell), cell))
        });
        let replay = |size: Option<Size>| turns.replay(facts.start(size)?, size);
        let game = pushed.and_then(|()| facts.size(self.size)).and_then(replay);

        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        for column in (0..width).filter(|at| !self.layout.moves.contains(at) && Some(*at) != sides) {
            let mut cells = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
            let Some(value) = cells.next() else { continue };
            let is_constant = cells.all(|cell| cell == value);
            let names = game
                .as_ref()
                .ok()
                .and_then(|game| self.names_in(column, &rows, game.plies().iter().map(|ply| ply.color())));
            match (self.layout.field(column), names) {
                _ if self.counts(column, &rows[0]) => {}
                (Some(Field::Mover) | None, Some(names)) => {
                    Color::ALL.into_iter().for_each(|color| facts.set(Field::Name(color), names[color]));
                }
                (Some(field), _) if is_constant => facts.set(field, value),
                _ => self.layout.name_unused(column, notes),
            }
        }
        Step::game(length, facts.finish(game, notes))
    }

    /// A game ends at a row without a move, and where its names change or its numbers begin again.
    fn goes_on(&self, rows: &[Row], row: &Row) -> bool {
        let last = &rows[rows.len() - 1];
        let number = |row: &Row, at| notation(row.cell(at)).trim_end_matches('.').parse::<u64>().ok();
        let counter = (0..last.cells.len()).rfind(|&at| self.counts(at, last));
        let is_other = |at: usize| match self.layout.field(at) {
            _ if self.layout.moves.contains(&at) || row.cell(at).is_empty() || last.cell(at).is_empty() => {
                false
            }
            _ if Some(at) == counter
                && rows.get(1).is_none_or(|second| second.cell(at) != rows[0].cell(at)) =>
            {
                number(row, at) < number(last, at)
            }
            Some(Field::Name(_) | Field::Event | Field::Round | Field::Number) => {
                row.cell(at) != last.cell(at)
            }
            _ => false,
        };
        let squares = |row: &Row| -> Bitboard {
            let played = self.layout.moves.iter().filter_map(|&at| single(row.cell(at)));
            played
                .filter_map(|played| if let Move::Place(square) = played { Some(square) } else { None })
                .collect()
        };
        let has_move = self.layout.moves.iter().any(|&at| !row.cell(at).is_empty());
        let is_note = squares(row).is_empty()
            && (is_header(row)
                || labelled::fields(&row.cells.join("\t"))
                    .iter()
                    .any(|(field, _)| field.is_some_and(Field::is_about_result)));
        let is_over = || {
            let moves =
                rows.iter().flat_map(|row| self.layout.moves.iter().filter_map(|&at| single(row.cell(at))));
            gusheh_rules::MoveList(moves.collect())
                .detect(self.size)
                .is_ok_and(|game| game.position().is_over())
        };
        let repeats = || rows.iter().any(|earlier| !(squares(earlier) & squares(row)).is_empty());
        let begins_another = (0..row.cells.len()).any(is_other) || repeats() && is_over();
        has_move && !is_note && !begins_another
    }

    /// Whether a column numbers the moves or the games.
    fn counts(&self, column: usize, row: &Row) -> bool {
        let is_number = notation(row.cell(column)).trim_end_matches('.').parse::<u64>().is_ok();
        match self.layout.field(column) {
            Some(Field::Number | Field::Moves | Field::Turn) => is_number,
            None => is_number && column == 0,
            _ => false,
        }
    }

    fn tells_sides(&self, column: usize, rows: &[Row]) -> bool {
        matches!(self.layout.field(column), None | Some(Field::Mover | Field::Turn))
            && rows.iter().all(|row| values::side(row.cell(column)).is_some())
    }

    /// Each side's name, if the column has it beside each of that side's moves.
    fn names_in<'a>(
        &self,
        column: usize,
        rows: &'a [Row],
        sides: impl Iterator<Item = Color>,
    ) -> Option<ByColor<&'a str>> {
        let &[moves] = &self.layout.moves[..] else { return None };
        let mut names = ByColor::<Option<&str>>::default();
        let placed = rows.iter().filter(|row| single(row.cell(moves)) != Some(Move::Pass));
        let fits = placed
            .zip(sides)
            .all(|(row, side)| *names[side].get_or_insert(row.cell(column)) == row.cell(column));
        let names = ByColor { black: names.black?, white: names.white? };
        let is_name = |name: &str| name.contains(char::is_alphabetic) && labels::color(name).is_none();
        let is_told = self.layout.headings.is_empty() || self.layout.field(column) == Some(Field::Mover);
        (fits && is_told && names.black != names.white && is_name(names.black) && is_name(names.white))
            .then_some(names)
    }
}
