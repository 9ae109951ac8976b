use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Error};

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum CoachRequest {}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum CoachResponse {}

pub(crate) fn call(request: CoachRequest, _cx: &mut Context) -> Result<CoachResponse, Error> {
    match request {}
}
