//! Finding out what there is to name.

use std::fmt::Write;

use serde_json::Value;

use crate::{FIRST_CONTACT, Home};

fn list(home: &Home, arguments: &str) -> Vec<String> {
    let ran = home.run(&format!("list {arguments}"));
    assert_eq!(ran.status, 0, "{}", ran.told);
    ran.out.lines().map(String::from).collect()
}

#[test]
fn every_name_that_is_listed_can_be_used_and_a_pack_adds_its_own() {
    let home = Home::with_a_pack();
    let mut level = FIRST_CONTACT.replace("format = 1", "format = 1\nallow = ['unused', 'no-effect']");
    let mut glyphs = '\u{4e00}'..;
    for (kind, key) in
        [("species", "species"), ("things", "thing"), ("styles", "style"), ("textures", "wall_texture")]
    {
        let names = list(&home, kind);
        assert!(names.len() > 20 && names.is_sorted());
        names.iter().for_each(|name| {
            writeln!(level, "'{}' = {{ {key} = '{name}' }}", glyphs.next().unwrap()).unwrap()
        });
    }
    for (kind, key) in [("sounds", "sound"), ("music", "music")] {
        let deeds: Vec<String> =
            list(&home, kind).iter().map(|name| format!("{{ {key} = '{name}' }}")).collect();
        deeds.chunks(20).for_each(|deeds| {
            writeln!(level, "[[events]]\non = 'start'\ndo = [{}]", deeds.join(", ")).unwrap()
        });
    }
    home.write("level.toml", level);
    assert_eq!(home.findings("level.toml"), [""; 0]);
    assert_eq!(list(&home, "Difficulties"), ["aggressive", "cautious", "docile", "hivemind", "persistent"]);
    assert_eq!(list(&home, "levels")[..2], ["night-shift", "lights-out"]);
    assert_eq!(list(&home, "levels pack"), ["one"]);

    home.write("pack/sounds/music/Mine.ogg", "");
    home.write("pack/sounds/music/mine.quiet.ogg", "");
    home.write("pack/sounds/music/hive.mp3", "");
    assert_eq!(
        list(&home, "music pack"),
        ["ending", "escape", "hive", "menagerie", "mine", "quarters", "title"]
    );
    assert_eq!(list(&home, "sounds pack"), list(&home, "sounds"));
    assert_eq!([home.run("list cheeses").status, home.run("list things nowhere").status], [2, 1]);
}

#[test]
fn a_name_that_is_wrong_is_met_with_the_one_that_was_meant() {
    let home = Home::with_a_pack();
    home.write("pack/sprites/textures/photo.jpg", "");
    home.write("pack/sprites/brick.png", "");
    for (name, advice) in [
        ("grate", "did you mean `quarters/grate`?"),
        ("common/grate", "did you mean `quarters/grate`?"),
        ("watterfall", "did you mean `menagerie/waterfall`?"),
        ("hiev/wall", "did you mean `hive/wall`?"),
        ("porthole", "did you mean `aquarium/porthole`, `lifeboat/porthole` or `quarters/porthole`?"),
        ("mosaic", "did you mean `aquarium/fish_mosaic`?"),
        ("floor", "`cold/floor` or one of"),
        ("quarters/grate.png", "leave out the `.png`"),
        ("photo", "there is a `sprites/textures/photo.jpg`, but a picture must be a PNG"),
        ("brick", "there is a `sprites/brick.png`, but it must be in `sprites/textures`"),
        ("zzzzzzzz", "`broodcall list textures` names them all"),
    ] {
        home.write("pack/levels/one.toml", format!("{FIRST_CONTACT}'.' = {{ floor_texture = '{name}' }}"));
        let found = home.findings("pack");
        assert!(found.len() == 1 && found[0].contains(advice), "{name}: {found:?}");
    }
}

#[test]
fn a_schema_offers_the_names_that_there_are_and_allows_others() {
    let home = Home::with_a_pack();
    home.write("pack/levels/rules/species/mine.toml", "");
    for (format, key, kind) in [
        ("level", "/definitions/Entry/properties/species/allOf/0", "species"),
        ("level", "/definitions/Entry/properties/wall_texture/allOf/0", "textures"),
        ("level", "/definitions/Entry/properties/omit_on/items", "difficulties"),
        ("level", "/definitions/DeedFile/properties/sound/allOf/0", "sounds"),
        ("level", "/properties/caps/propertyNames", "species"),
        ("level", "/properties/music/allOf/0", "music"),
        ("species", "/properties/extends/allOf/0", "species"),
        ("thing", "/definitions/Gift/properties/weapon/allOf/0", "weapons"),
        ("style", "/properties/features/items", "textures"),
    ] {
        let schema: Value = serde_json::from_str(&home.run(&format!("schema {format} pack")).out).unwrap();
        let choices = &schema
            .pointer(&schema.pointer(key).expect(key)["$ref"].as_str().unwrap()[1..])
            .unwrap()["anyOf"];
        assert_eq!(choices[0]["enum"], Value::from(list(&home, &format!("{kind} pack"))), "{key}");
        assert_eq!(choices[1]["type"], "string");
    }
}

#[test]
fn the_catalogue_has_a_picture_for_every_name_with_the_packs_own() {
    let home = Home::with_a_pack();
    home.write("pack/sounds/mine.ogg", include_bytes!("../fixtures/sounds/tone.ogg"));
    assert_eq!(home.run("catalogue pack").status, 0);
    let page = std::fs::read_to_string(home.path("catalogue.html")).unwrap();
    assert!(page.contains("data:audio/ogg;base64,T2dnUw"));
    for (kind, picture) in [("textures", "<img"), ("things", "<img"), ("species", "<img"), ("sounds", "<svg")]
    {
        let section =
            page.split("<section ").find(|section| section.starts_with(&format!("id=\"{kind}\""))).unwrap();
        let cards = section.lines().filter(|line| line.contains(picture));
        let shown: Vec<&str> =
            cards.filter_map(|card| card.split("<figcaption>").nth(1)?.split('<').next()).collect();
        assert_eq!(shown, list(&home, &format!("{kind} pack")));
    }
}

fn gallery(cells: &[String]) -> String {
    const COLUMNS: usize = 6;
    let rows = cells.chunks(COLUMNS).map(|row| format!("| {} |\n", row.join(" | ")));
    format!("{}|\n{}|\n{}", "| ".repeat(COLUMNS), "|---".repeat(COLUMNS), rows.collect::<String>())
}

#[test]
fn the_manuals_catalogue_is_up_to_date() {
    let home = Home::new();
    let pictured = |file: String, size: &str, name: &str| {
        assert!(std::path::Path::new(&file).is_file(), "{file}");
        format!("<img src=\"../{file}\" {size}=\"64\" alt=\"\"><br>`{name}`")
    };
    let of_a_rule = |kind: &str, key: &str, name: &str| {
        let rule: toml::Table =
            std::fs::read_to_string(format!("levels/rules/{kind}/{name}.toml")).unwrap().parse().unwrap();
        rule.get(key).map_or(name, |value| value.as_str().unwrap()).to_owned()
    };
    let cells = |kind: &str, cell: &dyn Fn(&str) -> String| {
        list(&home, kind).iter().map(|name| cell(name)).collect::<Vec<_>>()
    };
    let texture = |file: &str, name: &str| pictured(format!("sprites/textures/{file}.png"), "width", name);
    let things = cells("things", &|name| {
        pictured(format!("sprites/things/{}.png", of_a_rule("things", "sheet", name)), "height", name)
    });
    let styles = cells("styles", &|name| texture(&of_a_rule("styles", "wall", name), name));

    let mut page = String::from(
        "# Catalogue\n\nEvery built-in thing, style, texture, sound and tune. The [bestiary](bestiary.md) has the species. \
        `broodcall catalogue` writes\nthem all as a web page that can be searched, and `UPDATE_EXPECT=1 cargo test catalogue` writes this one.\n",
    );
    write!(page, "\n## Things\n\nPlace one as in `k = {{ thing = \"crate\" }}`.\n\n{}", gallery(&things))
        .unwrap();
    write!(
        page,
        "\n## Styles\n\nDress a level as in `style = \"hive\"`. Each is shown by its wall.\n\n{}",
        gallery(&styles)
    )
    .unwrap();
    page += "\n## Textures\n\nUse one as in `W = { wall = true, wall_texture = \"quarters/pipes\" }`.\n";
    let folder = |name: &String| name.rsplit_once('/').map_or(String::new(), |(folder, _)| folder.to_owned());
    for set in list(&home, "textures").chunk_by(|a, b| folder(a) == folder(b)) {
        let cells: Vec<String> = set.iter().map(|name| texture(name, name)).collect();
        write!(page, "\n### {}\n\n{}", folder(&set[0]), gallery(&cells)).unwrap();
    }
    page += "\n## Sounds\n\nPlay one from [an event](events.md), as in `do = [{ sound = \"klaxon\" }]`.\n\n";
    let mut sounds = list(&home, "sounds");
    sounds.sort_by_key(folder);
    for set in sounds.chunk_by(|a, b| folder(a) == folder(b)) {
        let links: Vec<String> = set.iter().map(|name| format!("[`{name}`](../sounds/{name}.wav)")).collect();
        writeln!(page, "- {}", links.join(", ")).unwrap();
    }
    let tunes = cells("music", &|name| format!("[`{name}`](../sounds/music/{name}.mod)"));
    writeln!(page, "\n## Music\n\nName one as in `music = \"hive\"`.\n\n{}", tunes.join(", ")).unwrap();
    expect_test::expect_file!["../../docs/catalogue.md"].assert_eq(&page);
}
