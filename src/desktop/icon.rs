//! The window's icon: an arcade cabinet.

use winit::window::Icon;

const ZOOM: usize = 4;
const SIDE: usize = 16;
const PICTURE: [&[u8; SIDE]; SIDE] = [
    b"..############..",
    b"..#yyyyyyyyyy#..",
    b"..#yooyooyooy#..",
    b"..#pppppppppp#..",
    b"..#p########p#..",
    b"..#p#c####c#p#..",
    b"..#p##cccc##p#..",
    b"..#p#c#cc#c#p#..",
    b"..#p#cccccc#p#..",
    b"..#p##c##c##p#..",
    b".#ppwppppppppp#.",
    b"#ppp#pppypcpppp#",
    b"#dddddddddddddd#",
    b".##dddddddddd##.",
    b"..#ddddyydddd#..",
    b"..############..",
];

pub fn icon() -> Option<Icon> {
    let side = SIDE * ZOOM;
    let rgba =
        (0..side * side).flat_map(|at| colour(PICTURE[at / side / ZOOM][at % side / ZOOM]).to_be_bytes());
    Icon::from_rgba(rgba.collect(), side as u32, side as u32).ok()
}

/// As `0xRRGGBBAA`.
fn colour(letter: u8) -> u32 {
    match letter {
        b'#' => 0x140C_28FF,
        b'y' => 0xFFD8_4AFF,
        b'o' => 0xF07A_28FF,
        b'p' => 0xE83C_8CFF,
        b'd' => 0x8C24_70FF,
        b'c' => 0x50F0_E0FF,
        b'w' => 0xFFFF_FFFF,
        _ => 0,
    }
}
