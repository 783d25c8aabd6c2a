//! Each of two players has a picture, a status bar and notices of their own.

use std::collections::BTreeSet;

use glam::Vec3;

use super::{ART, OwnPack, assets_for, status_bar};
use crate::assets::{Assets, suit_ramp};
use crate::content::{Bearing, Ticks};
use crate::render::{Canvas, Frame, MapView, Notices, Renderer, Size, Tint, View, draw_automap, draw_tags};
use crate::testing::{Game, LONER};
use crate::world::{Command, Marker, Options, PlayerId, Roster, Viewer, World};

const FIRST: PlayerId = PlayerId::FIRST;
const SECOND: PlayerId = PlayerId(1);
const HALL: &str = "#########\n#@......#\n#.......#\n#......a#\n#########";

fn game_for_two() -> Game {
    Game::new(HALL, "", LONER).with(|options| options.players = 2.try_into().unwrap())
}

fn put(world: &mut World, id: PlayerId, x: f32, y: f32) {
    let actor = world[id].actor;
    world[actor].feet = Vec3::new(x, y, 0.0);
    world[actor].previous = world[actor].feet;
}

fn picture(renderer: &mut Renderer, viewer: Viewer, assets: &Assets) -> Vec<u32> {
    let mut frame = Frame::new(Size::CLASSIC);
    renderer.draw(viewer, &View::default(), assets, &mut frame);
    frame.pixels
}

#[test]
fn each_sees_from_their_own_eyes_even_through_one_renderer() {
    let mut world = game_for_two().world;
    put(&mut world, SECOND, 1.5, 2.5);
    let assets = assets_for(&world);
    let renderer = &mut Renderer::default();
    let before = [FIRST, SECOND].map(|id| picture(renderer, world.viewer(id), &assets));
    assert!(before[0] != before[1]);

    // The second player is beside the first, and out of their view.
    put(&mut world, SECOND, 1.5, 3.5);
    let actor = world[SECOND].actor;
    world[actor].facing = Bearing::from_degrees(0.0);
    world[SECOND].in_hand = world[SECOND].weapons[0];
    assert!(picture(renderer, world.viewer(SECOND), &assets) != before[1]);
    assert!(picture(renderer, world.viewer(FIRST), &assets) == before[0]);
}

#[test]
fn each_status_bar_shows_its_own_players_health_armour_and_weapon() {
    let changes: [fn(&mut World); 4] = [
        |world| {
            let actor = world[SECOND].actor;
            world[actor].health = 7;
        },
        |world| world[SECOND].armour = 50,
        |world| world[SECOND].ammo.values_mut().for_each(|rounds| *rounds = 3),
        |world| world[SECOND].in_hand = world[SECOND].weapons[0],
    ];
    let mut world = game_for_two().world;
    for change in changes {
        let before = [FIRST, SECOND].map(|id| status_bar(world.viewer(id)));
        change(&mut world);
        assert!(status_bar(world.viewer(FIRST)) == before[0]);
        assert!(status_bar(world.viewer(SECOND)) != before[1]);
    }
}

#[test]
fn only_the_one_who_picks_something_up_gets_its_message_and_flash() {
    let mut game = game_for_two();
    put(&mut game.world, SECOND, 7.5, 3.5);
    let events = game.tick_all(&[Command::default(); 2]);
    let [other, finder] = [FIRST, SECOND].map(|id| {
        let mut notices = Notices::default();
        notices.note(game.world.viewer(id), &events);
        notices
    });
    assert!(finder.latest().is_some());
    assert_ne!(finder.tint(game.world.now), Tint::default());
    assert_eq!(other.latest(), None);
    assert_eq!(other.tint(game.world.now), Tint::default());
}

/// The second player, from three cells away.
fn teammate_after(change: impl FnOnce(&mut World)) -> Vec<u32> {
    let mut world = game_for_two().world;
    world.now = Ticks(100);
    put(&mut world, SECOND, 4.5, 1.5);
    let actor = world[SECOND].actor;
    world[actor].facing = Bearing::from_degrees(270.0);
    change(&mut world);
    picture(&mut Renderer::default(), world.viewer(FIRST), &assets_for(&world))
}

#[test]
fn a_teammate_is_seen_to_stand_light_a_torch_shoot_fall_and_be_gone() {
    let pictures = [
        teammate_after(|_| {}),
        teammate_after(|world| world[SECOND].torch_is_on = true),
        teammate_after(|world| world[SECOND].fired = Some(world.now)),
        teammate_after(|world| world.actors[1].died = Some(Ticks(0))),
        teammate_after(|world| world.excuse(SECOND)),
    ];
    assert_eq!(pictures.iter().collect::<BTreeSet<_>>().len(), 5);
    assert!(pictures[4] == teammate_after(|world| put(world, SECOND, 1.5, 3.5)));
    assert!(
        pictures[4] == teammate_after(|world| put(world, SECOND, 1.6, 1.5)),
        "one in the way hides nothing"
    );
}

#[test]
fn each_players_suit_is_of_their_own_colour() {
    let suits = assets_for(&game_for_two().world).suits.unwrap();
    for id in (0..4).map(PlayerId) {
        let inks = suits.portrait(id).inks;
        let amounts = (0..4)
            .map(PlayerId)
            .map(suit_ramp)
            .map(|ramp| inks.iter().filter(|&&ink| ink.0 / 16 == ramp as u8).count());
        assert!(amounts.enumerate().all(|(index, amount)| if index == id.index() {
            amount > 200
        } else {
            amount == 0
        }));
    }
}

#[test]
fn a_teammate_who_keeps_still_and_a_marked_spot_show_on_the_tracker_the_map_and_the_view() {
    let shown = |change: fn(&mut World)| {
        let mut world = game_for_two().world;
        put(&mut world, SECOND, 6.5, 1.5);
        change(&mut world);
        let viewer = world.viewer(FIRST);
        let [mut map, mut view] = [(); 2].map(|()| Frame::new(Size::CLASSIC));
        for frame in [&mut map, &mut view] {
            frame.set_tint(&ART.palette, Tint::default());
        }
        let unexplored = world.grid.tiles().map(false, |_, _| false);
        draw_automap(viewer, &unexplored, MapView::default(), &ART.ui, &mut Canvas::new(&mut map));
        draw_tags(viewer, &Roster::default(), &View::default(), &ART.ui, &mut view);
        [status_bar(viewer), map.pixels, view.pixels]
    };
    let usual = shown(|_| {});
    let marked =
        shown(|world| world[SECOND].marker = Some(Marker { at: Vec3::new(0.5, 3.5, 0.5), when: Ticks(0) }));
    for other in [shown(|world| world.excuse(SECOND)), marked] {
        assert!(usual.iter().zip(other).all(|(usual, other)| *usual != other));
    }
}

#[test]
fn a_pack_can_give_the_players_another_sheet() {
    let pack = OwnPack::new();
    let species = "format = 1\nname = 'You'\nfaction = 'people'\nsheet = 'crew'";
    pack.write("levels/rules/species/player.toml", species);
    let mut world = pack.world(HALL, Options { players: 2.try_into().unwrap(), ..Options::default() });
    let assets = Assets::load(&pack.open(), ART.clone(), &world.stage).unwrap();
    let [ahead, beside] = [(4.5, 1.5), (1.5, 3.5)].map(|(x, y)| {
        put(&mut world, SECOND, x, y);
        picture(&mut Renderer::default(), world.viewer(FIRST), &assets)
    });
    assert!(ahead != beside);
}
