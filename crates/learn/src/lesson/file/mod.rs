//! A lesson's file, from its bytes to all that its author should be told.

mod shape;
mod syntax;
mod typing;

use std::collections::BTreeMap;

use toml::de::{DeTable, DeValue};

use super::{Finding, Lesson};
use crate::Judge;

/// A file that was read as a lesson, as far as it could be.
///
/// ```
/// let file = gusheh_learn::LessonFile::read(b"format = 1\n[[step]]\nhint = true");
/// let found = &file.findings()[0];
/// assert_eq!((found.code, found.line, found.step), ("misspelt-key", Some(3), Some(1)));
/// assert_eq!((&*found.key, &*found.wanted), ("hint", "hints"));
/// ```
#[derive(Debug, Default)]
pub struct LessonFile {
    lesson: Option<Lesson>,
    findings: Vec<Finding>,
    /// The line of each key, by its path.
    lines: BTreeMap<String, usize>,
}

impl LessonFile {
    /// The size of the largest file.
    pub const MOST_BYTES: usize = 200_000;

    /// Reads UTF-8, or UTF-16 with its mark, and holds the lesson to the rules. What only the
    /// engine can tell is left to [`prove`](Self::prove).
    pub fn read(bytes: &[u8]) -> Self {
        let mut file = Self::default();
        match file.parse(bytes) {
            Ok(lesson) => {
                let head = lesson.check_head().err().map(|(key, fault)| Finding::from(fault).at(&key));
                // Without a sound head there may be any number of steps.
                let steps = (1..).zip(lesson.steps()).take_while(|_| head.is_none());
                let faults = steps.filter_map(|(number, step)| {
                    step.check(None).err().map(|keyed| Finding::in_step(number, keyed))
                });
                let warnings = if head.is_none() { lesson.warnings() } else { Vec::new() };
                let found: Vec<Finding> = head.clone().into_iter().chain(faults).chain(warnings).collect();
                found.into_iter().for_each(|finding| file.add(finding));
                file.lesson = Some(lesson);
            }
            Err(finding) => file.add(*finding),
        }
        file
    }

    /// Holds a step, counted from 1, to the engine, unless the rules have faulted it already.
    pub fn prove(&mut self, number: usize, judge: &mut Judge) {
        let step = self.lesson.as_ref().and_then(|lesson| lesson.steps().get(number.checked_sub(1)?));
        let is_faulted = |found: &Finding| !found.is_warning && found.step.is_none_or(|step| step == number);
        let Some(step) = step.filter(|_| !self.findings.iter().any(is_faulted)) else { return };
        judge.forget();
        if let Err(keyed) = step.check(Some(judge)) {
            self.add(Finding::in_step(number, keyed));
        }
    }

    /// The lesson, if the file has the shape of one. It may still have faults.
    pub fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref()
    }

    /// The faults and the warnings, in the order of their lines.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// Whether nothing worse than a warning was found.
    pub fn is_sound(&self) -> bool {
        self.findings.iter().all(|finding| finding.is_warning)
    }

    fn parse(&mut self, bytes: &[u8]) -> Result<Lesson, Box<Finding>> {
        if bytes.len() > Self::MOST_BYTES {
            return Err(Finding::new("size").number(Self::MOST_BYTES / 1000).into());
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        if text.contains('\0') {
            return Err(Finding::new("not-text").into());
        }
        let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
        if DeTable::parse(&text).is_err() {
            text = typing::straightened(&text);
        }
        let table = DeTable::parse(&text).map_err(|error| syntax::fault(&text, &error))?;
        if table.get_ref().is_empty() {
            return Err(Finding::new("empty").into());
        }
        let root = DeValue::Table(table.into_inner());
        let ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
        self.note_lines(&root, "", &ends);
        shape::lesson(&root).map(typing::tidied)
    }

    fn note_lines(&mut self, value: &DeValue, path: &str, line_ends: &[usize]) {
        let parts: Vec<_> = match value {
            DeValue::Table(table) => {
                table.iter().map(|(key, part)| (key.get_ref().to_string(), key.span(), part)).collect()
            }
            DeValue::Array(items) => (1..)
                .zip(items.iter())
                .map(|(number, item)| (format!("{number}"), item.span(), item))
                .collect(),
            _ => return,
        };
        // No key of a lesson is as long or as deep as this.
        for (name, span, part) in parts.into_iter().filter(|_| path.len() < 40) {
            let path = joined(path, &name);
            self.note_lines(part.get_ref(), &path, line_ends);
            self.lines.insert(path, 1 + line_ends.partition_point(|&end| end < span.start));
        }
    }

    /// A key that is missing has the line of the table that lacks it.
    fn add(&mut self, mut finding: Finding) {
        let mut paths = std::iter::successors(Some(finding.path()), |path| Some(path.rsplit_once('.')?.0));
        let line = paths.find_map(|path| self.lines.get(path).copied());
        finding.line = finding.line.or(line);
        self.findings.insert(self.findings.partition_point(|other| other.line <= finding.line), finding);
    }
}

fn joined(path: &str, name: &str) -> String {
    if path.is_empty() { name.to_owned() } else { format!("{path}.{name}") }
}
