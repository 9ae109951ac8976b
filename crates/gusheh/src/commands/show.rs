use crate::wording::Words;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _words: &Words) -> anyhow::Result<()> {
    anyhow::bail!("show is not written yet")
}
