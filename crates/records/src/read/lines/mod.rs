//! Games and positions as people type them: each has a body, such as a move list, a board or a link, and the
//! lines around the body go to its facts.

mod board;
mod body;
mod grid;
mod link;
mod logistello;
mod sequel;
mod sheet;
mod tidy;
mod words;
mod wrapped;

use gusheh_rules::{Color, Size};

use self::body::Body;
pub(super) use self::{
    board::is_board,
    link::{game as linked_game, is_in as has_link},
    words::{Written, is_only_moves, moves_in},
};
use super::{
    Notes,
    facts::Facts,
    labelled,
    labels::Field,
    text::{Parser, Step, first_line},
    values::{self, is_blank},
};

/// How many games are looked through to learn on which side a file has its labels.
const GAMES_SEARCHED: usize = 1000;
/// How many lines above and below a body may speak of it.
const REACH: usize = 60;

pub(super) struct Lines {
    size: Option<Size>,
    /// Whether the text has shown that it holds one game a line.
    is_list: bool,
    /// Whether its labelled lines stand below their games, once that has been looked into.
    has_labels_below: Option<bool>,
}

/// The lines up to the next body.
struct Gap<'a> {
    lines: Vec<&'a str>,
    length: usize,
    next: Option<Body>,
}

impl<'a> Gap<'a> {
    fn at(text: &'a str) -> Self {
        let mut gap = Self { lines: Vec::new(), length: 0, next: None };
        while gap.length < text.len() && gap.lines.len() < REACH {
            let rest = &text[gap.length..];
            gap.next = Body::at(rest);
            if gap.next.is_some() {
                break;
            }
            gap.lines.push(first_line(rest));
            gap.length += first_line(rest).len();
        }
        gap
    }
}

impl Lines {
    pub(super) fn new(size: Option<Size>) -> Self {
        Self { size, is_list: false, has_labels_below: None }
    }

    /// How many of the lines below a game are about it, and not about the next one. What touches only one game
    /// is that game's. Otherwise a game with names above it keeps just its result, and one without keeps all
    /// if the file has its labels below its games.
    fn lines_kept(&mut self, below: Gap, text: &str, facts: &Facts) -> usize {
        let Gap { lines, length, next } = below;
        if next.is_none() {
            return lines.len();
        }
        let is_break = |line: &str| {
            labelled::is_decoration(line)
                || matches!(labelled::fields(line)[..], [(Some(Field::Number), _), ..])
        };
        let Some(first) = lines.iter().position(|line| !is_break(line)) else { return 0 };
        let end = lines[first..].iter().position(|line| is_break(line)).map(|count| first + count);
        let is_named = Color::ALL.into_iter().any(|color| facts.has(Field::Name(color)));
        let is_numbered = lines[..first].iter().any(|line| !labelled::is_decoration(line));
        let keeps_all = match (first, end) {
            (0, Some(_)) => true,
            (1.., None) => return 0,
            _ => !is_named && !is_numbered && self.has_labels_below(&text[length..]),
        };
        let mut seen = Vec::new();
        let is_kept = |line: &&&str| {
            let fields = fields_of(line);
            let is_new = fields.iter().all(|field| !facts.has(*field) && !seen.contains(field));
            seen.extend(&fields);
            is_new
                && values::turn_in(line).is_none()
                && (keeps_all || fields.iter().all(|field| field.is_about_result()))
        };
        first + lines[first..end.unwrap_or(lines.len())].iter().take_while(is_kept).count()
    }

    /// The last game tells: no other one could own the labels below it.
    fn has_labels_below(&mut self, mut text: &str) -> bool {
        let (size, mut is_list) = (self.size, self.is_list);
        *self.has_labels_below.get_or_insert_with(|| {
            let (mut gap, mut is_labelled) = (Gap::at(text), false);
            for _ in 0..GAMES_SEARCHED {
                let Some(body) = gap.next else { break };
                text = &text[gap.length..];
                text = &text[body.read(text, &mut Facts::default(), size, &mut is_list).0..];
                gap = Gap::at(text);
                is_labelled =
                    gap.lines.iter().any(|line| fields_of(line).iter().any(|field| !field.is_about_result()));
            }
            is_labelled
        })
    }
}

fn fields_of(line: &str) -> Vec<Field> {
    match labelled::pairing(line) {
        Some(pairing) => pairing.map(|(field, _)| field).into(),
        None => labelled::fields(line).into_iter().filter_map(|(field, _)| field).collect(),
    }
}

pub(super) fn has_grid(text: &str) -> bool {
    matches!(Gap::at(text).next, Some(Body::Grid(_)))
}

impl Parser for Lines {
    fn step(&mut self, text: &str, notes: &mut Notes) -> Step {
        let blank = text.len() - text.trim_start_matches('\n').len();
        if blank > 0 {
            return Step::skip(blank.min(1 << 16));
        }
        let above = Gap::at(text);
        let Some(body) = above.next else {
            // The lower half may yet be within reach of a body.
            let lines =
                &above.lines[..if above.length == text.len() { above.lines.len() } else { REACH / 2 }];
            for (below, line) in lines.iter().enumerate().filter(|(_, line)| !labelled::is_decoration(line)) {
                notes.unused(below, line);
            }
            return Step::skip(lines.concat().len());
        };
        let mut facts = Facts::default();
        above.lines.iter().enumerate().for_each(|(below, line)| facts.text(Some(below), line));
        notes.game_begins(above.lines.len());

        let grid = body.numbered_squares();
        let (length, game) = body.read(&text[above.length..], &mut facts, self.size, &mut self.is_list);
        let mut length = above.length + length;
        if let Ok(game) = &game {
            length += board::picture_of(game, &text[length..]).unwrap_or(0);
        }
        let (first, rest) = (text[..length].matches('\n').count(), &text[length..]);
        let below = Gap::at(rest);
        let lines = below.lines.clone();
        let kept = if lines.iter().all(|line| line.chars().all(is_blank)) {
            0
        } else {
            self.lines_kept(below, rest, &facts)
        };
        for (below, line) in (first..).zip(&lines[..kept]) {
            facts.text(Some(below), line);
            length += line.len();
        }
        if let Some(numbers) = grid.filter(|_| game.is_err()) {
            notes.sheet = sheet::unread(numbers, &facts);
        }
        Step::game(length, facts.finish(game, notes))
    }
}
