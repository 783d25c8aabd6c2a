//! The totals of the debrief.

use crate::pilot::Bot;
use crate::survey::{Share, Totals};
use crate::testing::Game;
use crate::world::{Command, PlayerId, Throttle};

#[test]
fn a_perfect_run_reaches_every_total_and_a_save_keeps_them() {
    let map = "###############\n#@.z.a%.G.#z#a#\n#p###T#########\n#####z#\n#######";
    let legend = "G = { door = 'secret', tag = 'start' }\nT = { glass = true, breaks = false }
        [[events]]\non = 'start'\ndo = [{ spawn = 'drone', area = [9, 1] }]";
    let mut game = Game::new(map, legend, "");
    let shares = |totals: Totals| [totals.kills, totals.items, totals.secrets];
    game.wait(0.02);
    assert_eq!(shares(Totals::of(&game.world)), [2, 1, 1].map(|of| Share { done: 0, of }));
    game.play(14.0, |_| Command {
        forward: Throttle::of(0.5),
        fire: true,
        operate: true,
        ..Command::default()
    });
    let (loaded, _) = game.saved_and_loaded(&Bot::new(0, PlayerId::FIRST));
    assert_eq!(shares(Totals::of(&loaded)), [2, 1, 1].map(|of| Share { done: of, of }));
}
