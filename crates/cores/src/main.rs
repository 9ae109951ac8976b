//! `gusheh-cores` builds the cores of the checkout that it runs in, and prints their folder.

use std::{env, path::PathBuf};

use anyhow::{Result, ensure};
use gusheh_cores::{TARGET, Toolchain, build};

fn main() -> Result<()> {
    let manifest = PathBuf::from(env!("CARGO_MANIFEST_DIR"));
    let root = manifest.ancestors().nth(2).expect("the crate lies in crates/ of the repository");
    let target = env::var_os("CARGO_TARGET_DIR").map_or_else(|| root.join("target"), PathBuf::from);
    let toolchain = Toolchain::find()?;
    ensure!(toolchain.gets_target(), "Rust's {TARGET} target is missing, and rustup could not fetch it");
    println!("{}", build(root, &std::path::absolute(target)?, &toolchain)?.display());
    Ok(())
}
