mod play;

use std::time::Duration;

use gusheh_api::{Api, Bounds, Error};
use gusheh_engine::{Config, Weights, system_clock};
use serde_json::{Value, json};

fn call_within(area: &str, request: Value, bounds: &Bounds) -> Result<Value, Error> {
    let request = json!({ "area": area, "request": request }).to_string().parse()?;
    let response = Api::new(Config::new(Weights::embedded(), system_clock)).call(request, bounds)?;
    Ok(serde_json::to_value(response).unwrap())
}

fn call(area: &str, request: Value) -> Result<Value, Error> {
    call_within(area, request, &Bounds::new(Duration::from_secs(60), 1))
}
