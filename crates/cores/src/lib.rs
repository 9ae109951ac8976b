//! Builds `crates/wasm` into the three cores that the page chooses from. The server's build script
//! and `scripts/site` both come here, and share the result.

mod toolchain;
mod webkit;

use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    process::Stdio,
    time::SystemTime,
};

use anyhow::{Context, Result, ensure};
use flate2::{Compression, write::GzEncoder};
pub use toolchain::{TARGET, Toolchain};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

struct Core {
    /// Many file servers compress no WebAssembly, so the page unpacks a `.gz` itself.
    file: &'static str,
    rust_flags: &'static str,
    features: &'static str,
}

const SIMD: &str = "-Ctarget-feature=+simd128";
const CORES: [Core; 3] = [
    Core { file: "simd.wasm.gz", rust_flags: SIMD, features: "" },
    Core { file: "first.wasm.gz", rust_flags: SIMD, features: "play-only" },
    Core { file: "plain.wasm", rust_flags: "", features: "" },
];
/// A search recurses further than the default stack of 1 MB allows.
const STACK: &str = "-Clink-arg=-zstack-size=4194304";
const CRATES: [&str; 10] =
    ["rules", "records", "engine", "openings", "coach", "learn", "tournament", "api", "wasm", "cores"];

/// The files that the cores are made from, in the repository at `root`.
pub fn sources(root: &Path) -> Result<Vec<PathBuf>> {
    let mut files = vec![root.join("Cargo.toml"), root.join("Cargo.lock")];
    for name in CRATES {
        let walk = WalkDir::new(root.join("crates").join(name)).into_iter();
        for entry in walk.filter_entry(|entry| entry.file_name() != "tests") {
            files.extend(
                Some(entry?).filter(|entry| entry.file_type().is_file()).map(|file| file.into_path()),
            );
        }
    }
    Ok(files)
}

/// Brings the cores in `target` up to date, and gives the folder that has them and `gusheh.js`.
pub fn build(root: &Path, target: &Path, toolchain: &Toolchain) -> Result<PathBuf> {
    let (work, folder) = (target.join("cores"), target.join("cores/bound"));
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    // A check and a build may run side by side.
    let lock = File::create(work.join("lock"))?;
    lock.lock()?;

    // Cargo gives the three one file name, and so would link them all anew each time.
    let (receipt, made_from) = (work.join("receipt"), fingerprint(root)?);
    if fs::read_to_string(&receipt).is_ok_and(|earlier| earlier == made_from) {
        return Ok(folder);
    }
    fs::write(&receipt, "")?;
    let mut scripts = Vec::new();
    for core in &CORES {
        let (script, module) = bind(&core.compile(root, &work, toolchain)?)?;
        fs::write(folder.join(core.file), core.packed(module)?)?;
        scripts.push(script);
    }
    scripts.dedup();
    ensure!(scripts.len() == 1, "the cores need different JavaScript");
    fs::write(folder.join("gusheh.js"), &scripts[0])?;
    fs::write(receipt, made_from)?;
    Ok(folder)
}

fn fingerprint(root: &Path) -> Result<String> {
    let stamped = |file: PathBuf| Ok((fs::metadata(&file)?.modified()?, file));
    let mut stamps = sources(root)?.into_iter().map(stamped).collect::<Result<Vec<(SystemTime, _)>>>()?;
    stamps.sort();
    Ok(format!("{stamps:?}"))
}

impl Core {
    fn compile(&self, root: &Path, work: &Path, toolchain: &Toolchain) -> Result<PathBuf> {
        let output = toolchain
            .cargo()
            .current_dir(root)
            .env("RUSTFLAGS", format!("{STACK} {}", self.rust_flags))
            .args(["build", "--locked", "-p", "gusheh-wasm", "--profile", "wasm", "--target", TARGET])
            .args(["--features", self.features, "--target-dir"])
            .arg(work)
            .stdin(Stdio::null())
            .output()
            .context("cannot run cargo")?;
        let log = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "cargo could not build {}:\n{log}", self.file);
        Ok(work.join(TARGET).join("wasm/gusheh_wasm.wasm"))
    }

    fn packed(&self, module: Vec<u8>) -> Result<Vec<u8>> {
        if !self.file.ends_with(".gz") {
            return Ok(module);
        }
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(&module)?;
        Ok(encoder.finish()?)
    }
}

/// The JavaScript that calls a module, and the module as it is shipped.
fn bind(compiled: &Path) -> Result<(String, Vec<u8>)> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(compiled).out_name("gusheh").web(true)?.typescript(false);
    bindgen.omit_default_module_path(true).remove_name_section(true).remove_producers_section(true);
    let mut bound = bindgen.generate_output()?;
    webkit::avoid_narrowed_tests(bound.wasm_mut());
    Ok((bound.js().to_owned(), bound.wasm_mut().emit_wasm()))
}
