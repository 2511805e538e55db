//! Sector 3: mirrors, captors and drifting ice.

use crate::stages::bosses::GEODE;
use crate::stages::plan::{Drill::*, Entry::*, Plan, Route::*, squad};
use crate::stages::weapon::Weapon;

#[rustfmt::skip]
pub const STAGES: [Plan; 6] = [
    // A mirror sends the first shot back: fire twice, or step aside.
    Plan::battle(48.0, 1.4, &[
        &[squad(Above, Sway, "m.m.m.m.m O.O.O.O.O")],
        &[squad(Sides, Split, "sOs.sOs mOm.mOm wRw.wRw")],
        &[squad(Fountain, Wheel, "OwwOwwOwwOww RsRsRs")],
        &[squad(Right, Shear, "HHsXsHH .O.O.O. J.J.J.J")],
    ]),
    // Ice is cover for both sides, from lancers who aim through its gaps.
    Plan::battle(60.0, 1.1, &[
        &[squad(Right, March, "L.L.L.L.L mwmwmwmwm")],
        &[squad(Left, Sway, "LsL msm RwR").at(-4.0, 0.0), squad(Right, Sway, "LsL msm RwR").at(4.0, 0.0)],
        &[squad(Above, Ripple, "sLs.sLs.sLs MmM.MmM.MmM ROR.wOw.ROR")],
    ]).with_hazard(),
    // A captor takes a ship, and shooting it gives that ship back as a wingman.
    Plan::battle(44.0, 1.3, &[
        &[squad(Above, Sway, "..C.C.. .sssss. mwmwmwm")],
        &[squad(Sides, Split, ".C..C.C..C. HsHsH.HsHsH mBmBm.mBmBm")],
        &[squad(Fountain, Wheel, "mMmMmMmMmMmM sOsOsO C"), squad(Left, Pass(Slalom), "wwwww").after(4.0)],
    ]).diving_every(2.0),
    // The rail takes a whole column, if the ship waits for it to line up.
    Plan::bonus(Some(Weapon::Rail), &[
        &[squad(Right, Pass(Parade), "s..s..s..s s..s..s..s O..O..O..O")],
        &[squad(Left, Pass(Hook), "OOOOO OOOOO"), squad(Right, Pass(Hook), "BBBBB BBBBB").after(3.0)],
        &[squad(Left, Pass(Parade), "L.L.L L.L.L L.L.L"), squad(Right, Pass(Parade), "R.R.R R.R.R").at(0.0, 3.0)],
    ]),
    // Rings of mirrors turn behind the ice, and every careless shot comes back.
    Plan::battle(58.0, 1.2, &[
        &[squad(Left, Wheel, "OmOmOmOm LLL").at(-3.8, 0.0), squad(Right, Wheel, "OwOwOwOw HHH").at(3.8, 0.0)],
        &[squad(Sides, Shear, "C.sXsXs.C RmRmRmRmR O.O.O.O.O")],
        &[squad(Fountain, Eight, "OMMOMMOMMOMM"), squad(Above, Sway, "LHHCHHL").after(1.5)],
    ]).diving_every(2.4).with_hazard(),
    Plan::boss(56.0, 2.0, &GEODE),
];
