//! Tables, as sites export them and spreadsheets save them. Each cell goes to its game's facts, or its column is named.

mod cells;
mod layout;
mod rows;
mod turns;

use gusheh_rules::{Game, Size};

pub use self::cells::Cells;
use self::{
    layout::{Layout, is_header},
    rows::{Row, Rows},
};
use super::{
    Notes,
    facts::Facts,
    labelled,
    labels::Field,
    lines::{self, Written},
    text::{Parser, Step},
    values::notation,
};
use crate::{Cause, Date};

pub(super) struct Table {
    rows: Rows,
    layout: Layout,
    /// What the lines above the header say about all the games.
    common: Facts,
    size: Option<Size>,
}

impl Table {
    pub(super) fn detect(text: &str, size: Option<Size>) -> Option<Self> {
        let delimiters =
            b",;\t|".iter().filter(|delimiter| text.bytes().take(1 << 16).any(|byte| byte == **delimiter));
        let with = |&delimiter: &u8| {
            let mut rows = Rows::new(delimiter);
            Some(Self { layout: Layout::find(text, &mut rows)?, rows, common: Facts::default(), size })
        };
        delimiters.filter_map(with).min_by_key(|table| std::cmp::Reverse(table.layout.headings.len()))
    }

    fn read_top(&mut self, text: &str, notes: &mut Notes) -> Step {
        self.common = Facts::default();
        for (below, line) in text[..self.layout.titles].lines().enumerate() {
            let fields = labelled::fields(line);
            if !fields.is_empty() && fields.iter().all(|(field, _)| field.is_some()) {
                self.common.text(Some(below), line);
            } else if !labelled::is_decoration(line) {
                notes.unused(below, line);
            }
        }
        Step::skip(std::mem::take(&mut self.layout.top))
    }

    fn game(&self, row: &Row, facts: &mut Facts, notes: &mut Notes) -> Result<Game, Cause> {
        let Layout { moves, headings, .. } = &self.layout;
        // Unquoted commas between moves spill them over the cells after the last column.
        let spills = moves.last().is_some_and(|last| last + 1 == headings.len());
        let mut written = String::new();
        for (column, cell) in row.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            match self.layout.field(column) {
                _ if moves.contains(&column) || spills && column >= headings.len() => {
                    written.extend([cell, " "])
                }
                Some(Field::Date) => facts.set(
                    Field::Date,
                    &Date::of_serial(&notation(cell)).map_or(cell.clone(), |date| date.to_string()),
                ),
                Some(Field::Mover) | None
                    if column == 0
                        && headings.first().is_none_or(String::is_empty)
                        && cell.parse::<u64>().is_ok() => {}
                Some(Field::Mover) | None => self.layout.name_unused(column, notes),
                Some(field) => facts.set(field, cell),
            }
        }
        if lines::has_link(&written) {
            return lines::linked_game(&written, facts, self.size);
        }
        let written = Written::of_cell(&written);
        if written.is_empty() && facts.start(None)?.is_none() {
            Err(Cause::NoMoves)
        } else {
            written.play(facts, self.size)
        }
    }

    /// Whether a row is a remark in its first cell or a line of totals.
    fn is_note(&self, row: &Row) -> bool {
        let label = notation(&row.cells[0]);
        let is_remark = label.contains(char::is_alphabetic) && row.cells[1..].iter().all(String::is_empty);
        let is_total = ["total", "sum", "جمع"].iter().any(|word| label.starts_with(word));
        let is_field = || self.layout.is_by_turn && !labelled::fields(&row.cells.join("\t")).is_empty();
        (is_remark || is_total || is_field()) && row.cells.iter().all(|cell| lines::moves_in(cell).is_none())
    }
}

impl Parser for Table {
    fn step(&mut self, text: &str, notes: &mut Notes) -> Step {
        if self.layout.top > 0 {
            return self.read_top(text, notes);
        }
        let row = self.rows.take(text);
        let line = &text[..row.length];
        let has_moves =
            || self.layout.moves.iter().any(|&at| super::values::is_square(row.cell(at).as_bytes()));
        if row.is_broken {
            return Step::game(row.length, Err(Cause::syntax(line.find('"').map_or(line, |at| &line[at..]))));
        } else if !has_moves() {
            if row.cells == self.layout.headings || !line.contains(char::is_alphanumeric) || row.is_empty() {
                return Step::skip(row.length);
            } else if is_header(&row)
                && let Some(layout) =
                    Layout::find(text, &mut self.rows).filter(|layout| layout.top == row.length)
            {
                // Another table follows, with its columns in another order.
                self.layout = Layout { top: 0, ..layout };
                return Step::skip(row.length);
            } else if self.is_note(&row) {
                return Step::unused(line, notes);
            }
        }
        if self.layout.is_by_turn {
            return self.game_down_the_rows(text, row, notes);
        }
        let mut facts = self.common.clone();
        let game = self.game(&row, &mut facts, notes);
        Step::game(row.length, facts.finish(game, notes))
    }

    fn needs_top(&self) -> bool {
        true
    }
}
