//! What only a class's teacher may do.

use axum::{Json, extract::State};
use gusheh_api::classes::{
    ClassChange, ClassExport, ClassPairing, ClassShow, ClassStage, ClassView, ClassWall, NewClass,
    OwnLessonText,
};
use gusheh_online::{
    Online, Token,
    classes::{Class, Topic, Work},
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Seen, Taught};
use crate::{
    body::JsonBody,
    error::ApiError,
    online::{
        routes::{
            Reply, Shared,
            extract::{Caller, Params},
        },
        throttle::Client,
        wire::classes as wire,
    },
};

pub(super) async fn create(
    State(service): Shared,
    client: Client,
    Caller(teacher, _): Caller,
    JsonBody(NewClass { name, pupils, key }): JsonBody<NewClass>,
) -> Reply<Value> {
    service.throttle.games.charge(client)?;
    let class = service.online.found_class(&teacher, &name, &pupils, key.as_deref().map(Token::from)).await?;
    Ok(Json(json!({ "id": class.id, "code": class.code })))
}

pub(super) async fn list(State(service): Shared, Caller(teacher, _): Caller) -> Reply<Value> {
    let classes = service.online.classes_of(&teacher).await?;
    Ok(Json(json!({ "classes": Vec::from_iter(classes.into_iter().map(wire::summary)) })))
}

async fn view(online: &Online, class: &Class) -> Result<ClassView, ApiError> {
    Ok(wire::teachers_view(class, &online.cells(class).await?, online))
}

pub(super) async fn look(
    State(service): Shared,
    Taught(class): Taught,
    Params(seen): Params<Seen>,
) -> Reply<Option<ClassView>> {
    let online = &service.online;
    let look = || async { view(online, &*online.renewed(&class).await?).await };
    seen.next(online.follow(&class, Topic::Pupils), |view: &ClassView| &view.version, look).await
}

pub(super) async fn change(
    State(service): Shared,
    client: Client,
    Taught(class): Taught,
    JsonBody(change): JsonBody<ClassChange>,
) -> Reply<ClassView> {
    if matches!(change, ClassChange::Assign { .. }) {
        service.throttle.games.charge(client)?;
    }
    let class = service.online.edit_class(&class, wire::edit(change)).await?;
    view(&service.online, &class).await.map(Json)
}

pub(super) async fn delete(State(service): Shared, Taught(class): Taught) -> Reply<Value> {
    service.online.delete_class(&class).await?;
    Ok(Json(json!({})))
}

pub(super) async fn export(State(service): Shared, Taught(class): Taught) -> Reply<ClassExport> {
    let (online, mut rounds, mut lessons) = (&service.online, Vec::new(), Vec::new());
    for number in 1..=class.rounds.len() {
        rounds.push(wire::wall(&class, Some(number), online).await?);
    }
    for own in class.assignments.iter().filter(|assignment| matches!(assignment.work, Work::Own { .. })) {
        lessons.push(OwnLessonText { assignment: own.id, text: online.own_lesson(&class, own.id).await? });
    }
    Ok(Json(ClassExport { class: view(online, &class).await?, rounds, lessons }))
}

pub(super) async fn pair(
    State(service): Shared,
    client: Client,
    Taught(class): Taught,
    JsonBody(asked): JsonBody<ClassPairing>,
) -> Reply<ClassWall> {
    service.throttle.games.charge(client)?;
    let class = service.online.pair_class(&class, wire::pairing(asked)).await?;
    Ok(Json(wire::wall(&class, None, &service.online).await?))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stopping {
    game: Option<String>,
}

pub(super) async fn stop(
    State(service): Shared,
    Taught(class): Taught,
    JsonBody(Stopping { game }): JsonBody<Stopping>,
) -> Reply<ClassWall> {
    let online = &service.online;
    online.stop_games(&class, |board| game.as_ref().is_none_or(|game| *game == board.game)).await?;
    Ok(Json(wire::wall(&*online.renewed(&class).await?, None, online).await?))
}

#[derive(Deserialize)]
pub(super) struct Which {
    round: Option<usize>,
}

pub(super) async fn wall(
    State(service): Shared,
    Taught(class): Taught,
    Params(Which { round }): Params<Which>,
    Params(seen): Params<Seen>,
) -> Reply<Option<ClassWall>> {
    let online = &service.online;
    let look = || async { Ok(wire::wall(&*online.renewed(&class).await?, round, online).await?) };
    seen.next(online.follow(&class, Topic::Boards), |wall: &ClassWall| &wall.version, look).await
}

#[derive(Deserialize)]
pub(super) struct Presenting {
    show: Option<ClassShow>,
}

pub(super) async fn present(
    State(service): Shared,
    Taught(class): Taught,
    JsonBody(Presenting { show }): JsonBody<Presenting>,
) -> Reply<ClassStage> {
    let class = service.online.present(&class, show.map(wire::asked_show).transpose()?).await?;
    Ok(Json(wire::stage(&class, &service.online)))
}

pub(super) async fn stage(
    State(service): Shared,
    Taught(class): Taught,
    Params(seen): Params<Seen>,
) -> Reply<Option<ClassStage>> {
    let online = &service.online;
    online.keep_presenting(&class);
    let look = || async { Ok(wire::stage(&*online.renewed(&class).await?, online)) };
    seen.next(online.follow(&class, Topic::Pupils), |stage: &ClassStage| &stage.version, look).await
}
