//! Files as real tools write them, to a file and to a pipe. It needs SoX, ImageMagick and Info-ZIP.

use std::fs;
use std::process::Command;

use image::RgbImage;
use tempfile::TempDir;

/// A pack in a folder, in which a creature stands ahead of the player.
struct Bench(TempDir);

impl Bench {
    fn new() -> Self {
        let bench = Self(TempDir::new().unwrap());
        bench.run("mkdir -p pack/levels pack/sounds/music pack/sounds/weapons pack/sprites/creatures pack/sprites/textures/quarters");
        bench.write("pack/levels/campaign.toml", "format = 1\nname = 'Mine'\nlevels = ['one.toml']");
        bench.write(
            "pack/levels/one.toml",
            "format = 1\nname = 'One'\nlight = 1\nmap = \"######\\n#@.dX#\\n######\"",
        );
        bench
    }

    fn write(&self, file: &str, text: &str) {
        fs::write(self.0.path().join(file), text).unwrap();
    }

    /// A line of shell, which must succeed.
    #[track_caller]
    fn run(&self, line: &str) -> String {
        let mut shell = Command::new("bash");
        let line = line.replace("broodcall ", "\"$0\" ");
        shell.args(["-e", "-o", "pipefail", "-c", &line, env!("CARGO_BIN_EXE_broodcall")]);
        let output = shell.current_dir(self.0.path()).env("XDG_CONFIG_HOME", self.0.path()).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Of the loudest thing that is heard from 0.3 to 0.8 seconds in.
    fn hertz(&self, options: &str) -> usize {
        self.run(&format!("broodcall sim pack --unseen --seconds 0.8 --wav mix.wav {options}"));
        let mix = hound::WavReader::open(self.0.path().join("mix.wav")).unwrap();
        let left: Vec<i16> = mix.into_samples().step_by(2).map(Result::unwrap).collect();
        left[14_400..].windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count() * 2
    }

    fn seen(&self) -> RgbImage {
        self.run("broodcall shot pack --bare -o seen.png");
        image::open(self.0.path().join("seen.png")).unwrap().into_rgb8()
    }
}

#[test]
fn what_sox_writes_plays_at_its_own_pitch_as_a_sound_and_as_music() {
    let wavs = [
        "",
        "-b 8 -r 11025",
        "-b 16 -c 2 -r 44100",
        "-b 24 -c 2 -r 96000",
        "-b 16 -c 6",
        "-e float -b 32",
        "-e float -b 64",
        "-e u-law -r 8000",
        "-e a-law -r 8000",
        "-e ima-adpcm -c 2",
        "-e ms-adpcm",
    ];
    let others = ["", "-c 2 -r 44100", "-r 16000"];
    let forms = wavs
        .map(|form| ("wav", form))
        .into_iter()
        .chain(["ogg", "flac", "mp3"].into_iter().flat_map(|kind| others.map(|form| (kind, form))));
    for (kind, form) in forms {
        let tone = "synth 1 sine 1000 vol 0.9";
        for make in [
            format!("sox -n {form} tone.{kind} {tone}"),
            format!("sox -n {form} -t {kind} - {tone} | cat > tone.{kind}"),
        ] {
            let bench = Bench::new();
            bench.run(&format!(
                "{make}; cp tone.{kind} pack/sounds/weapons/pistol.{kind}; echo 'look 30\nfire' > fire"
            ));
            assert!((930..1070).contains(&bench.hertz("--player fire")), "{make}");
            bench.run(&format!("cp tone.{kind} pack/sounds/music/quarters.{kind}"));
            assert!((990..1010).contains(&bench.hertz("")), "{make}");
        }
    }
}

#[test]
fn what_imagemagick_writes_looks_the_same_as_a_creature_and_as_a_texture() {
    let bench = Bench::new();
    let forms = [
        ("", "png32"),
        ("", "png"),
        ("", "png8"),
        ("", "png64"),
        ("-depth 16", "png"),
        ("-interlace PNG", "png"),
        ("-type PaletteAlpha -depth 4", "png"),
        ("-density 300 -set comment Mine -define png:compression-level=0", "png"),
        ("-type TrueColorAlpha -define png:color-type=2", "png"),
        ("-type GrayscaleAlpha", "png"),
        ("-type GrayscaleAlpha -depth 16", "png"),
        ("-type GrayscaleAlpha -define png:color-type=0", "png"),
    ];
    let mut looks = Vec::new();
    for (options, kind) in forms {
        let draw = "-size 300x400 xc:none +antialias -fill white -draw 'circle 150,200 150,60' -fill '#888' -draw 'rectangle 100,150 200,399'";
        for make in [
            format!("convert {draw} {options} {kind}:made.png"),
            format!("convert {draw} {options} {kind}:- | cat > made.png"),
        ] {
            bench.run(&format!("{make}; cp made.png pack/sprites/creatures/drone.png; cp made.png pack/sprites/textures/quarters/floor.png"));
            assert_eq!(bench.run("broodcall check pack --json"), "", "{make}");
            looks.push(bench.seen());
            assert!(looks[looks.len() - 1] == looks[0], "{make}");
        }
    }
    assert!(looks[0] != Bench::new().seen());
    for make in [
        "convert rose: png24:-",
        "convert rose: png48:-",
        "convert rose: -monochrome png:-",
        "convert rose: -colors 4 png:-",
        "convert logo: png:-",
    ] {
        bench.run(&format!("{make} > pack/sprites/creatures/drone.png"));
        looks.push(bench.seen());
        assert!(looks[looks.len() - 1] != looks[0], "{make}");
    }
}

#[test]
fn what_zip_writes_plays_and_unzip_reads_what_pack_writes() {
    let bench = Bench::new();
    let play = |what: &str| bench.run(&format!("broodcall sim {what} --player bot --seconds 5"));
    let from_the_folder = play("pack");
    for make in [
        "zip -r made.zip pack",
        "zip -r -0 made.zip pack",
        "zip -r -fz made.zip pack",
        "cd pack; zip -r -9 ../made.zip .",
        "zip -r - pack | cat > made.zip",
        "broodcall pack pack -o made.zip",
    ] {
        bench.run(&format!("rm -f made.zip; {make}"));
        assert_eq!(play("made.zip"), from_the_folder, "{make}");
    }
    bench.run("unzip made.zip -d unzipped; diff -r pack/levels unzipped/levels");
}
