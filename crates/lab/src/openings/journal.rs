//! Finished searches, written down one by one so that a stopped run loses none.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{Read, Write},
    path::Path,
};

use anyhow::{Context, Result};
use gusheh_rules::Position;

pub type Scores = HashMap<Position, Vec<f32>>;

/// A file with a line for each position: its board string, a tab, and its scores.
pub struct Journal {
    file: File,
    scores: Scores,
}

impl Journal {
    pub fn open(folder: &Path, name: &str) -> Result<Self> {
        let path = folder.join(format!("{name}.journal"));
        let open = || -> Result<Self> {
            fs::create_dir_all(folder)?;
            let mut file = File::options().read(true).append(true).create(true).open(&path)?;
            let mut text = String::new();
            file.read_to_string(&mut text)?;
            // A run that was killed may have left half a line.
            text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
            file.set_len(text.len() as u64)?;
            Ok(Self { file, scores: text.lines().map(read).collect::<Result<_>>()? })
        };
        open().with_context(|| format!("cannot resume from {}", path.display()))
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// The position's scores, from `search` unless they are known.
    pub fn recall(&mut self, position: Position, search: impl FnOnce() -> Vec<f32>) -> Result<&[f32]> {
        if !self.scores.contains_key(&position) {
            let scores = search();
            let words: Vec<_> = scores.iter().map(f32::to_string).collect();
            self.file.write_all(format!("{position}\t{}\n", words.join(" ")).as_bytes())?;
            self.scores.insert(position, scores);
        }
        Ok(&self.scores[&position])
    }
}

fn read(line: &str) -> Result<(Position, Vec<f32>)> {
    let (board, scores) = line.split_once('\t').with_context(|| format!("not a search: {line}"))?;
    Ok((board.parse()?, scores.split(' ').map(str::parse).collect::<Result<_, _>>()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_that_was_killed_in_a_line_resumes_with_the_whole_ones() {
        let folder = tempfile::tempdir().unwrap();
        let (first, second) = (Position::default(), "f5".parse::<gusheh_rules::Game>().unwrap().position());
        let mut journal = Journal::open(folder.path(), "test").unwrap();
        journal.recall(first, || vec![-0.25, 3.0]).unwrap();
        write!(journal.file, "{second}\t1").unwrap();

        let mut journal = Journal::open(folder.path(), "test").unwrap();
        assert_eq!(journal.recall(first, || panic!("searched again")).unwrap(), [-0.25, 3.0]);
        assert_eq!(journal.recall(second, || vec![12.0]).unwrap(), [12.0]);
        assert_eq!(Journal::open(folder.path(), "test").unwrap().scores(), journal.scores());
    }
}
