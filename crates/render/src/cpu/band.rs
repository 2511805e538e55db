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
        let width = self.area.w as usize;
        let mut below = &mut self.pixels[(area.y - self.area.y) as usize * width..];
        // `chunks_mut` would divide, which costs more than a small thing's pixels.
        (area.y..area.bottom()).map_while(move |y| {
            Some((y, &mut below.split_off_mut(..width)?[area.x as usize..area.right() as usize]))
        })
    }
}
