//! Measures how far shallow searches land from deep ones, and fits ProbCut's expected errors.

use std::collections::BTreeMap;

use gusheh_engine::{
    Engine, Query,
    workbench::{self, SCORE_UNITS, probe_depth, spread_index},
};
use gusheh_rules::{Position, Size};

use crate::progress;

const DEEPEST: u8 = 10;
const MOST_SOLVED: u8 = 19;
const TERMS: usize = 8;

/// A shallow and a deep search of a position with so many empty squares.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Pair {
    empties: u8,
    shallow: u8,
    deep: u8,
}

impl Pair {
    /// The logarithm of the error is taken to be linear in these.
    fn terms(self) -> [f64; TERMS] {
        let (empties, shallow) = (f64::from(self.empties) / 30.0, f64::from(self.shallow).ln_1p());
        let gap = f64::from(self.deep - self.shallow).ln();
        let is_solve = f64::from(u8::from(self.deep == self.empties));
        [1.0, empties, empties.powi(2), empties.powi(3), shallow, gap, gap * shallow, is_solve]
    }
}

/// Fills `spreads` from searches of `positions`.
pub fn calibrate(engine: &mut Engine, size: Size, positions: &[Position], spreads: &mut [[u8; 2]]) {
    let mut errors: BTreeMap<Pair, Vec<f64>> = BTreeMap::new();
    for position in progress::bar("measuring ProbCut", positions.len()).wrap_iter(positions.iter()) {
        let empties = position.empties().count() as u8;
        let mut scores = vec![(0, workbench::evaluate(engine, position))];
        for depth in (1..=DEEPEST.min(empties - 1)).chain((empties <= MOST_SOLVED).then_some(empties)) {
            let query = Query { depth: Some(depth.into()), ..Query::default() };
            scores.push((depth, engine.analyze(position, &query).best().score));
        }
        for &(deep, deep_score) in &scores {
            for &(shallow, score) in scores.iter().filter(|&&(shallow, _)| 2 * shallow + 2 <= deep) {
                errors.entry(Pair { empties, shallow, deep }).or_default().push((deep_score - score).into());
            }
        }
    }
    let weights = regress(&errors);
    for empties in 2..=size.squares().count() as u8 {
        for deep in 2..=empties {
            // The fit is not trusted beyond the squares that a game has, nor far beyond the depths measured.
            let spread = |shallow: u8| {
                let rest = empties.min(size.squares().count() as u8 - 8);
                let deep = if deep == empties { rest } else { deep.min(rest - 1) };
                let terms = Pair { empties: rest, shallow: shallow.min(deep / 2), deep }.terms();
                (dot(&terms, &weights).exp() * f64::from(SCORE_UNITS)).round() as u8
            };
            spreads[spread_index(empties, deep)] = [spread(0), spread(probe_depth(empties, deep))];
        }
    }
}

/// Least squares on the logarithm of each pair's root-mean-square error, by Gauss-Jordan elimination.
fn regress(errors: &BTreeMap<Pair, Vec<f64>>) -> [f64; TERMS] {
    const RIDGE: f64 = 0.01;
    let mut system = [[0.0; TERMS + 1]; TERMS];
    for (pair, errors) in errors {
        let count = errors.len() as f64;
        let variance = errors.iter().map(|error| error * error).sum::<f64>() / count;
        let terms = pair.terms();
        for (row, term) in system.iter_mut().zip(terms) {
            for (cell, other) in row.iter_mut().zip(terms.into_iter().chain([(variance + 0.01).ln() / 2.0])) {
                *cell += count * term * other;
            }
        }
    }
    for pivot in 0..TERMS {
        system[pivot][pivot] += RIDGE;
        let unit = system[pivot].map(|cell| cell / system[pivot][pivot]);
        system = system.map(|row| std::array::from_fn(|column| row[column] - row[pivot] * unit[column]));
        system[pivot] = unit;
    }
    system.map(|row| row[TERMS])
}

fn dot(left: &[f64; TERMS], right: &[f64; TERMS]) -> f64 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}
