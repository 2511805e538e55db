//! The real window, played with real key presses. What it should show comes from `sim --shot`.

use std::fs;
use std::ops::Range;

use serde_json::Value;

use crate::picture::Picture;
use crate::x_display::Desktop;

const WIDTH: usize = 960;
const HEIGHT: usize = 540;
const SHIP_ROWS: Range<usize> = 466..492;
const SCORE_ROW: usize = 21;
const SCORE_COLUMNS: Range<usize> = 70..186;
const LEFT_EDGE: Range<usize> = 0..60;
const RIGHT_EDGE: Range<usize> = 900..960;

/// Invaders in this `mode`, after five seconds of holding `action`.
fn invaders_after(desktop: &Desktop, mode: &str, action: &str) -> Picture {
    fs::write(desktop.path("log"), format!("fliperama-input 1\n300 {action}")).unwrap();
    let sim = desktop
        .program(&format!("sim invaders --set mode={mode} --input log --ticks 300 --shot shot.png"))
        .output()
        .unwrap();
    assert!(sim.status.success());
    Picture::from_png(&desktop.path("shot.png"))
}

/// Whether most of the screen is exactly as expected, as it is between two moments of one wave.
fn resembles(seen: &Picture, expected: &Picture) -> bool {
    let same = seen.pixels.iter().zip(&expected.pixels).filter(|(seen, expected)| seen == expected).count();
    same * 10 > expected.pixels.len() * 7
}

/// The pixels that the ship covers at one edge of the field, with their places.
fn ship_at(edge: Range<usize>, with_ship: &Picture, without: &Picture) -> Vec<(usize, u32)> {
    let places = SHIP_ROWS.flat_map(|y| edge.clone().map(move |x| y * WIDTH + x));
    let ship: Vec<_> = places
        .map(|at| (at, with_ship.pixels[at]))
        .filter(|&(at, pixel)| pixel != without.pixels[at])
        .collect();
    assert!(ship.len() > 200, "the ship is not where this test looks for it");
    ship
}

fn shows(seen: &Picture, ship: &[(usize, u32)]) -> bool {
    ship.iter().filter(|&&(at, pixel)| seen.pixels[at] == pixel).count() * 2 > ship.len()
}

fn suspended_run(desktop: &Desktop) -> Option<Value> {
    let save: Value =
        serde_json::from_slice(&fs::read(desktop.path("home/saves/invaders.json")).ok()?).ok()?;
    Some(save["data"]["runs"]["suspended"][0].clone()).filter(Value::is_object)
}

#[test]
fn a_player_goes_from_the_launcher_into_invaders_scores_and_loses_nothing_on_sigterm() {
    let mut desktop = Desktop::new();
    let [idle, left, right] =
        ["idle", "left", "right"].map(|action| invaders_after(&desktop, "arcade", action));
    let (at_left, at_right) = (ship_at(LEFT_EDGE, &left, &idle), ship_at(RIGHT_EDGE, &right, &idle));

    desktop.open(&mut desktop.program(""));
    let look = || desktop.look(WIDTH, HEIGHT);
    desktop.wait_until("the launcher", || look().colours() > 1000);
    assert!(!resembles(&look(), &idle));

    // Enter takes the first choice of each menu, and does nothing in the game.
    desktop.wait_until("the first wave", || {
        desktop.act("key Return");
        resembles(&look(), &idle)
    });
    desktop.act("keydown space");
    for (key, ship) in [("Right", &at_right), ("a", &at_left), ("d", &at_right)] {
        desktop.act(&format!("keydown {key}"));
        desktop.wait_until(&format!("{key} to take the ship to the edge"), || shows(&look(), ship));
        desktop.act(&format!("keyup {key}"));
    }
    let score = |picture: &Picture| picture.pixels[SCORE_ROW * WIDTH..][SCORE_COLUMNS].to_vec();
    desktop.wait_until("a hit", || {
        let has_scored = score(&look()) != score(&idle);
        if !has_scored {
            desktop.act("keydown a sleep 2 keyup a keydown d sleep 2 keyup d");
        }
        has_scored
    });

    assert_eq!(desktop.close_with("TERM"), Some(0));
    assert_eq!(desktop.stderr(), "");
    let run = suspended_run(&desktop).expect("the run was suspended");
    assert!(run["run"]["state"]["Arcade"]["field"]["score"].as_u64().unwrap() > 0, "{run}");
}

#[test]
fn a_run_is_kept_when_the_display_is_lost() {
    let mut desktop = Desktop::new();
    let idle = invaders_after(&desktop, "arcade", "idle");
    desktop.open(&mut desktop.program("play invaders"));
    desktop.wait_until("the first wave", || {
        desktop.act("key Return");
        resembles(&desktop.look(WIDTH, HEIGHT), &idle)
    });
    assert_eq!(desktop.cut_off(), Some(1), "{}", desktop.stderr());
    assert!(!desktop.stderr().contains("XIO"), "Xlib ended the process");
    assert!(suspended_run(&desktop).is_some());
}

#[test]
fn both_renderers_show_the_games_own_pixels_inside_its_border() {
    for renderer in ["cpu", "gpu"].into_iter().filter(|&renderer| renderer == "cpu" || cfg!(feature = "gpu"))
    {
        let mut desktop = Desktop::new();
        let idle = invaders_after(&desktop, "classic", "idle");
        desktop
            .open(desktop.program("play invaders --player bot --seed 0").env("FLIPERAMA_RENDERER", renderer));
        desktop.wait_until(&format!("{renderer} to draw"), || resembles(&desktop.look(WIDTH, HEIGHT), &idle));

        let bar = 80;
        let line = format!("sim invaders --ticks 1 --shot tall.png --size {WIDTH}x{}", HEIGHT + 2 * bar);
        assert!(desktop.program(&line).output().unwrap().status.success());
        let border = Picture::from_png(&desktop.path("tall.png")).pixels[..(bar - 4) * WIDTH].to_vec();
        assert!(border.iter().any(|pixel| *pixel != border[0]), "the border is plain");

        // As when an edge is dragged: sizes change in the middle of frames.
        (1..bar).step_by(2).for_each(|step| desktop.resize(WIDTH, HEIGHT + step));
        desktop.resize(WIDTH, HEIGHT + 2 * bar);
        desktop.wait_until(&format!("{renderer} to draw the border"), || {
            let seen = desktop.look(WIDTH, HEIGHT + bar).pixels;
            seen.starts_with(&border)
                && resembles(&Picture { width: WIDTH, pixels: seen[bar * WIDTH..].to_vec() }, &idle)
        });

        assert_eq!(desktop.close_with("INT"), Some(0), "{renderer}");
        assert_eq!(suspended_run(&desktop), None, "a run from the command line is not kept");
    }
}

#[test]
#[cfg(feature = "gpu")]
fn a_run_goes_on_with_the_cpu_when_the_gpu_refuses_in_the_middle_of_it() {
    /// Mesa's software Vulkan has no texture wider than 16384.
    const TOO_WIDE: usize = 17_000;
    let mut desktop = Desktop::new();
    let [idle, left, right] =
        ["idle", "left", "right"].map(|action| invaders_after(&desktop, "classic", action));
    desktop.open(desktop.program("play invaders --stage 1").env("FLIPERAMA_RENDERER", "gpu"));
    desktop.wait_until("the GPU to draw", || resembles(&desktop.look(WIDTH, HEIGHT), &idle));

    desktop.resize(TOO_WIDE, HEIGHT);
    desktop.move_left((TOO_WIDE - WIDTH) / 2);
    desktop.act("keydown Right");
    let ship = ship_at(RIGHT_EDGE, &right, &left);
    desktop.wait_until("the CPU to show the ship", || shows(&desktop.look(WIDTH, HEIGHT), &ship));
    assert_eq!(desktop.close_with("TERM"), Some(0), "{}", desktop.stderr());
}
