//! Tells this network of a match, and finds others, by mDNS.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::net::{SocketAddr, SocketAddrV6};

use mdns_sd::{IfKind, Receiver, ResolvedService, ScopedIp, ServiceDaemon, ServiceEvent, ServiceInfo};
use net::{Announcement, Nearby, Search};

use super::addresses::unlikeliness;

const SERVICE: &str = "_fliperama._udp.local.";
/// A host that was killed leaves the list within this time.
const LIFETIME_SECONDS: u32 = 15;
const MOST_MATCHES: usize = 64;
const MOST_ADDRESSES_A_MATCH: usize = 8;

/// Says goodbye for what it announced, and stops, when it is dropped.
struct Daemon(ServiceDaemon);

impl Daemon {
    fn start() -> Option<Self> {
        ServiceDaemon::new().ok().map(Self)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        _ = self.0.shutdown();
    }
}

pub struct Announcer {
    bound: SocketAddr,
    /// Random, so that it is unique and does not give away the machine's name.
    name: String,
    daemon: Option<Daemon>,
    announced: Option<Announcement>,
    /// A searcher's cache would miss a change back to what was announced a moment ago.
    serial: u32,
}

impl Announcer {
    pub fn of(bound: SocketAddr) -> Self {
        let name = format!("fliperama-{:016x}", RandomState::new().hash_one(bound));
        Self { bound, name, daemon: None, announced: None, serial: 0 }
    }

    /// Where that fails, guests can still type the address.
    pub fn announce(&mut self, announcement: &Announcement) {
        if self.bound.ip().is_loopback() || self.announced.as_ref() == Some(announcement) {
            return;
        }
        self.announced = Some(announcement.clone());
        self.serial += 1;
        self.daemon = self.daemon.take().or_else(Daemon::start);
        if let (Some(Daemon(daemon)), Ok(service)) = (&self.daemon, self.describe(announcement)) {
            _ = daemon.register(service);
        }
    }

    fn describe(&self, announcement: &Announcement) -> mdns_sd::Result<ServiceInfo> {
        let facts = [
            ("name", announcement.host_name.clone()),
            ("game", announcement.game.clone()),
            ("people", announcement.people.to_string()),
            ("locked", announcement.is_locked.to_string()),
            ("serial", self.serial.to_string()),
        ];
        let (ip, machine) = (self.bound.ip(), format!("{}.local.", self.name));
        let listed = if ip.is_unspecified() { &[][..] } else { &[ip] };
        let mut service =
            ServiceInfo::new(SERVICE, &self.name, &machine, listed, self.bound.port(), &facts[..])?;
        service.set_requires_probe(false);
        service.set_host_ttl(LIFETIME_SECONDS)?;
        service.set_other_ttl(LIFETIME_SECONDS)?;
        service.set_interfaces(vec![if ip.is_ipv4() { IfKind::IPv4 } else { IfKind::All }]);
        Ok(if ip.is_unspecified() { service.enable_addr_auto() } else { service })
    }
}

pub struct Searcher {
    news: Option<(Receiver<ServiceEvent>, Daemon)>,
    found: BTreeMap<String, Nearby>,
}

impl Searcher {
    pub fn start() -> Self {
        let news = Daemon::start().and_then(|daemon| Some((daemon.0.browse(SERVICE).ok()?, daemon)));
        Self { news, found: BTreeMap::new() }
    }
}

impl Search for Searcher {
    fn nearby(&mut self) -> Vec<Nearby> {
        for event in self.news.iter().flat_map(|(events, _)| events.drain()) {
            match event {
                ServiceEvent::ServiceResolved(service)
                    if self.found.len() < MOST_MATCHES || self.found.contains_key(&service.fullname) =>
                {
                    self.found.extend(read(&service).map(|nearby| (service.fullname, nearby)));
                }
                ServiceEvent::ServiceRemoved(_, name) => _ = self.found.remove(&name),
                _ => {}
            }
        }
        self.found.values().cloned().collect()
    }
}

fn read(service: &ResolvedService) -> Option<Nearby> {
    let address = |ip: &ScopedIp| match ip {
        ScopedIp::V6(ip) if ip.addr().is_unicast_link_local() => {
            SocketAddrV6::new(*ip.addr(), service.port, 0, ip.scope_id().index).into()
        }
        _ => SocketAddr::new(ip.to_ip_addr(), service.port),
    };
    let mut addresses: Vec<SocketAddr> = service.addresses.iter().map(address).collect();
    addresses.sort_by_key(|&address| (unlikeliness(address.ip()), address));
    addresses.dedup();
    addresses.truncate(MOST_ADDRESSES_A_MATCH);
    let fact = |key| service.get_property_val_str(key);
    let announcement = Announcement {
        host_name: fact("name")?.to_owned(),
        game: fact("game")?.to_owned(),
        people: fact("people")?.parse().ok()?,
        is_locked: fact("locked")?.parse().ok()?,
    };
    (!addresses.is_empty()).then_some(Nearby { addresses, announcement })
}
