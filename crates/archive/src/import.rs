use gusheh_records::Record;
use rusqlite::{Connection, TransactionBehavior};

use crate::{
    Archive, Error,
    games::{self, Stored},
    index::Segment,
};

/// Games are stored this many at a time, each batch whole or not at all. It bounds the memory that
/// an import takes, and must fit the index's 16-bit game numbers.
const BATCH_GAMES: usize = 1 << 15;

/// What an import did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Games that were new.
    pub added: u64,
    /// Games that the archive had already.
    pub known: u64,
}

/// An import under way. Dropping it, or a crash, loses only games that are not stored yet, and
/// importing the same files again adds just those.
pub struct Import<'a> {
    db: &'a mut Connection,
    /// Each game with the number of its file.
    batch: Vec<(Stored, u32)>,
    file: u32,
    counts: Counts,
}

impl Archive {
    /// Begins an import.
    pub fn import(&mut self) -> Result<Import<'_>, Error> {
        self.db.execute_batch(
            "PRAGMA cache_size = -32768;
             PRAGMA temp_store = FILE;
             DROP TABLE IF EXISTS temp.seen;
             CREATE TEMP TABLE seen (file, fingerprint, times, PRIMARY KEY (file, fingerprint)) WITHOUT ROWID;
             PRAGMA temp.cache_size = -16384;",
        )?;
        Ok(Import { db: &mut self.db, batch: Vec::new(), file: 0, counts: Counts::default() })
    }
}

impl Import<'_> {
    /// Marks the start of another file. Equal games in one file were each played, and all count;
    /// equal games in two files are one game.
    pub fn next_file(&mut self) {
        self.file += 1;
    }

    /// Adds a game, unless the archive has it.
    pub fn add(&mut self, record: &Record) -> Result<(), Error> {
        self.batch.push((Stored::new(record), self.file));
        if self.batch.len() == BATCH_GAMES { self.store() } else { Ok(()) }
    }

    /// Stores what is left.
    pub fn finish(mut self) -> Result<Counts, Error> {
        self.store()?;
        self.db.execute_batch("DROP TABLE temp.seen; PRAGMA wal_checkpoint(TRUNCATE)")?;
        Ok(self.counts)
    }

    fn store(&mut self) -> Result<(), Error> {
        let db = self.db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let mut segment = Segment::new(games::last_id(&db)? + 1);
        let mut counts = self.counts;
        for (game, file) in self.batch.drain(..) {
            let fingerprint = game.fingerprint();
            let copy = db
                .prepare_cached("INSERT INTO seen VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET times = times + 1 RETURNING times")?
                .query_one((file, fingerprint), |row| row.get(0))?;
            if game.insert(&db, segment.next_id(), fingerprint, copy)? {
                segment.add(&game)?;
                counts.added += 1;
            } else {
                counts.known += 1;
            }
        }
        segment.store(&db)?;
        db.commit()?;
        self.counts = counts;
        Ok(())
    }
}
