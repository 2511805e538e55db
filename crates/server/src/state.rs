//! What all connections share.

use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ipnet::IpNet;
use tokio::sync::OwnedSemaphorePermit;

use crate::limits::Limits;
use crate::log::{Event, Tally};
use crate::metered::Meter;
use crate::rooms::{FirstLetters, Rooms};
use crate::site::Site;
use crate::visitors::{Permit, Visitors};

#[derive(Default)]
pub struct Settings {
    pub site: Site,
    pub limits: Limits,
    /// Those whose word for a player's address is believed.
    pub proxies: Vec<IpNet>,
    pub first_letters: FirstLetters,
}

pub struct State {
    pub settings: Settings,
    pub visitors: Arc<Visitors>,
    rooms: Mutex<Rooms>,
    tally: Mutex<Tally>,
}

/// It counts against the limits until its last request and any WebSocket have ended.
pub struct Connection {
    pub peer: IpAddr,
    pub meter: Meter,
    pub _permits: (OwnedSemaphorePermit, Permit),
}

impl State {
    pub fn new(settings: Settings) -> Self {
        let visitors = Visitors::new(settings.limits.clone());
        let rooms = Rooms::new(settings.limits.clone(), settings.first_letters.clone());
        Self { settings, visitors, rooms: rooms.into(), tally: Mutex::default() }
    }

    pub fn rooms(&self) -> MutexGuard<'_, Rooms> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn note(&self, event: Event) {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner).note(event);
    }

    pub fn take_log_line(&self) -> Option<String> {
        let counts = self.rooms().counts();
        self.tally.lock().unwrap_or_else(PoisonError::into_inner).take_line(counts)
    }
}
