//! `lab causes`: whether the coach's reasons are causes, and not only true.

mod fit;
mod placebo;
mod reading;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    job: Job,
}

#[derive(clap::Subcommand)]
enum Job {
    /// Fit the strength of each kind on self-play
    Fit(fit::Args),
    /// Count how often each kind blames a real mistake, and how often the better move
    Placebo(crate::coach::games::Sample),
    /// Print explanations beside their boards, for a reader to judge
    Read(reading::Args),
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match args.job {
        Job::Fit(args) => fit::run(args),
        Job::Placebo(sample) => placebo::run(sample),
        Job::Read(args) => reading::run(args),
    }
}
