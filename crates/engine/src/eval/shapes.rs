//! The groups of squares that the networks read, and how their patterns are numbered.

use gusheh_rules::Size;

/// The shapes that are read for their discs. A digit is 0 when empty, 1 for the mover, 2 for the other.
pub const DISC_SHAPES: usize = 12;
/// Those that are read for who can move there: 1 for the mover, and 2 more for the other.
pub const MOVE_SHAPES: usize = 4;
/// Both kinds, the discs first.
pub const SHAPES: usize = DISC_SHAPES + MOVE_SHAPES;
/// Weights without gates use only this many.
pub const PLAIN_SHAPES: usize = 8;
/// The hunches use this many, which cover every line of four squares or more.
pub const HUNCH_SHAPES: usize = 10;

/// How many squares each shape has, on either size.
const LENGTHS: [u32; SHAPES] = [8, 8, 8, 8, 8, 9, 9, 10, 8, 9, 10, 8, 7, 7, 8, 8];
/// The quarter turns that lay each shape of 8x8 on its own mirror image.
pub(super) const TURNS_TO_MIRROR: [usize; SHAPES] = [0, 0, 0, 1, 0, 3, 1, 0, 3, 3, 1, 0, 1, 1, 0, 0];

/// Where each shape's rows begin, and where the last one's end.
pub const OFFSETS: [usize; SHAPES + 1] = {
    let mut offsets = [0; SHAPES + 1];
    let mut shape = 0;
    while shape < SHAPES {
        offsets[shape + 1] = offsets[shape] + base(shape).pow(LENGTHS[shape]);
        shape += 1;
    }
    offsets
};

/// The shapes as seen from a1. Each half of a list is a compact group, because the halves also
/// have weights of their own. The smaller board has only plain weights.
const fn names(size: Size) -> &'static [&'static str] {
    match size {
        Size::Eight => &[
            "a2 b2 c2 d2 e2 f2 g2 h2",
            "a3 b3 c3 d3 e3 f3 g3 h3",
            "a4 b4 c4 d4 e4 f4 g4 h4",
            "a1 b2 c3 d4 e5 f6 g7 h8",
            "c1 d1 c2 d2 e1 f1 e2 f2",
            "a1 b1 c2 d3 e4 f5 g6 h7 h8",
            "c1 c2 c3 b3 a3 a1 b1 a2 b2",
            "a1 b1 c1 d1 b2 e1 f1 g1 h1 g2",
            "a1 c1 d2 e3 f4 g5 h6 h8",
            "d1 e2 f3 g4 h5 e1 f2 g3 h4",
            "a1 b1 c1 d1 a2 b2 c2 a3 b3 a4",
            "c2 d2 e2 f2 c3 d3 e3 f3",
            "b1 c1 a2 b2 c2 a3 b3",
            "c2 d2 b3 c3 d3 b4 c4",
            "a1 b1 c1 d1 e1 f1 g1 h1",
            "c1 d1 e1 f1 c2 d2 e2 f2",
        ],
        Size::Six => &[
            "a1 a2 b2 c2 d2 e2 f2 f1",
            "a3 b3 c3 c2 d2 d3 e3 f3",
            "a1 b1 a2 b2 c3 d4 e5 f6",
            "b1 c1 b2 c2 d1 e1 d2 e2",
            "c1 d2 e3 f4 d1 e2 f3 f1",
            "a1 b1 c2 d3 e4 f5 f6 c3 d4",
            "c1 c2 c3 b3 a3 a1 b1 a2 b2",
            "a1 b1 c1 a2 b2 d1 e1 f1 e2 f2",
        ],
    }
}

/// How many values a digit of the shape takes.
pub(super) const fn base(shape: usize) -> usize {
    if shape < DISC_SHAPES { 3 } else { 4 }
}

/// How many values the first and the second half of a shape's squares can take.
#[inline(always)]
pub const fn halves(shape: usize) -> (usize, usize) {
    (base(shape).pow(LENGTHS[shape].div_ceil(2)), base(shape).pow(LENGTHS[shape] / 2))
}

/// Room for any 16-bit index after the last offset, so that no lookup needs a bounds check.
pub(super) const fn room(shapes: usize) -> usize {
    OFFSETS[shapes - 1] + (1 << 16)
}

/// The shape's squares on the grid, lowest digit first, after so many quarter turns.
pub(super) fn bits(size: Size, shape: usize, turns: usize) -> impl Iterator<Item = usize> {
    let margin = usize::from(8 - size.width()) / 2 * 9;
    let names = names(size).get(shape).map_or(&[][..], |names| names.as_bytes());
    names.chunks(3).map(move |name| {
        let bit = margin + usize::from(name[1] - b'1') * 8 + usize::from(name[0] - b'a');
        (0..turns).fold(bit, |bit, _| bit % 8 * 8 + 7 - bit / 8)
    })
}

/// For each pattern of a shape of 8x8, the one that a mirror shows in its place.
pub(super) fn mirror_images(shape: usize) -> Vec<u16> {
    let mut images = vec![0];
    for bit in bits(Size::Eight, shape, TURNS_TO_MIRROR[shape]) {
        let digit = bits(Size::Eight, shape, 0).position(|other| other ^ 7 == bit);
        let worth = base(shape).pow(digit.expect("every shape is symmetric") as u32) as u16;
        let known = images.len();
        for earlier in 0..known * (base(shape) - 1) {
            images.push(images[earlier] + worth);
        }
    }
    images
}
