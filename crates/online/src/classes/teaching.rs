//! What a teacher does. [`Online::taught`] is the way to a class for all of it.

use std::sync::Arc;

use gusheh_rules::Color;
use tokio::task::JoinSet;

use super::{
    Board, Cell, Class, ClassRefusal, Consequences, Edit, Grid, Pairing, Pupil, Show, Topic, rooms::Visitor,
};
use crate::{Action, Command, Error, Key, Online, Player, Presence, Snapshot, Token, secret};

impl Online {
    /// With the same `key` it can be repeated.
    pub async fn found_class(
        &self,
        teacher: &Player,
        name: &str,
        pupils: &[String],
        key: Option<Token>,
    ) -> Result<Class, Error> {
        let id = match key {
            Some(key) => key.strong()?.class_id(&teacher.id),
            None => secret::id((self.host.random)()),
        };
        self.store.add_class(Class::new(id, teacher.id.clone(), name, pupils, self.moment())?).await
    }

    /// The newest first.
    pub async fn classes_of(&self, teacher: &Player) -> Result<Vec<Class>, Error> {
        self.store.classes_of(teacher.id.clone()).await
    }

    pub async fn taught(&self, id: &str, teacher: &Player) -> Result<Arc<Class>, Error> {
        let class = self.class(id).await?;
        if class.teacher == teacher.id { Ok(class) } else { Err(ClassRefusal::NotTeacher.into()) }
    }

    /// The class as it is now.
    pub async fn renewed(&self, class: &Class) -> Result<Arc<Class>, Error> {
        self.class(&class.id).await
    }

    pub async fn edit_class(self: &Arc<Self>, class: &Class, edit: Edit) -> Result<Arc<Class>, Error> {
        if let Edit::RemovePupil(pupil) = edit {
            self.stop_games(class, |board| board.color_of(pupil).is_some()).await?;
        }
        self.change_class(&class.id, Topic::Class, move |class, at| class.edit(edit.clone(), at)).await
    }

    /// Its tries, lessons and games go with it.
    pub async fn delete_class(self: &Arc<Self>, class: &Class) -> Result<(), Error> {
        let id = class.id.clone();
        self.carry_out(|online| async move {
            online.reload(online.store.delete_class(id.clone()).await?);
            online.rooms.tell(&id, Topic::Class);
            Ok(())
        })
        .await
    }

    pub async fn cells(&self, class: &Class) -> Result<Vec<Cell>, Error> {
        self.store.cells(class.id.clone(), None).await
    }

    /// Whether the pupil's phone has asked lately.
    pub fn is_here(&self, class: &Class, pupil: &Pupil) -> bool {
        pupil.is_taken() && self.rooms.is_here(&class.id, Visitor::Pupil(pupil.id))
    }

    pub async fn pair_class(self: &Arc<Self>, class: &Class, asked: Pairing) -> Result<Arc<Class>, Error> {
        let cells = self.cells(class).await?;
        self.change_class(&class.id, Topic::Class, move |class, at| {
            class.pair(&asked, &Grid::new(&cells), at)
        })
        .await
    }

    /// Ends the chosen games in progress, with no result.
    pub async fn stop_games(
        self: &Arc<Self>,
        class: &Class,
        is_chosen: impl Fn(&Board) -> bool,
    ) -> Result<(), Error> {
        let mut stops = JoinSet::new();
        for board in class.boards().iter().filter(|board| board.end.is_none() && is_chosen(board)) {
            let (table, stop) =
                (self.table(&board.game), Command::Act(Key::of_server(Color::Black), Action::Stop, None));
            stops.spawn(async move { table.send(stop).await.map(drop) });
        }
        stops.join_all().await.into_iter().collect()
    }

    pub async fn wall(&self, boards: &[Board]) -> Result<Vec<Snapshot>, Error> {
        let mut games = Vec::new();
        for Board { game, .. } in boards {
            games.push(match self.tables.find(game) {
                Some(table) => table.look().await?,
                None => {
                    Snapshot::new(self.store.game(game.clone()).await?, Presence::new(self.now().uptime_ms))
                }
            });
        }
        Ok(games)
    }

    pub async fn present(
        self: &Arc<Self>,
        class: &Arc<Class>,
        show: Option<Show>,
    ) -> Result<Arc<Class>, Error> {
        self.keep_presenting(class);
        self.change_class(&class.id, Topic::Class, move |class, _| {
            class.stage.present(show.clone())?;
            Ok(Consequences::default())
        })
        .await
    }

    /// Phones follow a show only while its teacher is seen, so one whose tab was closed lets them go.
    pub fn keep_presenting(&self, class: &Arc<Class>) {
        self.rooms.see(class, Visitor::Presenter);
    }

    /// What the phones follow.
    pub fn shown<'a>(&self, class: &'a Class) -> Option<&'a Show> {
        class.stage.show.as_ref().filter(|_| self.rooms.is_here(&class.id, Visitor::Presenter))
    }

    /// The text of an assignment that is the teacher's own lesson.
    pub async fn own_lesson(&self, class: &Class, assignment: u32) -> Result<String, Error> {
        Ok(self.store.own_lesson(class.id.clone(), assignment).await?.ok_or(ClassRefusal::NoAssignment)?)
    }
}
