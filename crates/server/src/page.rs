//! The page's files: embedded and compressed, or read from a folder while the page is being developed.

use std::path::PathBuf;

use axum::{
    Router,
    extract::Request,
    http::{HeaderValue, StatusCode, header},
    middleware::{Next, from_fn},
    response::Response,
};
use tower_http::services::ServeDir;

use crate::{embedded::Embedded, error::ApiError, security::WORKER_POLICY};

#[derive(rust_embed::Embed)]
#[folder = "$OUT_DIR/page"]
struct Page;

/// Answers every path that no route claims.
pub(crate) fn router(folder: Option<PathBuf>) -> Router {
    match folder {
        Some(folder) => Router::new()
            .fallback_service(ServeDir::new(folder).redirect_to_trailing_slash(false))
            .layer(from_fn(label)),
        None => embedded(Embedded(Page::get)),
    }
}

fn embedded(files: Embedded) -> Router {
    Router::new()
        .fallback_service(ServeDir::with_backend(".", files).precompressed_gzip())
        .layer(from_fn(label))
}

/// Says how long a file may be kept and what it may do, and words a missing one like any other refusal.
async fn label(mut request: Request, files: Next) -> Result<Response, ApiError> {
    let path = request.uri().path().to_owned();
    // An embedded file has no true date, so the ETag alone tells whether a copy is fresh.
    request.headers_mut().remove(header::IF_MODIFIED_SINCE);
    let mut response = files.run(request).await;
    let is_hidden = path.contains("/.") || path.contains('%');
    if is_hidden || matches!(response.status(), StatusCode::NOT_FOUND | StatusCode::METHOD_NOT_ALLOWED) {
        return Err(ApiError::new(StatusCode::NOT_FOUND, "not-found", "nothing is at this address"));
    }
    let headers = response.headers_mut();
    headers.remove(header::LAST_MODIFIED);
    headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
    // The names under assets/ hold a hash of their content; any other file may change with a release.
    let caching =
        if path.starts_with("/assets/") { "public, max-age=31536000, immutable" } else { "no-cache" };
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    if path.starts_with("/assets/worker-") {
        headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(WORKER_POLICY));
    }
    if let Some(kind) =
        headers.get_mut(header::CONTENT_TYPE).filter(|kind| kind.as_bytes().starts_with(b"text/"))
    {
        *kind = [kind.as_bytes(), b"; charset=utf-8"].concat().try_into().map_err(ApiError::internal)?;
    }
    Ok(response)
}

#[cfg(test)]
mod tests {
    use gusheh_load::Client;
    use tokio_util::sync::CancellationToken;

    use super::*;
    use crate::connections;

    #[derive(rust_embed::Embed)]
    #[folder = "tests/fixtures/page"]
    struct Sample;

    #[tokio::test]
    async fn embedded_files_are_compressed_tagged_and_kept_by_their_kind() {
        let listener = crate::network::Listener::bind("127.0.0.1:0".parse().unwrap()).unwrap();
        let port = listener.address().port();
        tokio::spawn(connections::serve(listener, embedded(Embedded(Sample::get)), CancellationToken::new()));
        let get = async |path, headers: &[(&str, &str)]| {
            Client::new(port).request("GET", path, headers, String::new()).await.unwrap()
        };

        let plain = get("/", &[("accept-encoding", "gzip;q=0")]).await;
        assert_eq!(plain.text, "<!doctype html>\n");
        assert_eq!(plain.headers["content-type"], "text/html; charset=utf-8");
        assert_eq!(plain.headers["cache-control"], "no-cache");
        let packed = get("/", &[("accept-encoding", "br, gzip")]).await;
        assert_eq!(packed.headers["content-encoding"], "gzip");
        assert_eq!(packed.headers["content-type"], plain.headers["content-type"]);
        assert_ne!(packed.headers["etag"], plain.headers["etag"]);

        let fresh =
            get("/", &[("if-none-match", &format!("W/{}", plain.headers["etag"].to_str().unwrap()))]).await;
        assert_eq!(fresh.status, 304);
        for name in ["etag", "vary", "cache-control"] {
            assert_eq!(fresh.headers[name], plain.headers[name]);
        }
        assert_eq!(get("/", &[("if-modified-since", "Fri, 01 Jan 2200 00:00:00 GMT")]).await.status, 200);

        let worker = get("/assets/worker-1.js", &[("accept-encoding", "gzip")]).await;
        assert!(
            !worker.headers.contains_key("content-encoding") && !worker.headers.contains_key("last-modified")
        );
        assert_eq!(worker.headers["cache-control"], "public, max-age=31536000, immutable");
        assert_eq!(worker.headers["content-security-policy"], WORKER_POLICY);
        assert_eq!(get("/assets/none.js", &[]).await.json()["code"], "not-found");
    }
}
