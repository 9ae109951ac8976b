//! One data folder being served: its start and stop, and the ways into its games.

use std::{path::Path, sync::Arc, time::Duration};

use gusheh_rules::ByColor;
use tokio::time::{MissedTickBehavior, interval};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    Command, Error, Event, Handle, Host, Key, Now, OpenError, Presence, Record, Refusal, Seat, Settings,
    Setup, Snapshot, Status, Store, Token,
    classes::{self, Rooms},
    events::Followers,
    referee::Moment,
    secret,
    seeks::{self, Seeks},
    store::{Change, Commit},
    tables::Tables,
    uptime::{self, millis},
};

const CODE_ATTEMPTS: usize = 20;
const PURGE_EVERY: Duration = Duration::from_secs(60 * 60);

pub struct Online {
    pub store: Store,
    pub(crate) settings: Settings,
    pub(crate) host: Host,
    /// Known to this run alone.
    pub(crate) secret: Token,
    pub(crate) tables: Tables,
    pub(crate) seeks: Seeks,
    pub(crate) followers: Followers,
    pub(crate) rooms: Rooms,
    pub(crate) tasks: TaskTracker,
    pub(crate) closing: CancellationToken,
}

impl Online {
    /// Takes the folder, which must exist, and migrates its database.
    pub fn open(data: &Path, settings: Settings, host: Host) -> Result<Arc<Self>, OpenError> {
        Ok(Arc::new(Self {
            store: Store::open(data, settings.database_bytes, host.clone())?,
            secret: Token::for_player((host.random)()),
            settings,
            host,
            tables: Tables::default(),
            seeks: Seeks::default(),
            followers: Followers::default(),
            rooms: Rooms::default(),
            tasks: TaskTracker::new(),
            closing: CancellationToken::new(),
        }))
    }

    /// Starts the clocks, and takes up the games that must end even if nobody comes back.
    pub async fn start(self: &Arc<Self>) {
        // A failure is in the log, and each game is still loaded when it is asked for.
        let games = self.store.on_the_clock().await.inspect_err(|cause| tracing::error!(%cause));
        let games = games.unwrap_or_default();
        if !games.is_empty() {
            tracing::info!(games = games.len(), "clocks resumed");
            self.store.uptime.await_players();
        }
        for id in games {
            let table = self.table(&id);
            if self.store.was_refusing {
                table.hold();
            }
        }
        self.store.uptime.start();
        let computers = self.store.computers_games().await.inspect_err(|cause| tracing::error!(%cause));
        computers.into_iter().flatten().for_each(|game| self.seat_computer(game));
        self.every(classes::AWAY_AFTER, |online| async move { online.rooms.sweep() });
        self.every(uptime::TICK, |online| async move { online.store.uptime.tick() });
        self.every(seeks::PAIR_EVERY, |online| async move { online.pair_up() });
        if let Some(kept) = self.settings.keep_anonymous_games {
            self.every(PURGE_EVERY.min(kept), move |online| async move { online.purge(kept).await });
        }
    }

    /// Stops the clocks and the pairing, while the last requests are answered.
    pub fn stop(&self) {
        self.store.uptime.stop();
        self.seeks.close();
        self.followers.close();
        self.rooms.close();
    }

    pub async fn close(&self) {
        self.closing.cancel();
        self.tasks.close();
        self.tasks.wait().await;
        self.store.close().await;
    }

    pub fn now(&self) -> Now {
        self.store.uptime.now()
    }

    /// The game's table, which is set up if the game is not in memory.
    pub fn table(self: &Arc<Self>, id: &str) -> Handle {
        Tables::open(self, id)
    }

    /// Makes a game by link, and gives its host's token.
    pub async fn invite(self: &Arc<Self>, setup: &Setup, name: &str) -> Result<(Record, Token), Error> {
        let (token, at) = (Token::for_guest(self.host.random), self.moment());
        let expires_ms = at.now.wall_ms + millis(self.settings.invitation_time);
        let mut record = Record::new(setup, Seat::anonymous(&token, name)?, expires_ms, at)?;
        for _ in 0..CODE_ATTEMPTS {
            record.code = Some(secret::code((at.random)()));
            match self.commit(Commit::opening(record.clone())).await {
                Err(Error::CodeTaken) => {}
                stored => return Ok((stored?, token)),
            }
        }
        Err(Error::CodeTaken)
    }

    /// Seats a guest. One who brings a token can repeat a join whose reply was lost.
    pub async fn join(
        &self,
        table: &Handle,
        name: &str,
        token: Option<Token>,
    ) -> Result<(Snapshot, Token), Error> {
        let token = self.guest_token(token)?;
        Ok((table.send(Command::Join(Seat::anonymous(&token, name)?)).await?, token))
    }

    pub(crate) fn guest_token(&self, brought: Option<Token>) -> Result<Token, Refusal> {
        brought.map_or_else(|| Ok(Token::for_guest(self.host.random)), Token::strong)
    }

    pub async fn game_with_code(&self, typed: &str) -> Result<String, Error> {
        Ok(self.store.game_with_code(secret::typed_code(typed)).await?.ok_or(Refusal::NoGame)?)
    }

    /// What a token opens in this game.
    pub async fn key(&self, game: &Record, token: &Token) -> Result<Key, Error> {
        if let Some(class) = &game.class {
            return self.class_key(class, token).await;
        }
        let player = if game.matched { self.store.seated_by(token.hash()).await? } else { None };
        Ok(Key { player, ..token.key() })
    }

    /// The newest listed games that wait for a guest.
    pub async fn listed(&self) -> Result<Vec<Snapshot>, Error> {
        Ok(self.glance(self.store.listed().await?, Status::Waiting).await)
    }

    /// The strongest matched games in progress.
    pub async fn in_progress(&self) -> Result<Vec<Snapshot>, Error> {
        Ok(self.glance(self.store.in_progress().await?, Status::Playing).await)
    }

    /// Sets up no table: nobody is at a game that has none.
    async fn glance(&self, records: Vec<Record>, status: Status) -> Vec<Snapshot> {
        let mut games = Vec::new();
        for record in records {
            let presence = match self.tables.find(&record.id) {
                Some(table) => table.look().await.ok().map(|game| game.presence),
                None => None,
            };
            // The stored record has the names as the operator left them, which a table may not know.
            games.push(Snapshot::new(record, presence.unwrap_or(Presence::new(self.now().uptime_ms))));
        }
        // One may have moved on since the query.
        games.retain(|game| game.record.status() == status);
        games
    }

    /// Stores a commit, and gives its first game as stored.
    pub(crate) async fn commit(self: &Arc<Self>, commit: Commit) -> Result<Record, Error> {
        Ok(self.commit_all(commit).await?.swap_remove(0).to)
    }

    /// The games that it puts on the clock get tables, and those who follow an event that it changes are told.
    pub(crate) async fn commit_all(self: &Arc<Self>, commit: Commit) -> Result<Vec<Change>, Error> {
        let event = commit.event.as_ref().map(|event| event.id.clone());
        let changes = self.store.commit(commit).await?;
        for change in &changes {
            self.report(change);
            if change.from.is_none() && change.to.is_on_the_clock() {
                self.table(&change.to.id);
            }
        }
        let ended = changes.iter().filter(|change| change.to.status() != Status::Playing);
        let results_for = ended.filter_map(|change| Some(&change.to.event.as_ref()?.id));
        event.iter().chain(results_for).for_each(|id| self.followers.tell(id));
        Ok(changes)
    }

    /// The present, with nobody at the game.
    pub(crate) fn moment(&self) -> Moment {
        Moment {
            now: self.now(),
            lag_ms: millis(self.settings.lag_allowance),
            first_move_ms: millis(self.settings.first_move_time),
            connected: ByColor::default(),
            abandoned: false,
            random: self.host.random,
        }
    }

    /// Counts and logs a stored change. Names, codes and tokens stay out of the log.
    pub(crate) fn report(&self, Change { from, to }: &Change) {
        let game = to.id.as_str();
        let Some(from) = from else {
            (self.host.observe)(Event::GameCreated);
            return tracing::info!(game, size = to.size.width(), rated = to.rated, "game created");
        };
        if to.moves.len() > from.moves.len().max(2 * to.dealt) {
            (self.host.observe)(Event::MoveStored);
            tracing::debug!(game, number = to.moves.len() / 2, "move stored");
        }
        if let (None, Some(rematch)) = (&from.rematch, &to.rematch) {
            tracing::info!(game = rematch, rematch_of = game, "rematch agreed");
        }
        if let (None, Some(result)) = (from.result, to.result) {
            (self.host.observe)(Event::GameFinished);
            let winner = result.winner.map(tracing::field::display);
            tracing::info!(game, winner, reason = ?result.reason, "game finished");
        } else if from.status() != to.status() {
            tracing::info!(game, status = ?to.status(), "game changed");
        }
    }

    async fn purge(&self, kept: Duration) {
        // A failure is in the log, and the next round tries again.
        let before_ms = self.now().wall_ms.saturating_sub(millis(kept));
        while let Ok(games @ 1..) = self.store.purge(before_ms).await {
            tracing::info!(games, "old anonymous games deleted");
        }
    }

    fn every<F: Future<Output = ()> + Send>(
        self: &Arc<Self>,
        period: Duration,
        chore: impl Fn(Arc<Self>) -> F + Send + 'static,
    ) {
        let online = self.clone();
        self.tasks.spawn(self.closing.clone().run_until_cancelled_owned(async move {
            let mut times = interval(period.max(Duration::from_millis(1)));
            times.set_missed_tick_behavior(MissedTickBehavior::Delay);
            loop {
                times.tick().await;
                chore(online.clone()).await;
            }
        }));
    }
}
