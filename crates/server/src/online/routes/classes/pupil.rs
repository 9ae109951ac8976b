//! The way into a class, and what a pupil does in it.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, State, rejection::PathRejection},
};
use gusheh_api::classes::{ClassDoor, ClassTries, PupilView};
use gusheh_online::{
    Online, Token,
    classes::{Attendance, Class, ClassRefusal, Topic},
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Seen;
use crate::{
    body::JsonBody,
    error::ApiError,
    online::{
        Service, refusals,
        routes::{
            Reply, Shared,
            extract::{Bearer, Params, Segment},
        },
        throttle::Client,
        wire::classes as wire,
    },
};

fn token(Bearer(token): Bearer) -> Result<Token, ApiError> {
    token.ok_or_else(refusals::no_pupil_token)
}

/// The class that a code leads to, which must be `id` if that is given.
async fn find(
    service: &Service,
    client: Client,
    code: &str,
    id: Option<&str>,
) -> Result<Arc<Class>, ApiError> {
    let class =
        service.online.class_with_code(code).await?.filter(|class| id.is_none_or(|id| id == class.id));
    service.throttle.class_codes.note(client, class.is_some())?;
    Ok(class.ok_or(if id.is_some() { ClassRefusal::WrongCode } else { ClassRefusal::NoClass })?)
}

pub(super) async fn door(State(service): Shared, client: Client, Segment(code): Segment) -> Reply<ClassDoor> {
    Ok(Json(wire::door(&*find(&service, client, &code, None).await?)?))
}

#[derive(Deserialize)]
pub(super) struct Joining {
    code: String,
    pupil: String,
    token: Option<Token>,
}

pub(super) async fn join(
    State(service): Shared,
    client: Client,
    Segment(id): Segment,
    JsonBody(Joining { code, pupil, token }): JsonBody<Joining>,
) -> Reply<Value> {
    let class = find(&service, client, &code, Some(&id)).await?;
    let (pupil, token) = service.online.join_class(&class, pupil, token).await?;
    Ok(Json(json!({ "token": token.reveal(), "pupil": pupil })))
}

async fn view(online: &Online, attendance: Attendance) -> Result<PupilView, ApiError> {
    Ok(wire::pupils_view(&attendance, &online.own_cells(&attendance).await?, online))
}

pub(super) async fn look(
    State(service): Shared,
    Segment(id): Segment,
    bearer: Bearer,
    Params(seen): Params<Seen>,
) -> Reply<Option<PupilView>> {
    let (online, token) = (&service.online, token(bearer)?);
    let Attendance { class, pupil } = online.attend(&id, &token).await?;
    let look = || async { view(online, online.attend(&id, &token).await?).await };
    seen.next(online.follow(&class, Topic::Pupil(pupil)), |view: &PupilView| &view.version, look).await
}

pub(super) async fn leave(State(service): Shared, Segment(id): Segment, bearer: Bearer) -> Reply<Value> {
    service.online.leave_class(&id, &token(bearer)?).await?;
    Ok(Json(json!({})))
}

pub(super) async fn hand_in(
    State(service): Shared,
    Segment(id): Segment,
    bearer: Bearer,
    JsonBody(tries): JsonBody<ClassTries>,
) -> Reply<Option<PupilView>> {
    Ok(Json(match service.online.hand_in(&id, &token(bearer)?, wire::delivery(tries)).await? {
        Some(attendance) => Some(view(&service.online, attendance).await?),
        None => None,
    }))
}

#[derive(Deserialize)]
pub(super) struct Vote {
    question: u32,
    answer: String,
}

pub(super) async fn vote(
    State(service): Shared,
    Segment(id): Segment,
    bearer: Bearer,
    JsonBody(Vote { question, answer }): JsonBody<Vote>,
) -> Reply<PupilView> {
    let online = &service.online;
    let voter = online.attend(&id, &token(bearer)?).await?;
    view(online, online.vote(voter, question, answer).await?).await.map(Json)
}

pub(super) async fn lesson(
    State(service): Shared,
    path: Result<Path<(String, u32)>, PathRejection>,
    bearer: Bearer,
) -> Reply<Value> {
    let Path((id, assignment)) = path.map_err(|_| ClassRefusal::NoAssignment)?;
    let class = service.online.class_of_member(&id, &token(bearer)?).await?;
    Ok(Json(json!({ "text": service.online.own_lesson(&class, assignment).await? })))
}
