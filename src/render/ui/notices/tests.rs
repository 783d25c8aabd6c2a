//! What shows when, and what the log keeps.

use super::log::MOST_ENTRIES;
use super::message::{Kind, Message};
use super::{Notices, in_a_sentence};
use crate::content::Ticks;

const ADVICE: &str = "One that rears up is about to scream for help. Shoot it first, and nobody hears.";
const LOCKED: &str = "Locked. You need the red key.";

/// What showed over a minute, each from when until when in seconds.
struct Seen {
    spells: Vec<(String, f32, f32)>,
    notices: Notices,
}

impl Seen {
    fn when_told(script: &[(f32, Kind, &str)]) -> Self {
        let mut seen = Self { spells: Vec::new(), notices: Notices::default() };
        for now in (0..Ticks::of(60.0).0).map(Ticks) {
            seen.notices.queue.advance(now);
            for &(_, kind, text) in script.iter().filter(|&&(when, ..)| Ticks::of(when) == now) {
                seen.notices.tell(Message::new(kind, text.to_owned(), now));
            }
            let Some(text) = seen.notices.showing().map(Message::wording) else { continue };
            match seen.spells.last_mut() {
                Some((last, _, until)) if *last == text => *until = now.seconds(),
                _ => seen.spells.push((text, now.seconds(), now.seconds())),
            }
        }
        seen
    }

    fn texts(&self) -> Vec<&str> {
        self.spells.iter().map(|(text, ..)| text.as_str()).collect()
    }

    fn start(&self, index: usize) -> f32 {
        self.spells[index].1
    }

    fn length(&self, index: usize) -> f32 {
        self.spells[index].2 - self.start(index)
    }

    fn log(&self) -> Vec<String> {
        self.notices.log().iter().map(Message::wording).collect()
    }
}

#[test]
fn a_pickup_neither_knocks_an_authors_line_off_nor_comes_up_stale_after_it() {
    for kind in [Kind::Story, Kind::Speech, Kind::Objective] {
        let seen = Seen::when_told(&[(0.0, kind, ADVICE), (0.5, Kind::Passing, "Shells")]);
        assert_eq!(seen.texts(), [ADVICE]);
        assert!(seen.length(0) > 5.5);
        assert_eq!(seen.log(), [ADVICE, "Shells"]);
    }
}

#[test]
fn an_authors_line_does_not_wait_for_shells_but_a_key_is_named_first() {
    let seen = Seen::when_told(&[(0.0, Kind::Passing, "Shells"), (0.1, Kind::Story, ADVICE)]);
    assert!(seen.texts() == ["Shells", ADVICE] && seen.start(1) < 0.15);
    let seen = Seen::when_told(&[(0.0, Kind::News, "Red key"), (0.0, Kind::Story, ADVICE)]);
    assert!(seen.texts() == ["Red key", ADVICE] && (0.7..1.2).contains(&seen.start(1)));
}

#[test]
fn a_key_is_still_named_after_an_authors_line_has_had_all_its_time() {
    let seen = Seen::when_told(&[(0.0, Kind::Story, ADVICE), (0.5, Kind::News, "Red key")]);
    assert!(seen.texts() == [ADVICE, "Red key"] && seen.length(0) > 5.5);
}

#[test]
fn shells_do_not_hurry_a_key() {
    let seen = Seen::when_told(&[(0.0, Kind::News, "Red key"), (1.0, Kind::Passing, "Shells")]);
    assert!(seen.texts() == ["Red key", "Shells"] && seen.length(0) > 2.0);
}

#[test]
fn a_warning_shows_at_once_and_what_it_cut_off_comes_back_unless_it_had_been_read() {
    let seen = Seen::when_told(&[(0.0, Kind::Story, ADVICE), (1.0, Kind::Warning, LOCKED)]);
    assert_eq!(seen.texts(), [ADVICE, LOCKED, ADVICE]);
    assert!(seen.start(1) == 1.0 && seen.length(1) > 1.5 && seen.length(2) > 5.5);
    let seen = Seen::when_told(&[(0.0, Kind::Story, ADVICE), (5.0, Kind::Warning, LOCKED)]);
    assert_eq!(seen.texts(), [ADVICE, LOCKED]);
}

#[test]
fn each_line_of_a_conversation_comes_when_it_is_asked_for() {
    let seen = Seen::when_told(&[
        (0.0, Kind::Story, ADVICE),
        (1.0, Kind::Speech, "Crewman: Not my department."),
        (1.5, Kind::Speech, "Crewman: Try upstairs."),
    ]);
    assert_eq!(seen.texts(), [ADVICE, "Crewman: Not my department.", "Crewman: Try upstairs.", ADVICE]);
    assert_eq!((seen.start(1), seen.start(2)), (1.0, 1.5));
}

#[test]
fn lines_that_an_author_timed_three_seconds_apart_keep_time() {
    let seen = Seen::when_told(&[
        (0.0, Kind::Story, "Warden: Return to your cage at once."),
        (3.0, Kind::Story, "Warden: This is your final warning."),
        (6.0, Kind::Story, "Warden: That was your final warning."),
    ]);
    assert_eq!((seen.start(1), seen.start(2)), (3.0, 6.0));
}

#[test]
fn the_death_line_shows_at_once_and_stays() {
    let seen = Seen::when_told(&[
        (0.0, Kind::Story, ADVICE),
        (1.0, Kind::Death, "Killed by the drone."),
        (1.0, Kind::Story, "The door opens."),
    ]);
    assert_eq!(seen.texts(), [ADVICE, "Killed by the drone."]);
    assert!(seen.start(1) == 1.0 && seen.length(1) > 50.0);
}

#[test]
fn a_new_objective_takes_the_place_of_an_old_one() {
    let seen = Seen::when_told(&[
        (0.0, Kind::Story, ADVICE),
        (0.5, Kind::Objective, "Call the lift."),
        (1.0, Kind::Objective, "Hold out."),
    ]);
    assert_eq!(seen.texts(), [ADVICE, "Hold out."]);
    assert_eq!(seen.log(), [ADVICE, "Call the lift.", "Hold out."]);
}

#[test]
fn repeats_collapse() {
    let shells = [0.0, 0.4, 0.8, 30.0].map(|when| (when, Kind::Passing, "Shells"));
    let seen = Seen::when_told(&shells);
    assert_eq!(seen.texts(), ["Shells", "Shells (x2)", "Shells (x3)", "Shells"]);
    assert_eq!(seen.log(), ["Shells (x3)", "Shells"]);
    let seen = Seen::when_told(&[0.0, 0.4, 0.8].map(|when| (when, Kind::Warning, LOCKED)));
    assert!(seen.texts() == [LOCKED] && seen.log() == [LOCKED] && seen.length(0) < 5.0);
    let by_turns = ["Hit.", "Miss.", "Hit.", "Miss."].map(|text| (0.0, Kind::Passing, text));
    assert_eq!(Seen::when_told(&by_turns).log(), ["Hit. (x2)", "Miss. (x2)"]);
}

#[test]
fn a_flood_of_an_authors_lines_starts_at_the_first_and_ends_by_pointing_to_the_log() {
    let lines: Vec<String> = (1..=30).map(|number| format!("{number}. {ADVICE}")).collect();
    let mut script: Vec<_> = lines.iter().map(|line| (0.0, Kind::Story, line.as_str())).collect();
    script.push((0.0, Kind::Objective, "Get out."));
    let seen = Seen::when_told(&script);
    let texts = seen.texts();
    assert_eq!(texts[..3], lines[..3]);
    assert_eq!(texts[texts.len() - 2..], ["Get out.", "There is more in the log."]);
    assert!(seen.start(texts.len() - 1) < 25.0);
    assert_eq!(seen.log()[..30], lines);
}

#[test]
fn a_full_log_forgets_pickups_before_what_an_author_wrote() {
    let fill = |kind: Kind| {
        let mut notices = Notices::default();
        notices.tell(Message::new(Kind::Story, ADVICE.to_owned(), Ticks(0)));
        for number in 1..=500 {
            notices.tell(Message::new(kind, number.to_string(), Ticks(number)));
        }
        assert_eq!((notices.log().len(), notices.latest()), (MOST_ENTRIES, Some("500")));
        notices.log()[0].text.clone()
    };
    assert_eq!(fill(Kind::Passing), ADVICE);
    assert_eq!(fill(Kind::Story), "301");
}

#[test]
fn there_are_two_captions_at_most_and_one_that_goes_on_keeps_its_place() {
    let mut notices = Notices::default();
    for (now, text) in (0..).zip(["scream", "door", "scream", "snarl", "scream"]) {
        notices.caption(Ticks(now), text);
    }
    let captions: Vec<&str> = notices.captions.iter().map(|caption| caption.text.as_str()).collect();
    assert_eq!(captions, ["scream", "snarl"]);
}

#[test]
fn a_name_keeps_its_capitals_in_a_sentence_only_if_it_has_several() {
    assert_eq!(["Old soldier", "EVA suit"].map(in_a_sentence), ["old soldier", "EVA suit"]);
}
