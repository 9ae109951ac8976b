//! What a pupil's phone does.

use std::sync::Arc;

use gusheh_rules::Color;

use super::{Cell, Class, ClassRefusal, Consequences, Delivery, PupilId, Topic, rooms::Visitor};
use crate::{
    Error, InClass, Key, Online, Token,
    referee::Moment,
    secret::{self, ClassKey},
};

/// A pupil in their class.
pub struct Attendance {
    pub class: Arc<Class>,
    pub pupil: PupilId,
}

impl Online {
    pub async fn class_with_code(&self, typed: &str) -> Result<Option<Arc<Class>>, Error> {
        let Some(id) = self.store.class_with_code(secret::typed_code(typed)).await? else { return Ok(None) };
        self.class(&id).await.map(Some)
    }

    /// Takes a name in a class that its code led to. One who brings a token can repeat a join whose reply was lost.
    pub async fn join_class(
        self: &Arc<Self>,
        class: &Class,
        name: String,
        token: Option<Token>,
    ) -> Result<(PupilId, Token), Error> {
        let token = self.guest_token(token)?;
        let hash = token.hash();
        let admit = move |class: &mut Class, at: Moment| {
            class.admit(&name, &hash, at.now.wall_ms)?;
            Ok(Consequences::default())
        };
        let class = self.change_class(&class.id, Topic::Pupils, admit).await?;
        Ok((self.seen_in(class, &token)?.pupil, token))
    }

    /// The pupil whose name this token holds, who thereby counts as here.
    pub async fn attend(&self, id: &str, token: &Token) -> Result<Attendance, Error> {
        self.seen_in(self.class(id).await?, token)
    }

    /// The class, for its teacher or one of its pupils.
    pub async fn class_of_member(&self, id: &str, token: &Token) -> Result<Arc<Class>, Error> {
        let class = self.class(id).await?;
        if class.held_by(&token.hash()).is_ok() {
            Ok(class)
        } else {
            self.taught(id, &self.player(token).await?).await
        }
    }

    pub async fn own_cells(&self, Attendance { class, pupil }: &Attendance) -> Result<Vec<Cell>, Error> {
        self.store.cells(class.id.clone(), Some(*pupil)).await
    }

    /// Frees the token's name. It can be repeated.
    pub async fn leave_class(self: &Arc<Self>, id: &str, token: &Token) -> Result<(), Error> {
        let hash = token.hash();
        self.class(id).await?.once_held_by(&hash).ok_or(ClassRefusal::NotPupil)?;
        let leave = self.change_class(id, Topic::Class, move |class, at| {
            if let Ok(pupil) = class.held_by(&hash).map(|pupil| pupil.id) {
                class.pupil_mut(pupil)?.free(at.now.wall_ms);
            }
            Ok(Consequences::default())
        });
        leave.await.map(drop)
    }

    /// Gives `None` to a token that has lost its name.
    pub async fn hand_in(
        self: &Arc<Self>,
        id: &str,
        token: &Token,
        delivery: Delivery,
    ) -> Result<Option<Attendance>, Error> {
        delivery.check()?;
        let (class, hash) = (id.to_owned(), token.hash());
        self.carry_out(|online| async move {
            let pupil = online.store.add_tries(class.clone(), hash, delivery).await?;
            online.rooms.tell(&class, Topic::Pupil(pupil));
            Ok(())
        })
        .await?;
        Ok(self.seen_in(self.class(id).await?, token).ok())
    }

    pub async fn vote(
        self: &Arc<Self>,
        Attendance { class, pupil }: Attendance,
        question: u32,
        answer: String,
    ) -> Result<Attendance, Error> {
        let vote = move |class: &mut Class, _| {
            class.pupil_mut(pupil)?;
            class.stage.vote(pupil, question, &answer)?;
            Ok(Consequences::default())
        };
        Ok(Attendance { class: self.change_class(&class.id, Topic::Pupil(pupil), vote).await?, pupil })
    }

    /// Only a game's two pupils and their teacher get its names, which are not stored with it.
    pub(crate) async fn class_key(&self, game: &InClass, token: &Token) -> Result<Key, Error> {
        let class = self.class(&game.id).await?;
        let pupil = class.held_by(&token.hash()).ok().map(|pupil| pupil.id);
        let seat = Color::ALL.into_iter().find(|&color| pupil.is_some() && game.seats[color] == pupil);
        if seat.is_none() && !self.player(token).await.is_ok_and(|player| player.id == class.teacher) {
            return Ok(token.key());
        }
        let names = game.seats.map(|pupil| class.name_of(pupil).to_owned());
        Ok(Key {
            class: Some(Arc::new(ClassKey { held_in: Some(class.id.clone()), seat, names })),
            ..token.key()
        })
    }

    fn seen_in(&self, class: Arc<Class>, token: &Token) -> Result<Attendance, Error> {
        let pupil = class.held_by(&token.hash())?.id;
        self.rooms.see(&class, Visitor::Pupil(pupil));
        Ok(Attendance { class, pupil })
    }
}
