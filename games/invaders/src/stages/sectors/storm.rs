//! Sector 2: splitters, mines and the wind.

use crate::stages::bosses::MEDUSA;
use crate::stages::plan::{Drill::*, Entry::*, Plan, Route::*, squad};
use crate::stages::weapon::Weapon;

#[rustfmt::skip]
pub const STAGES: [Plan; 6] = [
    // A jelly is three links of a chain, for whoever catches both halves.
    Plan::battle(42.0, 1.9, &[
        &[squad(Above, Ripple, "m.m.m.m.m J.J.J.J.J")],
        &[squad(Sides, Split, "sJs.sJs mJm.mJm w.w.w.w")],
        &[squad(Fountain, Wheel, "JwwJwwJwwJww mmmmmm s")],
    ]),
    // The wind bends every shot, so the ship must aim upwind of sliding rows.
    Plan::battle(44.0, 1.8, &[
        &[squad(Left, Shear, "sssssss mmmmmmm wwwwwww")],
        &[squad(Right, March, "MsM.MsM.MsM mwm.mwm.mwm w.w.w.w.w.w")],
        &[squad(Sides, Shear, "HHH...HHH MmMmMmMmM wJw.w.wJw")],
    ]).with_hazard(),
    // One mine, dug out and shot, clears a whole block, and its shrapnel is the price.
    Plan::battle(52.0, 1.7, &[
        &[squad(Above, Sway, "www.mmm.www wXw.mXm.wXw w.w.m.m.w.w")],
        &[squad(Sides, March, "sssssssssss sXmXmXmXmXs mmmmmmmmmmm BwB.BwB.BwB")],
        &[squad(Left, Wheel, "mmwmmwmmwmmw sXsXsX").at(-3.8, 0.0), squad(Right, Wheel, "MMwMMwMMwMMw sXsXsX").at(3.8, 0.0)],
    ]),
    // The fan takes three of a level row at a time.
    Plan::bonus(Some(Weapon::Fan), &[
        &[squad(Left, Pass(Parade), "mmm.mmm.mmm www.www.www")],
        &[squad(Right, Pass(Dip), "JJJJJ"), squad(Left, Pass(Dip), "JJJJJ").after(2.0)],
        &[squad(Right, Pass(Parade), "sss...sss ...MMM..."), squad(Left, Pass(Slalom), "MMMMMM").after(3.0)],
    ]),
    // The whole formation peels off and dives through the gale.
    Plan::battle(44.0, 1.8, &[
        &[squad(Fountain, Sway, "sMsMsMsMs mwmwmwmwm")],
        &[squad(Left, Eight, "JmmJmmJmmJmm"), squad(Above, Sway, "HHHXHHH").after(1.5)],
        &[squad(Sides, Ripple, "HsH.HsH.HsH MXM.MXM.MXM wBw.wJw.wBw")],
    ]).all_diving_every(1.6).with_hazard(),
    Plan::boss(60.0, 2.2, &MEDUSA),
];
