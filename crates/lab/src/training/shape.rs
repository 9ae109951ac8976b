//! One shape's rows in floating point. Threads share a fit shape by shape.

use gusheh_engine::workbench::{OFFSETS, RowParameters, WIDTH, first_half, halves, prefetch};

use super::tensor::{DECAY, Tensor, add_scaled};

/// A pattern that a batch holds more often than this moves no faster for it.
const FREQUENT: f32 = 24.0;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [f32; WIDTH]);

pub struct Shape {
    number: usize,
    /// How many values the first half takes. The second half's rows follow.
    firsts: u16,
    halves: Tensor,
    /// Trained by plain gradient descent, under which a pattern that is rare stays near its halves.
    corrections: Vec<Row>,
    /// How often the present batch holds each pattern.
    uses: Vec<u16>,
    is_settled: bool,
}

impl Shape {
    /// `first_rows` makes so many rows for the halves to begin with.
    pub fn new(number: usize, has_corrections: bool, first_rows: impl FnOnce(usize) -> Tensor) -> Self {
        let (firsts, seconds) = halves(number);
        let patterns = firsts * seconds;
        Self {
            number,
            firsts: firsts as u16,
            halves: first_rows(firsts + seconds),
            corrections: vec![Row([0.0; WIDTH]); if has_corrections { patterns } else { 0 }],
            uses: vec![0; patterns],
            is_settled: false,
        }
    }

    pub fn load(&mut self, rows: &RowParameters, unit: f32) {
        self.halves.load(rows.halves[first_half(self.number)..].iter().flatten().copied());
        for (correction, row) in
            self.corrections.iter_mut().zip(rows.corrections.iter().skip(OFFSETS[self.number]))
        {
            correction.0 = row.map(|weight| f32::from(weight) / unit);
        }
    }

    /// Appends its part of the engine's rows.
    pub fn save(mut self, rows: &mut RowParameters, unit: f32) {
        self.unsettle();
        rows.halves.extend(self.halves.bytes());
        let rounded = |Row(row): &Row| row.map(|weight| (weight * unit).round_ties_even() as i8);
        rows.corrections.extend(self.corrections.iter().map(rounded));
    }

    /// Stops training the halves. Each pattern then holds its whole row, which makes a fit much faster.
    pub fn settle(&mut self) {
        self.add_halves(1.0);
        self.is_settled = true;
    }

    fn unsettle(&mut self) {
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

    /// Adds a pattern's row to `sums`, rounded as the engine will have it.
    #[inline(always)]
    pub fn add_row(&self, index: u16, unit: f32, sums: &mut [f32; WIDTH]) {
        if let Some(Row(correction)) = self.corrections.get(usize::from(index)) {
            add_scaled(sums, &correction.map(|weight| (weight * unit).round_ties_even()), unit.recip());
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
        batch: impl Iterator<Item = (u16, &'a [f32; WIDTH])> + Clone,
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
