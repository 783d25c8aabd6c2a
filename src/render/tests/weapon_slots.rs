//! The status bar, with more weapons than the built-in game has.

use std::collections::HashSet;

use super::{OwnPack, status_bar};
use crate::content::{Id, Name, Weapon};
use crate::world::{Options, PlayerId, World};

/// A world whose rules have a further weapon for each of `slots`. They differ in nothing else.
fn world_with_weapons_in(slots: &[u8]) -> (World, Vec<Id<Weapon>>) {
    let pack = OwnPack::new();
    for (index, slot) in slots.iter().enumerate() {
        let rules = format!("format = 1\nslot = {slot}\nammo = 'bullets'\nsheet = 'pistol'");
        pack.write(&format!("levels/rules/weapons/extra_{index}.toml"), &rules);
    }
    let world = pack.world("####\n#@.#\n####", Options::default());
    let find = |index| world.stage.rules.weapons.find(&Name::known(&format!("extra_{index}"))).unwrap();
    let weapons = (0..slots.len()).map(find).collect();
    (world, weapons)
}

fn bar(world: &World) -> Vec<u32> {
    status_bar(world.viewer(PlayerId::FIRST))
}

fn bar_with_each_in_hand(slots: &[u8]) -> Vec<Vec<u32>> {
    let (mut world, weapons) = world_with_weapons_in(slots);
    world.players[0].weapons.extend(&weapons);
    let with_in_hand = |weapon| {
        world.players[0].in_hand = weapon;
        bar(&world)
    };
    weapons.into_iter().map(with_in_hand).collect()
}

#[test]
fn each_weapon_in_hand_gives_a_different_bar() {
    for slots in [&[2, 2, 7, 8, 9, 9, 9][..], &[1; 13], &[9; 40]] {
        let bars: HashSet<Vec<u32>> = bar_with_each_in_hand(slots).into_iter().collect();
        assert_eq!(bars.len(), slots.len(), "{slots:?}");
    }
}

#[test]
fn picking_up_a_weapon_shows_in_the_last_slots_and_in_one_that_is_shared() {
    let (mut world, weapons) = world_with_weapons_in(&[7, 8, 9, 9, 1]);
    for weapon in weapons {
        let before = bar(&world);
        world.players[0].weapons.push(weapon);
        assert!(bar(&world) != before, "{:?}", world.stage.rules.weapons[weapon].slot);
    }
}

#[test]
fn any_number_of_slots_and_weapons_stays_inside_the_inset() {
    let usual = &bar_with_each_in_hand(&[3])[0];
    let is_inside = |index: usize| (263..311).contains(&(index % 320)) && (243..253).contains(&(index / 320));
    for slots in [&[7, 7][..], &[8, 8], &[1, 1, 1, 9, 9, 9], &[9; 60]] {
        for bar in bar_with_each_in_hand(slots) {
            let stray = (0..bar.len()).find(|&index| bar[index] != usual[index] && !is_inside(index));
            assert_eq!(stray, None, "{slots:?}");
        }
    }
}
