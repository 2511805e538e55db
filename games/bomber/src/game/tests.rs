use kit::{Cabinet, Request};

use super::*;
use crate::Bomber;

pub fn request(stage: &str, options: &[(&str, &str)]) -> Request {
    let options = options.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect();
    Request { options, ..Request::for_stage(stage) }
}

pub fn start(stage: &str, options: &[(&str, &str)]) -> Game {
    Game::new(&Bomber::setup(&request(stage, options)).unwrap(), 0)
}

pub fn battle(options: &[(&str, &str)]) -> Game {
    start("random", options)
}
