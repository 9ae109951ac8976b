//! What the networks' first layers share: each pattern and count picks a row of weights, and a view's
//! rows are added up.

use super::{
    counts::COUNT_ROWS,
    patterns::VIEWS,
    shapes::{OFFSETS, halves},
};

/// The weights in a row.
pub const WIDTH: usize = 32;
/// The activations of all views.
pub const INPUTS: usize = VIEWS * WIDTH;
/// Activations are clipped to between zero and this.
pub const FULL_ACTIVATION: i16 = 127;

#[repr(align(32))]
pub(crate) struct Activations(pub [u8; INPUTS]);

pub(super) type Row = [i8; WIDTH];

/// The rows that patterns and counts choose from.
#[derive(Clone, PartialEq)]
pub struct RowParameters {
    /// For each shape, the rows of its first half and then of its second.
    pub halves: Vec<Row>,
    /// The rows that counts choose.
    pub counts: Vec<Row>,
    /// What each whole pattern adds to its halves. Light weights have none.
    pub corrections: Vec<Row>,
}

impl RowParameters {
    pub(super) fn blank(shapes: usize) -> Self {
        Self {
            halves: vec![[0; WIDTH]; first_half(shapes)],
            counts: vec![[0; WIDTH]; COUNT_ROWS],
            corrections: Vec::new(),
        }
    }

    /// The row of each pattern of a shape: those of its two halves, and its own correction.
    pub(super) fn of_shape(&self, shape: usize) -> Vec<Row> {
        let (firsts, seconds) = halves(shape);
        let (firsts, seconds) = self.halves[first_half(shape)..][..firsts + seconds].split_at(firsts);
        let mut corrections = self.corrections.iter().skip(OFFSETS[shape]);
        let mut rows = Vec::with_capacity(firsts.len() * seconds.len());
        for second in seconds {
            for &(mut row) in firsts {
                add(&mut row, second);
                add(&mut row, corrections.next().unwrap_or(&[0; WIDTH]));
                rows.push(row);
            }
        }
        rows
    }
}

/// Where a shape's rows begin among the halves.
pub fn first_half(shape: usize) -> usize {
    (0..shape).map(halves).map(|(firsts, seconds)| firsts + seconds).sum()
}

#[inline(always)]
pub(super) fn add(sums: &mut Row, row: &Row) {
    for (sum, &weight) in sums.iter_mut().zip(row) {
        *sum = sum.saturating_add(weight);
    }
}
