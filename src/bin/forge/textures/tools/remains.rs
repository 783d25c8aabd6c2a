//! What is left of people, for setting into walls.

use crate::height_map::{HeightMap, Paint};

#[rustfmt::skip]
pub const SKULL: &[&str] = &[
    "...78876...",
    ".789999875.",
    ".899998876.",
    "78999888765",
    "78778877664",
    "71006710014",
    "70007700004",
    "68118171164",
    ".678101764.",
    "..5888764..",
    "..9292826..",
    "..2121211..",
    "..6777654..",
];

#[rustfmt::skip]
const SCREAM: &[&str] = &[
    "...22322...",
    ".223333222.",
    ".237888622.",
    "23899988632",
    "27448864452",
    "67102861045",
    "68213872154",
    ".788896765.",
    ".678545754.",
    ".579999854.",
    "..6100014..",
    "..6100014..",
    "..5710154..",
    "...67764...",
    "....554....",
];

impl HeightMap {
    /// He stands on row 88, with one hand thrown up and the other out at his hip.
    pub fn crewman(&mut self, base: f32, suit: Paint, skin: Paint) -> &mut Self {
        // Legs, body and arms.
        self.cord(&[[28.0, 58.0, 4.5], [25.0, 71.0, 3.8], [26.0, 84.0, 3.0]], base, suit);
        self.cord(&[[35.0, 58.0, 4.5], [40.0, 70.0, 3.8], [37.0, 84.0, 3.0]], base, suit);
        self.cord(&[[31.0, 43.0, 8.5], [31.5, 55.0, 7.0]], base - 2.0, suit);
        self.cord(&[[24.0, 39.0, 3.8], [14.0, 42.0, 3.0], [13.0, 31.0, 2.3]], base + 1.0, suit);
        self.cord(&[[38.0, 39.0, 3.8], [44.0, 50.0, 3.0], [50.0, 47.0, 2.3]], base + 1.0, suit);
        // Hands and fingers.
        self.oval([13.0, 27.0, 3.2, 3.5], base + 3.0, 1.5, skin);
        self.oval([51.0, 46.0, 2.8, 2.8], base + 3.0, 1.5, skin);
        for (x, y) in [(7.5, 22.0), (10.5, 19.0), (13.5, 18.0), (16.5, 19.5), (19.0, 26.0)] {
            self.cord(&[[13.0 + (x - 13.0) * 0.4, 26.0, 0.8], [x, y, 0.7]], base + 4.0, skin);
        }
        // Zip, belt, badge and face.
        self.fill([31, 38, 1, 18], (suit.0, suit.1 * 0.5));
        self.fill([25, 56, 14, 2], (suit.0, suit.1 * 0.4));
        self.fill([34, 42, 4, 2], skin);
        self.stamp([26, 21], SCREAM, base + 6.0, skin)
    }

    pub fn long_bone(&mut self, from: [f32; 2], to: [f32; 2], base: f32, paint: Paint) -> &mut Self {
        self.cord(&[[from[0], from[1], 1.4], [to[0], to[1], 1.4]], base, paint);
        for [x, y] in [from, to] {
            self.cord(&[[x, y - 1.2, 1.8], [x, y + 1.2, 1.8]], base, paint);
        }
        self
    }
}
