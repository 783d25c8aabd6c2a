//! Where a host listens and where a guest calls, as people type them.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::content::printable;

const USUAL_PORT: u16 = 27066;

/// On every IPv4 address of the machine, unless one is given. Port 0 is any that is free.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "WrittenPort", into = "WrittenPort")]
pub struct Port(pub SocketAddr);

impl Port {
    const EVERYWHERE: IpAddr = IpAddr::V4(Ipv4Addr::UNSPECIFIED);
}

impl Default for Port {
    fn default() -> Self {
        Self(SocketAddr::new(Self::EVERYWHERE, USUAL_PORT))
    }
}

impl FromStr for Port {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let bare = text.parse().map(|port| SocketAddr::new(Self::EVERYWHERE, port));
        let address = bare.or_else(|_| text.parse());
        address.map(Self).map_err(|_| "expected a port up to 65535, such as 27066 or 127.0.0.1:27066")
    }
}

impl fmt::Display for Port {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0.ip() == Self::EVERYWHERE { self.0.port().fmt(f) } else { self.0.fmt(f) }
    }
}

/// As a file has it.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a port, such as 27066 or \"127.0.0.1:27066\"")]
enum WrittenPort {
    Number(u16),
    Text(String),
}

impl TryFrom<WrittenPort> for Port {
    type Error = &'static str;

    fn try_from(written: WrittenPort) -> Result<Self, Self::Error> {
        match written {
            WrittenPort::Number(port) => Ok(Self(SocketAddr::new(Self::EVERYWHERE, port))),
            WrittenPort::Text(text) => text.parse(),
        }
    }
}

impl From<Port> for WrittenPort {
    fn from(port: Port) -> Self {
        let text = port.to_string();
        text.parse().map_or(Self::Text(text), Self::Number)
    }
}

/// A name or an address, with its port.
#[derive(Clone, Debug, PartialEq)]
pub struct HostAddress(String);

impl HostAddress {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for HostAddress {
    type Err = &'static str;

    /// With no port, it is the usual one.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        if let Ok(ip) = text.parse() {
            return Ok(Self(SocketAddr::new(ip, USUAL_PORT).to_string()));
        }
        let (name, port) = match text.rsplit_once(':') {
            Some((name, port)) => (name.trim(), port.trim().parse().ok()),
            None => (text, Some(USUAL_PORT)),
        };
        let is_a_name = name.contains(|letter: char| !letter.is_ascii_digit());
        match port {
            Some(port @ 1..) if is_a_name => Ok(Self(format!("{}:{port}", printable(name)))),
            _ => Err("expected the host's address and port, such as 192.168.1.20:27066"),
        }
    }
}
