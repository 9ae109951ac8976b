use gusheh_rules::{Game, Move, MoveList, Position};

use super::push_square;

/// One game a line.
#[derive(Debug, Default)]
pub(super) struct List {
    /// The moves of the line above, if more could follow them.
    unfinished: Vec<Move>,
}

impl List {
    pub(super) fn write(&mut self, text: &mut String, game: &Game) {
        let moves = || game.plies().iter().map(|ply| Move::from(ply.square()));
        let start = game.initial();
        let tells_start = !game.plies().is_empty()
            && (start == Position::default()
                || MoveList(moves().collect()).detect(None).is_ok_and(|read| read.initial() == start));

        let mut joined = MoveList(std::mem::take(&mut self.unfinished));
        if !tells_start {
            text.push_str(&format!("{start};"));
        } else if !joined.0.is_empty() {
            // An empty line keeps two games apart that could be read as one wrapped game.
            joined.0.extend(moves());
            if joined.detect(None).is_ok() {
                text.push('\n');
            }
        }
        game.plies().iter().for_each(|ply| push_square(text, ply.square()));
        text.push('\n');
        if tells_start && !game.position().is_over() {
            self.unfinished = moves().collect();
        }
    }
}
