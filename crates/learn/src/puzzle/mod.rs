//! Positions with a best move and a tempting one: endings, which are proven, and middle games, which are not.

mod attempt;
mod drill;
mod pack;
mod proof;
mod row;

use gusheh_coach::{Candidate, Reason, Theme, explain};
use gusheh_rules::{Bitboard, ByColor, Color, Position, Square};

pub use drill::CountingLine;
pub use proof::ProofError;
pub use row::ParsePuzzleError;

use crate::judge::first_square;

/// More stable discs than this are worth telling, whatever else is at stake.
const FEW_DISCS: u32 = 5;

/// One puzzle. As text it is one row of `puzzles.txt`.
///
/// ```
/// let puzzle = &gusheh_learn::Puzzle::all()[0];
/// assert!(!puzzle.solutions().contains(puzzle.tempting()));
/// assert_eq!(puzzle.to_string().parse().as_ref(), Ok(puzzle));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    id: String,
    position: Position,
    theme: Theme,
    difficulty: u16,
    /// The play after each best move; never empty.
    solutions: Vec<Candidate>,
    /// The play after the tempting move.
    tempting: Candidate,
}

impl Puzzle {
    /// A puzzle of the exact lines of every best move and of a tempting one, unless the coach finds
    /// no idea in it. Its difficulty is 0 until it is graded.
    pub fn new(position: Position, solutions: Vec<Candidate>, tempting: Candidate) -> Option<Self> {
        let reasons = ideas(&position, solutions.first()?, &tempting);
        let theme = reasons.first()?.theme;
        Some(Self { id: id_of(&position), position, theme, difficulty: 0, solutions, tempting })
    }

    /// The same about one `theme`, if the coach finds fault with the tempting move in it. The lines may be estimates.
    #[doc(hidden)]
    pub fn about(
        theme: Theme,
        position: Position,
        solutions: Vec<Candidate>,
        tempting: Candidate,
    ) -> Option<Self> {
        let is_fault = ideas_of(&position, &tempting, solutions.first()?).any(|fault| fault.theme == theme);
        is_fault.then(|| Self { id: id_of(&position), position, theme, difficulty: 0, solutions, tempting })
    }

    /// The same puzzle with a new difficulty, and the theme that the coach finds in it today. It is
    /// never `None`: players' progress is stored under a puzzle's id, so one with no simple idea stays, to be counted out.
    pub fn graded(&self, difficulty: u16) -> Option<Self> {
        let theme = self.explanation(first_square(&self.solutions[0])?).first()?.theme;
        Some(Self { difficulty, theme, ..self.clone() })
    }

    /// A name that depends only on the position, however it is turned or coloured.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Where it starts.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The idea that solves it.
    pub fn theme(&self) -> Theme {
        self.theme
    }

    /// The rating of a player who solves it every other time.
    pub fn difficulty(&self) -> u16 {
        self.difficulty
    }

    /// Whether its lines and scores are perfect play. Otherwise they are a deep search's estimates.
    pub fn is_proven(&self) -> bool {
        self.solutions[0].exact
    }

    /// Every first move with the best score.
    pub fn solutions(&self) -> Bitboard {
        self.solutions.iter().filter_map(first_square).collect()
    }

    /// The final disc difference after a solution, exact if the puzzle [is proven](Self::is_proven).
    pub fn score(&self) -> i32 {
        self.solutions[0].score as i32
    }

    /// The move that looks good and is not.
    pub fn tempting(&self) -> Square {
        first_square(&self.tempting).expect("a puzzle's lines have a first move")
    }

    /// Why the solution that starts on `first` is good, then what else is wrong with the tempting move.
    /// A middle game, or an ending that was chosen for that move's fault, tells only its theme. Where the coach
    /// sees no simple idea, it tells the result that it keeps.
    pub fn explanation(&self, first: Square) -> Vec<Reason> {
        let solution = self.solution(first).unwrap_or(&self.solutions[0]);
        let Self { position, tempting, theme, .. } = self;
        let ideas = ideas(position, solution, tempting);
        if self.is_proven() && ideas.first().is_some_and(|idea| idea.theme == *theme) {
            return ideas;
        }
        let mut all = ideas_of(position, solution, tempting).chain(ideas_of(position, tempting, solution));
        match all.find(|idea| idea.theme == *theme) {
            Some(cause) => vec![cause],
            None if ideas.is_empty() => explain(position, solution, tempting),
            None => ideas,
        }
    }

    fn solution(&self, first: Square) -> Option<&Candidate> {
        self.solutions.iter().find(|line| first_square(line) == Some(first))
    }
}

fn ideas(position: &Position, solution: &Candidate, tempting: &Candidate) -> Vec<Reason> {
    let merit = ideas_of(position, solution, tempting).next();
    // Most faults only tell the merit again from the other side.
    let fault = ideas_of(position, tempting, solution).find(|fault| {
        merit.as_ref().is_none_or(|merit| {
            let counts_twice = merit.count.is_some() && fault.count.is_some();
            merit.theme != fault.theme && fault.line[0] == fault.played.into() && !counts_twice
        })
    });
    merit.into_iter().chain(fault).collect()
}

fn ideas_of(position: &Position, played: &Candidate, other: &Candidate) -> impl Iterator<Item = Reason> {
    let stake = (played.score - other.score).abs();
    // Each disc that changes hands is worth two. A few that make up less than half of the stake are not the point.
    let is_aside = move |reason: &Reason| {
        let few = reason.count.filter(|&count| count <= FEW_DISCS);
        reason.exact && reason.theme == Theme::Stability && few.is_some_and(|few| 4.0 * (few as f32) < stake)
    };
    let reasons = explain(position, played, other).into_iter();
    reasons
        .filter(move |reason| !reason.kind.is_result() && reason.theme != Theme::General && !is_aside(reason))
}

/// Players' progress is stored under these names, so this must never change.
fn id_of(position: &Position) -> String {
    let mover = position.turn();
    let discs = ByColor { black: position.discs(mover), white: position.discs(!mover) };
    let as_black = Position::new(position.size(), discs, Color::Black).expect("the discs are a position's");
    let fnv1a = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let images = gusheh_rules::Symmetry::ALL.map(|symmetry| as_black.transformed(symmetry).cells());
    let least = images.into_iter().min().unwrap_or_default();
    format!("{:010x}", least.bytes().fold(0xcbf2_9ce4_8422_2325, fnv1a) >> 24)
}
