//! The lesson format, as `docs/lessons.md` describes it to teachers.

mod answer;
mod check;
mod file;
mod fill;
mod finding;
mod goal;
mod pick;
mod question;
mod warnings;

use gusheh_coach::Theme;
use gusheh_rules::{Bitboard, Game, MoveList, ParsePositionError, Position, Square};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use check::{Fault, LessonError};
pub use file::LessonFile;
pub use finding::Finding;
use goal::Goal;
use pick::Pick;
use question::Question;

/// Something to read. It is empty in a language in which its author did not write.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(rename = "LessonText")]
pub struct Text {
    en: String,
    fa: String,
}

/// One lesson file.
#[derive(Clone, Debug, Deserialize, Serialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Lesson {
    format: u32,
    #[serde(default)]
    title: Text,
    /// The kinds of mistake that it cures.
    themes: Option<Vec<Theme>>,
    #[serde(default, rename = "step")]
    steps: Vec<Step>,
}

/// A board, a sentence or two, and at most one thing to do.
#[derive(Clone, Debug, Deserialize, Serialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "LessonStep", optional_fields)]
pub struct Step {
    /// What links call an entry of the rules page.
    id: Option<String>,
    title: Option<Text>,
    #[serde(default)]
    say: Text,
    /// The cells, and the side to move unless it is Black. Left out, it is the 8x8 start.
    board: Option<String>,
    /// Moves made on `board` before the step begins.
    moves: Option<String>,
    marks: Option<String>,
    arrows: Option<String>,
    /// Whether the legal moves are marked.
    hints: Option<bool>,
    #[serde(rename = "move")]
    goals: Option<Vec<Goal>>,
    pick: Option<Pick>,
    choose: Option<Question>,
    /// Play perfectly to the end of the game.
    finish: Option<bool>,
    /// Play a whole coached game against level 1.
    game: Option<bool>,
    /// The move that a question about flips is about.
    at: Option<Square>,
    options: Option<String>,
    answer: Option<String>,
    /// Moves shown after the answer, or at once where nothing is asked.
    then: Option<String>,
    done: Option<Text>,
    wrong: Option<Vec<Wrong>>,
}

/// What a lesson has to say about some wrong tries.
#[derive(Clone, Debug, Deserialize, Serialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "WrongTry", optional_fields)]
struct Wrong {
    #[serde(rename = "try")]
    tries: String,
    /// Moves shown after the try.
    then: Option<String>,
    #[serde(default)]
    say: Text,
}

#[derive(Clone, Copy)]
enum Task<'a> {
    Read,
    Move(&'a [Goal]),
    Pick(Pick),
    Choose(Question),
    Finish,
}

impl Text {
    /// The English and the Persian.
    pub fn versions(&self) -> [&str; 2] {
        [&self.en, &self.fa]
    }

    fn is_blank(&self) -> bool {
        self.en.trim().is_empty() && self.fa.trim().is_empty()
    }
}

impl Lesson {
    /// What the lesson is called.
    pub fn title(&self) -> &Text {
        &self.title
    }

    /// The kinds of mistake that the lesson cures.
    pub fn themes(&self) -> &[Theme] {
        self.themes.as_deref().unwrap_or_default()
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}

impl Step {
    /// The name and the heading of an entry of the rules page.
    pub fn heading(&self) -> Option<(&str, &Text)> {
        self.id.as_deref().zip(self.title.as_ref())
    }

    /// All that the step may say, in the order in which a learner meets it.
    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        std::iter::once(&self.say).chain(self.wrongs().iter().map(|wrong| &wrong.say)).chain(&self.done)
    }

    /// The game up to the position that the step shows.
    pub fn game(&self) -> Result<Game, Fault> {
        replay(self.initial()?, &squares_in(self.moves.as_deref())?)
    }

    fn initial(&self) -> Result<Position, Fault> {
        let Some(board) = &self.board else { return Ok(Position::default()) };
        Ok(match board.parse() {
            Err(ParsePositionError::NoTurn) => format!("{board} X").parse()?,
            parsed => parsed?,
        })
    }

    /// The squares that the words point at.
    pub fn marks(&self) -> Result<Bitboard, Fault> {
        Ok(squares_in(self.marks.as_deref())?.into_iter().collect())
    }

    /// The arrows, each from its tail to its head.
    pub fn arrows(&self) -> Result<Vec<[Square; 2]>, Fault> {
        let arrow = |word: &str| {
            let (from, to) = word.split_once('-').ok_or_else(|| Fault::NotAnArrow(word.to_owned()))?;
            Ok([square(from)?, square(to)?])
        };
        words(self.arrows.as_deref()).map(arrow).collect()
    }

    /// The moves that a step with nothing to do plays by itself.
    pub fn demonstration(&self) -> Result<Vec<Square>, Fault> {
        if self.is_exercise() { Ok(Vec::new()) } else { squares_in(self.then.as_deref()) }
    }

    /// Whether the learner has something to get right.
    pub fn is_exercise(&self) -> bool {
        !matches!(self.task(), Ok(Task::Read))
    }

    /// Whether a right move is answered and followed by another.
    pub fn plays_on(&self) -> bool {
        matches!(self.task(), Ok(Task::Finish))
    }

    fn task(&self) -> Result<Task<'_>, Fault> {
        let tasks = [
            self.goals.as_deref().filter(|goals| !goals.is_empty()).map(Task::Move),
            self.pick.map(Task::Pick),
            self.choose.map(Task::Choose),
            (self.finish == Some(true)).then_some(Task::Finish),
            (self.game == Some(true)).then_some(Task::Read),
        ];
        let mut tasks = tasks.into_iter().flatten();
        match (tasks.next(), tasks.next()) {
            (task, None) => Ok(task.unwrap_or(Task::Read)),
            _ => Err(Fault::TwoTasks),
        }
    }

    /// The right moves, or the squares to find.
    pub fn answers(&self) -> Result<Vec<Square>, Fault> {
        squares_in(self.answer.as_deref())
    }

    fn wrongs(&self) -> &[Wrong] {
        self.wrong.as_deref().unwrap_or_default()
    }

    fn written_for(&self, attempt: &str) -> Option<&Wrong> {
        self.wrongs().iter().find(|wrong| wrong.tries.split_whitespace().any(|word| is_same(word, attempt)))
    }
}

fn words(list: Option<&str>) -> impl Iterator<Item = &str> {
    list.unwrap_or_default().split_whitespace()
}

/// Whether two words are one option, or one square however it is typed.
fn is_same(a: &str, b: &str) -> bool {
    a == b || square(a).is_ok_and(|a| square(b) == Ok(a))
}

fn square(word: &str) -> Result<Square, Fault> {
    word.parse().map_err(|_| Fault::NotASquare(word.to_owned()))
}

fn squares_in(list: Option<&str>) -> Result<Vec<Square>, Fault> {
    words(list).map(square).collect()
}

fn spaced(squares: impl IntoIterator<Item = Square>) -> String {
    squares.into_iter().map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
}

pub(crate) fn replay(position: Position, squares: &[Square]) -> Result<Game, Fault> {
    Ok(MoveList(squares.iter().map(|&square| square.into()).collect()).replay(position)?)
}
