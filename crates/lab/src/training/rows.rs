//! The network's first layer in floating point, shape by shape, so that threads can share its training.

use fastrand::Rng;
use gusheh_engine::workbench::{FULL_ACTIVATION, OFFSETS, RowParameters, WIDTH, halves, prefetch};

use super::tensor::{DECAY, Tensor, add_scaled};

/// A pattern that a batch holds more often than this moves no faster for it.
const FREQUENT: f32 = 24.0;

/// The integer that stands for one. Gated weights count in steps twice as large.
pub const fn unit(lanes: usize) -> f32 {
    FULL_ACTIVATION as f32 / (lanes / WIDTH) as f32
}

/// The lanes of a row: its values and, in a gated network, its gates.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row<const LANES: usize>(pub [f32; LANES]);

/// A tensor of `count` rows whose values begin at random, and whose gates begin open.
pub fn random_rows<const LANES: usize>(count: usize, spread: f32, rng: &mut Rng) -> Tensor {
    let weight = |at: usize| if at % LANES < WIDTH { spread * (2.0 * rng.f32() - 2.0 / 3.0) } else { 0.0 };
    Tensor::new((0..count * LANES).map(weight).collect(), unit(LANES), 1.0)
}

/// The rows that `pick` finds in each part, side by side. What is missing is zero.
pub fn joined<const LANES: usize>(
    parts: &[&RowParameters],
    pick: impl Fn(&RowParameters) -> Option<&[i8; WIDTH]>,
) -> [f32; LANES] {
    let mut row = [0.0; LANES];
    for (lanes, part) in row.as_chunks_mut::<WIDTH>().0.iter_mut().zip(parts) {
        *lanes =
            pick(part).unwrap_or(&[0; WIDTH]).map(|weight| f32::from(weight) / unit(parts.len() * WIDTH));
    }
    row
}

pub struct Shape<const LANES: usize> {
    number: usize,
    /// How many values the first half takes. The second half's rows follow.
    firsts: u16,
    pub halves: Tensor,
    /// Trained by plain gradient descent, under which a pattern that is rare stays near its halves.
    pub corrections: Vec<Row<LANES>>,
    /// How often the present batch holds each pattern.
    uses: Vec<u16>,
    is_settled: bool,
}

impl<const LANES: usize> Shape<LANES> {
    pub fn new(number: usize, is_light: bool, rng: &mut Rng) -> Self {
        let (firsts, seconds) = halves(number);
        let patterns = firsts * seconds;
        Self {
            number,
            firsts: firsts as u16,
            halves: random_rows::<LANES>(firsts + seconds, 0.03, rng),
            corrections: vec![Row([0.0; LANES]); if is_light { 0 } else { patterns }],
            uses: vec![0; patterns],
            is_settled: false,
        }
    }

    /// A shape that `parts` do not have begins by adding nothing.
    pub fn load(&mut self, parts: &[&RowParameters]) {
        let count = |shape| halves(shape).0 + halves(shape).1;
        let first: usize = (0..self.number).map(count).sum();
        let rows = first..first + count(self.number);
        self.halves.set(rows.flat_map(|row| joined::<LANES>(parts, |part| part.halves.get(row))));
        for (row, correction) in (OFFSETS[self.number]..).zip(&mut self.corrections) {
            correction.0 = joined(parts, |part| part.corrections.get(row));
        }
    }

    /// Stops training the halves. Each pattern then holds its whole row, which makes a fit much faster.
    pub fn settle(&mut self) {
        self.add_halves(1.0);
        self.is_settled = true;
    }

    pub fn unsettle(&mut self) {
        if std::mem::take(&mut self.is_settled) {
            self.add_halves(-1.0);
        }
    }

    fn add_halves(&mut self, factor: f32) {
        for index in 0..self.corrections.len() {
            for half in self.halves_of(index as u16) {
                add_scaled(&mut self.corrections[index].0, &self.halves.rounded.as_chunks().0[half], factor);
            }
        }
    }

    #[inline(always)]
    pub fn prefetch(&self, index: u16) {
        if let Some(Row(correction)) = self.corrections.get(usize::from(index)) {
            correction.as_chunks::<16>().0.iter().for_each(prefetch);
        }
    }

    /// Adds a pattern's row to `sums`.
    #[inline(always)]
    pub fn add_row(&self, index: u16, sums: &mut [f32; LANES]) {
        if let Some(Row(correction)) = self.corrections.get(usize::from(index)) {
            add_scaled(sums, correction, 1.0);
        }
        if !self.is_settled {
            for half in self.halves_of(index) {
                add_scaled(sums, &self.halves.rounded.as_chunks().0[half], 1.0);
            }
        }
    }

    #[inline(always)]
    fn halves_of(&self, index: u16) -> [usize; 2] {
        [index % self.firsts, self.firsts + index / self.firsts].map(usize::from)
    }

    /// Takes a batch: each pattern that it holds, with the slope of the error along that pattern's row.
    pub fn learn<'a>(
        &mut self,
        batch: impl Iterator<Item = (u16, &'a [f32; LANES])> + Clone,
        rate: f32,
        correction_rate: f32,
    ) {
        /// How many patterns ahead a row is asked for, so that it has arrived by its turn.
        const LEAD: usize = 8;
        batch.clone().for_each(|(index, _)| self.uses[usize::from(index)] += 1);
        let mut ahead = batch.clone().skip(LEAD);
        for (index, slopes) in batch.clone() {
            ahead.next().into_iter().for_each(|(index, _)| self.prefetch(index));
            if !self.is_settled {
                for half in self.halves_of(index) {
                    add_scaled(&mut self.halves.gradient.as_chunks_mut().0[half], slopes, 1.0);
                }
            }
            if let Some(Row(correction)) = self.corrections.get_mut(usize::from(index)) {
                let rate = correction_rate / (1.0 + f32::from(self.uses[usize::from(index)]) / FREQUENT);
                add_scaled(correction, slopes, -rate);
            }
        }
        batch.for_each(|(index, _)| self.uses[usize::from(index)] = 0);
        if !self.is_settled {
            self.halves.step(rate, DECAY);
        }
    }
}
