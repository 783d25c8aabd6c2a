//! A pack in one file.

use std::fs;
use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::{FIRST_CONTACT, Home};

const CAMPAIGN: &str = "format = 1\nname = 'Mine'\nlevels = ['one.toml']";

fn zip_of(fill: impl FnOnce(&mut ZipWriter<Cursor<Vec<u8>>>)) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    fill(&mut zip);
    zip.finish().unwrap().into_inner()
}

fn add(zip: &mut ZipWriter<Cursor<Vec<u8>>>, name: &str, bytes: impl AsRef<[u8]>) {
    zip.start_file(name, SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Deflated)).unwrap();
    zip.write_all(bytes.as_ref()).unwrap();
}

fn a_pack(zip: &mut ZipWriter<Cursor<Vec<u8>>>) {
    add(zip, "levels/campaign.toml", CAMPAIGN);
    add(zip, "levels/one.toml", FIRST_CONTACT);
}

/// Changes what the table of contents says of each file whose name has `part` in it.
fn forge(zip: &mut [u8], part: &str, offset: usize, bytes: &[u8]) {
    for at in (0..zip.len() - 46).filter(|&at| zip[at..].starts_with(b"PK\x01\x02")).collect::<Vec<_>>() {
        if String::from_utf8_lossy(&zip[at + 46..][..usize::from(zip[at + 28])]).contains(part) {
            zip[at + offset..][..bytes.len()].copy_from_slice(bytes);
        }
    }
}

#[test]
fn a_zip_plays_as_its_folder_does_however_it_was_made() {
    let home = Home::new();
    let play = |what: &str| home.summary(&format!("sim {what} --player bot --seconds 8"));
    for (top, campaign, level) in [
        ("", "levels/campaign.toml", "levels/one.toml"),
        ("My Pack/", "levels/campaign.toml", "levels/one.toml"),
        ("./", "Levels/Campaign.TOML", "Levels/ONE.toml"),
        ("home\\me\\pack\\", "levels\\campaign.toml", "levels\\one.toml"),
    ] {
        let zip = zip_of(|zip| {
            add(zip, "__MACOSX/levels/._campaign.toml", [0, 5, 22, 7]);
            add(zip, &format!("{top}levels/.DS_Store"), [0; 9]);
            add(zip, &format!("{top}sprites/Thumbs.db"), [0; 9]);
            add(zip, &format!("{top}{campaign}"), CAMPAIGN);
            add(zip, &format!("{top}{level}"), FIRST_CONTACT);
        });
        home.write("Pack.ZIP", zip);
        assert_eq!(play("Pack.ZIP"), play("level.toml"), "{top}");
        assert_eq!(home.findings("Pack.ZIP"), [""; 0], "{top}");
    }
    home.write("unzipped/pack/levels/campaign.toml", CAMPAIGN);
    home.write("unzipped/pack/levels/one.toml", FIRST_CONTACT);
    assert_eq!(play("unzipped"), play("level.toml"));
}

#[test]
fn pack_zips_what_is_worth_sharing_the_same_each_time_and_nothing_while_there_is_an_error() {
    let home = Home::with_a_pack();
    for file in ["README.md", "LICENSE", "work/sketch.png", ".git/config", "plan.xcf", "Makefile"] {
        home.write(&format!("pack/{file}"), "words");
    }
    assert_eq!(home.run("pack pack/").status, 0);
    let first = fs::read(home.path("pack.zip")).unwrap();
    let zip = ZipArchive::new(Cursor::new(&first)).unwrap();
    let names: Vec<_> = zip.file_names().map(Result::unwrap).collect();
    assert_eq!(names, ["levels/campaign.toml", "levels/one.toml", "LICENSE", "README.md"]);
    assert_eq!(home.run("pack pack -o again.zip").status, 0);
    assert!(fs::read(home.path("again.zip")).unwrap() == first);

    home.write("pack/levels/one.toml", FIRST_CONTACT.replace('X', "."));
    let ran = home.run("pack pack");
    assert!(
        ran.status == 1 && ran.told.contains("no-exit") && ran.told.contains("nothing was zipped"),
        "{}",
        ran.told
    );
    assert!(fs::read(home.path("pack.zip")).unwrap() == first);
    for wrong in ["pack level.toml", "pack pack -o level.toml"] {
        assert_eq!(home.run(wrong).status, 1);
    }
    assert_eq!(fs::read_to_string(home.path("level.toml")).unwrap(), FIRST_CONTACT);
}

#[test]
fn a_finding_in_a_zip_names_the_file_and_line_inside_it() {
    let home = Home::new();
    let zip = zip_of(|zip| {
        add(zip, "mine/levels/campaign.toml", CAMPAIGN);
        add(zip, "mine/levels/one.toml", FIRST_CONTACT.replace("spitter", "spiter"));
    });
    home.write("pack.zip", zip);
    assert!(home.findings("pack.zip")[0].starts_with("pack.zip/mine/levels/one.toml:13: unknown species"));
    assert_eq!(home.findings("pack.zip/mine/levels/one.toml"), home.findings("pack.zip"));
    assert!(home.findings("pack.zip/levels/two.toml")[0].ends_with("the zip has no such file"));
}

#[test]
fn a_zip_reads_and_writes_nothing_outside_itself() {
    let home = Home::new();
    let zip = zip_of(|zip| {
        add(
            zip,
            "levels/campaign.toml",
            "format = 1\nname = 'Mine'\nlevels = ['link.toml', '../level.toml']",
        );
        add(zip, "levels/../level.toml", FIRST_CONTACT);
        add(zip, "../escaped.toml", FIRST_CONTACT);
        zip.add_symlink("levels/link.toml", home.path("level.toml").display(), SimpleFileOptions::DEFAULT)
            .unwrap();
    });
    home.write("inner/pack.zip", zip);
    let found = home.findings("inner/pack.zip");
    assert!(found.len() == 2 && found.iter().all(|it| it.contains("unknown level file")), "{found:?}");
    assert_eq!([home.path(""), home.path("inner")].map(|folder| folder.read_dir().unwrap().count()), [2, 1]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_zip_that_is_past_a_limit_or_cannot_be_read_is_refused_with_the_cause_in_little_memory() {
    const SIZE: usize = 24;
    let home = Home::new();
    let forged = |part: &str, offset: usize, bytes: &[u8]| {
        let mut zip = zip_of(|zip| {
            a_pack(zip);
            (0..8).for_each(|index| add(zip, &format!("sounds/{index}.wav"), ""));
        });
        forge(&mut zip, part, offset, bytes);
        zip
    };
    let mut understated = zip_of(|zip| add(zip, "levels/campaign.toml", vec![b' '; 20 << 20]));
    forge(&mut understated, "campaign", SIZE, &9_u32.to_le_bytes());
    let crowded = zip_of(|zip| {
        (0..20_001)
            .for_each(|index| zip.add_directory(index.to_string(), SimpleFileOptions::DEFAULT).unwrap());
    });
    let two = zip_of(|zip| {
        ["a", "b"].iter().for_each(|top| add(zip, &format!("{top}/levels/campaign.toml"), CAMPAIGN))
    });
    for (zip, cause) in [
        (forged(".wav", SIZE, &(90_u32 << 20).to_le_bytes()), "over the limit of 512 MB"),
        (forged("one", SIZE, &(5_u32 << 20).to_le_bytes()), "over the limit of 4 MB"),
        (understated, "pack.zip/levels/campaign.toml"),
        (crowded, "over the limit of 20000 files"),
        (forged("one", 8, &[1]), "has a password"),
        (forged("one", 10, &[12]), "zip the pack again with Deflate"),
        (forged("one", 16, &[1, 2, 3, 4]), "checksum"),
        (two, "two packs, `a/` and `b/`"),
        (zip_of(|zip| add(zip, "one.toml", FIRST_CONTACT)), "it has no `levels/campaign.toml`"),
        (zip_of(a_pack)[..200].to_vec(), "not a readable zip"),
        (zip_of(|zip| add(zip, "mine.zip", zip_of(a_pack))), "unzip it once"),
        (Vec::new(), "not a readable zip"),
    ] {
        home.write("pack.zip", zip);
        let ran = home.run_after("ulimit -v 300000", "check pack.zip");
        assert!(
            ran.status == 1 && ran.told.contains(cause) && !ran.told.contains("empty"),
            "{cause}: {}",
            ran.told
        );
    }
    home.write("pack.rar", b"Rar!\x1a\x07\x00\xff");
    assert!(home.findings("pack.rar")[0].contains("a pack is a folder or a `.zip`"));
}

#[test]
fn the_first_formats_zip_plays_and_its_save_goes_on_with_its_pictures() {
    let home = Home::new();
    home.write("pack.zip", include_bytes!("../fixtures/format-1/pack.zip"));
    assert_eq!(home.findings("pack.zip"), [""; 0]);
    let whole = home.summary("sim pack.zip --player bot --god --difficulty swarm --seconds 90");
    assert!(whole["outcome"] == "exit" && whole["kills"] == 2, "{whole}");
    home.lines("sim pack.zip --player bot --god --difficulty swarm --seconds 3 --save half.save");
    assert_eq!(home.summary("sim --load half.save --player bot --seconds 87"), whole);
}
