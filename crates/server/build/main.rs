//! Builds the page and its cores into `OUT_DIR/page`, from where the crate embeds it.

mod node;
mod npm;
mod sources;

use std::{
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use gusheh_cores::{TARGET, Toolchain};

const ALREADY_COMPRESSED: [&str; 6] = ["woff2", "woff", "png", "webp", "gz", "bin"];

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            for line in format!("{error:#}").lines() {
                println!("cargo::error={line}");
            }
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    let folder = |name| PathBuf::from(env::var_os(name).expect("Cargo sets this for build scripts"));
    let (out, manifest) = (folder("OUT_DIR"), folder("CARGO_MANIFEST_DIR"));
    let root = manifest.ancestors().nth(2).expect("the crate lies in crates/ of the repository");
    let page = out.join("page");
    empty(&page)?;

    println!("cargo::rerun-if-env-changed=GUSHEH_PAGE");
    if env::var_os("GUSHEH_PAGE").is_some_and(|folder| !folder.is_empty()) {
        return Ok(());
    }

    let node = node::check("node")?;
    let sources = sources::list(root)?;
    sources.iter().for_each(|source| watch(&root.join(source)));
    // A developer's own packages are used where they lie. Otherwise the work is done on a copy,
    // because a build must not write to its sources.
    let mut web = root.join("web");
    if !npm::is_installed(&web) {
        let copy = out.join("sources");
        for source in &sources {
            replace(&root.join(source), &copy.join(source))?;
        }
        web = copy.join("web");
        npm::install(&web, &node)?;
    }
    npm::build(&web, cores(root, &out)?.as_deref(), &page)?;
    Ok(compress(&page)?)
}

/// The folder of the WebAssembly cores, unless this Rust cannot build them.
fn cores(root: &Path, out: &Path) -> Result<Option<PathBuf>> {
    let toolchain = Toolchain::find()?;
    if !toolchain.gets_target() {
        watch(&toolchain.targets);
        println!("cargo::rustc-env=GUSHEH_WITHOUT_CORES=1");
        println!(
            "cargo::warning=Rust's {TARGET} target could not be fetched, so the page will ask the server \
             for every move, and will not work offline."
        );
        return Ok(None);
    }
    gusheh_cores::sources(root)?.iter().for_each(|source| watch(source));
    // Above `PROFILE/build/CRATE/out`, so that checks, tests and release builds share one set.
    let target = out.ancestors().nth(4).unwrap_or(out);
    gusheh_cores::build(root, target, &toolchain).map(Some)
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}

fn empty(folder: &Path) -> io::Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir_all(folder)
}

fn replace(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_dir() {
        empty(to)?;
        for entry in fs::read_dir(from)? {
            let entry = entry?;
            replace(&entry.path(), &to.join(entry.file_name()))?;
        }
        return Ok(());
    }
    fs::create_dir_all(to.parent().expect("a file lies in a folder"))?;
    fs::write(to, fs::read(from)?)
}

/// Writes `NAME.gz` beside each file, so that no request pays for compression.
fn compress(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        let entries = fs::read_dir(path)?.collect::<io::Result<Vec<_>>>()?;
        return entries.iter().try_for_each(|entry| compress(&entry.path()));
    }
    if path.extension().is_some_and(|extension| ALREADY_COMPRESSED.iter().any(|done| extension == *done)) {
        return Ok(());
    }
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(&fs::read(path)?)?;
    let mut name = path.as_os_str().to_owned();
    name.push(".gz");
    fs::write(name, encoder.finish()?)
}
