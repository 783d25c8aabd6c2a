//! Levels made at random from every feature there is. Most can be finished, and half have a trap.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::world::Dice;

const ROOMS: (usize, usize) = (3, 2);
/// Each room is this many cells across, and the walls between are three thick.
const SIDE: usize = 7;
const PITCH: usize = SIDE + 3;
const SIGNALS: [&str; 4] = ["one", "two", "three", "four"];

/// What lies across the wall between two rooms. `T` is a door with a tag, and `U` one that starts unsealed.
const WAYS: [&str; 27] = [
    "...", "...", ".+.", ".+.", ".R.", ".T.", ".T.", ".T.", ".U.", ".U.", ".U.", ".%.", ".=.", ".|.", ".!.",
    ".I.", ":::", ".o.", "o!.", ".v.", "vv.", ".^.", "L^.", "~~~", ".w.", ".K.", "###",
];

const LEGEND: &str = r#"
"." = { ceiling = 2.5 }
I = { glass = true, breaks = false }
o = { thing = "barrel" }
c = { thing = "crate" }
v = { floor = -1.5 }
"^" = { floor = 1 }
1 = { floor = 0.25 }
2 = { floor = 0.75 }
L = { lift = 1 }
w = { damage = 3 }
z = { species = "drone", asleep = true }
"#;

struct Builder {
    dice: Dice,
    map: Vec<Vec<char>>,
    legend: String,
    next_glyph: u32,
    /// The signals that something sends, and the tags that something has.
    sent: Vec<&'static str>,
    tags: Vec<&'static str>,
}

pub fn random_level(seed: u64) -> String {
    let map = vec![vec!['#'; ROOMS.0 * PITCH - 1]; ROOMS.1 * PITCH - 1];
    let dice = Dice::seed_from_u64(seed);
    let mut level = Builder {
        dice,
        map,
        legend: LEGEND.to_owned(),
        next_glyph: 0x100,
        sent: vec!["start"],
        tags: Vec::new(),
    };
    let mut rooms: Vec<(usize, usize)> =
        (0..ROOMS.0 * ROOMS.1).map(|n| (n % ROOMS.0 * PITCH + 1, n / ROOMS.0 * PITCH + 1)).collect();
    for &(left, top) in &rooms {
        level.dig(left, top);
    }
    for &(left, top) in &rooms {
        level.join(left, top);
    }
    rooms.shuffle(&mut level.dice);
    let has_an_exit = level.dice.random_bool(0.8);
    level.put(rooms[0], '@');
    if has_an_exit {
        let exit = if level.dice.random_bool(0.3) { level.tagged("exit = true") } else { 'X' };
        level.put(rooms[1], exit);
    }
    for _ in 0..level.dice.random_range(5..14) {
        let room = *rooms.choose(&mut level.dice).unwrap();
        let glyph = level.occupant(&rooms);
        level.put(room, glyph);
    }
    let events = level.events(rooms.len(), !has_an_exit);
    let areas: String = (0..)
        .zip(&rooms)
        .map(|(n, (x, y))| format!("room{n} = [[{x}, {y}], [{}, {}]]\n", x + SIDE - 1, y + SIDE - 1))
        .collect();
    let map: String = level.map.iter().map(|row| row.iter().chain(&['\n']).collect::<String>()).collect();
    format!(
        "format = 1\nname = 'Random {seed}'\nmap = '''\n{map}'''\n[legend]{}[areas]\n{areas}{events}",
        level.legend
    )
}

impl Builder {
    fn glyph(&mut self, keys: &str) -> char {
        let glyph = char::from_u32(self.next_glyph).unwrap();
        self.next_glyph += 1;
        self.legend += &format!("'{glyph}' = {{ {keys} }}\n");
        glyph
    }

    fn tagged(&mut self, keys: &str) -> char {
        let tag = *SIGNALS.choose(&mut self.dice).unwrap();
        self.tags.push(tag);
        self.glyph(&format!("{keys}, tag = '{tag}'"))
    }

    fn signal(&mut self) -> &'static str {
        let signal = *SIGNALS.choose(&mut self.dice).unwrap();
        self.sent.push(signal);
        signal
    }

    fn signalling(&mut self, keys: &str) -> char {
        let signal = self.signal();
        self.glyph(&format!("{keys} = '{signal}'"))
    }

    fn stamp(&mut self, left: usize, top: usize, rows: &[&str]) {
        for (y, row) in rows.iter().enumerate() {
            row.chars()
                .enumerate()
                .filter(|&(_, glyph)| glyph != ' ')
                .for_each(|(x, glyph)| self.map[top + y][left + x] = glyph);
        }
    }

    fn dig(&mut self, left: usize, top: usize) {
        let shapes: [[&str; SIDE]; 3] = [
            ["......."; SIDE],
            [r"/.....\", ".......", ".......", ".......", ".......", ".......", r"\...../"],
            [r"#/...\#", r"/.....\", ".......", ".......", ".......", r"\...../", r"#\.../#"],
        ];
        let middles: [[&str; 3]; 10] = [
            ["   "; 3],
            [r"/\ ", r"\/ ", "   "],
            [r"/#\", "###", r"\#/"],
            [r"/~\", "~~~", r"\~/"],
            [r"/1\", "111", r"\1/"],
            [r"/2\", "222", r"\2/"],
            ["|||", "| |", "|||"],
            [" | ", "| |", " | "],
            ["!  ", " ! ", "  !"],
            ["!!!", " c ", "o |"],
        ];
        let shape = *shapes.choose(&mut self.dice).unwrap();
        let middle = *middles.choose(&mut self.dice).unwrap();
        self.stamp(left, top, &shape);
        self.stamp(left + 2, top + 2, &middle);
    }

    /// To the room on its right, and the one below.
    fn join(&mut self, left: usize, top: usize) {
        for (across, down) in [(1, 0), (0, 1)] {
            if top + down * PITCH >= self.map.len() || left + across * PITCH >= self.map[0].len() {
                continue;
            }
            for offset in [2, 4].into_iter().take(self.dice.random_range(1..=2)) {
                let mut way: Vec<char> = WAYS.choose(&mut self.dice).unwrap().chars().collect();
                if self.dice.random() {
                    way.reverse();
                }
                for (step, glyph) in way.into_iter().enumerate() {
                    let glyph = self.vary(glyph);
                    let (along, aside) = (SIDE + step, offset);
                    self.map[top + along * down + aside * across][left + along * across + aside * down] =
                        glyph;
                }
            }
        }
    }

    fn vary(&mut self, glyph: char) -> char {
        match glyph {
            'T' => self.tagged("door = 'plain'"),
            'U' => self.tagged("door = 'plain', sealed = false"),
            'K' => self.tagged("lock = 'red'"),
            'L' if self.dice.random_bool(0.4) => self.tagged("lift = 1"),
            '.' if self.dice.random_bool(0.07) => self.signalling("signal"),
            '!' if self.dice.random_bool(0.3) => self.signalling("glass = true, signal"),
            'o' if self.dice.random_bool(0.3) => self.signalling("thing = 'barrel', signal"),
            other => other,
        }
    }

    fn occupant(&mut self, rooms: &[(usize, usize)]) -> char {
        let landing = format!("teleport = 'room{}'", self.dice.random_range(0..rooms.len()));
        match self.dice.random_range(0..15) {
            0 => 'r',
            1 => self.signalling("thing = 'key_red', signal"),
            2 => self.signalling("thing = 'medkit', signal"),
            3..=5 => self.signalling("switch"),
            6 => self.signalling("signal"),
            7 => self.signalling("species = 'drone', asleep = true, signal"),
            8 => self.signalling("species = 'drone', opens"),
            9 => self.glyph(&landing),
            10 => self.tagged(&landing),
            11 => 'z',
            12 => 's',
            13 => 'h',
            _ => 'd',
        }
    }

    /// On floor that is clear of the ways in, and not beside anything else that was put there.
    fn put(&mut self, (left, top): (usize, usize), glyph: char) {
        let mut spots = [(1, 1), (5, 1), (1, 5), (5, 5), (3, 3), (3, 0), (0, 3), (6, 3), (3, 6)];
        spots.shuffle(&mut self.dice);
        if let Some((x, y)) = spots.into_iter().find(|&(x, y)| self.map[top + y][left + x] == '.') {
            self.map[top + y][left + x] = glyph;
        }
    }

    fn events(&mut self, rooms: usize, wins: bool) -> String {
        let mut events = Vec::new();
        for _ in 0..self.dice.random_range(1..6) {
            let deeds: Vec<String> = (0..self.dice.random_range(1..4)).map(|_| self.deed(rooms)).collect();
            events.push(deeds.join(", "));
        }
        events.extend(wins.then(|| "{ win = true }".to_owned()));
        // A tag that nothing works is an error.
        for tag in self.tags.clone().into_iter().filter(|tag| !self.sent.contains(tag)) {
            events.push(format!("{{ open = '{tag}' }}"));
        }
        let mut text = String::new();
        for deeds in events {
            let count = if self.dice.random_bool(0.2) { 2 } else { 1 };
            let on: Vec<_> = self.sent.sample(&mut self.dice, count).collect();
            let after = [0, 0, 0, 1, 4, 12].choose(&mut self.dice).unwrap();
            text += &format!("[[events]]\non = {on:?}\nafter = {after}\ndo = [{deeds}]\n");
        }
        text
    }

    fn deed(&mut self, rooms: usize) -> String {
        let [area, other] = [(); 2].map(|()| format!("'room{}'", self.dice.random_range(0..rooms)));
        let tag = self.tags.choose(&mut self.dice).copied();
        match (self.dice.random_range(0..11), tag) {
            (0..=1, Some(tag)) => format!("{{ open = '{tag}' }}"),
            (2..=4, Some(tag)) => format!("{{ close = '{tag}' }}"),
            (5, _) => {
                format!("{{ spawn = 'drone', count = 2, area = {area}, when_dead = '{}' }}", self.signal())
            }
            (6, _) => format!("{{ spawn = 'drone', area = {area}, toward = {other} }}"),
            (7, _) => format!("{{ signal = '{}' }}", self.signal()),
            (8, _) => format!("{{ wake = true, area = {area}, objective = 'Run' }}"),
            _ => format!("{{ light = 0.1, area = {area}, sound = 'alarm' }}"),
        }
    }
}
