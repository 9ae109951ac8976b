//! Builds the page with npm into `OUT_DIR/page`, from where the crate embeds it.

mod npm;

use std::{
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use flate2::{Compression, write::GzEncoder};

/// What lies in `web/` without being a source of the page.
const NOT_SOURCES: [&str; 6] = ["node_modules", "dist", "tests", "unit", "test-results", "playwright-report"];
const ALREADY_COMPRESSED: [&str; 4] = ["woff2", "woff", "png", "webp"];

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            for line in error.to_string().lines() {
                println!("cargo::error={line}");
            }
            ExitCode::FAILURE
        }
    }
}

fn run() -> io::Result<()> {
    let folder = |name| PathBuf::from(env::var_os(name).expect("Cargo sets this for build scripts"));
    let (out, manifest) = (folder("OUT_DIR"), folder("CARGO_MANIFEST_DIR"));
    let root = manifest.ancestors().nth(2).expect("the crate lies in crates/ of the repository");
    let page = out.join("page");
    empty(&page)?;

    println!("cargo::rerun-if-env-changed=GUSHEH_PAGE");
    if env::var_os("GUSHEH_PAGE").is_some_and(|folder| !folder.is_empty()) {
        return Ok(());
    }

    let sources = sources(root)?;
    for source in &sources {
        println!("cargo::rerun-if-changed={}", root.join(source).display());
    }
    // A developer's own packages are used where they lie. Otherwise the work is done on a copy,
    // because a build must not write to its sources.
    let mut web = root.join("web");
    if !npm::is_installed(&web) {
        let copy = out.join("sources");
        for source in &sources {
            replace(&root.join(source), &copy.join(source))?;
        }
        web = copy.join("web");
        npm::install(&web)?;
    }
    npm::build(&web, &page)?;
    compress(&page)
}

fn sources(root: &Path) -> io::Result<Vec<PathBuf>> {
    let mut sources = vec![PathBuf::from("locales"), PathBuf::from("lessons")];
    for entry in fs::read_dir(root.join("web"))? {
        let name = entry?.file_name();
        if !NOT_SOURCES.iter().any(|skipped| name == *skipped) {
            sources.push(Path::new("web").join(name));
        }
    }
    Ok(sources)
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
