mod sink;
mod wthor;

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use gusheh_records::{Format, Record, Writer};
use indicatif::ProgressBar;

use self::{sink::Sink, wthor::WthorFolder};
use crate::{
    game_files::{self, GameFile},
    input::Input,
    output::{self, Reported},
    wording::{Words, say},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Target,
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    Transcript,
    Ggf,
    Sgf,
    Pgn,
    Wthor,
    Svg,
}

/// Where games go, in one format.
trait Destination {
    fn write(&mut self, record: &Record, words: &Words) -> Result<Written>;
    fn finish(self: Box<Self>, words: &Words) -> Result<()>;
}

enum Written {
    /// With a warning for each thing that the format could not keep.
    Yes(Vec<String>),
    /// The format cannot hold the game, for this reason.
    No(String),
}

pub fn run(args: Args, words: &Words) -> Result<()> {
    let files = game_files::find(words, args.input.path().as_slice())?;
    let mut destination = destination(&args, &files, words)?;
    let failed = || {
        say!(
            words,
            "convert-unwritable",
            path = args.out.as_deref().unwrap_or(Path::new("-")).display().to_string()
        )
    };

    let mut refused = 0;
    let mut write = |file: &str, number: usize, record: Record| {
        let tell = |cause: String| {
            output::complain(
                &(file.to_owned() + &say!(words, "records-at-game", game = number, cause = cause)),
            )
        };
        match destination.write(&record, words).with_context(failed)? {
            Written::Yes(warnings) => warnings.into_iter().for_each(tell),
            Written::No(reason) => {
                tell(reason);
                refused += 1;
            }
        }
        Ok(())
    };
    let mut faults = 0;
    for file in &files {
        let name = format!("{}: ", file.path.display());
        faults += file.for_each(
            words,
            args.input.size(),
            args.input.encoding(),
            &ProgressBar::hidden(),
            |number, record| write(&name, number, record),
        )?;
    }
    if files.is_empty() {
        match args.input.for_each_record(words, |number, record| write("", number, record)) {
            Err(error) if error.is::<Reported>() => faults += 1,
            read => read?,
        }
    }
    destination.finish(words).with_context(failed)?;
    if faults + refused == 0 { Ok(()) } else { Err(Reported.into()) }
}

fn destination(args: &Args, inputs: &[GameFile], words: &Words) -> Result<Box<dyn Destination>> {
    let out = args.out.clone().filter(|out| out != Path::new("-"));
    let existing = out.as_ref().and_then(|out| fs::canonicalize(out).ok());
    if existing.is_some() && inputs.iter().any(|input| fs::canonicalize(&input.path).ok() == existing) {
        bail!(say!(words, "convert-same-file"));
    }
    let format = match args.to {
        Target::Transcript => Format::Transcript,
        Target::Ggf => Format::Ggf,
        Target::Sgf => Format::Sgf,
        Target::Pgn => Format::Pgn,
        Target::Svg => return Ok(Box::new(Picture { sink: Sink::new(out), games: 0 })),
        Target::Wthor => {
            return Ok(Box::new(WthorFolder::new(out.with_context(|| say!(words, "convert-needs-folder"))?)));
        }
    };
    Ok(Box::new(Writer::new(format, Sink::new(out))))
}

impl Destination for Writer<Sink> {
    fn write(&mut self, record: &Record, _: &Words) -> Result<Written> {
        match Writer::write(self, record) {
            // Bare, so that a closed pipe is known for one.
            Err(gusheh_records::WriteError::Io(cause)) => Err(cause.into()),
            written => Ok(written.map(|()| Written::Yes(Vec::new()))?),
        }
    }

    fn finish(self: Box<Self>, _: &Words) -> Result<()> {
        Ok(self.into_inner().close()?)
    }
}

struct Picture {
    sink: Sink,
    games: usize,
}

impl Destination for Picture {
    fn write(&mut self, record: &Record, words: &Words) -> Result<Written> {
        self.games += 1;
        match self.games {
            1 => self.sink.write_all(gusheh_records::svg(record).as_bytes())?,
            2 => return Ok(Written::No(say!(words, "records-unwritten-svg"))),
            // Once is enough to say so.
            _ => {}
        }
        Ok(Written::Yes(Vec::new()))
    }

    fn finish(self: Box<Self>, _: &Words) -> Result<()> {
        Ok(self.sink.close()?)
    }
}
