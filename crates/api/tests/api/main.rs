mod coach;
mod learn;
mod openings;
mod play;
mod records;

use std::time::Duration;

use gusheh_api::{Api, Bounds, Error};
use gusheh_engine::{Config, Weights, system_clock};
use gusheh_openings::Book;
use serde_json::{Value, json};

fn call_within(area: &str, request: Value, bounds: &Bounds) -> Result<Value, Error> {
    let request = json!({ "area": area, "request": request }).to_string().parse()?;
    let mut api = Api::new(Config::new(Weights::embedded(), system_clock));
    api.set_book(Book::embedded());
    let response = api.call(request, bounds)?;
    Ok(serde_json::to_value(response).unwrap())
}

fn call(area: &str, request: Value) -> Result<Value, Error> {
    call_within(area, request, &Bounds::new(Duration::from_secs(60), 1))
}

/// Black's f1 wins by 6, and e5 loses by 8.
const ENDING: &str = "OOOOO-OXXOOOOXOXOXOOXOXXOXOX-XXXXXX- X";
const WIPEOUT: &str = "e6f4e3f6g5d6e7f5c5";

fn game(moves: &str) -> Value {
    json!({ "size": 8, "start": "standard", "moves": moves })
}

/// One field of each object in a list.
fn each(list: &Value, pointer: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item.pointer(pointer).cloned().unwrap_or_default()).collect()
}
