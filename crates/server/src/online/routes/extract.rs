//! What the routes read from a request besides its body.

use std::{net::SocketAddr, sync::Arc};

use axum::{
    extract::{ConnectInfo, FromRequestParts, Path},
    http::{header, request::Parts},
};

use crate::{
    error::ApiError,
    online::{
        Online,
        referee::Refusal,
        secret::TokenHash,
        tables::{Handle, Tables},
        throttle::Client,
    },
};

/// The one variable part of a route's path.
pub(super) struct Segment(pub String);

impl FromRequestParts<Arc<Online>> for Segment {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, online: &Arc<Online>) -> Result<Self, ApiError> {
        let Path(segment) = Path::from_request_parts(parts, online).await.map_err(|_| Refusal::NoGame)?;
        Ok(Self(segment))
    }
}

impl FromRequestParts<Arc<Online>> for Handle {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, online: &Arc<Online>) -> Result<Self, ApiError> {
        let Segment(id) = Segment::from_request_parts(parts, online).await?;
        Ok(Tables::open(online, &id))
    }
}

impl FromRequestParts<Arc<Online>> for Client {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, online: &Arc<Online>) -> Result<Self, ApiError> {
        let peer = ConnectInfo::<SocketAddr>::from_request_parts(parts, online).await;
        Ok(Self::behind(peer.map_err(ApiError::internal)?.ip(), &parts.headers, &online.trusted_proxies))
    }
}

/// The token in `Authorization`, if there is one.
pub(super) struct Bearer(pub Option<TokenHash>);

impl Bearer {
    pub fn required(self) -> Result<TokenHash, Refusal> {
        self.0.ok_or(Refusal::NoToken)
    }
}

impl FromRequestParts<Arc<Online>> for Bearer {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<Online>) -> Result<Self, ApiError> {
        let line = parts.headers.get(header::AUTHORIZATION).and_then(|line| line.to_str().ok());
        let bearer =
            line.and_then(|line| line.split_once(' ')).filter(|(it, _)| it.eq_ignore_ascii_case("bearer"));
        Ok(Self(bearer.map(|(_, token)| TokenHash::of(token.trim()))))
    }
}
