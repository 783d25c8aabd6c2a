//! Two real windows, each on a display of its own.

use crate::desk::{Desk, eventually};

/// A bare grey hall, in which the only colour is a keeper's suit.
const HALL: &str = "format = 1
name = 'Hall'
map = '''
##################
#@..............X#
##################
'''
legend.'#' = { wall = true, wall_texture = 'grey' }
legend.'.' = { floor_texture = 'grey', ceiling_texture = 'grey', light = 1 }";

fn at_the_title() -> Desk {
    let mut desk = Desk::new();
    let folder = desk.folder.path().join("broodcall/packs/hall");
    std::fs::create_dir_all(folder.join("sprites/textures")).unwrap();
    std::fs::create_dir_all(folder.join("levels")).unwrap();
    std::fs::write(folder.join("levels/campaign.toml"), "format = 1\nname = 'Pack'\nlevels = ['hall.toml']")
        .unwrap();
    std::fs::write(folder.join("levels/hall.toml"), HALL).unwrap();
    image::RgbImage::from_pixel(8, 8, image::Rgb([110; 3]))
        .save(folder.join("sprites/textures/grey.png"))
        .unwrap();
    desk.start("--mute", "");
    // Packs, and the one pack.
    desk.xdo("key Up Up Up Return Down Return");
    desk.await_title("Pack");
    desk
}

fn fill_in(desk: &Desk, text: &str) {
    desk.xdo("key Return Delete");
    desk.xdo(&format!("type {text}"));
    desk.xdo("key Return");
}

/// It sees that the game has the very address before anything is done with it.
fn fill_in_an_address(desk: &Desk, address: &str) {
    fill_in(desk, address);
    let quoted = format!("\"{address}\"");
    eventually("the address is as typed", || desk.read("broodcall/settings.toml").contains(&quoted));
}

/// How much of the middle of the view is of a colour.
fn amount_of(desk: &Desk, is_it: fn([i32; 3]) -> bool) -> usize {
    let picture = desk.picture();
    let middle = &picture[picture.len() / 4..picture.len() * 55 / 100];
    middle.iter().filter(|pixel| is_it(pixel.map(i32::from))).count()
}

fn walk(desk: &Desk, key: &str, is_there: impl FnMut() -> bool) {
    desk.xdo(&format!("keydown shift keydown {key}"));
    eventually("the other window has seen the walk", is_there);
    desk.xdo(&format!("keyup {key} keyup shift"));
}

#[test]
fn two_windows_host_and_join_by_the_menus_and_each_sees_the_other_move() {
    let [host, guest] = [at_the_title(), at_the_title()];
    // Co-op, its port, and then Host a game.
    host.xdo("key Down Return Down Down Down");
    fill_in_an_address(&host, "127.0.0.1:0");
    host.xdo("key Up Up Up Return");
    host.await_title("(lobby)");
    let told = host.read("stderr");
    let (address, code) =
        told.trim().strip_prefix("Hosting on ").unwrap().split_once(" with the code ").unwrap();

    guest.xdo("key Down Return Down Return");
    fill_in_an_address(&guest, address);
    guest.xdo("key Down");
    fill_in(&guest, &code.to_lowercase());
    guest.xdo("key Down Return");
    eventually("the guest is in", || host.read("stderr").contains("Blue has joined."));
    host.xdo("key Return");
    for desk in [&host, &guest] {
        desk.await_title("Hall");
        desk.wait_ticks(10);
    }

    // The guest starts just ahead of the host, and is smaller in the host's window for walking on.
    let blue = |[red, _, blue]: [i32; 3]| blue > red + 50;
    eventually("the host sees the guest", || amount_of(&host, blue) > 5000);
    let near = amount_of(&host, blue);
    walk(&guest, "w", || host.second_player("x") > 7.0);
    eventually("the guest is seen far off", || (50..near / 4).contains(&amount_of(&host, blue)));

    let orange = |[red, _, blue]: [i32; 3]| red > blue + 50;
    guest.xdo("mousemove_relative 1428 0");
    eventually("the host sees the guest turn", || (host.second_player("facing") - 270.0).abs() < 5.0);
    eventually("the guest sees the host", || amount_of(&guest, orange) > 50);
    let far = amount_of(&guest, orange);
    walk(&host, "w", || guest.player("x") > 3.5);
    eventually("the host is seen nearer", || amount_of(&guest, orange) > far * 3 / 2);

    walk(&host, "w", || guest.title().ends_with("(debrief)"));
    host.await_title("(debrief)");
}
