//! The addresses at which a server can be opened.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// Interfaces that lead to containers, virtual machines and tunnels rather than to the room's Wi-Fi.
const VIRTUAL: [&str; 10] =
    ["docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "wg", "tap"];

/// The address for a browser on this machine.
pub(crate) fn local_url(bound: SocketAddr) -> String {
    let ip = if bound.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { bound.ip() };
    format!("http://{}", SocketAddr::new(ip, bound.port()))
}

/// The address for other devices, if any can reach `bound`. A laptop changes networks, so ask each time.
pub(crate) fn network_url(bound: SocketAddr) -> Option<String> {
    let ip = if bound.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().ok()?;
        let working = interfaces.iter().filter(|interface| interface.is_oper_up());
        likeliest(working.map(|interface| (interface.name.as_str(), interface.ip())))?
    } else {
        Some(bound.ip()).filter(|ip| !ip.is_loopback())?
    };
    Some(format!("http://{}", SocketAddr::new(ip, bound.port())))
}

fn likeliest<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<IpAddr> {
    let ranked = interfaces.filter_map(|(name, ip)| match ip {
        IpAddr::V4(v4) if !v4.is_loopback() => {
            let is_virtual = VIRTUAL.iter().any(|prefix| name.to_lowercase().starts_with(prefix));
            Some(((is_virtual, v4.is_link_local(), !v4.is_private()), ip))
        }
        _ => None,
    });
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, ip)| ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choice(interfaces: &[(&str, &str)]) -> Option<String> {
        likeliest(interfaces.iter().map(|&(name, ip)| (name, ip.parse().unwrap()))).map(|ip| ip.to_string())
    }

    #[test]
    fn the_room_network_is_preferred_to_containers_and_tunnels() {
        let laptop =
            [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("tun0", "10.8.0.2"), ("wlan0", "192.168.1.7")];
        assert_eq!(choice(&laptop).as_deref(), Some("192.168.1.7"));
        assert_eq!(choice(&laptop[..1]), None);
    }

    #[test]
    fn loopback_is_never_offered_to_others() {
        assert_eq!(network_url("127.0.0.1:8064".parse().unwrap()), None);
        assert_eq!(network_url("[::1]:8064".parse().unwrap()), None);
        assert_eq!(local_url("0.0.0.0:8064".parse().unwrap()), "http://127.0.0.1:8064");
    }
}
