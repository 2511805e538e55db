//! Sector 3: mirrors, captors and drifting ice.

use crate::stages::bosses::GEODE;
use crate::stages::plan::{Drill::*, Entry::*, Plan, Route::*, squad};
use crate::stages::weapon::Weapon;

#[rustfmt::skip]
pub const STAGES: [Plan; 6] = [
    // A mirror sends the first shot back: fire twice, or step aside.
    Plan::battle(50.0, 1.2, &[
        &[squad(Above, Sway, "m.m.m.m.m O.O.O.O.O")],
        &[squad(Sides, Split, "sOs.sOs mOm.mOm wRw.wRw")],
        &[squad(Fountain, Wheel, "OwwOwwOwwOww RsRsRs")],
        &[squad(Right, Shear, "HHsXsHH .O.O.O. J.J.J.J")],
        &[squad(Sides, March, "LLLL.s.LLLL mOmO.s.OmOm RwRw.s.wRwR")],
    ]),
    // Ice is cover for both sides, from lancers who aim through its gaps.
    Plan::battle(52.0, 0.95, &[
        &[squad(Right, March, "L.L.L.L.L mwmwmwmwm")],
        &[squad(Left, Sway, "LsL msm RwR").at(-4.0, 0.0), squad(Right, Sway, "LsL msm RwR").at(4.0, 0.0)],
        &[squad(Above, Ripple, "sLs.sLs.sLs MmM.MmM.MmM ROR.wOw.ROR")],
        &[squad(Fountain, Eight, "LLmmLLmmLLmm"), squad(Above, Sway, "HHHH.HHHH").after(1.0)],
    ]).with_hazard(),
    // A captor takes a ship, and shooting it gives that ship back as a wingman.
    Plan::battle(58.0, 1.1, &[
        &[squad(Above, Sway, "..C.C.. .sssss. mwmwmwm")],
        &[squad(Sides, Split, ".C..C.C..C. HsHsH.HsHsH mBmBm.mBmBm")],
        &[squad(Fountain, Wheel, "mMmMmMmMmMmM sOsOsO C"), squad(Left, Pass(Slalom), "wwwww").after(4.0)],
        &[squad(Left, Sway, ".C. OOO sMs JmJ").at(-4.0, 0.0), squad(Right, Sway, ".C. BBB sMs JmJ").at(4.0, 0.0)],
        &[squad(Above, Ripple, "HHH.sCs.HHH LML.mmm.LML wXw.wRw.wXw")],
    ]).diving_every(2.0),
    // The rail takes a whole column, if the ship waits for it to line up.
    Plan::bonus(Some(Weapon::Rail), &[
        &[squad(Right, Pass(Nook), "s..m..s s..m..s O..O..O"), squad(Left, Pass(Nook), "m..s..m m..s..m O..O..O").after(3.5)],
        &[squad(Left, Pass(Drop), "O.B.O.B O.B.O.B"), squad(Right, Pass(Drop), "B.O.B.O B.O.B.O").after(3.5)],
        &[squad(Left, Pass(Nook), "L.R.L.R L.R.L.R L.R.L.R"), squad(Right, Pass(Nook), "R.L.R.L R.L.R.L R.L.R.L").after(3.5)],
    ]),
    // Rings of mirrors turn behind the ice, and every careless shot comes back.
    Plan::battle(66.0, 1.0, &[
        &[squad(Left, Wheel, "OmOmOmOm LLL").at(-3.8, 0.0), squad(Right, Wheel, "OwOwOwOw HHH").at(3.8, 0.0)],
        &[squad(Sides, Shear, "C.sXsXs.C RmRmRmRmR O.O.O.O.O")],
        &[squad(Fountain, Eight, "OMMOMMOMMOMM"), squad(Above, Sway, "LHHCHHL").after(1.5)],
        &[squad(Above, March, "sLs.LCL.sLs MOM.OXO.MOM BmB.RmR.BmB")],
    ]).diving_every(2.4).with_hazard(),
    Plan::boss(54.0, 1.7, &GEODE),
];
