#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Brush,
    Eraser,
    Fill,
    Rectangle,
    Pick,
    Select,
    /// Moves the view, and so is the screen's to work.
    Hand,
}

impl Tool {
    pub const ALL: [Self; 7] =
        [Self::Brush, Self::Eraser, Self::Fill, Self::Rectangle, Self::Pick, Self::Select, Self::Hand];

    /// Names its icon and its messages.
    pub const fn id(self) -> &'static str {
        ["brush", "eraser", "fill", "rectangle", "pick", "select", "hand"][self as usize]
    }

    /// Whether it puts the piece in hand on the map.
    pub const fn places(self) -> bool {
        matches!(self, Self::Brush | Self::Fill | Self::Rectangle)
    }
}
