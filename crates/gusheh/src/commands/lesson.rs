//! `gusheh lesson`: checks lesson files.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use gusheh_engine::Query;
use gusheh_learn::{Finding, Judge, Lesson, LessonFile};
use serde::Serialize;

use crate::{
    engine, output,
    wording::{Words, say},
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Checked<'a> {
    file: &'a str,
    sound: bool,
    findings: &'a [Finding],
    lesson: Option<&'a Lesson>,
}

pub fn run(args: Args, words: &Words) -> anyhow::Result<()> {
    // One thread, so that an estimate is the same each time.
    let mut engine = engine::build(Some(1), 16);
    let mut are_sound = true;
    for path in &args.files {
        let name = path.display().to_string();
        let mut file = match bytes_of(path) {
            Ok(bytes) => LessonFile::read(&bytes),
            Err(cause) => {
                output::complain(&format!("{}: {cause}", say!(words, "cli-unreadable", path = name)));
                are_sound = false;
                continue;
            }
        };
        let count = file.lesson().map_or(0, |lesson| lesson.steps().len());
        (1..=count).for_each(|step| file.prove(step, &mut Judge::new(&mut engine, Query::default())));
        let findings = file.findings();
        let sound = findings.is_empty();
        findings.iter().for_each(|finding| output::complain(&format!("{name}: {}", worded(finding, words))));
        if args.json {
            output::json(&Checked { file: &name, sound, findings, lesson: file.lesson() })?;
        } else if sound {
            output::line(output::safe(&format!("{name}: {}", say!(words, "lesson-sound", count = count))))?;
        } else if file.is_sound() {
            output::line(output::safe(&format!("{name}: {}", say!(words, "lesson-warned"))))?;
        }
        are_sound &= sound;
    }
    if are_sound { Ok(()) } else { Err(output::Reported.into()) }
}

/// One byte more than a lesson may have is enough to refuse it.
fn bytes_of(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(LessonFile::MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The page passes the same arguments, in `lessons/findings.tsx`.
fn worded(finding: &Finding, words: &Words) -> String {
    let Finding { code, line, step, key, given, wanted, number, .. } = finding;
    let place = [
        line.map(|line| say!(words, "lesson-place.line", line = line)),
        step.map(|step| say!(words, "lesson-place.step", step = step)),
        (!key.is_empty()).then(|| say!(words, "lesson-place.key", key = key)),
    ];
    let place = place.into_iter().flatten().collect::<Vec<_>>().join(&say!(words, "lesson-place.between"));
    let mut text =
        say!(words, &format!("lesson-finding-{code}"), given = given, wanted = wanted, number = *number);
    if !place.is_empty() {
        text = say!(words, "lesson-place", place = place, cause = text);
    }
    if finding.is_warning { say!(words, "records-warning", cause = text) } else { text }
}
