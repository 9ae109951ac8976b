//! One module for each command. Their help is in `locales/*/help.ftl`.

mod analyze;
mod backup;
mod book;
mod completions;
mod convert;
mod gtp;
mod import;
mod lesson;
mod man;
mod nboard;
mod perft;
mod play;
mod players;
mod puzzles;
mod review;
pub mod serve;
mod show;
mod solve;
mod starts;
mod tournament;

use crate::wording::Words;

#[derive(clap::Subcommand)]
pub enum Command {
    Serve(Box<serve::Args>),
    Play(play::Args),
    Show(show::Args),
    Solve(solve::Args),
    Analyze(analyze::Args),
    Review(review::Args),
    Book(book::Args),
    Starts(starts::Args),
    Convert(convert::Args),
    Import(import::Args),
    Puzzles(puzzles::Args),
    Lesson(lesson::Args),
    Standings(tournament::StandingsArgs),
    Pair(tournament::PairArgs),
    Backup(backup::Args),
    Players(players::Args),
    Gtp(gtp::Args),
    Nboard(nboard::Args),
    Perft(perft::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    pub fn run(self, words: &Words) -> anyhow::Result<()> {
        match self {
            Self::Serve(args) => serve::run(*args, words),
            Self::Play(args) => play::run(args, words),
            Self::Show(args) => show::run(args, words),
            Self::Solve(args) => solve::run(args, words),
            Self::Analyze(args) => analyze::run(args, words),
            Self::Review(args) => review::run(args, words),
            Self::Book(args) => book::run(args, words),
            Self::Starts(args) => starts::run(args),
            Self::Convert(args) => convert::run(args, words),
            Self::Import(args) => import::run(args, words),
            Self::Puzzles(args) => puzzles::run(args, words),
            Self::Lesson(args) => lesson::run(args, words),
            Self::Standings(args) => tournament::standings(args, words),
            Self::Pair(args) => tournament::pair(args, words),
            Self::Backup(args) => backup::run(args, words),
            Self::Players(args) => players::run(args, words),
            Self::Gtp(args) => gtp::run(args),
            Self::Nboard(args) => nboard::run(args),
            Self::Perft(args) => perft::run(args),
            Self::Completions(args) => completions::run(args, words),
            Self::Man(args) => man::run(args, words),
        }
    }
}
