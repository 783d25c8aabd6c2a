//! The tutorial, step by step as it is written.

use std::fs;

use crate::Home;

#[test]
fn its_files_and_commands_make_a_zip_that_can_be_won() {
    let home = Home::new();
    for file in ["docs/tutorial/gloop.png", "docs/tutorial/vault.ogg"] {
        home.write(file, fs::read(file).unwrap());
    }
    let page = fs::read_to_string("docs/tutorial.md").unwrap();
    let mut played = 0;
    for (language, block) in page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
        if language == "toml" {
            home.write(&format!("mypack/{}", &block.lines().next().unwrap()[2..]), block);
            assert_eq!(home.run("check mypack").status, 0, "{block}");
        }
        for line in block.lines().filter(|_| language == "sh") {
            // There is no window here, so a picture is taken in its place.
            let line = line.replace("broodcall play", "broodcall shot -o seen.png").replace(" --watch", "");
            played += usize::from(line.contains("seen.png"));
            let ran =
                home.run_after(&format!("set -e; {}", line.replace("broodcall", "\"$0\"")), "--version");
            assert_eq!((ran.status, ran.told.as_str()), (0, ""), "{line}");
        }
    }
    assert_eq!(played, 2);

    fs::remove_dir_all(home.path("mypack")).unwrap();
    assert_eq!(home.findings("mypack.zip"), [""; 0]);
    let lines = home.lines("sim mypack.zip --campaign --player bot --god --seconds 200 --trace 9999");
    assert_eq!(lines.iter().filter(|line| line["outcome"] == "exit").count(), 3);
    assert_eq!(
        lines.iter().filter(|line| line["event"] == "spawned" && line["species"] == "gloop").count(),
        2
    );
    assert!(lines.iter().any(|line| line["name"] == "clear"));
}

#[test]
fn its_mistake_is_reported_as_it_shows() {
    let home = Home::new();
    home.run("new mypack");
    let level = fs::read_to_string(home.path("mypack/levels/first.toml")).unwrap();
    home.write("mypack/levels/first.toml", level.replace("\"stalker\"", "\"stlaker\""));
    let page = fs::read_to_string("docs/tutorial.md").unwrap();
    let shown = page.split("$ broodcall check mypack\n").nth(1).unwrap().split("```").next().unwrap();
    assert!(home.run("check mypack").told.starts_with(shown));
}
