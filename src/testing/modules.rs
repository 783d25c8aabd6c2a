//! The smallest modules that play a note.

/// A square wave of 32 levels, at a tracker's middle C.
pub const HERTZ: f32 = 260.0;
const SQUARE: [[u8; 16]; 2] = [[80; 16], [176; 16]];

/// With `jumps`, its first row goes on to a row of the same pattern that has not been played, where the note is.
pub fn protracker(jumps: bool) -> Vec<u8> {
    let mut bytes = vec![0; 1084 + 1024];
    bytes[42..50].copy_from_slice(&[0, 16, 0, 64, 0, 0, 0, 16]);
    bytes[950] = 1;
    bytes[1080..1084].copy_from_slice(b"M.K.");
    let row_of_the_note = if jumps { 8 } else { 0 };
    bytes[1084 + row_of_the_note * 16..][..4].copy_from_slice(&[0x01, 0xac, 0x10, 0]);
    if jumps {
        bytes[1084..1092].copy_from_slice(&[0, 0, 0x0b, 0, 0, 0, 0x0d, 8]);
    }
    [&bytes, SQUARE.as_flattened()].concat()
}

pub fn xm() -> Vec<u8> {
    let words = |words: &[u16]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>();
    let rows = [&[49, 1, 0, 0, 0][..], &[0x80; 31]].concat();
    let mut steps = [0; 32];
    steps[0] = 80;
    steps[16] = 96;
    let parts: [&[u8]; 14] = [
        b"Extended Module: ",
        &[b' '; 20],
        b"\x1aFastTracker v2.00   ",
        &words(&[0x104, 276, 0, 1, 0, 2, 1, 1, 1, 6, 125]),
        &[0; 256],
        &[9, 0, 0, 0, 0],
        &words(&[16, rows.len() as u16]),
        &rows,
        &[[7, 1, 0, 0].as_slice(), &[0; 23], &[1, 0, 40, 0, 0, 0]].concat(),
        &[0; 230],
        &words(&[32, 0, 0, 0, 32, 0]),
        &[64, 0, 1, 128, 0, 0],
        &[0; 22],
        &steps,
    ];
    parts.concat()
}
