"""This computer's own addresses."""

import re
from ipaddress import IPv4Address, ip_address, ip_network
from typing import Final

import ifaddr
from yarl import URL

# The addresses that mean "all of them", and the loopback address that each includes.
EVERYWHERE: Final = {"0.0.0.0": "127.0.0.1", "::": "::1"}

# Adapters that lead to virtual machines, containers or VPNs: Unix's names, then Windows'.
_VIRTUAL: Final = re.compile(
    r"^(br-|bridge\d{3}|cni|docker|feth|flannel|ham|incus|ipsec|lx[cd]|podman|ppp|tap|u?tun"
    r"|vbox|veth|virbr|vmnet|vnic|wg|zt)"
    r"|anyconnect|hamachi|hyper-v virtual|nordlynx|parallels|tailscale|tunnel|virtualbox|vmware"
    r"|vpn|wireguard|zerotier",
    re.IGNORECASE,
)
_LIKELIEST_FIRST: Final = [
    ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0")
]


def is_loopback(host: str | None) -> bool:
    try:
        return ip_address(host or "").is_loopback
    except ValueError:
        return host == "localhost"


def local_url(host: str, port: int) -> URL:
    """Where this computer reaches a server that listens on `host`."""
    return URL.build(scheme="http", host=EVERYWHERE.get(host, host), port=port)


def lan_addresses() -> list[str]:
    """This computer's addresses, first the one that a phone in the room most likely sees."""
    doubts = {
        ip.ip: _doubts(adapter.nice_name, IPv4Address(ip.ip), ip.network_prefix)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254.", "0."))
    }
    return sorted(doubts, key=doubts.__getitem__)


def _doubts(adapter: str, address: IPv4Address, prefix: int) -> tuple[bool, bool, bool, int]:
    virtual = bool(_VIRTUAL.search(adapter))
    # A VPN's link has room for nobody else.
    alone = prefix >= 30
    # At home the router has the first address. On a virtual network, this computer does.
    first = address.packed[-1] == 1
    kind = next(rank for rank, network in enumerate(_LIKELIEST_FIRST) if address in network)
    return virtual, alone, first, kind
