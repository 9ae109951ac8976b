use std::cmp::Ordering;

use gusheh_rules::{ByColor, Color, Position, Scoring, Size, plain_text};

/// Why a game stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// Neither side could move, and the board decided.
    Played,
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Timeout,
    /// A player left or lost the connection.
    Abandonment,
    /// The players agreed on the result.
    Agreement,
    /// The result does not follow from the board, and the file does not say why.
    Unstated,
}

impl Ending {
    const ALL: [Self; 6] =
        [Self::Played, Self::Resignation, Self::Timeout, Self::Abandonment, Self::Agreement, Self::Unstated];

    /// A lower-case name that will never change, fit for storing.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Played => "played",
            Self::Resignation => "resignation",
            Self::Timeout => "timeout",
            Self::Abandonment => "abandonment",
            Self::Agreement => "agreement",
            Self::Unstated => "unstated",
        }
    }

    /// The ending with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|ending| ending.name() == name)
    }

    /// The ending that a phrase such as `time forfeit` or `LOSE:RESIGN` speaks of.
    pub(crate) fn mentioned_in(phrase: &str) -> Self {
        let phrase = phrase.to_lowercase();
        let stems = [
            ("resign", Self::Resignation),
            ("time", Self::Timeout),
            ("abandon", Self::Abandonment),
            ("disconnect", Self::Abandonment),
            ("adjourn", Self::Abandonment),
            ("forfeit", Self::Abandonment),
            ("agree", Self::Agreement),
            ("تسلیم", Self::Resignation),
            ("وقت", Self::Timeout),
            ("زمان", Self::Timeout),
            ("رفتن", Self::Abandonment),
            ("غیبت", Self::Abandonment),
            ("توافق", Self::Agreement),
        ];
        stems.into_iter().find(|(stem, _)| phrase.contains(stem)).map_or(Self::Unstated, |(_, ending)| ending)
    }
}

/// Who won, by how much if that is known, and why the game stopped.
///
/// ```
/// use gusheh_records::{Ending, Outcome, rules::{ByColor, Color}};
/// let outcome = Outcome::scored(ByColor { black: 20, white: 44 }, Ending::Timeout);
/// assert_eq!(outcome.winner(), Some(Color::White));
/// assert_eq!(Outcome::decided(None, Ending::Agreement).score(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    winner: Option<Color>,
    score: Option<ByColor<u32>>,
    ending: Ending,
}

impl Outcome {
    /// A win, or with `None` a draw, that has no score.
    pub const fn decided(winner: Option<Color>, ending: Ending) -> Self {
        Self { winner, score: None, ending }
    }

    /// A result in discs. A side's count is capped at 64.
    pub fn scored(score: ByColor<u32>, ending: Ending) -> Self {
        let score = score.map(|discs| discs.min(64));
        let winner = match score.black.cmp(&score.white) {
            Ordering::Greater => Some(Color::Black),
            Ordering::Less => Some(Color::White),
            Ordering::Equal => None,
        };
        Self { winner, score: Some(score), ending }
    }

    /// The official score, if the game is over in this position.
    pub fn of_board(position: &Position) -> Option<Self> {
        position.is_over().then(|| Self::scored(position.score(Scoring::Official), Ending::Played))
    }

    /// The winner; `None` for a draw.
    pub const fn winner(&self) -> Option<Color> {
        self.winner
    }

    /// Each side's discs, if the result has a score.
    pub const fn score(&self) -> Option<ByColor<u32>> {
        self.score
    }

    /// Why the game stopped.
    pub const fn ending(&self) -> Ending {
        self.ending
    }

    pub(crate) const fn ended_by(self, ending: Ending) -> Self {
        Self { ending, ..self }
    }

    /// From Black's discs minus White's, unless the board is too small for that.
    pub(crate) fn of_margin(margin: f64, size: Size) -> Option<Self> {
        let squares = size.squares().count() as i32;
        let margin = (margin.abs() <= 64.0).then_some(margin.round() as i32)?.clamp(-squares, squares);
        let black = (squares + margin) / 2;
        Some(Self::scored(ByColor { black, white: black - margin }.map(i32::unsigned_abs), Ending::Unstated))
    }

    /// Black's discs minus White's. A win without a score takes the whole board, as on GGS.
    pub(crate) fn margin(&self, size: Size) -> i32 {
        let whole_board = |color| if self.winner == Some(color) { size.squares().count() } else { 0 };
        let score = self.score.unwrap_or_else(|| ByColor::from_fn(whole_board));
        score.black as i32 - score.white as i32
    }

    /// Reads `34-30`, or the `1-0`, `0-1` and `1/2-1/2` of chess with Black first.
    pub(crate) fn of_pair(text: &str) -> Option<Self> {
        let text = plain_text(text);
        let (black, white) = text.split_once(['-', ':'])?;
        let decided = |winner| Some(Self::decided(winner, Ending::Unstated));
        match (black.trim(), white.trim()) {
            ("1", "0") => decided(Some(Color::Black)),
            ("0", "1") => decided(Some(Color::White)),
            ("1/2", "1/2") | ("½", "½") | ("0.5", "0.5") => decided(None),
            (black, white) => {
                let (black, white) = (black.parse::<u8>().ok()?.into(), white.parse::<u8>().ok()?.into());
                (2..=64)
                    .contains(&(black + white))
                    .then(|| Self::scored(ByColor { black, white }, Ending::Unstated))
            }
        }
    }
}
