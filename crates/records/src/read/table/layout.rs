//! Which column of a table is which. The headings say what they can, and the cells tell where the moves are.

use gusheh_rules::{Move, MoveList};

use super::rows::{Row, Rows};
use crate::{
    Concern,
    error::quoted,
    read::{
        Notes, labelled,
        labels::{self, Field},
        lines,
    },
};

/// How many rows of titles may stand above the table.
const ROWS_SEARCHED: usize = 30;

pub(super) struct Layout {
    /// Empty if the table has no header.
    pub(super) headings: Vec<String>,
    pub(super) fields: Vec<Option<Field>>,
    /// The columns with moves. There are several where a cell holds one move.
    pub(super) moves: Vec<usize>,
    /// Whether a game goes down the rows, with a move or a pair of them in each.
    pub(super) is_by_turn: bool,
    /// The bytes above the header, and with it.
    pub(super) titles: usize,
    pub(super) top: usize,
}

impl Layout {
    /// Finds a header, or else a row with moves in one cell and words in others.
    pub(super) fn find(text: &str, rows: &mut Rows) -> Option<Self> {
        let (mut header, mut above, mut at) = (None, None, 0);
        for _ in 0..ROWS_SEARCHED {
            let row = rows.take(&text[at..]);
            let end = at + row.length;
            if row.cells.iter().any(|cell| has_moves(cell)) {
                let is_headed = header.is_some();
                let header = header.or(above.filter(|(above, ..): &(Row, _, _)| heads(above, &row)));
                let next = rows.take(&text[end..]);
                let layout = Self::new(header, at, &row, &next);
                return (is_headed || layout.is_plainly_table(&row)).then_some(layout);
            }
            if is_header(&row) && header.as_ref().is_none_or(|(header, ..)| known(&row) > known(header)) {
                header = Some((row, at, end));
            } else if row.cells.iter().any(|cell| cell.contains(char::is_alphabetic)) {
                above = Some((row, at, end));
            }
            at = end;
        }
        // Rows that have lost their moves are still to be named.
        let header =
            header.filter(|(row, ..)| row.cells.iter().any(|cell| Field::of(cell) == Some(Field::Moves)))?;
        let has_boards = text[header.2..]
            .lines()
            .take(ROWS_SEARCHED)
            .any(|line| line.split([',', ';', '\t']).any(lines::is_board));
        let first = rows.take(&text[header.2..]);
        let names_start = header.0.cells.iter().any(|cell| Field::of(cell) == Some(Field::Start));
        (names_start || !has_boards && !lines::has_grid(&text[header.2..]))
            .then(|| Self::new(Some(header), 0, &first, &first))
    }

    fn new(header: Option<(Row, usize, usize)>, at: usize, first: &Row, second: &Row) -> Self {
        let (headings, titles, top) =
            header.map_or((Vec::new(), at, at), |(row, at, end)| (row.cells, at, end));
        let mut fields: Vec<_> = headings.iter().map(|heading| Field::of(heading)).collect();
        // In `Black, Score, White, Score` each score is that of the name before it.
        if fields.iter().filter(|&&field| field == Some(Field::Result)).count() == 2 {
            for at in 1..fields.len() {
                if let [Some(Field::Name(color)), Some(Field::Result)] = fields[at - 1..=at] {
                    fields[at] = Some(Field::Discs(color));
                }
            }
        }
        let field = |column: usize| fields.get(column).copied().flatten();
        let columns = 0..first.cells.len().max(fields.len());
        let may_have_moves = |&column: &usize| {
            matches!(field(column), None | Some(Field::Moves | Field::Name(_) | Field::Number))
        };
        let singles: Vec<usize> =
            columns.clone().filter(may_have_moves).filter(|&at| single(first.cell(at)).is_some()).collect();
        let rank = |&column: &usize| {
            let squares = lines::moves_in(first.cell(column)).map_or(0, |moves| moves.squares().count());
            let is_named = field(column) == Some(Field::Moves);
            (
                is_named && squares > 0,
                has_moves(first.cell(column)),
                squares,
                is_named,
                std::cmp::Reverse(column),
            )
        };
        let best = columns.max_by_key(rank).unwrap_or(0);

        let goes_on = || {
            let played =
                [first, second].into_iter().flat_map(|row| singles.iter().map(|&at| single(row.cell(at))));
            let played: Vec<Move> = played.map_while(|played| played).collect();
            let is_one_game = played.len() > singles.len() && MoveList(played).detect(None).is_ok();
            let is_headed_so =
                singles.len() == 2 && singles.iter().all(|&at| matches!(field(at), Some(Field::Name(_))));
            let has_sides = first.cells.iter().any(|cell| labels::color(cell).is_some())
                && !fields.contains(&Some(Field::Winner));
            is_one_game || is_headed_so || has_sides && singles.len() == 1
        };
        let is_by_turn = singles.contains(&best) && singles.len() <= 2 && goes_on();
        let moves = if is_by_turn {
            singles
        } else {
            // A move a cell, or moves with unquoted commas between them, go on in the columns without a name.
            let is_numbered =
                |at: usize| field(at) == Some(Field::Moves) || !headings[at].contains(char::is_alphabetic);
            let more =
                (best + 1..headings.len()).take_while(|&at| singles.contains(&best) && is_numbered(at));
            [best].into_iter().chain(more).collect()
        };
        Self { headings, fields, moves, is_by_turn, titles, top }
    }

    fn is_plainly_table(&self, row: &Row) -> bool {
        let with_moves = row.cells.iter().filter(|cell| lines::moves_in(cell).is_some()).count();
        let is_worded = row.cells.iter().any(|cell| !lines::is_only_moves(cell));
        let is_form = Field::of(row.cells.iter().find(|cell| !cell.is_empty()).map_or("", |cell| cell))
            == Some(Field::Moves);
        let is_mixed = row
            .cells
            .iter()
            .any(|cell| lines::is_board(cell) || !labelled::fields(cell).is_empty() && cell.contains(':'));
        let is_bare = lines::is_only_moves(row.cell(self.moves[0]));
        row.cells.len() > 1
            && with_moves == 1
            && is_bare
            && !is_form
            && !is_mixed
            && (is_worded || !self.headings.is_empty())
    }

    pub(super) fn field(&self, column: usize) -> Option<Field> {
        self.fields.get(column).copied().flatten()
    }

    pub(super) fn name_unused(&self, column: usize, notes: &mut Notes) {
        let heading = self.headings.get(column).filter(|heading| !heading.is_empty());
        notes
            .once(Concern::UnusedColumn(heading.map_or((column + 1).to_string(), |heading| quoted(heading))));
    }
}

pub(super) fn single(cell: &str) -> Option<Move> {
    cell.parse().ok()
}

fn has_moves(cell: &str) -> bool {
    lines::moves_in(cell).is_some_and(|moves| moves.squares().next().is_some()) || lines::has_link(cell)
}

/// Whether a row without known headings heads the next all the same, and is no line of a form.
fn heads(above: &Row, row: &Row) -> bool {
    let is_full = row.cells.iter().filter(|cell| !cell.is_empty()).count() > 1;
    above.cells.len() == row.cells.len() && (is_full || labelled::fields(&above.cells.join("\t")).is_empty())
}

fn known(row: &Row) -> usize {
    row.cells.iter().filter(|cell| !cell.contains(':') && Field::of(cell).is_some()).count()
}

/// A form's `Moves, 60` or `Black, Sara, White, Kian` is no header.
pub(super) fn is_header(row: &Row) -> bool {
    let cells: Vec<&String> = row.cells.iter().filter(|cell| !cell.is_empty()).collect();
    // `X Black 5, O White 2` counts a diagram's discs.
    let is_count =
        |cell: &str| cell.ends_with(char::is_numeric) && matches!(Field::of(cell), Some(Field::Name(_)));
    let is_label = |cell: &&String| !cell.contains(':') && Field::of(cell).is_some() && !is_count(cell);
    let names_moves = cells.iter().any(|cell| is_label(cell) && Field::of(cell) == Some(Field::Moves));
    let is_worded =
        cells.iter().filter(|cell| cell.contains(char::is_alphabetic) || is_label(cell)).count() > 1;
    let has_neighbours = cells.windows(2).any(|pair| pair.iter().all(is_label))
        && !(cells.len() == 2 && Field::of(cells[0]) == Some(Field::Winner));
    (names_moves && is_worded || has_neighbours) && !cells.iter().any(|cell| has_moves(cell))
}
