use crate::wording::Words;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _words: &Words) -> anyhow::Result<()> {
    anyhow::bail!("perft is not written yet")
}
