//! Games of the engine against itself, labelled from the end backwards.

use fastrand::Rng;
use gusheh_engine::{Engine, Query, workbench};
use gusheh_rules::{Move, Position, Size, Square, Start};

use super::shard::Sample;

/// How one generation's games are played.
#[derive(Clone, Copy)]
pub struct Effort {
    pub depth: u32,
    pub ending: Ending,
    /// How much a label trusts the rest of the game over its own search: the λ of TD(λ).
    pub hindsight: f32,
    /// How often the sides play a random move, as a multiple of the usual rate.
    pub slips: f32,
    /// How often a side that is not behind tries a move that only looks good.
    pub curiosity: f32,
    /// The share of games that begin with sound moves, as strong players' games do, and not random ones.
    pub sound_openings: f32,
}

#[derive(Clone, Copy)]
pub enum Ending {
    /// From this many empty squares on, play and labels are exact.
    Solved(u32),
    /// The game stops with this many empty squares, where earlier generations have taught the score.
    Cut(u32),
}

struct Step {
    position: Position,
    score: f32,
    /// Whether the game went on with the best move, so that what followed says something about it.
    is_followed: bool,
}

pub fn play(engine: &mut Engine, size: Size, effort: Effort, rng: &mut Rng) -> Vec<Sample> {
    let is_sound = effort.sound_openings > 0.0 && rng.f32() < effort.sound_openings;
    let mut position = if is_sound { sound_opening(engine, size, rng) } else { random_opening(size, rng) };
    // Mostly the side ahead errs, which keeps games close. In the others anyone does, as learners do.
    let is_close = rng.u8(0..4) > 0;
    let mut steps: Vec<Step> = Vec::new();
    let mut proven: Vec<Move> = Vec::new();
    while !position.is_over() {
        let empties = position.empties().count();
        let (score, best) = match (proven.pop(), steps.last()) {
            (Some(Move::Pass), _) => continue,
            (Some(Move::Place(square)), Some(last)) => {
                (seen_from(&position, last.score, &last.position), square)
            }
            _ => {
                let is_solved = matches!(effort.ending, Ending::Solved(most) if empties <= most);
                let depth = (!is_solved).then_some(effort.depth);
                let analysis = engine.analyze(&position, &Query { depth, ..Query::default() });
                let line = analysis.best();
                let [Move::Place(best), rest @ ..] = &line.moves[..] else { unreachable!("passes are made") };
                if line.exact {
                    proven.extend(rest.iter().rev());
                }
                (line.score, *best)
            }
        };
        if matches!(effort.ending, Ending::Cut(fewest) if empties <= fewest) {
            steps.push(Step { position, score, is_followed: false });
            break;
        }
        let error_rate = match (is_close, score) {
            (false, _) => 0.08,
            (true, 6.0..) => 0.2,
            (true, _) => 0.02,
        };
        let curiosity = effort.curiosity * if score > -4.0 { 1.0 } else { 0.3 };
        let square = if rng.f32() < effort.slips * error_rate {
            any_move(&position, rng)
        } else if curiosity > 0.0 && rng.f32() < curiosity {
            runner_up(engine, &position, best, rng)
        } else {
            best
        };
        if square != best {
            proven.clear();
        }
        steps.push(Step { position, score, is_followed: square == best });
        position = position.play(square).expect("the move is legal").settled();
    }
    label(&steps, &position, effort.hindsight)
}

fn label(steps: &[Step], end: &Position, hindsight: f32) -> Vec<Sample> {
    let (mut later, mut score) = (end, end.margin(end.turn()) as f32);
    let mut samples = Vec::with_capacity(steps.len());
    for step in steps.iter().rev() {
        let trust = if step.is_followed { hindsight } else { 0.0 };
        score = step.score + trust * (seen_from(&step.position, score, later) - step.score);
        later = &step.position;
        samples.push(Sample::new(later, score));
    }
    samples
}

fn seen_from(viewer: &Position, score: f32, scored: &Position) -> f32 {
    if viewer.turn() == scored.turn() { score } else { -score }
}

/// Random moves, usually a few and sometimes half a game of them.
fn random_opening(size: Size, rng: &mut Rng) -> Position {
    let mut position = Position::start(size, Start::Standard);
    let longest = position.empties().count() as f32 / 2.0;
    for _ in 0..(rng.f32() * 6.0 + rng.f32().powi(3) * longest) as u32 {
        if !position.is_over() {
            position = position.play(any_move(&position, rng)).expect("the move is legal").settled();
        }
    }
    position
}

/// Up to a quarter of a game of moves that all look good.
fn sound_opening(engine: &mut Engine, size: Size, rng: &mut Rng) -> Position {
    let mut position = Position::start(size, Start::Standard);
    for _ in 0..rng.u32(4..=position.empties().count() / 4) {
        let Some(square) = likely_move(engine, &position, position.legal_moves(), rng) else { break };
        position = position.play(square).expect("the move is legal").settled();
    }
    position
}

/// Another move than `best` if there is one.
fn runner_up(engine: &mut Engine, position: &Position, best: Square, rng: &mut Rng) -> Square {
    let others = position.legal_moves().into_iter().filter(|&square| square != best);
    likely_move(engine, position, others, rng).unwrap_or(best)
}

/// One of `moves`, most likely one that the evaluation favours.
fn likely_move(
    engine: &mut Engine,
    position: &Position,
    moves: impl IntoIterator<Item = Square>,
    rng: &mut Rng,
) -> Option<Square> {
    /// A move that looks this many discs worse is tried e times less often.
    const TEMPERATURE: f32 = 2.0;
    let appeal = |square| {
        let gumbel_noise = -(-rng.f32().ln()).ln();
        let after = position.play(square).expect("the move is legal");
        (TEMPERATURE * gumbel_noise - workbench::evaluate(engine, &after), square)
    };
    moves.into_iter().map(appeal).max_by(|left, right| left.0.total_cmp(&right.0)).map(|(_, square)| square)
}

pub fn any_move(position: &Position, rng: &mut Rng) -> Square {
    rng.choice(position.legal_moves()).expect("the side to move has a move")
}
