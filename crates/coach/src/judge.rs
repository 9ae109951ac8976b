use gusheh_engine::Engine;
use gusheh_rules::{Color, IllegalMove, Move, Position, Square};

use crate::{
    Comparison, Effort, Grade, Kind, Rating, Reason, explain::explain_with, grade::prospects, what_if::Ask,
};

/// The least fall in prospects that makes a mistake worth stopping a game for.
const SERIOUS_SWING: f32 = 0.15;
/// A blunder is worth it too, unless the mover stays this far ahead or was this far behind.
const DECIDED: f32 = 30.0;

/// What the coach thinks of one move.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Judgement {
    /// The mover.
    pub color: Color,
    /// The move.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub played: Square,
    /// The best move: the played one, unless another scores higher.
    pub best: Square,
    /// The mover's final disc difference after the move.
    pub score: f32,
    /// The same after the best move.
    pub best_score: f32,
    /// The discs that the move loses; never negative.
    pub loss: f32,
    /// Whether the loss is more discs than the board has squares, and so is better told as two results.
    pub overturns: bool,
    /// Whether the scores are proven.
    pub exact: bool,
    /// The loss in a word.
    pub grade: Grade,
    /// How far the move lowers the mover's prospects, from 0 to 1.
    pub swing: f32,
    /// Whether a coach would stop the game to offer the move back.
    pub serious: bool,
    /// Whether it would also stop a beginner's game: the reason is one that a beginner can see.
    pub obvious: bool,
    /// Why, the most telling first. A good move may have none.
    pub reasons: Vec<Reason>,
    /// The move and the play expected after it.
    pub line: Vec<Move>,
    /// The same for the best move.
    pub best_line: Vec<Move>,
}

/// Grades and explains a move.
pub fn judge(
    engine: &mut Engine,
    position: &Position,
    played: Square,
    effort: &Effort,
) -> Result<Judgement, IllegalMove> {
    let comparison = Comparison::search(engine, position, played, effort)?;
    let lighter = effort.lighter();
    let judgement = Judgement::asking(position, &comparison, Some(&mut lighter.asking(engine)));
    Ok(judgement.expect("the engine's lines begin with a move"))
}

impl Judgement {
    /// Judges from lines that are already known; `None` if one does not begin with a move.
    pub fn of(position: &Position, comparison: &Comparison) -> Option<Self> {
        Self::asking(position, comparison, None)
    }

    /// The same, with the tests of a cause that need the engine.
    #[doc(hidden)]
    pub fn asking(
        position: &Position,
        Comparison { played, other }: &Comparison,
        ask: Option<Ask>,
    ) -> Option<Self> {
        let square = played.square()?;
        let best = other.as_ref().filter(|other| other.score > played.score).unwrap_or(played);
        let exact = played.exact && other.as_ref().is_none_or(|other| other.exact);
        let reasons = match other {
            Some(other) => explain_with(position, played, other, ask),
            None => vec![Reason::bare(Kind::OnlyMove, position, square, square, exact)],
        };
        // Rounded down, so that the loss shown and the grade agree at every threshold.
        let loss = ((best.score - played.score) * 10.0).floor() / 10.0;
        let changes_result = reasons.iter().any(|reason| reason.kind.is_result() && reason.kind.is_fault());
        let grade = if other.is_some() { Grade::of(loss, changes_result) } else { Grade::Forced };

        let empties = position.empties().count();
        let swing = prospects(best.score, empties) - prospects(played.score, empties);
        let undecided = played.score < DECIDED && best.score > -DECIDED;
        let serious = changes_result
            || (grade >= Grade::Mistake && swing >= SERIOUS_SWING)
            || (grade == Grade::Blunder && undecided);
        Some(Self {
            color: position.turn(),
            played: square,
            best: best.square()?,
            score: tenths(played.score),
            best_score: tenths(best.score),
            loss,
            overturns: loss > position.size().squares().count() as f32,
            exact,
            grade,
            swing,
            serious,
            obvious: serious && reasons.first().is_some_and(is_plain),
            reasons,
            line: played.moves.clone(),
            best_line: best.moves.clone(),
        })
    }

    /// What a [`Summary`](crate::Summary) needs of this move.
    pub fn rating(&self) -> Rating {
        let Self { color, grade, loss, swing, score, .. } = *self;
        let theme = self.reasons.first().map(|reason| reason.theme);
        Rating { color, grade, loss, swing, score: Some(score), theme }
    }

    /// The same move if it was dealt with the opening: the score stands, but the mover had no choice.
    pub fn dealt(self, position: &Position) -> Self {
        Self {
            best: self.played,
            best_score: self.score,
            loss: 0.0,
            overturns: false,
            grade: Grade::Forced,
            swing: 0.0,
            serious: false,
            obvious: false,
            reasons: vec![Reason::bare(Kind::Dealt, position, self.played, self.played, self.exact)],
            best_line: self.line.clone(),
            ..self
        }
    }
}

/// Whether a beginner can see the fault on the board, with at most the reply to think of.
fn is_plain(reason: &Reason) -> bool {
    use Kind::*;
    match reason.kind {
        MissesCorner | GivesCorner | IgnoresThreat | XSquare | FlipsTooMany | BreaksWall => true,
        AllowsWipeout | MissesWipeout | GivesStable | MissesStable => reason.line.len() <= 2,
        LosesCorner | CSquare => reason.line.len() == 4,
        _ => false,
    }
}

fn tenths(score: f32) -> f32 {
    // Adding zero turns -0 into 0.
    (score * 10.0).round() / 10.0 + 0.0
}
