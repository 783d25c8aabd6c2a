//! The shipped pictures and sounds, and replacing them with ordinary ones.

use std::path::{Path, PathBuf};

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};
use image::{DynamicImage, Rgb, RgbImage};

use crate::Home;

fn files(folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
    let paths = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(folder)
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| if path.is_dir() { files(&path, extension) } else { vec![path] })
        .filter(|path| path.extension().unwrap() == extension)
        .collect()
}

#[test]
fn no_sprite_frame_is_clipped_by_its_border() {
    for folder in ["creatures", "things", "effects", "weapons"] {
        let sheets = files(format!("sprites/{folder}"), "png");
        assert!(sheets.len() >= 2);
        for path in sheets {
            let layout: toml::Table =
                std::fs::read_to_string(path.with_extension("toml")).unwrap().parse().unwrap();
            // A packed sheet has no borders: each frame is trimmed to what is drawn.
            let Some(frame) = layout.get("frame") else { continue };
            let [width, height] = [0, 1].map(|side| frame[side].as_integer().unwrap() as u32);
            // An arm has to go on below the bottom of the screen, which is where a weapon's frame ends.
            let is_border = |x: u32, y: u32| {
                [0, width - 1].contains(&(x % width))
                    || y.is_multiple_of(height)
                    || (y % height == height - 1 && folder != "weapons")
            };
            let sheet = image::open(&path).unwrap().into_rgba8();
            let clipped = sheet.enumerate_pixels().find(|&(x, y, pixel)| pixel[3] > 0 && is_border(x, y));
            assert_eq!(clipped, None, "{}", path.display());
        }
    }
}

#[test]
fn no_sample_clips_clicks_or_has_an_offset() {
    let mut distinct = std::collections::HashSet::new();
    for path in files("sounds", "wav") {
        let levels: Vec<i32> = WavReader::open(&path).unwrap().samples().map(Result::unwrap).collect();
        let first = levels[0];
        let last = levels[levels.len() - 1];
        let name = path.display();
        assert!((30..125).contains(&levels.iter().map(|level| level.abs()).max().unwrap()), "{name}");
        assert!(levels.iter().sum::<i32>().abs() < levels.len() as i32, "{name}");
        if path.parent().unwrap().ends_with("ambience") {
            assert!(
                (first - last).abs()
                    <= levels.windows(2).map(|pair| (pair[0] - pair[1]).abs()).max().unwrap(),
                "{name}"
            );
        } else {
            assert!(first.abs() <= 2 && last.abs() <= 2, "{name}");
        }
        distinct.insert(levels);
    }
    assert!(distinct.len() >= 40);
}

#[test]
fn an_ordinary_png_of_any_type_or_size_replaces_a_texture_or_a_sprite() {
    let blue = |width, height| DynamicImage::from(RgbImage::from_pixel(width, height, Rgb([30, 60, 230])));
    let pictures = [
        blue(100, 37),
        blue(1, 1).into_rgba8().into(),
        blue(300, 700).into_rgb16().into(),
        blue(64, 64).into_rgba16().into(),
    ];
    let greys = [blue(50, 50).into_luma8().into(), blue(9, 70).into_luma_alpha16().into()];
    for target in ["Textures/Quarters/Floor.PNG", "weapons/pistol.png"] {
        let home = Home::with_a_pack();
        let shoot = || {
            home.lines("shot pack -o out.png");
            image::open(home.path("out.png")).unwrap().into_rgb8()
        };
        let before = shoot();
        home.write(&format!("pack/sprites/{target}"), "not a picture");
        assert!(home.run("shot pack -o out.png").told.contains("not a readable PNG"));
        for (index, picture) in pictures.iter().chain(&greys).enumerate() {
            picture
                .save_with_format(home.path(&format!("pack/sprites/{target}")), image::ImageFormat::Png)
                .unwrap();
            let after = shoot();
            let Rgb([red, _, blue]) = after[(if target.contains("pistol") { 160 } else { 120 }, 223)];
            assert!(
                after != before && (blue > red.saturating_mul(2)) == (index < pictures.len()),
                "{target} {index}: {red} {blue}"
            );
        }
    }
}

#[test]
fn an_ordinary_wav_of_any_rate_depth_or_width_replaces_a_sound_at_its_own_pitch() {
    let home = Home::with_a_pack();
    home.write("fire", "fire");
    home.write("pack/sounds/weapons/pistol.wav", "");
    for (channels, sample_rate, bits_per_sample) in
        [(1, 8000, 8), (2, 44_100, 16), (6, 96_000, 24), (2, 48_000, 32)]
    {
        let sample_format = if bits_per_sample == 32 { SampleFormat::Float } else { SampleFormat::Int };
        let spec = WavSpec { channels, sample_rate, bits_per_sample, sample_format };
        let mut writer = WavWriter::create(home.path("pack/sounds/weapons/pistol.wav"), spec).unwrap();
        for index in 0..sample_rate * u32::from(channels) {
            let level =
                ((index / u32::from(channels)) as f32 / sample_rate as f32 * 1000.0 * std::f32::consts::TAU)
                    .sin()
                    * 0.9;
            match sample_format {
                SampleFormat::Float => writer.write_sample(level).unwrap(),
                SampleFormat::Int => {
                    writer.write_sample((level * (1 << (bits_per_sample - 1)) as f32) as i32).unwrap()
                }
            }
        }
        writer.finalize().unwrap();
        home.lines("sim pack --player fire --seconds 0.8 --wav mix.wav");
        let mix: Vec<i16> =
            WavReader::open(home.path("mix.wav")).unwrap().samples().step_by(2).map(Result::unwrap).collect();
        let hertz = mix[14_400..].windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count() * 2;
        assert!((930..1070).contains(&hertz), "{spec:?}: {hertz}");
    }
}

#[test]
fn check_tells_of_a_mood_that_is_misnamed_has_no_tune_or_cannot_be_read() {
    let home = Home::with_a_pack();
    for (file, status, told) in [
        ("hive.calm.mod", 0, "`calm` is not one of the moods"),
        ("mine.quiet.mod", 0, "there is no tune `mine.mod`"),
        ("hive.boss.mod", 1, "not a readable ProTracker module"),
    ] {
        home.write(&format!("pack/sounds/music/{file}"), "la la la");
        let run = home.run("check pack");
        assert!(run.status == status && run.told.contains(told) && run.told.contains(file), "{}", run.told);
    }
}

#[cfg(unix)]
#[test]
fn a_pack_does_not_follow_links_out_of_its_folder() {
    let home = Home::with_a_pack();
    std::fs::remove_file(home.path("pack/levels/one.toml")).unwrap();
    std::os::unix::fs::symlink(home.path("level.toml"), home.path("pack/levels/one.toml")).unwrap();
    assert_eq!(home.run("sim pack").status, 1);
    home.write("pack/levels/campaign.toml", "format = 1\nname = 'Mine'\nlevels = ['../../level.toml']");
    assert_eq!(home.run("sim pack").status, 1);
}

#[test]
fn a_picture_painted_over_a_sheet_of_an_earlier_release_is_still_cut_into_its_frames() {
    let home = Home::with_a_pack();
    let red = image::RgbaImage::from_pixel(1824, 1575, image::Rgba([208, 60, 48, 255]));
    std::fs::create_dir_all(home.path("pack/sprites/creatures")).unwrap();
    red.save(home.path("pack/sprites/creatures/drone.png")).unwrap();
    home.lines("shot pack --at 6,1 --bare -o seen.png");
    let seen = image::open(home.path("seen.png")).unwrap().into_rgb8();
    let is_red = |image::Rgb([red, green, _]): &&image::Rgb<u8>| *red > 120 && *red / 3 > *green / 2 + 10;
    let drawn = seen.pixels().filter(is_red).count();
    assert!((2_000..15_000).contains(&drawn), "{drawn}");
}

#[test]
fn a_packed_layout_that_does_not_fit_its_picture_is_refused_with_the_cause() {
    let home = Home::with_a_pack();
    home.write("pack/sprites/creatures/drone.toml", "");
    image::RgbaImage::new(20, 10).save(home.path("pack/sprites/creatures/drone.png")).unwrap();
    let cut = "cuts = [{ at = [0, 0], size = [10, 10], foot = [5, 10] }]";
    for (keys, complaint) in [
        (format!("size = [20, 10]\n{cut}"), None),
        (format!("size = [20, 20]\n{cut}"), Some("the picture is 20x10")),
        (format!("size = [20, 10]\n{}", cut.replace("[0, 0]", "[11, 0]")), Some("frame 0 is not inside")),
        (format!("size = [20, 10]\n{}", cut.replace("[5, 10]", "[nan, 0]")), Some("`foot`")),
        (format!("frame = [10, 10]\n{cut}"), Some("give either")),
        ("frame = [0, 0]\nground = 0".to_owned(), Some("not a whole number")),
    ] {
        let layout = format!("format = 1\npixels_per_cell = 64\n{keys}\nposes.idle = {{}}");
        home.write("pack/sprites/creatures/drone.toml", layout);
        let ran = home.run("shot pack -o seen.png");
        assert_eq!(ran.status, i32::from(complaint.is_some()), "{keys}");
        assert!(ran.told.contains(complaint.unwrap_or_default()), "{}", ran.told);
    }
}

#[test]
fn a_coarse_frame_stands_as_large_as_one_of_twice_the_pixels() {
    let home = Home::with_a_pack();
    home.write("pack/sprites/creatures/drone.toml", "");
    let red = image::RgbaImage::from_pixel(40, 40, image::Rgba([208, 60, 48, 255]));
    red.save(home.path("pack/sprites/creatures/drone.png")).unwrap();
    let seen_with = |cut: &str| {
        let layout =
            format!("format = 1\npixels_per_cell = 64\nsize = [40, 40]\ncuts = [{cut}]\nposes.idle = {{}}");
        home.write("pack/sprites/creatures/drone.toml", layout);
        home.lines("shot pack --at 6,1 --bare -o seen.png");
        image::open(home.path("seen.png")).unwrap()
    };
    let sharp = seen_with("{ at = [0, 0], size = [40, 40], foot = [20, 40] }");
    assert!(sharp == seen_with("{ at = [0, 0], size = [20, 20], foot = [10, 20], coarse = true }"));
    assert!(sharp != seen_with("{ at = [0, 0], size = [20, 20], foot = [10, 20] }"));
}
