//! Checks on a game's own screens.

use kit::{Cabinet, Device, HEIGHT, IVec2, Language, Next, Rng, Run, WIDTH, ticks};

use crate::menu_rig::MenuRig;
use crate::playing::play_bot;

const PRESSES: u32 = 600;
const PRESSES_TO_LEAVE: u32 = 30;

pub fn random_presses_never_panic_in_the_menus<C: Cabinet>() {
    for (seed, language) in (0..).zip(Language::ALL) {
        let (mut rig, mut rng) = (MenuRig::<C>::new(language), Rng::new(seed));
        let mut starts = 0;
        for _ in 0..PRESSES {
            if let Next::Start(setup) | Next::StartSeated(setup, _) = press_anything(&mut rig, &mut rng) {
                starts += 1;
                let mut run = C::start(&setup, starts);
                play_bot::<C>(&mut run, ticks(2.0));
                assert!(run.is_possible());
                rig.come_back(&run);
            }
            assert!(
                kit::Progress::is_possible(&rig.progress),
                "the menus made progress that would be refused"
            );
        }
        assert!(starts > 0, "random presses never started a run");
        let mut go_back = || matches!(rig.back(), Next::Exit) || matches!(rig.wait(20), Next::Exit);
        assert!(
            (0..PRESSES_TO_LEAVE).any(|_| go_back()),
            "going back again and again does not leave the game"
        );
    }
}

pub(crate) fn press_anything<C: Cabinet>(rig: &mut MenuRig<C>, rng: &mut Rng) -> Next<C::Setup> {
    const DEVICES: [Device; 5] =
        [Device::Arrows, Device::Arrows, Device::Arrows, Device::Wasd, Device::Pad(0)];
    const STEPS: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];
    let device = DEVICES[rng.below(5) as usize];
    match rng.below(20) {
        0..8 => rig.press(device, STEPS[rng.below(4) as usize], false, false),
        8..14 => rig.press(device, IVec2::ZERO, true, false),
        14..16 => rig.press(device, IVec2::ZERO, false, true),
        16..18 => rig.click(rng.range(0..WIDTH), rng.range(0..HEIGHT)),
        _ => rig.wait(12),
    }
}
