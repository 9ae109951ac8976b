//! What the routes read from a request besides its body.

use std::{convert::Infallible, net::SocketAddr, sync::Arc};

use axum::{
    extract::{ConnectInfo, FromRequestParts, Path, Query},
    http::request::Parts,
};
use gusheh_online::{Handle, Player, Token};
use headers::{Authorization, HeaderMapExt, authorization};
use serde::de::DeserializeOwned;

use crate::{
    error::ApiError,
    online::{Service, refusals, throttle::Client},
};

/// The one variable part of a route's path. One that is not text is empty, and so names nothing.
pub(super) struct Segment(pub String);

impl FromRequestParts<Arc<Service>> for Segment {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, service: &Arc<Service>) -> Result<Self, Infallible> {
        Ok(Self(
            Path::from_request_parts(parts, service).await.map(|Path(segment)| segment).unwrap_or_default(),
        ))
    }
}

/// The query.
pub(super) struct Params<T>(pub T);

impl<T: DeserializeOwned> FromRequestParts<Arc<Service>> for Params<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<Service>) -> Result<Self, ApiError> {
        let query = Query::try_from_uri(&parts.uri);
        Ok(Self(query.map_err(|refusal| ApiError::bad_request(refusal.body_text()))?.0))
    }
}

/// The table of the game that the path names.
pub(super) struct Table(pub Handle);

impl FromRequestParts<Arc<Service>> for Table {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, service: &Arc<Service>) -> Result<Self, Infallible> {
        let Segment(id) = Segment::from_request_parts(parts, service).await?;
        Ok(Self(service.online.table(&id)))
    }
}

impl FromRequestParts<Arc<Service>> for Client {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, service: &Arc<Service>) -> Result<Self, ApiError> {
        let peer = ConnectInfo::<SocketAddr>::from_request_parts(parts, service).await;
        Ok(Self::behind(peer.map_err(ApiError::internal)?.ip(), &parts.headers, &service.trusted_proxies))
    }
}

/// The token in `Authorization`, if there is one.
pub(super) struct Bearer(pub Option<Token>);

impl FromRequestParts<Arc<Service>> for Bearer {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<Service>) -> Result<Self, Infallible> {
        let header = parts.headers.typed_get::<Authorization<authorization::Bearer>>();
        Ok(Self(header.map(|header| header.token().into())))
    }
}

/// The player whose own token came with the request.
pub(super) struct Caller(pub Player, pub Token);

impl FromRequestParts<Arc<Service>> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, service: &Arc<Service>) -> Result<Self, ApiError> {
        let Ok(Bearer(token)) = Bearer::from_request_parts(parts, service).await;
        let token = token.ok_or_else(refusals::no_player_token)?;
        Ok(Self(service.online.player(&token).await?, token))
    }
}

/// A caller who is the player that the path names.
pub(super) struct Owner(pub Player, pub Token);

impl FromRequestParts<Arc<Service>> for Owner {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, service: &Arc<Service>) -> Result<Self, ApiError> {
        let Caller(player, token) = Caller::from_request_parts(parts, service).await?;
        let Ok(Segment(id)) = Segment::from_request_parts(parts, service).await;
        Ok(Self(player.owning(&id)?, token))
    }
}
