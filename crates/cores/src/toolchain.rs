use std::{
    env,
    path::PathBuf,
    process::{Command, Stdio},
};

use anyhow::{Context, Result};

/// Rust's name for WebAssembly in a browser.
pub const TARGET: &str = "wasm32-unknown-unknown";

/// The Rust that runs this build.
pub struct Toolchain {
    /// Holds a folder for each installed target.
    pub targets: PathBuf,
}

impl Toolchain {
    pub fn find() -> Result<Self> {
        let output =
            tool("RUSTC", "rustc").args(["--print", "sysroot"]).output().context("cannot run rustc")?;
        Ok(Self { targets: PathBuf::from(String::from_utf8(output.stdout)?.trim()).join("lib/rustlib") })
    }

    /// Whether it builds for [`TARGET`], after asking rustup for that if need be.
    pub fn gets_target(&self) -> bool {
        let is_installed = || self.targets.join(TARGET).is_dir();
        let mut rustup = Command::new("rustup");
        rustup.args(["target", "add", TARGET]).stdin(Stdio::null());
        is_installed() || (rustup.output().is_ok() && is_installed())
    }

    /// Without what the outer build was given for the host: its flags, and clippy in place of rustc.
    pub(crate) fn cargo(&self) -> Command {
        let mut cargo = tool("CARGO", "cargo");
        cargo.env_remove("CARGO_ENCODED_RUSTFLAGS").env_remove("RUSTC_WORKSPACE_WRAPPER");
        cargo
    }
}

fn tool(variable: &str, name: &str) -> Command {
    Command::new(env::var_os(variable).unwrap_or(name.into()))
}
