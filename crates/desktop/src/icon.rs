//! The window's icon: the same picture as the menu entry's and the web page's.

use kit::Bitmap;
use winit::window::Icon;

const PICTURE: &str = include_str!("../assets/fliperama.svg");
/// From 256 pixels to 64.
const SCALE: f32 = 0.25;

pub fn icon() -> Option<Icon> {
    let picture = Bitmap::from_svg(PICTURE, SCALE);
    let rgba = picture.pixels().iter().flat_map(|pixel| to_straight_rgba(*pixel));
    Icon::from_rgba(rgba.collect(), picture.width() as u32, picture.height() as u32).ok()
}

fn to_straight_rgba(pixel: u32) -> [u8; 4] {
    let [alpha, red, green, blue] = pixel.to_be_bytes();
    let undo = |channel: u8| (u32::from(channel) * 255 / u32::from(alpha.max(1))).min(255) as u8;
    [undo(red), undo(green), undo(blue), alpha]
}
