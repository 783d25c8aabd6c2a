//! Arithmetic coding of yes-or-no answers. A model asks the same questions to write a file as to read it.

/// How likely a yes is, learnt from the answers so far.
#[derive(Clone, Copy)]
pub struct Odds {
    yes: f32,
    seen: f32,
}

impl Odds {
    pub const EVEN: Self = Self { yes: 0.5, seen: 0.0 };
    /// Answers before the latest this many are slowly forgotten.
    const MEMORY: f32 = 64.0;
    /// No answer is ever thought impossible.
    const DOUBT: f32 = 0.0001;

    fn learn(&mut self, answer: bool) {
        let target = if answer { 1.0 - Self::DOUBT } else { Self::DOUBT };
        self.yes += (target - self.yes) / (self.seen + 2.0);
        self.seen += f32::from(self.seen < Self::MEMORY);
    }
}

pub trait Coder {
    /// A writer is told the answer, and gives it back. A reader ignores what it is told, and gives what it reads.
    fn ask(&mut self, odds: &mut Odds, answer: bool) -> bool;

    /// A number of `bits` bits, with odds for each value of the bits above.
    fn number(&mut self, odds: &mut [Odds], bits: u32, value: u8) -> u8 {
        let mut node = 1;
        for place in (0..bits).rev() {
            let bit = self.ask(&mut odds[node], (value >> place) & 1 == 1);
            node = node * 2 + usize::from(bit);
        }
        (node - (1 << bits)) as u8
    }
}

/// The numbers that the answers so far leave open.
struct Range {
    low: u32,
    high: u32,
}

impl Range {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The last number that means yes.
    fn split(&self, odds: Odds) -> u32 {
        let share = (odds.yes * 65536.0) as u16;
        self.low + ((u64::from(self.high - self.low) * u64::from(share)) >> 16) as u32
    }

    fn narrow(&mut self, odds: &mut Odds, answer: bool) {
        let split = self.split(*odds);
        if answer {
            self.high = split;
        } else {
            self.low = split + 1;
        }
        odds.learn(answer);
    }

    fn take_settled_byte(&mut self) -> Option<u8> {
        let [first, ..] = self.low.to_be_bytes();
        if first != self.high.to_be_bytes()[0] {
            return None;
        }
        self.low <<= 8;
        self.high = (self.high << 8) | 0xff;
        Some(first)
    }
}

pub struct Writer {
    range: Range,
    bytes: Vec<u8>,
}

impl Writer {
    pub fn new() -> Self {
        Self { range: Range::WHOLE, bytes: Vec::new() }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(self.range.low.to_be_bytes());
        self.bytes
    }
}

impl Coder for Writer {
    fn ask(&mut self, odds: &mut Odds, answer: bool) -> bool {
        self.range.narrow(odds, answer);
        while let Some(byte) = self.range.take_settled_byte() {
            self.bytes.push(byte);
        }
        answer
    }
}

pub struct Reader<'a> {
    range: Range,
    /// The last four bytes that were read.
    number: u32,
    rest: std::slice::Iter<'a, u8>,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let mut reader = Self { range: Range::WHOLE, number: 0, rest: bytes.iter() };
        (0..4).for_each(|_| reader.read_byte());
        reader
    }

    fn read_byte(&mut self) {
        self.number = (self.number << 8) | self.rest.next().map_or(0, |&byte| u32::from(byte));
    }
}

impl Coder for Reader<'_> {
    #[inline]
    fn ask(&mut self, odds: &mut Odds, _: bool) -> bool {
        let answer = self.number <= self.range.split(*odds);
        self.range.narrow(odds, answer);
        while self.range.take_settled_byte().is_some() {
            self.read_byte();
        }
        answer
    }
}
