//! The engine as the lab's measurements set it up.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use gusheh_engine::{Config, Engine, Weights, system_clock};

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
    pub fn build(&self) -> Result<Engine> {
        let mut weights = Weights::embedded();
        if let Some(path) = &self.weights {
            let unreadable = || format!("cannot read {}", path.display());
            weights.load(&fs::read(path).with_context(unreadable)?).with_context(unreadable)?;
        }
        Ok(Engine::new(Config {
            hash_mb: self.hash,
            threads: self.threads,
            ..Config::new(weights, system_clock)
        }))
    }
}
