//! How large the window opens.

use glam::UVec2;

/// It is multiplied by a whole number wherever there is room, so that every pixel is the same size.
const PICTURE: UVec2 = UVec2::new(426, 256);
const USUAL_SCALE: u32 = 3;
/// For the window's frame and title.
const FRAME: UVec2 = UVec2::new(16, 48);

/// `work_area` is the screen less its panels.
pub fn opening_size(work_area: Option<UVec2>) -> UVec2 {
    let Some(work_area) = work_area else { return PICTURE * USUAL_SCALE };
    let room = work_area.saturating_sub(FRAME).max(PICTURE);
    let scale_that_leaves_a_border = (room * 4 / 5 / PICTURE).min_element();
    let wanted = PICTURE * scale_that_leaves_a_border.max(USUAL_SCALE);
    let shrinking = (room.as_vec2() / wanted.as_vec2()).min_element().min(1.0);
    (wanted.as_vec2() * shrinking).as_uvec2()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_fits_a_small_laptop_and_is_not_lost_on_a_large_screen() {
        let size = |width, height| opening_size(Some(UVec2::new(width, height))).to_array();
        assert_eq!(size(1366, 728), [1131, 680]);
        assert_eq!(size(1024, 1280), [1008, 605]);
        assert_eq!(size(1920, 1040), [1278, 768]);
        assert_eq!(size(3840, 2080), [2556, 1536]);
        assert_eq!(size(0, 0), [426, 256]);
    }
}
