//! Gusheh's workshop: what makes and checks the weights, books and puzzles, and measures the product.

mod load;
mod matches;
mod progress;
mod training;

use clap::Parser;

#[derive(Parser)]
#[command(name = "lab")]
enum Command {
    /// Train the evaluation from nothing, by generations of self-play
    Train(training::Args),
    Match(matches::Args),
    Load(load::LoadArgs),
    Crash(load::CrashArgs),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Train(args) => training::run(args),
        Command::Match(args) => matches::run(args),
        Command::Load(args) => load::load(args),
        Command::Crash(args) => load::crash(args),
    }
}
