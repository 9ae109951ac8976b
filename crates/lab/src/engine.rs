//! The engine as the lab's measurements set it up.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use gusheh_engine::{Config, Engine, Weights, system_clock, workbench::Parameters};
use gusheh_rules::Size;

#[derive(clap::Args)]
pub struct EngineOptions {
    /// A weights file to use in place of the built-in one
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Threads in each search
    #[arg(long, value_name = "N", default_value_t = 1)]
    threads: usize,
    /// The table's size
    #[arg(long, value_name = "MB", default_value_t = 256)]
    hash: usize,
}

impl EngineOptions {
    /// Refuses weights for none of these boards, or the built-in ones would be measured in their name.
    pub fn build(&self, boards: &[Size]) -> Result<Engine> {
        let mut weights = Weights::embedded();
        if let Some(path) = &self.weights {
            let unreadable = || format!("cannot read {}", path.display());
            let file = fs::read(path).with_context(unreadable)?;
            let size = Parameters::decode(&file).with_context(unreadable)?.size;
            ensure!(boards.contains(&size), "{} is for the other board, of size {size}", path.display());
            weights.load(&file)?;
        }
        Ok(Engine::new(Config {
            hash_mb: self.hash,
            threads: self.threads,
            ..Config::new(weights, system_clock)
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_for_the_other_board_are_refused() {
        let weights = Some(concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/weights/6x6-light.bin").into());
        let options = EngineOptions { weights, threads: 1, hash: 1 };
        assert!(options.build(&[Size::Six]).is_ok());
        let error = options.build(&[Size::Eight]).err().unwrap().to_string();
        assert!(error.ends_with("is for the other board, of size 6"), "{error}");
    }
}
