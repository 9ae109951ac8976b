//! The syntax that SGF and GGF share: `(;TAG[value]…)`. A GGF game is a tree of one node.

use std::borrow::Cow;

use gusheh_rules::Size;

use super::{
    Notes, ggf, sgf,
    text::{Parser, Step},
    values::{is_blank, notation},
};
use crate::{Cause, Concern, MAX_NESTING, Record};

pub(super) struct Trees {
    pub(super) size: Option<Size>,
    /// Whether the nodes stand without parentheses, as when cut out of a game.
    pub(super) bare: bool,
}

/// The properties of a game's main line in order, with names in upper case and values still escaped.
#[derive(Default)]
pub(super) struct MainLine<'a>(pub(super) Vec<(Cow<'a, str>, &'a str)>);

impl<'a> MainLine<'a> {
    pub(super) fn get(&self, name: &str) -> Option<&'a str> {
        self.0.iter().find(|(found, _)| found == name).map(|&(_, value)| value)
    }

    fn record(&self, size: Option<Size>, notes: &mut Notes) -> Result<Record, Cause> {
        let named = self.get("GM").is_some_and(|game| notation(game) == "othello");
        let has = |names: &[&str]| names.iter().any(|name| self.get(name).is_some());
        if has(&["BO", "TY"]) || named && !has(&["FF", "SZ", "AB"]) {
            ggf::read(self, size, notes)
        } else {
            sgf::read(self, size, notes)
        }
    }
}

/// Whether the text begins `;TAG[`.
pub(super) fn begins_node(text: &str) -> bool {
    first_tag(text).is_some()
}

fn first_tag(text: &str) -> Option<&str> {
    let node = text.trim_start_matches(is_blank).strip_prefix(';')?.trim_start_matches(is_blank);
    let (name, rest) = node.split_at(node.find(|c: char| !c.is_ascii_alphabetic())?);
    (!name.is_empty() && rest.trim_start_matches(is_blank).starts_with('[')).then_some(name)
}

/// Whether the text after a `(` is a new game, and not a variation.
fn begins_game(text: &str) -> bool {
    first_tag(text)
        .is_some_and(|tag| ["GM", "FF", "CA", "SZ"].iter().any(|root| tag.eq_ignore_ascii_case(root)))
}

impl Parser for Trees {
    fn step(&mut self, text: &str, notes: &mut Notes) -> Step {
        let opens = opens_tree(text);
        if opens || self.bare && text.starts_with(';') {
            let (length, main_line) = scan(text, opens, notes);
            return Step::game(length, main_line.and_then(|main_line| main_line.record(self.size, notes)));
        }
        let is_stop =
            |&(at, c): &(usize, char)| opens_tree(&text[at..]) || c == '\n' || self.bare && c == ';';
        let stop = text.char_indices().skip(1).find(is_stop).map_or(text.len(), |(at, _)| at);
        // A newline is a step of its own, so that an error gets the right line.
        let length = if text.starts_with('\n') { 1 } else { stop };
        let between = text[..length].trim_end();
        if between.ends_with("];)") || between.ends_with("])") {
            Step::game(length, Err(Cause::CutShort))
        } else if between.trim_start().parse::<u8>().is_ok() {
            // An archive's line begins with the number of its games.
            Step::skip(length)
        } else {
            Step::unused(&text[..length], notes)
        }
    }

    fn next_game(&self, text: &str) -> Option<usize> {
        text.match_indices('(').map(|(at, _)| at).find(|&at| begins_game(&text[at + 1..]))
    }
}

fn opens_tree(text: &str) -> bool {
    text.strip_prefix('(').is_some_and(|rest| rest.trim_start_matches(is_blank).starts_with(';'))
}

/// Takes one tree. After a fault it still goes to the tree's end, where the next game begins.
fn scan<'a>(text: &'a str, opens: bool, notes: &mut Notes) -> (usize, Result<MainLine<'a>, Cause>) {
    let mut main_line = MainLine::default();
    let (mut at, mut depth) = (1, 1);
    let (mut name, mut on_main_line, mut fault) = (Cow::from(""), true, None);
    while let Some(next) = text[at..].chars().next() {
        let rest = &text[at..];
        at += next.len_utf8();
        match next {
            '(' if begins_game(&rest[1..]) => return (at - 1, Err(fault.unwrap_or(Cause::CutShort))),
            '(' if depth == MAX_NESTING => fault = Some(Cause::TooDeep),
            '(' => depth += 1,
            ')' if depth == 1 && fault == Some(Cause::TooDeep) => {}
            ')' if depth == 1 => return (at, fault.map_or(Ok(main_line), Err)),
            // The main line takes the first branch each time, so it ends where any branch first does.
            ')' => (depth, on_main_line) = (depth - 1, false),
            '[' => {
                let Some(value) = value_of(&rest[1..]) else { return (text.len(), Err(Cause::CutShort)) };
                if let Some(next_game) = swallowed_game(value, &rest[1..]).filter(|_| name != "C") {
                    return (at + next_game, Err(Cause::CutShort));
                }
                at += value.len() + 1;
                if on_main_line {
                    main_line.0.push((name.clone(), value));
                } else {
                    notes.once(Concern::Comments);
                }
            }
            'A'..='Z' | 'a'..='z' => {
                let length = rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(rest.len());
                name = tag_name(&rest[..length]);
                at += length - 1;
                if !text[at..].trim_start_matches(is_blank).starts_with('[') && at < text.len() {
                    fault.get_or_insert_with(|| Cause::syntax(rest));
                }
            }
            ';' | '؛' => {}
            _ if is_blank(next) => {}
            _ => _ = fault.get_or_insert_with(|| Cause::syntax(rest)),
        }
    }
    (at, fault.or(opens.then_some(Cause::CutShort)).map_or(Ok(main_line), Err))
}

/// Old SGF spells `AB` as `AddBlack`. No name that matters is long, so the rest is dropped.
fn tag_name(written: &str) -> Cow<'_, str> {
    if written.bytes().all(|byte| byte.is_ascii_uppercase()) {
        written.into()
    } else if written.len() > 2 {
        written.chars().filter(char::is_ascii_uppercase).take(3).collect()
    } else {
        written.to_ascii_uppercase().into()
    }
}

/// The text up to the first `]` that is not escaped.
fn value_of(text: &str) -> Option<&str> {
    let mut escaped = false;
    let end = text.bytes().position(|byte| {
        let closes = byte == b']' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    })?;
    Some(&text[..end])
}

/// Where the next line's game begins inside a value that was cut off before its `]`.
fn swallowed_game(value: &str, from_value: &str) -> Option<usize> {
    let line = value.find('\n')?;
    let at = line + value[line..].find('(')?;
    begins_game(&from_value[at + 1..]).then_some(at)
}

/// Drops the backslash before each character that is `escapable`, and an escaped line end with it.
pub(super) fn unescape(value: &str, escapable: impl Fn(char) -> bool) -> String {
    let mut text = String::with_capacity(value.len());
    let mut characters = value.chars().peekable();
    while let Some(character) = characters.next() {
        match characters.next_if(|&next| character == '\\' && escapable(next)) {
            Some('\n') => {}
            Some(escaped) => text.push(escaped),
            None => text.push(if character == '\n' { ' ' } else { character }),
        }
    }
    text
}
