//! The addresses at which a server can be opened.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// How the names of interfaces begin that lead to containers, virtual machines and tunnels rather than
/// to the room's Wi-Fi: on Linux, on macOS and on Windows.
const VIRTUAL: [&[&str]; 3] = [
    &["docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "wg", "tap", "ppp", "zt", "tailscale"],
    &["utun", "bridge", "vmenet", "vnic", "feth", "ipsec"],
    &["vethernet", "virtualbox", "vmware", "wireguard", "zerotier", "hamachi", "radmin", "bluetooth"],
];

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
            let name = name.to_lowercase();
            let is_virtual = name.contains("vpn") || VIRTUAL.concat().iter().any(|it| name.starts_with(it));
            // Windows may call a virtual adapter "Ethernet 2". But a machine is the first of a network that
            // it made itself, and seldom of one that it joined.
            let is_own_network = v4.octets()[3] == 1;
            Some(((is_virtual, v4.is_link_local(), is_own_network, !v4.is_private()), ip))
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
    fn the_virtual_adapters_of_windows_and_macos_come_last() {
        for adapter in [
            ("Ethernet 2", "192.168.56.1"),
            ("VMware Network Adapter VMnet8", "192.168.80.1"),
            ("vEthernet (WSL)", "172.29.16.1"),
            ("OpenVPN Wintun", "10.8.0.6"),
            ("bridge100", "192.168.64.1"),
            ("vnic0", "10.211.55.2"),
        ] {
            assert_eq!(
                choice(&[adapter, ("Wi-Fi", "192.168.1.7")]).as_deref(),
                Some("192.168.1.7"),
                "{adapter:?}"
            );
            assert_eq!(choice(&[adapter]).as_deref(), Some(adapter.1));
        }
    }

    #[test]
    fn loopback_is_never_offered_to_others() {
        assert_eq!(network_url("127.0.0.1:8064".parse().unwrap()), None);
        assert_eq!(network_url("[::1]:8064".parse().unwrap()), None);
        assert_eq!(local_url("0.0.0.0:8064".parse().unwrap()), "http://127.0.0.1:8064");
    }
}
