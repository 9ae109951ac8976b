//! The lines through each square.

/// How many bits one step moves along a row, a column and the two diagonals.
pub const STEPS: [u32; 4] = [1, 8, 9, 7];
/// The columns that a step towards higher bits moves by, in the order of [`STEPS`].
const COLUMN_STEPS: [i32; 4] = [1, 0, 1, -1];
/// The squares that can lie inside a run on each of those lines without it wrapping around.
pub const INNER: [u64; 4] = [NOT_SIDES, u64::MAX, NOT_SIDES, NOT_SIDES];
const NOT_SIDES: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// The squares seen from one square, towards higher and towards lower bits.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Rays {
    pub up: [u64; 4],
    pub down: [u64; 4],
}

pub static RAYS: [Rays; 64] = {
    let mut all = [Rays { up: [0; 4], down: [0; 4] }; 64];
    let mut index = 0;
    while index < 64 * 4 {
        let (square, line) = (index / 4, index % 4);
        all[square].up[line] = ray(square, line, 1, 7);
        all[square].down[line] = ray(square, line, -1, 7);
        index += 1;
    }
    all
};

/// The squares that touch each square.
pub static NEIGHBORS: [u64; 64] = {
    let mut all = [0; 64];
    let mut index = 0;
    while index < 64 * 4 {
        all[index / 4] |= ray(index / 4, index % 4, 1, 1) | ray(index / 4, index % 4, -1, 1);
        index += 1;
    }
    all
};

const fn ray(from: usize, line: usize, sign: i32, length: i32) -> u64 {
    let (mut ray, mut distance) = (0, 1);
    while distance <= length {
        let column = from as i32 % 8 + sign * distance * COLUMN_STEPS[line];
        let square = from as i32 + sign * distance * STEPS[line] as i32;
        if 0 <= column && column < 8 && 0 <= square && square < 64 {
            ray |= 1 << square;
        }
        distance += 1;
    }
    ray
}

/// Both diagonals through each square.
static DIAGONALS: [[u64; 2]; 64] = {
    let mut all = [[0; 2]; 64];
    let mut square = 0;
    while square < 64 {
        let Rays { up, down } = RAYS[square];
        all[square] = [up[2] | down[2], up[3] | down[3]];
        square += 1;
    }
    all
};

/// The flips in an otherwise full line, by the place played and the mover's discs.
static FLIPS_IN_LINE: [[u8; 256]; 8] = {
    let mut all = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (place, own) = (index / 256, index as u32 % 256);
        let (above, below) = (own >> (place + 1), own & ((1 << place) - 1));
        let up = if above == 0 { 0 } else { above.trailing_zeros() };
        let down = if below == 0 { 0 } else { place as u32 - 1 - below.ilog2() };
        all[place][own as usize] = (up + down) as u8;
        index += 1;
    }
    all
};

/// How many discs the owner of `own` flips by playing the last empty square.
#[inline(always)]
pub fn last_flips(own: u64, square: u32) -> i32 {
    const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
    let square = square as usize % 64;
    let (column, row) = (square % 8, square / 8);
    // Each multiplication gathers a line into the top byte.
    let in_column = (own >> column & FIRST_COLUMN).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let falling = (own & DIAGONALS[square][0]).wrapping_mul(FIRST_COLUMN) >> 56;
    let rising = (own & DIAGONALS[square][1]).wrapping_mul(FIRST_COLUMN) >> 56;
    let by_column = &FLIPS_IN_LINE[column];
    i32::from(
        by_column[usize::from((own >> (8 * row)) as u8)]
            + FLIPS_IN_LINE[row][in_column as usize]
            + by_column[falling as usize]
            + by_column[rising as usize],
    )
}
