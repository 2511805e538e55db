//! Sector 2: splitters, mines and the wind.

use crate::stages::bosses::MEDUSA;
use crate::stages::plan::{Drill::*, Entry::*, Plan, Route::*, squad};
use crate::stages::weapon::Weapon;

#[rustfmt::skip]
pub const STAGES: [Plan; 6] = [
    // A jelly is three links of a chain, for whoever catches both halves.
    Plan::battle(48.0, 1.9, &[
        &[squad(Above, Ripple, "m.m.m.m.m J.J.J.J.J")],
        &[squad(Sides, Split, "sJs.sJs mJm.mJm w.w.w.w")],
        &[squad(Fountain, Wheel, "JwwJwwJwwJww mmmmmm s")],
        &[squad(Sides, March, "HHH.HHH.HHH JJJ.mmm.JJJ B.B.www.B.B")],
    ]),
    // The wind bends every shot, so the ship must aim upwind of sliding rows.
    Plan::battle(50.0, 1.8, &[
        &[squad(Left, Shear, "sssssss mmmmmmm wwwwwww")],
        &[squad(Right, March, "MsM.MsM.MsM mwm.mwm.mwm w.w.w.w.w.w")],
        &[squad(Sides, Shear, "HHH...HHH MmMmMmMmM wJw.w.wJw")],
        &[squad(Left, Wheel, "MMMMwwwwMMMM ssss").at(-3.8, 0.0), squad(Right, Sway, "HHHH mmmm JwwJ").at(4.0, 0.0)],
    ]).with_hazard(),
    // One mine, dug out and shot, clears a whole block, and its shrapnel is the price.
    Plan::battle(52.0, 1.7, &[
        &[squad(Above, Sway, "www.mmm.www wXw.mXm.wXw w.w.m.m.w.w")],
        &[squad(Sides, March, "sssssssssss sXmXmXmXmXs mmmmmmmmmmm BwB.BwB.BwB")],
        &[squad(Left, Wheel, "mmwmmwmmwmmw sXsXsX").at(-3.8, 0.0), squad(Right, Wheel, "MMwMMwMMwMMw sXsXsX").at(3.8, 0.0)],
        &[squad(Fountain, Split, "HsHsH.HsHsH MsXsM.MsXsM mJmJm.mJmJm")],
    ]),
    // The fan takes three of a level row at a time.
    Plan::bonus(Some(Weapon::Fan), &[
        &[squad(Left, Pass(Nook), "mmm.www.mmm"), squad(Right, Pass(Nook), "www.mmm.www").after(3.5)],
        &[squad(Right, Pass(Drop), "JJJJ"), squad(Left, Pass(Drop), "JJJJ").after(3.5)],
        &[squad(Right, Pass(Nook), "sss.MMM.sss"), squad(Left, Pass(Nook), "MMM.sss.MMM").after(3.5), squad(Left, Pass(Loop), "HHHH").after(7.0)],
    ]),
    // The whole formation peels off and dives through the gale.
    Plan::battle(46.0, 1.8, &[
        &[squad(Fountain, Sway, "sMsMsMsMs mwmwmwmwm")],
        &[squad(Left, Eight, "JmmJmmJmmJmm"), squad(Above, Sway, "HHHXHHH").after(1.5)],
        &[squad(Sides, Ripple, "HsH.HsH.HsH MXM.MXM.MXM wBw.wJw.wBw")],
        &[squad(Fountain, Wheel, "BmmmBmmmBmmm sXsXsX")],
    ]).all_diving_every(1.6).with_hazard(),
    Plan::boss(56.0, 2.2, &MEDUSA),
];
