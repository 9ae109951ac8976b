use gusheh_rules::{Direction, plain_text};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Step(Direction),
    Column(u8),
    Row(u8),
    NextLegal,
    Play,
    Undo,
    Redo,
    Hint,
    Stable,
    Resign,
    New,
    Quit,
}

/// What the keys that the game uses type on a Persian layout, and on a Latin one.
const PERSIAN_KEYS: &str = "شذزیيثبلاعقفسطدض؟";
const LATIN_KEYS: &str = "abcddefghurtsxnq?";

pub fn action(key: KeyEvent) -> Option<Action> {
    let is_chord = key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT);
    Some(match key.code {
        _ if key.kind == KeyEventKind::Release => return None,
        KeyCode::Char(typed) if is_chord => {
            return matches!(latin(typed)?, 'c' | 'd').then_some(Action::Quit);
        }
        KeyCode::Up => Action::Step(Direction::North),
        KeyCode::Down => Action::Step(Direction::South),
        KeyCode::Left => Action::Step(Direction::West),
        KeyCode::Right => Action::Step(Direction::East),
        KeyCode::Tab => Action::NextLegal,
        KeyCode::Enter => Action::Play,
        KeyCode::Char(typed) => match latin(typed)? {
            column @ 'a'..='h' => Action::Column(column as u8 - b'a'),
            row @ '1'..='8' => Action::Row(row as u8 - b'1'),
            ' ' => Action::Play,
            'u' => Action::Undo,
            'r' => Action::Redo,
            't' | '?' => Action::Hint,
            's' => Action::Stable,
            'x' => Action::Resign,
            'n' => Action::New,
            'q' => Action::Quit,
            _ => return None,
        },
        _ => return None,
    })
}

fn latin(typed: char) -> Option<char> {
    let same_key = PERSIAN_KEYS.chars().zip(LATIN_KEYS.chars()).find(|&(persian, _)| persian == typed);
    same_key.map(|(_, latin)| latin).or_else(|| plain_text(&typed.to_string()).to_lowercase().chars().next())
}
