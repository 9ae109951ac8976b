//! Joins each language's Fluent files into one, so that a new file needs no registering.

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    for language in ["en", "fa"] {
        let folder = format!("../../locales/{language}");
        println!("cargo::rerun-if-changed={folder}");
        let mut paths =
            fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
        paths.sort();
        let texts = paths.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
        fs::write(out.join(format!("{language}.ftl")), texts.join("\n"))?;
    }
    Ok(())
}
