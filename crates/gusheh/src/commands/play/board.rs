//! The board of the full-screen game. Discs differ in shape as well as colour.

use gusheh_rules::{Bitboard, Color as Side, Size, Square};
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::{Color, Style},
};

use super::screen::Screen;

pub const FELT: Style = Style::new().bg(Color::Indexed(29)).fg(Color::Indexed(23));
const ACCENT: Color = Color::Indexed(220);
const WOULD_FLIP: Color = Color::Indexed(36);
const STABLE: Color = Color::Indexed(31);
const LABEL_WIDTH: u16 = 2;

/// Where the squares lie on the terminal.
#[derive(Clone, Copy, Default)]
pub struct Grid {
    size: Size,
    /// With the coordinates.
    pub area: Rect,
    /// 1 where there is room for lines between the squares, else 0.
    rule: u16,
}

impl Grid {
    /// The largest grid that fits, at the top of `room` and centred across it.
    pub fn fit(size: Size, room: Rect) -> Option<Self> {
        let squares = u16::from(size.width());
        [1, 0].into_iter().find_map(|rule| {
            let (width, height) =
                (LABEL_WIDTH + squares * (3 + rule) + rule, 1 + squares * (1 + rule) + rule);
            let x = room.x + room.width.checked_sub(width)?.saturating_sub(LABEL_WIDTH) / 2;
            (height <= room.height).then_some(Self { size, area: Rect::new(x, room.y, width, height), rule })
        })
    }

    fn cell(&self, square: Square) -> Rect {
        let x = self.area.x + LABEL_WIDTH + self.rule + u16::from(square.column()) * (3 + self.rule);
        Rect::new(x, self.area.y + 1 + self.rule + u16::from(square.row()) * (1 + self.rule), 3, 1)
    }

    pub fn square_at(&self, x: u16, y: u16) -> Option<Square> {
        self.size.squares().into_iter().find(|&square| self.cell(square).contains(Position::new(x, y)))
    }

    pub fn draw(&self, screen: &Screen, buffer: &mut Buffer) {
        if self.rule == 1 {
            self.draw_rules(buffer);
        }
        let (table, position) = (&screen.table, screen.table.position());
        let is_choosing = !table.is_over() && !table.is_computers_turn();
        let only_if = |is_shown: bool, squares: Bitboard| if is_shown { squares } else { Bitboard::EMPTY };
        let legal = only_if(is_choosing, position.legal_moves());
        let flips = only_if(is_choosing, position.flips(screen.cursor));
        let stable = only_if(screen.shows_stable, position.stable());
        let last = table.game().plies().last().map(|ply| ply.square());

        for square in self.size.squares() {
            let Rect { x, y, .. } = self.cell(square);
            buffer.set_string(x + 1, self.area.y, &square.to_string()[..1], Style::new());
            buffer.set_string(self.area.x, y, &square.to_string()[1..], Style::new());

            let frame = match square {
                _ if square == screen.cursor && !table.is_over() => "[ ]",
                _ if Some(square) == last => "( )",
                _ if stable.contains(square) => "= =",
                _ => "   ",
            };
            let felt = match square {
                _ if flips.contains(square) => FELT.bg(WOULD_FLIP),
                _ if stable.contains(square) => FELT.bg(STABLE),
                _ => FELT,
            };
            buffer.set_string(x, y, frame, felt.fg(ACCENT));
            let (mark, color) = match position.disc_at(square) {
                Some(side) => disc(side),
                None if legal.contains(square) => ("·", ACCENT),
                None if self.rule == 0 => ("-", Color::Indexed(23)),
                None => (" ", ACCENT),
            };
            buffer.set_string(x + 1, y, mark, felt.fg(color).bold());
        }
    }

    fn draw_rules(&self, buffer: &mut Buffer) {
        let last = self.area.height - 1;
        for line in 1..=last {
            let (left, inside, between, right) = match line {
                1 => ("┌", "───", "┬", "┐"),
                _ if line == last => ("└", "───", "┴", "┘"),
                _ if line % 2 == 1 => ("├", "───", "┼", "┤"),
                _ => ("│", "   ", "│", "│"),
            };
            let text = format!("{left}{}{right}", vec![inside; self.size.width().into()].join(between));
            buffer.set_string(self.area.x + LABEL_WIDTH, self.area.y + line, text, FELT);
        }
    }
}

pub fn disc(side: Side) -> (&'static str, Color) {
    match side {
        Side::Black => ("●", Color::Indexed(16)),
        Side::White => ("○", Color::Indexed(231)),
    }
}
