//! A board drawn a row to a line, with or without coordinates, rules or a spreadsheet's delimiters.

use gusheh_rules::{Color, Square, plain_text};

use crate::read::{text::first_line, values};

const DELIMITERS: [char; 4] = ['\t', ',', ';', '|'];
/// No row is longer, even with an engine's notes beside it.
const LONGEST_ROW: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cell {
    Disc(Color),
    Number(u8),
    Blank,
    Dash,
    /// An empty square, which among dashes is a legal move.
    Dot,
    /// White in a diagram, and no move on a score sheet.
    Zero,
    Stray(char),
}

impl Cell {
    fn of(text: &str) -> Self {
        let text = text.trim_matches(|c: char| c.is_whitespace() || "\"\u{fe0f}".contains(c));
        let number = text.trim_end_matches(".0").trim_matches(|c: char| !c.is_alphanumeric()).parse();
        match (text, number, values::side(text)) {
            ("", ..) => Self::Blank,
            (".", ..) => Self::Dot,
            (_, Ok(0), _) => Self::Zero,
            (_, Ok(number @ 1..100), _) => Self::Number(number),
            (.., Some(color)) => Self::Disc(color),
            _ if text.chars().count() < 3 && text.chars().all(|c| "-._·・+□⬜🟩".contains(c)) => {
                Self::Dash
            }
            _ => Self::Stray(text.chars().find(|c| !c.is_ascii_digit()).unwrap_or('?')),
        }
    }

    fn is_stray(self) -> bool {
        matches!(self, Self::Stray(_))
    }
}

pub(super) struct Grid {
    pub(super) width: usize,
    /// From a1, row by row.
    pub(super) cells: Vec<Cell>,
    /// The text to the right of the rows.
    pub(super) beside: Vec<String>,
    pub(super) length: usize,
}

/// The line of column letters.
struct Header {
    /// Each letter's place in the line.
    places: Vec<usize>,
    /// The delimiter between the letters, and how many cells come before the first.
    table: Option<(char, usize)>,
}

impl Header {
    fn of(line: &str) -> Option<Self> {
        let line = plain(line)?.to_ascii_lowercase();
        let marks = line.chars().enumerate().filter(|(_, c)| c.is_alphanumeric());
        let places: Vec<usize> =
            marks.zip('a'..='j').map_while(|((at, c), letter)| (c == letter).then_some(at)).collect();
        let letters = line.find('a')?..line.find('d')?;
        let delimiter = DELIMITERS
            .into_iter()
            .find(|&delimiter| line.get(letters.clone()).is_some_and(|part| part.contains(delimiter)));
        let table = delimiter.map(|delimiter| (delimiter, line[..letters.start].matches(delimiter).count()));
        [4, 6, 8, 10].contains(&places.len()).then_some(Self { places, table })
    }
}

impl Grid {
    pub(super) fn at(text: &str) -> Option<Self> {
        // Most lines show at once that they are neither a header nor a row.
        let first = first_line(text).chars().find(|c| c.is_alphanumeric());
        if first_line(text).len() < 5
            || first.is_some_and(|c| !c.is_numeric() && !"axobwAXOBWａＡ".contains(c))
        {
            return None;
        }
        let header = Header::of(first_line(text));
        let top = if header.is_some() { first_line(text).len() } else { 0 };
        let widths = header.as_ref().map_or(vec![10, 8, 6, 4], |header| vec![header.places.len()]);
        let read = |width| {
            [true, false]
                .into_iter()
                .find_map(|is_numbered| Self::rows(&text[top..], width, header.as_ref(), is_numbered))
        };
        let mut grid = widths.into_iter().find_map(read)?;
        grid.length += top;
        let mut below = text[grid.length..].split_inclusive('\n').take(2).scan(0, |length, line| {
            *length += line.len();
            Some((*length, line))
        });
        // The letters may stand below the rows as well, unless they head the next grid.
        if let Some((length, line)) = below.find(|(_, line)| !is_rule(line) || line.trim().is_empty())
            && Header::of(line).is_some()
            && Self::rows(&text[grid.length + length..], grid.width, header.as_ref(), true).is_none()
        {
            grid.length += length;
        }
        Some(grid)
    }

    fn rows(text: &str, width: usize, header: Option<&Header>, is_numbered: bool) -> Option<Self> {
        let mut grid = Self { width, cells: Vec::new(), beside: Vec::new(), length: 0 };
        let (mut lines, mut rows, mut is_upside_down) =
            (text.split_inclusive('\n').take(3 * width), Vec::new(), false);
        while rows.len() < width {
            let line = lines.next()?;
            let row = plain(line)?;
            grid.length += line.len();
            let is_inside = header.is_some() || !rows.is_empty();
            if is_inside
                && is_rule(&row)
                && (is_numbered
                    || row.contains(['+', '─', '━', ':'])
                    || row.contains("|---")
                    || rows.is_empty() && row.is_empty())
            {
                continue;
            }
            let label =
                |is_upside_down| if is_upside_down { width - rows.len() } else { rows.len() + 1 }.to_string();
            is_upside_down |= is_numbered && rows.is_empty() && unlabelled(&row, &label(true)).is_some();
            let label = label(is_upside_down);
            let row = if is_numbered { unlabelled(&row, &label)? } else { row };
            let (cells, beside) = split(&row, width, header, is_numbered, &label, rows.len())?;
            let is_last = rows.len() + 1 == width;
            if header.is_none()
                && (cells.iter().filter(|cell| cell.is_stray()).count() > 1
                    || !(is_numbered || is_last || beside.is_empty()))
            {
                return None;
            }
            grid.beside.extend(Some(beside).filter(|beside| !beside.is_empty()));
            rows.push(cells);
        }
        if is_upside_down {
            rows.reverse();
        }
        grid.cells = rows.concat();
        (header.is_some() || grid.is_plainly_one(first_line(&text[grid.length..]))).then_some(grid)
    }

    /// Without letters above it, a grid must show by its cells that it is no other table.
    fn is_plainly_one(&self, next_line: &str) -> bool {
        let count = |is_meant: fn(Cell) -> bool| self.cells.iter().filter(|&&cell| is_meant(cell)).count();
        let (numbers, middle) = (self.numbers(), self.width / 2);
        let is_central = |square: Square| {
            [square.column(), square.row()].iter().all(|&at| [middle - 1, middle].contains(&at.into()))
        };
        let is_sheet =
            self.width > 4 && numbers.len() > 2 && !numbers.iter().any(|&(_, square)| is_central(square));
        let is_diagram = numbers.len() < 2 && count(|cell| matches!(cell, Cell::Disc(_))) > 0;
        // A spreadsheet's empty row above the grid is not its first.
        let is_shifted = self.cells[..self.width].iter().all(|&cell| cell == Cell::Blank)
            && next_line.contains(char::is_alphanumeric)
            && next_line.matches(DELIMITERS).count() + 1 >= self.width;
        (is_sheet || is_diagram) && count(Cell::is_stray) <= 2 && !is_shifted
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = (Square, Cell)> {
        let square = |at: usize| Square::new((at % self.width) as u8, (at / self.width) as u8);
        self.cells.iter().enumerate().filter_map(move |(at, &cell)| Some((square(at)?, cell)))
    }

    /// The lowest first.
    pub(super) fn numbers(&self) -> Vec<(u8, Square)> {
        let number =
            |(square, cell)| if let Cell::Number(number) = cell { Some((number, square)) } else { None };
        let mut numbers: Vec<_> = self.squares().filter_map(number).collect();
        numbers.sort_by_key(|&(number, _)| number);
        numbers
    }
}

fn plain(line: &str) -> Option<String> {
    (line.len() <= LONGEST_ROW).then(|| plain_text(line.trim_end_matches('\n')).replace(['│', '┃', '║'], "|"))
}

fn is_rule(line: &str) -> bool {
    !line.contains(|c: char| c.is_alphanumeric() || "*#@●○⚫⚪".contains(c))
}

/// The row with spaces in place of its number and all before it, so that its cells stay under their letters.
fn unlabelled(row: &str, label: &str) -> Option<String> {
    let rest = row
        .trim_start_matches(|c| c == ' ' || c == '"' || c == '*' || DELIMITERS.contains(&c))
        .strip_prefix(label)?;
    let rest = rest.strip_prefix("**").or(rest.strip_prefix(['"', ':', ')'])).unwrap_or(rest);
    (!rest.starts_with(|c: char| c.is_ascii_digit())).then(|| " ".repeat(row.len() - rest.len()) + rest)
}

/// The row's cells, and the text beside them without the row's number.
fn split(
    row: &str,
    width: usize,
    header: Option<&Header>,
    is_numbered: bool,
    label: &str,
    index: usize,
) -> Option<(Vec<Cell>, String)> {
    let finished = |(cells, rest): (Vec<Cell>, String)| {
        let rest = rest.trim_matches(|c| c == ' ' || c == '"' || DELIMITERS.contains(&c));
        let is_label =
            |after: &&str| after.chars().next().is_none_or(|c| c == ' ' || DELIMITERS.contains(&c));
        let beside = rest.strip_prefix(label).filter(is_label);
        // More cells would mean that the row was cut in the wrong places.
        let goes_on = beside.is_none()
            && rest
                .split([' ', '\t', ',', '|'])
                .next()
                .is_some_and(|word| matches!(Cell::of(word), Cell::Number(_) | Cell::Dash | Cell::Dot));
        (!goes_on).then(|| {
            (cells, beside.unwrap_or(rest).trim_matches(|c| c == ' ' || DELIMITERS.contains(&c)).to_owned())
        })
    };
    let table = header.and_then(|header| header.table);
    let delimited = |delimiters: &[char]| {
        let is_used = |&&delimiter: &&char| {
            table.is_some_and(|table| table.0 == delimiter) || row.matches(delimiter).count() + 1 >= width
        };
        let delimiter = *delimiters.iter().find(is_used)?;
        let cells: Vec<&str> = row.split(delimiter).collect();
        let has_frame = delimiter == '|' && cells[0].trim().is_empty();
        let first = match table {
            _ if is_numbered => 1,
            Some((_, before)) => before,
            None => usize::from(has_frame),
        };
        let beside = cells.get(first + width..).unwrap_or_default().join(" ");
        let cell = |at| Cell::of(cells.get(at).copied().unwrap_or(""));
        cells
            .iter()
            .take(first)
            .all(|cell| cell.trim().is_empty())
            .then(|| ((first..first + width).map(cell).collect(), beside))
    };
    let spaced = row.replace('|', " ");
    let words = words(&spaced);
    let rest = |count: usize| words.get(count).map_or(String::new(), |word| spaced[word.1..].to_owned());
    let is_central = [width / 2 - 1, width / 2].contains(&index);
    let aligned = || {
        let places = &header?.places;
        let (mut cells, step) = (vec![Cell::Blank; width], places[1] - places[0]);
        let inside = words.iter().take_while(|word| 2 * word.0 <= 2 * places[width - 1] + step);
        for &(place, _, word) in inside.clone() {
            let middle = 2 * place + word.chars().count() - 1;
            let column = (0..width).min_by_key(|&column| (2 * places[column]).abs_diff(middle))?;
            let is_free = std::mem::replace(&mut cells[column], Cell::of(word)) == Cell::Blank;
            (is_free && word.chars().count() <= step.max(2) && step > 1).then_some(())?;
        }
        // No move is on a square of the start, so such a row is not under its letters.
        let is_off =
            is_central && cells[width / 2 - 1..=width / 2].iter().any(|cell| matches!(cell, Cell::Number(_)));
        (!is_off).then(|| (cells, rest(inside.count())))
    };
    let counted = || {
        let mut cells: Vec<Cell> = words.iter().take(width).map(|word| Cell::of(word.2)).collect();
        // A sheet may leave the four squares of the start blank.
        if cells.len() + 2 == width && is_central {
            cells.splice(width / 2 - 1..width / 2 - 1, [Cell::Blank; 2]);
        }
        (cells.len() == width && words.iter().take(width).all(|word| word.2.chars().count() < 5))
            .then(|| (cells, rest(width)))
    };
    let joined = || {
        let mut marks = spaced.char_indices().filter(|&(_, c)| c != ' ' && c != '\u{fe0f}');
        let cells: Vec<Cell> =
            marks.by_ref().take(width).map(|(_, c)| Cell::of(c.encode_utf8(&mut [0; 4]))).collect();
        let is_drawn = cells.len() == width && !cells.iter().any(|cell| matches!(cell, Cell::Number(_)));
        is_drawn.then(|| (cells, marks.next().map_or(String::new(), |(at, _)| spaced[at..].to_owned())))
    };
    let has_bars = table.is_some_and(|table| table.0 == '|') || row.trim_start().starts_with('|');
    (delimited(&DELIMITERS[..if has_bars { 4 } else { 3 }]).and_then(finished))
        .or_else(|| aligned().and_then(finished))
        .or_else(|| counted().and_then(finished))
        .or_else(|| delimited(&DELIMITERS).and_then(finished))
        .or_else(|| joined().and_then(finished))
}

/// Each word with its place in characters and in bytes.
fn words(row: &str) -> Vec<(usize, usize, &str)> {
    let mut at = (0, 0);
    let place = |word: &'_ str, at: &mut (usize, usize)| {
        std::mem::replace(at, (at.0 + word.chars().count() + 1, at.1 + word.len() + 1))
    };
    row.split(' ')
        .map(|word| (place(word, &mut at), word))
        .filter(|(_, word)| !word.is_empty())
        .map(|((place, byte), word)| (place, byte, word))
        .collect()
}
