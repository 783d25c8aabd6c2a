//! A network inside one process, as slow and lossy as is wanted, for the benchmark and the tests.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr};
use std::ops::RangeInclusive;
use std::rc::Rc;

use rand::{RngExt, SeedableRng};

use crate::content::Ticks;
use crate::platform::{Network, Wire};
use crate::world::Dice;

/// Of IPv4 and UDP.
const HEADER_SIZE: usize = 28;
/// Callers get the ports from this one up, in the order that they call.
const FIRST_FREE_PORT: u16 = 50_000;

#[derive(Clone)]
pub struct Switchboard(pub Rc<RefCell<Exchange>>);

pub struct Exchange {
    /// One way.
    delay: RangeInclusive<u32>,
    loss: f64,
    dice: Dice,
    now: Ticks,
    next_port: u16,
    pub in_flight: Vec<Datagram>,
    /// For each port that is open.
    pub arrived: BTreeMap<u16, VecDeque<Datagram>>,
    /// From each port, with their headers.
    pub bytes_sent: BTreeMap<u16, usize>,
}

#[derive(Clone)]
pub struct Datagram {
    pub from: u16,
    pub to: u16,
    pub bytes: Vec<u8>,
    pub due: Ticks,
}

struct Extension {
    port: u16,
    switchboard: Switchboard,
}

impl Switchboard {
    /// Each datagram takes a number of ticks in `delay`, and the share `loss` of them never arrives.
    pub fn new(delay: RangeInclusive<u32>, loss: f64, seed: u64) -> Self {
        Self(Rc::new(RefCell::new(Exchange {
            delay,
            loss,
            dice: Dice::seed_from_u64(seed),
            now: Ticks(0),
            next_port: FIRST_FREE_PORT,
            in_flight: Vec::new(),
            arrived: BTreeMap::new(),
            bytes_sent: BTreeMap::new(),
        })))
    }

    /// Lets a tick pass, and delivers what is due.
    pub fn tick(&self) {
        let exchange = &mut *self.0.borrow_mut();
        exchange.now = exchange.now + Ticks(1);
        for datagram in exchange.in_flight.extract_if(.., |datagram| datagram.due <= exchange.now) {
            if let Some(queue) = exchange.arrived.get_mut(&datagram.to) {
                queue.push_back(datagram);
            }
        }
    }

    fn open(&self, wanted: u16) -> io::Result<Box<dyn Wire>> {
        let mut exchange = self.0.borrow_mut();
        let mut port = wanted;
        if port == 0 {
            port = exchange.next_port;
            exchange.next_port += 1;
        }
        if exchange.arrived.contains_key(&port) {
            return Err(ErrorKind::AddrInUse.into());
        }
        exchange.arrived.insert(port, VecDeque::new());
        Ok(Box::new(Extension { port, switchboard: self.clone() }))
    }
}

impl Network for Switchboard {
    fn listen(&self, at: SocketAddr) -> io::Result<Box<dyn Wire>> {
        self.open(at.port())
    }

    fn call(&self, host: &str) -> io::Result<(Box<dyn Wire>, SocketAddr)> {
        Ok((self.open(0)?, host.parse().map_err(io::Error::other)?))
    }

    fn secret(&self) -> io::Result<u64> {
        Ok(self.0.borrow_mut().dice.random())
    }
}

impl Wire for Extension {
    fn send(&self, bytes: &[u8], to: SocketAddr) {
        let exchange = &mut *self.switchboard.0.borrow_mut();
        *exchange.bytes_sent.entry(self.port).or_default() += bytes.len() + HEADER_SIZE;
        if !exchange.dice.random_bool(exchange.loss) {
            let due = exchange.now + Ticks(exchange.dice.random_range(exchange.delay.clone()));
            exchange.in_flight.push(Datagram { from: self.port, to: to.port(), bytes: bytes.to_vec(), due });
        }
    }

    fn receive(&self, buffer: &mut [u8]) -> io::Result<(usize, SocketAddr)> {
        let mut exchange = self.switchboard.0.borrow_mut();
        let queue = exchange.arrived.entry(self.port).or_default();
        let datagram = queue.pop_front().ok_or(ErrorKind::WouldBlock)?;
        let length = datagram.bytes.len().min(buffer.len());
        buffer[..length].copy_from_slice(&datagram.bytes[..length]);
        Ok((length, address(datagram.from)))
    }

    fn addresses(&self) -> Vec<SocketAddr> {
        vec![address(self.port)]
    }
}

impl Drop for Extension {
    fn drop(&mut self) {
        self.switchboard.0.borrow_mut().arrived.remove(&self.port);
    }
}

fn address(port: u16) -> SocketAddr {
    SocketAddr::new(Ipv4Addr::LOCALHOST.into(), port)
}
