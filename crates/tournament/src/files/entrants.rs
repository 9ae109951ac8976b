//! A list of players, as a director pastes it.

use gusheh_rules::plain_text;

use super::{Row, RowError, cell, column, filled, rating_file::is_latin};
use crate::{Entrant, Refusal, entrant::is_federation_id};

const NAME: &[&str] =
    &["name", "player", "players", "full name", "نام", "اسم", "بازیکن", "نام و نام خانوادگی", "نام بازیکن"];
const GIVEN: &[&str] = &["first name", "given name", "نام کوچک"];
const FAMILY: &[&str] = &["last name", "surname", "family name", "نام خانوادگی", "فامیل"];
const LATIN: &[&str] = &["latin", "latin name", "english name", "نام لاتین", "لاتین", "نام انگلیسی"];
const ID: &[&str] = &["id", "wof id", "federation id", "شناسه", "کد"];
const COUNTRY: &[&str] = &["country", "nation", "کشور"];

/// Reads a player from each row, or from each cell of a single row. Without headings, a row is a name, and then
/// perhaps a Latin name and an id.
///
/// ```
/// let row = |line, cells: &[&str]| (line, cells.iter().map(|cell| cell.to_string()).collect());
/// let players = gusheh_tournament::read_entrants(&[row(1, &["1. مینا", "Mina Tavel", "390104"]), row(2, &["Oren"])])?;
/// assert_eq!((&*players[0].name, &*players[0].listed_as, &*players[1].name), ("مینا", "390104", "Oren"));
/// # Ok::<(), gusheh_tournament::RowError>(())
/// ```
pub fn read_entrants(rows: &[Row]) -> Result<Vec<Entrant>, RowError> {
    let rows: Vec<&Row> = filled(rows).collect();
    let tidied = |line: usize, entrant: Entrant| {
        entrant.tidied().map_err(|cause| RowError { line: Some(line), cause })
    };
    // A title may stand above the headings.
    let heading = rows
        .iter()
        .take(5)
        .position(|(_, cells)| [NAME, FAMILY].iter().any(|names| column(cells, names).is_some()));
    let players: Vec<Entrant> = match (heading, &rows[..]) {
        (Some(at), _) => {
            rows[at + 1..].iter().map(|(line, cells)| tidied(*line, headed(&rows[at].1, cells))).collect()
        }
        (None, [(line, cells)]) if is_list(cells) => {
            let names = cells.iter().filter(|name| !name.trim().is_empty());
            names.map(|name| tidied(*line, Entrant::named(name))).collect()
        }
        (None, _) => {
            rows.iter().map(|(line, cells)| tidied(*line, unheaded(cells))).collect::<Result<_, _>>()
        }
    }?;
    if players.is_empty() { Err(Refusal::NoRows.into()) } else { Ok(players) }
}

fn headed(headings: &[String], cells: &[String]) -> Entrant {
    let under = |names| cell(cells, column(headings, names));
    Entrant {
        latin: under(LATIN).into(),
        listed_as: under(ID).into(),
        country: under(COUNTRY).into(),
        ..Entrant::named(&[under(GIVEN), under(NAME), under(FAMILY)].join(" "))
    }
}

/// Names in one script and no number: `Mina, Oren, Lale`.
fn is_list(cells: &[String]) -> bool {
    cells
        .iter()
        .all(|cell| is_latin(cell) == is_latin(&cells[0]) && !is_federation_id(plain_text(cell).trim()))
}

fn unheaded(cells: &[String]) -> Entrant {
    let mut entrant = Entrant::default();
    for text in (0..cells.len()).map(|index| cell(cells, Some(index))) {
        let text = if entrant.name.is_empty() { without_bullet(text) } else { text };
        let part = match text {
            "" => continue,
            _ if entrant.name.is_empty() => &mut entrant.name,
            _ if is_federation_id(&plain_text(text)) => &mut entrant.listed_as,
            _ if is_latin(text) && !is_latin(&entrant.name) => &mut entrant.latin,
            _ => &mut entrant.name,
        };
        part.extend([" ", text]);
    }
    entrant
}

/// Without the `3.`, `۳-` or `•` of a list. A number alone is a row's number too.
fn without_bullet(text: &str) -> &str {
    let rest = text.trim_start_matches(char::is_numeric).trim_start();
    let is_numbered = rest.len() < text.len();
    let marks: &[&str] = if is_numbered { &[".", ")", "-", "–", "ـ", ":"] } else { &["- ", "* ", "•"] };
    let name = marks.iter().find_map(|mark| rest.strip_prefix(mark));
    name.map_or(if is_numbered { rest } else { text }, str::trim_start)
}
