//! Lines that say something about a game: `Black: Sara`, `Round 2`, `Sara 20-44 Kian`.

use gusheh_rules::{Color, plain_text};

use super::{
    labels::Field,
    values::{is_blank, squares_in},
};

const DELIMITERS: [char; 6] = [',', ';', '|', '\t', '،', '؛'];

/// Whether a line says nothing: a rule, a code fence, a row of headings, or a comment that hides no game.
pub(super) fn is_decoration(line: &str) -> bool {
    let line = bare(line);
    let is_comment =
        ["%", "#", "//", "sep="].iter().any(|mark| line.starts_with(mark)) && !may_hide_game(line);
    let is_headings = || {
        (cells(line).nth(1).is_some() || Field::of(line) == Some(Field::Moves))
            && cells(line).all(|cell| Field::of(cell).is_some())
    };
    !line.contains(char::is_alphanumeric)
        || line.starts_with("```") && !line.contains(' ')
        || is_comment && fields(line).is_empty()
        || !line.contains(|c: char| c.is_numeric() || c == ':') && is_headings()
}

/// Whether a comment has a square, a tag or a score in it, and so may be a game's line with a sign before it.
fn may_hide_game(comment: &str) -> bool {
    let is_score = |three: &[u8]| matches!(three, [b'0'..=b'9', b'-', b'0'..=b'9']);
    squares_in(comment) > 0
        || comment.contains('[')
        || plain_text(comment).as_bytes().windows(3).any(is_score)
}

/// The line's values, each with its field, or with `None` and its label if that is unknown. Empty unless the
/// line begins with a known label.
pub(super) fn fields(line: &str) -> Vec<(Option<Field>, &str)> {
    let line = bare(line);
    // In `Round 2: Sara 20-44 Kian` the label has its value, and the rest is not that.
    if let Some((heading, rest)) = line.split_once([':', '：'])
        && let [number] = numbered(heading.trim_end())[..]
        && squares_in(rest) == 0
    {
        let (rest, mut fields) = (bare(rest), vec![number]);
        fields.extend(labelled_values(rest));
        fields.extend((fields.len() == 1 && !rest.is_empty()).then_some((None, rest)));
        return fields;
    }
    labelled_values(line)
}

fn labelled_values(line: &str) -> Vec<(Option<Field>, &str)> {
    let mut fields = [after_colons, in_cells, numbered].into_iter().map(|read| read(line));
    let mut fields = fields.find(|fields| !fields.is_empty()).unwrap_or_default();
    for (field, value) in &mut fields {
        if let (Some(Field::Name(color)), Ok(0..=64)) = (*field, plain_text(value).parse::<u8>()) {
            *field = Some(Field::Discs(color));
        }
    }
    fields
}

fn after_colons(line: &str) -> Vec<(Option<Field>, &str)> {
    let mut fields = Vec::new();
    let mut open: Option<(Option<Field>, usize)> = None;
    for (at, colon) in line.match_indices([':', '：', '=']).take(32) {
        let from = open.map_or(0, |(_, from)| from);
        let label = match open {
            None => Field::of(&line[..at]).map(|field| (0, Some(field))),
            Some(_) => last_label(&line[from..at]),
        };
        match (label, open) {
            (None, None) => break,
            (None, Some(_)) => {}
            (Some((begins, field)), _) => {
                fields.extend(open.map(|(field, _)| (field, bare(&line[from..from + begins]))));
                open = Some((field, if field.is_some() { at + colon.len() } else { from + begins }));
            }
        }
    }
    fields.extend(open.map(|(field, from)| (field, bare(&line[from..]))));
    fields
}

/// Where the label begins that a text ends with, and its field if it is a known one.
fn last_label(text: &str) -> Option<(usize, Option<Field>)> {
    let after = |(at, gap): (usize, &str)| at + gap.len();
    let cell = text.rmatch_indices(DELIMITERS).next().map(after);
    let is_worded = |at: &usize| text[*at..].trim_start().starts_with(char::is_alphabetic);
    let words = text.rmatch_indices(' ').take(3).map(after).filter(|&at| at > cell.unwrap_or(1));
    let known =
        words.chain(cell).filter(is_worded).filter_map(|at| Some((at, Some(Field::of(&text[at..])?))));
    let unknown = cell.filter(|at| is_worded(at) && !text.ends_with(char::is_numeric));
    known.last().or(unknown.map(|at| (at, None)))
}

/// `Black,Sara` as a spreadsheet saves a form, or `Black - Sara`.
fn in_cells(line: &str) -> Vec<(Option<Field>, &str)> {
    let dashed = [" - ", " – "].into_iter().find_map(|dash| line.split_once(dash));
    if let Some((Some(field), value)) = dashed.map(|(label, value)| (worded(label), value)) {
        return vec![(Some(field), bare(value))];
    }
    let cells: Vec<&str> = cells(line).take(32).collect();
    let pairs = cells.chunks(2).map(|pair| Some((Some(worded(pair[0])?), *pair.get(1)?)));
    let first = || {
        let (label, value) = line.split_once(DELIMITERS)?;
        Some(vec![(Some(worded(label)?), bare(value))]).filter(|_| value.contains('"'))
    };
    pairs.collect::<Option<_>>().or_else(first).unwrap_or_default()
}

/// `Round 2`, `Game 3`.
fn numbered(line: &str) -> Vec<(Option<Field>, &str)> {
    let (label, number) = line.split_at(line.trim_end_matches(char::is_numeric).len());
    let field =
        worded(label).filter(|field| matches!(field, Field::Round | Field::Number) && !number.is_empty());
    field.map(|field| (Some(field), number)).into_iter().collect()
}

fn worded(label: &str) -> Option<Field> {
    Field::of(label).filter(|_| !label.contains(char::is_numeric))
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split(DELIMITERS).map(bare).filter(|cell| !cell.is_empty())
}

/// Without the padding, quotes and emphasis around it.
fn bare(text: &str) -> &str {
    text.trim_matches(|c| is_blank(c) || DELIMITERS.contains(&c) || "\"*\0".contains(c))
}

/// The fields of a heading with Black first: `Sara 20-44 Kian`, `Sara 20 - Kian 44` or `Sara - Kian 20-44`.
pub(super) fn pairing(line: &str) -> Option<[(Field, String); 3]> {
    let is_mark = |c: char| is_blank(c) || DELIMITERS.contains(&c) || "-–—():".contains(c);
    let line = bare(line);
    let (mut names, mut counts, mut begins, mut at) = (Vec::new(), Vec::new(), 0, 0);
    for word in line.split_inclusive(is_mark).take(40) {
        let text = word.trim_end_matches(is_mark);
        let count = plain_text(text).parse::<u8>().ok();
        if count.is_some() || text.is_empty() && word.starts_with(['-', '–']) || ["vs", "vs."].contains(&text)
        {
            names.push(line[begins..at].trim_matches(is_mark));
            counts.extend(count);
            begins = at + word.len();
        }
        at += word.len();
    }
    names.push(line[begins..].trim_matches(is_mark));
    names.retain(|name| !name.is_empty());
    let is_name = |name: &str| {
        let has_label = name.split(' ').any(|word| word.len() > 2 && Field::of(word).is_some());
        name.starts_with(char::is_alphabetic)
            && !has_label
            && !name.contains(DELIMITERS)
            && !name.contains(':')
    };
    let (&[black, white], &[one, other]) = (&names[..], &counts[..]) else { return None };
    let is_score =
        (31..=64).contains(&one.saturating_add(other)) && !plain_text(line).contains(&format!("{one}:"));
    (is_score && is_name(black) && is_name(white)).then(|| {
        [
            (Field::Name(Color::Black), black.to_owned()),
            (Field::Name(Color::White), white.to_owned()),
            (Field::Result, format!("{one}-{other}")),
        ]
    })
}
