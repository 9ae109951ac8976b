use std::{collections::BTreeMap, fmt::Display};

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

/// Why a request was refused.
///
/// The page words it with the message `error-CODE`, whose arguments are the details.
///
/// ```
/// let error = gusheh_api::Error::new("too-many", "at most 5 games").with("limit", 5);
/// assert_eq!(error.code(), "too-many");
/// assert_eq!(serde_json::to_value(error).unwrap()["details"]["limit"], 5);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[error("{message}")]
#[ts(rename = "ErrorBody")]
pub struct Error {
    code: &'static str,
    /// The cause in English, for logs and scripts.
    message: String,
    #[ts(type = "Record<string, unknown>")]
    details: BTreeMap<&'static str, Value>,
}

impl Error {
    /// An error with a stable kebab-case code and its cause in English.
    pub fn new(code: &'static str, message: impl Display) -> Self {
        Self { code, message: message.to_string(), details: BTreeMap::new() }
    }

    /// Adds a fact that the wording or the board needs.
    pub fn with(mut self, name: &'static str, value: impl Serialize) -> Self {
        self.details.insert(name, serde_json::to_value(value).unwrap_or_default());
        self
    }

    /// What kind of error this is.
    pub fn code(&self) -> &'static str {
        self.code
    }
}
