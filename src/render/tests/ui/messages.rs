//! A message and captions, over whatever is behind them.

use std::collections::BTreeSet;

use crate::assets::{Ink, Ramp};
use crate::content::Ticks;
use crate::render::tests::{ART, drawn};
use crate::render::{Notices, draw_hud};
use crate::testing::{Game, LONER};

const VIEW: usize = 320 * 224;

fn over(wall: Ink, game: &Game, notices: &Notices) -> Vec<u32> {
    drawn(|canvas| {
        canvas.fill(canvas.whole(), wall);
        draw_hud(game.viewer(), notices, &ART.ui, canvas);
    })
}

/// The column and row of each pixel of the view that is the same over white as over black.
fn covered(game: &Game, notices: &Notices) -> BTreeSet<(usize, usize)> {
    let [pale, dark] = [Ramp::Bone.ink(1.0), Ink::CLEAR].map(|wall| over(wall, game, notices));
    (0..VIEW).filter(|&at| pale[at] == dark[at]).map(|at| (at % 320, at / 320)).collect()
}

fn saying(text: &str) -> Notices {
    let mut notices = Notices::default();
    notices.say(Ticks(0), text);
    notices
}

#[test]
fn no_letter_touches_the_wall_behind_it() {
    let game = Game::new("###\n#@#\n###", "", LONER);
    let mut notices = saying("Quickly, jog up the gangway. It is a long way, and they are right behind you.");
    notices.caption(Ticks(0), "scream, behind you");
    let covered = covered(&game, &notices);
    let pixels = over(Ink::CLEAR, &game, &notices);
    let letters: Vec<_> = covered.iter().filter(|(x, y)| pixels[y * 320 + x] >> 8 & 255 > 128).collect();
    assert!(letters.iter().any(|(_, y)| *y < 30) && letters.iter().any(|(_, y)| *y > 200));
    for &(x, y) in letters {
        assert!([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].iter().all(|near| covered.contains(near)));
    }
}

#[test]
fn the_longest_message_and_captions_leave_the_middle_clear() {
    let game = Game::new("###\n#@#\n###", "", LONER);
    let mut notices = saying(&"On and on. ".repeat(300));
    for side in ["left", "right", "left again"] {
        notices.caption(Ticks(0), &format!("drawing breath, to your {side}"));
    }
    assert!(covered(&game, &notices).iter().all(|&(x, y)| y < 64 || (y > 190 && x < 240)));
}

#[test]
fn a_message_keeps_clear_of_a_countdown() {
    let events =
        "[[events]]\non = 'start'\nafter = 30\ncountdown = 'Until the lift'\ndo = [{ message = 'Ding.' }]";
    let mut game = Game::new("###\n#@#\n###", events, LONER);
    game.wait(1.0);
    let alone = over(Ink::CLEAR, &game, &Notices::default());
    let together = over(Ink::CLEAR, &game, &saying(&"On and on. ".repeat(12)));
    let countdown = covered(&game, &Notices::default());
    assert!(!countdown.is_empty() && alone != together);
    assert!(countdown.iter().all(|(x, y)| alone[y * 320 + x] == together[y * 320 + x]));
}
