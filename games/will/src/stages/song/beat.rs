//! One beat of a song, at its second.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beat {
    pub at: f64,
    pub starts_bar: bool,
}
