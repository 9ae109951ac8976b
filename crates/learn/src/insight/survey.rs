//! A quick review of one side of a game.

use gusheh_coach::{
    Comparison, Effort, Grade, Judgement, Theme,
    workbench::{open_x_squares, region_of},
};
use gusheh_engine::{Cancel, Engine};
use gusheh_rules::{Color, Game, Position};
use serde::{Deserialize, Deserializer, Serialize};
use ts_rs::TS;

/// Far less than a review spends: over many games its errors cancel, and a phone has hundreds to do.
const DEPTH: u32 = 6;
const EXACT_FROM: u32 = 12;
const NODES: u64 = 2_000_000;
const LAST_MOVES: u32 = 10;

/// A part of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "GamePhase")]
#[non_exhaustive]
pub enum Phase {
    /// The first third of the moves.
    Opening,
    /// The second third.
    Middle,
    /// The last third, up to the finish. The small board has none.
    Endgame,
    /// The last ten moves.
    Finish,
}

impl Phase {
    /// In the order of a game.
    pub const ALL: [Self; 4] = [Self::Opening, Self::Middle, Self::Endgame, Self::Finish];

    /// The phase of the move that is made in this position.
    pub fn of(position: &Position) -> Self {
        let moves = position.size().squares().count() - 4;
        match position.empties().count() {
            ..=LAST_MOVES => Self::Finish,
            left if 3 * left <= moves => Self::Endgame,
            left if 3 * left <= 2 * moves => Self::Middle,
            _ => Self::Opening,
        }
    }
}

/// What discs can be lost on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(untagged)]
#[ts(rename = "InsightTopic")]
#[non_exhaustive]
pub enum Topic {
    /// Any slip in a part of the game.
    Phase(Phase),
    /// Slips against one idea.
    Idea(Theme),
}

impl Topic {
    /// The phases, then the ideas.
    pub fn all() -> impl Iterator<Item = Self> {
        Phase::ALL.into_iter().map(Self::Phase).chain(Theme::ALL.iter().copied().map(Self::Idea))
    }

    /// As JSON has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Phase(phase) => ["opening", "middle", "endgame", "finish"][phase as usize],
            Self::Idea(theme) => theme.name(),
        }
    }
}

/// A move that loses two discs or more.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, TS)]
struct Slip {
    /// Counted from 1.
    number: usize,
    phase: Phase,
    loss: f32,
    /// A survey is stored, and may come back from a later release with an idea that is unknown here.
    #[serde(deserialize_with = "known_idea")]
    idea: Option<Theme>,
}

fn known_idea<'de, D: Deserializer<'de>>(source: D) -> Result<Option<Theme>, D::Error> {
    let name = Option::<String>::deserialize(source)?;
    Ok(Theme::ALL.iter().copied().find(|theme| Some(theme.name()) == name.as_deref()))
}

/// Where one side of a game lost discs.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, TS)]
pub struct Survey {
    /// In each phase, how many moves the side chose among several.
    choices: [u8; 4],
    slips: Vec<Slip>,
}

impl Survey {
    /// Looks at the moves of `color`, but for the first `given` of the game, which it did not choose.
    /// The result is the same on every machine.
    pub fn of(engine: &mut Engine, game: &Game, color: Color, given: usize, cancel: Cancel) -> Self {
        let mut effort = Effort::review();
        (effort.depth, effort.exact_from, effort.nodes) = (DEPTH, EXACT_FROM, Some(NODES));
        effort.cancel = cancel;
        let lighter = effort.lighter();
        let mut survey = Self::default();
        for (index, ply) in game.plies().iter().enumerate().skip(given) {
            let position = ply.before();
            if ply.color() != color || position.legal_moves().count() < 2 {
                continue;
            }
            let phase = Phase::of(&position);
            survey.choices[phase as usize] += 1;
            let lines = Comparison::search(engine, &position, ply.square(), &effort).expect("it was played");
            // The reasons are dear, and only a slip needs them.
            if lines.other.as_ref().is_none_or(|other| other.score <= lines.played.score) {
                continue;
            }
            let judged = Judgement::asking(&position, &lines, Some(&mut lighter.asking(engine)));
            if let Some(judged) = judged.filter(|judged| judged.grade >= Grade::Inaccuracy) {
                let idea = idea(&position, &judged);
                survey.slips.push(Slip { number: index + 1, phase, loss: judged.loss, idea });
            }
        }
        survey
    }

    pub(super) fn choices(&self) -> u32 {
        Phase::ALL.into_iter().map(|phase| self.choices_in(phase)).sum()
    }

    pub(super) fn choices_in(&self, phase: Phase) -> u32 {
        self.choices[phase as usize].into()
    }

    pub(super) fn lost(&self) -> f32 {
        self.slips.iter().fold(0.0, |sum, slip| sum + slip.loss)
    }

    pub(super) fn lost_on(&self, topic: Topic) -> f32 {
        let is_on = |slip: &&Slip| match topic {
            Topic::Phase(phase) => slip.phase == phase,
            Topic::Idea(theme) => slip.idea == Some(theme),
        };
        self.slips.iter().filter(is_on).fold(0.0, |sum, slip| sum + slip.loss)
    }
}

/// The coach names what a move leads to, such as a lost corner. Two habits are known by the move
/// itself, whatever it leads to, and the habit is what a player can change.
fn idea(position: &Position, judged: &Judgement) -> Option<Theme> {
    let (played, best) = (judged.played, judged.best);
    let is_odd = |square| region_of(position, square).count() % 2 == 1;
    if judged.exact && is_odd(best) && !is_odd(played) {
        return Some(Theme::Parity);
    }
    let x_squares = open_x_squares(position);
    if Phase::of(position) != Phase::Finish && x_squares.contains(played) && !x_squares.contains(best) {
        return Some(Theme::XSquare);
    }
    let named = judged.reasons.iter().find(|reason| !reason.kind.is_result())?;
    Some(named.theme).filter(|&theme| theme != Theme::General)
}
