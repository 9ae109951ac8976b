//! The page's files: embedded and compressed, or read from a folder while the page is being developed.

use std::{
    borrow::Cow,
    path::{Path, PathBuf},
    sync::Arc,
};

use axum::{
    Router,
    extract::State,
    http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};

use crate::{error::ApiError, hex, security::WORKER_POLICY};

#[derive(rust_embed::Embed)]
#[folder = "$OUT_DIR/page"]
struct Embedded;

/// Answers every path that no route claims.
pub(crate) fn router(folder: Option<PathBuf>) -> Router {
    Router::new().fallback(serve).with_state(folder.map(Arc::from))
}

async fn serve(
    State(folder): State<Option<Arc<Path>>>,
    method: Method,
    uri: Uri,
    request: HeaderMap,
) -> Result<Response, ApiError> {
    let missing = || ApiError::new(StatusCode::NOT_FOUND, "not-found", "nothing is at this address");
    let name = file_name(uri.path()).filter(|_| method == Method::GET || method == Method::HEAD);
    let name = name.ok_or_else(missing)?;
    let mut headers = HeaderMap::new();
    let body = match folder {
        Some(folder) => Cow::Owned(tokio::fs::read(folder.join(name)).await.map_err(|_| missing())?),
        None => embedded(name, &request, &mut headers).ok_or_else(missing)?,
    };
    // The names under assets/ hold a hash of their content; any other file may change with a release.
    let caching =
        if name.starts_with("assets/") { "public, max-age=31536000, immutable" } else { "no-cache" };
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    if name.starts_with("assets/worker-") {
        headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(WORKER_POLICY));
    }
    if headers.get(header::ETAG).is_some_and(|tag| is_cached(tag, &request)) {
        return Ok((StatusCode::NOT_MODIFIED, headers).into_response());
    }
    Ok((headers, [(header::CONTENT_TYPE, content_type(name))], body).into_response())
}

/// The file that a path names. A path that could leave the page's folder names none.
fn file_name(path: &str) -> Option<&str> {
    let name = path.strip_prefix('/')?;
    if name.is_empty() {
        return Some("index.html");
    }
    let is_plain = |part: &str| {
        !part.is_empty()
            && !part.starts_with('.')
            && part.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.@~".contains(&byte))
    };
    name.split('/').all(is_plain).then_some(name)
}

fn embedded(name: &str, request: &HeaderMap, reply: &mut HeaderMap) -> Option<Cow<'static, [u8]>> {
    let compressed = Embedded::get(&format!("{name}.gzip")).filter(|_| accepts_gzip(request));
    if compressed.is_some() {
        reply.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    }
    let file = compressed.or_else(|| Embedded::get(name))?;
    reply.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
    reply.insert(header::ETAG, format!("\"{}\"", hex(&file.metadata.sha256_hash()[..12])).parse().ok()?);
    Some(file.data)
}

fn listed(request: &HeaderMap, name: header::HeaderName) -> impl Iterator<Item = &str> {
    let lines = request.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

fn accepts_gzip(request: &HeaderMap) -> bool {
    listed(request, header::ACCEPT_ENCODING).any(|coding| {
        let (name, weight) = coding.split_once(';').unwrap_or((coding, "q=1"));
        name.trim().eq_ignore_ascii_case("gzip") && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}

fn is_cached(tag: &HeaderValue, request: &HeaderMap) -> bool {
    listed(request, header::IF_NONE_MATCH).any(|held| tag == held.trim_start_matches("W/"))
}

fn content_type(name: &str) -> String {
    let essence = mime_guess::from_path(name).first_raw().unwrap_or("application/octet-stream");
    if essence.starts_with("text/") { format!("{essence}; charset=utf-8") } else { essence.to_owned() }
}
