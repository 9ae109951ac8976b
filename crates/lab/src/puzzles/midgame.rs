//! Finding middle games with one clearly best move. Each test is dearer than the one before, and sees fewer positions.

use std::ops::RangeInclusive;

use fastrand::Rng;
use gusheh_coach::{Candidate, Theme};
use gusheh_engine::{Config, Engine, Level, Query, Weights, system_clock};
use gusheh_learn::Puzzle;
use gusheh_rules::{Color, Position, Size, Square};

use super::{
    gaps::{self, Gaps},
    grade,
    mine::self_play,
    traps::{about, as_estimate, first, is_borne_out, line_of},
};

/// With fewer, a puzzle is an ending and is proven.
const FEWEST_EMPTIES: u32 = 25;
const MOST_EMPTIES: u32 = 52;
/// Neither lost nor won whatever is played.
const OPEN: RangeInclusive<f32> = -12.0..=36.0;
/// A depth, and the discs by which the best move must lead there.
const GLANCE: (u32, f32) = (3, 5.5);
const SKETCH: (u32, f32) = (8, 7.5);
const DEEP: (u32, f32) = (14, 8.0);
/// The light weights never change, so a lead that they see too is not one set of weights' whim.
const LIGHT: (u32, f32) = (10, 4.0);
/// A side with no more discs than this may be wiped out.
const FEW_DISCS: u32 = 4;

pub(super) fn fill(
    pack: &mut Vec<Puzzle>,
    games: usize,
    engine: &mut Engine,
    save: impl Fn(&[Puzzle]) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let mut light = Engine::new(Config { hash_mb: 4, ..Config::new(Weights::light(), system_clock) });
    gaps::fill(pack, games, Gaps::in_middle_games, save, |gaps, rng| {
        let mut positions = match gaps.short.contains(&Theme::Wipeout) && rng.u8(..8) > 0 {
            true => rout(rng),
            false => self_play(Size::Eight, Level::ALL[rng.usize(..5)], FEWEST_EMPTIES, engine, rng),
        };
        positions.retain(|position| position.empties().count() <= MOST_EMPTIES);
        rng.shuffle(&mut positions);
        positions.into_iter().find_map(|position| puzzle_at(position, gaps, engine, &mut light))
    })
}

/// The positions with few discs of one side, in a game where it plays at random and the other flips all it can.
fn rout(rng: &mut Rng) -> Vec<Position> {
    let glutton = if rng.bool() { Color::Black } else { Color::White };
    let next = |position: &Position| {
        let mut moves: Vec<Square> = position.legal_moves().into_iter().collect();
        rng.shuffle(&mut moves);
        if position.turn() == glutton {
            moves.sort_by_key(|&square| position.flips(square).count());
        }
        Some(position.play(moves.pop()?).ok()?.settled())
    };
    std::iter::successors(Some(Position::default()), next)
        .take_while(|position| position.empties().count() >= FEWEST_EMPTIES)
        .filter(|position| position.discs(!glutton).count() <= FEW_DISCS)
        .collect()
}

fn puzzle_at(position: Position, gaps: &Gaps, engine: &mut Engine, light: &mut Engine) -> Option<Puzzle> {
    if position.legal_moves().count() < 3 {
        return None;
    }
    two_best(&position, GLANCE, engine)?;
    let [best, second] = two_best(&position, SKETCH, engine)?;
    let solution = first(&best);
    let sketch = gaps.puzzle(position, &[best], Some(first(&second)), Some(SKETCH.0), engine)?;
    two_best(&position, LIGHT, light)
        .filter(|[best, _]| first(best) == solution && is_borne_out(&sketch, engine))?;
    let [best, _] = two_best(&position, DEEP, engine).filter(|[best, _]| first(best) == solution)?;
    let trap = line_of(&position, sketch.tempting(), Some(DEEP.0), engine);
    let puzzle = about(sketch.theme(), position, &[best], &trap)?;
    puzzle.graded(grade::difficulty(&puzzle, engine))
}

/// The two best lines, if the first leads by enough and the game is open or about to end in a wipe-out.
fn two_best(position: &Position, (depth, lead): (u32, f32), engine: &mut Engine) -> Option<[Candidate; 2]> {
    let lines = engine.analyze(position, &Query { top: 2, depth: Some(depth), ..Query::default() }).lines;
    let is_open =
        OPEN.contains(&lines[0].score) || lines[0].score == position.size().squares().count() as f32;
    (is_open && lines[0].score - lines[1].score >= lead)
        .then(|| [&lines[0], &lines[1]].map(|line| as_estimate(line.into())))
}
