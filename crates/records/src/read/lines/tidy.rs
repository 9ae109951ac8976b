//! A line with its comments and signs out of the way, and the text that stands around its moves.

use std::ops::Range;

use gusheh_rules::{MoveList, plain_text};

use crate::read::values::is_square;

pub(super) struct Tidy {
    /// Lower-case notation, with spaces for comments and for any sign that no move has.
    pub(super) text: String,
    /// The same bytes with their case and signs.
    kept: String,
    comments: Vec<String>,
}

impl Tidy {
    pub(super) fn new(line: &str) -> Self {
        let mut kept = plain_text(line);
        if let [b'a'..=b'z' | b'A'..=b'Z', b')', b' ', ..] = kept.as_bytes() {
            // A list may be lettered.
            kept.replace_range(..2, "  ");
        }
        let mut comments = Vec::new();
        // `Game #3: f5 d6` has a number, not a comment.
        let end = ["#", "%", "//"].iter().filter_map(|mark| kept.find(mark)).min();
        let tail = end
            .filter(|&at| !kept[at + 1..].starts_with(|c: char| c.is_ascii_digit()))
            .map(|at| kept.split_off(at));
        let first_square =
            (0..kept.len()).find(|&at| is_square(&kept.as_bytes()[at..])).unwrap_or(kept.len());
        let mut at = 0;
        while let Some(open) = kept[at..].find(['{', '(', '[', '$']).map(|open| at + open) {
            let (mark, inside) = (kept.as_bytes()[open], &kept[open + 1..]);
            let length = match mark {
                b'{' => inside.find('}').map_or(inside.len(), |close| close + 1),
                b'$' => inside.find(|c: char| !c.is_ascii_digit()).unwrap_or(inside.len()),
                _ => inside
                    .find([')', ']', '(', '[', '{'])
                    .filter(|&close| open > first_square && is_remark(inside, close))
                    .map_or(0, |close| close + 1),
            };
            at = open + 1 + length;
            if length > 0 {
                comments.extend(
                    (mark != b'$').then(|| inside[..length].trim_end_matches([')', ']', '}']).to_owned()),
                );
                kept.replace_range(open..at, &" ".repeat(at - open));
            }
        }
        comments.extend(tail.map(|tail| tail.trim_start_matches(['#', '%', '/']).to_owned()));

        let mut text = String::with_capacity(kept.len());
        for character in kept.chars() {
            if character.is_alphabetic()
                || character.is_ascii_digit()
                || ",;.:-/|()=@\u{fffd}".contains(character)
            {
                text.push(character.to_ascii_lowercase());
            } else {
                text.extend(std::iter::repeat_n(' ', character.len_utf8()));
            }
        }
        // Four of them are a pass and `p@` begins a square, but any other is a bullet.
        if !text.contains("@@@@") && !text.contains("p@") {
            text = text.replace('@', " ");
        }
        Self { text, kept, comments }
    }

    /// The comments, and what says anything before and after the words that `moves` spans.
    pub(super) fn around(&self, moves: Range<usize>) -> Vec<String> {
        let moves = narrowed(&self.text, moves);
        self.comments
            .iter()
            .cloned()
            .chain(stray_number(&self.text[..moves.end]))
            .chain(ends(&self.kept, moves))
            .collect()
    }

    /// The same for a line of nothing but moves, numbers and punctuation: a date before them or a score after.
    pub(super) fn numbers_around(line: &str) -> Vec<String> {
        let plain = if line.is_ascii() { line } else { &plain_text(line) };
        let moves = narrowed(plain, 0..plain.len());
        stray_number(&plain[..moves.end]).into_iter().chain(ends(plain, moves)).collect()
    }
}

pub(super) fn is_bare_number(word: &str) -> bool {
    matches!(word.len(), 1 | 2) && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// A number among moves that are not numbered so. It may be a square with its letter misread, as `95` for `g5`.
fn stray_number(moves: &str) -> Option<String> {
    let words = || moves.split([' ', '\t', ',']).filter(|word| !word.is_empty());
    let mut bare = words().enumerate().filter(|(_, word)| is_bare_number(word));
    let (at, number) = bare.next().filter(|_| bare.next().is_none())?;
    (!words().nth(at.checked_sub(1)?)?.ends_with(char::is_alphabetic)).then(|| number.to_owned())
}

/// Whether brackets close at `close` and hold words.
fn is_remark(inside: &str, close: usize) -> bool {
    inside[close..].starts_with([')', ']'])
        && inside[..close].contains(char::is_alphabetic)
        && inside[..close].parse::<MoveList>().is_err()
}

/// From the first move's letter to the last move's digit.
fn narrowed(text: &str, span: Range<usize>) -> Range<usize> {
    let is_letter = |c: char| c.is_alphabetic() || c == '@';
    let inside = &text[span.clone()];
    let Some(first) = inside.find(is_letter) else { return span };
    let last = inside.trim_end_matches(|c| !is_letter(c)).len();
    span.start + first..span.start + last + usize::from(is_square(&inside.as_bytes()[last - 1..]))
}

fn ends(line: &str, moves: Range<usize>) -> impl Iterator<Item = String> {
    let (before, after) = (line[..moves.start].trim(), line[moves.end..].trim());
    let is_joined = |three: &[u8]| matches!(three, [b'0'..=b'9', b'-' | b'/' | b':' | b'.', b'0'..=b'9']);
    let says_something =
        |text: &str| text.contains(char::is_alphabetic) || text.as_bytes().windows(3).any(is_joined);
    let is_lone_number = after.contains(|c: char| c.is_ascii_digit()) && !after.ends_with('.');
    let is_mark = |c: char| c.is_whitespace() || ",;|.".contains(c);
    [
        (before, says_something(before)),
        (after.trim_start_matches([':', '-']), says_something(after) || is_lone_number),
    ]
    .into_iter()
    .filter(|(_, counts)| *counts)
    .map(move |(text, _)| text.trim_matches(is_mark).to_owned())
}
