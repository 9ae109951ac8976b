//! The game on the table, whichever way it is drawn. Each action answers with a sentence.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use gusheh_engine::{Cancel, Engine, Level, Query, Strength};
use gusheh_openings::EvenStart;
use gusheh_rules::{Color, Game, IllegalMove, Move, Position, Scoring, Square};

use crate::{
    diagram, engine,
    opening::BookOptions,
    wording::{self, Words, say},
};

const HASH_MB: usize = 64;
const HINT_TIME: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub struct Opponent {
    pub color: Color,
    pub strength: Strength,
}

pub struct Table<'a> {
    pub words: &'a Words,
    pub opponent: Option<Opponent>,
    pub scoring: Scoring,
    pub book: BookOptions,
    game: Game,
    /// How many of the first moves were dealt.
    dealt: usize,
    resigned: Option<Color>,
    engine: Arc<Mutex<Engine>>,
    random: fastrand::Rng,
}

impl<'a> Table<'a> {
    pub fn new(
        game: Game,
        opponent: Option<Opponent>,
        scoring: Scoring,
        seed: u64,
        words: &'a Words,
    ) -> Self {
        let engine = Arc::new(Mutex::new(engine::build(None, HASH_MB)));
        Self {
            words,
            opponent,
            scoring,
            book: BookOptions::default(),
            game,
            dealt: 0,
            resigned: None,
            engine,
            random: fastrand::Rng::with_seed(seed),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }

    pub fn is_over(&self) -> bool {
        self.resigned.is_some() || self.position().is_over()
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.is_over() && self.is_computer(self.position().turn())
    }

    fn is_computer(&self, color: Color) -> bool {
        self.opponent.is_some_and(|opponent| opponent.color == color)
    }

    pub fn title(&self) -> String {
        match &self.game.transcript()[..2 * self.dealt] {
            "" => self.pairing(),
            moves => format!("{}  {}", self.pairing(), say!(self.words, "cli-dealt", moves = moves)),
        }
    }

    fn pairing(&self) -> String {
        let Some(Opponent { color, strength }) = self.opponent else {
            return say!(self.words, "term-title-two");
        };
        let color = (!color).to_string();
        match (strength.level(), strength.rating(self.position().size())) {
            (None, Some(rating)) => say!(self.words, "term-title-rated", color = color, rating = rating),
            (level, _) => {
                say!(self.words, "term-title", color = color, level = level.unwrap_or(Level::TOP).number())
            }
        }
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<String> {
        match self.resigned {
            Some(color) => Some(say!(self.words, "term-resigned", color = color.to_string())),
            None => self.is_over().then(|| diagram::ending(&self.position(), self.scoring, self.words)),
        }
    }

    /// A search that can run on another thread: the computer's move on its turn, else a hint.
    pub fn search(&mut self, cancel: Cancel) -> impl FnOnce() -> Option<Square> + Send + use<> {
        let (engine, position, seed) = (Arc::clone(&self.engine), self.position(), self.random.u64(..));
        let opponent = self.opponent.filter(|_| self.is_computers_turn());
        let known = opponent.and_then(|opponent| self.book.choose(&position, opponent.strength, seed));
        move || {
            if let Some(known) = known {
                return Some(known.square);
            }
            let (strength, time) = match opponent {
                Some(opponent) => (opponent.strength, None),
                None => (Level::TOP.into(), Some(HINT_TIME)),
            };
            let mut engine = engine.lock().expect("a search does not panic");
            engine.choose_at(&position, strength, seed, &Query { time, cancel, ..Query::default() })
        }
    }

    /// Plays for the side to move, or says why not.
    pub fn play(&mut self, played: Move) -> Result<String, String> {
        let outcome = match played {
            _ if self.is_over() => Err(IllegalMove::GameOver),
            Move::Place(square) => self.game.play(square),
            // A forced pass has been made already.
            Move::Pass => Err(IllegalMove::PassWithMoves { legal: self.position().legal_moves() }),
        };
        let (words, square) = (self.words, played.to_string());
        let ply = outcome.map_err(|reason| {
            say!(words, "term-illegal", square = &square, reason = wording::illegal(words, &reason))
        })?;
        let (color, flips) = (ply.color().to_string(), ply.flips().count());
        let mut news = say!(words, "term-played", color = color, square = square, flips = flips);
        if ply.passed() {
            news = format!("{news} {}", say!(words, "cli-passed", color = (!ply.color()).to_string()));
        }
        Ok(news)
    }

    /// Takes back a resignation, or else a person's last move and the computer's replies to it.
    pub fn undo(&mut self) -> String {
        if self.resigned.take().is_some() {
            return say!(self.words, "term-resumed");
        }
        let plies = self.game.plies();
        let last = plies.iter().rposition(|ply| !self.is_computer(ply.color()));
        let Some(kept) = last.filter(|&last| last >= self.dealt) else {
            return say!(self.words, "term-no-undo");
        };
        let square = plies[kept].square().to_string();
        while self.game.plies().len() > kept {
            self.game.undo();
        }
        say!(self.words, "term-undone", square = square)
    }

    pub fn redo(&mut self) -> String {
        let Some(ply) = (if self.is_over() { None } else { self.game.redo() }) else {
            return say!(self.words, "term-no-redo");
        };
        while self.is_computers_turn() && self.game.redo().is_some() {}
        say!(self.words, "term-redone", square = ply.square().to_string())
    }

    pub fn resign(&mut self) {
        if !self.is_over() {
            self.resigned = Some(self.opponent.map_or(self.position().turn(), |opponent| !opponent.color));
        }
    }

    pub fn restart(&mut self) {
        (self.game, self.resigned) = (Game::from(self.game.initial()), None);
        if self.dealt > 0 {
            self.deal();
        }
    }

    /// Begins from an even start.
    pub fn deal(&mut self) {
        let initial = self.game.initial();
        self.game =
            EvenStart::deal(initial.size(), initial.as_start().unwrap_or_default(), self.random.u64(..));
        self.dealt = self.game.plies().len();
    }
}
