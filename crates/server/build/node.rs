use std::{ffi::OsStr, process::Command};

use anyhow::{Result, bail, ensure};

pub const NEEDS_NODE: &str = "Gusheh's page is built with npm and Node.js 20.19 or a later 20, or 22.12 or later. \
                              Install them from https://nodejs.org and run this command again.";

/// The version of `node`, if Vite runs on it. On any other, npm would leave out Vite's native parts and succeed.
pub fn check(node: impl AsRef<OsStr>) -> Result<String> {
    let Ok(output) = Command::new(node).arg("--version").output() else {
        bail!("Node.js was not found.\n{NEEDS_NODE}");
    };
    let version = String::from_utf8_lossy(&output.stdout).trim().to_owned();
    ensure!(runs_vite(&version), "This is Node.js {version}.\n{NEEDS_NODE}");
    Ok(version)
}

fn runs_vite(version: &str) -> bool {
    let numbers: Vec<u32> = version.split(['v', '.']).filter_map(|part| part.parse().ok()).collect();
    matches!(numbers[..], [20, (19..), ..] | [22, (12..), ..] | [(23..), ..])
}

/// Cargo runs no tests of a build script, so the server's tests take in this file.
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_node_in_vites_range_passes() {
        for version in ["v18.20.4", "v20.18.3", "v21.7.3", "v22.11.0", ""] {
            assert!(!runs_vite(version), "{version}");
        }
        for version in ["v20.19.0", "v22.12.0", "v23.0.0", "v24.1.0"] {
            assert!(runs_vite(version), "{version}");
        }
        assert!(check("no-such-node").unwrap_err().to_string().contains("https://nodejs.org"));
    }
}
