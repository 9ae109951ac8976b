//! `gusheh backup`: copies the server's databases, even while it runs.

use std::path::{Path, PathBuf};

use anyhow::anyhow;
use gusheh_server::BackupError;

use super::serve::DataFolder;
use crate::{
    output,
    wording::{Words, say},
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FOLDER")]
    out: PathBuf,
    #[command(flatten)]
    data: DataFolder,
}

pub fn run(args: Args, words: &Words) -> anyhow::Result<()> {
    let shown = |path: &Path| output::safe(&path.display().to_string());
    let copies = gusheh_server::backup(&args.data.path(words)?, &args.out).map_err(|error| match error {
        BackupError::Nothing(path) => anyhow!(say!(words, "backup-nothing", path = shown(&path))),
        BackupError::Exists(path) => anyhow!(say!(words, "backup-exists", path = shown(&path))),
        BackupError::Damaged(path, cause) => {
            anyhow!(say!(words, "backup-damaged", path = shown(&path), cause = cause))
        }
        BackupError::Copy(path, cause) => {
            let (path, out) = (shown(&path), shown(&args.out));
            anyhow!(say!(words, "backup-failed", path = path, out = out, cause = cause.to_string()))
        }
        other => other.into(),
    })?;
    Ok(copies.iter().try_for_each(|copy| output::line(say!(words, "backup-written", path = shown(copy))))?)
}
