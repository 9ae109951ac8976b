//! The link to a game, at an address that a friend's device can reach.

use std::net::IpAddr;

use axum::{
    Json,
    extract::{Query, State, rejection::QueryRejection},
    http::Uri,
};
use gusheh_api::online::Invitation;
use qrcode::{EcLevel, QrCode};
use serde::Deserialize;

use super::Shared;
use crate::{address, error::ApiError, online::tables::Handle};

const LONGEST_ADDRESS: usize = 200;

#[derive(Deserialize)]
pub(super) struct Asker {
    /// The address at which the asker has the page open.
    page: Option<String>,
}

pub(super) async fn describe(
    State(online): Shared,
    table: Handle,
    asker: Result<Query<Asker>, QueryRejection>,
) -> Result<Json<Invitation>, ApiError> {
    let Query(Asker { page }) = asker.map_err(|refusal| ApiError::bad_request(refusal.body_text()))?;
    let game = table.look().await?;
    let base = online.public_url.clone().or(page.filter(|page| works_elsewhere(page)));
    let base = base.or_else(|| address::network_url(online.bound));
    let url = base.map(|base| format!("{}/#/online/{}", base.trim_end_matches('/'), game.record.id));
    let code = url.as_ref().and_then(|url| QrCode::with_error_correction_level(url, EcLevel::M).ok());
    let drawn = code.map(|code| code.render().quiet_zone(false).dark_color('#').light_color('.').build());
    Ok(Json(Invitation { url, qr: drawn.unwrap_or_default().lines().map(str::to_owned).collect() }))
}

fn works_elsewhere(page: &str) -> bool {
    let Ok(uri) = page.parse::<Uri>() else { return false };
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']).to_ascii_lowercase();
    let is_local = match host.parse::<IpAddr>() {
        Ok(ip) => ip.to_canonical().is_loopback() || ip.is_unspecified(),
        Err(_) => host.rsplit('.').next() == Some("localhost"),
    };
    matches!(uri.scheme_str(), Some("http" | "https")) && !is_local && page.len() <= LONGEST_ADDRESS
}
