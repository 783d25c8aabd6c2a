//! Large levels, about which it should still be sure.

use crate::survey::survey;
use crate::testing::world;

#[test]
fn it_does_not_give_up_on_two_thousand_rooms_that_each_have_a_teleporter() {
    const ACROSS: u32 = 45;
    let glyph = |room: u32| char::from_u32(0x4E00 + room).unwrap();
    let in_the_map = |col: u32, row: u32| match (col % 4, row % 4) {
        _ if col.min(row) == 0 || col.max(row) == ACROSS * 4 => '#',
        _ if (col, row) == (2, 2) => '@',
        _ if (col, row) == (3, 3) => 'X',
        (0, 2) | (2, 0) => '+',
        (0, _) | (_, 0) => '#',
        (1, 1) => glyph(row / 4 * ACROSS + col / 4),
        _ => '.',
    };
    let line = |row: u32| (0..=ACROSS * 4).map(|col| in_the_map(col, row)).collect::<String>();
    let map: Vec<String> = (0..=ACROSS * 4).map(line).collect();
    let entry = |room: u32| {
        let landing = [room / ACROSS, room % ACROSS].map(|place| place * 4 + 2);
        format!("'{}' = {{ teleport = {landing:?} }}\n", glyph(room))
    };
    let world = world(&map.join("\n"), &(0..ACROSS * ACROSS).map(entry).collect::<String>());
    let messages: Vec<String> = survey(&world.stage, "").into_iter().map(|finding| finding.message).collect();
    assert_eq!(messages, [""; 0]);
}
