//! The full-screen game: its state and how input changes it. `view` draws it.

use std::{
    io,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use anyhow::Result;
use gusheh_engine::Cancel;
use gusheh_rules::{Move, Square};
use ratatui::{
    DefaultTerminal,
    crossterm::{
        event::{self, DisableMouseCapture, EnableMouseCapture, Event, MouseButton, MouseEventKind},
        execute,
    },
};

use super::{
    board::Grid,
    keys::{self, Action},
    table::Table,
    view,
};
use crate::{diagram, output, wording::say};

/// Long enough to see one's own move before the reply turns it over.
const PAUSE: Duration = Duration::from_millis(450);
const TICK: Duration = Duration::from_millis(30);

pub struct Screen<'a, 'w> {
    pub table: &'a mut Table<'w>,
    pub cursor: Square,
    pub news: String,
    pub shows_stable: bool,
    /// An action that throws the game away, and so waits for its key a second time.
    unconfirmed: Option<Action>,
    search: Option<Search>,
}

/// Dropping it stops the search, so a stale move can never land.
struct Search {
    thread: Option<JoinHandle<Option<Square>>>,
    cancel: Cancel,
    began: Instant,
}

impl Drop for Search {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

pub fn play(table: &mut Table) -> Result<()> {
    let mut terminal = ratatui::try_init()?;
    let outcome = Screen::new(table).run(&mut terminal);
    let released = execute!(io::stdout(), DisableMouseCapture);
    ratatui::restore();
    outcome.and(released)?;
    let position = table.position();
    let last_word = table
        .ending()
        .filter(|_| !position.is_over())
        .map(|text| format!("{}\n{text}", diagram::board(&position)));
    Ok(output::line(last_word.unwrap_or_else(|| diagram::position(&position, table.scoring, table.words)))?)
}

impl<'a, 'w> Screen<'a, 'w> {
    pub fn new(table: &'a mut Table<'w>) -> Self {
        let position = table.position();
        let cursor = position.legal_moves().first().or(position.size().corners().first());
        let cursor = cursor.expect("a board has corners");
        Self { table, cursor, news: String::new(), shows_stable: false, unconfirmed: None, search: None }
    }

    fn run(&mut self, terminal: &mut DefaultTerminal) -> io::Result<()> {
        execute!(io::stdout(), EnableMouseCapture)?;
        loop {
            if self.search.is_none() && self.table.is_computers_turn() {
                self.start_search();
            }
            let mut grid = Grid::default();
            terminal.draw(|frame| grid = view::draw(self, frame))?;
            if let Some(search) = &self.search {
                let has_input = event::poll(TICK)?;
                // A player who is typing again has seen the board already.
                if has_input || search.began.elapsed() >= PAUSE {
                    self.finish_search();
                }
                if !has_input {
                    continue;
                }
            }
            match self.action(event::read()?, grid) {
                Some(Action::Quit) => return Ok(()),
                Some(action) => self.act(action),
                None => {}
            }
        }
    }

    fn action(&mut self, event: Event, grid: Grid) -> Option<Action> {
        match event {
            Event::Key(key) => keys::action(key),
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                self.cursor = grid.square_at(mouse.column, mouse.row)?;
                Some(Action::Play)
            }
            _ => None,
        }
    }

    pub fn act(&mut self, action: Action) {
        let (words, before) = (self.table.words, self.table.game().clone());
        let is_at_stake = !self.table.is_over() && (action == Action::Resign || !before.plies().is_empty());
        let is_confirmed = self.unconfirmed.take().inspect(|_| self.news.clear()) == Some(action);
        match action {
            Action::Resign | Action::New if is_at_stake && !is_confirmed => {
                self.unconfirmed = Some(action);
                self.news = say!(
                    words,
                    if action == Action::New { "term-confirm-new" } else { "term-confirm-resign" }
                );
            }
            Action::Play | Action::Hint if self.table.is_computers_turn() => {
                self.news = say!(words, "term-wait")
            }
            Action::Play => self.place(self.cursor),
            Action::Hint if !self.table.is_over() => {
                self.news = say!(words, "term-hint-coming");
                self.start_search();
            }
            Action::Undo => self.news = self.table.undo(),
            Action::Redo => self.news = self.table.redo(),
            Action::Stable => {
                self.shows_stable ^= true;
                self.news = if self.shows_stable { say!(words, "term-stable") } else { String::new() };
            }
            Action::Resign => self.table.resign(),
            Action::New => {
                self.table.restart();
                self.news.clear();
            }
            _ => self.cursor = self.moved_cursor(action).unwrap_or(self.cursor),
        }
        if self.table.is_over() || *self.table.game() != before {
            self.search = None;
        }
    }

    fn moved_cursor(&self, action: Action) -> Option<Square> {
        let (position, cursor) = (self.table.position(), self.cursor);
        let legal = position.legal_moves();
        let moved = match action {
            Action::Step(direction) => cursor.step(direction, position.size()),
            Action::Column(column) => Square::new(column, cursor.row()),
            Action::Row(row) => Square::new(cursor.column(), row),
            Action::NextLegal => legal.into_iter().find(|&square| square > cursor).or(legal.first()),
            _ => None,
        };
        // A typed square off a 6x6 board is kept, to be refused, lest Enter play a different one.
        moved.or_else(|| position.size().squares().contains(cursor).then_some(cursor)).or(legal.first())
    }

    fn place(&mut self, square: Square) {
        self.news = self.table.play(Move::Place(square)).unwrap_or_else(|refusal| refusal);
    }

    fn start_search(&mut self) {
        let cancel = Cancel::default();
        let thread = Some(thread::spawn(self.table.search(cancel.clone())));
        self.search = Some(Search { thread, cancel, began: Instant::now() });
    }

    fn finish_search(&mut self) {
        let thread =
            self.search.as_mut().and_then(|search| search.thread.take_if(|thread| thread.is_finished()));
        let Some(thread) = thread else { return };
        self.search = None;
        let square = thread.join().ok().flatten().expect("a game in progress has a move");
        if self.table.is_computers_turn() {
            self.place(square);
        } else {
            self.cursor = square;
            self.news = say!(self.table.words, "term-hint", square = square.to_string());
        }
    }
}

#[cfg(test)]
mod tests;
