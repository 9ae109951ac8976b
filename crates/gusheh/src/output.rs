//! Printing that survives a closed pipe, and users' text made safe for a terminal.

use std::io::{self, Write};

use serde::Serialize;

/// Prints a line. Unlike `println!` it returns the error of a closed pipe, on which `main` ends quietly.
pub fn line(text: impl std::fmt::Display) -> io::Result<()> {
    writeln!(io::stdout().lock(), "{text}")
}

/// Prints one object on one line.
pub fn json(value: &impl Serialize) -> io::Result<()> {
    line(serde_json::to_string(value)?)
}

/// Prints a line on standard error, with any control characters in it spelled out.
pub fn complain(text: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr().lock(), "gusheh: {}", safe(text));
}

/// Spells out the characters that would drive a terminal or reorder the rest of the line.
pub fn safe(text: &str) -> String {
    text.chars().fold(String::with_capacity(text.len()), |mut shown, character| {
        if character.is_control() || matches!(character, '\u{202a}'..='\u{202e}') {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
        shown
    })
}

/// A failure whose details are on standard error already: only the exit status is left to set.
#[derive(Debug, thiserror::Error)]
#[error("see the messages above")]
pub struct Reported;

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
