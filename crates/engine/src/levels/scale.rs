//! How the opponents think at each point of the scale. `lab ladder` shows whether the ratings are true.

use fastrand::Rng;
use gusheh_rules::Size;

use super::learner::Learner;

#[derive(Clone, Copy)]
pub(super) enum Style {
    Learner(Learner),
    /// The real search, and exact from `solves` empty squares on. It plays one of its `choices` best
    /// moves, to each of which chance adds up to `noise` sixteenths of a disc.
    Search {
        depth: u32,
        solves: u32,
        choices: usize,
        noise: i32,
    },
}

/// A style, and the rating that matches gave it. The first nine of a board are levels 1 to 9.
pub(super) struct Rung {
    pub rating: u16,
    /// The rating of one who thinks in this style on half its moves, and else in the style below.
    halfway: u16,
    style: Style,
}

pub(super) fn rungs(size: Size) -> &'static [Rung] {
    match size {
        Size::Eight => EIGHT,
        Size::Six => SIX,
    }
}

/// The style for one move. Between two rungs it is now the one and now the other, as a player who
/// is learning an idea sometimes sees it. So every mistake is one that a level would make.
pub(super) fn style(size: Size, rating: u16, rng: &mut Rng) -> Style {
    let rungs = rungs(size);
    let index = rungs.partition_point(|rung| rung.rating < rating).max(1);
    let (below, above) = (&rungs[index - 1], &rungs[index]);
    let (from, to) = if rng.bool() { (below.rating, above.halfway) } else { (above.halfway, above.rating) };
    if rng.u16(from..to) < rating { above.style } else { below.style }
}

const fn learner(halfway: u16, rating: u16, learner: Learner) -> Rung {
    Rung { rating, halfway, style: Style::Learner(learner) }
}

const fn rung(halfway: u16, rating: u16, style: Style) -> Rung {
    Rung { rating, halfway, style }
}

/// Greed alone would beat chance too often, so the first level also likes the squares beside corners.
const EIGHT: &[Rung] = &[
    learner(200, 200, Learner { sight: 1, corner: 0, caution: -7, insight: 0, noise: 128 }),
    learner(350, 480, Learner { sight: 1, corner: 96, caution: 9, insight: 0, noise: 112 }),
    learner(590, 750, Learner { sight: 1, corner: 280, caution: 44, insight: 0, noise: 92 }),
    learner(885, 1030, Learner { sight: 2, corner: 200, caution: 40, insight: 1, noise: 88 }),
    learner(1165, 1340, Learner { sight: 2, corner: 160, caution: 24, insight: 5, noise: 88 }),
    learner(1470, 1610, Learner { sight: 2, corner: 80, caution: 8, insight: 8, noise: 80 }),
    learner(1735, 1880, Learner { sight: 2, corner: 0, caution: 0, insight: 12, noise: 80 }),
    rung(2020, 2210, Style::Search { depth: 1, solves: 7, choices: 4, noise: 18 }),
    rung(2340, 2500, Style::Search { depth: 2, solves: 8, choices: 4, noise: 34 }),
    rung(2690, 2880, Style::Search { depth: 4, solves: 10, choices: 3, noise: 32 }),
    rung(3025, 3150, Style::Search { depth: 6, solves: 12, choices: 2, noise: 20 }),
    rung(3290, 3430, Style::Search { depth: 8, solves: 15, choices: 2, noise: 12 }),
    rung(3490, 3550, Style::Search { depth: 10, solves: 17, choices: 2, noise: 8 }),
];

/// A short game leaves less room for a small edge to tell, so the same ratings take taller steps.
const SIX: &[Rung] = &[
    learner(200, 200, Learner { sight: 1, corner: 0, caution: -3, insight: 0, noise: 112 }),
    learner(345, 470, Learner { sight: 1, corner: 70, caution: 7, insight: 0, noise: 112 }),
    learner(575, 710, Learner { sight: 2, corner: 120, caution: 16, insight: 0, noise: 160 }),
    learner(825, 940, Learner { sight: 2, corner: 200, caution: 32, insight: 2, noise: 96 }),
    learner(1040, 1150, Learner { sight: 2, corner: 120, caution: 16, insight: 7, noise: 96 }),
    learner(1235, 1350, Learner { sight: 2, corner: 40, caution: 0, insight: 13, noise: 88 }),
    rung(1470, 1610, Style::Search { depth: 3, solves: 4, choices: 4, noise: 96 }),
    rung(1715, 1830, Style::Search { depth: 4, solves: 9, choices: 4, noise: 29 }),
    rung(1915, 2130, Style::Search { depth: 7, solves: 13, choices: 4, noise: 10 }),
];
