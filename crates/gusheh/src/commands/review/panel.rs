//! Several engines that each judge one move at a time, which scales better than one shared search.

use std::{
    collections::BTreeMap,
    io,
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread,
};

use gusheh_coach::{Effort, Judgement, judge};
use gusheh_engine::Engine;
use gusheh_rules::Game;

use crate::engine;

/// The coach searches in a table of its own.
const HASH_MB: usize = 1;

pub struct Panel {
    threads: usize,
    engines: Vec<Engine>,
}

impl Panel {
    pub fn new(threads: Option<usize>) -> Self {
        let threads = threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from));
        Self { threads, engines: Vec::new() }
    }

    /// Judges every move but for the `dealt` first ones, and reports each with its number as soon as all before it are done.
    pub fn review(
        &mut self,
        game: &Game,
        dealt: usize,
        mut report: impl FnMut(usize, &Judgement) -> io::Result<()>,
    ) -> io::Result<Vec<Judgement>> {
        let plies = game.plies();
        while self.engines.len() < self.threads.min(plies.len()) {
            self.engines.push(engine::build(Some(1), HASH_MB));
        }
        let next = &AtomicUsize::new(0);
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            for engine in &mut self.engines {
                let sender = sender.clone();
                scope.spawn(move || {
                    loop {
                        let index = next.fetch_add(1, Ordering::Relaxed);
                        let Some(ply) = plies.get(index) else { return };
                        let judgement = judge(engine, &ply.before(), ply.square(), &Effort::review());
                        let judgement = judgement.expect("a game's moves are legal");
                        let judgement =
                            if index < dealt { judgement.dealt(&ply.before()) } else { judgement };
                        if sender.send((index, judgement)).is_err() {
                            return;
                        }
                    }
                });
            }
            drop(sender);

            let (mut judgements, mut early) = (Vec::new(), BTreeMap::new());
            for (index, judgement) in receiver {
                early.insert(index, judgement);
                while let Some(judgement) = early.remove(&judgements.len()) {
                    report(judgements.len() + 1, &judgement)?;
                    judgements.push(judgement);
                }
            }
            Ok(judgements)
        })
    }
}
