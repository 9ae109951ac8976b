use std::path::PathBuf;

use anyhow::Context;

use crate::wording::{Words, say};

/// The `--data` flag, for every command that works on the server's databases.
#[derive(clap::Args)]
pub struct DataFolder {
    #[arg(long, value_name = "DIR", env = "GUSHEH_DATA")]
    data: Option<PathBuf>,
}

impl DataFolder {
    pub fn path(&self, words: &Words) -> anyhow::Result<PathBuf> {
        let usual = || Some(dirs::data_local_dir()?.join("gusheh"));
        self.data.clone().or_else(usual).with_context(|| say!(words, "serve-no-data-folder"))
    }
}
