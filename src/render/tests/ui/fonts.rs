//! The letters, and a pack's own.

use std::collections::BTreeSet;
use std::fs;

use image::{Rgba, RgbaImage};

use crate::assets::{Art, Font, Ink, Ramp};
use crate::render::tests::{ART, OwnPack, drawn};
use crate::render::{Align, Pen};

const SENTENCE: &str = "Quick, jump over the warm wall {twice}: 10 or 25 times?";

fn dots(font: &Font, letter: char) -> BTreeSet<(usize, usize)> {
    let text = letter.to_string();
    let (glyph, _) = font.glyphs(&text).next().unwrap();
    let all = (0..glyph.height).flat_map(|y| (0..glyph.width).map(move |x| (x, y)));
    all.filter(|&(x, y)| glyph.at(x, y) != Ink::CLEAR).collect()
}

fn difference(font: &Font, one: char, other: char) -> usize {
    dots(font, one).symmetric_difference(&dots(font, other)).count()
}

fn written(font: &Font, text: &str) -> Vec<u32> {
    drawn(|canvas| canvas.text(Pen::new(font, Ramp::Gold, Align::Left), 0, 0, text))
}

fn pack_with(name: &str, sheet: &RgbaImage) -> OwnPack {
    let pack = OwnPack::new();
    add_sheet(&pack, name, sheet);
    pack
}

fn add_sheet(pack: &OwnPack, name: &str, sheet: &RgbaImage) {
    let folder = pack.0.path().join("sprites/ui");
    fs::create_dir_all(&folder).unwrap();
    sheet.save(folder.join(format!("{name}.png"))).unwrap();
}

/// Cells of 10x12, each with a block at its top left.
fn blocks(rows: u32, width: u32, height: u32) -> RgbaImage {
    let alpha = |x: u32, y: u32| if x % 10 < width && y % 12 < height { 255 } else { 0 };
    RgbaImage::from_fn(160, rows * 12, |x, y| Rgba([255, 255, 255, alpha(x, y)]))
}

#[test]
fn no_two_glyphs_of_a_font_are_alike() {
    let ui = &ART.ui;
    for (font, last, fewest) in [(&ui.tiny, '_', 2), (&ui.font, '~', 2), (&ui.large, '~', 10)] {
        for one in ' '..=last {
            for other in ' '..one {
                // A full stop and a comma have few dots to differ by.
                let fewest = if one.is_alphanumeric() || other.is_alphanumeric() { fewest } else { 1 };
                assert!(difference(font, one, other) >= fewest, "{one} and {other}, {} high", font.height);
            }
        }
    }
}

#[test]
fn the_glyphs_that_are_most_often_confused_are_far_apart() {
    let ui = &ART.ui;
    let all = ["WMHN", "Il1|", "O0", "5S", "8B", "uv", "UV", "2Z"];
    for (font, groups, fewest) in [(&ui.tiny, &all[..1], 5), (&ui.font, &all, 6), (&ui.large, &all, 16)] {
        for group in groups {
            for (index, one) in group.char_indices() {
                for other in group[..index].chars() {
                    assert!(
                        difference(font, one, other) >= fewest,
                        "{one} and {other}, {} high",
                        font.height
                    );
                }
            }
        }
    }
}

#[test]
fn letters_stand_on_one_line_and_tails_hang_below_it_clear_of_the_next() {
    for font in [&ART.ui.font, &ART.ui.large] {
        for letter in ('!'..='~').filter(char::is_ascii_alphanumeric) {
            let foot = dots(font, letter).iter().map(|&(_, y)| y as i32 + 1).max().unwrap();
            if "gjpqy".contains(letter) {
                assert!(foot >= font.height + 2 && foot <= font.line_height(), "{letter}");
            } else if letter != 'Q' {
                assert_eq!(foot, font.height, "{letter}");
            }
        }
    }
}

#[test]
fn digits_are_all_one_width_so_that_a_clock_holds_still() {
    for font in [&ART.ui.tiny, &ART.ui.font, &ART.ui.large] {
        assert!(('1'..='9').all(|digit| font.width(&digit.to_string()) == font.width("0")));
    }
}

/// Its sheets are those of the last release that had no lower case.
#[test]
fn a_pack_with_fonts_of_capitals_looks_as_it_did() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/capitals");
    let pack = OwnPack::new();
    for name in ["font", "font_large", "font_tiny"] {
        add_sheet(&pack, name, &image::open(format!("{folder}/{name}.png")).unwrap().into_rgba8());
    }
    let ui = &Art::load(&pack.open()).unwrap().ui;
    // Each with the height, the spacing of lines and the width of "Warm walls" that it had then.
    for (font, measures) in [(&ui.tiny, (5, 7, 38)), (&ui.font, (7, 9, 66)), (&ui.large, (14, 16, 132))] {
        assert_eq!((font.height, font.line_height(), font.width("Warm walls")), measures);
        assert!(written(font, "Warm walls {~}") == written(font, "WARM WALLS '''"));
    }
    let foot = drawn(|canvas| canvas.dot(0, 0, Ramp::Gold.step(10)))[0];
    assert_eq!(written(&ui.font, "l")[320 * 6..][..7], [foot, foot, foot, foot, foot, foot, 0]);
}

#[test]
fn a_packs_capitals_of_any_size_are_never_mixed_with_the_built_in_lower_case() {
    let art = Art::load(&pack_with("font", &blocks(4, 7, 9)).open()).unwrap();
    assert!(written(&art.ui.font, "jump") == written(&art.ui.font, "JUMP"));
    assert_eq!((art.ui.font.height, art.ui.font.width("jump")), (12, 36));
    assert!(written(&art.ui.large, "jump") == written(&ART.ui.large, "jump"));
}

#[test]
fn a_pack_may_have_a_lower_case_of_its_own_if_the_sizes_match() {
    let pack = pack_with("font", &blocks(4, 7, 9));
    add_sheet(&pack, "font_lower", &blocks(2, 4, 12));
    let font = &Art::load(&pack.open()).unwrap().ui.font;
    assert_eq!((font.width("A"), font.width("a"), font.height, font.descent), (8, 5, 9, 3));
    add_sheet(&pack, "font_lower", &blocks(3, 4, 12));
    let faults = Art::load(&pack.open()).err().unwrap().to_string();
    assert!(faults.contains("font_lower.png") && faults.contains("must be 160x24"), "{faults}");
}

#[test]
fn wrapping_loses_nothing_and_shortening_says_that_it_has() {
    let font = &ART.ui.font;
    let text = format!("{SENTENCE} /a/{}/café.toml and so on", "long".repeat(30));
    for width in [0, 30, 100, 284] {
        let lines = font.wrap(&text, width);
        assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        assert!(lines.iter().all(|line| font.width(line) <= width || line.chars().count() == 1));
    }
    assert_eq!(font.shorten("Warm Walls", 100), "Warm Walls");
    let short = font.shorten(SENTENCE, 100);
    assert!(short.starts_with("Quick, jump") && short.ends_with("...") && font.width(&short) <= 100);
    assert!(font.wrap_within(SENTENCE, 100, 2)[1].ends_with("..."));
}
