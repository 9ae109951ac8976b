use gusheh_engine::Level;
use gusheh_rules::{Color, Scoring};
use ratatui::{
    Terminal,
    backend::TestBackend,
    crossterm::event::{KeyCode, KeyModifiers, MouseEvent},
};

use super::{super::table::Opponent, *};
use crate::wording::{Lang, Words};

fn with_screen(moves: &str, computer: Option<Color>, test: impl FnOnce(&mut Screen)) {
    let words = Words::new(Lang::En);
    let opponent = computer.map(|color| Opponent { color, strength: Level::ALL[0].into() });
    test(&mut Screen::new(&mut Table::new(moves.parse().unwrap(), opponent, Scoring::Official, 1, &words)));
}

fn press(screen: &mut Screen, keys: &str) {
    for key in keys.chars() {
        let code = match key {
            '⏎' => KeyCode::Enter,
            '→' => KeyCode::Right,
            '↓' => KeyCode::Down,
            '⇥' => KeyCode::Tab,
            typed => KeyCode::Char(typed),
        };
        screen.act(keys::action(code.into()).unwrap());
    }
}

fn drawn(screen: &Screen, width: u16, height: u16) -> (String, Grid) {
    let (mut terminal, mut grid) = (Terminal::new(TestBackend::new(width, height)).unwrap(), Grid::default());
    terminal.draw(|frame| grid = view::draw(screen, frame)).unwrap();
    (terminal.backend().to_string(), grid)
}

#[test]
fn arrows_tab_and_typed_squares_play_on_either_layout() {
    with_screen("", None, |screen| {
        press(screen, "→→↓↓⏎D6 ز۳⏎⇥⏎");
        assert_eq!(screen.table.game().transcript(), "f5d6c3d3");
        press(screen, "عa1⏎");
        assert_eq!(screen.table.game().transcript(), "f5d6c3");
        assert!(drawn(screen, 80, 24).0.contains("touches no opposing disc"));
    });
}

#[test]
fn a_square_typed_off_the_small_board_plays_nothing_else() {
    with_screen("c2", None, |screen| {
        press(screen, "b2h2⏎");
        assert_eq!(screen.table.game().transcript(), "c2");
        assert!(screen.news.contains("not on this board"));
    });
}

#[test]
fn a_click_plays_its_square() {
    with_screen("", None, |screen| {
        let (text, grid) = drawn(screen, 80, 24);
        let (row, line) = text.lines().enumerate().filter(|(_, line)| line.contains("│ · │")).last().unwrap();
        // Each line of the text opens with a quotation mark.
        let column = line.chars().position(|mark| mark == '·').unwrap() as u16 - 1;
        let kind = MouseEventKind::Down(MouseButton::Left);
        let click = MouseEvent { kind, column, row: row as u16, modifiers: KeyModifiers::NONE };
        let action = screen.action(Event::Mouse(click), grid).unwrap();
        screen.act(action);
        assert_eq!(screen.table.game().transcript(), "e6");
    });
}

#[test]
fn nothing_lands_while_the_computer_thinks_or_after_an_undo() {
    with_screen("f5", Some(Color::White), |screen| {
        screen.start_search();
        press(screen, "d6⏎");
        assert_eq!(screen.table.game().transcript(), "f5");
        press(screen, "u");
        assert!(screen.search.is_none() && screen.table.game().plies().is_empty());
    });
}

#[test]
fn throwing_a_game_away_takes_two_presses() {
    with_screen("f5", None, |screen| {
        press(screen, "nanx");
        assert!(!screen.table.is_over() && screen.table.game().transcript() == "f5");
        press(screen, "x");
        assert!(drawn(screen, 80, 24).0.contains("White resigns"));
        press(screen, "n");
        assert!(!screen.table.is_over() && screen.table.game().plies().is_empty());
    });
}

#[test]
fn every_terminal_size_is_drawn_or_called_too_small() {
    with_screen("f5", None, |screen| {
        for (width, height) in [(80, 24), (200, 60), (40, 15), (26, 15)] {
            assert_eq!(drawn(screen, width, height).0.matches('●').count(), 5, "{width}x{height}");
        }
        assert!(drawn(screen, 80, 14).0.contains("too small"));
        assert!(!drawn(screen, 1, 1).0.contains('●'));
    });
}
