//! Lays out the full-screen game. Words never share a line with the board, because a terminal that
//! lays out Persian would mirror the line.

use gusheh_rules::Color;
use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    style::Stylize,
    text::{Line, Span},
    widgets::{Paragraph, Wrap},
};

use super::{
    board::{self, FELT, Grid},
    screen::Screen,
};
use crate::wording::say;

/// The title, the counts, two lines of news and two of keys.
const LINES_OF_TEXT: u16 = 6;

/// Draws everything, and returns where the board is.
pub fn draw(screen: &Screen, frame: &mut Frame) -> Grid {
    let (table, area) = (&screen.table, frame.area());
    let room = Rect { y: area.y + 1, height: area.height.saturating_sub(LINES_OF_TEXT), ..area };
    let Some(grid) = Grid::fit(table.position().size(), room) else {
        frame.render_widget(text(&say!(table.words, "term-too-small")), area);
        return Grid::default();
    };
    let news_height = (2 + room.height - grid.area.height).min(3);
    let heights = [1, grid.area.height, 1, news_height].map(Constraint::Length);
    let [title, _, counts, news, keys] =
        Layout::vertical(heights.into_iter().chain([Constraint::Fill(1)])).areas(area);

    frame.render_widget(text(&table.title()).bold(), title);
    grid.draw(screen, frame.buffer_mut());
    frame.render_widget(counters(screen).centered(), counts);
    let said = table.ending().unwrap_or_else(|| format!("{}\n{}", state(screen), screen.news));
    frame.render_widget(text(&said), news);
    frame.render_widget(text(&say!(table.words, "term-keys")).dim(), keys);
    grid
}

fn state(screen: &Screen) -> String {
    let table = &screen.table;
    let (color, square) = (table.position().turn().to_string(), screen.cursor.to_string());
    let id = if table.is_computers_turn() { "term-thinking" } else { "term-turn" };
    say!(table.words, id, color = color, square = square)
}

fn counters(screen: &Screen) -> Line<'static> {
    let (words, position) = (screen.table.words, screen.table.position());
    let [black, white] = Color::ALL.map(|side| {
        let (mark, color) = board::disc(side);
        let count = say!(words, "term-count", color = side.to_string(), count = position.counts()[side]);
        let count = Span::raw(format!(" {}", without_isolates(&count)));
        let is_to_move = side == position.turn() && !screen.table.is_over();
        [Span::styled(format!(" {mark} "), FELT.fg(color)), if is_to_move { count.bold() } else { count }]
    });
    black.into_iter().chain([Span::raw("    ")]).chain(white).collect()
}

fn text(text: &str) -> Paragraph<'static> {
    Paragraph::new(without_isolates(text)).centered().wrap(Wrap { trim: true })
}

/// A screen is drawn cell by cell, and has no cell for these marks.
fn without_isolates(text: &str) -> String {
    text.replace(['\u{2068}', '\u{2069}'], "")
}
