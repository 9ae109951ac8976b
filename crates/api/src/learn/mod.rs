use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Error};

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum LearnRequest {}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum LearnResponse {}

pub(crate) fn call(request: LearnRequest, _cx: &mut Context) -> Result<LearnResponse, Error> {
    match request {}
}
