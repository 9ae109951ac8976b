//! The engine as the commands set it up.

use std::thread;

use gusheh_engine::{Config, Engine, Weights, system_clock};

use crate::number::within;

#[derive(clap::Args)]
pub struct EngineOptions {
    #[arg(long, value_name = "N", value_parser = within(1..=256_usize))]
    threads: Option<usize>,
    #[arg(long, value_name = "MB", default_value_t = 256, value_parser = within(1..=65_536_usize))]
    hash: usize,
}

impl EngineOptions {
    pub fn build(&self) -> Engine {
        build(self.threads, self.hash)
    }
}

/// An engine with the full weights, on every core unless `threads` is given.
pub fn build(threads: Option<usize>, hash_mb: usize) -> Engine {
    let threads = threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from));
    Engine::new(Config { hash_mb, threads, ..Config::new(Weights::embedded(), system_clock) })
}
