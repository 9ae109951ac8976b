//! What the pack still lacks, and the search for it.

use std::collections::HashSet;

use fastrand::Rng;
use gusheh_coach::{Candidate, Theme, explain};
use gusheh_engine::Engine;
use gusheh_learn::Puzzle;
use gusheh_rules::{Position, Square};
use indicatif::ProgressIterator;

use super::{grade, traps};
use crate::progress;

/// How many middle games are wanted. Most go to the themes that endings seldom have.
const MIDDLE_GAMES: [(Theme, usize); 14] = [
    (Theme::Corner, 50),
    (Theme::XSquare, 60),
    (Theme::CSquare, 40),
    (Theme::FrontierWall, 64),
    (Theme::Wipeout, 64),
    (Theme::Greed, 40),
    (Theme::Frontier, 40),
    (Theme::Mobility, 40),
    (Theme::Tempo, 30),
    (Theme::Access, 30),
    (Theme::Stability, 20),
    (Theme::Poison, 24),
    (Theme::Refutation, 28),
    (Theme::Edge, 24),
];
/// What every theme should have in all, and of those how many easy ones.
const FEWEST: usize = 64;
const FEWEST_EASY: usize = 12;
const EASY: u16 = 900;

/// The themes that want any puzzle, and those that want an easy one.
pub(super) struct Gaps {
    pub short: HashSet<Theme>,
    hard: HashSet<Theme>,
}

/// Adds what `find` finds in each of so many games: at most one puzzle, so that none gives another away.
pub(super) fn fill(
    pack: &mut Vec<Puzzle>,
    games: usize,
    gaps_in: fn(&[Puzzle]) -> Gaps,
    save: impl Fn(&[Puzzle]) -> anyhow::Result<()>,
    mut find: impl FnMut(&Gaps, &mut Rng) -> Option<Puzzle>,
) -> anyhow::Result<()> {
    // A resumed run must not play the same games again.
    let mut rng = Rng::with_seed(pack.len() as u64);
    let mut gaps = gaps_in(pack);
    for _ in (0..games).progress_with(progress::bar("Games", games)) {
        if gaps.short.is_empty() && gaps.hard.is_empty() {
            break;
        }
        let is_new = |found: &Puzzle| pack.iter().all(|puzzle| puzzle.id() != found.id());
        if let Some(puzzle) = find(&gaps, &mut rng).filter(is_new) {
            pack.push(puzzle);
            gaps = gaps_in(pack);
            save(pack)?;
        }
    }
    Ok(())
}

impl Gaps {
    pub fn in_middle_games(pack: &[Puzzle]) -> Self {
        let count =
            |theme| pack.iter().filter(|puzzle| puzzle.theme() == theme && !puzzle.is_proven()).count();
        let short = MIDDLE_GAMES.into_iter().filter(|&(theme, wanted)| count(theme) < wanted);
        Self { short: short.map(|(theme, _)| theme).collect(), ..Self::in_themes(pack) }
    }

    pub fn in_themes(pack: &[Puzzle]) -> Self {
        // An ending with no simple idea is filed under counting, but teaches none.
        let has_idea = |puzzle: &&Puzzle| {
            puzzle.theme() != Theme::Counting || !puzzle.give_up().reasons[0].kind.is_result()
        };
        let taught: Vec<&Puzzle> = pack.iter().filter(has_idea).collect();
        let lacking = |fewest, hardest| {
            let count = |theme| {
                taught
                    .iter()
                    .filter(|puzzle| puzzle.theme() == theme && puzzle.difficulty() <= hardest)
                    .count()
            };
            Theme::ALL
                .iter()
                .copied()
                .filter(|&theme| theme != Theme::General && count(theme) < fewest)
                .collect()
        };
        Self { short: lacking(FEWEST, u16::MAX), hard: lacking(FEWEST_EASY, EASY) }
    }

    /// A puzzle that fills a gap, if some tempting move has a fault of such a theme.
    pub fn puzzle(
        &self,
        position: Position,
        solutions: &[Candidate],
        second: Option<Square>,
        depth: Option<u32>,
        engine: &mut Engine,
    ) -> Option<Puzzle> {
        let is_wrong = |square: &Square| solutions.iter().all(|line| traps::first(line) != *square);
        traps::all(&position, second, engine).into_iter().filter(is_wrong).find_map(|square| {
            let trap = traps::line_of(&position, square, depth, engine);
            let themes = explain(&position, &trap, &solutions[0]).into_iter().map(|fault| fault.theme);
            themes
                .filter(|theme| self.short.contains(theme) || self.hard.contains(theme))
                .filter_map(|theme| traps::about(theme, position, solutions, &trap))
                .find(|puzzle| {
                    self.short.contains(&puzzle.theme()) || grade::difficulty(puzzle, engine) <= EASY
                })
        })
    }
}
