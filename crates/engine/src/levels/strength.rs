use std::ops::RangeInclusive;

use gusheh_rules::Size;

use super::{Level, scale};

/// How well the computer plays: as one of the ten [`Level`]s, or at any rating on Gusheh's scale.
///
/// On the scale, 200 points more score about three games in four. It is Gusheh's own, and says
/// nothing of a federation's ratings.
///
/// ```
/// use gusheh_engine::{Level, Strength};
/// use gusheh_rules::Size;
/// assert_eq!(Strength::from(Level::ALL[0]).rating(Size::Eight), Some(200));
/// assert_eq!(Strength::rated(3000).unwrap().rating(Size::Eight), Some(3000));
/// assert_eq!(Strength::rated(3000).unwrap().rating(Size::Six), None);
/// assert_eq!(Strength::rated(199), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Level(Level),
    Rated(u16),
}

impl Strength {
    /// The characters between levels 9 and 10 on 8x8, the weakest first.
    pub const CHARACTERS: &[(&str, Self)] = &[
        ("bear", Self(Kind::Rated(2750))),
        ("elephant", Self(Kind::Rated(3000))),
        ("rakhsh", Self(Kind::Rated(3250))),
        ("dragon", Self(Kind::Rated(3500))),
    ];

    /// The opponent with this rating, if it is on the 8x8 scale.
    pub fn rated(rating: u16) -> Option<Self> {
        Self::scale(Size::Eight).contains(&rating).then_some(Self(Kind::Rated(rating)))
    }

    /// The ratings that a board has room for. The 6x6 scale ends just short of perfect play, and
    /// a higher rating plays there as level 10 does.
    pub fn scale(size: Size) -> RangeInclusive<u16> {
        let rungs = scale::rungs(size);
        rungs[0].rating..=rungs[rungs.len() - 1].rating
    }

    /// The level, if this was made from one.
    pub fn level(self) -> Option<Level> {
        match self.0 {
            Kind::Level(level) => Some(level),
            Kind::Rated(_) => None,
        }
    }

    /// The place on a board's scale, or none for the engine at full strength.
    pub fn rating(self, size: Size) -> Option<u16> {
        match self.0 {
            Kind::Level(Level::TOP) => None,
            Kind::Level(level) => Some(scale::rungs(size)[usize::from(level.number()) - 1].rating),
            Kind::Rated(rating) => Self::scale(size).contains(&rating).then_some(rating),
        }
    }

    /// Whether each move takes only a moment, even on a slow phone: true up to level 9.
    pub fn is_quick(self, size: Size) -> bool {
        self.rating(size).is_some_and(|rating| Some(rating) <= Self::from(Level(9)).rating(size))
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self(Kind::Level(level))
    }
}
