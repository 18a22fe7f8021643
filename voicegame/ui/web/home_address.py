"""This computer's address on the home network. It is read from the system, so no packet is sent."""

import socket
from collections.abc import Iterator
from ipaddress import IPv4Address, IPv4Network

import psutil

from voicegame.core.message import Problem, say

# The ranges that the internet does not route, with the likeliest for a home router first.
_PRIVATE = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# How the adapters of containers, virtual machines and VPNs are named. They have private addresses too.
_VIRTUAL = ("docker", "podman", "br-", "bridge", "lx", "veth", "vir", "vm", "vbox", "tun", "tap", "utun", "wg", "zt")


def home_address(chosen: str | None = None) -> str:
    """Raises a Problem rather than give an address that the internet could reach."""
    if chosen is not None:
        return _checked(chosen)
    own = list(_own_addresses())
    for network in _PRIVATE:
        for address in own:
            if address in network:
                return str(address)
    raise Problem(say("share-no-network"))


def _checked(chosen: str) -> str:
    try:
        address = IPv4Address(chosen.strip())
    except ValueError:
        address = None
    if address is None or not (address.is_loopback or any(address in network for network in _PRIVATE)):
        raise Problem(say("share-not-private", address=chosen))
    return str(address)


def _own_addresses() -> Iterator[IPv4Address]:
    states = psutil.net_if_stats()
    for adapter, addresses in psutil.net_if_addrs().items():
        if adapter in states and states[adapter].isup and not adapter.lower().startswith(_VIRTUAL):
            yield from (
                IPv4Address(each.address) for each in addresses if each.family == socket.AF_INET and not each.ptp
            )
