//! The words of a caption.

use super::heard::{Heard, Nearness};
use crate::assets::Mood;
use crate::content::Bearing;

/// Such as `claws: close, behind left`.
pub fn of_a_sound(what: &str, heard: &Heard, facing: Bearing) -> String {
    let Some(bearing) = heard.arrival.bearing else { return what.to_owned() };
    let nearness = match heard.nearness() {
        Nearness::Close => "close, ",
        Nearness::Middling => "",
        Nearness::Far => "far, ",
        Nearness::Muffled => "muffled, ",
    };
    format!("{what}: {nearness}{}", direction(facing.turn_to(bearing)))
}

/// `None` where there is too little difference to notice, since the quiet mood is all but silent.
pub fn of_the_music(before: Option<Mood>, after: Option<Mood>) -> Option<&'static str> {
    let was_playing = before > Some(Mood::Quiet);
    match after {
        _ if after == before => None,
        Some(Mood::Boss) => Some("thunderous music"),
        Some(Mood::Hunted) => Some("pounding music"),
        Some(Mood::Suspected) => Some("uneasy music"),
        Some(Mood::Quiet) => was_playing.then_some("the music calms"),
        None => was_playing.then_some("the music stops"),
    }
}

/// `turn` is clockwise from straight ahead.
fn direction(turn: f32) -> &'static str {
    const EIGHTHS: [&str; 8] =
        ["ahead", "ahead right", "right", "behind right", "behind", "behind left", "left", "ahead left"];
    let eighth = (turn.to_degrees() / 45.0).round() as i32;
    EIGHTHS[eighth.rem_euclid(8) as usize]
}
