//! Tests that reach inside: both kernels, and a referee that shares no code with them.

mod estimates;
mod hunches;
mod kernels;
mod levels;
mod limits;
mod mirrors;
mod referee;
mod solver;
mod weights;

use fastrand::Rng;
use gusheh_rules::{Position, Size, Start};

use crate::{Config, Engine, Weights, kernel::AnyKernel};

/// The portable kernel, and the best one that this processor has.
fn kernels() -> [AnyKernel; 2] {
    [AnyKernel::Portable, AnyKernel::best()]
}

fn engine(kernel: AnyKernel, threads: usize) -> Engine {
    let config = Config { hash_mb: 4, threads, ..Config::new(Weights::embedded(), crate::system_clock) };
    let mut engine = Engine::new(config);
    engine.kernel = kernel;
    engine
}

/// Where random play gets to with `empties` squares left, if the game lasts. A pass may be due.
fn random_position(size: Size, empties: u32, rng: &mut Rng) -> Position {
    let mut position = Position::start(size, Start::ALL[rng.usize(0..2)]);
    while position.empties().count() > empties && !position.is_over() {
        let mover = position.settled();
        position = mover.play(rng.choice(mover.legal_moves()).unwrap()).unwrap();
    }
    position
}
