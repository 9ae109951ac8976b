use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// What the page reads from outside `web/`.
const OUTSIDE: [&str; 4] = ["locales", "lessons", "crates/engine/weights", "crates/openings/data"];
/// What lies in `web/` without being a source of the page.
const NOT_SOURCES: [&str; 6] = ["node_modules", "dist", "tests", "unit", "test-results", "playwright-report"];

/// The files and folders that the page is built from, relative to the repository's root.
pub fn list(root: &Path) -> io::Result<Vec<PathBuf>> {
    let mut sources = Vec::from(OUTSIDE.map(PathBuf::from));
    for entry in fs::read_dir(root.join("web"))? {
        let name = entry?.file_name();
        if !NOT_SOURCES.iter().any(|skipped| name == *skipped) {
            sources.push(Path::new("web").join(name));
        }
    }
    Ok(sources)
}

/// Cargo runs no tests of a build script, so the server's tests take in this file.
#[cfg(test)]
mod tests {
    use super::*;

    fn scripts(path: &Path) -> Vec<String> {
        match fs::read_dir(path) {
            Ok(entries) => entries.flat_map(|entry| scripts(&entry.unwrap().path())).collect(),
            Err(_) if path.extension().is_some_and(|kind| kind == "ts" || kind == "tsx") => {
                vec![fs::read_to_string(path).unwrap()]
            }
            Err(_) => Vec::new(),
        }
    }

    /// A fresh checkout builds from a copy of these alone, while the other tests build in place.
    #[test]
    fn everything_that_the_page_reads_from_outside_is_listed() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let sources = list(&root).unwrap();
        let built = sources.iter().filter(|source| !source.ends_with("measure"));
        let text = built.flat_map(|source| scripts(&root.join(source))).collect::<String>();
        let paths = text.split("../").skip(1).filter_map(|rest| rest.split(['"', '`']).next());
        let is_outside = |path: &&str| {
            path.split_once('/')
                .is_some_and(|(top, _)| root.join(top).is_dir() && !root.join("web/src").join(top).exists())
        };
        let outside: Vec<&str> = paths.filter(is_outside).collect();
        assert!(outside.contains(&"crates/engine/weights/8x8.bin"));
        for path in outside {
            assert!(sources.iter().any(|source| Path::new(path).starts_with(source)), "{path}");
        }
    }
}
