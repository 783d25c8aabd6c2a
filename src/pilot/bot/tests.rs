//! The bot, on small levels.

use super::Bot;
use crate::testing::{Game, LONER};
use crate::world::{Command, Outcome, PlayerId, Throttle};

#[test]
fn it_fetches_the_key_throws_the_switch_and_leaves() {
    let map = "###########\n#r..@..R..S\n########G##\n########X##\n###########";
    let mut game = Game::new(map, "S = { switch = 'gate' }\nG = { door = 'plain', tag = 'gate' }", "");
    let mut bot = Bot::new(0, PlayerId::FIRST);
    game.play(30.0, |me| bot.command(me));
    assert_eq!(game.world.outcome, Some(Outcome::Exit));
}

#[test]
fn it_takes_a_quarter_of_a_second_to_react_and_turns_no_faster_than_its_limit() {
    let mut game = Game::new("##########\n#@.....<X#\n##########", "", LONER);
    let (mut bot, mut first_shot) = (Bot::new(0, PlayerId::FIRST), None);
    game.play(5.0, |me| {
        let command = bot.command(me);
        assert!(command.turn.radians().abs() <= 6.001_f32.to_radians());
        first_shot = first_shot.or(command.fire.then_some(me.world.now));
        command
    });
    assert!((12..30).contains(&first_shot.unwrap().0), "{first_shot:?}");
}

#[test]
fn from_a_step_it_looks_down_to_shoot_what_bites_its_ankles() {
    let legend = "'@' = { start = true, floor = 0.5, ceiling = 2 }\n'.' = { ceiling = 2 }\n\
            a = { species = 'ankle_biter', facing = 270, ceiling = 2 }";
    let mut game = Game::new("#####\n#@a.#\n#####", legend, "");
    game.move_player(1.7, 1.5);
    let mut bot = Bot::new(0, PlayerId::FIRST);
    // Once it has come up close, and with no room to back away.
    game.play(1.0, |_| Command::default());
    game.play(2.0, |me| Command { forward: Throttle::of(0.0), ..bot.command(me) });
    assert_eq!(game.world.creatures().count(), 0);
}

#[test]
fn shut_in_to_wait_for_a_timer_it_keeps_moving() {
    let map = "######################\n#.....#..#..#..#..#..#\n#..@..G.............X#\n#.....#..#..#..#..#..#\n######################";
    let legend =
        "G = { door = 'plain', tag = 'go' }\n[[events]]\non = 'start'\nafter = 30\ndo = [{ open = 'go' }]";
    let mut game = Game::new(map, legend, "");
    let mut bot = Bot::new(0, PlayerId::FIRST);
    game.play(25.0, |me| bot.command(me));
    assert!(game.viewer().body.stride > 30.0, "{}", game.viewer().body.stride);
}

#[test]
fn it_leaps_a_pit_from_rest_anywhere_on_its_brink() {
    for tenths in 3..8 {
        let mut game =
            Game::new("#######\n#.@v.X#\n#######", "'.' = { ceiling = 2 }\nv = { floor = -1.5 }", "");
        game.move_player(2.0 + tenths as f32 / 10.0, 1.5);
        let mut bot = Bot::new(0, PlayerId::FIRST);
        game.play(5.0, |me| bot.command(me));
        assert_eq!(game.world.outcome, Some(Outcome::Exit), "{tenths}");
    }
}

#[test]
fn it_gets_out_from_between_a_prop_and_a_wall() {
    let mut game = Game::new("#####\n#X..#\n#o..#\n#@..#\n#####", "", "");
    game.move_player(1.23, 2.9);
    let mut bot = Bot::new(0, PlayerId::FIRST);
    game.play(5.0, |me| bot.command(me));
    assert_eq!(game.world.outcome, Some(Outcome::Exit));
}

#[test]
fn it_gets_out_of_the_corner_behind_a_prop() {
    for (x, y) in [(1.358, 2.779), (1.221, 2.64), (1.23, 2.77), (3.64, 1.221), (3.779, 1.36)] {
        let mut game = Game::new("######\n#@.t##\n#t..X#\n######", "t = { thing = 'stalk' }", "");
        game.move_player(x, y);
        let mut bot = Bot::new(0, PlayerId::FIRST);
        game.play(5.0, |me| bot.command(me));
        assert_eq!(game.world.outcome, Some(Outcome::Exit), "{x}, {y}");
    }
}

#[test]
fn an_enemy_that_it_has_not_seen_changes_nothing_that_it_does() {
    let commands = |hidden: char| {
        let mut game =
            Game::new(&format!("##########\n#@......X#\n##########\n#...{hidden}....#\n##########"), "", "");
        let (mut bot, mut commands) = (Bot::new(0, PlayerId::FIRST), Vec::new());
        game.play(3.0, |me| {
            commands.push(bot.command(me));
            commands[commands.len() - 1]
        });
        commands
    };
    assert_eq!(commands('d'), commands('.'));
}
