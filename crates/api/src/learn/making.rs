//! A teacher's own lessons: their files and links, and the engine's help in making them.

use base64::{
    Engine,
    engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD},
};
use gusheh_learn::{Fault, Finding, Judge, Lesson, LessonFile, Step};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::bad_exercise;
use crate::{Context, Error};

#[derive(Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum LessonBytes {
    Text(String),
    /// A file's bytes, in Base64.
    File(String),
    /// What `pack-lesson` gave.
    Packed(String),
}

#[derive(Serialize, TS)]
pub(crate) struct ReadLesson {
    /// Null if the file has not the shape of a lesson.
    #[ts(as = "Option<Lesson>")]
    lesson: Value,
    findings: Vec<Finding>,
}

pub(super) fn read(from: LessonBytes, prove: Option<usize>, cx: &mut Context) -> Result<ReadLesson, Error> {
    let mut file = LessonFile::read(&match from {
        LessonBytes::Text(text) => text.into_bytes(),
        LessonBytes::File(bytes) => {
            STANDARD.decode(bytes).map_err(|cause| Error::new("bad-request", cause))?
        }
        LessonBytes::Packed(packed) => unpack(&packed)
            .ok_or_else(|| Error::new("bad-lesson-link", "the link is cut short or damaged"))?,
    });
    if let Some(number) = prove {
        let limits = cx.query();
        file.prove(number, &mut Judge::new(cx.engine, limits));
    }
    Ok(ReadLesson { lesson: as_written(file.lesson()), findings: file.findings().to_vec() })
}

/// Zlib's checksum tells a link that was cut or changed on its way.
pub(super) fn pack(source: &str) -> String {
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(source.as_bytes(), 9))
}

fn unpack(packed: &str) -> Option<Vec<u8>> {
    decompress_to_vec_zlib_with_limit(&URL_SAFE_NO_PAD.decode(packed).ok()?, LessonFile::MOST_BYTES).ok()
}

pub(super) fn fill(step: &Step, cx: &mut Context) -> Result<Value, Error> {
    let limits = cx.query();
    step.filled(&mut Judge::new(cx.engine, limits)).map(as_written).map_err(|fault| match fault {
        Fault::Stopped(_) => bad_exercise(fault),
        fault => Error::new("bad-task", &fault).with("finding", Finding::from(fault)),
    })
}

/// Without the keys that are not set, as a file has it.
fn as_written(lesson: impl Serialize) -> Value {
    fn prune(value: &mut Value) {
        match value {
            Value::Object(keys) => {
                keys.retain(|_, value| !value.is_null());
                keys.values_mut().for_each(prune);
            }
            Value::Array(items) => items.iter_mut().for_each(prune),
            _ => {}
        }
    }
    let mut value = serde_json::to_value(lesson).unwrap_or_default();
    prune(&mut value);
    value
}
