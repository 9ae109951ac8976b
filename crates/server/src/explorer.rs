//! The opening explorer's routes, over the archive in the data folder.

use std::path::Path;

use axum::Router;

pub(crate) fn router(_data: &Path) -> Router {
    Router::new()
}
