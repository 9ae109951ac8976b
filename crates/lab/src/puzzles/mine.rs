//! Finding puzzles in games between the middle levels.

use std::{collections::HashSet, ops::RangeInclusive};

use fastrand::Rng;
use gusheh_coach::Candidate;
use gusheh_engine::{Engine, Level, Line, Query};
use gusheh_learn::{Judge, Puzzle};
use gusheh_rules::{Position, Size, Square, Start};

use super::{
    gaps::{self, Gaps},
    grade,
    traps::{first, is_borne_out, line_of, temptations},
};
use crate::progress;

/// How many puzzles are wanted of each size and length. Long ones are few: each takes seconds to prove.
const SHELVES: [(Size, RangeInclusive<u32>, usize); 14] = [
    (Size::Six, 4..=6, 120),
    (Size::Six, 7..=10, 180),
    (Size::Six, 11..=14, 160),
    (Size::Six, 15..=18, 100),
    (Size::Eight, 4..=6, 300),
    (Size::Eight, 7..=9, 400),
    (Size::Eight, 10..=12, 400),
    (Size::Eight, 13..=15, 320),
    (Size::Eight, 16..=18, 180),
    (Size::Six, 19..=21, 40),
    (Size::Eight, 19..=21, 50),
    (Size::Six, 22..=24, 16),
    (Size::Eight, 22..=23, 10),
    (Size::Eight, 24..=24, 4),
];

/// No theme may fill more than one part in this many of a large shelf.
const THEME_SHARE: usize = 6;
/// From here on an estimate decides whether a position is worth solving.
const COSTLY_EMPTIES: u32 = 13;
const MOST_SOLUTIONS: usize = 2;
/// How far the best move must lead every move that is not as good.
const LEAD: f32 = 4.0;
/// A bigger win than this needs no finding.
const BIGGEST_WIN: f32 = 24.0;
/// The lengths that are cheap enough to search for a rare theme.
const TOP_UP: RangeInclusive<u32> = 6..=17;

pub(super) fn fill(
    pack: &mut Vec<Puzzle>,
    most_empties: u32,
    engine: &mut Engine,
    save: impl Fn(&[Puzzle]) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    // A resumed run must not play the same games again.
    let mut rng = Rng::with_seed(pack.len() as u64);
    let mut ids: HashSet<String> = pack.iter().map(|puzzle| puzzle.id().to_owned()).collect();
    for (size, empties, wanted) in SHELVES.into_iter().filter(|shelf| *shelf.1.end() <= most_empties) {
        let fits =
            |position: Position| position.size() == size && empties.contains(&position.empties().count());
        let mut themes: Vec<_> =
            pack.iter().filter(|puzzle| fits(puzzle.position())).map(Puzzle::theme).collect();
        let bar = progress::bar(format!("{size}x{size}, {empties:?} empty"), wanted);
        while themes.len() < wanted {
            let mut positions =
                self_play(size, Level::ALL[rng.usize(2..=5)], *empties.start(), engine, &mut rng);
            positions.retain(|&position| fits(position));
            rng.shuffle(&mut positions);
            let is_welcome = |puzzle: &Puzzle| {
                let alike = themes.iter().filter(|&&theme| theme == puzzle.theme()).count();
                alike < (wanted / THEME_SHARE).max(12) && !ids.contains(puzzle.id())
            };
            // At most one from a game, so that no puzzle gives another away.
            let found = positions.into_iter().find_map(|position| {
                let puzzle = puzzle_at(position, engine).filter(is_welcome)?;
                puzzle.prove(&mut Judge::new(engine, Query::default())).is_ok().then_some(puzzle)
            });
            let Some(puzzle) = found else { continue };
            ids.insert(puzzle.id().to_owned());
            themes.push(puzzle.theme());
            pack.push(puzzle);
            bar.set_position(themes.len() as u64);
            if *empties.start() > 18 || themes.len() % 20 == 0 {
                save(pack)?;
            }
        }
        bar.finish();
    }
    Ok(())
}

/// The positions of a game between two equal levels after a few random moves, down to `empties`.
pub(super) fn self_play(
    size: Size,
    level: Level,
    empties: u32,
    engine: &mut Engine,
    rng: &mut Rng,
) -> Vec<Position> {
    let mut played = 0;
    let next = |position: &Position| {
        played += 1;
        let square = match position.empties().count() {
            left if left == empties => None,
            _ if played <= size.width() => rng.choice(position.legal_moves()),
            _ => engine.choose(position, level, rng.u64(..), &Query::default()),
        };
        Some(position.play(square?).ok()?.settled())
    };
    std::iter::successors(Some(Position::start(size, Start::Standard)), next).collect()
}

fn puzzle_at(position: Position, engine: &mut Engine) -> Option<Puzzle> {
    let solutions = solutions_at(position, engine)?;
    let is_wrong = |square: &Square| solutions.iter().all(|line| first(line) != *square);
    let tempting = temptations(&position, engine).into_iter().find(is_wrong)?;
    Puzzle::new(position, solutions, line_of(&position, tempting, None, engine))
}

/// Adds endings on the themes that have too few puzzles, or too few easy ones.
pub(super) fn top_up(
    pack: &mut Vec<Puzzle>,
    games: usize,
    engine: &mut Engine,
    save: impl Fn(&[Puzzle]) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    gaps::fill(pack, games, Gaps::in_themes, save, |gaps, rng| {
        let size = if rng.bool() { Size::Six } else { Size::Eight };
        let mut positions = self_play(size, Level::ALL[rng.usize(..5)], *TOP_UP.start(), engine, rng);
        positions.retain(|position| TOP_UP.contains(&position.empties().count()));
        rng.shuffle(&mut positions);
        positions.into_iter().find_map(|position| {
            let solutions = solutions_at(position, engine)?;
            let puzzle = gaps.puzzle(position, &solutions, None, None, engine)?;
            puzzle.prove(&mut Judge::new(engine, Query::default())).ok()?;
            is_borne_out(&puzzle, engine).then(|| puzzle.graded(grade::difficulty(&puzzle, engine)))?
        })
    })
}

/// The best moves, if they are few and alone keep a result that is worth finding.
fn solutions_at(position: Position, engine: &mut Engine) -> Option<Vec<Candidate>> {
    let empties = position.empties().count();
    if position.legal_moves().count() < 3 || empties >= COSTLY_EMPTIES && !seems_sharp(&position, engine) {
        return None;
    }
    let lines = engine.analyze(&position, &Query { top: MOST_SOLUTIONS + 1, ..Query::default() }).lines;
    let best = lines[0].score;
    let (solutions, others): (Vec<&Line>, Vec<&Line>) = lines.iter().partition(|line| line.score == best);
    let runner_up = others.first()?.score;
    let is_sharp = (0.0..=BIGGEST_WIN).contains(&best) && runner_up <= 0.0 && best - runner_up >= LEAD;
    is_sharp.then(|| solutions.into_iter().map(Candidate::from).collect())
}

/// Whether a shallow search, then a deeper one, sees a single move that wins.
fn seems_sharp(position: &Position, engine: &mut Engine) -> bool {
    [(4, 3.0), (position.empties().count() / 2, 0.0)].into_iter().all(|(depth, slack)| {
        let lines = engine.analyze(position, &Query { top: 2, depth: Some(depth), ..Query::default() }).lines;
        let (best, second) = (lines[0].score, lines[1].score);
        (1.0 - slack..BIGGEST_WIN).contains(&best)
            && second < slack - 1.0
            && best - second > 2.0 * LEAD - slack
    })
}
