//! `gusheh-api` for a Web Worker. `crates/cores` builds it, and `web/src/core/worker.ts` calls it.

#![cfg(target_arch = "wasm32")]

use std::time::Duration;

use gusheh_api::{Api, Bounds, Error, Need};
use gusheh_engine::{Config, Engine, Query, Weights};
use gusheh_openings::Book;
use gusheh_rules::Position;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

/// Answers the page's requests, one at a time.
#[wasm_bindgen]
pub struct Core {
    api: Api,
    config: Config,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Reply<T> {
    Ok(T),
    Error(Error),
    /// It is for a worker with more time, weights or areas.
    Declined(()),
}

#[wasm_bindgen]
impl Core {
    /// A core with the light weights and a table of this many megabytes.
    #[wasm_bindgen(constructor)]
    pub fn new(hash_mb: usize) -> Self {
        // A bare trap would tell the page nothing.
        std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
        let clock = || Duration::from_secs_f64(now() / 1000.0);
        let config = Config { hash_mb, ..Config::new(Weights::light(), clock) };
        Self { api: Api::new(config.clone()), config }
    }

    /// Takes one board size's full weights. On an error the earlier ones stay.
    #[wasm_bindgen(js_name = loadWeights)]
    pub fn load_weights(&mut self, file: &[u8]) -> Result<(), JsError> {
        self.config.weights.load(file)?;
        self.api.set_weights(self.config.weights.clone());
        Ok(())
    }

    /// Takes the opening book, which then lives as long as the worker.
    #[wasm_bindgen(js_name = loadBook)]
    pub fn load_book(&mut self, file: &[u8]) -> Result<(), JsError> {
        // Every core exports the same functions, but the small one has no use for the book's reader.
        if !cfg!(feature = "play-only") {
            self.api.set_book(Box::leak(Box::new(Book::from_bytes(file)?)));
        }
        Ok(())
    }

    /// Answers a request in JSON with `{"ok": response}`, `{"error": error}` or `{"declined": null}`.
    /// A quick call declines what needs more than the light engine or the book.
    pub fn call(&mut self, request: &str, limit_ms: u32, is_quick: bool) -> Result<String, JsError> {
        let bounds = Bounds::new(Duration::from_millis(limit_ms.into()), random().to_bits());
        let most = if is_quick { Need::Book } else { Need::Search };
        #[cfg(feature = "play-only")]
        let answer = self.api.call_play(request, most, &bounds);
        #[cfg(not(feature = "play-only"))]
        let answer = match request.parse::<gusheh_api::Request>() {
            Ok(request) => (request.need() <= most).then(|| self.api.call(request, &bounds)),
            Err(error) => Some(Err(error)),
        };
        let reply = answer.map_or(Reply::Declined(()), |answer| answer.map_or_else(Reply::Error, Reply::Ok));
        Ok(serde_json::to_string(&reply)?)
    }

    /// What `gusheh solve` does, to be measured beside it: the score and the positions visited.
    pub fn solve(&self, board: &str) -> Result<Vec<f64>, JsError> {
        let analysis =
            Engine::new(self.config.clone()).analyze(&board.parse::<Position>()?, &Query::default());
        Ok(vec![analysis.best().score.into(), analysis.nodes as f64])
    }
}
