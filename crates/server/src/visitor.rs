//! Whose limits a connection or a request counts against.

use std::net::IpAddr;

use axum::http::HeaderMap;
use ipnet::IpNet;

/// One customer has at least a /64 and may have a /48, and a provider has a /32. Each prefix's length is followed
/// by how many addresses' limits it gets.
const IPV6_PREFIXES: [(u8, usize); 3] = [(64, 1), (48, 4), (32, 16)];
/// What all that comes through a proxy on this machine gets, unless `--proxy` vouches for what the proxy says.
const UNNAMED_PROXY_SHARES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group {
    network: IpNet,
    /// How many addresses' limits it gets.
    pub shares: usize,
}

/// All the groups that someone is in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visitor(pub Vec<Group>);

impl Visitor {
    /// Before any request is read. A proxy's connections carry many people.
    pub fn connecting(peer: IpAddr, proxies: &[IpNet]) -> Self {
        let peer = peer.to_canonical();
        match peer {
            _ if is_among(peer, proxies) => Self(Vec::new()),
            _ if peer.is_loopback() => Self(vec![unnamed_proxy(peer)]),
            _ => Self::at(peer),
        }
    }

    /// A proxy adds the address that it heard from to the end of `X-Forwarded-For`. The rest is anyone's word.
    pub fn asking(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> Self {
        let peer = peer.to_canonical();
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let words = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let mut told = words.map_while(|word| str::from_utf8(word).ok()?.trim().parse::<IpAddr>().ok());
        if is_among(peer, proxies) {
            return Self::at(told.find(|&address| !is_among(address, proxies)).unwrap_or(peer));
        }
        match told.next() {
            // If it is a proxy, its users do not shut each other out. If it lies, it gains little.
            Some(address) if peer.is_loopback() => {
                Self([Self::at(address).0, vec![unnamed_proxy(peer)]].concat())
            }
            _ => Self::at(peer),
        }
    }

    fn at(address: IpAddr) -> Self {
        let address = address.to_canonical();
        let prefix = |(length, shares)| Group { network: IpNet::new_assert(address, length).trunc(), shares };
        Self(if address.is_ipv4() { vec![prefix((32, 1))] } else { IPV6_PREFIXES.map(prefix).to_vec() })
    }
}

fn unnamed_proxy(address: IpAddr) -> Group {
    Group { network: address.into(), shares: UNNAMED_PROXY_SHARES }
}

fn is_among(address: IpAddr, networks: &[IpNet]) -> bool {
    networks.iter().any(|network| network.contains(&address.to_canonical()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(address: &str) -> Visitor {
        Visitor::at(address.parse().unwrap())
    }

    fn asking(peer: &str, lines: &[&str], proxy: &str) -> Visitor {
        let headers = lines
            .iter()
            .map(|line| ("x-forwarded-for".parse().unwrap(), line.as_bytes().try_into().unwrap()));
        Visitor::asking(peer.parse().unwrap(), &headers.collect(), &[proxy.parse().unwrap()])
    }

    #[test]
    fn one_ipv6_network_is_one_visitor_and_its_neighbours_share_a_larger_limit() {
        assert_eq!(at("2001:db8:1:2::1"), at("2001:db8:1:2:ffff::9"));
        let (one, other) = (at("2001:db8:1:2::1").0, at("2001:db8:1:3::1").0);
        assert!(one[0] != other[0] && one[1..] == other[1..]);
        assert_eq!(at("::ffff:192.0.2.1"), at("192.0.2.1"));
    }

    #[test]
    fn only_what_a_named_proxy_added_is_believed() {
        let proxy = "10.0.0.0/24";
        assert_eq!(asking("10.0.0.1", &["192.0.2.9, 192.0.2.1"], proxy), at("192.0.2.1"));
        assert_eq!(asking("10.0.0.1", &["192.0.2.9", "é, 192.0.2.1, 10.0.0.2"], proxy), at("192.0.2.1"));
        assert_eq!(asking("10.0.0.1", &["192.0.2.9, unknown"], proxy), at("10.0.0.1"));
        assert_eq!(asking("192.0.2.1", &["192.0.2.9"], proxy), at("192.0.2.1"));
    }
}
