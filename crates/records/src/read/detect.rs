//! Which format a text is in. The first line that only one format could have decides.

use gusheh_rules::{Size, plain_text};

use super::{json, lines::Lines, pgn, picture, table::Table, text::Parser, tree};
use crate::Cause;

/// How many lines of titles and comments may stand above the first game.
const LINES_SEARCHED: usize = 200;

pub(super) fn parser_for(text: &str, size: Option<Size>) -> Box<dyn Parser> {
    let mut rest = text;
    for line in text.split_inclusive('\n').take(LINES_SEARCHED) {
        let head = plain_text(&rest.chars().take(200).collect::<String>());
        let head = head.trim_start_matches([' ', '\t']);
        if pgn::begins_tag(head) {
            return Box::new(pgn::Pgn { size });
        } else if json::begins_object(head) {
            return Box::new(json::Json { size, opening: String::new() });
        } else if head.starts_with("<svg") {
            return Box::new(picture::Picture);
        } else if tree::begins_node(head) {
            return Box::new(tree::Trees { size, bare: true });
        } else if line.match_indices('(').any(|(at, _)| tree::begins_node(&rest[at + 1..])) {
            return Box::new(tree::Trees { size, bare: false });
        }
        rest = &rest[line.len()..];
    }
    match Table::detect(text, size) {
        Some(table) => Box::new(table),
        None => Box::new(Lines::new(size)),
    }
}

pub(super) fn is_zip(head: &[u8]) -> bool {
    head.starts_with(b"PK\x03\x04") || head.starts_with(b"PK\x05\x06")
}

/// Why a file of a kind that is not read is refused.
pub(super) fn refusal(head: &[u8]) -> Option<Cause> {
    let compressed: [&[u8]; 6] =
        [b"\x1f\x8b", b"BZh9", b"\xfd7zXZ", b"7z\xbc\xaf", b"Rar!\x1a", b"\x28\xb5\x2f\xfd"];
    let is_compressed = compressed.iter().any(|signature| head.starts_with(signature));
    is_compressed
        .then_some(Cause::Compressed)
        .or(head.starts_with(b"\xd0\xcf\x11\xe0").then_some(Cause::OldWorkbook))
}
