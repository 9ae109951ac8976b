//! The lessons and the puzzles, held to the rules and the engine.

mod drills;
mod faults;
mod files;
mod filling;
mod insights;
mod lessons;
mod practice;
mod puzzles;
mod tries;
mod words;

use std::{fs, path::Path};

use gusheh_engine::{Config, Engine, Weights, system_clock};
use gusheh_learn::Lesson;

fn engine() -> Engine {
    Engine::new(Config { hash_mb: 16, ..Config::new(Weights::embedded(), system_clock) })
}

/// The files of one folder of `lessons/`, in their order, each with its name.
fn folder(name: &str) -> Vec<(String, Lesson)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../lessons").join(name);
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let read = |path: &Path| {
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let lesson = toml::from_str(&fs::read_to_string(path).unwrap());
        let lesson = lesson.unwrap_or_else(|cause| panic!("{name}: {cause}"));
        (name, lesson)
    };
    paths.iter().map(|path| read(path)).collect()
}

/// Every lesson, in the order in which they are taught.
fn courses() -> Vec<(String, Lesson)> {
    [folder("rules"), folder("strategy")].concat()
}
