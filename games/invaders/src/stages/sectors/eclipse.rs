//! Sector 4: wraiths, imps and the black hole.

use crate::stages::bosses::SERPENT;
use crate::stages::plan::{Drill::*, Entry::*, Plan, Route::*, squad};
use crate::stages::weapon::Weapon;

#[rustfmt::skip]
pub const STAGES: [Plan; 6] = [
    // A shot passes through a cloaked wraith, and breaks the chain on whatever is behind.
    Plan::battle(50.0, 1.2, &[
        &[squad(Above, Sway, "w.w.w.w.w WWWWWWWWW")],
        &[squad(Sides, Ripple, "sMs.sMs.sMs WmW.WmW.WmW mWm.mWm.mWm")],
        &[squad(Fountain, Wheel, "WWWsssWWWsss LMLMLM")],
        &[squad(Left, March, "XsX.XsX OOO.OOO WWW.WWW")],
    ]),
    // The black hole drags the ship out from under whatever it is aiming at.
    Plan::battle(44.0, 1.1, &[
        &[squad(Fountain, Wheel, "MMmmMMmmMMmmMM ssssss X")],
        &[squad(Left, March, "LsL sMs mBm RwR").at(-4.0, 0.0), squad(Right, March, "LsL sMs mBm RwR").at(4.0, 0.0)],
        &[squad(Right, Eight, "HWHWHWHWHWHW mmmmmmmmmmmm")],
    ]).diving_every(2.0).with_hazard(),
    // An imp hops out of the first shot's way, so the second must go where it lands.
    Plan::battle(46.0, 1.1, &[
        &[squad(Above, Sway, "I..I..I..I")],
        &[squad(Sides, Split, "sMsM.MsMs mwmw.wmwm I..I.I..I")],
        &[squad(Left, Shear, "HHLHHHLHH .I..I..I. sMsMsMsMs I..I.I..I")],
    ]).diving_every(2.2),
    // The arc runs along a train, as far as the train is of one kind.
    Plan::bonus(Some(Weapon::Arc), &[
        &[squad(Left, Pass(Slalom), "MMMMMMMMMM"), squad(Right, Pass(Slalom), "WWWWWWWWWW").after(2.0)],
        &[squad(Right, Pass(Loop), "ssssmmmmssss"), squad(Left, Pass(Dip), "IIIIII").after(3.0)],
        &[squad(Left, Pass(Hook), "WWWWMMMM MMMMWWWW"), squad(Right, Pass(Loop), "LLLLLLLL").after(2.5)],
    ]),
    // Raiders cross low and fire point-blank, while wraiths dive out of the dark.
    Plan::battle(42.0, 1.1, &[
        &[squad(Above, Sway, "WsWsWsWsW"), squad(Left, Pass(Slalom), "mmmmmmmm").at(0.0, 1.5).after(1.0)],
        &[squad(Sides, Split, "WCW...WCW I..I.I..I"), squad(Right, Pass(Dip), "MMMMMMMM").after(2.0)],
        &[squad(Fountain, Ripple, "LWLWLWLWL WJWOWOWJW"), squad(Left, Pass(Loop), "ssssss").after(2.0), squad(Right, Pass(Hook), "RRRRRR").after(6.0)],
    ]).all_diving_every(1.8).with_hazard(),
    Plan::boss(60.0, 1.8, &SERPENT),
];
