//! How each level thinks. `lab ladder` shows whether each still beats the one below it as it should.

use gusheh_rules::Size;

use super::{Level, learner::Learner};

#[derive(Clone, Copy)]
pub(super) enum Style {
    Learner(Learner),
    /// The real search, to a small depth, and exact from `solves` empty squares on.
    Player {
        depth: u32,
        solves: u32,
    },
    Master,
}

impl Style {
    /// A level's style, and its whim: the most that chance adds to a move's value, in sixteenths of
    /// a disc, so that games differ.
    pub fn of(level: Level, size: Size) -> (Self, i32) {
        let ladder = match size {
            Size::Eight => EIGHT,
            Size::Six => SIX,
        };
        ladder[usize::from(level.number()) - 1]
    }
}

const fn learner(sight: u8, greed: i32, corner: i32, caution: i32, insight: i32) -> Style {
    Style::Learner(Learner { sight, greed, corner, caution, insight })
}

/// Greed alone would beat chance too often, so the first level also likes the squares beside corners.
const EIGHT: [(Style, i32); 10] = [
    (learner(1, 16, 0, -7, 0), 128),
    (learner(1, 16, 96, 9, 0), 112),
    (learner(1, 16, 280, 44, 0), 92),
    (learner(2, 16, 200, 40, 1), 88),
    (learner(2, 16, 160, 24, 5), 88),
    (learner(2, 16, 80, 8, 8), 80),
    (learner(2, 16, 0, 0, 12), 80),
    (Style::Player { depth: 1, solves: 2 }, 128),
    (Style::Player { depth: 2, solves: 6 }, 120),
    (Style::Master, 12),
];

/// A short game leaves less room for a small edge to tell, so these steps are taller.
const SIX: [(Style, i32); 10] = [
    (learner(1, 16, 0, -3, 0), 112),
    (learner(1, 16, 70, 7, 0), 112),
    (learner(2, 16, 120, 16, 0), 160),
    (learner(2, 16, 200, 32, 2), 96),
    (learner(2, 16, 120, 16, 7), 96),
    (learner(2, 16, 40, 0, 13), 88),
    (Style::Player { depth: 2, solves: 4 }, 88),
    (Style::Player { depth: 3, solves: 8 }, 36),
    (Style::Player { depth: 7, solves: 13 }, 20),
    (Style::Master, 12),
];
