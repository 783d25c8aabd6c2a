//! What is found in a level, and where.

use crate::content::{Code, Finding};
use crate::pilot::Bot;
use crate::survey::survey;
use crate::testing::{Game, level_text, load};
use crate::world::{Outcome, PlayerId};

fn text(map: &str, rest: &str) -> String {
    level_text(&map.replace(' ', "\n"), rest)
}

fn findings(map: &str, rest: &str) -> Vec<Finding> {
    match load(&text(map, rest)) {
        Ok(level) => [level.warnings, survey(&Game::of(&text(map, rest), "").world.stage, "")].concat(),
        Err(faults) => faults.0,
    }
}

fn event(on: &str, after: u32, deeds: &str) -> String {
    format!("\n[[events]]\non = {on}\nafter = {after}\ndo = [{deeds}]")
}

/// The one finding has this code and these words, and points into the line that has `line` in it.
#[track_caller]
fn assert_finds(map: &str, rest: &str, code: Code, words: &str, line: &str) {
    let found = findings(map, rest);
    let [finding] = &found[..] else { panic!("{found:#?}") };
    assert!(finding.code == code && finding.message.contains(words), "{finding}");
    assert!(text(map, rest).lines().nth(finding.line - 1).unwrap().contains(line), "{finding}");
}

#[track_caller]
fn assert_is_finished(map: &str, rest: &str, warnings: &[Code]) {
    let found = findings(map, rest);
    assert_eq!(found.iter().map(|finding| finding.code).collect::<Vec<_>>(), warnings, "{found:#?}");
    let (mut game, mut bot) = (Game::of(&text(map, rest), ""), Bot::new(0, PlayerId::FIRST));
    game.play(60.0, |me| bot.command(me));
    assert_eq!(game.world.outcome, Some(Outcome::Exit), "{map}");
}

const GATE: &str = "G = { door = 'plain', tag = 'gate' }\n";
const TRAP: &str = "D = { door = 'plain', tag = 'door', sealed = false }\nf = { signal = 'in' }\n";

#[test]
fn a_misspelt_signal_tag_or_area_is_found_where_it_is_written() {
    let map = "####### S@.G.X# #######";
    let legend = format!("{GATE}S = {{ switch = 'gate' }}\n[areas]\nhall = [[1, 1], [2, 1]]");
    for (on, deed, words, line) in [
        ("'gaet'", "{ win = true }", "did you mean `gate`", "gaet"),
        ("['gate', 'bell']", "{ win = true }", "nothing sends it", "bell"),
        ("'gate'", "{ close = 'gaet' }", "unknown tag `gaet`; did you mean `gate`", "gaet"),
        ("'gate'", "{ light = 0, area = 'hal' }", "did you mean `hall`", "'hal'"),
        ("'gate'", "{ wake = 'hal' }", "did you mean `hall`", "'hal'"),
        ("'gate'", "{ spawn = 'drone', area = 'hall', toward = 'hal' }", "did you mean `hall`", "'hal'"),
    ] {
        assert_finds(map, &format!("{legend}{}", event(on, 0, deed)), Code::UnknownName, words, line);
    }
    for entry in
        ["T = { teleport = 'hal' }", "T = { species = 'drone', patrol = ['hal'] }", "hal = { floor = 0.1 }"]
    {
        assert_finds(map, &format!("{entry}\n{legend}"), Code::UnknownName, "did you mean `hall`", entry);
    }
    assert_finds(
        map,
        "G = { door = 'plain', tag = 'gaet' }\nS = { switch = 'gate' }",
        Code::UnknownName,
        "did you mean `gate`",
        "gaet",
    );
}

#[test]
fn an_event_that_nothing_can_send_is_found_with_its_cause() {
    let on_it = event("'it'", 0, "{ message = 'Hello' }");
    for (map, entry, words) in [
        ("###### #@X#f# ######", "f = { signal = 'it' }", "the floor at 4,1"),
        (
            "###### #@X#f# ######",
            "f = { species = 'drone', roam = 'stay', signal = 'it' }",
            "the `drone` at 4,1",
        ),
        ("#### #@X# ####", "f = { switch = 'it' }", "nothing on the map sends `it`"),
    ] {
        assert_finds(map, &format!("{entry}{on_it}"), Code::NeverSent, words, "on = 'it'");
    }
}

#[test]
fn a_ring_of_signals_is_found_whether_or_not_anything_starts_it() {
    let ring = event("'a'", 0, "{ signal = 'b' }") + &event("'b'", 1, "{ signal = 'a' }");
    assert_finds(
        "##### #@fX# #####",
        &format!("f = {{ signal = 'a' }}{ring}"),
        Code::SignalRing,
        "`a`, `b`",
        "on = 'a'",
    );
    let waits_for_two = event("['start', 'a']", 0, "{ signal = 'a' }");
    let legend = format!("f = {{ signal = 'a' }}{waits_for_two}");
    assert_finds("##### #@fX# #####", &legend, Code::SignalRing, "by `a`;", "on = ['start', 'a']");
    let codes: Vec<Code> = findings("#### #@X# ####", &ring).iter().map(|finding| finding.code).collect();
    assert_eq!(codes, [Code::SignalRing, Code::NeverSent, Code::NeverSent]);
}

#[test]
fn a_door_that_closes_behind_the_player_is_followed() {
    let closes = event("'in'", 0, "{ close = 'door' }");
    let legend = format!("{TRAP}{closes}");
    assert_is_finished("######### #@Df.rRX# #########", &legend, &[]);
    assert_is_finished("############# #r...@.Df.RX# #############", &legend, &[Code::Stranded]);
    assert_finds("######### #XR@Df.r# #########", &legend, Code::Unfinishable, "no way back", "#XR@");
    for (map, words) in [
        (
            "########### #r@Df.RX# ###########",
            "without the red key can no longer finish: the door at 6,1 needs",
        ),
        ("########### S.@Df.GX# ###########", "before throwing the switch at 0,1"),
    ] {
        let legend = format!("{GATE}S = {{ switch = 'gate' }}\n{legend}");
        let found = findings(map, &legend);
        assert!(
            found.iter().any(|found| found.code == Code::Stranded && found.message.contains(words)),
            "{found:#?}"
        );
    }
    let opens_again = format!("S = {{ switch = 'door' }}\n{legend}");
    assert_is_finished("######### #XR@Df.rS #########", &opens_again, &[]);
}

#[test]
fn a_timed_door_is_judged_by_how_far_off_it_is() {
    let level = |seconds: u32| {
        format!("{GATE}S = {{ switch = 'gate' }}{}", event("'gate'", seconds, "{ close = 'gate' }"))
    };
    let wall = "#".repeat(25);
    let map = format!("{wall} S@....................GX# {wall}");
    assert_is_finished(&map, &level(9), &[Code::Stranded]);
    assert_finds(
        &map,
        &level(9),
        Code::Stranded,
        "too slow can no longer finish: an event closes the door at 22,1",
        "S@",
    );
    assert_finds(&map, &level(5), Code::Undecided, "a sprint", "GX#");
    assert_finds(&map, &level(3), Code::Unfinishable, "an event closes the door at 22,1", "GX#");
}

#[test]
fn a_guard_who_must_not_die_too_soon_is_spared_until_the_door_has_closed() {
    let map = "############### #@...D.f....gr# #R############# #X# ###";
    let legend = |on: &str| {
        let events = event("'in'", 0, "{ close = 'door' }") + &event(on, 0, "{ open = 'door' }");
        format!("{TRAP}g = {{ species = 'spitter', signal = 'dead', roam = 'stay' }}{events}")
    };
    assert_finds(map, &legend("'dead'"), Code::Stranded, "kills the `spitter` at 12,1", "#@");
    assert_is_finished(map, &legend("'dead'"), &[Code::Stranded]);
    assert_is_finished(map, &legend("['in', 'dead']"), &[]);
}

#[test]
fn a_mark_is_shot_from_where_it_can_be_hit() {
    let exit = "X = { exit = true, tag = 'hit' }\nc = { thing = 'crate' }\n";
    let barrel = format!("{exit}b = {{ thing = 'barrel', signal = 'hit' }}");
    assert_is_finished("####### #X@.cb# #.....# #######", &barrel, &[]);
    let pane = format!("{exit}g = {{ glass = true, signal = 'hit' }}");
    assert_is_finished("######### #.......# #X@...g.# #.......# #########", &pane, &[]);
    assert_is_finished("######### #@..!!.X# #########", "", &[]);
}

#[test]
fn an_exit_is_reached_across_the_wedge_of_a_slant() {
    assert_is_finished("######## #......# #.X/~.@# #......# ########", "", &[]);
    assert_is_finished("######## #.1....# #X/...@# #......# ########", "1 = { floor = 0.25 }", &[]);
}

#[test]
fn an_arena_whose_monsters_cannot_get_in_is_found() {
    let summons = |entry: &str| {
        format!("n = {{ summon = true{entry} }}\n[summoner]\neasy = ['spitter']\nmedium = []\nhard = []")
    };
    assert_finds("###### #@.#n# ######", &summons(""), Code::CannotLeave, "from 4,1", "#n#");
    assert_finds("##### #@.n# #####", &summons(", duct = true"), Code::CannotLeave, "from 3,1", "n#");
}

#[test]
fn a_slip_in_an_event_is_the_only_finding() {
    let map = "####### #@fG.X# #######";
    let legend = format!("{GATE}f = {{ signal = 'go' }}\n[[events]]\non = 'go'\n");
    for (deeds, code, words) in [
        ("do = [{ open = 'gat' }]", Code::UnknownName, "did you mean `gate`"),
        ("do = { open = 'gate' }", Code::BadValue, "put it in a list"),
        ("do = [{ open = 'gate', after = 3 }]", Code::UnknownKey, "goes beside `on`"),
    ] {
        assert_finds(map, &format!("{legend}{deeds}"), code, words, deeds);
    }
    for deeds in ["", "{}", "{ win = false }"] {
        assert_finds("#### #@X# ####", &event("'start'", 0, deeds), Code::NoEffect, "does nothing", "do =");
    }
    let twins = "[areas]\nroom = [1, 1]\nRoom = [2, 1]";
    assert_finds("#### #@X# ####", twins, Code::BadValue, "names ignore case", "[areas]");
    assert_finds(
        "#### #@X# ####",
        r#"P = { slant = "\", water = true }"#,
        Code::Syntax,
        "single quotes",
        "P =",
    );
}

#[test]
fn a_level_that_is_won_by_an_event_needs_no_exit() {
    let wins = format!("f = {{ signal = 'hold' }}{}", event("'hold'", 20, "{ win = true }"));
    assert_is_finished("##### #@.f# #####", &wins, &[]);
    assert_finds(
        "##### #@#f# #####",
        &wins,
        Code::Unfinishable,
        "the floor at 3,1, which sends `hold`",
        "#@#f#",
    );
}

#[test]
fn a_creature_that_can_be_shot_can_be_killed() {
    let legend = format!(
        "{GATE}g = {{ species = 'drone', roam = 'stay', opens = 'gate' }}\nT = {{ glass = true, breaks = false }}"
    );
    for between in ['=', '|', '!'] {
        assert_is_finished(&format!("####### #@..{between}g# ##G#### ##X#### #######"), &legend, &[]);
    }
    for between in ['#', 'T'] {
        let map = format!("####### #@..{between}g# ##G#### ##X#### #######");
        assert_finds(
            &map,
            &legend,
            Code::Unfinishable,
            "the `drone` at 5,1, which can be neither reached nor shot",
            "##G##",
        );
    }
}

#[test]
fn a_phase_of_a_boss_can_open_the_way() {
    let legend = "G = { door = 'plain', tag = 'warden_wounded' }\nW = { species = 'warden' }";
    assert_is_finished("######### #XG@...W# #########", legend, &[]);
}

#[test]
fn a_pit_is_crossed_if_a_run_would_cross_it() {
    let legend = "v = { floor = -2 }\n1 = { floor = -0.6 }\n2 = { floor = 0.5 }";
    assert_is_finished("######### #@...v.X# #########", legend, &[Code::Stranded]);
    assert_is_finished(
        "############ #@...vv111X# ############",
        &format!("{legend}\nX = {{ exit = true, floor = -0.6 }}"),
        &[Code::Stranded],
    );
    for cells in ["@..vv.X", "@..v22X"] {
        assert_finds(
            &format!("######### #{cells}# #########"),
            legend,
            Code::Unfinishable,
            "the step up",
            cells,
        );
    }
}

#[test]
fn what_only_a_nimble_player_could_do_is_undecided() {
    assert_finds(
        "###### #@.vv# #vv.X# ######",
        "v = { floor = -2 }",
        Code::Undecided,
        "a leap at an angle",
        "#vv.X#",
    );
    let stalks = "t = { thing = 'stalk' }";
    assert_finds("###### #@.t.# #..tX# ######", stalks, Code::Undecided, "a squeeze", "#..tX#");
    assert_finds("###### #@.tX# ######", stalks, Code::Unfinishable, "a solid thing", "#@.tX#");
}

#[test]
fn what_blocks_the_way_is_cleared_or_named() {
    assert_is_finished("############# #@....o!o!.X# #############", "", &[]);
    for (between, words) in [('|', "a grate"), (':', "the duct"), ('T', "does not break")] {
        let legend = "T = { glass = true, breaks = false }";
        assert_finds(&format!("##### #@{between}X# #####"), legend, Code::Unfinishable, words, "X#");
    }
}

#[test]
fn a_floor_that_nobody_could_cross_alive_is_found() {
    let map = "########## #@.LLLL.X# ##########";
    assert_finds(map, "L = { damage = 1000 }", Code::Deadly, "1000 a second", "LLLL");
    assert_is_finished(map, "L = { damage = 40 }", &[]);
    assert_is_finished("########## #@.LLLL.X# #........# ##########", "L = { damage = 1000 }", &[]);
}

#[test]
fn thousands_of_pits_do_not_hide_a_walled_in_exit() {
    let rows = format!("#{}.# #{}# ", ".v".repeat(70), ".".repeat(141)).repeat(70);
    let wall = "#".repeat(143);
    let map = format!("{wall} #@{}#X# #.{} {rows}{wall}", ".".repeat(138), "#".repeat(141));
    assert_finds(&map, "v = { floor = -2 }", Code::Unfinishable, "walled off", "#X#");
}

#[test]
fn a_search_that_is_given_up_is_never_ok() {
    let glyphs: Vec<char> = ('а'..).take(24).collect();
    let switches: String =
        glyphs.iter().map(|glyph| format!("'{glyph}' = {{ switch = 's{glyph}' }}\n")).collect();
    let events: String =
        glyphs.iter().map(|glyph| event(&format!("'s{glyph}'"), 0, "{ close = 'door' }")).collect();
    let top: String = glyphs.iter().collect();
    let legend = format!("{TRAP}{switches}{events}{}", event("'in'", 0, "{ close = 'door' }"));
    let level = |end: &str| format!("#{top}###### #@{}{end} {}", ".".repeat(23), "#".repeat(31));
    assert_finds(&level("f.D.X#"), &legend, Code::Undecided, "too many", "#@");
    assert_finds(&level("f.D#X#"), &legend, Code::Unfinishable, "walled off", "#@");
}

#[test]
fn a_key_that_does_nothing_where_it_stands_is_found() {
    for (entry, words) in [
        ("A = { switch = 'nothing' }", "nothing waits for the signal `nothing`"),
        ("A = { tag = 'start' }", "`tag` does nothing"),
        ("A = { sealed = false }", "`sealed` does nothing"),
        ("A = { facing = 90 }", "`facing` does nothing"),
        ("A = { wall = true, damage = 5 }", "`damage` does nothing"),
        ("A = { wall = true, message = 'Hello' }", "`message` does nothing"),
        ("A = { thing = 'crate', omit_on = ['docile'] }", "`omit_on` does nothing"),
        ("A = { summon = true }", "`summon` does nothing"),
        ("A = { grate = true, breaks = true }", "`breaks` does nothing"),
    ] {
        assert_finds("##### #@.X# #A### ###", entry, Code::NoEffect, words, entry);
    }
    assert_finds("#### #@X# ####", "# = { wall_texture = 'hive/eye' }", Code::NoEffect, "in quotes", "# = {");
    assert_finds("##### #@..# #.+.# #..X# #####", "", Code::DoorInTheOpen, "walked round", "#.+.#");
    assert_finds(r"##### #\..# #@.X# #####", "", Code::UnclearSlant, "the other way", r"#\..#");
    assert_finds("###### #@X#:# ######", "", Code::NoEffect, "leads nowhere", "#:#");
}

#[test]
fn an_exit_with_a_tag_waits_for_it() {
    let legend =
        "E = { exit = true, tag = 'boss' }\ng = { species = 'drone', asleep = true, opens = 'boss' }";
    assert_is_finished("####### #E@..g# #######", legend, &[]);
    assert_finds(
        "####### #E@.#g# #######",
        &legend.replace("asleep = true", "roam = 'stay'"),
        Code::Unfinishable,
        "the exit at 1,1 never opens",
        "#E@",
    );
}

#[test]
fn a_race_for_life_strands_nobody_and_must_be_possible() {
    let map = "########################### #@f......................X# ###########################";
    let race = |seconds: u32| format!("f = {{ signal = 'in' }}{}", event("'in'", seconds, "{ lose = true }"));
    assert_is_finished(map, &race(12), &[]);
    assert_finds(map, &race(2), Code::Unfinishable, "lost", "@f");
}

#[test]
fn starting_a_race_for_life_unready_is_warned_of() {
    let map = "################################# #r...................@...f..R..X# #################################";
    let race = format!("f = {{ signal = 'in' }}{}", event("'in'", 5, "{ lose = true }"));
    assert_finds(map, &race, Code::Stranded, "without the red key", "@...f");
}

#[test]
fn what_an_event_breaks_sends_its_signal() {
    let map = "####### #@.G.X# ####### #..k..# #######";
    let legend = format!("{GATE}k = {{ thing = 'barrel', signal = 'gate' }}");
    assert_is_finished(map, &format!("{legend}{}", event("'start'", 2, "{ break = [3, 3] }")), &[]);
}

#[test]
fn what_is_passed_in_a_race_for_life_does_happen() {
    let events = event("'in'", 9, "{ lose = true }") + &event("'past'", 1, "{ shake = 1 }");
    let legend = format!("f = {{ signal = 'in' }}\ng = {{ signal = 'past' }}{events}");
    assert_is_finished("############ #@f...g...X# ############", &legend, &[]);
}
