//! One PNG of any size as a creature, a thing or a weapon.

use image::{Rgb, Rgba, RgbaImage};

use crate::Home;

/// A bare grey hall, with `k` three cells ahead of the player.
fn hall(entry: &str) -> Home {
    let home = Home::with_a_pack();
    let plain = "legend.'#' = { wall = true, wall_texture = 'grey' }
        legend.'.' = { floor_texture = 'grey', ceiling_texture = 'grey', light = 1, ceiling = 2 }";
    let map = "#########\\n#.......#\\n#@..k..X#\\n#.......#\\n#########";
    home.write(
        "pack/levels/one.toml",
        format!("format = 1\nname = 'Hall'\nmap = \"{map}\"\n{plain}\nlegend.k = {{ {entry} }}"),
    );
    save(&home, "textures/grey", &RgbaImage::from_pixel(8, 8, Rgba([110, 110, 110, 255])));
    home
}

fn save(home: &Home, name: &str, picture: &RgbaImage) {
    home.write(&format!("pack/sprites/{name}.png"), "");
    picture.save(home.path(&format!("pack/sprites/{name}.png"))).unwrap();
}

/// A blue block, with a clear margin of a quarter of its size on every side.
fn block(width: u32, height: u32) -> RgbaImage {
    let is_inside = |at: u32, side: u32| (side / 4..side / 4 + side).contains(&at);
    let pixel = |x, y| Rgba([30, 60, 240, if is_inside(x, width) && is_inside(y, height) { 255 } else { 0 }]);
    RgbaImage::from_fn(width * 3 / 2, height * 3 / 2, pixel)
}

#[derive(Debug, PartialEq)]
struct Seen {
    width: u32,
    height: u32,
    bottom: u32,
    is_reddened: bool,
}

/// Whatever in the view is blue, or blue that has been reddened.
fn look(home: &Home, options: &str) -> Seen {
    home.lines(&format!("shot pack --unseen -o seen.png {options}"));
    let picture = image::open(home.path("seen.png")).unwrap().into_rgb8();
    let is_it = |Rgb([red, green, blue]): &Rgb<u8>| red.max(blue).saturating_sub(*green) > 35 && blue > green;
    let rows = if options.contains("--bare") { 256 } else { 224 };
    let found: Vec<_> =
        picture.enumerate_pixels().filter(|(_, y, pixel)| *y < rows && is_it(pixel)).collect();
    let span = |places: Vec<u32>| {
        (places.iter().min().copied().unwrap_or(0), places.iter().max().copied().unwrap_or(0))
    };
    let (left, right) = span(found.iter().map(|it| it.0).collect());
    let (top, bottom) = span(found.iter().map(|it| it.1).collect());
    let is_reddened = found.iter().filter(|it| it.2[0] > it.2[2]).count() * 2 > found.len();
    Seen { width: right - left, height: bottom - top, bottom, is_reddened }
}

fn with_a_creature(body: &str) -> Home {
    let home = hall("species = 'imp', roam = 'stay'");
    let species = format!(
        "format = 1\nname = 'Imp'\nfaction = 'brood'\ngait = {{ walk = 0, run = 0 }}\n[body]\n{body}"
    );
    home.write("pack/levels/rules/species/imp.toml", species);
    home
}

/// On the screen, at three cells, and the row of the floor there.
fn one_cell() -> Seen {
    let home = with_a_creature("");
    save(&home, "creatures/imp", &block(64, 64));
    home.write("pack/sprites/creatures/imp.toml", "format = 1\npixels_per_cell = 64\nground = 80");
    look(&home, "--bare")
}

#[test]
fn a_creature_of_any_size_stands_on_the_floor_as_tall_as_its_body() {
    let cell = one_cell();
    for (height, pixels) in [(0.9, [600, 800]), (0.9, [8, 16]), (1.6, [1200, 3000]), (0.4, [100, 100])] {
        let home = with_a_creature(&format!("height = {height}"));
        save(&home, "creatures/imp", &block(pixels[0], pixels[1]));
        let seen = look(&home, "--bare");
        assert!(
            (seen.height as f32 - cell.height as f32 * height).abs() < 2.5,
            "{pixels:?} {seen:?} {cell:?}"
        );
        assert!(seen.bottom.abs_diff(cell.bottom) <= 1, "{pixels:?} {seen:?} {cell:?}");
    }
    let home = with_a_creature("");
    save(&home, "creatures/imp", &block(2000, 100));
    assert!(look(&home, "--bare").width < cell.width * 3 / 2);
    save(&home, "creatures/imp", &block(40, 64));
    assert!(look(&home, "--bare").height.abs_diff(cell.height) <= 1, "one that was drawn to scale keeps it");
}

#[test]
fn it_reddens_when_it_is_hurt_and_lies_low_when_it_is_dead() {
    for pixels in [[300, 800], [800, 500]] {
        let home = with_a_creature("health = 30");
        save(&home, "creatures/imp", &block(pixels[0], pixels[1]));
        home.write("once", "wait 1\nfire");
        let standing = look(&home, "--bare");
        assert!(!standing.is_reddened && look(&home, "--bare --player once --seconds 1.04").is_reddened);

        let [with_a_body, without] = ["false", "true"].map(|vanishes| {
            let home = with_a_creature(&format!("health = 30\nvanishes = {vanishes}"));
            save(&home, "creatures/imp", &block(pixels[0], pixels[1]));
            home.write("twice", "wait 1\nfire\nfire");
            home.lines("shot pack --unseen --bare --player twice --seconds 9 -o seen.png");
            image::open(home.path("seen.png")).unwrap().into_rgb8()
        });
        let rows =
            with_a_body.rows().zip(without.rows()).filter(|(a, b)| a.clone().ne(b.clone())).count() as u32;
        assert!((standing.height / 5..standing.height / 2).contains(&rows), "{standing:?} {rows}");
    }
}

#[test]
fn a_thing_is_fitted_to_what_it_is_even_in_place_of_a_built_in_one() {
    let cell = one_cell();
    for (thing, keys, pixels, height) in [
        ("mine", "gives.health = 5", 512, 0.36),
        ("mine", "solid = { radius = 0.3, height = 1.2 }", 512, 1.2),
        ("mine", "name = 'Ornament'", 4, 0.8),
        ("mine", "hangs = true", 512, 0.8),
        // It is a whole number of the built-in frames across.
        ("medkit", "extends = 'medkit'", 88, 0.36),
    ] {
        let home = hall(&format!("thing = '{thing}'"));
        home.write(&format!("pack/levels/rules/things/{thing}.toml"), format!("format = 1\n{keys}"));
        save(&home, &format!("things/{thing}"), &block(pixels, pixels));
        let seen = look(&home, "--bare");
        let lifted = if keys.contains("hangs") { (2.0 - height) * cell.height as f32 } else { 0.0 };
        assert!((seen.height as f32 - cell.height as f32 * height).abs() < 2.5, "{keys} {seen:?} {cell:?}");
        assert!((seen.bottom as f32 + lifted - cell.bottom as f32).abs() < 3.5, "{keys} {seen:?} {cell:?}");
    }
}

#[test]
fn a_weapon_stays_under_the_sights_kicks_and_heeds_its_scale() {
    let home = hall("");
    home.write("fire", "wait 1\nfire");
    for pixels in [[600, 800], [16, 16], [3000, 800]] {
        save(&home, "weapons/pistol", &block(pixels[0], pixels[1]));
        let seen = look(&home, "--seconds 0.9");
        assert!(seen.bottom == 223 && (36..100).contains(&seen.height) && seen.width < 152, "{seen:?}");
        assert_ne!(look(&home, "--seconds 1.14 --player fire"), seen);
    }
    save(&home, "weapons/pistol", &block(40, 40));
    let heights = [224, 112, 448].map(|pixels| {
        home.write("pack/sprites/weapons/pistol.toml", format!("format = 1\npixels_per_cell = {pixels}"));
        look(&home, "--seconds 0.9").height + 1
    });
    assert_eq!(heights, [40, 80, 20]);
}

#[test]
fn each_key_of_a_layout_can_stand_alone() {
    let cell = one_cell();
    let home = with_a_creature("height = 1");
    save(&home, "creatures/imp", &block(200, 400));
    let mut with = |keys: &str| {
        home.write("pack/sprites/creatures/imp.toml", format!("format = 1\n{keys}"));
        assert_eq!(home.findings("pack"), [""; 0]);
        look(&home, "--bare")
    };
    let fitted = with("");
    assert!(fitted.height.abs_diff(cell.height) <= 1 && fitted.bottom.abs_diff(cell.bottom) <= 1);
    assert_eq!([with("size = [300, 600]"), with("poses.idle = {}")].each_ref(), [&fitted; 2]);
    assert!(with("pixels_per_cell = 800").height.abs_diff(cell.height / 2) <= 1);
    assert!(with("ground = 600").bottom.abs_diff(cell.bottom - cell.height / 4) <= 2);
    let [halved, cut] =
        ["frame = [150, 600]", "cuts = [{ at = [0, 0], size = [150, 600], foot = [100, 500] }]"]
            .map(&mut with);
    assert!(halved.width.abs_diff(fitted.width / 2) <= 1 && halved == cut, "{halved:?} {cut:?}");
}

#[test]
fn a_built_in_picture_that_is_exported_alone_is_still_cut_by_the_built_in_layout() {
    let home = hall("thing = 'brazier'");
    let seen = || {
        home.lines("shot pack --seconds 0.5 -o seen.png");
        image::open(home.path("seen.png")).unwrap()
    };
    let before = seen();
    assert_eq!(home.run("export pack sprites/things/brazier.png sprites/weapons/pistol.png").status, 0);
    assert!(seen() == before);
    let whole = image::open(home.path("pack/sprites/things/brazier.png")).unwrap().into_rgba8();
    let mut with_a_spare_row = RgbaImage::new(whole.width(), whole.height() * 2);
    image::imageops::replace(&mut with_a_spare_row, &whole, 0, 0);
    save(&home, "things/brazier", &with_a_spare_row);
    assert!(seen() == before);
}

#[test]
fn a_built_in_picture_is_resized_by_one_key_of_a_layout_or_by_the_height_of_its_heir() {
    let seen_with = |file: &str, keys: &str| {
        let home = hall("thing = 'barrel'");
        home.write(&format!("pack/{file}.toml"), format!("format = 1\n{keys}"));
        assert_eq!(home.findings("pack"), [""; 0]);
        home.lines("shot pack --bare -o seen.png");
        let picture = image::open(home.path("seen.png")).unwrap().into_rgb8();
        let is_red = |Rgb([red, green, _]): &Rgb<u8>| red.saturating_sub(*green) > 40;
        let rows = picture.rows().filter(|row| row.clone().any(is_red));
        rows.count() as f32
    };
    let number = |file: &str, pointer: &str| {
        let table: toml::Table = std::fs::read_to_string(format!("{file}.toml")).unwrap().parse().unwrap();
        serde_json::to_value(table).unwrap().pointer(pointer).unwrap().as_f64().unwrap()
    };
    let [rule, layout] = ["levels/rules/things/barrel", "sprites/things/barrel"];
    let usual = seen_with(rule, "extends = 'barrel'");
    let taller = seen_with(
        rule,
        &format!("extends = 'barrel'\nsolid.height = {}", number(rule, "/solid/height") * 2.0),
    );
    let coarser = seen_with(
        layout,
        &format!("pixels_per_cell = {}", (number(layout, "/pixels_per_cell") / 2.0).round()),
    );
    assert!(
        [taller, coarser].iter().all(|rows| (1.8..2.2).contains(&(rows / usual))),
        "{usual} {taller} {coarser}"
    );
}

#[test]
fn a_creature_that_extends_another_is_drawn_as_much_taller_as_its_body_is() {
    let home = with_a_creature("");
    save(&home, "creatures/base", &block(64, 64));
    home.write("pack/sprites/creatures/base.toml", "format = 1\npixels_per_cell = 64");
    home.write(
        "pack/levels/rules/species/base.toml",
        "format = 1\nname = 'Base'\nfaction = 'brood'\nbody.height = 0.8",
    );
    home.write("pack/levels/rules/species/imp.toml", "format = 1\nextends = 'base'\nbody.height = 1.2");
    assert!(look(&home, "--bare").height.abs_diff(one_cell().height * 3 / 2) <= 1);
}

#[test]
fn a_missile_is_small_and_flies_level_with_the_sights() {
    let home = hall("");
    home.write(
        "pack/levels/rules/weapons/pistol.toml",
        "format = 1\nextends = 'pistol'\nmissile = 'acid'\nflash = 0",
    );
    home.write("fire", "wait 1\nfire");
    for side in [64, 128, 800] {
        save(&home, "effects/acid", &block(side, side));
        let seen = look(&home, "--bare --player fire --seconds 1.4");
        assert!(
            (10..40).contains(&seen.height) && (seen.bottom - seen.height / 2).abs_diff(128) < 16,
            "{seen:?}"
        );
    }
}

#[test]
fn a_picture_that_would_not_be_seen_or_is_no_png_is_named() {
    let home = with_a_creature("");
    save(&home, "creatures/imp", &RgbaImage::from_pixel(9, 9, Rgba([255, 0, 0, 100])));
    assert!(home.findings("pack")[0].contains("imp.png:1: nothing of this would be seen"));
    home.write("pack/sprites/creatures/imp.png", b"\xff\xd8\xff\xe0\0\x10JFIF");
    assert!(home.findings("pack/sprites/creatures/imp.png")[0].contains("`image/jpeg`"));
}
