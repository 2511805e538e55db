//! The system's own `caffeinate`, which also ends by itself when this process does.

use std::process::{Child, Command};

pub struct Caffeinate(Child);

pub fn request() -> Option<Caffeinate> {
    let own_id = std::process::id().to_string();
    Command::new("/usr/bin/caffeinate").args(["-d", "-w", &own_id]).spawn().ok().map(Caffeinate)
}

impl Drop for Caffeinate {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}
