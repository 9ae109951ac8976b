use std::collections::BTreeMap;

use gusheh_rules::{Bitboard, ByColor, Color, Game, IllegalMove, Ply, Position, Run, Scoring, Size, Square};
use serde::Serialize;
use ts_rs::TS;

use crate::GameSpec;

/// A position as it is drawn.
#[derive(Serialize, TS)]
pub(crate) struct Frame {
    size: Size,
    /// The board string: the cells from a1 as `X`, `O` and `-`, a space, and the side to move.
    position: Position,
    /// Null when the game is over. Forced passes are already made.
    turn: Option<Color>,
    discs: ByColor<u32>,
    /// The move that led here.
    last: Option<PlayedMove>,
}

#[derive(Serialize, TS)]
struct PlayedMove {
    square: Square,
    color: Color,
    flips: Bitboard,
    /// Whether the opponent had to pass after it.
    passed: bool,
}

/// A position with all that the page needs to answer a tap before any round trip.
#[derive(Serialize, TS)]
pub(crate) struct GameView {
    #[serde(flatten)]
    frame: Frame,
    /// The game, with its moves in their plain form.
    game: GameSpec,
    /// Who made each move.
    movers: Vec<Color>,
    legal: Vec<LegalMove>,
    /// Why each other square is refused.
    #[ts(type = "Partial<Record<Square, IllegalMove>>")]
    illegal: BTreeMap<Square, IllegalMove>,
    stable: Bitboard,
    outcome: Option<Outcome>,
}

#[derive(Serialize, TS)]
struct LegalMove {
    square: Square,
    /// The lines that the move encloses.
    runs: Vec<Run>,
    after: Frame,
}

#[derive(Serialize, TS)]
struct Outcome {
    /// Null in a draw.
    winner: Option<Color>,
    ending: BoardEnding,
    empties: u32,
    scores: Scores,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
enum BoardEnding {
    /// No empty square is left.
    Full,
    /// One side has no disc left.
    Wipeout,
    /// Squares are left, but neither side can play on them.
    Blocked,
}

/// The result under each scoring.
#[derive(Serialize, TS)]
struct Scores {
    discs: ByColor<u32>,
    wipeout: ByColor<u32>,
    official: ByColor<u32>,
}

impl Frame {
    pub fn new(position: Position, last: Option<&Ply>) -> Self {
        Self {
            size: position.size(),
            position,
            turn: (!position.is_over()).then(|| position.turn()),
            discs: position.counts(),
            last: last.map(|ply| PlayedMove {
                square: ply.square(),
                color: ply.color(),
                flips: ply.flips(),
                passed: ply.passed(),
            }),
        }
    }

    pub fn after(ply: &Ply) -> Self {
        Self::new(ply.after(), Some(ply))
    }

    /// One frame more than the game has moves.
    pub fn all(game: &Game) -> Vec<Self> {
        let first = Self::new(game.initial().settled(), None);
        std::iter::once(first).chain(game.plies().iter().map(Self::after)).collect()
    }
}

impl GameView {
    /// The view of `game`, which is `spec` replayed or continued, and so has the same dealt moves.
    pub fn continuing(spec: &GameSpec, game: &Game) -> Self {
        let mut view = Self::of(game);
        view.game.dealt = spec.dealt.map(|dealt| dealt.min(game.plies().len())).filter(|&dealt| dealt > 0);
        view
    }

    pub fn of(game: &Game) -> Self {
        let position = game.position();
        let (mut legal, mut illegal) = (Vec::new(), BTreeMap::new());
        for square in position.size().squares() {
            match Game::from(position).play(square) {
                Ok(ply) => {
                    let runs = position.enclosed_runs(square);
                    legal.push(LegalMove { square, runs, after: Frame::after(&ply) });
                }
                Err(reason) => {
                    illegal.insert(square, reason);
                }
            }
        }
        Self {
            frame: Frame::new(position, game.plies().last()),
            game: game.into(),
            movers: game.plies().iter().map(Ply::color).collect(),
            legal,
            illegal,
            stable: position.stable(),
            outcome: position.is_over().then(|| Outcome::of(&position)),
        }
    }
}

impl Outcome {
    fn of(end: &Position) -> Self {
        let (discs, empties) = (end.counts(), end.empties().count());
        let ending = if discs.black == 0 || discs.white == 0 {
            BoardEnding::Wipeout
        } else if empties == 0 {
            BoardEnding::Full
        } else {
            BoardEnding::Blocked
        };
        let scores =
            Scores { discs, wipeout: end.score(Scoring::Wipeout), official: end.score(Scoring::Official) };
        Self { winner: end.leader(), ending, empties, scores }
    }
}
