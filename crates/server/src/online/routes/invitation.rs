//! Links into the page, at an address that another device can reach.

use std::net::IpAddr;

use axum::{Json, extract::State, http::Uri};
use gusheh_api::online::Invitation;
use qrcode::{EcLevel, QrCode};
use serde::Deserialize;

use super::{
    Reply, Shared,
    classes::Taught,
    extract::{Owner, Params, Segment, Table},
};
use crate::{address, online::Service};

const LONGEST_ADDRESS: usize = 200;

#[derive(Deserialize)]
pub(super) struct Asker {
    /// The address at which the asker has the page open.
    page: Option<String>,
}

pub(super) async fn to_game(
    State(service): Shared,
    Table(table): Table,
    Params(asker): Params<Asker>,
) -> Reply<Invitation> {
    Ok(Json(link(&service, asker, &format!("online/{}", table.look().await?.record.id))))
}

pub(super) async fn to_event(
    State(service): Shared,
    Segment(id): Segment,
    Params(asker): Params<Asker>,
) -> Reply<Invitation> {
    service.online.event(&id, None).await?;
    Ok(Json(link(&service, asker, &format!("event/{id}"))))
}

pub(super) async fn to_class(
    State(service): Shared,
    Taught(class): Taught,
    Params(asker): Params<Asker>,
) -> Reply<Invitation> {
    Ok(Json(link(&service, asker, &format!("class/join/{}", class.code))))
}

/// The token follows the `#`, so no proxy sees it when the link is opened.
pub(super) async fn to_new_device(
    State(service): Shared,
    Owner(_, token): Owner,
    Params(asker): Params<Asker>,
) -> Reply<Invitation> {
    Ok(Json(link(&service, asker, &format!("online/me/{}", token.reveal()))))
}

fn link(service: &Service, Asker { page }: Asker, place: &str) -> Invitation {
    let base = service.public_url.clone().or(page.filter(|page| works_elsewhere(page)));
    let base = base.or_else(|| address::network_url(*service.bound.borrow()));
    let url = base.map(|base| format!("{}/#/{place}", base.trim_end_matches('/')));
    let code = url.as_ref().and_then(|url| QrCode::with_error_correction_level(url, EcLevel::M).ok());
    let drawn = code.map(|code| code.render().quiet_zone(false).dark_color('#').light_color('.').build());
    Invitation { url, qr: drawn.unwrap_or_default().lines().map(str::to_owned).collect() }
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
