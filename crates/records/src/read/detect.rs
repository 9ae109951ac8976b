//! Which format a text is in. The first line that only one format could have decides.

use gusheh_rules::{Size, plain_text};

use super::{csv::Csv, lines::Lines, pgn, quest, text::Parser, tree};

/// How many lines of titles and comments may stand above the first game.
const LINES_SEARCHED: usize = 200;

pub(super) fn parser_for(text: &str, size: Option<Size>) -> Box<dyn Parser> {
    let mut rest = text;
    for line in text.split_inclusive('\n').take(LINES_SEARCHED) {
        let head = plain_text(&rest.chars().take(200).collect::<String>());
        let head = head.trim_start_matches([' ', '\t']);
        if pgn::begins_tag(head) {
            return Box::new(pgn::Pgn { size });
        } else if quest::begins_object(head) {
            return Box::new(quest::Quest { size });
        } else if tree::begins_node(head) {
            return Box::new(tree::Trees { size, bare: true });
        } else if line.match_indices('(').any(|(at, _)| tree::begins_node(&rest[at + 1..])) {
            return Box::new(tree::Trees { size, bare: false });
        }
        rest = &rest[line.len()..];
    }
    match Csv::detect(text, size) {
        Some(csv) => Box::new(csv),
        None => Box::new(Lines::new(size)),
    }
}

pub(super) fn is_compressed(head: &[u8]) -> bool {
    let signatures: [&[u8]; 7] =
        [b"PK\x03\x04", b"\x1f\x8b", b"BZh9", b"\xfd7zXZ", b"7z\xbc\xaf", b"Rar!\x1a", b"\x28\xb5\x2f\xfd"];
    signatures.iter().any(|signature| head.starts_with(signature))
}
