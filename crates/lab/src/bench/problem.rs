//! A line of an OBF file: a position, and the exact scores of its moves, best first.

use std::{fmt, fs, path::Path, str::FromStr};

use anyhow::{Context, Result, ensure};
use gusheh_rules::{Position, Square};

#[derive(Debug, PartialEq)]
pub struct Problem {
    pub position: Position,
    pub scores: Vec<(Square, i32)>,
}

impl Problem {
    pub fn best_score(&self) -> i32 {
        self.scores[0].1
    }

    pub fn is_best(&self, square: Square) -> bool {
        self.scores.contains(&(square, self.best_score()))
    }
}

pub fn read(path: &Path) -> Result<Vec<Problem>> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty() && !line.starts_with('%'));
    lines
        .map(|(number, line)| line.parse().with_context(|| format!("{}, line {number}", path.display())))
        .collect()
}

impl FromStr for Problem {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> Result<Self> {
        let mut fields = line.split(';').map(str::trim);
        let position = fields.next().unwrap_or_default().parse()?;
        let scored = fields.filter_map(|field| {
            let (square, score) = field.split_once(':')?;
            Some((square.parse().ok()?, score.parse().ok()?))
        });
        let mut scores: Vec<(Square, i32)> = scored.collect();
        ensure!(!scores.is_empty(), "no move has a score");
        scores.sort_by_key(|&(_, score)| -score);
        Ok(Self { position, scores })
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{};", self.position)?;
        self.scores.iter().try_for_each(|(square, score)| write!(out, " {square}:{score:+};"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: &str = "--------------OX----XO-------------- X";

    #[test]
    fn reads_scores_in_any_order_and_skips_the_filler() {
        let problem: Problem = format!("{START}; B3:-06; C2:-4; E4:-4; --:-127;").parse().unwrap();
        assert_eq!(problem.to_string(), format!("{START}; c2:-4; e4:-4; b3:-6;"));
        assert_eq!(["e4", "b3"].map(|square| problem.is_best(square.parse().unwrap())), [true, false]);
    }

    #[test]
    fn a_position_without_scores_is_refused() {
        assert_eq!(START.parse::<Problem>().unwrap_err().to_string(), "no move has a score");
    }
}
