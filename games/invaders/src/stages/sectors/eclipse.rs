//! Sector 4: wraiths, imps and the black hole.

use crate::stages::bosses::SERPENT;
use crate::stages::plan::{Drill::*, Entry::*, Plan, Route::*, squad};
use crate::stages::weapon::Weapon;

#[rustfmt::skip]
pub const STAGES: [Plan; 6] = [
    // A shot passes through a cloaked wraith, and breaks the chain on whatever is behind.
    Plan::battle(58.0, 0.95, &[
        &[squad(Above, Sway, "w.w.w.w.w WWWWWWWWW")],
        &[squad(Sides, Ripple, "sMs.sMs.sMs WmW.WmW.WmW mWm.mWm.mWm")],
        &[squad(Fountain, Wheel, "WWWsssWWWsss LMLMLM")],
        &[squad(Left, March, "XsX.XsX OOO.OOO WWW.WWW")],
        &[squad(Sides, Shear, "HHLHH.HHLHH WmWmW.WmWmW wWwWw.wWwWw")],
    ]),
    // The black hole drags the ship out from under whatever it is aiming at.
    Plan::battle(68.0, 0.9, &[
        &[squad(Fountain, Wheel, "MMmmMMmmMMmmMM ssssss X")],
        &[squad(Left, March, "LsL sMs mBm RwR").at(-4.0, 0.0), squad(Right, March, "LsL sMs mBm RwR").at(4.0, 0.0)],
        &[squad(Right, Eight, "HWHWHWHWHWHW mmmmmmmmmmmm")],
        &[squad(Sides, Split, "sCsLs.sLsCs MWMWM.MWMWM OmXmO.OmXmO")],
        &[squad(Left, Wheel, "JmmmJmmmJm WWWW").at(-3.8, 0.0), squad(Right, Wheel, "RsssRsssRs WWWW").at(3.8, 0.0)],
    ]).diving_every(2.0).with_hazard(),
    // An imp hops out of the first shot's way, so the second must go where it lands.
    Plan::battle(52.0, 0.9, &[
        &[squad(Above, Sway, "I..I..I..I")],
        &[squad(Sides, Split, "sMsM.MsMs mwmw.wmwm I..I.I..I")],
        &[squad(Left, Shear, "HHLHHHLHH .I..I..I. sMsMsMsMs I..I.I..I")],
        &[squad(Fountain, March, "WsW.WsW.WsW mXm.mXm.mXm I.I.B.B.I.I")],
        &[squad(Right, Wheel, "ImmmImmmImmm LWLWLW C")],
    ]).diving_every(2.2),
    // The arc runs along a train, and skips what is of another kind.
    Plan::bonus(Some(Weapon::Arc), &[
        &[squad(Left, Pass(Drop), "MMMMMMMMM"), squad(Right, Pass(Drop), "WWWWWWWWW").after(3.5)],
        &[squad(Right, Pass(Nook), "smsmsmsmsmsm"), squad(Left, Pass(Nook), "IMIMIMIMIMIM").after(3.5)],
        &[squad(Left, Pass(Drop), "WLWLWL LWLWLW"), squad(Right, Pass(Drop), "MsMsMs sMsMsM").after(3.5), squad(Right, Pass(Slalom), "HHHHHH").after(7.0)],
    ]),
    // Raiders cross low and fire point-blank, while wraiths dive out of the dark.
    Plan::battle(48.0, 0.9, &[
        &[squad(Above, Sway, "WsWsWsWsW"), squad(Left, Pass(Slalom), "mmmmmmmm").at(0.0, 1.5).after(1.0)],
        &[squad(Sides, Split, "WCW...WCW I..I.I..I"), squad(Right, Pass(Dip), "MMMMMMMM").after(2.0)],
        &[squad(Fountain, Ripple, "LWLWLWLWL WJWOWOWJW"), squad(Left, Pass(Loop), "ssssss").after(2.0), squad(Right, Pass(Parade), "RRRRRR").after(6.0)],
        &[squad(Above, Shear, "HsHsHsHsH WMWMWMWMW I.O.I.O.I"), squad(Left, Pass(Nook), "LLLL").after(3.0), squad(Right, Pass(Nook), "LLLL").after(6.0)],
    ]).all_diving_every(1.8).with_hazard(),
    Plan::boss(58.0, 1.45, &SERPENT),
];
