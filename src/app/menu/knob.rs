//! One value of a `T` that a menu can show and turn.

pub struct Knob<T> {
    pub label: &'static str,
    pub hint: &'static str,
    pub show: fn(&T) -> String,
    /// By 1 or -1.
    pub turn: fn(&mut T, i16),
}
