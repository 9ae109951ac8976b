use std::{
    fs, io,
    path::Path,
    process::{Command, Stdio},
};

const NEEDS_NODE: &str = "Gusheh's page is built with Node.js 20 or later and npm. \
                          Install them from https://nodejs.org and run this command again.";

/// Whether `web` holds packages that were installed after its lock file last changed.
pub fn is_installed(web: &Path) -> bool {
    let modified = |name| fs::metadata(web.join(name)).and_then(|file| file.modified());
    matches!(
        (modified("node_modules/.package-lock.json"), modified("package-lock.json")),
        (Ok(installed), Ok(locked)) if installed >= locked
    )
}

/// Installs the locked packages, unless an earlier build installed the same ones.
pub fn install(web: &Path) -> io::Result<()> {
    let (lock, receipt) = (fs::read(web.join("package-lock.json"))?, web.join("node_modules/.installed"));
    if fs::read(&receipt).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    run(npm(web).args(["ci", "--include=dev", "--no-audit", "--no-fund", "--prefer-offline"]))?;
    fs::write(receipt, lock)
}

pub fn build(web: &Path, out: &Path) -> io::Result<()> {
    run(npm(web).args(["run", "build", "--", "--emptyOutDir", "--outDir"]).arg(out))
}

fn npm(web: &Path) -> Command {
    let mut command = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    command.current_dir(web).stdin(Stdio::null()).env("NO_COLOR", "1");
    command
}

fn run(command: &mut Command) -> io::Result<()> {
    let output = command.output().map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => io::Error::other(format!("npm was not found.\n{NEEDS_NODE}")),
        _ => error,
    })?;
    if output.status.success() {
        return Ok(());
    }
    let advice = if node_version().is_some_and(|major| major >= 20) { "" } else { NEEDS_NODE };
    let (out, err) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    Err(io::Error::other(format!("npm could not build the page:\n{out}{err}{advice}")))
}

fn node_version() -> Option<u32> {
    let output = Command::new("node").arg("--version").output().ok()?;
    String::from_utf8(output.stdout).ok()?.trim_start_matches('v').split('.').next()?.parse().ok()
}
