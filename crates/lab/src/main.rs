//! Gusheh's workshop: what makes and checks the weights, books and puzzles, and measures the product.

mod bench;
mod book;
mod causes;
mod claims;
mod coach;
mod engine;
mod insights;
mod ladder;
mod load;
mod matches;
mod openings;
mod progress;
mod puzzles;
mod review;
mod sheets;
mod training;

use clap::Parser;

#[derive(Parser)]
#[command(name = "lab")]
enum Command {
    /// Check the coach's claims on many games
    Claims(claims::Args),
    /// Fit the strengths of the coach's reasons, and measure them against placebos
    Causes(causes::Args),
    /// Compute or check the 8x8 opening book and the even starts
    Openings(openings::Args),
    /// Mine, grade, prove or check the puzzle pack
    Puzzles(puzzles::Args),
    /// Measure where players usually lose discs, and whether a planted weakness is found
    Insights(insights::Args),
    /// Time `gusheh review`, and measure the error of its scores
    Review(review::Args),
    /// Damage score sheets, and count how often the first repairs hold the true game
    Sheets(sheets::Args),
    /// Train the evaluation from nothing, by generations of self-play
    Train(training::Args),
    Match(matches::Args),
    Load(load::LoadArgs),
    Crash(load::CrashArgs),
    Profiles(load::ProfilesArgs),
    Class(load::ClassArgs),
    Ladder(ladder::Args),
    Bench(bench::Args),
    Positions(bench::positions::Args),
    Book(book::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Claims(args) => claims::run(args),
        Command::Causes(args) => causes::run(args),
        Command::Openings(args) => openings::run(args),
        Command::Puzzles(args) => puzzles::run(args),
        Command::Insights(args) => insights::run(args),
        Command::Review(args) => review::run(args),
        Command::Sheets(args) => sheets::run(args),
        Command::Train(args) => training::run(args),
        Command::Match(args) => matches::run(args),
        Command::Load(args) => load::load(args),
        Command::Crash(args) => load::crash(args),
        Command::Profiles(args) => load::profiles(args),
        Command::Class(args) => load::class(args),
        Command::Ladder(args) => ladder::run(args),
        Command::Bench(args) => bench::run(args),
        Command::Positions(args) => bench::positions::run(args),
        Command::Book(args) => book::run(args),
    }
}
