//! This machine's addresses, and other machines' by name.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};

use if_addrs::Interface;
use net::{DEFAULT_PORT, Failure};

/// How the names of interfaces that lead only to containers and virtual machines begin.
const INNER_INTERFACES: [&str; 8] =
    ["docker", "br-", "veth", "virbr", "lxc", "vmnet", "vboxnet", "vEthernet"];

/// Where other machines can reach a socket that is bound to `bound`, the likeliest first.
pub fn own(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    // A link-local IPv6 address cannot be typed on another machine, which must add its own interface to it.
    let can_be_typed = |ip: IpAddr| match ip {
        IpAddr::V4(ip) => !ip.is_loopback(),
        IpAddr::V6(ip) => bound.is_ipv6() && !ip.is_loopback() && !ip.is_unicast_link_local(),
    };
    let is_inner =
        |interface: &Interface| INNER_INTERFACES.iter().any(|start| interface.name.starts_with(start));
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|interface| interface.is_oper_up() && can_be_typed(interface.ip()));
    interfaces.sort_by_key(|interface| (is_inner(interface), unlikeliness(interface.ip())));
    let mut ips: Vec<IpAddr> = interfaces.iter().map(Interface::ip).collect();
    if ips.is_empty() {
        ips.push(Ipv4Addr::LOCALHOST.into());
    }
    ips.into_iter().map(|ip| SocketAddr::new(ip, bound.port())).collect()
}

/// Puts first the kinds of address that a machine nearby is likeliest to reach.
pub fn unlikeliness(ip: IpAddr) -> u8 {
    match ip {
        _ if ip.is_loopback() => 5,
        IpAddr::V4(ip) if ip.is_private() => 0,
        IpAddr::V4(ip) if !ip.is_link_local() => 1,
        IpAddr::V6(ip) if !ip.is_unicast_link_local() => 2,
        IpAddr::V4(_) => 3,
        IpAddr::V6(_) => 4,
    }
}

/// Looks up `NAME[:PORT]`, which can take long.
pub fn look_up(address: &str) -> Result<Vec<SocketAddr>, Failure> {
    let listed = address
        .to_socket_addrs()
        .or_else(|_| (address.trim_matches(['[', ']']), DEFAULT_PORT).to_socket_addrs());
    let mut found: Vec<_> = listed.map_err(|_| Failure::UnknownName)?.map(canonical).collect();
    found.sort_by_key(|address| unlikeliness(address.ip()));
    Ok(found)
}

/// An IPv4 address as itself, where a socket for both families gives it in IPv6's form.
pub fn canonical(mut address: SocketAddr) -> SocketAddr {
    address.set_ip(address.ip().to_canonical());
    address
}
