use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Error};

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum RecordsRequest {}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum RecordsResponse {}

pub(crate) fn call(request: RecordsRequest, _cx: &mut Context) -> Result<RecordsResponse, Error> {
    match request {}
}
