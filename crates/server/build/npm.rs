use std::{
    fs, io,
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Result, bail, ensure};

use crate::node::NEEDS_NODE;

/// Whether `web` holds packages that were installed after its lock file last changed.
pub fn is_installed(web: &Path) -> bool {
    let modified = |name| fs::metadata(web.join(name)).and_then(|file| file.modified());
    matches!(
        (modified("node_modules/.package-lock.json"), modified("package-lock.json")),
        (Ok(installed), Ok(locked)) if installed >= locked
    )
}

/// Installs the locked packages, unless an earlier build installed the same ones with the same Node.
pub fn install(web: &Path, node: &str) -> Result<()> {
    let wanted = format!("{node}\n{}", fs::read_to_string(web.join("package-lock.json"))?);
    let receipt = web.join("node_modules/.installed");
    if fs::read_to_string(&receipt).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    run(npm(web).args(["ci", "--include=dev", "--no-audit", "--no-fund", "--prefer-offline"]))?;
    Ok(fs::write(receipt, wanted)?)
}

/// Builds the page, with the cores in this folder if there is one.
pub fn build(web: &Path, cores: Option<&Path>, out: &Path) -> Result<()> {
    let arguments = ["run", "build", "--", "--emptyOutDir", "--outDir"];
    run(npm(web).env("GUSHEH_CORES", cores.unwrap_or(Path::new(""))).args(arguments).arg(out))
}

fn npm(web: &Path) -> Command {
    let mut command = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    command.current_dir(web).stdin(Stdio::null()).env("NO_COLOR", "1");
    command
}

fn run(command: &mut Command) -> Result<()> {
    let output = match command.output() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => bail!("npm was not found.\n{NEEDS_NODE}"),
        output => output?,
    };
    let (out, err) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    ensure!(output.status.success(), "npm could not build the page:\n{out}{err}");
    Ok(())
}
