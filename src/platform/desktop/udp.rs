//! The system's network.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs, UdpSocket};

use crate::platform::network::{Network, Wire};

pub struct Udp;

impl Network for Udp {
    fn listen(&self, at: SocketAddr) -> io::Result<Box<dyn Wire>> {
        Ok(Box::new(open(at)?))
    }

    fn call(&self, host: &str) -> io::Result<(Box<dyn Wire>, SocketAddr)> {
        // A host listens on IPv4 unless it is told otherwise.
        let address = host.to_socket_addrs()?.min_by_key(SocketAddr::is_ipv6).ok_or(ErrorKind::NotFound)?;
        let any: IpAddr =
            if address.is_ipv6() { Ipv6Addr::UNSPECIFIED.into() } else { Ipv4Addr::UNSPECIFIED.into() };
        let socket = open(SocketAddr::new(any, 0))?;
        socket.connect(address)?;
        Ok((Box::new(socket), address))
    }

    fn secret(&self) -> io::Result<u64> {
        getrandom::u64().map_err(|error| io::Error::other(error.to_string()))
    }
}

fn open(at: SocketAddr) -> io::Result<UdpSocket> {
    let socket = UdpSocket::bind(at)?;
    socket.set_nonblocking(true)?;
    Ok(socket)
}

impl Wire for UdpSocket {
    fn send(&self, bytes: &[u8], to: SocketAddr) {
        // Some systems refuse an address on a socket that is connected.
        let is_connected = self.peer_addr().is_ok();
        let sent = if is_connected { Self::send(self, bytes) } else { self.send_to(bytes, to) };
        sent.ok();
    }

    fn receive(&self, buffer: &mut [u8]) -> io::Result<(usize, SocketAddr)> {
        self.recv_from(buffer)
    }

    fn addresses(&self) -> Vec<SocketAddr> {
        let Ok(own) = self.local_addr() else { return Vec::new() };
        if !own.ip().is_unspecified() {
            return vec![own];
        }
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let mut ips: Vec<IpAddr> = interfaces.iter().map(if_addrs::Interface::ip).collect();
        ips.retain(|ip| ip.is_ipv6() == own.is_ipv6());
        ips.sort_by_key(IpAddr::is_loopback);
        ips.into_iter().map(|ip| SocketAddr::new(ip, own.port())).collect()
    }
}
