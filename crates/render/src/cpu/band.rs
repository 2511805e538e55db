use kit::Rect;

/// Some whole rows of a picture.
pub struct Band<'a> {
    pub pixels: &'a mut [u32],
    pub area: Rect,
}

impl Band<'_> {
    /// The y and the pixels of each row of an `area` that lies inside the band.
    #[inline(always)]
    pub fn rows(&mut self, area: Rect) -> impl Iterator<Item = (i32, &mut [u32])> {
        let rows = self.pixels.chunks_mut(self.area.w as usize).skip((area.y - self.area.y) as usize);
        (area.y..area.bottom()).zip(rows.map(move |row| &mut row[area.x as usize..area.right() as usize]))
    }
}
