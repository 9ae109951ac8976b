use std::path::PathBuf;

use anyhow::{Context, Result};
use gusheh_archive::Archive;
use gusheh_records::Encoding;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::serve::DataFolder;
use crate::{
    game_files::{self, GameFile},
    output::{self, Reported},
    wording::{Words, say},
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    data: DataFolder,
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Summary {
    added: u64,
    known: u64,
    bad: u64,
    total: u32,
}

pub fn run(args: Args, words: &Words) -> Result<()> {
    let files = game_files::find(words, &args.paths)?;
    let folder = args.data.path(words)?;
    let bar = ProgressBar::new(files.iter().map(GameFile::bytes).sum())
        .with_style(ProgressStyle::with_template("{wide_bar} {percent:>3}% {eta} {msg}")?);
    let imported = Archive::create(&folder)
        .map_err(Into::into)
        .and_then(|archive| import(archive, &files, args.encoding, &bar, words));
    bar.finish_and_clear();
    let summary =
        imported.with_context(|| say!(words, "import-failed", path = folder.display().to_string()))?;

    let Summary { added, known, bad, total } = summary;
    if args.json {
        output::json(&summary)?;
    } else {
        output::line(say!(words, "import-done", added = added, known = known, bad = bad, total = total))?;
    }
    if bad == 0 { Ok(()) } else { Err(Reported.into()) }
}

fn import(
    mut archive: Archive,
    files: &[GameFile],
    encoding: Option<Encoding>,
    bar: &ProgressBar,
    words: &Words,
) -> Result<Summary> {
    let mut import = archive.import()?;
    let mut bad = 0;
    for file in files {
        bar.set_message(output::safe(&file.path.file_name().unwrap_or_default().to_string_lossy()));
        import.next_file();
        bad += file.for_each(words, None, encoding, bar, |_, record| Ok(import.add(&record)?))?;
    }
    let counts = import.finish()?;
    Ok(Summary { added: counts.added, known: counts.known, bad, total: archive.games()? })
}
