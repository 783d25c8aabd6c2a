//! Ducts.

use super::corridor;
use crate::testing::{Game, LONER, PLAYER};
use crate::world::ActorId;

fn set_on_the_player(mut game: Game) -> Game {
    game.world[ActorId(1)].mind.beliefs.quarry = Some(PLAYER);
    game
}

#[test]
fn a_drone_crawls_through_and_stands_up_again() {
    let mut game = set_on_the_player(corridor("@..::::.d", ""));
    game.until(3.0, |game| game.world[ActorId(1)].height == 0.5 && game.spot(1).x < 6.0);
    game.until(3.0, |game| !game.hits(0).is_empty());
    assert_eq!(game.world[ActorId(1)].height, 0.95);
}

#[test]
fn nothing_else_gets_in_however_small_it_is() {
    let mut game = set_on_the_player(corridor("@::.H", "H = { species = 'hedgerat' }"));
    assert!(game.world[ActorId(1)].height < 0.6);
    game.walk(8.0);
    assert!(game.spot(0).x < 2.0 && game.spot(1).x > 4.0);
}

#[test]
fn a_duct_climbs_round_corners_to_a_higher_room_and_down_again() {
    let map = "#########\n#::::::##\n#:####:##\n#@####A##\n#########";
    for heights in [
        "'@' = { start = true, floor = 1.5 }\nA = { species = 'drone' }",
        "A = { species = 'drone', floor = 1.5 }",
    ] {
        let mut game =
            set_on_the_player(Game::new(map, &format!("'.' = {{ ceiling = 3 }}\n{heights}"), LONER));
        game.until(8.0, |game| !game.hits(0).is_empty());
    }
}

#[test]
fn one_in_a_duct_can_be_shot_through_its_mouth() {
    let mut game = corridor("@...:n", "n = { duct = true, species = 'drone', asleep = true }");
    game.fire();
    assert_eq!(game.hits(1).len(), 1);
}

#[test]
fn a_pack_goes_round_by_a_duct_to_come_from_behind() {
    let room = "#.....#######.....#\n";
    let came_from_behind = |duct: &str| {
        let map = format!(
            "###################\n#{duct}#\n#{0}###############{0}#\n{room}#..@...........d.d#\n#.....#######..d..#\n###################",
            &duct[..1]
        );
        let from_behind = (0..10).filter(|&seed| {
            let mut game = Game::new(&map, "", "attack = 'pincer'\nbackup = 2\ncall = 'scream'")
                .with(|options| options.seed = seed);
            let mut has_crawled = false;
            for _ in 0..600 {
                game.wait(0.04);
                has_crawled |= game.world.creatures().any(|(_, drone)| {
                    drone.cell() == crate::content::Cell::new(1, 2) && drone.mind.is_resolved()
                });
            }
            has_crawled && !game.hits(0).is_empty()
        });
        from_behind.count()
    };
    let runs = came_from_behind(&":".repeat(17));
    assert!(runs >= 7, "{runs}");
}
